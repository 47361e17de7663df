//! Makes rooms draw and guess on a fixed schedule, whatever the server does.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::os::fd::AsFd;
use std::rc::{Rc, Weak};
use std::time::{Duration, Instant};

use anyhow::Result;
use nix::sys::timerfd::{ClockId, Expiration, TimerFd, TimerFlags, TimerSetTimeFlags};
use tokio::net::unix::pipe::Receiver;
use tokio::task::JoinHandle;

use crate::room::Room;

const STROKE_EVERY: Duration = Duration::from_nanos(1_000_000_000 / 30);
const GUESS_EVERY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Beat {
    Stroke,
    Guess,
}

impl Beat {
    fn period(self) -> Duration {
        match self {
            Self::Stroke => STROKE_EVERY,
            Self::Guess => GUESS_EVERY,
        }
    }
}

/// By the time that is due, and the room's number.
type Schedule = RefCell<BTreeMap<(Instant, usize, Beat), Weak<Room>>>;

/// The load stops when this is dropped.
pub struct Pacer {
    schedule: Rc<Schedule>,
    task: JoinHandle<()>,
}

impl Pacer {
    pub fn start(rooms: &[Rc<Room>]) -> Result<Self> {
        let (schedule, alarm) = (Rc::default(), Alarm::new()?);
        let pacer =
            Self { schedule: Rc::clone(&schedule), task: tokio::task::spawn_local(run(schedule, alarm)) };
        let now = Instant::now();
        rooms.iter().for_each(|room| pacer.add(room, now));
        Ok(pacer)
    }

    pub fn add(&self, room: &Rc<Room>, now: Instant) {
        for beat in [Beat::Stroke, Beat::Guess] {
            // The task never sleeps for longer than this lead, so it need not be woken.
            let due = now + STROKE_EVERY + room.phase(beat.period());
            self.schedule.borrow_mut().insert((due, room.number, beat), Rc::downgrade(room));
        }
    }

    pub fn remove(&self, room: &Room) {
        self.schedule.borrow_mut().retain(|&(_, number, _), _| number != room.number);
    }
}

impl Drop for Pacer {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn run(schedule: Rc<Schedule>, alarm: Alarm) {
    loop {
        let next = play_due(&schedule, Instant::now());
        let wait = next.map_or(STROKE_EVERY, |due| due.saturating_duration_since(Instant::now()));
        alarm.sleep(wait.min(STROKE_EVERY)).await.expect("a timerfd can be set and waited for");
    }
}

/// Returns when the next beat is due.
fn play_due(schedule: &Schedule, now: Instant) -> Option<Instant> {
    let mut schedule = schedule.borrow_mut();
    loop {
        let first = schedule.first_entry()?;
        let (due, number, beat) = *first.key();
        if due > now {
            return Some(due);
        }
        let Some(room) = first.remove().upgrade() else { continue };
        match beat {
            Beat::Stroke => room.stroke(due),
            Beat::Guess => room.guess(),
        }
        schedule.insert((due + beat.period(), number, beat), Rc::downgrade(&room));
    }
}

/// Tokio's timers round up to a millisecond, which is more than the delays that are measured.
struct Alarm {
    /// The timer once more. As a pipe, Tokio watches it without unsafe code.
    readiness: Receiver,
    timer: TimerFd,
}

impl Alarm {
    fn new() -> Result<Self> {
        let timer =
            TimerFd::new(ClockId::CLOCK_MONOTONIC, TimerFlags::TFD_NONBLOCK | TimerFlags::TFD_CLOEXEC)?;
        Ok(Self { readiness: Receiver::from_owned_fd_unchecked(timer.as_fd().try_clone_to_owned()?)?, timer })
    }

    async fn sleep(&self, wait: Duration) -> Result<()> {
        // Zero would disarm the timer. Setting it clears the last expiry, so it is never read.
        let wait = wait.max(Duration::from_nanos(1));
        self.timer.set(Expiration::OneShot(wait.into()), TimerSetTimeFlags::empty())?;
        self.readiness.readable().await?;
        // This makes Tokio wait for the next edge.
        drop(self.readiness.try_io(|| io::Result::<()>::Err(ErrorKind::WouldBlock.into())));
        Ok(())
    }
}
