//! The table that a game answers from, and its packed form in a transcript.

use serde::{Deserialize, Serialize};

use super::amount::Amounts;
use super::facts::FACTS;
use super::query::Answer;
use super::reader::Reader;

/// Printable, and the same inside JSON. Symbol `3 * gap + answer` sets an answer `gap` places on, and
/// the last one moves on by [`GAPS`] places.
const SYMBOLS: &[u8; 91] =
    b"!#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{}~";
const GAPS: usize = 30;
const ANSWERS: [Answer; 3] = [Answer::No, Answer::Maybe, Answer::Yes];
/// A deck comes from a file, and unpacks to its rows times its columns.
const MOST_CELLS: usize = 4_000_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Deck {
    /// Their ids, with spaces between.
    pub properties: String,
    /// `id|(article) name|amounts|answers`, with only the answers that differ from the row before.
    pub things: Vec<String>,
    /// The room's recent secrets, which are not drawn.
    pub resting: Vec<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Table {
    pub properties: Vec<String>,
    pub things: Vec<Thing>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Thing {
    pub id: String,
    /// With its article in brackets.
    name: String,
    pub amounts: Amounts,
    pub answers: Vec<Answer>,
}

pub fn with_article(name: &str) -> String {
    name.replace(['(', ')'], "")
}

pub fn without_article(name: &str) -> &str {
    name.split_once(')').map_or(name, |(_, rest)| rest.trim())
}

impl Table {
    pub fn property(&self, id: &str) -> Option<usize> {
        self.properties.iter().position(|property| property == id)
    }
}

impl Thing {
    pub fn name(&self) -> String {
        with_article(&self.name)
    }

    /// What questions about letters are about.
    pub fn spelling(&self) -> String {
        without_article(&self.name).to_lowercase()
    }
}

impl Deck {
    pub fn pack(reader: &Reader) -> Self {
        let blank = vec![Answer::No; FACTS.properties.len()];
        let rows_before = [&blank].into_iter().chain(FACTS.things.iter().map(|thing| &thing.answers));
        let things = FACTS.things.iter().zip(rows_before).map(|(thing, before)| {
            let amounts =
                thing.amounts.0.map(|level| level.map(|level| level.to_string()).unwrap_or_default());
            let (id, name) = (thing.id, reader.name(thing.id).unwrap_or(thing.id));
            format!(
                "{id}|{name}|{}|{}",
                amounts.join(",").trim_end_matches(','),
                changes(before, &thing.answers)
            )
        });
        let properties: Vec<&str> = FACTS.properties.iter().map(|(id, _)| *id).collect();
        Self { properties: properties.join(" "), things: things.collect(), resting: Vec::new() }
    }

    pub fn unpack(&self) -> Option<Table> {
        let properties: Vec<String> = self.properties.split(' ').map(String::from).collect();
        if properties.len().checked_mul(self.things.len())? > MOST_CELLS {
            return None;
        }
        let mut answers = vec![Answer::No; properties.len()];
        let mut things = Vec::new();
        for row in &self.things {
            let [id, name, levels, changes] = row.split('|').collect::<Vec<_>>()[..] else { return None };
            let mut amounts = Amounts::default();
            for (amount, level) in amounts.0.iter_mut().zip(levels.split(',')) {
                *amount = level.parse().ok();
            }
            let mut place = 0;
            for symbol in changes.bytes() {
                let code = SYMBOLS.binary_search(&symbol).ok()?;
                place += code / 3;
                if code / 3 < GAPS {
                    *answers.get_mut(place)? = ANSWERS[code % 3];
                    place += 1;
                }
            }
            things.push(Thing { id: id.into(), name: name.into(), amounts, answers: answers.clone() });
        }
        Some(Table { properties, things })
    }
}

fn changes(before: &[Answer], answers: &[Answer]) -> String {
    let (mut text, mut gap) = (String::new(), 0);
    for (before, &answer) in before.iter().zip(answers) {
        if *before == answer {
            gap += 1;
            continue;
        }
        text.extend(std::iter::repeat_n(char::from(SYMBOLS[3 * GAPS]), gap / GAPS));
        text.push(char::from(SYMBOLS[3 * (gap % GAPS) + answer as usize]));
        gap = 0;
    }
    text
}
