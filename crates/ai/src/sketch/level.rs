//! How sharply the built-in bot guesses. It does not know the word, so it can only go easy by
//! passing over its own favourite, and by being slow to work from the hint.

use parlor_engine::{Level, Rng};

use super::ideas::Candidate;

pub struct Moment {
    pub guesses: usize,
    pub percent_gone: u64,
    /// Whether the hint shows any letter yet.
    pub has_letters: bool,
}

pub fn pick(level: Level, ranked: Vec<Candidate>, moment: Moment, rng: &mut Rng) -> Option<String> {
    // The chance in 100 that each guess is its second thought, and the share of the turn after
    // which it reasons from the letters alone.
    let (doubts, reasons_after): (&[usize], u64) = match level {
        Level::Easy => (&[100, 90, 70, 50, 30], 80),
        Level::Normal => (&[85, 50, 20], 65),
        Level::Hard => (&[], 50),
    };
    // It knows the whole deck, so going down the words of the right length would make drawing pointless.
    let best = ranked.first()?;
    let reasons = moment.has_letters && moment.percent_gone >= reasons_after;
    let has_reason = best.is_seen() || (reasons && (level == Level::Hard || !best.is_unlike()));
    if !has_reason && moment.guesses > 0 {
        return None;
    }
    let is_doubtful = rng.chance(doubts.get(moment.guesses).copied().unwrap_or(0), 100);
    let place = usize::from(is_doubtful).min(ranked.len() - 1);
    ranked.into_iter().nth(place).map(|candidate| candidate.word)
}
