use parlor_engine::{Line, Roster, msg};
use parlor_packs::fold;

use super::view::Role;
use super::{Action, Mode, View};

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Some(drawer) = view.drawer {
        let name = roster.name(drawer);
        lines.push(msg!("sketch-round", round = view.round, rounds = view.rounds));
        lines.push(match (&view.choices, view.word.as_deref(), view.hint.as_deref()) {
            (Some(choices), ..) => {
                let numbered: Vec<String> =
                    (1..).zip(choices).map(|(number, word)| format!("{number}. {word}")).collect();
                msg!("sketch-text-choose", choices = numbered.join("  "))
            }
            (_, Some(word), _) if view.role == Role::Drawer && view.ending.is_none() => {
                msg!("sketch-text-draw", word = word)
            }
            (_, Some(word), _) => msg!("sketch-notice-word", word = word),
            (_, _, Some(hint)) => {
                let letters = view.slots.iter().filter(|slot| slot.letter).count();
                msg!("sketch-text-guess", name = name, hint = hint, letters = letters)
            }
            _ => msg!("sketch-choosing", name = name),
        });
    }
    let score_of = |seat| msg!("game-score", name = roster.name(seat), score = view.scores[seat]);
    for (team, score) in (1..).zip(view.team_scores.into_iter().flatten()) {
        let name = match view.mode {
            Mode::HumansVsAi => msg!("sketch-side", team = team),
            _ => msg!("sketch-team", team = team),
        };
        lines.push(msg!("game-score", name = name, score = score));
        let is_member = |&seat: &usize| view.teams.as_ref().is_some_and(|teams| teams[seat] + 1 == team);
        lines.extend(roster.seats().filter(is_member).map(score_of));
    }
    if view.teams.is_none() {
        lines.extend(roster.seats().map(score_of));
    }
    lines.into_iter().map(Line::Message).collect()
}

/// While choosing, a line is one of the words or its number. Otherwise it is a guess.
pub fn parse(view: &View, line: &str) -> Action {
    let line = line.trim();
    let Some(choices) = &view.choices else { return Action::Guess { text: line.to_owned() } };
    let by_name = choices.iter().find(|word| fold(word) == fold(line));
    let by_number = || choices.get(line.parse::<usize>().ok()?.checked_sub(1)?);
    Action::Choose { word: by_name.or_else(by_number).map_or(line, String::as_str).to_owned() }
}
