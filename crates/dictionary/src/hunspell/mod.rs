//! Checks a word against a Hunspell dictionary: a stem with a prefix and up to two suffixes, or a
//! compound of such by flags. `COMPOUNDRULE` and the `CHECKCOMPOUND` options are not read.
//!
//! The spellbook crate would do this, but its licence, MPL-2.0, is not permissive.

mod condition;
mod rules;
mod stems;
#[cfg(test)]
mod tests;

use encoding_rs::Encoding;

use rules::{Affix, Flag, Rules};
use stems::Stems;

/// The format's default.
const SHORTEST_PART: usize = 3;
/// Each costs a whole search, and no real word needs more.
const MOST_RESPELLINGS: usize = 3;

pub struct Hunspell {
    rules: Rules,
    stems: Stems,
    /// What people type for a letter that their keyboard lacks, and that letter.
    stand_in: Option<(&'static str, &'static str)>,
}

/// One way to take a word apart.
struct Reading<'a> {
    stem_flags: Vec<Flag>,
    prefix: Option<&'a Affix>,
    /// From the stem outwards.
    suffixes: Vec<&'a Affix>,
}

impl Hunspell {
    /// `None` if the encoding is unknown, or there are no words.
    pub fn new(language: &str, aff: &[u8], dic: &[u8]) -> Option<Self> {
        let encoding = encoding_of(aff)?;
        let stems = Stems::parse(&encoding.decode(dic).0, language == "de");
        let stand_in = match language {
            "de" => Some(("ss", "ß")),
            "fr" => Some(("oe", "œ")),
            _ => None,
        };
        (!stems.is_empty()).then(|| Self { rules: Rules::parse(&encoding.decode(aff).0), stems, stand_in })
    }

    /// `word` is in lower case.
    pub fn knows(&self, word: &str) -> bool {
        let respellings = self.stand_in.iter().flat_map(|(typed, letter)| {
            word.match_indices(typed)
                .map(move |(at, _)| [&word[..at], letter, &word[at + typed.len()..]].concat())
        });
        self.knows_exactly(word) || respellings.take(MOST_RESPELLINGS).any(|word| self.knows_exactly(&word))
    }

    fn knows_exactly(&self, word: &str) -> bool {
        let (forbidden, allowed): (Vec<_>, Vec<_>) =
            self.readings(word).into_iter().partition(|reading| reading.has(self.rules.forbidden));
        if forbidden.iter().any(|reading| reading.affixes().next().is_none()) {
            return false;
        }
        allowed.iter().any(|reading| !reading.has(self.rules.compounds.only))
            || (forbidden.is_empty() && self.is_compound(word))
    }

    fn is_compound(&self, word: &str) -> bool {
        if self.rules.compounds.anywhere.or(self.rules.compounds.first).is_none() {
            return false;
        }
        // The places up to which the word is made of parts.
        let mut joints = vec![0];
        for end in cuts(word).skip(1) {
            if joints.iter().any(|&start| self.is_part(&word[start..end], start == 0, end == word.len())) {
                joints.push(end);
            }
        }
        joints.len() > 1 && joints.ends_with(&[word.len()])
    }

    fn is_part(&self, part: &str, is_first: bool, is_last: bool) -> bool {
        let compounds = &self.rules.compounds;
        let place = match (is_first, is_last) {
            (true, true) => return false,
            (true, false) => compounds.first,
            (false, false) => compounds.middle,
            (false, true) => compounds.last,
        };
        let may_be_inside = |affix: &&Affix| holds(&affix.gives, compounds.inner_affix);
        part.chars().count() >= compounds.shortest_part.unwrap_or(SHORTEST_PART)
            && self.readings(part).iter().any(|reading| {
                (reading.has(place) || reading.has(compounds.anywhere))
                    && !reading.has(self.rules.forbidden)
                    && (is_first || reading.prefix.iter().all(may_be_inside))
                    && (is_last || reading.suffixes.iter().all(may_be_inside))
            })
    }

    fn readings(&self, word: &str) -> Vec<Reading<'_>> {
        let mut readings = Vec::new();
        let prefixed = self.without_prefix(word).map(|(prefix, rest)| (Some(prefix), rest));
        for (prefix, rest) in prefixed.chain([(None, word.to_owned())]) {
            let mut stems = vec![(Vec::new(), rest.clone())];
            for (outer, rest) in self.without_suffix(&rest) {
                let inner = self.without_suffix(&rest).filter(|(inner, _)| inner.gives.contains(&outer.flag));
                stems.extend(inner.map(|(inner, stem)| (vec![inner, outer], stem)));
                stems.push((vec![outer], rest));
            }
            for (suffixes, stem) in stems {
                readings.extend(self.stems.flags_of(&stem).map(|flags| Reading {
                    stem_flags: self.rules.flags(flags),
                    prefix,
                    suffixes: suffixes.clone(),
                }));
            }
        }
        readings.retain(|reading| reading.is_licensed() && reading.is_complete(&self.rules));
        readings
    }

    fn without_prefix(&self, word: &str) -> impl Iterator<Item = (&Affix, String)> {
        let undone = cuts(word).flat_map(move |cut| {
            let prefixes = self.rules.prefixes.get(&word[..cut]).into_iter().flatten();
            prefixes.map(move |prefix| (prefix, [&prefix.strips, &word[cut..]].concat()))
        });
        undone.filter(|(prefix, stem)| prefix.condition.fits_start(stem))
    }

    fn without_suffix(&self, word: &str) -> impl Iterator<Item = (&Affix, String)> {
        let undone = cuts(word).flat_map(move |cut| {
            let suffixes = self.rules.suffixes.get(&word[cut..]).into_iter().flatten();
            suffixes.map(move |suffix| (suffix, [&word[..cut], &suffix.strips].concat()))
        });
        undone.filter(|(suffix, stem)| suffix.condition.fits_end(stem))
    }
}

impl Reading<'_> {
    fn affixes(&self) -> impl Iterator<Item = &Affix> {
        self.prefix.iter().chain(&self.suffixes).copied()
    }

    fn has(&self, flag: Option<Flag>) -> bool {
        holds(&self.stem_flags, flag) || self.affixes().any(|affix| holds(&affix.gives, flag))
    }

    /// Whether the stem takes these affixes. One affix may bring the right to another.
    fn is_licensed(&self) -> bool {
        let by_stem = |affix: &Affix| self.stem_flags.contains(&affix.flag);
        match (self.prefix, self.suffixes.first()) {
            (None, None) => true,
            (Some(affix), None) | (None, Some(&affix)) => by_stem(affix),
            (Some(prefix), Some(suffix)) => {
                let is_linked = (by_stem(prefix) && self.has(Some(suffix.flag)))
                    || (by_stem(suffix) && self.has(Some(prefix.flag)));
                is_linked && prefix.combines && suffix.combines
            }
        }
    }

    /// Whether no part still waits for another affix.
    fn is_complete(&self, rules: &Rules) -> bool {
        let is_half = |affix: &&Affix| holds(&affix.gives, rules.circumfix);
        let stands = match self.affixes().next() {
            None => !holds(&self.stem_flags, rules.needs_affix),
            Some(_) => self.affixes().any(|affix| !holds(&affix.gives, rules.needs_affix)),
        };
        stands && self.prefix.iter().any(is_half) == self.suffixes.iter().any(is_half)
    }
}

fn holds(flags: &[Flag], flag: Option<Flag>) -> bool {
    flag.is_some_and(|flag| flags.contains(&flag))
}

/// The places between letters, and both ends.
fn cuts(word: &str) -> impl Iterator<Item = usize> {
    word.char_indices().map(|(at, _)| at).chain([word.len()])
}

/// The `.aff` file names the encoding of both files.
fn encoding_of(aff: &[u8]) -> Option<&'static Encoding> {
    let aff = aff.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(aff);
    let name = aff.split(|&byte| byte == b'\n').find_map(|line| line.strip_prefix(b"SET"));
    Encoding::for_label(name.unwrap_or(b"ISO8859-1"))
}
