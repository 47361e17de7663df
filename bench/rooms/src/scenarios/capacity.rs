//! The most rooms that one core serves in time, and what becomes of strokes well past that.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

use anyhow::Result;

use super::load;
use crate::crowd::Crowd;
use crate::metrics as m;
use crate::options::{Options, Target};
use crate::report::{Bound, Figures, Table, figure, pick};
use crate::server::{NO_RATE_LIMITS, Server};

const P99_LIMIT_MS: f64 = 50.0;
/// The search ends when a load that failed is within this factor of one that held.
const PRECISION: f64 = 1.1;
/// Their sockets fit a limit of 20,000 open files, and the ports of one address.
const MOST_ROOMS: usize = 2400;
const OVERLOAD: f64 = 2.0;
const WARM_UP: Duration = Duration::from_secs(1);

pub fn run(options: &Options) -> Result<Vec<Table>> {
    let span = options.seconds_or(3);
    let mut table = Table::new("capacity", format!("Capacity on one core, in steps of {span:?}"));
    let earlier = RefCell::new(HashMap::new());
    super::compare(options, &mut table, &options.only, async |target| {
        let search = match earlier.borrow().get(&target) {
            Some(&rooms) => Search::from(rooms, PRECISION),
            None => Search::from(options.rooms_or(200), 2.0),
        };
        let (rooms, figures) = find(options, target, search, span).await?;
        earlier.borrow_mut().insert(target, rooms.max(1));
        Ok(figures)
    })?;
    table.judge_by_peers("twice the better peer's rooms", m::CAPACITY, Bound::AtLeast(2.0));
    table.judge_faults(&[Target::Parlor]);

    let mut past =
        Table::new("overload", format!("Overload: {OVERLOAD} times those rooms for {span:?}, once"));
    for &target in &options.only {
        let capacity = table.value(target, m::CAPACITY).unwrap_or_default();
        let rooms = ((capacity * OVERLOAD) as usize).clamp(1, MOST_ROOMS);
        let label = format!("overload: {target}, {rooms} rooms");
        let figures = super::trial(label, load::measure(options, target, rooms, WARM_UP, span))?;
        past.add(target, [vec![(m::ROOMS, rooms as f64)], figures].concat());
    }
    past.judge_faults(&[Target::Parlor]);
    Ok(vec![table, past])
}

/// All steps run on one server. Rooms that a step leaves out stay connected, and are silent.
async fn find(
    options: &Options,
    target: Target,
    mut search: Search,
    span: Duration,
) -> Result<(usize, Figures)> {
    let server = Server::start(options, target, &[NO_RATE_LIMITS]).await?;
    let mut crowd = Crowd::new(options, &server);
    // The first step may be near the limit, which a cold compiler would not reach.
    let light = search.first.div_ceil(2);
    crowd.deal(light).await?;
    let mut steps = vec![(0, crowd.play(&server, light, WARM_UP, WARM_UP).await?)];

    while let Some(rooms) = search.next() {
        crowd.deal(rooms).await?;
        let figures = crowd.play(&server, rooms, WARM_UP, span).await?;
        let value = |metric| figure(&figures, metric).unwrap_or(f64::NAN);
        eprintln!(
            "  {rooms} rooms: p99 {:.1} ms, server {:.0}%, driver {:.0}%",
            value(m::P99),
            value(m::SERVER_CPU),
            value(m::DRIVER_CPU)
        );
        search.note(rooms, value(m::P99) < P99_LIMIT_MS && value(m::LOST) + value(m::DROPPED) == 0.0);
        steps.push((rooms, figures));
    }

    let step = |rooms: Option<usize>| steps.iter().find(|step| Some(step.0) == rooms).map(|step| &step.1);
    let capacity = search.held.unwrap_or(0);
    let mut figures = vec![(m::CAPACITY, capacity as f64)];
    figures.extend(search.failed.map(|rooms| (m::TOO_MANY, rooms as f64)));
    if let Some(held) = step(search.held) {
        figures.extend(pick(held, &[m::P50, m::P99, m::STROKE_RATE, m::CPU_PER_STROKE]));
        figures.extend(pick(held, &[m::SERVER_CPU, m::DRIVER_CPU, m::SEND_LAG_P99]));
    }
    // If the driver bound the step that failed, or none failed, the capacity is only a lower bound.
    figures.extend(match step(search.failed) {
        Some(failed) => pick(failed, &[m::DISTURBED, m::DRIVER_BOUND]),
        None => vec![(m::DRIVER_BOUND, 1.0)],
    });
    for fault in [m::LOST, m::OUT_OF_ORDER, m::REFUSED, m::DROPPED] {
        figures.push((fault, steps.iter().filter_map(|(_, step)| figure(step, fault)).sum()));
    }
    Ok((capacity, figures))
}

/// Strides out from a guess until one load has held and one has failed, and then bisects.
struct Search {
    first: usize,
    stride: f64,
    held: Option<usize>,
    failed: Option<usize>,
}

impl Search {
    fn from(first: usize, stride: f64) -> Self {
        Self { first: first.min(MOST_ROOMS), stride, held: None, failed: None }
    }

    fn next(&self) -> Option<usize> {
        let rooms = match (self.held.map(|held| held as f64), self.failed.map(|failed| failed as f64)) {
            (None, None) => self.first,
            (Some(held), None) => (held * self.stride).max(held + 1.0) as usize,
            (None, Some(failed)) => (failed / self.stride).ceil().min(failed - 1.0) as usize,
            (Some(held), Some(failed)) if failed <= held * PRECISION => return None,
            (Some(held), Some(failed)) => (held * failed).sqrt().round() as usize,
        };
        let untried = self.held.unwrap_or(0) + 1..self.failed.unwrap_or(usize::MAX);
        Some(rooms.min(MOST_ROOMS)).filter(|rooms| untried.contains(rooms))
    }

    fn note(&mut self, rooms: usize, has_held: bool) {
        if self.held.or(self.failed).is_some() {
            self.stride = self.stride.powi(2).min(2.0);
        }
        *if has_held { &mut self.held } else { &mut self.failed } = Some(rooms);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_ends_just_under_any_capacity() {
        for capacity in 0..=MOST_ROOMS + 10 {
            for mut search in [Search::from(200, 2.0), Search::from(500, PRECISION)] {
                while let Some(rooms) = search.next() {
                    search.note(rooms, rooms <= capacity);
                }
                let found = search.held.unwrap_or(0);
                assert!(
                    found <= capacity && capacity as f64 <= found as f64 * PRECISION,
                    "{found}, {capacity}"
                );
            }
        }
    }
}
