//! Whether Parlor's memory stays flat while rooms come, play and go.

use std::cell::Cell;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::Result;
use tokio::task::JoinSet;
use tokio::time::sleep_until;

use crate::crowd::{self, Crowd};
use crate::dialect::Say;
use crate::metrics as m;
use crate::options::{Options, Target};
use crate::pacer::Pacer;
use crate::report::{Bound, Figures, Table};
use crate::room::{CLIENTS, HOST, Plan, Room};
use crate::server::{NO_RATE_LIMITS, Server};

const TURN: Duration = Duration::from_secs(15);
const LIFE_MS: RangeInclusive<u64> = 10_000..=50_000;
const SAMPLES: u32 = 600;
/// Of ten minutes, this leaves time for the first rooms to end and be deleted.
const WARM_UP_SAMPLES: u32 = 180;
const SAMPLES_IN_COLUMN: usize = 60;
const FLAT_PERCENT: f64 = 5.0;

pub fn run(options: &Options) -> Result<Vec<Table>> {
    let (rooms, span) = (options.rooms_or(50), options.seconds_or(600));
    let (figures, samples) = super::trial(format!("soak: {span:?}"), measure(options, rooms, span))?;
    let mut table = Table::new("soak", format!("Soak: {rooms} rooms at a time for {span:?}"));
    table.add(Target::Parlor, figures);
    let growth = table.value(Target::Parlor, m::GROWTH);
    table.judge("memory flat: at most 5% of growth after warm-up", growth, Bound::AtMost(FLAT_PERCENT));
    table.judge_faults(&[Target::Parlor]);

    let mut course = Table::new("soak-course", "Soak: the mean of each tenth");
    for tenth in samples.chunks(SAMPLES_IN_COLUMN) {
        let until = tenth[tenth.len() - 1].seconds;
        course.add(format!("to {until:.1} s"), vec![(m::RSS, mean(tenth, |sample| sample.rss_kib) / 1024.0)]);
    }
    Ok(vec![table, course])
}

struct Sample {
    seconds: f64,
    rss_kib: f64,
}

/// What all places for a room share.
struct Venue {
    plan: Plan,
    pacer: Pacer,
    opened: Cell<usize>,
    closes: Instant,
}

async fn measure(options: &Options, rooms: usize, span: Duration) -> Result<(Figures, Vec<Sample>)> {
    let server = Server::start(options, Target::Parlor, &[NO_RATE_LIMITS, "--keep-empty", "1s"]).await?;
    let crowd = Crowd::new(options, &server);
    let (began, every) = (Instant::now(), span / SAMPLES);
    let plan = Plan { turn: TURN.min(crowd.plan.turn), ..crowd.plan.clone() };
    plan.tally.borrow_mut().window = Some(began + every * WARM_UP_SAMPLES..began + span);
    let venue =
        Rc::new(Venue { plan, pacer: Pacer::start(&[])?, opened: Cell::new(0), closes: began + span });
    let mut rng = fastrand::Rng::with_seed(options.seed);
    let mut places = JoinSet::new();
    for _ in 0..rooms {
        places.spawn_local(host_rooms(Rc::clone(&venue), rng.fork()));
    }

    let mut samples = Vec::new();
    for since in (1..=SAMPLES).map(|count| every * count) {
        sleep_until((began + since).into()).await;
        samples.push(Sample { seconds: since.as_secs_f64(), rss_kib: server.rss_kib()? });
        places.try_join_next().transpose()?.transpose()?;
    }
    places.join_all().await.into_iter().collect::<Result<()>>()?;

    let steady = &samples[WARM_UP_SAMPLES as usize..];
    let (mean_kib, kib_per_second) = (mean(steady, |sample| sample.rss_kib), slope(steady));
    let steady_seconds = every.as_secs_f64() * steady.len() as f64;
    let mut tally = crowd.take_tally();
    let figures = vec![
        (m::ROOMS_PLAYED, venue.opened.get() as f64),
        (m::RSS_AFTER_START, server.rss_after_start_kib / 1024.0),
        (m::MEAN_RSS, mean_kib / 1024.0),
        (m::TREND, kib_per_second * 60.0),
        (m::GROWTH, 100.0 * kib_per_second * steady_seconds / mean_kib),
        (m::PEAK_RSS, server.peak_rss_kib()? / 1024.0),
        (m::STROKE_RATE, tally.delivered as f64 / span.as_secs_f64()),
        (m::P50, tally.delays.percentile(50)),
        (m::P99, tally.delays.percentile(99)),
    ];
    Ok(([figures, crowd::faults(&tally)].concat(), samples))
}

/// One room after another: its players come, play, stop the game and leave.
async fn host_rooms(venue: Rc<Venue>, mut rng: fastrand::Rng) -> Result<()> {
    while Instant::now() < venue.closes {
        let room = Room::open(&venue.plan, venue.opened.replace(venue.opened.get() + 1)).await?;
        room.start().await?;
        let now = Instant::now();
        venue.pacer.add(&room, now);
        sleep_until(venue.closes.min(now + Duration::from_millis(rng.u64(LIFE_MS))).into()).await;
        venue.pacer.remove(&room);
        crowd::drain(std::slice::from_ref(&room)).await;
        room.say(HOST, Say::Stop);
        for seat in 0..CLIENTS {
            room.leave(seat).await?;
        }
    }
    Ok(())
}

fn mean(samples: &[Sample], value: impl Fn(&Sample) -> f64) -> f64 {
    samples.iter().map(value).sum::<f64>() / samples.len() as f64
}

/// By least squares.
fn slope(samples: &[Sample]) -> f64 {
    let middle = mean(samples, |sample| sample.seconds);
    let covariance = mean(samples, |sample| (sample.seconds - middle) * sample.rss_kib);
    covariance / mean(samples, |sample| (sample.seconds - middle).powi(2))
}
