use std::net::IpAddr;
use std::sync::Arc;

use parlor_canvas::{Op, encode};
use parlor_engine::kit::sample::HighCard;
use parlor_engine::{Catalogue, Message, Millis, Rules};
use parlor_locales::Language;
use serde_json::{Value, json};

use crate::clock::Now;
use crate::ids::{RoomCode, Token};
use crate::protocol::{ClientMessage, StrokeFrame, StrokeKind};
use crate::room::{Caller, LinkId, Room, Visitor};
use crate::wire::{Frame, Outbox};
use crate::{Options, Shared, Site};

pub const MINUTE: Millis = 60_000;

pub fn shared() -> Arc<Shared> {
    shared_with(Options::default())
}

pub fn shared_with(options: Options) -> Arc<Shared> {
    let games = parlor_games::catalogue().iter().cloned().chain([Rules::of::<HighCard>()]).collect();
    let site =
        Site { listening_on: "127.0.0.1:8787".parse().unwrap(), base_path: String::new(), public_url: None };
    Shared::new(Catalogue::new(games).with_in_page(parlor_games::catalogue().in_page()), options, site)
}

/// Someone at home, or with `network` 1 to 255 elsewhere.
pub fn visitor(device: &str, network: u8) -> Visitor {
    let caller = Caller {
        network: IpAddr::from([192, 168, network, 1]),
        language: Language::ENGLISH,
        reached_at: None,
    };
    Visitor { caller, device: Some(device.to_owned()), kind: parlor_engine::PlayerKind::Human }
}

pub fn dot(x: i16) -> Vec<u8> {
    encode(&[Op::Line { color: [0; 3], size: 4, points: vec![(x, 1)], joined: false }])
}

/// One socket, and all that it has been sent.
pub struct Guest {
    pub token: Token,
    pub link: LinkId,
    outbox: Outbox,
    pub texts: Vec<Value>,
    pub binaries: Vec<Vec<u8>>,
    pub closed: bool,
}

/// A room, its store, its clock and its guests, who go by their numbers.
pub struct Party {
    pub room: Room,
    pub now: Now,
    pub guests: Vec<Guest>,
    pub snapshot: Vec<u8>,
    pub journal: Vec<Vec<u8>>,
    last_id: u64,
}

impl Party {
    /// The guests are named `G0`, `G1` and so on, and `G0` is the host.
    pub fn of(game: &str, guests: usize) -> Self {
        let now = Now { steady: 1_000, wall: 1_800_000_000_000 };
        let mut room = Room::new(shared(), RoomCode::random(), game, None, now);
        let snapshot = room.take_snapshot();
        let mut party = Self { room, now, guests: Vec::new(), snapshot, journal: Vec::new(), last_id: 0 };
        (0..guests).for_each(|_| _ = party.join());
        party
    }

    /// A game of Sketch in which `G0` has begun to draw a lighthouse.
    pub fn drawing(guests: usize) -> Self {
        let mut party = Self::of("sketch", guests);
        let words = ["lighthouse", "one", "two", "three", "four"];
        party.ok(0, json!({"type": "configure", "settings": {"custom_words": words, "choices": 5}}));
        party.ok(0, json!({"type": "start"}));
        party.ok(0, json!({"type": "act", "action": {"type": "choose", "word": "lighthouse"}}));
        party
    }

    /// One turn of the room's task.
    pub fn step<T>(&mut self, input: impl FnOnce(&mut Room) -> T) -> T {
        let result = self.room.handle(self.now, input);
        assert!(
            self.guests.iter().all(|guest| guest.outbox.take().is_empty()),
            "sent before it was journaled"
        );
        self.journal.extend(self.room.take_entry());
        self.room.deliver();
        for guest in &mut self.guests {
            for frame in guest.outbox.take() {
                match frame {
                    Frame::Text(text) => guest.texts.push(serde_json::from_str(&text).unwrap()),
                    Frame::Binary(bytes) => guest.binaries.push(bytes.to_vec()),
                    Frame::Close => guest.closed = true,
                    Frame::Ping(_) | Frame::Pong(_) => panic!("a room leaves these to the socket"),
                }
            }
        }
        result
    }

    /// Wakes the room only when it asks to be woken.
    pub fn wait(&mut self, duration: Millis) {
        let until = self.now.steady + duration;
        while self.now.steady < until {
            let wake = self.room.next_wake().filter(|&wake| wake <= until && !self.room.has_expired());
            let passed = wake.unwrap_or(until) - self.now.steady;
            assert!(passed > 0, "the room would spin");
            self.now = Now { steady: self.now.steady + passed, wall: self.now.wall + passed };
            if wake.is_some() {
                self.step(|_| ());
            }
        }
    }

    pub fn knock(&mut self, name: &str, visitor: &Visitor) -> Result<Token, Message> {
        self.step(|room| room.join(name, visitor)).map(|admission| admission.token)
    }

    pub fn join(&mut self) -> usize {
        let name = format!("G{}", self.guests.len());
        let token = self.knock(&name, &visitor(&name, 0)).unwrap();
        self.connect(&token).unwrap()
    }

    pub fn watch(&mut self) -> usize {
        let token = self.room.watch(&visitor("tv", 0)).unwrap();
        self.connect(&token).unwrap()
    }

    pub fn connect(&mut self, token: &Token) -> Result<usize, Message> {
        let outbox = Outbox::default();
        let (texts, binaries) = Default::default();
        self.guests.push(Guest {
            token: token.clone(),
            link: 0,
            outbox: outbox.clone(),
            texts,
            binaries,
            closed: false,
        });
        let link = self.step(|room| room.connect(token, visitor("", 0).caller, outbox))?;
        self.guests.last_mut().unwrap().link = link;
        Ok(self.guests.len() - 1)
    }

    /// A new socket, under the guest's old number.
    pub fn reconnect(&mut self, guest: usize) {
        self.connect(&self.guests[guest].token.clone()).unwrap();
        self.guests.swap_remove(guest);
    }

    pub fn disconnect(&mut self, guest: usize) {
        let link = self.guests[guest].link;
        self.step(|room| room.disconnect(link));
    }

    /// Kills the server, and starts it again after `downtime`.
    pub fn crash(&mut self, downtime: Millis) {
        self.now = Now { steady: 5, wall: self.now.wall + downtime };
        self.room = Room::load(shared(), &self.snapshot, &self.journal, self.now).unwrap();
        self.step(|_| ());
    }

    /// Returns the code of the refusal, or `ok`.
    pub fn deliver(&mut self, guest: usize, message: ClientMessage) -> String {
        let (link, before) = (self.guests[guest].link, self.guests[guest].texts.len());
        self.step(|room| room.receive(link, message));
        let refusal = self.guests[guest].texts[before..].iter().find(|text| text["type"] == "refused");
        let Some(reason) = refusal.map(|refusal| &refusal["reason"]) else { return "ok".into() };
        assert_ne!(reason["message"], reason["code"], "the reason has no words");
        reason["code"].as_str().unwrap().into()
    }

    pub fn send(&mut self, guest: usize, mut command: Value) -> String {
        self.last_id += 1;
        command.as_object_mut().unwrap().entry("id").or_insert(self.last_id.into());
        self.deliver(guest, ClientMessage::from_text(&command.to_string()))
    }

    #[track_caller]
    pub fn ok(&mut self, guest: usize, command: Value) {
        assert_eq!(self.send(guest, command), "ok");
    }

    pub fn say(&mut self, guest: usize, text: &str) -> String {
        self.send(guest, json!({"type": "chat", "text": text}))
    }

    pub fn epoch(&self) -> u32 {
        self.room.state.stream_epoch
    }

    /// Draws on the first canvas.
    pub fn draw(&mut self, guest: usize, epoch: u32, index: u32, ops: &[u8]) -> String {
        self.deliver(
            guest,
            ClientMessage::from_binary(StrokeFrame::new(StrokeKind::Append, epoch, 0, index, ops).bytes),
        )
    }

    pub fn last(&self, guest: usize, kind: &str) -> &Value {
        self.guests[guest].texts.iter().rfind(|text| text["type"] == kind).unwrap()
    }

    pub fn state(&self, guest: usize) -> &Value {
        &self.last(guest, "state")["state"]
    }

    pub fn view(&self, guest: usize) -> &Value {
        &self.state(guest)["table"]["view"]
    }

    pub fn id(&self, guest: usize) -> Value {
        self.state(guest)["you"]["players"][0].clone()
    }

    /// One field of each player, as `guest` sees them.
    pub fn players(&self, guest: usize, field: &str) -> Value {
        self.state(guest)["room"]["players"]
            .as_array()
            .unwrap()
            .iter()
            .map(|player| player[field].clone())
            .collect()
    }

    /// What people have said, as far as `guest` has been told.
    pub fn heard(&self, guest: usize) -> Vec<&str> {
        let chats = self.guests[guest].texts.iter().filter(|text| text["type"] == "chat");
        chats
            .flat_map(|chat| chat["lines"].as_array().unwrap())
            .filter_map(|line| line["text"].as_str())
            .collect()
    }

    /// The ops that `guest` has, from its last snapshot on.
    pub fn picture(&self, guest: usize) -> Vec<u8> {
        let frames = &self.guests[guest].binaries;
        let snapshot = frames.iter().rposition(|frame| frame[0] == StrokeKind::Snapshot as u8).unwrap();
        frames[snapshot..].iter().flat_map(|frame| frame[13..].to_vec()).collect()
    }
}
