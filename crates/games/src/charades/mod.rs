//! Charades: teams take turns to act out words against the clock, for a point each.
//!
//! After a turn its words are listed, and any player can correct a slip. A team-mate who types the
//! word into the chat gets it too, which is how agents and far-off players guess.

mod flow;
mod settings;
#[cfg(test)]
mod tests;
mod text;
mod view;

use parlor_engine::{
    Audience, Context, Game, Guess, Heard, Info, Line, Message, Millis, Roster, Seat, Viewer, msg,
};
use parlor_packs::{Verdict, judge};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

pub use self::settings::Settings;
pub use self::view::View;
use crate::common::party::{check_host, check_step};
use crate::common::patience::Patience;
use crate::common::pile::{Deck, Pile};

/// 0 for A and 1 for B.
pub type Team = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Charades {
    turns: usize,
    turn_time: Millis,
    pile: Pile<String>,
    /// By seat.
    teams: Vec<Team>,
    times_acted: Vec<u32>,
    /// Of the turns before this one.
    banked: [i64; 2],
    /// From 0.
    turn: usize,
    actor: Seat,
    cards: Vec<Card>,
    stage: Stage,
    step: u32,
    patience: Patience,
}

#[derive(Clone, Debug, PartialEq)]
enum Stage {
    Ready,
    Acting { word: String, ends_at: Millis },
    Review,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Card {
    pub word: String,
    pub got: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(optional_fields)]
pub enum Action {
    /// The host moves a player to the other team, before the first turn.
    Switch {
        seat: Seat,
    },
    /// The actor starts the clock.
    Go,
    Got {
        step: Option<u32>,
    },
    Skip {
        step: Option<u32>,
    },
    /// A team-mate's right guess, which the chat passes on.
    Guess {
        text: String,
    },
    /// Moves one of the turn's `cards` to the other list.
    Correct {
        card: usize,
        got: bool,
    },
    /// Any player accepts the lists.
    Next {
        step: Option<u32>,
    },
}

impl Charades {
    fn team(&self) -> Team {
        self.turn % 2
    }

    fn totals(&self) -> [i64; 2] {
        let mut totals = self.banked;
        totals[self.team()] += self.cards.iter().filter(|card| card.got).count() as i64;
        totals
    }

    fn is_guesser(&self, seat: Seat) -> bool {
        seat != self.actor && self.teams[seat] == self.team()
    }
}

impl Game for Charades {
    const INFO: Info = Info { minutes: 10, late_join: true, ..Info::party("charades", 2, 40) };

    type Settings = Settings;
    type Deck = Deck<String>;
    type Action = Action;
    type View = View;

    fn deck(settings: &Settings, spent: &[String]) -> Result<Self::Deck, Message> {
        Ok(Deck::of_heaps(settings.heaps()?, spent))
    }

    fn built_in(_key: &str, settings: &Settings) -> Option<Value> {
        Some(settings.built_in(settings.level).into())
    }

    fn deal(_rules: u32, settings: Settings, deck: Self::Deck, cx: &mut Context) -> Result<Self, Message> {
        Ok(Self {
            turns: 2 * settings.rounds,
            turn_time: Millis::from(settings.seconds) * 1000,
            pile: Pile::new(deck, 1, cx.rng)?,
            teams: cx.roster.seats().map(|seat| seat % 2).collect(),
            times_acted: vec![0; cx.roster.seats().len()],
            banked: [0; 2],
            turn: 0,
            actor: 0,
            cards: Vec::new(),
            stage: Stage::Ready,
            step: 0,
            patience: Patience::default(),
        })
    }

    fn act(&mut self, by: Viewer, action: Action, cx: &mut Context) -> Result<(), Message> {
        if let Action::Got { step } | Action::Skip { step } | Action::Next { step } = action {
            check_step(step, self.step)?;
        }
        if let Action::Switch { seat } = action {
            check_host(by)?;
            self.switch(seat, cx)
        } else {
            self.play(by.seated()?, action, cx)
        }
    }

    fn is_hosts(action: &Action) -> bool {
        matches!(action, Action::Switch { .. })
    }

    fn hear(&self, speaker: Viewer, text: &str) -> Heard<Action> {
        let Stage::Acting { word, .. } = &self.stage else { return Heard::Chat(Audience::Everyone) };
        match judge(text, [word.as_str()]) {
            verdict if speaker.seat().is_some_and(|seat| self.is_guesser(seat)) => {
                Heard::Guess(match verdict {
                    Verdict::Right => Guess::Right(Action::Guess { text: text.to_owned() }),
                    Verdict::Close | Verdict::Contains => Guess::Close,
                    Verdict::Wrong => Guess::Wrong,
                })
            }
            verdict if speaker == Viewer::Seat(self.actor) && verdict != Verdict::Wrong => Heard::Withheld,
            _ => Heard::Chat(Audience::Everyone),
        }
    }

    fn deadline(&self) -> Option<Millis> {
        if let Stage::Acting { ends_at, .. } = self.stage { Some(ends_at) } else { self.patience.ends_at }
    }

    fn on_deadline(&mut self, cx: &mut Context) {
        if self.stage == Stage::Ready { self.replace_actor(cx) } else { self.end_turn() }
    }

    /// Only the actor's phone is in use, and the others lock.
    fn can_go_on(&self, roster: &Roster) -> bool {
        matches!(self.stage, Stage::Acting { .. }) || roster.here().next().is_some()
    }

    fn on_join(&mut self, _seat: Seat, cx: &mut Context) {
        let members =
            |team| cx.roster.remaining().filter(|&seat| self.teams.get(seat) == Some(&team)).count();
        self.teams.push(usize::from(members(1) < members(0)));
        self.times_acted.push(0);
    }

    fn on_presence(&mut self, _seat: Seat, cx: &mut Context) {
        self.wait_for_actor(cx);
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.stage = Stage::Over;
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn phase(&self) -> &'static str {
        match self.stage {
            Stage::Ready => "ready",
            Stage::Acting { .. } => "acting",
            Stage::Review => "review",
            Stage::Over => "finished",
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        vec![self.actor]
    }

    fn scores(&self) -> Vec<i64> {
        let totals = self.totals();
        self.teams.iter().map(|&team| totals[team]).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        let totals = self.totals();
        let has_won = |&seat: &Seat| totals[self.teams[seat]] > totals[1 - self.teams[seat]];
        (self.stage == Stage::Over).then(|| (0..self.teams.len()).filter(has_won).collect())
    }

    fn spent(&self, before: &[String]) -> Vec<String> {
        self.pile.spent(before)
    }

    fn offers(view: &View) -> Vec<Action> {
        let (step, is_actor) = (Some(view.step), view.role == "actor");
        match view.phase {
            "ready" if is_actor => vec![Action::Go],
            "acting" if is_actor => vec![Action::Got { step }, Action::Skip { step }],
            "review" if view.seat.is_some() => vec![Action::Next { step }],
            _ => Vec::new(),
        }
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        text::face(view, roster)
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        text::parse(view, line).ok_or_else(|| msg!("charades-input"))
    }
}
