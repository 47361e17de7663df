//! CPU, delay and memory under a steady load.

use std::time::Duration;

use anyhow::Result;

use crate::crowd::Crowd;
use crate::metrics as m;
use crate::options::{Options, Target};
use crate::report::Bound::AtMost;
use crate::report::{Figures, Table, figure};
use crate::room::CLIENTS;
use crate::server::{NO_RATE_LIMITS, Server};

/// Gives Node's compiler time to optimise the hot path.
const WARM_UP: Duration = Duration::from_secs(3);

pub fn run(options: &Options) -> Result<Table> {
    let (rooms, span) = (options.rooms_or(100), options.seconds_or(8));
    let mut table = Table::new("load", format!("Load: {rooms} rooms for {span:?}"));
    super::compare(options, &mut table, &options.only, async |target| {
        measure(options, target, rooms, WARM_UP, span).await
    })?;
    table.judge_by_peers("half the better peer's CPU per stroke", m::CPU_PER_STROKE, AtMost(0.5));
    table.judge_by_peers("p50 no higher than the better peer's", m::P50, AtMost(1.0));
    table.judge_by_peers("p99 no higher than the better peer's", m::P99, AtMost(1.0));
    table.judge_by_peers(
        "a fifth of the better peer's memory per connection",
        m::PER_CONNECTION,
        AtMost(0.2),
    );
    table.judge_faults(&[Target::Parlor]);
    Ok(table)
}

pub async fn measure(
    options: &Options,
    target: Target,
    rooms: usize,
    warm_up: Duration,
    span: Duration,
) -> Result<Figures> {
    let server = Server::start(options, target, &[NO_RATE_LIMITS]).await?;
    let mut crowd = Crowd::new(options, &server);
    crowd.deal(rooms).await?;
    let played = crowd.play(&server, rooms, warm_up, span).await?;
    let grown_kib = figure(&played, m::RSS).map(|mib| mib * 1024.0 - server.rss_after_start_kib);
    let per_connection = grown_kib.map(|kib| (m::PER_CONNECTION, kib / (rooms * CLIENTS) as f64));
    Ok(played
        .into_iter()
        .chain(per_connection)
        .chain([(m::PEAK_RSS, server.peak_rss_kib()? / 1024.0)])
        .collect())
}
