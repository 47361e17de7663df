use parlor_engine::Rng;
use parlor_packs::{fold, text};
use serde::Serialize;
use ts_rs::TS;

const MOST_LETTERS_REVEALED: usize = 6;

/// A word as a row of slots, whose letters come out one by one.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub(super) characters: Vec<String>,
    /// The places that will come out, in order.
    planned: Vec<usize>,
    out: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Slot {
    /// Null for a letter that this viewer cannot see yet.
    pub text: Option<String>,
    /// False for a space or punctuation.
    pub letter: bool,
    /// Whether the guessers can see it.
    pub out: bool,
}

impl Hint {
    pub fn new(word: &str, reveals_letters: bool, rng: &mut Rng) -> Self {
        let characters: Vec<String> = text::graphemes(word).map(str::to_owned).collect();
        let mut planned: Vec<usize> =
            (0..characters.len()).filter(|&place| is_letter(&characters[place])).collect();
        rng.shuffle(&mut planned);
        // More than half of the word stays hidden to the end.
        let count = if reveals_letters { planned.len().saturating_sub(1) / 2 } else { 0 };
        planned.truncate(count.min(MOST_LETTERS_REVEALED));
        Self { characters, planned, out: 0 }
    }

    /// How many letters are out, and how many will be.
    pub fn progress(&self) -> (u64, u64) {
        (self.out as u64, self.planned.len() as u64)
    }

    pub fn reveal_next(&mut self) {
        self.out += 1;
    }

    pub fn slots(&self, knows_the_word: bool) -> Vec<Slot> {
        let slot = |(place, character): (usize, &String)| {
            let letter = is_letter(character);
            let out = !letter || self.planned[..self.out].contains(&place);
            Slot { text: (out || knows_the_word).then(|| character.clone()), letter, out }
        };
        self.characters.iter().enumerate().map(slot).collect()
    }

    /// What the guessers see, with `_` for each hidden letter.
    pub fn masked(&self) -> String {
        self.slots(false).iter().map(|slot| slot.text.as_deref().unwrap_or("_")).collect()
    }
}

fn is_letter(character: &str) -> bool {
    !fold(character).is_empty()
}
