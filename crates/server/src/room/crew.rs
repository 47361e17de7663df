//! Runs a task for each duty of a room's bots, and serves what those tasks ask of the room.

use std::sync::Arc;

use parlor_ai::bot::Bot;
use parlor_ai::chair::{Chair, Request};
use parlor_engine::Millis;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::task::JoinHandle;

use super::Room;
use super::bots::{Assignment, Duty};
use crate::clock::Now;
use crate::purse::RoomPurse;
use crate::store::Store;

pub struct Crew {
    store: Arc<dyn Store>,
    /// The position that the jobs were last checked against.
    position: Option<(u32, usize)>,
    jobs: Vec<Job>,
    last_chair: u64,
    /// Opened for the first job. A job waits for each answer, so it never has many requests.
    line: Option<(UnboundedSender<Request>, UnboundedReceiver<Request>)>,
    waiting: Vec<Request>,
}

struct Job {
    duty: Duty,
    chair: u64,
    task: JoinHandle<Option<()>>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl Crew {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store, position: None, jobs: Vec::new(), last_chair: 0, line: None, waiting: Vec::new() }
    }

    /// Makes the moves that are due, and has a job running for each duty and no other.
    pub fn work(&mut self, room: &mut Room, now: Now) {
        loop {
            self.follow(room);
            let is_due =
                |request: &Request| room.steady_time_of(request.at).is_some_and(|at| at <= now.steady);
            let Some(due) = self.waiting.iter().position(is_due) else { return };
            let Request { chair, wanted, reply, .. } = self.waiting.remove(due);
            if let Some(job) = self.jobs.iter().find(|job| job.chair == chair)
                && let Some(sight) = room.handle(now, |room| room.serve_bot(job.duty, wanted))
            {
                drop(reply.send(sight));
            }
        }
    }

    pub fn next_wake(&self, room: &Room) -> Option<Millis> {
        room.steady_time_of(self.waiting.iter().map(|request| request.at).min()?)
    }

    /// Resolves when a job has asked for something.
    pub async fn asked(&mut self) {
        match &mut self.line {
            Some((_, requests)) => self.waiting.extend(requests.recv().await),
            None => std::future::pending().await,
        }
    }

    fn follow(&mut self, room: &Room) {
        if std::mem::replace(&mut self.position, room.position()) != room.position() {
            let duties = room.duties();
            self.jobs.retain(|job| duties.contains(&job.duty));
            for duty in duties {
                if self.jobs.iter().all(|job| job.duty != duty) {
                    self.begin(duty, room);
                }
            }
        }
        let is_wanted = |request: &Request| self.jobs.iter().any(|job| job.chair == request.chair);
        self.waiting.retain(|request| is_wanted(request) && !request.reply.is_closed());
    }

    fn begin(&mut self, duty: Duty, room: &Room) {
        let Some(Assignment { player, brain, level, rng }) = room.assignment(duty) else { return };
        let (store, budgets) = (Arc::clone(&self.store), room.shared.options.budgets);
        let purse = Arc::new(RoomPurse { store, budgets, room: room.state.code.to_string() });
        self.last_chair += 1;
        let requests = self.line.get_or_insert_with(unbounded_channel).0.clone();
        let bot = Bot { brain, level, purse, cores: room.shared.bot_cores.clone() };
        let play = player.play(bot, Chair { number: self.last_chair, requests }, rng);
        self.jobs.push(Job { duty, chair: self.last_chair, task: tokio::spawn(play) });
    }
}
