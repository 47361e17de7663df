use parlor_engine::{Game, Millis, Seat, Viewer};
use serde::Serialize;
use ts_rs::TS;

use super::{Card, Charades, Stage, Team};

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    #[ts(type = r#""ready" | "acting" | "review" | "finished""#)]
    pub phase: &'static str,
    #[ts(type = r#""actor" | "guesser" | "spectator""#)]
    pub role: &'static str,
    pub seat: Option<Seat>,
    pub step: u32,
    /// From 1.
    pub round: usize,
    pub rounds: usize,
    /// Whose turn it is: 0 for A and 1 for B.
    pub team: Team,
    pub actor: Seat,
    /// By seat.
    pub teams: Vec<Team>,
    /// With this turn's points so far.
    pub totals: [i64; 2],
    /// For the actor alone.
    pub word: Option<String>,
    /// In room time.
    pub ends_at: Option<Millis>,
    pub turn_time: Millis,
    /// This turn's words so far.
    pub cards: Vec<Card>,
    /// Whether the host can still change the teams.
    pub can_switch: bool,
}

impl View {
    pub fn of(game: &Charades, viewer: Viewer) -> Self {
        let is_actor = viewer == Viewer::Seat(game.actor);
        let (word, ends_at) = match &game.stage {
            Stage::Acting { word, ends_at } => (is_actor.then(|| word.clone()), Some(*ends_at)),
            _ => (None, None),
        };
        Self {
            phase: game.phase(),
            role: match viewer.seat() {
                _ if is_actor => "actor",
                Some(seat) if game.is_guesser(seat) => "guesser",
                _ => "spectator",
            },
            seat: viewer.seat(),
            step: game.step,
            round: game.turn / 2 + 1,
            rounds: game.turns / 2,
            team: game.team(),
            actor: game.actor,
            teams: game.teams.clone(),
            totals: game.totals(),
            word,
            ends_at,
            turn_time: game.turn_time,
            cards: game.cards.clone(),
            can_switch: game.turn == 0 && game.stage == Stage::Ready,
        }
    }
}
