//! The family filter: whether a name or a line has a word from a language's `rude` deck.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use parlor_locales::Language;

use crate::fold;

/// Each letter, with how often it stands in a row.
type Runs = Vec<(char, usize)>;

/// `word`, `start*`, `*end` or `*part*`. With `!` before it, it excuses what it matches.
struct Pattern {
    runs: Runs,
    open_start: bool,
    open_end: bool,
    excuses: bool,
}

static PATTERNS: LazyLock<BTreeMap<&str, Vec<Pattern>>> = LazyLock::new(|| {
    let patterns = |language: Language| {
        let lines = language.deck("rude").unwrap_or_default().lines().filter(|line| !line.starts_with('#'));
        (language.code(), lines.flat_map(str::split_whitespace).map(Pattern::read).collect())
    };
    Language::all().map(patterns).collect()
});

impl Pattern {
    fn read(text: &str) -> Self {
        let (runs, excuses) = (runs_of(text), text.starts_with('!'));
        Self {
            runs,
            open_start: text.trim_start_matches('!').starts_with('*'),
            open_end: text.ends_with('*'),
            excuses,
        }
    }

    fn matches(&self, word: &Runs) -> bool {
        // A letter may be drawn out. Doubling it often makes another word, as with "penne".
        let same = |(&(wanted, least), &(letter, count)): (&(char, usize), &(char, usize))| {
            wanted == letter && (count == least || count > least.max(2) || (self.open_start && count > least))
        };
        word.windows(self.runs.len()).enumerate().any(|(start, part)| {
            (self.open_start || start == 0)
                && (self.open_end || start + part.len() == word.len())
                && self.runs.iter().zip(part).all(same)
        })
    }
}

/// Whether it is rude in any of the languages. English counts in each, since everyone borrows its curses.
pub fn is_rude(text: &str, languages: &[Language]) -> bool {
    // Most lines are read in one language, which is named as both the writer's and the room's.
    let codes: BTreeSet<&str> = languages.iter().map(|language| language.code()).collect();
    codes.into_iter().any(|code| {
        let patterns = || PATTERNS[code].iter().chain(&PATTERNS[Language::ENGLISH.code()]);
        let has_match = |word: &Runs, excuses| {
            patterns().any(|pattern| pattern.excuses == excuses && pattern.matches(word))
        };
        // "pique-niquer" is excused as a whole, before it is taken apart.
        let is_excused = |token: &&str| {
            let token = runs_of(token);
            patterns().any(|pattern| pattern.excuses && pattern.runs == token)
        };
        let words = readings(text.split_whitespace().filter(|token| !is_excused(token)));
        words.iter().map(|word| runs_of(word)).any(|word| has_match(&word, false) && !has_match(&word, true))
    })
}

/// The words of a text, with the usual disguises taken off: signs for letters, dots or spaces between
/// them, and words run together with capitals.
fn readings<'a>(tokens: impl Iterator<Item = &'a str>) -> Vec<String> {
    let (mut words, mut spelt_out) = (Vec::new(), String::new());
    for token in tokens {
        let letters = fold(&token.trim_end_matches('!').chars().map(letter_for).collect::<String>());
        if letters.chars().count() == 1 {
            spelt_out += &letters;
            continue;
        }
        words.push(std::mem::take(&mut spelt_out));
        if token.contains(char::is_alphabetic) {
            words.push(letters);
        }
        let (mut part, mut last) = (String::new(), ' ');
        for c in token.chars() {
            if c.is_ascii_punctuation()
                || c.is_ascii_digit()
                || c == '’'
                || (c.is_uppercase() && last.is_lowercase())
            {
                words.push(std::mem::take(&mut part));
            }
            part.extend(Some(c).filter(|c| !c.is_ascii_digit()));
            last = c;
        }
        words.push(part);
    }
    words.push(spelt_out);
    words.retain(|word| !word.is_empty());
    words
}

fn letter_for(sign: char) -> char {
    match sign {
        '0' | 'о' => 'o',
        '1' | '!' | 'і' => 'i',
        '3' | 'е' => 'e',
        '4' | '@' | 'а' => 'a',
        '5' | '$' => 's',
        '7' => 't',
        'с' => 'c',
        other => other,
    }
}

fn runs_of(text: &str) -> Runs {
    let letters: Vec<char> = fold(text).chars().collect();
    letters.chunk_by(char::eq).map(|run| (run[0], run.len())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn caught<'a>(language: &str, texts: &[&'a str]) -> Vec<&'a str> {
        texts.iter().copied().filter(|text| is_rude(text, &[Language::best_of(language)])).collect()
    }

    #[test]
    fn it_sees_through_the_usual_disguises() {
        let english = [
            "oh SHIT!",
            "sh1t",
            "a$$",
            "f u c k off",
            "f.u.c.k",
            "fuuuuck",
            "BigDick99",
            "b\u{200B}itch",
            "ｓｈｉｔ",
            "bullshit",
        ];
        assert_eq!(caught("en", &english), english);
        for (language, text) in
            [("de", "du Arschloch"), ("es", "¡qué mierda!"), ("fr", "t’es qu’un connard"), ("sl", "pizda")]
        {
            assert_eq!(caught(language, &[text, "fuck"]), [text, "fuck"]);
        }
    }

    #[test]
    fn it_leaves_innocent_words_alone() {
        let english = [
            "Scunthorpe",
            "class assassin",
            "as",
            "Dickens",
            "cocktail",
            "shiitake",
            "Niger",
            "455",
            "analysis",
        ];
        assert_eq!(caught("en", &english), [""; 0]);
        assert!(
            is_rude("dick", &[Language::best_of("de"), Language::ENGLISH]),
            "one language excuses no other"
        );
        assert_eq!(caught("de", &["dick und dünn", "Marsch", "Barsch"]), [""; 0]);
        assert_eq!(caught("es", &["penne", "computadora", "cono de helado", "con leche"]), [""; 0]);
        assert_eq!(caught("fr", &["en retard", "un culte", "concombre", "Pique-nique !"]), [""; 0]);
    }

    #[test]
    fn no_built_in_card_is_caught() {
        for language in Language::all() {
            for deck in ["sketch", "charades", "spy", "hangman", "relay-hard", "would-you-rather"] {
                let cards: Vec<&str> = language.deck(deck).unwrap().lines().collect();
                assert_eq!(caught(language.code(), &cards), [""; 0], "{} {deck}", language.code());
            }
        }
    }
}
