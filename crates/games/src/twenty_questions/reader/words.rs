//! Cuts a line into words, and finds the known words that each may be a form of.

use std::collections::HashMap;

use parlor_dictionary::{Finding, is_built_in, look_up};

use super::grammar::{Class, Grammar, Rewrite, key_of};

pub type WordId = usize;
/// How far a reading strays from the words as typed.
pub type Cost = u32;

const ENDING: Cost = 3;
const TYPO: Cost = 4;
/// Shorter words are too often one letter away from another.
const SHORTEST_TYPO: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub id: WordId,
    pub cost: Cost,
    pub suits_names: bool,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub typed: String,
    pub key: String,
    pub class: Class,
    pub forms: Vec<Form>,
}

#[derive(Default)]
pub struct Vocabulary {
    ids: HashMap<String, WordId>,
    keys: Vec<String>,
}

impl Word {
    /// `None` for a word that a phrase must account for.
    pub fn cost_to_skip(&self) -> Option<Cost> {
        match self.class {
            Class::Filler | Class::Definite | Class::Does => Some(2),
            Class::Article | Class::Soft => Some(5),
            Class::Content | Class::Not | Class::And | Class::Or => None,
        }
    }

    pub fn matters(&self) -> bool {
        self.cost_to_skip().is_none()
    }
}

/// Runs of letters, numbers, and signs of money.
pub fn cut(line: &str) -> Vec<String> {
    let characters: Vec<char> = line.to_lowercase().chars().collect();
    let is_digit = |at: usize| characters.get(at).is_some_and(char::is_ascii_digit);
    let mut words: Vec<String> = Vec::new();
    let mut run = None;
    for (at, &c) in characters.iter().enumerate() {
        let is_in_number =
            c.is_ascii_digit() || (matches!(c, '.' | ',') && run == Some('0') && is_digit(at + 1));
        let kind = match c {
            _ if is_in_number => Some('0'),
            '$' | '€' | '£' => Some('$'),
            _ => c.is_alphabetic().then_some('a'),
        };
        match words.last_mut() {
            _ if kind.is_none() => {}
            Some(word) if kind == run => word.push(c),
            _ => words.push(c.into()),
        }
        run = kind;
    }
    words
}

/// A word as typed, and its key.
pub type Spelling = (String, String);

fn with_key(word: String) -> Spelling {
    let key = key_of(&word);
    (word, key)
}

/// `A-M` as `A to M`, since without its dash it would be "a M".
fn with_ranges_spelt_out(line: &str, dash: &str) -> String {
    let is_lone_letter = |text: &mut dyn Iterator<Item = char>| {
        let mut letters = text.skip_while(|c| *c == ' ').map(char::is_alphabetic);
        letters.next() == Some(true) && letters.next() != Some(true)
    };
    let spell = |(at, c): (usize, char)| {
        let is_range = matches!(c, '-' | '–')
            && is_lone_letter(&mut line[..at].chars().rev())
            && is_lone_letter(&mut line[at + c.len_utf8()..].chars());
        if is_range { format!(" {dash} ") } else { c.to_string() }
    };
    line.char_indices().map(spell).collect()
}

/// The line's words after the language's rewrites.
pub fn rewritten(line: &str, grammar: &Grammar) -> Vec<Spelling> {
    let dash = grammar.values("dash").next().unwrap_or_default();
    let mut words = cut(&with_ranges_spelt_out(line, dash)).into_iter().map(with_key).collect();
    for rule in &grammar.rewrites {
        rewrite(&mut words, rule);
    }
    words
}

/// Returns whether the rule applied.
pub fn rewrite(words: &mut Vec<Spelling>, rule: &Rewrite) -> bool {
    let (mut at, mut has_applied) = (0, false);
    while at + rule.from.len() <= words.len() && (at == 0 || !rule.is_at_start) {
        if !rule.from[0].contains(&words[at].1)
            || !rule.from.iter().zip(&words[at..]).all(|(keys, word)| keys.contains(&word.1))
        {
            at += 1;
            continue;
        }
        let first = words[at].0.clone();
        let new = rule.to.iter().map(|&word| if word == "*" { first.clone() } else { word.to_owned() });
        words.splice(at..at + rule.from.len(), new.map(with_key));
        (at, has_applied) = (at + rule.to.len(), true);
    }
    has_applied
}

impl Vocabulary {
    pub fn learn(&mut self, key: &str) -> WordId {
        self.ids.get(key).copied().unwrap_or_else(|| {
            self.ids.insert(key.to_owned(), self.keys.len());
            self.keys.push(key.to_owned());
            self.keys.len() - 1
        })
    }

    pub fn id(&self, key: &str) -> Option<WordId> {
        self.ids.get(key).copied()
    }

    pub fn words(&self, spellings: &[Spelling], grammar: &Grammar) -> Vec<Word> {
        let word = |(typed, key): Spelling| {
            let mut word = self.word(typed, key, grammar);
            let may_be_typo = word.forms.is_empty() && !is_real(&word, grammar);
            if let Some(key) = may_be_typo.then(|| self.meant(&word.key, grammar)).flatten() {
                word = self.word(word.typed, key, grammar);
                word.forms.iter_mut().for_each(|form| form.cost += TYPO);
            }
            word
        };
        spellings.iter().cloned().map(word).collect()
    }

    fn word(&self, typed: String, key: String, grammar: &Grammar) -> Word {
        let class = grammar.classes.get(&key).copied().unwrap_or(Class::Content);
        let mut forms = Vec::from_iter(self.id(&key).map(|id| Form { id, cost: 0, suits_names: true }));
        for ending in grammar.endings.iter().filter(|_| class == Class::Content) {
            let stem = key.strip_suffix(&ending.from);
            let stem = stem.filter(|stem| stem.len() > 1 || (stem.is_empty() && ending.to.len() > 1));
            let id = stem.and_then(|stem| self.id(&format!("{stem}{}", ending.to)));
            forms.extend(id.map(|id| Form { id, cost: ENDING, suits_names: ending.suits_names }));
        }
        Word { typed, key, class, forms }
    }

    /// The one known word that `typed` is a likely slip for.
    fn meant(&self, typed: &str, grammar: &Grammar) -> Option<String> {
        let near = |typed: &str| -> Vec<&String> {
            self.keys.iter().filter(|key| is_slip(typed.as_bytes(), key.as_bytes())).collect()
        };
        let mut keys = near(typed);
        for ending in grammar.endings.iter().filter(|ending| ending.suits_names && ending.to.is_empty()) {
            if let Some(stem) =
                typed.strip_suffix(&ending.from).filter(|stem| keys.is_empty() && stem.len() > 4)
            {
                keys = near(stem);
            }
        }
        // Of "feather" and "feathers", either will do.
        let shortest = keys.iter().min_by_key(|key| key.len())?;
        keys.iter().all(|key| key.starts_with(*shortest)).then(|| (*shortest).clone())
    }
}

/// With the host's dictionary, a question would be read differently from one machine to the next.
fn is_real(word: &Word, grammar: &Grammar) -> bool {
    grammar.no_typos.contains(&word.key)
        || (is_built_in(grammar.language) && look_up(grammar.language, &word.typed) == Finding::Known)
}

/// Two letters swapped, one doubled or left out, or in a long word one added or wrong. The first
/// letter must be right, and mostly the last of a short word: such changes tend to make another word.
fn is_slip(typed: &[u8], known: &[u8]) -> bool {
    if typed.len() < SHORTEST_TYPO || typed.len().abs_diff(known.len()) > 1 || known.first() != typed.first()
    {
        return false;
    }
    let same = typed.iter().zip(known).take_while(|(a, b)| a == b).count();
    let (length, doubles) = (typed.len(), typed.get(same) == typed.get(same - 1));
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    match (&typed[same..], &known[same..]) {
        ([a, b, rest @ ..], [c, d, other @ ..]) if (a, b) == (d, c) && rest == other => true,
        ([_, rest @ ..], other) if rest == other => doubles || (length >= 6 && !rest.is_empty()),
        (rest, [missing, other @ ..]) if rest == other => {
            length >= 6 || !rest.is_empty() || *missing == b'e' || typed.last() == Some(missing)
        }
        ([a, rest @ ..], [b, other @ ..]) if rest == other => {
            let sounds_alike = (is_vowel(a) && is_vowel(b) && !rest.is_empty()) || (*a, *b) == (b'k', b'c');
            (length >= 7 && !rest.is_empty()) || (length >= 5 && sounds_alike)
        }
        _ => false,
    }
}
