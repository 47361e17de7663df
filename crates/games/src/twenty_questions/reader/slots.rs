//! Questions about a yardstick, an amount or a letter.

use super::super::amount::{Level, Measure};
use super::super::facts::Role;
use super::super::query::{Place, Query, Relation};
use super::super::table::with_article;
use super::grammar::Class;
use super::sentence::Part;
use super::words::{Cost, Word};
use super::{Name, Reader, Standing};

/// In levels: the room in a container is about 0.6 of its length each way, whatever it weighs empty.
const ROOM_INSIDE: Level = 22;

#[derive(Clone, Copy)]
pub enum Template {
    Compare(Measure, Relation),
    Count(Relation),
    AtLeast,
    Fits,
    Letter(Place, Letters),
}

#[derive(Clone, Copy)]
pub enum Letters {
    Named,
    Between,
    Before,
    After,
    FirstHalf,
    SecondHalf,
    Vowels,
    Consonants,
}

pub const TEMPLATES: [(&str, Template); 27] = [
    ("bigger", Template::Compare(Measure::Size, Relation::More)),
    ("smaller", Template::Compare(Measure::Size, Relation::Less)),
    ("same-size", Template::Compare(Measure::Size, Relation::Same)),
    ("heavier", Template::Compare(Measure::Weight, Relation::More)),
    ("lighter", Template::Compare(Measure::Weight, Relation::Less)),
    ("taller", Template::Compare(Measure::Height, Relation::More)),
    ("shorter", Template::Compare(Measure::Height, Relation::Less)),
    ("longer", Template::Compare(Measure::Length, Relation::More)),
    ("less-long", Template::Compare(Measure::Length, Relation::Less)),
    ("dearer", Template::Compare(Measure::Price, Relation::More)),
    ("cheaper", Template::Compare(Measure::Price, Relation::Less)),
    ("fits", Template::Fits),
    ("exactly", Template::Count(Relation::Same)),
    ("more", Template::Count(Relation::More)),
    ("fewer", Template::Count(Relation::Less)),
    ("at-least", Template::AtLeast),
    ("starts", Template::Letter(Place::First, Letters::Named)),
    ("ends", Template::Letter(Place::Last, Letters::Named)),
    ("contains", Template::Letter(Place::Anywhere, Letters::Named)),
    ("starts-between", Template::Letter(Place::First, Letters::Between)),
    ("starts-before", Template::Letter(Place::First, Letters::Before)),
    ("starts-after", Template::Letter(Place::First, Letters::After)),
    ("first-half", Template::Letter(Place::First, Letters::FirstHalf)),
    ("second-half", Template::Letter(Place::First, Letters::SecondHalf)),
    ("starts-vowel", Template::Letter(Place::First, Letters::Vowels)),
    ("starts-consonant", Template::Letter(Place::First, Letters::Consonants)),
    ("ends-vowel", Template::Letter(Place::Last, Letters::Vowels)),
];

fn typed(words: &[Word]) -> String {
    words.iter().map(|word| word.typed.as_str()).collect::<Vec<_>>().join(" ").replace("$ ", "$")
}

impl Reader {
    /// `None` where the slots do not hold what the template needs.
    pub(super) fn fill(&self, template: Template, shown: &str, slots: &[&[Word]]) -> Option<(Cost, Part)> {
        let compare = |measure, relation, level, thing| Query::Compare { measure, relation, level, thing };
        let part =
            |cost, query, x: String, role| Some((cost, Part::new(query, shown.replace("{x}", &x), role)));
        if let Template::Letter(place, letters) = template {
            return self.letter_question(place, letters, shown, slots).map(|part| (0, part));
        }
        let [words] = slots else { return None };
        if let Some((unit, level)) = self.amount(words) {
            let query = match template {
                Template::Count(relation) if unit.is_count() => compare(unit, relation, level, None),
                Template::AtLeast if unit.is_count() => compare(unit, Relation::More, level - 1, None),
                Template::Compare(Measure::Height, relation) if unit == Measure::Length => {
                    compare(Measure::Height, relation, level, None)
                }
                Template::Compare(measure, relation)
                    if measure == unit || (measure, unit) == (Measure::Size, Measure::Length) =>
                {
                    compare(unit, relation, level, None)
                }
                _ => return None,
            };
            return part(0, query, typed(words), Role::Quality);
        }
        if matches!(template, Template::Count(_) | Template::AtLeast) {
            return None;
        }
        let standings = [Standing::Yardstick, Standing::Thing, Standing::Stranger];
        // A stranger borrows its size from a thing, and neither its price nor the room inside it.
        let standings = match template {
            Template::Compare(Measure::Price, _) => &standings[1..2],
            Template::Fits => &standings[..2],
            _ => &standings,
        };
        let (cost, name) = self.name_in(words, standings)?;
        let query = match template {
            Template::Compare(measure, relation) => {
                let thing = (name.standing == Standing::Thing).then(|| name.id.to_owned());
                compare(measure, relation, name.amounts.get(measure)?, thing)
            }
            _ => {
                let length = name.amounts.get(Measure::Length)?;
                Query::Fits { size: length - ROOM_INSIDE, length }
            }
        };
        part(cost, query, self.show_name(name, words), Role::Other)
    }

    /// A stranger has no article on file, so it keeps the one that was typed.
    pub(super) fn show_name(&self, name: &Name, words: &[Word]) -> String {
        if let Some(shown) = self.name(name.id).filter(|_| name.standing != Standing::Stranger) {
            return with_article(shown);
        }
        let mut before = words.iter().take_while(|word| !word.matters());
        let article = before.find(|word| word.class == Class::Article);
        article.map_or_else(|| name.id.to_owned(), |article| format!("{} {}", article.typed, name.id))
    }

    /// `10 kg`, `$ 5`, `four legs` or `a metre`.
    fn amount(&self, words: &[Word]) -> Option<(Measure, Level)> {
        let [first, second] = words else { return None };
        let read = |number: &Word, unit: &Word| {
            let is_unit = |key: &str| unit.forms.iter().any(|form| Some(form.id) == self.vocabulary.id(key));
            let &(_, measure, factor) = self.grammar.units.iter().find(|(key, ..)| is_unit(key))?;
            let one = (number.class == Class::Article && !measure.is_count()).then_some(1.0);
            let amount = one.or_else(|| self.number(&number.key))? * factor;
            (amount > 0.0 || measure.is_count()).then(|| (measure, measure.level(amount)))
        };
        let sign_leads = !first.key.starts_with(char::is_alphanumeric);
        if sign_leads { read(second, first) } else { read(first, second) }
    }

    fn number(&self, key: &str) -> Option<f64> {
        if !key.starts_with(|c: char| c.is_ascii_digit()) {
            return self.grammar.numbers.get(key).copied();
        }
        // Languages disagree on the point and the comma, but only thousands come in threes.
        let is_grouped = !key.starts_with('0') && key.split(['.', ',']).skip(1).all(|group| group.len() == 3);
        (if is_grouped { key.replace(['.', ','], "") } else { key.replace(',', ".") }).parse().ok()
    }

    fn letter_question(
        &self,
        place: Place,
        letters: Letters,
        shown: &str,
        slots: &[&[Word]],
    ) -> Option<Part> {
        let alphabet = self.grammar.alphabet();
        let find = |words: &&[Word]| match words {
            [word] if word.typed.chars().count() == 1 => {
                alphabet.iter().position(|same| same.contains(&word.typed))
            }
            _ => None,
        };
        let named: Vec<usize> = slots.iter().map(find).collect::<Option<_>>()?;
        let (half, vowels) = (alphabet.len().div_ceil(2), self.grammar.value("vowels"));
        let is_vowel = |same: &&str| same.contains(|letter| vowels.contains(letter));
        let among: String = match (letters, &named[..]) {
            (Letters::Named, &[at]) => alphabet[at].to_owned(),
            (Letters::Between, &[from, to]) => alphabet[from.min(to)..=from.max(to)].concat(),
            (Letters::Before, &[at]) => alphabet[..at].concat(),
            (Letters::After, &[at]) => alphabet[at + 1..].concat(),
            (Letters::FirstHalf, []) => alphabet[..half].concat(),
            (Letters::SecondHalf, []) => alphabet[half..].concat(),
            (Letters::Vowels, []) => alphabet.iter().copied().filter(is_vowel).collect(),
            (Letters::Consonants, []) => alphabet.iter().copied().filter(|same| !is_vowel(same)).collect(),
            _ => return None,
        };
        let name =
            |shown: String, words: &&[Word]| shown.replacen("{letter}", &typed(words).to_uppercase(), 1);
        Some(Part::new(
            Query::Letter { place, among },
            slots.iter().fold(shown.to_owned(), name),
            Role::Other,
        ))
    }
}
