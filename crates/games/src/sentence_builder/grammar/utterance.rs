//! What kind of sentence it is as a whole: speech, a question, a noise, or not English.

use super::lexicon::{self, Form, Tag};
use super::token::Token;
use crate::sentence_builder::sentence::capitalised;

const LONGEST_QUOTE: usize = 9;
const LONGEST_KEYWORD: usize = 30;

#[derive(Default)]
pub struct Utterance {
    pub tags: Vec<Tag>,
    /// What was said, where it is short enough to say again.
    pub quote: Option<String>,
    /// The sentence's rarest word, to take up when nothing else can be.
    pub keyword: Option<String>,
    /// A short statement, fit to stand inside another sentence.
    pub clause: Option<String>,
}

impl Utterance {
    pub fn of(sentence: &str, tokens: &[Token]) -> Self {
        let quote = quoted(sentence).or_else(|| spoken(tokens));
        let mut tags = Vec::new();
        if quote.is_some() {
            tags.push("speech");
        }
        let opener =
            tokens.iter().find(|token| token.is("asks") || !(token.is("conjunction") || token.is("noise")));
        let asks_unmarked = matches!(tokens, [first, second, ..] if first.is("asks") && second.is("helper"));
        if sentence.contains('?') || asks_unmarked {
            let asked = tokens.iter().find(|token| token.in_speech).or(opener);
            let classes = asked.map_or(&[][..], |token| lexicon::classes(&token.word));
            tags.push("question");
            tags.extend(classes.iter().find(|tag| tag.starts_with("ask:")));
        }
        if is_foreign(tokens) {
            tags = vec!["foreign"];
        } else if tokens.iter().all(|token| token.is("noise")) {
            tags.push("noise");
        }
        let rarest =
            tokens.iter().max_by_key(|token| (!token.is_small(), token.is_unknown(), token.word.len()));
        let keyword = if tags.contains(&"noise") {
            Some(sentence.trim_end_matches(['.', '!', '?']).replace('"', ""))
        } else {
            rarest.map(|token| token.text.clone())
        };
        let keyword = keyword.map(|word| word.chars().take(LONGEST_KEYWORD).collect());
        let statement = if tags.is_empty() { statement(sentence, tokens) } else { None };
        tags.extend(statement.as_ref().map(|(tense, _)| tense));
        Self {
            tags,
            clause: statement.map(|(_, clause)| clause),
            quote: quote
                .filter(|quote| quote.split(' ').count() <= LONGEST_QUOTE)
                .map(|quote| capitalised(&quote)),
            keyword,
        }
    }
}

fn quoted(sentence: &str) -> Option<String> {
    let text = format!(" {} ", sentence.replace(['’', '‘'], "'").replace(['“', '”'], "\""));
    let single = || text.split_once(" '")?.1.rsplit_once('\'').map(|(speech, _)| speech);
    let speech = text.split('"').nth(1).or_else(single)?.trim_matches([' ', ',', '.']);
    speech.contains(char::is_alphanumeric).then(|| speech.to_owned())
}

/// Where speech without quote marks starts, as in `he said hello there`.
pub fn unmarked_speech(tokens: &[Token]) -> Option<usize> {
    let says = |token: &Token| {
        token.verb().is_some_and(|verb| matches!(lexicon::deed(&verb.base), Some("say" | "shout")))
    };
    let start = tokens
        .iter()
        .position(says)
        .filter(|&at| !matches!(tokens[at].word.as_str(), "told" | "tell" | "tells"))?
        + 1;
    let first = tokens.get(start).filter(|_| tokens.iter().all(|token| !token.in_speech))?;
    (first.is("noise") || first.is("spoken")).then_some(start)
}

fn spoken(tokens: &[Token]) -> Option<String> {
    let speech = tokens.iter().filter(|token| token.in_speech);
    let words: Vec<&str> = speech.map(|token| if token.word == "i" { "I" } else { &token.text }).collect();
    (!words.is_empty()).then(|| words.join(" "))
}

/// The tense and the words of a sentence that is one plain clause, without any "Suddenly," before it.
fn statement(sentence: &str, tokens: &[Token]) -> Option<(Tag, String)> {
    let is_opener = |token: &&Token| {
        (token.is("conjunction") && !token.is("stands"))
            || token.is("adverb")
            || (token.is_small() && token.word.ends_with("ly"))
    };
    let skipped = tokens.iter().take_while(is_opener).count();
    let (first, rest) = tokens[skipped..].split_first()?;
    let words: Vec<&str> = sentence.trim_end_matches(['.', '!']).split(' ').skip(skipped).collect();
    let is_subject = first.is("determiner") || first.is("subject") || first.is("name") || first.is("stands");
    let is_plain = words.iter().all(|word| {
        word.chars().all(|c| c.is_lowercase() || c == '\'' || word.starts_with(c) && c.is_alphabetic())
    });
    let verb = rest.iter().find(|token| token.is_finite())?;
    let is_past = verb.form() == Some(Form::Past)
        || matches!(verb.word.as_str(), "was" | "were" | "did" | "could" | "would");
    let head = match words.first()? {
        word if first.is("name") || first.word == "i" => capitalised(word),
        word => word.to_lowercase(),
    };
    let others = words[1..].iter().map(|&word| if word == "i" { "I" } else { word });
    let clause = [head.as_str()].into_iter().chain(others).collect::<Vec<_>>().join(" ");
    let fits = is_subject
        && is_plain
        && words.len() <= LONGEST_QUOTE
        && !rest.iter().any(|token| token.is("conjunction"));
    fits.then_some((if is_past { "past" } else { "present" }, clause))
}

fn is_foreign(tokens: &[Token]) -> bool {
    let is_strange = |token: &&Token| token.is_unknown() && token.form().is_none() && !token.is_small();
    let strange = tokens.iter().filter(is_strange).count();
    // Short words, and "die", are words of too many languages to tell anything.
    let english = tokens
        .iter()
        .filter(|token| !is_strange(token) && token.word.len() > 2 && token.word != "die")
        .count();
    strange > 2 && strange > 3 * english
}
