//! What it takes to join a room in the middle of a drawing.

use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tokio::time::sleep;

use crate::brush::Brush;
use crate::crowd::{self, Crowd};
use crate::metrics as m;
use crate::options::{Options, Target};
use crate::report::{Figures, Table, median};
use crate::room::Room;
use crate::server::{NO_RATE_LIMITS, Server};

const OPS: [usize; 2] = [1_000, 10_000];
const JOINS: usize = 15;
/// The server has told the others by then, and sleeps, which makes its CPU clock exact.
const SETTLE: Duration = Duration::from_millis(10);
/// The drawings are in the journal by then.
const REST: Duration = Duration::from_millis(300);

pub fn run(options: &Options) -> Result<Table> {
    let title = format!("Late join: from the first request to the whole drawing, median of {JOINS}");
    let mut table = Table::new("late-join", title);
    super::compare(options, &mut table, &options.only, async |target| measure(options, target).await)?;
    for (what, early, late) in
        [("time", m::EARLY_JOIN, m::LATE_JOIN), ("CPU", m::EARLY_JOIN_CPU, m::LATE_JOIN_CPU)]
    {
        let [early, late] = [early, late].map(|metric| table.value(Target::Parlor, metric));
        let goal = format!("cost in proportion: at most ten times the {what} for ten times the ops");
        table.judge_by(&goal, late, early, |cost| cost * 10.0);
    }
    table.judge_faults(&[Target::Parlor]);
    Ok(table)
}

async fn measure(options: &Options, target: Target) -> Result<Figures> {
    let server = Server::start(options, target, &[NO_RATE_LIMITS]).await?;
    let mut crowd = Crowd::new(options, &server);
    crowd.deal(OPS.len()).await?;
    for (room, ops) in crowd.rooms.iter().zip(OPS) {
        (0..ops).for_each(|_| room.draw(Brush::line, Instant::now()));
    }
    crowd::drain(&crowd.rooms).await;
    sleep(REST).await;

    let (mut times, mut costs) = (OPS.map(|_| Vec::new()), OPS.map(|_| Vec::new()));
    for _ in 0..JOINS {
        for (place, room) in crowd.rooms.iter().enumerate() {
            let (time, cost) = visit(&server, room).await?;
            times[place].push(time);
            costs[place].push(cost);
        }
    }
    let metrics = [m::EARLY_JOIN, m::LATE_JOIN, m::EARLY_JOIN_CPU, m::LATE_JOIN_CPU];
    let milliseconds = times.into_iter().chain(costs).map(|seconds| median(seconds) * 1000.0);
    Ok(metrics.into_iter().zip(milliseconds).chain(crowd::faults(&crowd.take_tally())).collect())
}

/// A new player joins and leaves. Returns the seconds that the join took, and those of the server's CPU.
async fn visit(server: &Server, room: &Rc<Room>) -> Result<(f64, f64)> {
    let (cpu_before, began) = (server.cpu()?, Instant::now());
    let seat = room.join().await?;
    let took = room.canvas_opened(seat).await? - began;
    ensure!(room.missing() == 0, "a late joiner's snapshot is not what was drawn");
    sleep(SETTLE).await;
    let cpu = server.cpu()? - cpu_before;
    room.leave(seat).await?;
    sleep(SETTLE).await;
    Ok((took.as_secs_f64(), cpu.seconds))
}
