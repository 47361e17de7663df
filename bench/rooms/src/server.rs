//! A target's processes, pinned to the server's core.

use std::fs::{self, File};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;

use crate::http::Route;
use crate::options::{Options, Target};
use crate::usage::{self, Cpu};

const START_PATIENCE: Duration = Duration::from_secs(30);
const PROBE_EVERY: Duration = Duration::from_micros(500);
/// Work that a server puts off until it listens is done by then.
const SETTLE: Duration = Duration::from_millis(300);

/// All clients share one address, so Parlor's limits by network would refuse them.
pub const NO_RATE_LIMITS: &str = "--no-rate-limits";

/// One process. Dropping it kills it.
pub struct Node {
    child: Child,
    pub address: SocketAddr,
    /// From the spawn to the first answer.
    pub ready_after: Duration,
    folder: TempDir,
}

impl Node {
    /// `parlor_flags` go to Parlor alone.
    pub async fn start(options: &Options, target: Target, parlor_flags: &[&str]) -> Result<Self> {
        let (mut command, address) = (pinned(options), free_address()?);
        match target {
            Target::Parlor => command
                .arg(std::path::absolute(&options.parlor)?)
                .args(["serve", "--bind", "127.0.0.1", "--data", "data"])
                .args(parlor_flags)
                .arg("--port"),
            Target::Colyseus => command.arg("node").arg(options.peers.join("colyseus.js")),
            Target::SocketIo => command.arg("node").arg(options.peers.join("socket-io.js")),
            Target::Floor => command.arg(std::env::current_exe()?.with_file_name("floor")),
        };
        command.arg(address.port().to_string()).env("NODE_ENV", "production");
        Self::spawn(command, address, address).await
    }

    pub async fn start_nats(options: &Options) -> Result<Self> {
        let (mut command, address, monitor) = (pinned(options), free_address()?, free_address()?);
        // Debian puts it in /usr/sbin.
        command.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH")?));
        command.args(["nats-server", "-js", "-sd", "data", "-a", "127.0.0.1"]);
        command.args(["-p", &address.port().to_string(), "-m", &monitor.port().to_string()]);
        Self::spawn(command, address, monitor).await
    }

    /// Returns once `health` answers.
    async fn spawn(mut command: Command, address: SocketAddr, health: SocketAddr) -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("bench-rooms-").tempdir()?;
        command
            .current_dir(&folder)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(File::create(folder.path().join("log"))?);

        let spawned = Instant::now();
        let child = command.spawn().context("cannot run taskset, which util-linux has")?;
        let mut node = Self { child, address, ready_after: Duration::ZERO, folder };
        while let Err(error) = (Route { to: health, forwarded_for: None }).get("/healthz").await {
            node.check_alive()?;
            ensure!(spawned.elapsed() < START_PATIENCE, "{command:?} does not answer: {error:#}");
            std::thread::sleep(PROBE_EVERY);
        }
        node.ready_after = spawned.elapsed();
        Ok(node)
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn signal(&self, signal: Signal) -> Result<()> {
        Ok(kill(Pid::from_raw(self.pid().try_into()?), signal)?)
    }

    fn check_alive(&mut self) -> Result<()> {
        let Some(status) = self.child.try_wait()? else { return Ok(()) };
        bail!("the server ended ({status}):\n{}", fs::read_to_string(self.folder.path().join("log"))?)
    }
}

fn pinned(options: &Options) -> Command {
    let mut command = Command::new("taskset");
    command.args(["--cpu-list", &options.server_cpu.to_string()]);
    command
}

fn free_address() -> Result<SocketAddr> {
    Ok(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?)
}

impl Drop for Node {
    fn drop(&mut self) {
        drop(self.child.kill());
        drop(self.child.wait());
    }
}

/// The nodes of one target. Their CPU and memory are added up.
pub struct Server {
    pub target: Target,
    pub nodes: Vec<Node>,
    pub rss_after_start_kib: f64,
}

impl Server {
    pub async fn start(options: &Options, target: Target, parlor_flags: &[&str]) -> Result<Self> {
        Self::of(target, vec![Node::start(options, target, parlor_flags).await?]).await
    }

    pub async fn of(target: Target, nodes: Vec<Node>) -> Result<Self> {
        tokio::time::sleep(SETTLE).await;
        let mut server = Self { target, nodes, rss_after_start_kib: 0.0 };
        server.rss_after_start_kib = server.rss_kib()?;
        Ok(server)
    }

    pub fn addresses(&self) -> impl Iterator<Item = SocketAddr> {
        self.nodes.iter().map(|node| node.address)
    }

    pub fn cpu(&self) -> Result<Cpu> {
        Cpu::of(self.pids())
    }

    pub fn rss_kib(&self) -> Result<f64> {
        self.pids().map(|pid| usage::memory_kib(pid, "VmRSS")).sum()
    }

    pub fn peak_rss_kib(&self) -> Result<f64> {
        self.pids().map(|pid| usage::memory_kib(pid, "VmHWM")).sum()
    }

    fn pids(&self) -> impl Iterator<Item = u32> {
        self.nodes.iter().map(Node::pid)
    }
}
