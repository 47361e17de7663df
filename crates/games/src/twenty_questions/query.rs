//! What a question means, in no language, and its answer. Transcripts hold these.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::amount::{Level, Measure};
use super::table::{Table, Thing};

/// Starts the id of a property that answers a guess: a polar bear is a bear, though that does not win.
const SORT_OF: &str = "is-";
/// In levels: what is over 1.8 times as long as a space cannot be folded into it.
const FOLDING: i32 = 25;
/// In levels: what is a quarter bigger than a space cannot be squeezed into it.
const SQUEEZING: i32 = 10;

/// In order of truth, so that "and" is the lesser and "or" the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    No,
    Maybe,
    Yes,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub query: Query,
    /// The question as it was understood, in the game's language.
    pub shown: String,
    /// The thing that the words name, even if they also ask something else, as "is it orange?" does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub names: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Query {
    Has(String),
    /// A guess, which may name something that is not in the table.
    Is(String),
    /// `thing` is the yardstick's id, since nothing is bigger than itself.
    Compare {
        measure: Measure,
        relation: Relation,
        level: Level,
        thing: Option<String>,
    },
    Fits {
        size: Level,
        length: Level,
    },
    Letter {
        place: Place,
        among: String,
    },
    Not(Box<Query>),
    All(Vec<Query>),
    Any(Vec<Query>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    More,
    Less,
    Same,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    First,
    Last,
    Anywhere,
}

impl Answer {
    fn of(is_true: bool) -> Self {
        if is_true { Self::Yes } else { Self::No }
    }

    fn between(is_sure: bool, is_possible: bool) -> Self {
        if is_sure { Self::Yes } else { Self::of(is_possible).min(Self::Maybe) }
    }

    fn opposite(self) -> Self {
        Self::between(self == Self::No, self == Self::Maybe)
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::No => "no",
            Self::Maybe => "maybe",
            Self::Yes => "yes",
        }
    }
}

impl Reading {
    pub fn is_guess(&self) -> bool {
        self.names.is_some() || matches!(self.query, Query::Is(_))
    }
}

impl Query {
    /// The answer for each of `things`. `None` if the table is older than a property that is asked for.
    pub fn answers(&self, table: &Table, things: &[usize]) -> Option<Vec<Answer>> {
        let each = |answer: &dyn Fn(&Thing) -> Answer| {
            things.iter().map(|&thing| answer(&table.things[thing])).collect()
        };
        let join = |parts: &[Self], start: Answer, join: fn(Answer, Answer) -> Answer| {
            parts.iter().try_fold(vec![start; things.len()], |so_far, part| {
                Some(so_far.into_iter().zip(part.answers(table, things)?).map(|(a, b)| join(a, b)).collect())
            })
        };
        Some(match self {
            Self::Has(id) => {
                let property = table.property(id)?;
                each(&|thing| thing.answers[property])
            }
            Self::Is(id) => {
                let sort = table.property(&format!("{SORT_OF}{id}"));
                each(&|thing| {
                    Answer::of(thing.id == *id).max(sort.map_or(Answer::No, |sort| thing.answers[sort]))
                })
            }
            Self::Compare { measure, relation, level, thing: yardstick } => each(&|thing| {
                if yardstick.as_ref() == Some(&thing.id) {
                    return Answer::of(*relation == Relation::Same);
                }
                compare(thing, *measure, *relation, i32::from(*level))
            }),
            Self::Fits { size, length } => each(&|thing| fits(thing, *size, *length).unwrap_or(Answer::No)),
            Self::Letter { place, among } => each(&|thing| Answer::of(has_letter(thing, *place, among))),
            Self::Not(inner) => inner.answers(table, things)?.into_iter().map(Answer::opposite).collect(),
            Self::All(parts) => join(parts, Answer::Yes, Answer::min)?,
            Self::Any(parts) => join(parts, Answer::No, Answer::max)?,
        })
    }
}

fn compare(thing: &Thing, measure: Measure, relation: Relation, other: i32) -> Answer {
    let own = match measure {
        Measure::Letters => Some(thing.spelling().chars().filter(|c| c.is_alphabetic()).count() as i32),
        Measure::Words => Some(thing.spelling().split_whitespace().count() as i32),
        _ => thing.amounts.get(measure).map(i32::from),
    };
    let Some(own) = own else {
        // Love is neither heavier nor lighter than a brick, but a lion has some price.
        return Answer::between(false, thing.amounts.get(Measure::Length).is_some());
    };
    let margin = measure.margin();
    let lead = if relation == Relation::Less { other - own } else { own - other };
    match relation {
        Relation::Same => Answer::between(lead.abs() <= 2 * margin, lead.abs() <= 4 * margin),
        _ => Answer::between(lead > margin, lead > -margin),
    }
}

fn fits(thing: &Thing, size: Level, length: Level) -> Option<Answer> {
    let excess = |measure, room: Level| Some(i32::from(thing.amounts.get(measure)?) - i32::from(room));
    let (size, length) = (excess(Measure::Size, size)?, excess(Measure::Length, length)?);
    Some(Answer::between(size <= 0 && length <= 0, size <= SQUEEZING && length <= FOLDING))
}

fn has_letter(thing: &Thing, place: Place, among: &str) -> bool {
    let spelling = thing.spelling();
    let is_among = |letter: char| among.contains(letter);
    match place {
        Place::First => spelling.starts_with(is_among),
        Place::Last => spelling.ends_with(is_among),
        Place::Anywhere => spelling.contains(is_among),
    }
}
