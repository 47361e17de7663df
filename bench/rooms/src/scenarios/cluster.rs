//! What a stroke costs through NATS, and how soon play resumes when a node ends.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;
use nix::sys::signal::Signal;
use tokio::time::sleep;

use crate::crowd::Crowd;
use crate::metrics as m;
use crate::options::{Options, Target};
use crate::pacer::Pacer;
use crate::report::Bound::AtMost;
use crate::report::{Figures, Table};
use crate::server::{NO_RATE_LIMITS, Node, Server};
use crate::usage::Cpu;

const WARM_UP: Duration = Duration::from_secs(1);
/// Long enough for each room to have a journal worth reading.
const PLAY_BEFORE_THE_END: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
enum Path {
    Alone,
    Local,
    /// The drawer and every reader are on another node than their room.
    Forwarded,
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Alone => "SQLite",
            Self::Local => "NATS, local",
            Self::Forwarded => "NATS, forwarded",
        })
    }
}

pub fn run(options: &Options) -> Result<Vec<Table>> {
    let (rooms, span) = (options.rooms_or(50), options.seconds_or(5));
    let mut cost = Table::new("forwarding", format!("Forwarding: {rooms} rooms for {span:?}"));
    let paths = [Path::Alone, Path::Local, Path::Forwarded];
    super::compare(options, &mut cost, &paths, async |path| measure_cost(options, path, rooms, span).await)?;
    cost.judge_faults(&paths);

    let mut failover = Table::new("failover", format!("Failover: the owner of {rooms} rooms ends"));
    let signals = [Signal::SIGKILL, Signal::SIGTERM];
    super::compare(options, &mut failover, &signals, async |signal| {
        measure_failover(options, signal, rooms).await
    })?;
    for (signal, seconds) in signals.into_iter().zip([10.0, 2.0]) {
        failover.judge(
            &format!("play resumes after {signal}"),
            failover.value(signal, m::RESUMED),
            AtMost(seconds),
        );
    }
    Ok(vec![cost, failover])
}

/// NATS, the node that makes every room, and another node.
async fn start_cluster(options: &Options) -> Result<Server> {
    let mut nodes = vec![Node::start_nats(options).await?];
    let url = format!("nats://{}", nodes[0].address);
    for _ in 0..2 {
        nodes.push(Node::start(options, Target::Parlor, &[NO_RATE_LIMITS, "--nats", &url]).await?);
    }
    Server::of(Target::Parlor, nodes).await
}

async fn deal(options: &Options, server: &Server, clients_at: &[usize], rooms: usize) -> Result<Crowd> {
    let mut crowd = Crowd::new(options, server);
    crowd.plan.addresses = clients_at.iter().map(|&node| server.nodes[node].address).collect();
    crowd.plan.maker = server.nodes.get(1).map(|node| node.address);
    crowd.deal(rooms).await.map(|()| crowd)
}

async fn measure_cost(options: &Options, path: Path, rooms: usize, span: Duration) -> Result<Figures> {
    let (server, clients_at) = match path {
        Path::Alone => (Server::start(options, Target::Parlor, &[NO_RATE_LIMITS]).await?, 0),
        Path::Local => (start_cluster(options).await?, 1),
        Path::Forwarded => (start_cluster(options).await?, 2),
    };
    let crowd = deal(options, &server, &[clients_at], rooms).await?;
    let cpu = || Ok::<_, anyhow::Error>((Cpu::of([server.nodes[0].pid()])?, server.cpu()?));
    let before = cpu()?;
    let mut figures = crowd.play(&server, rooms, WARM_UP, span).await?;
    let after = cpu()?;
    if server.nodes.len() > 1 {
        figures.push((m::NATS_SHARE, 100.0 * (after.0 - before.0).seconds / (after.1 - before.1).seconds));
    }
    Ok(figures)
}

async fn measure_failover(options: &Options, signal: Signal, rooms: usize) -> Result<Figures> {
    let server = start_cluster(options).await?;
    let crowd = deal(options, &server, &[1, 2], rooms).await?;
    let _pacer = Pacer::start(&crowd.rooms)?;
    sleep(PLAY_BEFORE_THE_END).await;
    let ended_at = Instant::now();
    server.nodes[1].signal(signal)?;
    for room in &crowd.rooms {
        room.resumed_since(ended_at).await?;
    }
    Ok(vec![(m::RESUMED, ended_at.elapsed().as_secs_f64())])
}
