//! Memory for connections that wait in a lobby.

use anyhow::Result;

use crate::crowd::Crowd;
use crate::metrics as m;
use crate::options::{Options, Target};
use crate::report::{Bound, Table};
use crate::room::CLIENTS;
use crate::server::{NO_RATE_LIMITS, Server};

pub fn run(options: &Options) -> Result<Table> {
    let (rooms, rest) = (options.rooms_or(625), options.seconds_or(2));
    let connections = rooms * CLIENTS;
    let mut table = Table::new("idle", format!("Idle: {connections} connections, after {rest:?}"));
    super::compare(options, &mut table, &options.only, async |target| {
        let server = Server::start(options, target, &[NO_RATE_LIMITS]).await?;
        let mut crowd = Crowd::new(options, &server);
        crowd.gather(rooms).await?;
        tokio::time::sleep(rest).await;
        let rss_kib = server.rss_kib()?;
        Ok(vec![
            (m::PER_CONNECTION, (rss_kib - server.rss_after_start_kib) / connections as f64),
            (m::RSS_AFTER_START, server.rss_after_start_kib / 1024.0),
            (m::RSS, rss_kib / 1024.0),
            (m::DROPPED, crowd.take_tally().drops.values().sum::<u64>() as f64),
        ])
    })?;
    let per_connection = table.value(Target::Parlor, m::PER_CONNECTION);
    table.judge("10 KiB per idle connection", per_connection, Bound::AtMost(10.0));
    Ok(table)
}
