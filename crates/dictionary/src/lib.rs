//! Which words exist, in each language.
//!
//! English and Spanish are built in. For other languages no list with a permissive licence was
//! found, so the system's Hunspell dictionary is read on first use, if there is one.

#[cfg(test)]
mod decks;
mod hunspell;
#[cfg(test)]
mod pack;
mod packed;
mod plain;
#[cfg(test)]
mod samples;
mod spanish;
mod system;

pub use plain::base_of;

const BUILT_IN: [(&str, &[u8]); 2] = [
    ("en", include_bytes!(concat!(env!("OUT_DIR"), "/en.words"))),
    ("es", include_bytes!(concat!(env!("OUT_DIR"), "/es.words"))),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Known,
    Unknown,
    NoDictionary,
}

/// Whether [`look_up`] answers alike on every machine.
pub fn is_built_in(language: &str) -> bool {
    BUILT_IN.iter().any(|(code, _)| *code == language)
}

/// `language` is a code such as `en`. `word` is in lower case and composed (NFC).
pub fn look_up(language: &str, word: &str) -> Finding {
    let is_known = match BUILT_IN.iter().find(|(code, _)| *code == language) {
        Some((_, list)) => {
            let word = plain::without_accents(language, word);
            let bases = if language == "es" { spanish::bases(&word) } else { Vec::new() };
            Some(packed::contains(list, &word) || bases.iter().any(|base| packed::contains(list, base)))
        }
        None => system::dictionary(language).map(|dictionary| dictionary.knows(word)),
    };
    match is_known {
        Some(true) => Finding::Known,
        Some(false) => Finding::Unknown,
        None => Finding::NoDictionary,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_all(language: &str, words: &str, finding: Finding) {
        let others: Vec<&str> = words.split(' ').filter(|word| look_up(language, word) != finding).collect();
        assert!(others.is_empty(), "not {finding:?}: {others:?}");
    }

    #[test]
    fn english_has_inflections_dialects_and_new_words() {
        let words = "aardvark mice running happiest went colour color café cafe piñata selfie ox zygotes";
        assert_all("en", words, Finding::Known);
        assert_all("en", "blorf asdf runned elephent xyzzy ks london zzzz", Finding::Unknown);
    }

    #[test]
    fn spanish_overlooks_accents_but_not_the_tilde_of_ñ() {
        assert_all("es", "canción cancion pingüinos comíamos niño ñandú kiwi wifi", Finding::Known);
        assert_all("es", "nino perrro zapatu blorfo elephant", Finding::Unknown);
    }

    #[test]
    fn spanish_takes_pronouns_and_degrees_on_real_words_only() {
        assert_all("es", "lavarse comiéndolo casita vaquitas grandísimo", Finding::Known);
        assert_all("es", "glimbarse mesalo trelquito blorfísimo", Finding::Unknown);
    }

    #[test]
    fn a_language_with_no_dictionary_says_so() {
        assert_eq!(look_up("zxx", "word"), Finding::NoDictionary);
    }
}
