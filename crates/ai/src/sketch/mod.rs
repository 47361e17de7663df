//! Sketch's bots. See docs/bots.md.

mod drawer;
mod guesser;
mod ideas;
mod level;
#[cfg(test)]
mod tests;
mod vocabulary;

use async_trait::async_trait;
use parlor_engine::{Message, Millis, Rng, msg};
use parlor_games::sketch::Action;
use parlor_locales::Language;
use serde::Deserialize;
use serde_json::{Value, json};

pub use self::vocabulary::Vocabulary;
use crate::bot::{Bot, Player};
use crate::chair::{Chair, Move, Sight};
use crate::library;

pub struct SketchPlayer;

/// What a bot reads of Sketch's view.
#[derive(Deserialize)]
struct View {
    phase: String,
    role: String,
    turn: u32,
    language: String,
    own_words: bool,
    ends_at: Millis,
    duration: Millis,
    drawing_time: Millis,
    #[serde(default)]
    choices: Vec<String>,
    word: Option<String>,
    slots: Vec<Slot>,
}

#[derive(Deserialize)]
struct Slot {
    text: Option<String>,
    letter: bool,
}

impl View {
    fn of(sight: &Sight) -> Option<Self> {
        Self::deserialize(&sight.view).ok()
    }

    fn vocabulary(&self) -> &'static Vocabulary {
        Vocabulary::of(Language::best_of(&self.language))
    }

    fn began_at(&self) -> Millis {
        self.ends_at - self.duration
    }
}

#[async_trait]
impl Player for SketchPlayer {
    fn duty(&self, view: &Value) -> Option<u32> {
        let view = View::deserialize(view).ok()?;
        let is_busy = match (view.role.as_str(), view.phase.as_str()) {
            ("drawer", "choosing" | "drawing") => true,
            ("guesser", "drawing") => view.word.is_none(),
            _ => false,
        };
        is_busy.then_some(view.turn)
    }

    async fn play(&self, bot: Bot, chair: Chair, mut rng: Rng) -> Option<()> {
        let sight = chair.play(Move::Look).await?;
        let view = View::of(&sight)?;
        if view.role == "drawer" {
            drawer::take_turn(&bot, &chair, &sight, &view, &mut rng).await
        } else {
            guesser::guess(&bot, &chair, &sight, &view, &mut rng).await
        }
    }

    fn caveat(&self, settings: &Value) -> Option<Message> {
        let vocabulary = Vocabulary::of(Language::best_of(settings["language"].as_str()?));
        let words = settings["custom_words"].as_array()?;
        let plans =
            words.iter().filter_map(|word| library::plan_for(&vocabulary.subject(word.as_str()?).concept?));
        let known = plans.count();
        (known < words.len()).then(|| msg!("sketch-bot-unknown-words", known = known, count = words.len()))
    }
}

fn act(action: &Action) -> Move {
    Move::Act(json!(action))
}
