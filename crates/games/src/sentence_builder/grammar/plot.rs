//! The arc: a foe arrives, makes things worse, shows a weakness and is won over. Then all is well for
//! a while, and another comes.

use std::sync::LazyLock;

use super::Chapter;
use super::entity::{Entity, Fate};
use super::lexicon::{self, Tag};
use super::pattern::PATTERNS;

/// Each beat's tag, and how many of the computer's sentences come before it is due.
const BEATS: [(Tag, usize); 4] = [("arrive", 3), ("worsen", 2), ("turn", 2), ("resolve", 2)];

pub struct Foe {
    pub name: &'static str,
    /// `a goose`
    pub kind: &'static str,
    /// `stealing left shoes`
    pub crime: &'static str,
    /// `polite applause`
    pub fear: &'static str,
    /// `had never been invited to a party`
    pub truth: &'static str,
    /// `opened a shoe shop`
    pub future: &'static str,
    tags: Vec<Tag>,
}

pub static FOES: LazyLock<Vec<Foe>> = LazyLock::new(|| {
    let foe = |(tags, line): (Vec<Tag>, &'static str)| {
        let [name, kind, crime, fear, truth, future] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("a foe has six parts: {line}");
        };
        Foe { name, kind, crime, fear, truth, future, tags }
    };
    lexicon::entries(include_str!("data/foes.txt")).map(foe).collect()
});

impl Foe {
    pub fn entity(&self) -> Entity {
        let noun = self.kind.rsplit(' ').next().map(str::to_owned);
        let tags = [&["being", "foe"], &self.tags[..]].concat();
        Entity { noun, tags, ..Entity::person(self.name.to_owned()) }
    }
}

#[derive(Default)]
pub struct Plot {
    /// The foe at large.
    pub foe: Option<&'static Foe>,
    /// How many beats have been played, and the sentence that played the last.
    beats: usize,
    last_beat_at: usize,
}

impl Plot {
    pub fn is_beat(tag: &str) -> bool {
        BEATS.iter().any(|(beat, _)| *beat == tag)
    }

    /// The next beat if it is due in answer to sentence `line`, and by how many turns it is late.
    pub fn due(&self, line: usize) -> Option<(Tag, usize)> {
        let (beat, wait) = BEATS[self.beats % BEATS.len()];
        Some((beat, (line + 1 - self.last_beat_at).div_ceil(2).checked_sub(wait)?))
    }

    /// Moves on if one of the grammar's sentences played the next beat. Returns a foe who has arrived.
    pub fn follow(&mut self, text: &str, line: usize) -> Option<Entity> {
        let (beat, _) = BEATS[self.beats % BEATS.len()];
        let lower = text.to_lowercase();
        PATTERNS.iter().find(|pattern| pattern.tags.contains(&beat) && lower.contains(&pattern.mark))?;
        (self.beats, self.last_beat_at) = (self.beats + 1, line);
        match beat {
            "arrive" => self.foe = FOES.iter().find(|foe| text.contains(foe.name)),
            "resolve" => self.foe = None,
            _ => {}
        }
        let foe = self.foe.filter(|_| beat == "arrive")?;
        Some(Entity { since: line, ..foe.entity() })
    }

    /// A player may do away with the foe, which settles the matter.
    pub fn notice_defeat(&mut self, cast: &[Entity], line: usize) {
        let Some(foe) = self.foe else { return };
        if cast.iter().any(|one| one.name.as_deref() == Some(foe.name) && one.fate != Fate::Here) {
            *self =
                Self { foe: None, beats: self.beats.next_multiple_of(BEATS.len()), last_beat_at: line + 1 };
        }
    }

    pub fn chapter(&self) -> Chapter {
        match self.beats % BEATS.len() {
            0 if self.beats == 0 => Chapter::Setup,
            0 => Chapter::Resolution,
            3 => Chapter::Turn,
            _ => Chapter::Trouble,
        }
    }
}
