use unicode_normalization::UnicodeNormalization;

use crate::fold;

/// From the least that a guess can give away to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Wrong,
    /// The word is somewhere inside it.
    Contains,
    /// A slip or two away from the word.
    Close,
    Right,
}

/// Compares a guess with a word's accepted spellings.
pub fn judge<'a>(guess: &str, spellings: impl IntoIterator<Item = &'a str>) -> Verdict {
    let whole = fold(guess);
    let parts: Vec<String> = guess.split_whitespace().map(fold).collect();
    let forms =
        spellings.into_iter().flat_map(|spelling| [fold(spelling), fold(&umlauts_spelt_out(spelling))]);
    forms
        .filter(|word| !word.is_empty())
        .map(|word| compare(&whole, &parts, &word))
        .max()
        .unwrap_or(Verdict::Wrong)
}

fn compare(guess: &str, parts: &[String], word: &str) -> Verdict {
    let length = word.chars().count();
    let slips_allowed = match length {
        ..=2 => 0,
        3..=7 => 1,
        _ => 2,
    };
    let near = |text: &str| {
        text.chars().count().abs_diff(length) <= slips_allowed
            && strsim::osa_distance(text, word) <= slips_allowed
    };
    // A short word is one slip from too many everyday ones to look for it, misspelt, in a sentence.
    let near_inside =
        || length >= 5 && (1..=3).any(|count| parts.windows(count).any(|run| near(&run.concat())));
    if guess == word {
        Verdict::Right
    } else if near(guess) || in_hiragana(guess).eq(in_hiragana(word)) {
        Verdict::Close
    } else if guess.contains(word) {
        Verdict::Contains
    } else if near_inside() {
        Verdict::Close
    } else {
        Verdict::Wrong
    }
}

/// A word in the other kana is no miss to show to everyone.
fn in_hiragana(text: &str) -> impl Iterator<Item = u32> {
    text.chars().map(|c| u32::from(c) - if ('ァ'..='ヶ').contains(&c) { 0x60 } else { 0 })
}

/// How German is typed on a keyboard without umlauts.
fn umlauts_spelt_out(word: &str) -> String {
    word.nfc().collect::<String>().to_lowercase().replace('ä', "ae").replace('ö', "oe").replace('ü', "ue")
}

#[cfg(test)]
mod tests {
    use super::Verdict::*;
    use super::judge;

    #[test]
    fn guesses_are_judged() {
        let cases = [
            ("ice cream", "ICE-CREAM!", Right),
            ("Käfig", "kafig", Right),
            ("Käfig", "kaefig", Right),
            ("elephant", "elephnat", Close),
            ("elephant", "elefant", Close),
            ("cat", "cats", Close),
            ("cat", "is it a c.a.t?", Contains),
            ("lighthouse", "maybe a lite house", Wrong),
            ("lighthouse", "maybe a ligt house", Close),
            ("cat", "look at that", Wrong),
            ("cat", "dog", Wrong),
            ("cat", "???", Wrong),
            ("かぎ", "カギ", Close),
            ("猫", "犬", Wrong),
            ("猫", "猫ですか", Contains),
        ];
        for (word, guess, verdict) in cases {
            assert_eq!(judge(guess, [word]), verdict, "{guess} for {word}");
        }
    }

    #[test]
    fn any_accepted_spelling_is_right() {
        assert_eq!(judge("donut", ["doughnut", "donut"]), Right);
    }
}
