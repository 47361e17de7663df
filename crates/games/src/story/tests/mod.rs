mod books;
mod frame;
mod glossary;
mod player;
mod secrets;
mod typing;
mod worlds;

use parlor_engine::Rng;
use parlor_engine::kit::{Conformance, TestTable};
use parlor_locales::Language;
use serde_json::json;

use super::action::letter;
use super::rules::*;
use super::*;

impl Conformance for Story {
    /// Before the first clue, anyone could have done it, for any reason.
    fn with_other_secrets(&self, _viewer: Viewer, rng: &mut Rng) -> Option<Self> {
        let is_untouched = self.tale().is_none_or(|tale| tale.chapter() == 0);
        let mut other = (is_untouched && self.closure.is_none()).then(|| self.clone())?;
        let World { culprit, scapegoat, motive, encounters, .. } = World::draw(rng);
        other.world = World { culprit, scapegoat, motive, encounters, ..other.world };
        let world = other.world.clone();
        other.edit(|now| {
            now.tale.world = world;
            now.scene.surroundings = view::Surroundings::of(now.teller.voice(&now.tale));
        });
        Some(other)
    }

    fn spell(action: &Action) -> String {
        match action {
            Action::Choose { key } => key.clone(),
            Action::Open { page } => word(page),
            other => word(other),
        }
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        let mut attempts =
            vec![choose("Z"), choose(&(1 + rng.below(20)).to_string()), say(""), Action::Return];
        attempts.extend([say("juggle the moon"), say("rest"), Action::Save, Action::Skip]);
        attempts.push(Action::Open { page: Page::ALL[rng.below(Page::ALL.len())] });
        attempts.push(Action::Difficulty { level: Level::Hard });
        attempts
    }
}

fn choose(key: &str) -> Action {
    Action::Choose { key: key.to_owned() }
}

fn say(text: &str) -> Action {
    Action::Say { text: text.to_owned(), read: Vec::new() }
}

fn english(message: &Message) -> String {
    Language::ENGLISH.say(message)
}

/// A game on a server with no model.
struct Session(TestTable<Story>);

impl Session {
    fn asking(seed: u64) -> Self {
        Self(TestTable::new(1, json!({}), seed))
    }

    /// The genre, tone, theme and calling all vary with the seed.
    fn begun(seed: u64) -> Self {
        let number = seed as usize;
        Self::answering(seed, [number % 4, number / 4 % 3, number / 3 % 4, 0, 0, number / 5 % 4])
    }

    fn answering(seed: u64, answers: [usize; 6]) -> Self {
        let mut session = Self::asking(seed);
        for answer in answers {
            session.act(choose(&letter(answer)));
        }
        session
    }

    #[track_caller]
    fn act(&mut self, action: Action) {
        self.0.act(PLAYER, action.clone()).unwrap_or_else(|why| panic!("{action:?} was refused: {why:?}"));
        self.0.go_on_without_model();
    }

    fn view(&self) -> View {
        self.0.view(PLAYER)
    }

    fn tale(&self) -> &Tale {
        self.0.state().tale().expect("the story has begun")
    }

    fn text(&self) -> String {
        text::face(&self.view()).iter().map(english).collect::<Vec<_>>().join("\n")
    }
}
