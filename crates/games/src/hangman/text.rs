use parlor_engine::{Line, Message, Roster, msg};

use super::Action;
use super::secret::Hint;
use super::view::{Stage, View};
use crate::common::alphabet::unquoted;

/// A digit is the miss that draws the piece.
const GALLOWS: [&str; 6] = ["  +---+", "  |   |", "  |   1", "  |  324", "  |  5 6", "==+======"];
const PIECES: [char; 6] = ['O', '|', '/', '\\', '/', '\\'];

pub fn parse(view: &View, line: &str) -> Action {
    if !view.is_to_set() {
        return Action::Guess { text: unquoted(line).to_owned() };
    }
    let (word, clue) = line.split_once(':').unwrap_or((line, ""));
    Action::Set { word: unquoted(word).to_owned(), clue: clue.trim().to_owned() }
}

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    let gallows = GALLOWS.iter().map(|row| Line::Literal(draw(row, view.misses)));
    let messages = position(view).into_iter().chain(next(view, roster));
    gallows.chain(messages.map(Line::Message)).collect()
}

fn draw(row: &str, misses: usize) -> String {
    let signs = row.chars().map(|sign| match sign.to_digit(10) {
        Some(miss) if miss as usize <= misses => PIECES[miss as usize - 1],
        Some(_) => ' ',
        None => sign,
    });
    signs.collect::<String>().trim_end().to_owned()
}

fn position(view: &View) -> Vec<Message> {
    if view.places.is_empty() {
        return Vec::new();
    }
    let mask: Vec<String> = view.places.iter().map(|place| place.unwrap_or('_').to_string()).collect();
    let mut messages = vec![msg!("hangman-mask", mask = mask.join(" "), count = mask.len())];
    messages.extend(view.hint.as_ref().map(|hint| match hint {
        Hint::Category(name) => {
            msg!("hangman-hint-is", hint = msg!("hangman-category", category = name.as_str()))
        }
        Hint::Clue(clue) => msg!("hangman-hint-is", hint = clue.as_str()),
    }));
    let misses: Vec<&str> =
        view.guesses.iter().filter(|guess| guess.count == 0).map(|guess| guess.text.as_str()).collect();
    if !misses.is_empty() {
        messages.push(msg!(
            "hangman-misses",
            count = misses.len(),
            max = view.last_miss,
            misses = misses.join(" ")
        ));
    }
    // The ending speaks for the guess that finds the word.
    let last = view.guesses.last().filter(|_| view.stage != Stage::Found);
    messages.extend(last.map(|last| msg!("hangman-guessed", guess = last.text.as_str(), count = last.count)));
    messages
}

fn next(view: &View, roster: &Roster) -> Vec<Message> {
    let word = view.word.as_deref();
    let setter = view.setter.map(|seat| roster.name(seat));
    let you = view.you.map(|seat| roster.name(seat));
    match (view.stage, setter, word) {
        (Stage::Setting, Some(name), _) if view.is_to_set() => vec![msg!("hangman-ask-word", name = name)],
        (Stage::Setting, Some(name), _) => vec![msg!("hangman-is-setting", name = name)],
        (Stage::Guessing, ..) => {
            let status = match (you.filter(|_| view.is_to_guess()), &view.guessers[..]) {
                (Some(name), _) => msg!("hangman-ask-guess", name = name),
                (None, &[only]) => msg!("hangman-to-guess", name = roster.name(only)),
                (None, _) => msg!("hangman-team-guessing"),
            };
            word.map(|word| msg!("hangman-your-word", word = word)).into_iter().chain([status]).collect()
        }
        (Stage::Found, _, Some(word)) if view.you.is_some() && view.you == view.setter => {
            vec![msg!("hangman-was-found", word = word)]
        }
        (Stage::Found, _, Some(word)) => vec![msg!("hangman-found", word = word)],
        (Stage::Missed, Some(name), Some(word)) => vec![msg!("hangman-stumped", name = name, word = word)],
        (_, _, Some(word)) => vec![msg!("hangman-missed", word = word)],
        (_, _, None) => vec![msg!("game-over")],
    }
}
