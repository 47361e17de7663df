//! Would You Rather: everyone votes in secret for one of two options, and the host reveals the split.
//!
//! No view or transcript says who voted for what. With `guess_majority`, a player also says which side
//! will win, and gets a point for being right; a tie scores nothing.

mod flow;
#[cfg(test)]
mod tests;
mod text;
mod view;

use parlor_engine::{Context, Game, Info, Line, Message, Roster, Seat, Viewer, msg};
use parlor_locales::Language;
use parlor_packs::Dilemma;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

pub use self::view::View;
use crate::common::data::data_lines;
use crate::common::language::LanguageCode;
use crate::common::party::{check_host, check_step, leaders};
use crate::common::pile::{Deck, Pile, own_cards};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// How many questions to play. There are more where players add more, and fewer from a short list.
    #[schemars(range(min = 1, max = 30))]
    pub rounds: usize,
    /// Each player also guesses the majority, for a point.
    pub guess_majority: bool,
    /// Each player may first write a question.
    pub players_add: bool,
    pub language: LanguageCode,
    /// To use in place of the built-in ones.
    #[schemars(length(max = 10000), extend("x-secret" = true, "x-pack" = "dilemmas"))]
    pub questions: Vec<Dilemma>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rounds: 8,
            guess_majority: false,
            players_add: false,
            language: LanguageCode::default(),
            questions: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct WouldYouRather {
    rounds: usize,
    guess_majority: bool,
    pile: Pile<Dilemma>,
    /// In the order of play, once the writing is over.
    questions: Vec<Dilemma>,
    players: Vec<Player>,
    /// One for each question that has been revealed.
    splits: Vec<Split>,
    stage: Stage,
    step: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Player {
    has_written: bool,
    has_left: bool,
    ballot: Option<Ballot>,
    score: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Writing,
    Voting,
    Revealed,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    A,
    B,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Ballot {
    pub side: Side,
    pub majority: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Split {
    pub question: Dilemma,
    /// For A and for B.
    pub votes: [usize; 2],
    /// They add up to 100.
    pub percent: [usize; 2],
    /// Which quip a tie gets, from 1.
    pub quip: Option<usize>,
    /// Those who guessed the majority.
    pub scorers: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(optional_fields)]
pub enum Action {
    Write {
        a: String,
        b: String,
    },
    /// Writes no question.
    Skip,
    /// It can be changed until the reveal. `majority` is the guess, where there is one to make.
    Vote {
        step: Option<u32>,
        side: Side,
        majority: Option<Side>,
    },
    /// The host's, as is `next`.
    Reveal,
    Next {
        step: Option<u32>,
    },
}

fn built_in(language: Language) -> Vec<Dilemma> {
    let pairs = data_lines(language.deck("would-you-rather").unwrap_or_default())
        .filter_map(|line| line.split_once('|'));
    pairs.map(|(a, b)| Dilemma { a: a.trim().to_owned(), b: b.trim().to_owned() }).collect()
}

impl Game for WouldYouRather {
    const INFO: Info = Info { minutes: 8, late_join: true, ..Info::party("would-you-rather", 2, 40) };

    type Settings = Settings;
    type Deck = Deck<Dilemma>;
    type Action = Action;
    type View = View;

    fn deck(settings: &Settings, spent: &[String]) -> Result<Self::Deck, Message> {
        let questions = match settings.questions.as_slice() {
            [] => built_in(settings.language.get()),
            own => own_cards(own, Dilemma::clean)?,
        };
        Ok(Deck::new(questions, spent))
    }

    fn built_in(_key: &str, settings: &Settings) -> Option<Value> {
        Some(json!(built_in(settings.language.get())))
    }

    fn deal(_rules: u32, settings: Settings, deck: Self::Deck, cx: &mut Context) -> Result<Self, Message> {
        let mut game = Self {
            rounds: settings.rounds,
            guess_majority: settings.guess_majority,
            pile: Pile::new(deck, 1, cx.rng)?,
            questions: Vec::new(),
            players: vec![Player::default(); cx.roster.seats().len()],
            splits: Vec::new(),
            stage: Stage::Writing,
            step: 0,
        };
        if !settings.players_add {
            game.end_writing(cx);
        }
        Ok(game)
    }

    fn act(&mut self, by: Viewer, action: Action, cx: &mut Context) -> Result<(), Message> {
        if Self::is_hosts(&action) {
            check_host(by)?;
        }
        if let Action::Vote { step, .. } | Action::Next { step } = action {
            check_step(step, self.step)?;
        }
        match (action, self.stage) {
            (Action::Write { a, b }, Stage::Writing) => {
                self.write(by.seated()?, Some(Dilemma { a, b }), cx)?
            }
            (Action::Skip, Stage::Writing) => self.write(by.seated()?, None, cx)?,
            (Action::Vote { side, majority, .. }, Stage::Voting) => {
                self.vote(by.seated()?, side, majority)?
            }
            (Action::Reveal, Stage::Voting) => self.reveal(cx)?,
            (Action::Reveal, Stage::Revealed) => return Err(msg!("party-moved-on")),
            (Action::Next { .. }, Stage::Writing) => self.end_writing(cx),
            (Action::Next { .. }, Stage::Revealed) => self.next_question(),
            _ => return Err(msg!("party-not-now")),
        }
        Ok(())
    }

    fn is_hosts(action: &Action) -> bool {
        matches!(action, Action::Reveal | Action::Next { .. })
    }

    fn on_join(&mut self, _seat: Seat, _cx: &mut Context) {
        self.players.push(Player::default());
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        self.note_presence(seat, cx);
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.stage = Stage::Over;
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn phase(&self) -> &'static str {
        match self.stage {
            Stage::Writing => "writing",
            Stage::Voting => "voting",
            Stage::Revealed => "revealed",
            Stage::Over => "finished",
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        let is_awaited = |player: &Player| match self.stage {
            _ if player.has_left => false,
            Stage::Writing => !player.has_written,
            Stage::Voting => player.ballot.is_none(),
            Stage::Revealed | Stage::Over => false,
        };
        (0..self.players.len()).filter(|&seat| is_awaited(&self.players[seat])).collect()
    }

    fn scores(&self) -> Vec<i64> {
        self.players.iter().map(|player| player.score).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        (self.stage == Stage::Over).then(|| leaders(&self.scores()))
    }

    fn totals(&self) -> Option<Value> {
        let total = |split: &Split| json!({"question": split.question, "votes": split.votes});
        Some(self.splits.iter().map(total).collect())
    }

    fn spent(&self, before: &[String]) -> Vec<String> {
        self.pile.spent(before)
    }

    fn offers(view: &View) -> Vec<Action> {
        let (step, is_awaited) =
            (Some(view.step), view.seat.is_some_and(|seat| view.waiting.contains(&seat)));
        let guesses: &[_] = if view.guess_majority { &[Some(Side::A), Some(Side::B)] } else { &[None] };
        let votes_for = |side| guesses.iter().map(move |&majority| Action::Vote { step, side, majority });
        match view.phase {
            "writing" | "revealed" if view.is_moderator => vec![Action::Next { step }],
            "voting" if view.is_moderator && !view.voted.is_empty() => vec![Action::Reveal],
            "writing" if is_awaited => vec![Action::Skip],
            "voting" if is_awaited => [Side::A, Side::B].into_iter().flat_map(votes_for).collect(),
            _ => Vec::new(),
        }
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        text::face(view, roster)
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        text::parse(view, line).ok_or_else(|| msg!("would-you-rather-input"))
    }
}
