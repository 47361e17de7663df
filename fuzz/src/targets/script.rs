//! Plays a script in a room. Each line is a letter for what happens, a digit for the guest, and the rest.

use parlor_engine::{Rng, Viewer, settings};
use parlor_server::rig::Rig;
use serde_json::{Map, Value, json};

use crate::mutation::{mutate_json, one_of};
use crate::oracles::{assert_verifies_if_over, within};
use crate::repeats::{expand, expand_text};
use crate::{CATALOGUE, rng_of};

const MOST_LINES: usize = 150;
const MOVES_IN_A_LINE: usize = 12;
/// Between them, these get through the games that wait for free text.
const TYPED: [&str; 8] = ["cat", "Is it alive?", "The dog ran home.", "tea | coffee", "e", "1", "50", "A1"];

pub struct Script {
    pub rig: Rig,
    last_id: u64,
}

impl Script {
    pub fn new(rig: Rig) -> Self {
        // Above the last request of any sound record.
        Self { rig, last_id: 1 << 20 }
    }

    pub fn play(&mut self, script: &[u8]) {
        for line in script.split(|&byte| byte == b'\n').take(MOST_LINES) {
            if let [verb, guest, rest @ ..] = line
                && let Some(guest) = usize::from(guest.wrapping_sub(b'0')).checked_rem(self.rig.guest_count())
            {
                self.obey(*verb, guest, rest);
                self.rig.take_heard();
            }
        }
    }

    /// The store gives back the same room and views, and a finished game verifies.
    pub fn check_the_end(&mut self) {
        self.rig.save();
        assert_eq!(self.rig.stored_digest(), self.rig.digest(), "the store holds another room");
        self.rig.game().into_iter().for_each(assert_verifies_if_over);
    }

    fn obey(&mut self, verb: u8, guest: usize, rest: &[u8]) {
        let (text, mut rng) = (expand_text(rest), rng_of(rest));
        match verb {
            b't' => self.send(|rig| rig.send_text(guest, &text)),
            b'b' => self.send(|rig| rig.send_binary(guest, expand(rest))),
            b'd' => self.send(|rig| rig.send_binary(guest, rig.stroke_frame(guest, &expand(rest)))),
            b'c' => self.request(guest, &text),
            b'a' => self.request(guest, &format!(r#"{{"type":"act","action":{text}}}"#)),
            b's' => self.request(guest, &json!({"type": "chat", "text": text}).to_string()),
            b'l' => self.typed(guest, &text).into_iter().for_each(|action| self.act(guest, &action)),
            b'm' => {
                let Some(mut action) = rng.pick(&self.offers(guest)).cloned() else { return };
                mutate_json(&mut action, &mut rng);
                self.act(guest, &action);
            }
            b'p' => (0..MOVES_IN_A_LINE).for_each(|_| self.play_on(&mut rng)),
            b'g' => {
                let settings = random_settings(self.rig.chosen_game(), &mut rng);
                self.request(guest, &json!({"type": "configure", "settings": settings}).to_string());
            }
            b'w' => self.wait(text.parse::<u64>().unwrap_or(1_000).min(200_000)),
            b'j' => within(1, || self.rig.join(&text)),
            b'v' => self.rig.watch(),
            b'x' => self.rig.disconnect(guest),
            b'r' => self.rig.connect(guest),
            b'k' => {
                self.rig.crash();
                (0..self.rig.guest_count()).for_each(|guest| self.rig.connect(guest));
            }
            b'z' => self.rig.compact(),
            _ => {}
        }
    }

    /// A message is quick, and if it is refused it changes nothing and nobody else hears of it.
    fn send(&mut self, send: impl FnOnce(&mut Rig)) {
        let before = self.rig.digest();
        self.rig.take_heard();
        within(1, || send(&mut self.rig));
        let heard = self.rig.take_heard();
        assert!(
            heard.iter().all(|text| text.len() < 256 * 1024),
            "one message has every socket sent a huge one"
        );
        let Some(refusal) = heard.iter().find(|text| text.starts_with(br#"{"type":"refused""#)) else {
            return;
        };
        assert!(refusal.len() < 20_000, "a refusal repeats a huge input");
        let reason = &serde_json::from_slice::<Value>(refusal).expect("a message is JSON")["reason"];
        assert_ne!(reason["message"], reason["code"], "a refusal has no words");
        assert_eq!(heard.len(), 1, "more than the refusal was sent: {reason}");
        assert_eq!(self.rig.digest(), before, "a refused message changed the room: {reason}");
    }

    fn request(&mut self, guest: usize, command: &str) {
        let text = self.numbered(command);
        self.send(|rig| rig.send_text(guest, &text));
    }

    fn numbered(&mut self, command: &str) -> String {
        self.last_id += 1;
        format!(r#"{{"id":{},{}"#, self.last_id, command.trim_start_matches('{'))
    }

    fn act(&mut self, guest: usize, action: &Value) {
        self.request(guest, &expand_text(json!({"type": "act", "action": action}).to_string().as_bytes()));
    }

    fn typed(&self, guest: usize, line: &str) -> Option<Value> {
        // The hub, which is where lines come from, takes no longer ones.
        self.rig.game().filter(|_| line.len() <= 1_000)?.parse(self.rig.viewer(guest), line).ok()
    }

    fn offers(&self, guest: usize) -> Vec<Value> {
        let viewers = [self.rig.viewer(guest)].into_iter().chain((guest == 0).then_some(Viewer::Moderator));
        viewers.flat_map(|viewer| self.rig.game().map(|game| game.offers(viewer))).flatten().collect()
    }

    fn wait(&mut self, duration: u64) {
        within(1, || self.rig.wait(duration));
    }

    /// One likely move by anybody, or the passing of time. It is there to get deep, so it checks little.
    fn play_on(&mut self, rng: &mut Rng) {
        self.rig.move_easy_bot();
        let Some(game) = self.rig.game().filter(|game| !game.is_over()) else { return };
        let mut guests: Vec<usize> = (0..self.rig.guest_count()).collect();
        rng.shuffle(&mut guests);
        let line = rng.chance(1, 4).then(|| one_of(&TYPED, rng));
        let command = guests.into_iter().find_map(|guest| {
            if let Some(seat) = self.rig.pass_to(guest) {
                return Some((guest, json!({"type": "take", "seat": seat})));
            }
            let typed = line.and_then(|line| self.typed(guest, line));
            let action = typed.or_else(|| rng.pick(&self.offers(guest)).cloned())?;
            Some((guest, json!({"type": "act", "action": action})))
        });
        match command.filter(|_| game.deadline().is_none() || rng.chance(4, 5)) {
            Some((guest, command)) => {
                let text = self.numbered(&command.to_string());
                within(1, || self.rig.send_text(guest, &text));
            }
            None => self.wait(one_of(&[500, 6_000, 40_000], rng)),
        }
    }
}

/// Some of a game's settings, each within its bounds and often at one.
pub fn random_settings(game: &str, rng: &mut Rng) -> Map<String, Value> {
    let schema = CATALOGUE.get(game).expect("a room's game exists").schema();
    let chosen = settings::fields(schema).filter_map(|(key, field)| {
        let (min, max) = (field["minimum"].as_u64().unwrap_or(0), field["maximum"].as_u64().unwrap_or(0));
        let entries = 0..one_of(&[1, 2, 5, 8], rng);
        let question =
            |number| json!({"question": format!("Q{number}?"), "answers": ["True", "False"], "correct": [0]});
        let value = match (field["enum"].as_array(), field["type"].as_str()?, field["x-pack"].as_str()) {
            (Some(options), ..) => one_of(options, rng),
            (_, "boolean", _) => rng.chance(1, 2).into(),
            (_, "integer", _) => one_of(&[min, max, (min + max) / 2], rng).into(),
            (_, "array", Some("questions" | "open-questions")) => entries.map(question).collect(),
            (_, "array", Some("dilemmas")) => {
                entries.map(|n| json!({"a": "tea", "b": format!("b{n}")})).collect()
            }
            (_, "array", _) => entries.map(|number| format!("word {number}")).collect(),
            _ => return None,
        };
        rng.chance(1, 2).then(|| (key.clone(), value))
    });
    chosen.collect()
}
