use parlor_engine::{Line, Roster, msg};

use super::{Roll, View};

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    let mut messages = Vec::new();
    for (seat, roll) in view.rolls.into_iter().enumerate() {
        if let Some(Roll { dice: [first, second], total }) = roll {
            let name = roster.name(seat);
            messages.push(msg!(
                "dice-duel-rolled",
                name = name,
                first = first,
                second = second,
                total = total
            ));
        }
    }
    if view.rolls.iter().all(Option::is_some) {
        messages.push(match view.round_winner {
            Some(seat) => msg!("dice-duel-round-won", name = roster.name(seat)),
            None => msg!("dice-duel-round-tied"),
        });
    }
    let score = msg!("dice-duel-score", best_of = view.score.best_of.unwrap_or(0));
    messages.push(view.score.fill_in(score, roster));
    messages.extend(view.turn.map(|seat| msg!("dice-duel-prompt", name = roster.name(seat))));
    messages.extend(view.score.ending(roster));
    messages.into_iter().map(Line::Message).collect()
}
