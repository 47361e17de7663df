use parlor_engine::kit::Conformance;
use parlor_engine::{Rng, Viewer};

use super::*;

fn write(text: &str) -> Action {
    Action::Write { text: text.to_owned(), answer: None }
}

impl Conformance for SentenceBuilder {
    fn with_other_secrets(&self, _viewer: Viewer, _rng: &mut Rng) -> Option<Self> {
        let standby = self.standby.as_ref().map(|_| "Something else happened.".to_owned());
        standby.is_some().then(|| Self { standby, ..self.clone() })
    }

    fn spell(action: &Action) -> String {
        match action {
            Action::Write { text, .. } => text.clone(),
            Action::End { .. } => "The End.".to_owned(),
            Action::Pass => "pass".to_owned(),
            Action::Read => "story".to_owned(),
        }
    }

    fn attempts(&self, _rng: &mut Rng) -> Vec<Action> {
        let texts =
            ["a purple dragon named Zog ate my hat", "She died.", "\"Why?\" I asked", "?!", "a\u{1b}b"];
        texts
            .into_iter()
            .map(write)
            .chain([Action::End { answer: None }, Action::Pass, Action::Read])
            .collect()
    }
}
