use parlor_engine::{Line, msg};

use super::{Answer, HIGHEST, LOWEST, View};

/// Keeps the number line within an 80-column terminal.
const NUMBERS_PER_BLOCK: i64 = 2;

impl Answer {
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Higher => "higher",
            Self::Lower => "lower",
            Self::Correct => "correct",
        }
    }
}

pub fn face(view: &View) -> Vec<Line> {
    let count = view.tries.len();
    let last = view.tries.last();
    let mut messages = vec![match last {
        Some(last) => msg!("guess-the-number-answer", number = last.number, answer = last.answer.key()),
        None => msg!("guess-the-number-opening", low = LOWEST, high = HIGHEST),
    }];
    match view.secret {
        Some(number) if last.is_some_and(|last| last.answer == Answer::Correct) => {
            messages.push(msg!("guess-the-number-found", number = number, count = count));
        }
        Some(number) => messages.push(msg!("guess-the-number-missed", number = number, count = count)),
        None => {
            if count > 0 {
                let numbers: Vec<String> = view.tries.iter().map(|one| one.number.to_string()).collect();
                messages.push(msg!("guess-the-number-so-far", count = count, numbers = numbers.join(", ")));
            }
            let left = view.high - view.low + 1;
            messages.push(msg!("guess-the-number-prompt", left = left, low = view.low, high = view.high));
        }
    }
    [number_line(view)].into_iter().chain(messages.into_iter().map(Line::Message)).collect()
}

/// Solid where the number may still be.
fn number_line(view: &View) -> Line {
    let block_of = |number: i64| (number - LOWEST) / NUMBERS_PER_BLOCK;
    let open = block_of(view.low)..=block_of(view.high);
    let blocks: String =
        (0..=block_of(HIGHEST)).map(|block| if open.contains(&block) { '█' } else { '░' }).collect();
    Line::Literal(format!("{LOWEST} {blocks} {HIGHEST}"))
}
