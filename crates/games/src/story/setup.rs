//! The opening questions. Each has a default, so that a story can begin with one tap.

use parlor_engine::{Message, msg};
use serde::Serialize;
use ts_rs::TS;

use super::action::{Action, letter_index};
use super::reader;
use super::rules::{Calling, Genre, Tone, word};

const LONGEST_NAME: usize = 24;
pub const TONES: [Tone; 3] = [Tone::Earnest, Tone::Light, Tone::Grim];
pub const THEMES: [&str; 4] = ["loyalty", "revenge", "redemption", "love"];
/// What the books can leave out.
pub const TOPICS: [&str; 4] = ["blood", "romance", "drink", "vermin"];
const CALLINGS: [Calling; 4] = [Calling::Sleuth, Calling::Fighter, Calling::Rogue, Calling::Scholar];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Genre,
    Tone,
    Themes,
    Avoid,
    Name,
    Calling,
}

impl Question {
    pub const ALL: [Self; 6] =
        [Self::Genre, Self::Tone, Self::Themes, Self::Avoid, Self::Name, Self::Calling];

    /// Each answer's name and label.
    pub fn options(self, name: &str) -> Vec<(String, Message)> {
        let list = |names: &[String], label: fn(&str) -> Message| -> Vec<_> {
            names.iter().map(|name| (name.clone(), label(name))).collect()
        };
        match self {
            Self::Genre => list(&Genre::ALL.map(word), |genre| msg!("story-genre", genre = genre)),
            Self::Tone => list(&TONES.map(word), |tone| msg!("story-tone", tone = tone)),
            Self::Themes => list(&THEMES.map(String::from), |theme| msg!("story-theme", theme = theme)),
            Self::Avoid => [
                vec![("nothing".to_owned(), msg!("story-avoid-nothing"))],
                list(&TOPICS.map(String::from), |topic| msg!("story-avoid", topic = topic)),
                vec![("all".to_owned(), msg!("story-avoid-all"))],
            ]
            .concat(),
            Self::Name => vec![("name".to_owned(), msg!("story-prose", text = name))],
            Self::Calling => list(&CALLINGS.map(word), |calling| msg!("story-calling", calling = calling)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wishes {
    pub genre: Genre,
    pub tone: Tone,
    pub themes: Vec<&'static str>,
    pub avoided: Vec<&'static str>,
    pub name: String,
    pub calling: Calling,
    /// The answers that were typed, as they were typed, for a model.
    pub typed: Vec<(Question, String)>,
    pub answered: usize,
}

impl Wishes {
    pub fn new(genre: Genre, name: &str) -> Self {
        Self {
            genre,
            tone: TONES[0],
            themes: vec![THEMES[0]],
            avoided: Vec::new(),
            name: name.to_owned(),
            calling: CALLINGS[0],
            typed: Vec::new(),
            answered: 0,
        }
    }

    pub fn question(&self) -> Option<Question> {
        Question::ALL.get(self.answered).copied()
    }

    /// Returns what must be said about wishes that the books cannot meet.
    pub fn answer(&mut self, action: Action) -> Result<Vec<Message>, Message> {
        let question = self.question().ok_or_else(|| msg!("story-already-begun"))?;
        let mut unmet = Vec::new();
        match action {
            Action::Skip => {}
            Action::Begin => self.answered = Question::ALL.len(),
            Action::Choose { key } => self.pick(question, &[key])?,
            Action::Say { text, .. } if question == Question::Name => self.rename(text.trim())?,
            Action::Say { text, read } => {
                self.pick(question, &read)?;
                let text = printable(&text);
                unmet
                    .extend(reader::unmet(question, &text).map(|wish| msg!("story-wish-unmet", wish = wish)));
                self.typed.push((question, text));
            }
            _ => return Err(msg!("story-not-begun")),
        }
        self.answered += 1;
        Ok(unmet)
    }

    fn rename(&mut self, name: &str) -> Result<(), Message> {
        self.name = printable(name);
        let fits = (1..=LONGEST_NAME).contains(&self.name.chars().count());
        if fits { Ok(()) } else { Err(msg!("story-name-length", most = LONGEST_NAME)) }
    }

    fn pick(&mut self, question: Question, keys: &[String]) -> Result<(), Message> {
        let count = question.options("").len();
        let picked = keys.iter().map(|key| letter_index(key, count)).collect::<Result<Vec<_>, _>>()?;
        let Some(&first) = picked.first() else { return Ok(()) };
        match question {
            Question::Genre => self.genre = Genre::ALL[first],
            Question::Tone => self.tone = TONES[first],
            Question::Themes => self.themes = picked.iter().map(|&index| THEMES[index]).collect(),
            Question::Avoid => {
                let is_picked =
                    |index: &usize| picked.contains(&(index + 1)) || picked.contains(&(count - 1));
                self.avoided = (0..TOPICS.len()).filter(is_picked).map(|index| TOPICS[index]).collect();
            }
            Question::Name => {}
            Question::Calling => self.calling = CALLINGS[first],
        }
        Ok(())
    }
}

/// Without what could steer a terminal, or turn the text around it.
pub fn printable(text: &str) -> String {
    text.chars().filter(|&c| parlor_engine::is_printable(c)).collect::<String>().trim().to_owned()
}
