//! A bot's only line to its room. It is shown what a player in its seat would see, and no more.

use parlor_canvas::Op;
use parlor_engine::{Message, Millis};
use serde_json::Value;
use tokio::sync::{mpsc, oneshot};

#[derive(Clone, Debug, Default)]
pub struct Sight {
    /// Room time.
    pub now: Millis,
    pub view: Value,
    /// The encoded ops of the open canvas, as far as they have been shown, or else of the last that it may read.
    pub picture: Vec<u8>,
    /// Whether it has drawn there, shown yet or not.
    pub has_drawn: bool,
    /// The oldest first.
    pub chat: Vec<ChatLine>,
}

#[derive(Clone, Debug)]
pub enum ChatLine {
    Notice(Message),
    /// `is_warm` where the line was kept from the others for being near the answer.
    Own {
        text: String,
        is_warm: bool,
    },
    Other {
        name: String,
        text: String,
    },
}

#[derive(Debug)]
pub enum Move {
    Look,
    Act(Value),
    Say(String),
    Draw(Vec<Op>),
    /// Why it cannot play, or `None` once it can. The room is told when this changes.
    Excuse(Option<Excuse>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excuse {
    OutOfBudget,
    ModelDown,
}

pub struct Request {
    /// The number that its chair was given.
    pub chair: u64,
    /// The room makes the move once its time has reached this and is running.
    pub at: Millis,
    pub wanted: Move,
    /// Takes the sight after the move.
    pub reply: oneshot::Sender<Sight>,
}

pub struct Chair {
    pub number: u64,
    pub requests: mpsc::UnboundedSender<Request>,
}

impl Chair {
    pub async fn look_at(&self, time: Millis) -> Option<Sight> {
        self.ask(time, Move::Look).await
    }

    pub async fn play(&self, wanted: Move) -> Option<Sight> {
        self.ask(0, wanted).await
    }

    /// `None` once the duty that this chair was given for is over.
    pub async fn ask(&self, at: Millis, wanted: Move) -> Option<Sight> {
        let (reply, answer) = oneshot::channel();
        self.requests.send(Request { chair: self.number, at, wanted, reply }).ok()?;
        answer.await.ok()
    }
}
