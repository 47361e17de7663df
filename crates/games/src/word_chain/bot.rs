//! The computer. Like a person, it can think of only so many words for a letter, and then is stuck.

use parlor_engine::{Level, Rng};

use super::deck::{Deck, Word};
use super::view::View;
use super::{Action, vocabulary};

/// Easy keeps to words this short, while it has any.
const SHORT: usize = 5;
/// How many of its words the computer weighs against each other on hard.
const WEIGHED: usize = 12;

/// How many words with one first letter it finds in a game.
pub fn words_per_letter(level: Level) -> usize {
    match level {
        Level::Easy => 2,
        Level::Normal => 5,
        Level::Hard => 12,
    }
}

pub fn choose(view: &View, level: Level, rng: &mut Rng) -> Action {
    let unplayed: Vec<&Word> =
        vocabulary::of(view.language()).iter().filter(|word| !view.has_played(word)).collect();
    let own: Vec<&str> =
        view.chain.iter().filter(|link| Some(link.by) == view.you).map(|link| link.keys.as_str()).collect();
    let comes_to_mind = |word: &Word| {
        own.iter().filter(|keys| keys.starts_with(word.first())).count() < words_per_letter(level)
    };
    let mut choices: Vec<&Word> =
        unplayed.iter().copied().filter(|word| view.allows(word) && comes_to_mind(word)).collect();
    rng.shuffle(&mut choices);
    let chosen = match level {
        Level::Easy => choices.iter().min_by_key(|word| word.keys.chars().count() > SHORT),
        Level::Normal => choices.first(),
        Level::Hard => {
            let deck = Deck::new(view.language());
            choices.iter().take(WEIGHED).min_by_key(|word| replies_to(word, &unplayed, &deck))
        }
    };
    let play =
        |word: &&Word| Action::Play { word: word.spelling.clone(), entry: Some(word.spelling.clone()) };
    chosen.map_or(Action::Pass, play)
}

/// How many everyday words are left to answer with.
fn replies_to(word: &Word, unplayed: &[&Word], deck: &Deck) -> usize {
    let letters = deck.letters_after(word);
    unplayed.iter().filter(|reply| letters.is_empty() || letters.contains(&reply.first())).count()
}
