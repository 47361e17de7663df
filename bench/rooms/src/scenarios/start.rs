//! How soon a server answers, and how large it is then.

use anyhow::Result;

use crate::metrics as m;
use crate::options::{Options, Target};
use crate::report::Bound::AtMost;
use crate::report::Table;
use crate::server::Server;

pub fn run(options: &Options) -> Result<Table> {
    let mut table = Table::new("start", "Start");
    super::compare(options, &mut table, &options.only, async |target| {
        let server = Server::start(options, target, &[]).await?;
        Ok(vec![
            (m::READY, server.nodes[0].ready_after.as_secs_f64() * 1000.0),
            (m::RSS_AFTER_START, server.rss_after_start_kib / 1024.0),
        ])
    })?;
    table.judge("ready in 100 ms", table.value(Target::Parlor, m::READY), AtMost(100.0));
    table.judge("18 MiB after start", table.value(Target::Parlor, m::RSS_AFTER_START), AtMost(18.0));
    Ok(table)
}
