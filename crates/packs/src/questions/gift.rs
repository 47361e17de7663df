//! Moodle's GIFT: multiple choice, true or false, and a short answer as an open question.

use html_escape::decode_html_entities;
use parlor_engine::{Message, msg};
use parlor_locales::Language;

use super::{Quiz, lines};
use crate::reading::Place;
use crate::vocabulary::Truth;
use crate::{MAX_ANSWERS, Question};

pub fn is_telling(line: &str) -> bool {
    let opens_answers = |(_, rest): (&str, &str)| {
        let body = rest.split('}').next().unwrap_or(rest).trim();
        rest.is_empty() || body.starts_with(['=', '~', '#']) || truth(body).is_some()
    };
    line.starts_with("::") || split(line, "{").is_some_and(opens_answers)
}

pub fn read(text: &str, quiz: &mut Quiz) -> Result<(), Message> {
    let is_remark = |line: &str| line.starts_with("//") || line.starts_with("$CATEGORY");
    let mut block = Block::default();
    let mut last_line = 0;
    for (number, line) in lines(text) {
        block.has_gap |= number > last_line + 1;
        last_line = number;
        if is_remark(line) {
            continue;
        }
        if !block.goes_on_with(line) {
            std::mem::replace(&mut block, Block { first_line: number, ..Block::default() }).finish(quiz)?;
        }
        block.push(line);
    }
    block.finish(quiz)
}

#[derive(Default)]
struct Block {
    first_line: usize,
    text: String,
    is_opened: bool,
    is_closed: bool,
    /// Blank lines have come since its last line.
    has_gap: bool,
}

impl Block {
    /// Blank lines part questions, but people also leave them out, or put them among the answers.
    fn goes_on_with(&self, line: &str) -> bool {
        if self.text.is_empty() || line.starts_with("::") || (self.is_opened && split(line, "{").is_some()) {
            return false;
        }
        let starts_answers = !self.is_closed && line.starts_with(['{', '=', '~', '#', '}']);
        !self.has_gap || starts_answers || self.text.ends_with("::\n")
    }

    fn push(&mut self, line: &str) {
        self.is_opened |= split(line, "{").is_some();
        self.is_closed |= self.is_opened && split(line, "}").is_some();
        self.has_gap = false;
        self.text.extend([line, "\n"]);
    }

    fn finish(self, quiz: &mut Quiz) -> Result<(), Message> {
        let (place, text) = (Place::Line(self.first_line), self.text.trim());
        match text {
            "" => Ok(()),
            _ if self.is_opened => quiz.add(place, question(text)),
            _ => quiz.add_stray(place, text),
        }
    }
}

fn question(text: &str) -> Result<Question, Message> {
    let text = text
        .strip_prefix("::")
        .and_then(|titled| split(titled, "::"))
        .map_or(text, |(_, rest)| rest.trim_start());
    let parts = split(text, "{").and_then(|(before, rest)| Some((before, split(rest, "}")?)));
    let (before, (body, after)) = parts.ok_or_else(|| msg!("pack-brace-unclosed"))?;
    let plain = |text: &str| plain(text, before.starts_with("[html]"));
    let question = match plain(after).trim() {
        "" => plain(before),
        _ => plain(&format!("{before}_____{after}")),
    };
    let (body, mut explanation) =
        split(body, "####").map_or((body, None), |(body, general)| (body, Some(general)));
    let body = body.trim();
    let (mut answers, mut correct) = (Vec::new(), Vec::new());
    if let Some(value) = truth(body) {
        (answers, correct) = Truth { value, language: Language::ENGLISH }.answers();
    } else if !body.starts_with(['=', '~']) || (body.contains("->") && split(body, "~").is_none()) {
        return Err(msg!("pack-gift-kind"));
    } else {
        for answer in marked_answers(body) {
            let (text, feedback) = split(&answer[1..], "#")
                .map_or((&answer[1..], None), |(text, feedback)| (text, Some(feedback)));
            let (weight, text) = weighted(text.trim_start());
            if weight.map_or(answer.starts_with('='), |weight| weight > 0.0) {
                correct.push(answers.len());
                explanation = explanation.or(feedback);
            }
            answers.push(plain(text));
        }
        if let Some(right) = correct.first().copied().filter(|_| split(body, "~").is_none()) {
            // A short answer: the others are spellings of the first.
            (answers, correct) = (vec![answers.swap_remove(right)], vec![0]);
        } else if marked_answers(body).iter().any(|answer| answer.starts_with('=')) {
            // Beside a wholly right answer, one that earns part of the marks is wrong.
            correct.retain(|&at| marked_answers(body)[at].starts_with('='));
        }
    }
    Ok(Question { question, answers, correct, explanation: explanation.map(plain), ..Question::default() })
}

fn truth(body: &str) -> Option<bool> {
    let word = body.split('#').next()?.trim();
    let is = |spellings: [&str; 2]| spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(word));
    is(["t", "true"]).then_some(true).or(is(["f", "false"]).then_some(false))
}

/// Each answer from its `=` or `~` on. Where the right one starts a line, an `=` inside a line is text.
fn marked_answers(body: &str) -> Vec<&str> {
    let by_line = body.lines().count() > 1 && body.lines().any(|line| line.starts_with('='));
    let is_mark = |&(at, mark): &(usize, &str)| {
        !is_escaped(body, at) && (mark == "~" || !by_line || at == 0 || body[..at].ends_with('\n'))
    };
    let marks = body.match_indices(['=', '~']).filter(is_mark).map(|(at, _)| at);
    let starts: Vec<usize> = marks.take(MAX_ANSWERS + 1).chain([body.len()]).collect();
    starts.windows(2).map(|pair| &body[pair[0]..pair[1]]).collect()
}

/// `%50%text`
fn weighted(text: &str) -> (Option<f64>, &str) {
    let parts = text.strip_prefix('%').and_then(|rest| rest.split_once('%'));
    parts.and_then(|(weight, rest)| Some((Some(weight.parse().ok()?), rest))).unwrap_or((None, text))
}

fn is_escaped(text: &str, at: usize) -> bool {
    text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
}

/// At the first `mark` that no backslash escapes.
fn split<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let (at, _) = text.match_indices(mark).find(|&(at, _)| !is_escaped(text, at))?;
    Some((&text[..at], &text[at + mark.len()..]))
}

/// Without escapes and the format's name, and without tags where the format is HTML.
fn plain(text: &str, is_html: bool) -> String {
    let text = text.trim_start();
    let named =
        ["[html]", "[moodle]", "[plain]", "[markdown]"].iter().find_map(|name| text.strip_prefix(name));
    let mut chars = named.unwrap_or(text).chars().peekable();
    let mut unescaped = String::new();
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|&next| c == '\\' && "~=#{}:\\n".contains(next));
        unescaped.push(escaped.map_or(c, |escaped| if escaped == 'n' { ' ' } else { escaped }));
    }
    if text.starts_with("[html]") || (is_html && named.is_none()) {
        without_tags(&unescaped)
    } else {
        unescaped
    }
}

fn without_tags(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece
            .split_once('>')
            .filter(|_| piece.starts_with(|c: char| c == '/' || c.is_ascii_alphabetic()))
        {
            Some((tag, rest)) if ["br", "/p", "/div", "/li"].iter().any(|end| tag.starts_with(end)) => {
                text.extend([" ", rest])
            }
            Some((_, rest)) => text.push_str(rest),
            None => text.extend(["<", piece]),
        }
    }
    decode_html_entities(&text).into_owned()
}
