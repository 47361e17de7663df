use parlor_engine::{Game, Millis, Seat, Viewer};
use serde::Serialize;
use ts_rs::TS;

use super::marking::Reply;
use super::{Host, Mode, Round, Stage, Team, Trivia};
use crate::common::party::leaders;

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    #[ts(type = r#""board" | "wager" | "question" | "revealed" | "finished""#)]
    pub phase: &'static str,
    pub mode: Mode,
    pub host: Host,
    /// Whether this is the view of a host who does not play.
    pub is_moderator: bool,
    /// This seat's own.
    pub team: Option<Team>,
    pub step: u32,
    /// The one being played, or on the scoreboard the next.
    pub round: Round,
    pub rounds: Vec<Round>,
    /// Within the round, from 1.
    pub number: usize,
    pub count: usize,
    pub question: Option<QuestionView>,
    pub teams: Vec<TeamView>,
    /// The teams that have answered by phone, the quickest first.
    pub buzzes: Vec<Team>,
    /// Who has the points of a speed question.
    pub first: Option<Team>,
    /// At the end.
    pub winners: Vec<Team>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct QuestionView {
    pub text: String,
    /// Empty where the answer is to be written.
    pub answers: Vec<String>,
    /// For `GET /rooms/:code/pictures/:id`.
    pub picture: Option<String>,
    /// In room time.
    pub ends_at: Option<Millis>,
    pub duration: Millis,
    /// Time is up, or every phone has answered.
    pub is_closed: bool,
    /// After the reveal, and for a remote before it.
    pub key: Option<Key>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Key {
    /// Places in `answers`.
    pub correct: Vec<usize>,
    pub texts: Vec<String>,
    pub explanation: Option<String>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct TeamView {
    /// Null for one that goes by its colour: red, blue, yellow, green, purple and orange, in order.
    pub name: Option<String>,
    /// Its phones. The host marks a team that has none.
    pub seats: Vec<Seat>,
    pub score: i64,
    /// Before the round that is being played, or on the scoreboard and at the end has just been.
    pub score_before: i64,
    /// For the question just revealed.
    pub points: i64,
    pub has_answered: bool,
    /// For its own phones, and for all after the reveal. `choice` is its place in `answers`.
    pub answer: Option<String>,
    pub choice: Option<usize>,
    /// After the reveal.
    pub is_right: Option<bool>,
    pub has_wagered: bool,
    /// As `answer`. The host also sees those that they have set.
    pub wager: Option<i64>,
    pub most_wager: i64,
}

impl View {
    pub fn of(game: &Trivia, viewer: Viewer) -> Self {
        let asked = &game.questions[game.at];
        let start_of = |round| game.questions.iter().position(|other| other.round == round).unwrap_or(0);
        let mut rounds: Vec<Round> = game.questions.iter().map(|asked| asked.round).collect();
        rounds.dedup();
        let last_played = &game.questions[game.at.saturating_sub((game.stage == Stage::Board).into())];
        let (totals, before) = (game.totals(), game.totals_before(start_of(last_played.round)));
        let own = viewer.seat().and_then(|seat| game.teams[seat]);

        let team_view = |team: Team| {
            let (seats, is_open) = (game.phones_of(team), asked.is_revealed || own == Some(team));
            let reply = asked.reply_of(team).filter(|_| is_open);
            let is_set_here = viewer == Viewer::Moderator && seats.is_empty() && game.mode == Mode::Teams;
            TeamView {
                name: game.names[team].clone(),
                seats,
                score: totals[team],
                score_before: before[team],
                points: asked.points_of(team),
                has_answered: asked.reply_of(team).is_some(),
                answer: reply.map(|reply| asked.text_of(reply)),
                choice: if let Some(Reply::Choice(choice)) = reply { Some(*choice) } else { None },
                is_right: reply.filter(|_| asked.is_revealed).map(|reply| asked.is_right(reply)),
                has_wagered: asked.wagers.contains_key(&team),
                wager: asked.wagers.get(&team).copied().filter(|_| is_open || is_set_here),
                most_wager: Trivia::most_wager(totals[team]),
            }
        };
        Self {
            phase: game.phase(),
            mode: game.mode,
            host: game.host,
            is_moderator: viewer == Viewer::Moderator,
            team: own,
            step: game.step,
            round: asked.round,
            rounds,
            number: game.at - start_of(asked.round) + 1,
            count: game.questions.iter().filter(|other| other.round == asked.round).count(),
            question: QuestionView::of(game, viewer),
            teams: (0..game.names.len()).map(team_view).collect(),
            buzzes: asked.replies.iter().map(|&(team, _)| team).collect(),
            first: asked.first,
            winners: if game.stage == Stage::Over { leaders(&totals) } else { Vec::new() },
        }
    }
}

impl QuestionView {
    fn of(game: &Trivia, viewer: Viewer) -> Option<Self> {
        let (ends_at, is_closed) = match game.stage {
            Stage::Question { ends_at, is_closed } => (ends_at, is_closed),
            Stage::Revealed => (None, true),
            Stage::Board | Stage::Wager | Stage::Over => return None,
        };
        let asked = &game.questions[game.at];
        let is_remote = viewer == Viewer::Moderator && game.host == Host::Remote;
        Some(Self {
            text: asked.question.question.clone(),
            answers: if asked.is_open() { Vec::new() } else { asked.question.answers.clone() },
            picture: asked.question.picture.clone(),
            ends_at,
            duration: game.time_allowed(),
            is_closed,
            key: (asked.is_revealed || is_remote).then(|| Key {
                correct: asked.question.correct.clone(),
                texts: asked.right_answers(),
                explanation: asked.question.explanation.clone(),
            }),
        })
    }
}
