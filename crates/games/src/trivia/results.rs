//! The results by question: a row for each, and two columns for each team.

use parlor_engine::{Line, msg};

use super::Trivia;
use super::text::team_name;

pub fn table(game: &Trivia) -> Vec<Vec<Line>> {
    let teams = 0..game.names.len();
    let mut headings =
        vec![msg!("trivia-results-round"), msg!("trivia-results-question"), msg!("trivia-results-key")];
    for team in teams.clone() {
        let name = team_name(team, game.names[team].as_deref());
        headings.extend([
            msg!("trivia-results-answer", team = name.clone()),
            msg!("trivia-results-points", team = name),
        ]);
    }
    let mut rows = vec![headings.into_iter().map(Line::Message).collect()];
    for asked in game.questions.iter().filter(|asked| asked.is_revealed) {
        let mut cells = vec![asked.question.question.clone(), asked.right_answers().join(" / ")];
        for team in teams.clone() {
            let answer = asked.reply_of(team).map(|reply| asked.text_of(reply));
            cells.extend([answer.unwrap_or_default(), asked.points_of(team).to_string()]);
        }
        rows.push(row(Line::Message(msg!("trivia-round", round = asked.round.key())), cells));
    }
    let totals = game.totals().into_iter().flat_map(|total| [String::new(), total.to_string()]);
    rows.push(row(
        Line::Message(msg!("trivia-results-total")),
        [String::new(), String::new()].into_iter().chain(totals),
    ));
    rows
}

fn row(first: Line, rest: impl IntoIterator<Item = String>) -> Vec<Line> {
    std::iter::once(first).chain(rest.into_iter().map(Line::Literal)).collect()
}
