//! The scenarios, and what runs them.

mod capacity;
mod cluster;
mod hostile;
mod idle;
mod late_join;
mod load;
mod scale;
mod soak;
mod start;

use std::fmt::Display;
use std::fs;

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use nix::sched::{CpuSet, sched_setaffinity};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::unistd::Pid;
use tokio::runtime::{Builder, LocalOptions};
use tokio::signal::unix::{SignalKind, signal};

use crate::options::{Options, Scenario, Target};
use crate::report::{Figures, Table};

pub fn run(options: &Options) -> Result<()> {
    prepare(options)?;
    let mut all = Scenario::value_variants().to_vec();
    all.retain(|&scenario| scenario != Scenario::Soak);
    let mut json = Vec::new();
    for scenario in if options.scenarios.is_empty() { &all } else { &options.scenarios } {
        let tables = match scenario {
            Scenario::Start => vec![start::run(options)?],
            Scenario::Load => vec![load::run(options)?],
            Scenario::Idle => vec![idle::run(options)?],
            Scenario::Capacity => capacity::run(options)?,
            Scenario::LateJoin => vec![late_join::run(options)?],
            Scenario::Scale | Scenario::Hostile | Scenario::Cluster | Scenario::Soak
                if !options.only.contains(&Target::Parlor) =>
            {
                eprintln!("a scenario for Parlor alone is left out, since --only does not name it");
                continue;
            }
            Scenario::Scale => vec![scale::run(options)?],
            Scenario::Hostile => vec![hostile::run(options)?],
            Scenario::Cluster => cluster::run(options)?,
            Scenario::Soak => soak::run(options)?,
        };
        for table in tables {
            println!("{table}");
            json.push(table.to_json());
        }
        if let Some(file) = &options.json {
            fs::write(file, serde_json::to_string_pretty(&json)?)
                .with_context(|| format!("cannot write {}", file.display()))?;
        }
    }
    Ok(())
}

/// Pins the driver, and lets it and the servers open as many files as the system allows.
fn prepare(options: &Options) -> Result<()> {
    let mut cores = CpuSet::new();
    cores
        .set(options.driver_cpu)
        .and_then(|()| sched_setaffinity(Pid::this(), &cores))
        .with_context(|| format!("cannot pin the driver to core {}", options.driver_cpu))?;
    let (_, most) = getrlimit(Resource::RLIMIT_NOFILE)?;
    Ok(setrlimit(Resource::RLIMIT_NOFILE, most, most)?)
}

/// Runs one trial on a runtime of its own, so that none of its clients or servers outlives it.
fn trial<T>(label: impl Display, work: impl Future<Output = Result<T>>) -> Result<T> {
    eprintln!("{label}");
    let runtime = Builder::new_current_thread().enable_all().build_local(LocalOptions::default())?;
    let outcome = runtime.block_on(async {
        let (mut interrupt, mut terminate) =
            (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
        tokio::select! {
            outcome = work => outcome,
            _ = interrupt.recv() => bail!("interrupted"),
            _ = terminate.recv() => bail!("terminated"),
        }
    });
    outcome.with_context(|| label.to_string())
}

/// The cases take turns, so that a drift in the machine's speed falls on all alike.
fn compare<Case: Copy + Display>(
    options: &Options,
    table: &mut Table,
    cases: &[Case],
    measure: impl AsyncFn(Case) -> Result<Figures>,
) -> Result<()> {
    for run in 1..=options.runs {
        for &case in cases {
            let label = format!("{}: {case}, run {run} of {}", table.key, options.runs);
            table.add(case, trial(label, measure(case))?);
        }
    }
    Ok(())
}
