use crate::{Audience, Message, Millis, Rng, Roster};

/// All that a game may know or do beyond its own state while it handles an event.
pub struct Context<'a> {
    pub now: Millis,
    pub rng: &'a mut Rng,
    pub roster: &'a Roster,
    pub(crate) notices: Vec<Notice>,
}

/// A line for the room's chat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub audience: Audience,
    pub message: Message,
}

impl<'a> Context<'a> {
    pub(crate) fn new(now: Millis, rng: &'a mut Rng, roster: &'a Roster) -> Self {
        Self { now, rng, roster, notices: Vec::new() }
    }

    pub fn announce(&mut self, message: Message) {
        self.tell(Audience::Everyone, message);
    }

    pub fn tell(&mut self, audience: Audience, message: Message) {
        self.notices.push(Notice { audience, message });
    }
}
