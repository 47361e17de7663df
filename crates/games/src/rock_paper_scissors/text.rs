use parlor_engine::{Line, Message, Roster, msg};

use super::{Action, Hand, Round, View};
use crate::common::keyword;

/// Asks for the emoji form of the character before it. Keyboards may leave it out.
const AS_EMOJI: char = '\u{fe0f}';

impl Hand {
    pub(super) fn symbol(self) -> &'static str {
        match self {
            Self::Rock => "🪨",
            Self::Paper => "📄",
            Self::Scissors => "✂️",
        }
    }

    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Rock => "rock",
            Self::Paper => "paper",
            Self::Scissors => "scissors",
        }
    }

    fn is_typed_as(self, line: &str) -> bool {
        let word = match self {
            Self::Rock => msg!("rock-paper-scissors-word-rock"),
            Self::Paper => msg!("rock-paper-scissors-word-paper"),
            Self::Scissors => msg!("rock-paper-scissors-word-scissors"),
        };
        let is_symbol = line.trim().trim_end_matches(AS_EMOJI) == self.symbol().trim_end_matches(AS_EMOJI);
        is_symbol || keyword::is(line, &word)
    }
}

pub fn prompt(scored: bool) -> Message {
    if scored { msg!("rock-paper-scissors-prompt-pick") } else { msg!("rock-paper-scissors-prompt-go") }
}

pub fn read(scored: bool, line: &str) -> Option<Action> {
    if scored {
        Hand::ALL.into_iter().find(|hand| hand.is_typed_as(line)).map(|hand| Action::Pick { hand })
    } else {
        keyword::is(line, &msg!("rock-paper-scissors-word-go")).then_some(Action::Go)
    }
}

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    let mut messages = view.last.map(|round| shown(round, roster)).unwrap_or_default();
    if let Some(best_of) = view.score.best_of {
        messages.push(view.score.fill_in(msg!("rock-paper-scissors-score", best_of = best_of), roster));
    }
    for seat in 0..2 {
        let name = roster.name(seat);
        messages.extend(match view.picks[seat] {
            Some(hand) if view.score.over => {
                Some(msg!("rock-paper-scissors-unplayed", name = name, hand = hand.key()))
            }
            _ if view.score.over => None,
            Some(hand) => Some(msg!("rock-paper-scissors-your-pick", hand = hand.key())),
            None if view.ready[seat] => {
                view.scored.then(|| msg!("rock-paper-scissors-has-picked", name = name))
            }
            None => (!view.may_play()).then(|| msg!("rock-paper-scissors-waiting", name = name)),
        });
    }
    messages.extend(view.may_play().then(|| prompt(view.scored)));
    messages.extend(view.score.ending(roster));
    messages.into_iter().map(Line::Message).collect()
}

fn shown(round: Round, roster: &Roster) -> Vec<Message> {
    let played = |(seat, hand): (usize, Option<Hand>)| {
        let (name, hand) = (roster.name(seat), hand?);
        Some(msg!("rock-paper-scissors-played", name = name, symbol = hand.symbol(), hand = hand.key()))
    };
    let mut messages: Vec<Message> = round.hands.into_iter().enumerate().filter_map(played).collect();
    if let [Some(first), Some(second)] = round.hands {
        messages.push(match round.winner {
            Some(seat) => msg!(
                "rock-paper-scissors-round",
                how = msg!("rock-paper-scissors-how", hand = [first, second][seat].key()),
                name = roster.name(seat)
            ),
            None => msg!("rock-paper-scissors-tie"),
        });
    }
    messages
}
