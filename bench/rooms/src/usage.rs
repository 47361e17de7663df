//! CPU time and memory, as the kernel counts them.

use std::fs;
use std::ops::Sub;

use anyhow::{Context, Result};
use nix::time::clock_getcpuclockid;
use nix::unistd::Pid;

/// Of all threads of some processes, with those that have ended.
#[derive(Clone, Copy, Default)]
pub struct Cpu {
    /// From the scheduler's clock, to the nanosecond.
    pub seconds: f64,
    user_ticks: f64,
    system_ticks: f64,
}

impl Cpu {
    pub fn of(pids: impl IntoIterator<Item = u32>) -> Result<Self> {
        let mut cpu = Self::default();
        for pid in pids {
            let time = clock_getcpuclockid(Pid::from_raw(pid.try_into()?))?.now()?;
            cpu.seconds += std::time::Duration::from(time).as_secs_f64();
            let stat = read(&format!("/proc/{pid}/stat"))?;
            let (_, after_name) = stat.rsplit_once(')').context("a process's stat has no name")?;
            cpu.user_ticks += number(after_name, 11)?;
            cpu.system_ticks += number(after_name, 12)?;
        }
        Ok(cpu)
    }

    /// The kernel only samples this, at each tick.
    pub fn user_share(self) -> f64 {
        self.user_ticks / (self.user_ticks + self.system_ticks)
    }
}

impl Sub for Cpu {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        Self {
            seconds: self.seconds - earlier.seconds,
            user_ticks: self.user_ticks - earlier.user_ticks,
            system_ticks: self.system_ticks - earlier.system_ticks,
        }
    }
}

/// A line of a process's status, such as `VmRSS`.
pub fn memory_kib(pid: u32, key: &str) -> Result<f64> {
    let status = read(&format!("/proc/{pid}/status"))?;
    let line = status.lines().find(|line| line.starts_with(key));
    number(line.with_context(|| format!("process {pid} has no {key}: it has ended"))?, 1)
}

/// How long the driver has been ready to run while something else had its core.
pub fn seconds_kept_waiting() -> Result<f64> {
    Ok(number(&read("/proc/self/schedstat")?, 1)? / 1e9)
}

/// How long the host of a virtual machine has withheld its cores, in all.
pub fn seconds_stolen() -> Result<f64> {
    const TICKS_IN_SECOND: f64 = 100.0;
    Ok(number(&read("/proc/stat")?, 8)? / TICKS_IN_SECOND)
}

fn read(path: &str) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {path}"))
}

fn number(text: &str, place: usize) -> Result<f64> {
    let word = text.split_whitespace().nth(place);
    word.and_then(|word| word.parse().ok()).with_context(|| format!("no number at {place} in {text:?}"))
}
