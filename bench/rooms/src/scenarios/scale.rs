//! Whether Parlor's cost grows in proportion to its rooms.

use std::time::Duration;

use anyhow::Result;

use super::load;
use crate::metrics as m;
use crate::options::{Options, Target};
use crate::report::Table;

const ROOMS: [usize; 4] = [20, 50, 100, 200];
const WARM_UP: Duration = Duration::from_secs(1);
/// Allows for the noise between runs.
const TOLERANCE: f64 = 1.1;

pub fn run(options: &Options) -> Result<Table> {
    let span = options.seconds_or(3);
    let mut table = Table::new("scale", format!("Scale: Parlor by its number of rooms, for {span:?}"));
    super::compare(options, &mut table, &ROOMS, async |rooms| {
        load::measure(options, Target::Parlor, rooms, WARM_UP, span).await
    })?;
    let [fewest, more @ ..] = ROOMS.map(|rooms| table.value(rooms, m::CPU_PER_STROKE));
    let dearest = more.into_iter().flatten().reduce(f64::max);
    let goal = "cost in proportion: CPU per stroke at most a tenth above that at 20 rooms";
    table.judge_by(goal, dearest, fewest, |cost| cost * TOLERANCE);
    table.judge_faults(&ROOMS);
    Ok(table)
}
