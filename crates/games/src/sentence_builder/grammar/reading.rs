//! What one sentence says: who is in it, what they do, and what is done to them.

use super::entity::Fate;
use super::lexicon::Tag;
use super::reader::Reader;
use super::story::Story;
use super::token::tokens;
use super::utterance::{self, Utterance};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Act {
    pub who: usize,
    /// `did` or `got`.
    pub side: Tag,
    pub deed: Tag,
}

#[derive(Default)]
pub struct Reading {
    /// Places in the cast, in the order of the sentence.
    pub mentions: Vec<usize>,
    pub subject: Option<usize>,
    pub acts: Vec<Act>,
    /// What somebody did, as in `juggling`.
    pub doing: Option<(usize, String)>,
    /// What somebody or something was said to be, as in `sticky`.
    pub quality: Option<(usize, String)>,
    pub utterance: Utterance,
}

impl Reading {
    pub fn of(sentence: &str, story: &mut Story) -> Self {
        let mut tokens = tokens(sentence);
        let speech_from = utterance::unmarked_speech(&tokens).unwrap_or(tokens.len());
        tokens[speech_from..].iter_mut().for_each(|token| token.in_speech = true);
        let reading = Self { utterance: Utterance::of(sentence, &tokens), ..Self::default() };
        if reading.utterance.tags.contains(&"foreign") {
            return reading;
        }
        Reader::read(&tokens, story, reading).settle(story)
    }

    /// Applies deaths, departures and returns to the cast.
    fn settle(mut self, story: &mut Story) -> Self {
        for &who in &self.mentions {
            let entity = &mut story.cast[who];
            let (is_being, is_voice) = (entity.is("being"), entity.is("voice"));
            let mut own = self.acts.iter().filter(|act| act.who == who);
            let fate = own.clone().rev().find_map(|act| match (act.side, act.deed) {
                ("did", "die" | "explode") | ("got", "kill" | "explode") if is_being => Some(Fate::Dead),
                ("did", "leave") if is_voice => None,
                ("did", "leave" | "vanish" | "explode") | ("got", "eat" | "lose" | "explode") => {
                    Some(Fate::Gone)
                }
                ("did" | "got", "break" | "burn") | ("got", "drink") if entity.is("thing") => {
                    Some(Fate::Gone)
                }
                ("got", "want" | "lack" | "talk") if entity.since == story.line => Some(Fate::Imagined),
                _ => None,
            });
            let is_back = own.any(|act| act.side == "did" || matches!(act.deed, "find" | "help" | "fix"));
            match (fate, entity.fate) {
                (Some(fate), _) => entity.fate = fate,
                (None, before @ (Fate::Dead | Fate::Gone)) if is_back => {
                    entity.fate = Fate::Here;
                    self.acts.push(Act {
                        who,
                        side: "did",
                        deed: if before == Fate::Dead { "revive" } else { "return" },
                    });
                }
                _ => {}
            }
        }
        self
    }
}
