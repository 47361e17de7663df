//! Cutting a sentence into words.

use super::lexicon::{self, Form, Noun, Verb};

#[derive(Clone, Debug, Default)]
pub struct Token {
    /// As typed, but in lower case where a capital says nothing.
    pub text: String,
    pub word: String,
    /// It has a capital that the start of a sentence does not explain.
    pub is_capital: bool,

    /// It ended in `'s`.
    pub owns: bool,
    /// Punctuation follows.
    pub pauses: bool,
    pub in_speech: bool,
}

impl Token {
    pub fn is(&self, class: &str) -> bool {
        lexicon::classes(&self.word).contains(&class)
    }

    pub fn noun(&self) -> Option<Noun> {
        lexicon::noun(&self.word)
    }

    pub fn verb(&self) -> Option<&'static Verb> {
        lexicon::verb(&self.word)
    }

    pub fn is_number(&self) -> bool {
        self.is("number") || self.word.starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn is_unknown(&self) -> bool {
        lexicon::classes(&self.word).is_empty() && self.noun().is_none() && self.verb().is_none()
    }

    fn is_unknown_with(&self, endings: &[&str]) -> bool {
        self.word.len() > 4 && endings.iter().any(|end| self.word.ends_with(end)) && self.is_unknown()
    }

    /// A word that holds a sentence together, and is never part of a noun.
    pub fn is_small(&self) -> bool {
        self.is("small") || self.is_number() || (!self.is_capital && self.is_unknown_with(&["ly"]))
    }

    pub fn is_adjective(&self) -> bool {
        self.is("adjective")
            || self.is_unknown_with(&["ous", "ful", "less", "ish", "able", "ive", "est", "ical"])
    }

    pub fn form(&self) -> Option<Form> {
        match self.verb() {
            Some(verb) => Some(verb.form),
            None if self.is_unknown_with(&["ed"]) => Some(Form::Past),
            None => self.is_unknown_with(&["ing"]).then_some(Form::Gerund),
        }
    }

    /// Whether a subject could come just before it.
    pub fn is_finite(&self) -> bool {
        self.is("helper") || matches!(self.form(), Some(Form::Past | Form::Present))
    }
}

pub fn tokens(sentence: &str) -> Vec<Token> {
    let text = sentence.replace(['’', '‘'], "'").replace(['“', '”'], "\"").replace(['—', '–', '…'], ", ");
    let pieces: Vec<&str> = text.split_inclusive([' ', ',', '!', '?', ';', '/']).collect();
    let words = pieces.iter().filter(|piece| piece.contains(char::is_alphabetic));
    let capitals_tell = words.skip(1).any(|piece| !piece.contains(char::is_uppercase)) || pieces.len() < 3;
    let mut all: Vec<Token> = Vec::new();
    let (mut in_speech, mut is_first) = (false, true);
    for piece in pieces.iter().map(|piece| piece.trim()) {
        let bare = piece.trim_matches(|c: char| !c.is_alphanumeric());
        let (before, after) = piece.split_once(bare).filter(|_| !bare.is_empty()).unwrap_or(("", piece));
        if before.contains(['"', '\'']) {
            (in_speech, is_first) = (true, true);
        }
        if !bare.is_empty() {
            let is_shouted = bare.len() > 1 && !bare.contains(char::is_lowercase);
            let is_capital =
                capitals_tell && !is_first && !is_shouted && bare.starts_with(char::is_uppercase);
            let is_initials = capitals_tell
                && is_shouted
                && bare.len() <= 3
                && lexicon::classes(&bare.to_lowercase()).is_empty();
            let token = Token { is_capital: is_capital || is_initials, in_speech, ..Token::default() };
            push_word(&mut all, bare, token);
            is_first = false;
        }
        let Some(last) = all.last_mut().filter(|_| !after.is_empty()) else { continue };
        if after == "'" && !in_speech {
            last.owns = true;
        } else if !(after == "." && last.is("title")) {
            last.pauses = true;
            is_first = after.contains(['.', '!', '?']) && !after.contains(['"', '\'']);
            in_speech &= !after.contains(['"', '\'']);
        }
    }
    all
}

/// Spells out a contraction, and joins a word to the one before where the two are one noun.
fn push_word(all: &mut Vec<Token>, typed: &str, mut token: Token) {
    const ENDINGS: [(&str, &str); 6] =
        [("n't", "not"), ("'m", "am"), ("'re", "are"), ("'ve", "have"), ("'ll", "will"), ("'d", "would")];
    let lower = typed.to_lowercase();
    let spelt = lexicon::classes(&lower).iter().find_map(|tag| tag.strip_prefix('='));
    let ended = ENDINGS.iter().find_map(|(end, word)| Some(format!("{}+{word}", lower.strip_suffix(end)?)));
    if let Some(words) = spelt.map(str::to_owned).or(ended) {
        let words = words.split('+').map(str::to_owned);
        all.extend(words.map(|word| Token { text: word.clone(), word, is_capital: false, ..token.clone() }));
        return;
    }
    let stem = typed.strip_suffix("'s").or(typed.strip_suffix("'S"));
    token.owns = stem.is_some();
    token.word = stem.unwrap_or(typed).to_lowercase();
    token.is_capital &= token.word != "i";
    token.text = if token.is_capital { stem.unwrap_or(typed).to_owned() } else { token.word.clone() };
    if let Some(last) = all.last_mut().filter(|last| !last.pauses && !last.owns) {
        let joined = format!("{} {}", last.word, token.word);
        if lexicon::noun(&joined).is_some() || !lexicon::classes(&joined).is_empty() {
            last.text = format!("{} {}", last.text, token.text);
            (last.word, last.owns) = (joined, token.owns);
            return;
        }
    }
    all.push(token);
}
