mod commands;
mod every_game;
mod languages;
mod saves;

use std::collections::BTreeMap;

use parlor_engine::{Seed, Transcript};
use parlor_hub::{Change, Hub, Opening, Output};

/// A person at the hub, with the files that it has written.
struct Sitting {
    hub: Hub,
    files: BTreeMap<String, String>,
    /// Since the last line.
    output: Vec<Output>,
}

fn opening(game: &str, settings: &[(&str, &str)]) -> Opening {
    Opening {
        language: Some("en".into()),
        name: Some("Ada".into()),
        game: Some(game.into()).filter(|game: &String| !game.is_empty()),
        settings: settings.iter().map(|&(key, value)| (key.into(), value.into())).collect(),
        ..Opening::default()
    }
}

impl Sitting {
    fn open(opening: Opening, files: BTreeMap<String, String>, seed: u8) -> Self {
        let shelf = files.clone().into_iter().collect();
        let hub = Hub::open(parlor_games::catalogue(), shelf, opening, Seed([seed; 32])).unwrap();
        let mut sitting = Self { hub, files, output: Vec::new() };
        sitting.collect();
        sitting
    }

    fn at(game: &str, settings: &[(&str, &str)]) -> Self {
        Self::open(opening(game, settings), BTreeMap::new(), 0)
    }

    fn collect(&mut self) {
        while self.hub.prompt().is_some() {
            self.hub.reply(None);
        }
        self.output = self.hub.take_output();
        for change in self.hub.take_changes() {
            match change {
                Change::Write { name, text } => drop(self.files.insert(name, text)),
                Change::Remove { name } => drop(self.files.remove(&name)),
                Change::Rename { from, to } => {
                    let text = self.files.remove(&from).unwrap();
                    self.files.insert(to, text);
                }
            }
        }
    }

    fn say(&mut self, line: &str) -> String {
        self.hub.hear(line, None);
        self.collect();
        self.text()
    }

    fn text(&self) -> String {
        let lines = self.output.iter().flat_map(|one| match one {
            Output::Heading { text }
            | Output::Text { text }
            | Output::Refusal { text }
            | Output::Proof { text } => {
                vec![text.clone()]
            }
            Output::Board { lines, .. } => lines.clone(),
            Output::List { entries } => {
                entries.iter().map(|entry| format!("{} {}", entry.key, entry.name)).collect()
            }
            Output::Gap | Output::Clear | Output::Transcript { .. } => Vec::new(),
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    fn was_refused(&self) -> bool {
        matches!(self.output[..], [Output::Refusal { .. }])
    }

    fn transcript(&self) -> Option<Transcript> {
        self.output.iter().find_map(|one| match one {
            Output::Transcript { transcript } => Some((**transcript).clone()),
            _ => None,
        })
    }
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "“{part}” is not in:\n{text}");
    }
}
