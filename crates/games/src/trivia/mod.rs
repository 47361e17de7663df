//! Trivia: a quiz night in up to four rounds, which the host runs.
//!
//! Teams are not seats. A seat is a phone, which answers for its team and is marked at the reveal. A
//! team without one answers aloud, and the host marks it. The host can correct any mark.

mod deck;
mod flow;
mod marking;
mod results;
mod settings;
#[cfg(test)]
mod tests;
mod text;
mod view;

use parlor_engine::{Context, Game, Info, Line, Message, Millis, Roster, Seat, Sharing, Viewer, msg};
use parlor_packs::Question;
use parlor_packs::text::{Unusable, clean_line};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use self::deck::{Deck, Round};
use self::marking::Asked;
pub use self::settings::{Host, Mode, Settings};
pub use self::view::View;
use crate::common::party::{check_host, check_step, clean_text, leaders};
use crate::common::pile::Pile;

const TEAM_NAME_LENGTH: usize = 24;

/// A place in the list of teams. Where everyone plays for themselves, it is their seat.
pub type Team = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Trivia {
    mode: Mode,
    host: Host,
    seconds: u32,
    piles: Vec<Pile<Question>>,
    /// By team. `None` goes by its colour.
    names: Vec<Option<String>>,
    /// By seat. `None` once its player has left.
    teams: Vec<Option<Team>>,
    questions: Vec<Asked>,
    /// The question being asked, or the next.
    at: usize,
    stage: Stage,
    step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// The scoreboard, before each round.
    Board,
    Wager,
    Question {
        ends_at: Option<Millis>,
        is_closed: bool,
    },
    Revealed,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(optional_fields)]
pub enum Action {
    /// A phone changes its team, before the first question.
    Join {
        team: Team,
    },
    /// One of the question's `answers`. A team's first one counts.
    Answer {
        step: Option<u32>,
        choice: usize,
    },
    /// For a question with no answers to choose from.
    Write {
        step: Option<u32>,
        text: String,
    },
    Wager {
        points: i64,
    },
    /// This and all below are the host's.
    Reveal,
    Next {
        step: Option<u32>,
    },
    /// Adds or takes a question's worth. In the final, says whether the wager is won or lost.
    Mark {
        team: Team,
        up: bool,
    },
    /// Gives a speed question to the team that was first, or to none.
    First {
        team: Option<Team>,
    },
    /// For a team without a phone.
    SetWager {
        team: Team,
        points: i64,
    },
}

fn team_names(settings: &Settings) -> Result<Vec<Option<String>>, Message> {
    let name = |team| settings.team_names.get(team).filter(|name: &&String| !name.trim().is_empty());
    (0..settings.teams)
        .map(|team| name(team).map(|name| clean_text(name, TEAM_NAME_LENGTH)).transpose())
        .collect()
}

impl Trivia {
    fn totals(&self) -> Vec<i64> {
        self.totals_before(self.questions.len())
    }

    fn totals_before(&self, question: usize) -> Vec<i64> {
        let total = |team| self.questions[..question].iter().map(|asked| asked.points_of(team)).sum();
        (0..self.names.len()).map(total).collect()
    }

    fn phones_of(&self, team: Team) -> Vec<Seat> {
        (0..self.teams.len()).filter(|&seat| self.teams[seat] == Some(team)).collect()
    }

    fn seat_phone(&mut self, seat: Seat, roster: &Roster) {
        let team = match self.mode {
            Mode::Teams => (0..self.names.len()).min_by_key(|&team| self.phones_of(team).len()),
            Mode::Solo => {
                self.names.push(Some(roster.name(seat).to_owned()));
                Some(seat)
            }
        };
        self.teams.push(team);
    }
}

impl Game for Trivia {
    const INFO: Info =
        Info { minutes: 15, sharing: Sharing::Never, late_join: true, ..Info::party("trivia", 1, 40) };

    type Settings = Settings;
    type Deck = Deck;
    type Action = Action;
    type View = View;

    fn deck(settings: &Settings, spent: &[String]) -> Result<Deck, Message> {
        // Every screen is sent these, also the blank ones and those of teams that do not play.
        if settings.team_names.iter().any(|name| clean_line(name, TEAM_NAME_LENGTH) == Err(Unusable::TooLong))
        {
            return Err(msg!("party-too-long", max = TEAM_NAME_LENGTH));
        }
        team_names(settings)?;
        deck::build(settings, spent)
    }

    fn built_in(key: &str, settings: &Settings) -> Option<Value> {
        let round = Round::ALL.into_iter().find(|round| key.starts_with(round.key()))?;
        Some(json!(round.built_in(settings.language.get())))
    }

    fn moderated(settings: &Settings) -> bool {
        settings.host != Host::Player
    }

    fn deal(_rules: u32, settings: Settings, deck: Deck, cx: &mut Context) -> Result<Self, Message> {
        let (mut piles, mut questions) = (Vec::new(), Vec::new());
        for (round, cards) in deck {
            let mut pile = Pile::new(cards, 1, cx.rng)?;
            let drawn = deck::draw(round, &mut pile, &settings, cx.rng);
            questions.extend(drawn.into_iter().map(|question| Asked::new(round, question)));
            piles.push(pile);
        }
        if questions.is_empty() {
            return Err(msg!("trivia-no-rounds"));
        } else if settings.mode == Mode::Solo && cx.roster.seats().is_empty() {
            return Err(msg!("trivia-no-phones"));
        }
        let mut game = Self {
            mode: settings.mode,
            host: settings.host,
            seconds: settings.seconds,
            piles,
            names: if settings.mode == Mode::Teams { team_names(&settings)? } else { Vec::new() },
            teams: Vec::new(),
            questions,
            at: 0,
            stage: Stage::Board,
            step: 0,
        };
        cx.roster.seats().for_each(|seat| game.seat_phone(seat, cx.roster));
        Ok(game)
    }

    fn act(&mut self, by: Viewer, action: Action, cx: &mut Context) -> Result<(), Message> {
        if let Action::Answer { step, .. } | Action::Write { step, .. } | Action::Next { step } = action {
            check_step(step, self.step)?;
        }
        if Self::is_hosts(&action) {
            check_host(by)?;
            self.conduct(action, cx)
        } else {
            self.play(by.seated()?, action)
        }
    }

    fn is_hosts(action: &Action) -> bool {
        !matches!(
            action,
            Action::Join { .. } | Action::Answer { .. } | Action::Write { .. } | Action::Wager { .. }
        )
    }

    fn deadline(&self) -> Option<Millis> {
        if let Stage::Question { ends_at, is_closed: false } = self.stage { ends_at } else { None }
    }

    fn on_deadline(&mut self, _cx: &mut Context) {
        self.close();
    }

    /// It needs no phone at all.
    fn can_go_on(&self, _roster: &Roster) -> bool {
        true
    }

    fn on_join(&mut self, seat: Seat, cx: &mut Context) {
        self.seat_phone(seat, cx.roster);
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        if cx.roster.has_left(seat) {
            self.teams[seat] = None;
        }
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.stage = Stage::Over;
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn phase(&self) -> &'static str {
        match self.stage {
            Stage::Board => "board",
            Stage::Wager => "wager",
            Stage::Question { .. } => "question",
            Stage::Revealed => "revealed",
            Stage::Over => "finished",
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        let asked = &self.questions[self.at];
        let is_awaited = |team: Team| match self.stage {
            Stage::Wager => !asked.wagers.contains_key(&team),
            Stage::Question { is_closed, .. } => !is_closed && asked.reply_of(team).is_none(),
            _ => false,
        };
        (0..self.teams.len()).filter(|&seat| self.teams[seat].is_some_and(is_awaited)).collect()
    }

    fn scores(&self) -> Vec<i64> {
        let totals = self.totals();
        self.teams.iter().map(|team| team.map_or(0, |team| totals[team])).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        let seats = || leaders(&self.totals()).into_iter().flat_map(|team| self.phones_of(team)).collect();
        (self.stage == Stage::Over).then(seats)
    }

    fn spent(&self, before: &[String]) -> Vec<String> {
        self.piles.iter().fold(before.to_vec(), |spent, pile| pile.spent(&spent))
    }

    fn results(&self) -> Vec<Vec<Line>> {
        results::table(self)
    }

    fn offers(view: &View) -> Vec<Action> {
        let step = Some(view.step);
        let own = view.team.map(|team| &view.teams[team]);
        match (view.phase, own, &view.question) {
            ("question", None, _) if view.is_moderator => vec![Action::Reveal],
            (_, None, _) if view.is_moderator => vec![Action::Next { step }],
            ("question", Some(own), Some(question)) if !own.has_answered && !question.is_closed => {
                (0..question.answers.len()).map(|choice| Action::Answer { step, choice }).collect()
            }
            ("wager", Some(own), _) if !own.has_wagered => {
                let mut wagers = vec![0, own.most_wager];
                wagers.dedup();
                wagers.into_iter().map(|points| Action::Wager { points }).collect()
            }
            _ => Vec::new(),
        }
    }

    fn text(view: &View, _roster: &Roster) -> Vec<Line> {
        text::face(view)
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        text::parse(view, line).ok_or_else(|| msg!("trivia-input"))
    }
}
