//! Many rooms on one server, and a timed stretch of their play.

use std::mem;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::Result;
use tokio::task::JoinSet;
use tokio::time::{sleep, sleep_until};

use crate::options::Options;
use crate::pacer::Pacer;
use crate::report::Figures;
use crate::room::{Plan, Room};
use crate::server::Server;
use crate::tally::Tally;
use crate::usage::{self, Cpu};
use crate::{dialect, metrics as m};

const OPENING_AT_ONCE: usize = 16;
/// What has not arrived after this long without any progress is lost.
const DRAIN_PATIENCE: Duration = Duration::from_secs(10);
const DRAIN_STEP: Duration = Duration::from_millis(50);
/// Past either of these, a figure may tell of the driver and not of the server.
const BUSY_DRIVER_PERCENT: f64 = 90.0;
const LATE_DRIVER_MS: f64 = 10.0;

pub struct Crowd {
    pub plan: Plan,
    pub rooms: Vec<Rc<Room>>,
}

impl Crowd {
    pub fn new(options: &Options, server: &Server) -> Self {
        let plan = Plan {
            dialect: dialect::of(server.target),
            addresses: server.addresses().collect(),
            maker: None,
            network: None,
            turn: Duration::from_secs(options.turn_seconds),
            seed: options.seed,
            tally: Rc::default(),
        };
        Self { plan, rooms: Vec::new() }
    }

    /// Opens rooms until there are `count`, and leaves them in the lobby.
    pub async fn gather(&mut self, count: usize) -> Result<()> {
        self.grow(count, false).await
    }

    /// Opens rooms until there are `count`, each with a drawer who holds the pen.
    pub async fn deal(&mut self, count: usize) -> Result<()> {
        self.grow(count, true).await
    }

    async fn grow(&mut self, count: usize, start: bool) -> Result<()> {
        let mut opening = JoinSet::<Result<_>>::new();
        while self.rooms.len() < count {
            while opening.len() < OPENING_AT_ONCE && self.rooms.len() + opening.len() < count {
                let (plan, number) = (self.plan.clone(), self.rooms.len() + opening.len());
                opening.spawn_local(async move {
                    let room = Room::open(&plan, number).await?;
                    if start {
                        room.start().await?;
                    }
                    Ok(room)
                });
            }
            if let Some(opened) = opening.join_next().await {
                self.rooms.push(opened??);
            }
        }
        self.rooms.sort_by_key(|room| room.number);
        Ok(())
    }

    /// Lets the first `count` rooms play, measures them after `warm_up`, and waits for the last strokes.
    pub async fn play(
        &self,
        server: &Server,
        count: usize,
        warm_up: Duration,
        span: Duration,
    ) -> Result<Figures> {
        let rooms = &self.rooms[..count];
        let begin = Instant::now() + warm_up;
        self.plan.tally.borrow_mut().window = Some(begin..begin + span);
        let pacer = Pacer::start(rooms)?;
        sleep_until(begin.into()).await;
        let before = self.sample(server)?;
        sleep_until((begin + span).into()).await;
        let after = self.sample(server)?;
        let rss_kib = server.rss_kib()?;
        drop(pacer);
        drain(rooms).await;

        let mut tally = self.take_tally();
        let seconds = (after.at - before.at).as_secs_f64();
        let percent = |busy: f64| 100.0 * busy / seconds;
        let (cpu, delivered) = (after.server - before.server, (after.delivered - before.delivered) as f64);
        let per_stroke = cpu.seconds * 1e6 / delivered;
        let driver = percent((after.driver - before.driver).seconds);
        let send_lag = tally.send_lags.percentile(99);
        let mut figures = Figures::from([
            (m::CPU_PER_STROKE, per_stroke),
            (m::USER_PER_STROKE, per_stroke * cpu.user_share()),
            (m::SYSTEM_PER_STROKE, per_stroke * (1.0 - cpu.user_share())),
            (m::P50, tally.delays.percentile(50)),
            (m::P99, tally.delays.percentile(99)),
            (m::STROKE_RATE, delivered / seconds),
            (m::GUESS_RATE, (after.guesses_heard - before.guesses_heard) as f64 / seconds),
            (m::SERVER_CPU, percent(cpu.seconds)),
            (m::RSS, rss_kib / 1024.0),
            (m::DRIVER_CPU, driver),
            (m::SEND_LAG_P50, tally.send_lags.percentile(50)),
            (m::SEND_LAG_P99, send_lag),
            (m::DISTURBED, percent(after.withheld_seconds - before.withheld_seconds)),
            (m::DRIVER_BOUND, f64::from(driver > BUSY_DRIVER_PERCENT || send_lag > LATE_DRIVER_MS)),
        ]);
        figures.extend(faults(&tally));
        Ok(figures)
    }

    pub fn take_tally(&self) -> Tally {
        mem::take(&mut self.plan.tally.borrow_mut())
    }

    fn sample(&self, server: &Server) -> Result<Sample> {
        let tally = self.plan.tally.borrow();
        Ok(Sample {
            at: Instant::now(),
            server: server.cpu()?,
            driver: Cpu::of([std::process::id()])?,
            withheld_seconds: usage::seconds_kept_waiting()? + usage::seconds_stolen()?,
            delivered: tally.delivered,
            guesses_heard: tally.guesses_heard,
        })
    }
}

struct Sample {
    at: Instant,
    server: Cpu,
    driver: Cpu,
    withheld_seconds: f64,
    delivered: u64,
    guesses_heard: u64,
}

/// Waits until every reader has every op, and tallies those that never come as lost.
pub async fn drain(rooms: &[Rc<Room>]) {
    let (mut least, mut progressed) = (usize::MAX, Instant::now());
    while least > 0 && progressed.elapsed() < DRAIN_PATIENCE {
        let missing = rooms.iter().map(|room| room.missing()).sum();
        if missing < least {
            (least, progressed) = (missing, Instant::now());
        }
        // Also after the last op, so that a repeat of it would be seen.
        sleep(DRAIN_STEP).await;
    }
    for room in rooms {
        room.tally.borrow_mut().lost += room.missing() as u64;
    }
}

/// Also names the causes of refusals and drops on standard error.
pub fn faults(tally: &Tally) -> Figures {
    for (what, causes) in [("refused", &tally.refusals), ("dropped", &tally.drops)] {
        causes.iter().for_each(|(cause, count)| eprintln!("  {count} {what}: {cause}"));
    }
    Figures::from([
        (m::LOST, tally.lost as f64),
        (m::OUT_OF_ORDER, (tally.out_of_order + tally.altered) as f64),
        (m::REFUSED, tally.refusals.values().sum::<u64>() as f64),
        (m::DROPPED, tally.drops.values().sum::<u64>() as f64),
    ])
}
