mod facts;
mod languages;
mod reading;
mod rules;

use std::sync::LazyLock;

use parlor_engine::Rng;
use parlor_engine::kit::Conformance;
use parlor_locales::Language;

use super::facts::FACTS;
use super::*;

/// As a game in English sees it.
static TABLE: LazyLock<Table> = LazyLock::new(|| Deck::pack(Reader::of("en")).unpack().unwrap());

fn place_of(id: &str) -> usize {
    TABLE.things.iter().position(|thing| thing.id == id).unwrap_or_else(|| panic!("{id} is no thing"))
}

/// Those that every language words. They come first.
fn worded_properties() -> Vec<&'static str> {
    FACTS.properties.iter().map(|(id, _)| *id).filter(|id| !FACTS.extras.contains(id)).collect()
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

impl Conformance for TwentyQuestions {
    fn with_other_secrets(&self, _viewer: Viewer, rng: &mut Rng) -> Option<Self> {
        let secret = *rng.pick(&self.candidates)?;
        (secret != self.secret && !self.is_over()).then(|| Self { secret, ..self.clone() })
    }

    fn spell(action: &Action) -> String {
        match action {
            Action::Ask { text, .. } => text.clone(),
            Action::GiveUp => "give up".to_owned(),
        }
    }

    fn attempts(&self, _rng: &mut Rng) -> Vec<Action> {
        let long = "very ".repeat(40);
        let lines =
            ["", "zzz", "what is it?", &long, "is it <b>quixotic</b> { $x }?", "alive?", "a red fruit"];
        lines.into_iter().map(Action::ask).collect()
    }
}
