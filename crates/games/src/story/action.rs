//! What a player can send, and the frame around the story: questions, save point, defeat.

use std::sync::Arc;

use parlor_engine::{Message, Rng, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::Page;
use super::model::Request;
use super::prose::{Scene, Teller};
use super::rules::{LETTERED, Level, Tale, World};
use super::setup::Wishes;
use super::{Closure, Moment, Story};

const MOST_TYPED: usize = 200;
/// In the order of their letters.
pub const AFTER_DEFEAT: [&str; 4] = ["rewind", "again", "new", "reveal"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// A letter from `choices`, or a number from `more`.
    Choose {
        key: String,
    },
    /// An action or an answer in the player's own words.
    Say {
        text: String,
        /// The keys that it was read as. The game fills this in.
        #[serde(default)]
        read: Vec<String>,
    },
    /// Takes the default for this opening question.
    Skip,
    /// Takes the defaults for all that are left.
    Begin,
    Open {
        page: Page,
    },
    Return,
    Difficulty {
        level: Level,
    },
    Save,
    Rewind,
}

pub fn letter(index: usize) -> String {
    char::from(b'A' + index as u8).to_string()
}

pub fn letter_index(key: &str, count: usize) -> Result<usize, Message> {
    (0..count.min(LETTERED))
        .find(|&index| letter(index).eq_ignore_ascii_case(key))
        .ok_or_else(|| msg!("story-no-such-choice", last = letter(count.saturating_sub(1))))
}

pub fn check_length(text: &str) -> Result<(), Message> {
    let fits = !text.trim().is_empty() && text.chars().count() <= MOST_TYPED;
    if fits { Ok(()) } else { Err(msg!("story-say-length", most = MOST_TYPED)) }
}

impl Story {
    /// May leave a refused action half done, so it is run on a copy.
    pub(super) fn apply(&mut self, action: Action, rng: &mut Rng) -> Result<(), Message> {
        if let Action::Say { text, .. } = &action {
            check_length(text)?;
        }
        if self.now.is_none() {
            self.asides = self.wishes.answer(action)?;
            self.step += 1;
            if self.wishes.question().is_none() {
                self.begin();
            }
            return Ok(());
        }
        match action {
            Action::Skip | Action::Begin => return Err(msg!("story-already-begun")),
            Action::Choose { key } => self.choose(&key, rng)?,
            Action::Say { text, read } => match read.first() {
                Some(key) => self.choose_as_read(key, Some(text), rng)?,
                None => self.request = Some(Request::Read(text)),
            },
            Action::Open { page } => self.page = Some(page),
            Action::Return => {}
            Action::Difficulty { level } => {
                (self.level, self.page) = (level, Some(Page::Settings));
                self.edit(|now| now.scene.relist(&now.tale, &now.teller));
            }
            Action::Save if self.defeat().is_some() => return Err(msg!("story-cannot-save")),
            Action::Save => {
                (self.save_point, self.is_pinned) = (self.now.clone(), true);
                self.asides.push(msg!("story-saved"));
            }
            Action::Rewind => self.rewind(),
        }
        Ok(())
    }

    /// Changes the present moment, which always plays at the chosen level.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Moment)) {
        if let Some(now) = self.now.as_mut().map(Arc::make_mut) {
            now.tale.level = self.level;
            change(now);
        }
    }

    fn begin(&mut self) {
        let Wishes { genre, tone, calling, .. } = self.wishes;
        let tale = Tale::begin(self.world.clone(), genre, tone, calling, self.level);
        let mut teller = Teller::new(&self.wishes);
        let scene = Scene::of(&tale, &mut teller);
        self.now = Some(Arc::new(Moment { tale, teller, scene }));
        (self.save_point, self.is_pinned) = (self.now.clone(), false);
        self.request = Some(Request::Retell { typed: None, before: None });
    }

    fn rewind(&mut self) {
        self.now = self.save_point.clone();
        self.rewinds += 1;
        self.step += 1;
        self.edit(|now| now.scene.relist(&now.tale, &now.teller));
        self.asides.push(msg!("story-rewound"));
        self.request = Some(Request::Retell { typed: None, before: None });
    }

    pub(super) fn choose_as_read(
        &mut self,
        key: &str,
        words: Option<String>,
        rng: &mut Rng,
    ) -> Result<(), Message> {
        let view = super::View::of(self, true);
        let label = view.choices.into_iter().chain(view.more).find(|choice| choice.key == key);
        self.choose(key, rng)?;
        self.asides.extend(label.map(|choice| msg!("story-read-as", label = choice.label)));
        if let Some(Request::Retell { typed, .. }) = &mut self.request {
            *typed = words;
        }
        Ok(())
    }

    fn choose(&mut self, key: &str, rng: &mut Rng) -> Result<(), Message> {
        let Some(now) = &self.now else { return Err(msg!("story-not-begun")) };
        if self.defeat().is_some() {
            return letter_index(key, AFTER_DEFEAT.len()).map(|index| self.go_on_after_defeat(index, rng));
        }
        let (first, rest) = now.tale.deeds();
        let numbered = key.parse::<usize>().ok().and_then(|number| rest.get(number.checked_sub(1)?));
        let deed = match numbered {
            Some(&deed) => deed,
            None => first[letter_index(key, first.len())?],
        };
        let (chapter, before) = (now.tale.chapter(), now.scene.retelling.clone());
        self.edit(|now| {
            now.tale.play(deed, rng);
            now.scene = Scene::of(&now.tale, &mut now.teller);
        });
        self.step += 1;
        self.request = Some(Request::Retell { typed: None, before });
        if !self.is_pinned
            && self.tale().is_some_and(|tale| tale.chapter() > chapter && tale.ending.is_none())
        {
            self.save_point = self.now.clone();
        }
        Ok(())
    }

    fn go_on_after_defeat(&mut self, index: usize, rng: &mut Rng) {
        self.step += 1;
        match AFTER_DEFEAT[index] {
            "rewind" => self.rewind(),
            "again" => self.begin(),
            "new" => {
                self.world = World::draw(rng);
                self.wishes = Wishes::new(self.world.genre, &self.wishes.name);
                (self.now, self.save_point, self.rewinds) = (None, None, 0);
                self.glossary = Arc::default();
            }
            _ => self.close(Closure::Revealed),
        }
    }
}
