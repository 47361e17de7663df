//! An `.aff` file: the affixes, and the flags that have a meaning of their own.

use std::collections::HashMap;

use super::condition::Condition;

pub type Flag = u64;

#[derive(Clone, Copy, Default)]
enum FlagStyle {
    #[default]
    Letter,
    Pair,
    Number,
}

pub struct Affix {
    pub flag: Flag,
    /// Whether it may go with an affix at the word's other end.
    pub combines: bool,
    /// What it takes off the stem.
    pub strips: String,
    /// The flags that it gives the word.
    pub gives: Vec<Flag>,
    pub condition: Condition,
}

/// By the letters that they add.
pub type Affixes = HashMap<String, Vec<Affix>>;

#[derive(Default)]
pub struct Rules {
    style: FlagStyle,
    /// Where there are any, a number stands for one of these sets of flags.
    aliases: Option<Vec<Vec<Flag>>>,
    pub prefixes: Affixes,
    pub suffixes: Affixes,
    pub needs_affix: Option<Flag>,
    pub forbidden: Option<Flag>,
    pub circumfix: Option<Flag>,
    pub compounds: Compounds,
}

#[derive(Default)]
pub struct Compounds {
    pub anywhere: Option<Flag>,
    pub first: Option<Flag>,
    pub middle: Option<Flag>,
    pub last: Option<Flag>,
    /// Marks what is no word by itself.
    pub only: Option<Flag>,
    /// Marks an affix that may stand inside a compound.
    pub inner_affix: Option<Flag>,
    pub shortest_part: Option<usize>,
}

impl Rules {
    /// Lines that only serve suggestions, and lines that make no sense, are passed over.
    pub fn parse(text: &str) -> Self {
        let mut rules = Self::default();
        let mut combines = false;
        for line in text.lines() {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["PFX" | "SFX", _, cross @ ("Y" | "N"), count, ..] if count.parse::<usize>().is_ok() => {
                    combines = cross == "Y";
                }
                [kind @ ("PFX" | "SFX"), flag, strips, adds, ref rest @ ..] => {
                    let Some(flag) = rules.spelt_flags(flag).pop() else { continue };
                    let (adds, gives) = adds.split_once('/').unwrap_or((adds, ""));
                    let condition = Condition::parse(rest.first().unwrap_or(&"."));
                    let affix = Affix {
                        flag,
                        combines,
                        strips: letters(strips),
                        gives: rules.flags(gives),
                        condition,
                    };
                    let affixes = if kind == "PFX" { &mut rules.prefixes } else { &mut rules.suffixes };
                    affixes.entry(letters(adds)).or_default().push(affix);
                }
                [name, value, ..] => rules.set(name, value),
                _ => {}
            }
        }
        rules
    }

    fn set(&mut self, name: &str, value: &str) {
        let flags = self.spelt_flags(value);
        let flag = flags.first().copied();
        match (name, value) {
            ("FLAG", "long") => self.style = FlagStyle::Pair,
            ("FLAG", "num") => self.style = FlagStyle::Number,
            // The first such line gives the count, and so takes place 0, which no number names.
            ("AF", _) => self.aliases.get_or_insert_default().push(flags),
            ("NEEDAFFIX" | "PSEUDOROOT", _) => self.needs_affix = flag,
            ("FORBIDDENWORD", _) => self.forbidden = flag,
            ("CIRCUMFIX", _) => self.circumfix = flag,
            ("COMPOUNDFLAG", _) => self.compounds.anywhere = flag,
            ("COMPOUNDBEGIN", _) => self.compounds.first = flag,
            ("COMPOUNDMIDDLE", _) => self.compounds.middle = flag,
            ("COMPOUNDEND" | "COMPOUNDLAST", _) => self.compounds.last = flag,
            ("ONLYINCOMPOUND", _) => self.compounds.only = flag,
            ("COMPOUNDPERMITFLAG", _) => self.compounds.inner_affix = flag,
            ("COMPOUNDMIN", _) => self.compounds.shortest_part = value.parse().ok(),
            _ => {}
        }
    }

    /// Reads what follows the slash of a stem or an affix.
    pub fn flags(&self, text: &str) -> Vec<Flag> {
        let Some(aliases) = &self.aliases else { return self.spelt_flags(text) };
        text.parse().ok().and_then(|number: usize| aliases.get(number)).cloned().unwrap_or_default()
    }

    fn spelt_flags(&self, text: &str) -> Vec<Flag> {
        let letters = text.chars().map(Flag::from);
        match self.style {
            FlagStyle::Letter => letters.collect(),
            FlagStyle::Pair => {
                letters.clone().zip(letters.skip(1)).step_by(2).map(|(a, b)| a << 32 | b).collect()
            }
            FlagStyle::Number => text.split(',').filter_map(|number| number.parse().ok()).collect(),
        }
    }
}

/// A zero stands for no letters.
fn letters(field: &str) -> String {
    if field == "0" { String::new() } else { field.to_owned() }
}
