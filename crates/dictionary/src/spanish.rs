//! The regular forms that the Spanish list leaves out.

const PRONOUNS: [&str; 11] = ["se", "me", "te", "nos", "os", "lo", "la", "los", "las", "le", "les"];
const VERB_ENDINGS: [&str; 5] = ["ar", "er", "ir", "ando", "iendo"];
const DEGREES: [&str; 8] = ["ito", "ita", "itos", "itas", "isimo", "isima", "isimos", "isimas"];
/// Nearly any shorter stem makes some word with a vowel.
const SHORTEST_STEM: usize = 3;

/// The words that `word`, without accents, may be made from: lavar of lavarse, casa of casita.
pub fn bases(word: &str) -> Vec<String> {
    let verbs = PRONOUNS.iter().filter_map(|pronoun| word.strip_suffix(pronoun));
    let verbs = verbs.filter(|verb| VERB_ENDINGS.iter().any(|ending| verb.ends_with(ending)));
    let stems = DEGREES.iter().filter_map(|ending| word.strip_suffix(ending));
    let stems = stems.filter(|stem| stem.len() >= SHORTEST_STEM).map(|stem| match stem.strip_suffix("qu") {
        Some(start) => format!("{start}c"),
        None => stem.to_owned(),
    });
    let nouns = stems.flat_map(|stem| ["o", "a", "e"].map(|vowel| format!("{stem}{vowel}")));
    verbs.map(str::to_owned).chain(nouns).collect()
}
