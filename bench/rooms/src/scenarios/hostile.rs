//! Whether clients that misbehave slow Parlor's other rooms, with its rate limits on.

use std::fmt;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, ensure};
use tokio::task::JoinSet;

use crate::crowd::Crowd;
use crate::metrics as m;
use crate::mischief::{self, Counter};
use crate::options::{Options, Target};
use crate::report::{Figures, Table, pick};
use crate::room::CLIENTS;
use crate::server::Server;

// Both are set aside for documentation. They appear only in a header.
const GOOD_NETWORK: [u8; 3] = [192, 0, 2];
const BAD_NETWORK: [u8; 3] = [198, 51, 100];

const STORM_ROOMS: usize = 4;
const WARM_UP: Duration = Duration::from_millis(200);
/// A bot first looks at the picture after 5 to 8 seconds, which this puts inside the measured time.
const STORM_WARM_UP: Duration = Duration::from_secs(4);
/// Less than a third of a screen's frame.
const UNNOTICED_MS: f64 = 5.0;

#[derive(Clone, Copy, PartialEq)]
enum Company {
    Alone,
    NeverReads,
    Floods,
    Fills,
}

impl fmt::Display for Company {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Alone => "alone",
            Self::NeverReads => "never reads",
            Self::Floods => "floods",
            Self::Fills => "fills",
        })
    }
}

pub fn run(options: &Options) -> Result<Table> {
    let (rooms, span) = (options.rooms_or(20), options.seconds_or(5));
    ensure!(rooms <= 256, "the hostile scenario has addresses for 256 rooms, and not for {rooms}");
    let cases = [Company::Alone, Company::NeverReads, Company::Floods, Company::Fills];
    let mut table =
        Table::new("hostile", format!("Hostile: {rooms} rooms of Parlor beside others, for {span:?}"));
    super::compare(options, &mut table, &cases, async |company| {
        measure(options, company, rooms, span).await
    })?;
    let alone = table.value(Company::Alone, m::P99);
    for company in &cases[1..] {
        let goal = format!("{company}: the other rooms' p99 rises by {UNNOTICED_MS} ms at most");
        table.judge_by(&goal, table.value(company, m::P99), alone, |p99| p99 + UNNOTICED_MS);
    }
    table.judge_faults(&cases);
    Ok(table)
}

async fn measure(options: &Options, company: Company, rooms: usize, span: Duration) -> Result<Figures> {
    let server = Server::start(options, Target::Parlor, &["--trusted-proxy", "127.0.0.1"]).await?;
    let (mut good, mut bad) = (Crowd::new(options, &server), Crowd::new(options, &server));
    (good.plan.network, bad.plan.network) = (Some(GOOD_NETWORK), Some(BAD_NETWORK));
    good.deal(rooms).await?;
    let (bad_rooms, warm_up) = match company {
        Company::Alone => (0, WARM_UP),
        Company::NeverReads | Company::Floods => (1, WARM_UP),
        Company::Fills => (STORM_ROOMS, STORM_WARM_UP),
    };
    bad.deal(bad_rooms).await?;

    let (count, mut misbehaving) = (Counter::default(), JoinSet::new());
    for room in &bad.rooms {
        let (room, count) = (Rc::clone(room), Rc::clone(&count));
        match company {
            Company::Alone => continue,
            Company::NeverReads => misbehaving.spawn_local(mischief::never_read(room, count)),
            Company::Floods => misbehaving.spawn_local(mischief::flood(room, count)),
            Company::Fills => {
                misbehaving.spawn_local(mischief::fill(Rc::clone(&room)));
                misbehaving.spawn_local(mischief::view_canvas(room, count))
            }
        };
    }
    let played = good.play(&server, rooms, warm_up, span).await?;
    misbehaving.try_join_next().transpose()?.transpose()?;
    ensure!(company == Company::Alone || count.get() > 0, "the mischief never reached the server");

    let mut figures = pick(&played, &[m::P50, m::P99, m::SERVER_CPU]);
    figures.push((m::PEAK_RSS, server.peak_rss_kib()? / 1024.0));
    figures.extend(pick(&played, &[m::DRIVER_CPU, m::SEND_LAG_P99, m::DISTURBED, m::DRIVER_BOUND]));
    figures.extend(pick(&played, &[m::LOST, m::OUT_OF_ORDER, m::REFUSED, m::DROPPED]));
    match company {
        Company::Alone => {}
        Company::NeverReads | Company::Floods => figures.push((m::HOSTILE_SOCKETS, count.get().into())),
        Company::Fills => {
            let tally = bad.take_tally();
            ensure!(tally.refusals.is_empty(), "part of the storm was refused: {:?}", tally.refusals);
            figures.push((m::PICTURES, count.get().into()));
            figures.push((m::BOT_GUESSES, tally.guesses_heard as f64 / CLIENTS as f64));
        }
    }
    Ok(figures)
}
