//! Moodle's Aiken: a question, lines `A) answer`, and `ANSWER: A`. Also plain `Q:` and `A:` pairs.

use parlor_engine::{Message, msg};

use super::draft::Draft;
use super::right::{Choice, Key, Notation};
use super::{Quiz, lines, without_label};
use crate::MAX_ANSWERS;
use crate::heading::{Heading, letter_index};
use crate::reading::Place;
use crate::vocabulary::truth;

enum Line<'a> {
    Choice(usize, &'a str),
    Right(&'a str),
    Explanation(&'a str),
    Text,
}

impl<'a> Line<'a> {
    fn of(line: &'a str) -> Self {
        let Some((label, rest)) = line.strip_prefix('(').unwrap_or(line).split_once([')', '.', ':']) else {
            return Self::Text;
        };
        let (has_colon, text) = (line[label.len()..].starts_with(':'), rest.trim_start());
        // "A.D. 79 saw which eruption?" is no answer.
        let is_initial = line.get(1..2) == Some(".") && rest.get(1..2) == Some(".");
        match (letter_index(label), has_colon.then(|| Heading::of(label)).flatten()) {
            (Some(index), heading) if heading != Some(Heading::Question) && !is_initial => {
                Self::Choice(index, text)
            }
            (_, Some(Heading::Answer | Heading::Right)) => Self::Right(text),
            (_, Some(Heading::Explanation)) => Self::Explanation(text),
            _ => Self::Text,
        }
    }
}

/// How many of these lines only this format would have.
pub fn count(lines: &[&str]) -> usize {
    let is_telling = |pair: &[&str]| match (Line::of(pair[0]), Line::of(pair[1])) {
        (Line::Text | Line::Choice(..), Line::Right(_)) => true,
        (Line::Text, Line::Choice(0, _)) => pair[0].ends_with('?') || without_label(pair[0]).is_some(),
        _ => false,
    };
    lines.windows(2).filter(|pair| is_telling(pair)).count()
}

struct Block {
    first_line: usize,
    last_line: usize,
    is_wrapped: bool,
    draft: Draft,
}

pub fn read(text: &str, quiz: &mut Quiz) -> Result<(), Message> {
    let mut open: Option<Block> = None;
    for (number, line) in lines(text).filter(|(_, line)| !line.starts_with("# ") && !line.starts_with("//")) {
        if !open.as_mut().is_some_and(|block| block.take(number, line)) {
            let draft =
                Draft { question: without_label(line).unwrap_or(line).to_owned(), ..Draft::default() };
            let next = Block { first_line: number, last_line: number, is_wrapped: false, draft };
            open.replace(next).map_or(Ok(()), |block| block.finish(quiz))?;
        }
    }
    open.map_or(Ok(()), |block| block.finish(quiz))
}

impl Block {
    /// False if the line starts the next question.
    fn take(&mut self, number: usize, line: &str) -> bool {
        let draft = &mut self.draft;
        let is_keyed = !draft.right.is_empty();
        let follows = |label| draft.choices.last().map_or(label == 0, |last| label > last.label);
        match Line::of(line) {
            Line::Choice(label, text) if !is_keyed && follows(label) => {
                draft.choices.push(Choice { label, text: text.to_owned() });
            }
            Line::Right(text) if !is_keyed => draft.right = text.to_owned(),
            Line::Explanation(text) => draft.explanation = Some(text.to_owned()),
            _ if is_keyed
                || !draft.choices.is_empty()
                || number > self.last_line + 1
                || without_label(line).is_some() =>
            {
                return false;
            }
            _ => {
                draft.question.extend([" ", line]);
                self.is_wrapped = true;
            }
        }
        self.last_line = number;
        true
    }

    fn finish(self, quiz: &mut Quiz) -> Result<(), Message> {
        let (place, mut draft) = (Place::Line(self.first_line), self.draft);
        if draft.choices.is_empty() && draft.right.is_empty() {
            return quiz.add_stray(place, &draft.question);
        }
        if self.is_wrapped {
            quiz.reading.note_at(place, msg!("pack-note-joined"));
        }
        draft.choices.truncate(MAX_ANSWERS + 1);
        if draft.choices.len() == 1 && draft.right.is_empty() {
            draft.right = draft.choices.remove(0).text;
        }
        draft.truth = truth(&draft.right);
        quiz.add(place, draft.settle(&Key::new(Some(Notation::Letter), &[])))
    }
}
