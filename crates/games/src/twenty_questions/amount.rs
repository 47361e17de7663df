//! How big, heavy and dear a thing is, and how many legs and wheels it has.

use serde::{Deserialize, Serialize};

/// A count is itself. Anything else is in hundredths of a power of ten of millimetres, milligrams or
/// dollars, so that the rules compare small whole numbers whether it is an ant or the Sun.
pub type Level = i16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Length,
    Height,
    Weight,
    Price,
    Legs,
    Wheels,
    /// Length and weight together, so that a rope is not bigger than a car.
    Size,
    Letters,
    Words,
}

/// One for each measure up to [`Measure::Size`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Amounts(pub [Option<Level>; 7]);

const UNITS: [(&str, Measure, f64); 12] = [
    ("mm", Measure::Length, 1.0),
    ("cm", Measure::Length, 10.0),
    ("m", Measure::Length, 1e3),
    ("km", Measure::Length, 1e6),
    ("mg", Measure::Weight, 1.0),
    ("g", Measure::Weight, 1e3),
    ("kg", Measure::Weight, 1e6),
    ("t", Measure::Weight, 1e9),
    ("legs", Measure::Legs, 1.0),
    ("wheels", Measure::Wheels, 1.0),
    ("letters", Measure::Letters, 1.0),
    ("words", Measure::Words, 1.0),
];

impl Measure {
    pub fn is_count(self) -> bool {
        matches!(self, Self::Legs | Self::Wheels | Self::Letters | Self::Words)
    }

    /// Two typical amounts this close may be either way round.
    pub fn margin(self) -> i32 {
        match self {
            Self::Size | Self::Length | Self::Height => 6,
            Self::Weight => 11,
            Self::Price => 25,
            Self::Legs | Self::Wheels | Self::Letters | Self::Words => 0,
        }
    }

    /// Runs only before a deck or a reading is logged, so a replay never meets a float.
    pub fn level(self, amount: f64) -> Level {
        (if self.is_count() { amount } else { 100.0 * amount.log10() }).round() as Level
    }
}

/// Reads `80cm`, `1e9t`, `$5` or `4legs`.
pub fn parse(text: &str) -> Option<(Measure, f64)> {
    if let Some(number) = text.strip_prefix('$') {
        return Some((Measure::Price, number.parse().ok()?));
    }
    let number = text.trim_end_matches(char::is_alphabetic);
    let &(_, measure, factor) = UNITS.iter().find(|unit| unit.0 == &text[number.len()..])?;
    Some((measure, number.parse::<f64>().ok()? * factor))
}

impl Amounts {
    pub fn get(&self, measure: Measure) -> Option<Level> {
        let kept = self.0.get(measure as usize).copied().flatten();
        match measure {
            Measure::Size if kept.is_none() => {
                let length = i32::from(self.get(Measure::Length)?);
                // A milligram of water is a cubic millimetre.
                let side = self.get(Measure::Weight).map_or(length, |weight| i32::from(weight) / 3);
                Some(((length + side) / 2) as Level)
            }
            Measure::Legs | Measure::Wheels => kept.or(Some(0)),
            _ => kept,
        }
    }

    /// Takes in an amount, where `80x55cm` is a length and a height, and `~30cm` a size.
    pub fn note(&mut self, text: &str) -> Option<()> {
        if let Some(size) = text.strip_prefix('~') {
            self.0[Measure::Size as usize] = Some(Measure::Size.level(parse(size)?.1));
            return Some(());
        }
        let (length, last) = text.split_once('x').map_or((None, text), |(length, last)| (Some(length), last));
        let (measure, amount) = parse(last)?;
        self.0[measure as usize] = Some(measure.level(amount));
        if measure == Measure::Length {
            self.0[Measure::Height as usize] = self.get(measure);
        }
        if let Some(length) = length {
            let unit = last.trim_start_matches(|c: char| !c.is_alphabetic());
            self.0[Measure::Length as usize] = Some(measure.level(parse(&format!("{length}{unit}"))?.1));
        }
        Some(())
    }
}
