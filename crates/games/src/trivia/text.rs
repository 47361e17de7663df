use parlor_engine::{Line, Message, msg};

use super::{Action, Team, View};
use crate::common::keyword;
use crate::common::party::{find, lines};

const LETTERS: &str = "ABCDEFGH";

pub fn team_name(team: Team, name: Option<&str>) -> Message {
    name.map_or_else(|| msg!("trivia-team", team = team + 1), |name| msg!("party-as-written", text = name))
}

pub fn face(view: &View) -> Vec<Line> {
    let round = msg!("trivia-round", round = view.round.key());
    let mut messages =
        vec![msg!("trivia-text-round", round = round, number = view.number, count = view.count)];
    messages.extend(
        view.team
            .map(|team| msg!("trivia-text-own", team = team_name(team, view.teams[team].name.as_deref()))),
    );
    if let Some(team) = view.team.filter(|_| view.phase == "wager") {
        messages.push(msg!("trivia-wager-range", max = view.teams[team].most_wager));
    }
    if let Some(question) = &view.question {
        messages.push(msg!("party-as-written", text = question.text.as_str()));
        let answers = LETTERS.chars().zip(&question.answers);
        messages.extend(
            answers.map(|(letter, answer)| msg!("party-as-written", text = format!("{letter}. {answer}"))),
        );
        if let Some(key) = &question.key {
            messages.push(msg!("trivia-text-key", answer = key.texts.join(", ")));
            messages.extend(key.explanation.as_deref().map(|text| msg!("party-as-written", text = text)));
        }
    }
    for (place, team) in view.teams.iter().enumerate() {
        let name = team_name(place, team.name.as_deref());
        messages.push(msg!("trivia-text-score", number = place + 1, team = name, score = team.score));
    }
    lines(messages)
}

pub fn parse(view: &View, line: &str) -> Option<Action> {
    let (step, line) = (Some(view.step), line.trim());
    let team = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    let answer = view.question.as_ref().filter(|_| view.phase == "question" && view.team.is_some());
    if keyword::is(line, &msg!("party-word-reveal")) {
        Some(Action::Reveal)
    } else if answer.is_some_and(|question| question.answers.is_empty()) {
        Some(Action::Write { step, text: line.to_owned() })
    } else if let Some(question) = answer {
        let by_letter = LETTERS.find(&line.to_uppercase()).filter(|_| line.len() == 1);
        by_letter.or_else(|| find(line, &question.answers)).map(|choice| Action::Answer { step, choice })
    } else if keyword::is(line, &msg!("party-word-next")) {
        Some(Action::Next { step })
    } else if view.phase == "wager" {
        line.parse().ok().map(|points| Action::Wager { points })
    } else if let Some(number) = line.strip_prefix(['+', '-']) {
        team(number).map(|team| Action::Mark { team, up: line.starts_with('+') })
    } else {
        team(line).map(|team| Action::Join { team })
    }
}
