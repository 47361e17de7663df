//! Works out every answer from the class tree and the rules, whose files explain their formats.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::amount::{self, Amounts, Level, Measure};
use super::query::Answer;
use crate::common::data::data_lines;

pub static FACTS: LazyLock<Facts> = LazyLock::new(Facts::read);

/// What part a property can take in a longer question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Kind,
    Quality,
    Other,
}

pub struct Row {
    pub id: &'static str,
    pub amounts: Amounts,
    /// By property.
    pub answers: Vec<Answer>,
}

struct Threshold {
    property: usize,
    measure: Measure,
    no: Level,
    yes: Level,
}

#[derive(Default)]
pub struct Facts {
    pub properties: Vec<(&'static str, Role)>,
    pub things: Vec<Row>,
    pub yardsticks: Vec<(&'static str, Amounts)>,
    /// The first property, the one that follows from it, and whether it surely does.
    pub implications: Vec<(usize, usize, bool)>,
    /// Groups in which yes to one means no to the others.
    pub apart: Vec<Vec<usize>>,
    /// Groups that people offer as a choice.
    pub choices: Vec<Vec<usize>>,
    /// The properties that a language need not word.
    pub extras: Vec<&'static str>,
    thresholds: Vec<Threshold>,
    places: HashMap<&'static str, usize>,
}

/// What a line of the tree and those above it say.
#[derive(Clone)]
struct Labels {
    amounts: Amounts,
    answers: Vec<Option<Answer>>,
}

impl Facts {
    pub fn property(&self, id: &str) -> Option<usize> {
        self.places.get(id).copied()
    }

    /// Of a thing or a yardstick.
    pub fn measured(&self, id: &str) -> Option<(&'static str, Amounts)> {
        let things = self.things.iter().map(|thing| (thing.id, thing.amounts));
        things.chain(self.yardsticks.iter().copied()).find(|(other, _)| *other == id)
    }

    fn read() -> Self {
        let mut facts = Self::default();
        data_lines(include_str!("properties.txt")).for_each(|line| facts.read_rule(line));
        facts.read_tree(include_str!("things.txt"));
        for line in data_lines(include_str!("yardsticks.txt")) {
            let (id, text) = line.split_once(':').expect("a yardstick has amounts");
            let mut amounts = Amounts::default();
            text.split_whitespace().for_each(|word| amounts.note(word).expect("this is an amount"));
            facts.yardsticks.push((id, amounts));
        }
        facts
    }

    fn known(&self, id: &str) -> usize {
        self.property(id).unwrap_or_else(|| panic!("{id} is no property"))
    }

    fn read_rule(&mut self, line: &'static str) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["kinds:", ref ids @ ..] => self.declare(ids, Role::Kind),
            ["qualities:", ref ids @ ..] => self.declare(ids, Role::Quality),
            ["others:", ref ids @ ..] => self.declare(ids, Role::Other),
            ["extras:", ref ids @ ..] => {
                self.declare(ids, Role::Other);
                self.extras.extend(ids);
            }
            ["apart:", ref ids @ ..] => self.apart.push(ids.iter().map(|id| self.known(id)).collect()),
            ["either:", ref ids @ ..] => self.choices.push(ids.iter().map(|id| self.known(id)).collect()),
            [id, ">", ref others @ ..] => {
                for other in others {
                    let follows = self.known(other.trim_end_matches('?'));
                    self.implications.push((self.known(id), follows, !other.ends_with('?')));
                }
            }
            [id, "=", measure, range] => {
                let measure: Measure = serde_json::from_value(measure.into()).expect("this is a measure");
                let level = |text| measure.level(amount::parse(text).expect("this is an amount").1);
                let (no, yes) = range.split_once("..").expect("this is a range");
                self.thresholds.push(Threshold {
                    property: self.known(id),
                    measure,
                    no: level(no),
                    yes: level(yes),
                });
            }
            _ => panic!("{line} is no rule"),
        }
    }

    fn declare(&mut self, ids: &[&'static str], role: Role) {
        for id in ids {
            if self.places.contains_key(id) {
                continue;
            }
            self.places.insert(id, self.properties.len());
            self.properties.push((id, role));
        }
    }

    fn read_tree(&mut self, text: &'static str) {
        let depth = |line: &str| (line.len() - line.trim_start().len()) / 2;
        let mut bundles = HashMap::new();
        let mut path =
            vec![Labels { amounts: Amounts::default(), answers: vec![None; self.properties.len()] }];
        let mut lines = data_lines(text).peekable();
        while let Some(line) = lines.next() {
            let (id, words) = line.trim_start().split_once(':').expect("a line starts with an id");
            if id.starts_with('*') {
                bundles.insert(id, words);
                continue;
            }
            path.truncate(depth(line) + 1);
            let mut labels = path[depth(line)].clone();
            for word in words.split_whitespace() {
                let words = bundles.get(word).copied().unwrap_or(word);
                words.split_whitespace().for_each(|word| self.label(&mut labels, word));
            }
            if lines.peek().is_some_and(|next| depth(next) > depth(line)) {
                path.push(labels);
            } else {
                self.things.push(Row { id, amounts: labels.amounts, answers: self.resolve(labels) });
            }
        }
    }

    fn label(&self, labels: &mut Labels, word: &str) {
        let (id, answer) = match (word.strip_prefix('-'), word.strip_suffix('?')) {
            (Some(id), _) => (id, Answer::No),
            (_, Some(id)) => (id, Answer::Maybe),
            _ => (word, Answer::Yes),
        };
        match self.property(id) {
            Some(property) => labels.answers[property] = Some(answer),
            None => labels.amounts.note(word).unwrap_or_else(|| panic!("{word} is no label")),
        }
    }

    /// A plain no is never overruled here, so that a test can find the labels that break a rule.
    fn resolve(&self, Labels { amounts, answers: mut said }: Labels) -> Vec<Answer> {
        for &Threshold { property, measure, no, yes } in &self.thresholds {
            let way = (yes - no).signum();
            said[property] = said[property].or(amounts.get(measure).map(|level| match level {
                _ if (level - yes) * way >= 0 => Answer::Yes,
                _ if (level - no) * way > 0 => Answer::Maybe,
                _ => Answer::No,
            }));
        }
        let mut answers: Vec<Answer> = said.iter().map(|answer| answer.unwrap_or(Answer::No)).collect();
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &(first, follows, is_sure) in &self.implications {
                let least = match answers[first] {
                    answer if is_sure => answer,
                    Answer::Yes => Answer::Maybe,
                    _ => Answer::No,
                };
                if answers[follows] < least && said[follows] != Some(Answer::No) {
                    (answers[follows], has_changed) = (least, true);
                }
            }
        }
        for group in &self.apart {
            if group.iter().any(|&property| answers[property] == Answer::Yes) {
                for &property in group {
                    if answers[property] == Answer::Maybe {
                        answers[property] = Answer::No;
                    }
                }
            }
        }
        answers
    }
}
