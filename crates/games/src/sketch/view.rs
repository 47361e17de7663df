use parlor_engine::{CanvasId, Game, Millis, Seat, Viewer};
use parlor_packs::text::is_right_to_left;
use serde::Serialize;
use ts_rs::TS;

use super::hint::Slot;
use super::rota::Team;
use super::turn::{DRAWER_POINTS, Ending, RightGuess, Turn};
use super::{CHOOSING_TIME, Mode, REVEAL_TIME, Sketch, Stage};

#[derive(Debug, Default, PartialEq, Serialize, TS)]
pub struct View {
    #[ts(type = r#""choosing" | "drawing" | "reveal" | "finished""#)]
    pub phase: &'static str,
    pub role: Role,
    pub round: u32,
    pub rounds: u32,
    /// Counts the game's turns, from 1.
    pub turn: u32,
    pub mode: Mode,
    /// Of the built-in words.
    pub language: String,
    /// Whether the words are from the host's own list.
    pub own_words: bool,
    pub drawing_time: Millis,
    pub drawer: Option<Seat>,
    pub canvas: Option<CanvasId>,
    /// When this phase ends, in room time, and how long it lasts in all.
    pub ends_at: Millis,
    pub duration: Millis,
    /// For the drawer, while choosing.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub choices: Option<Vec<String>>,
    /// For the drawer and those who have guessed; at the reveal, for all.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub word: Option<String>,
    /// The word with `_` for each hidden letter.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub hint: Option<String>,
    pub slots: Vec<Slot>,
    pub right_to_left: bool,
    pub guessed: Vec<RightGuess>,
    pub drawer_points: i64,
    pub ending: Option<Ending>,
    /// By seat.
    pub scores: Vec<i64>,
    /// By seat: 0 or 1.
    pub teams: Option<Vec<Team>>,
    pub team_scores: Option<[i64; 2]>,
    /// Filled once the game is over.
    pub gallery: Vec<Picture>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Drawer,
    Guesser,
    #[default]
    Spectator,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Picture {
    pub canvas: CanvasId,
    pub drawer: Seat,
    pub word: String,
}

impl View {
    pub(super) fn of(game: &Sketch, viewer: Viewer) -> Self {
        let seat = viewer.seat();
        let stage = match &game.stage {
            Stage::Choosing { drawer, choices, ends_at } => Self {
                drawer: Some(*drawer),
                ends_at: *ends_at,
                duration: CHOOSING_TIME,
                choices: (seat == Some(*drawer))
                    .then(|| choices.iter().map(|word| word.text.clone()).collect()),
                ..Self::default()
            },
            Stage::Drawing(turn) => Self::of_turn(turn, seat.is_some_and(|seat| turn.knows(seat))),
            Stage::Reveal { turn, ending, ends_at } => Self {
                ends_at: *ends_at,
                duration: REVEAL_TIME,
                ending: Some(*ending),
                ..Self::of_turn(turn, true)
            },
            Stage::Over => Self { gallery: game.gallery.clone(), ..Self::default() },
        };
        Self {
            phase: game.phase(),
            role: match seat {
                None => Role::Spectator,
                Some(_) if seat == stage.drawer => Role::Drawer,
                Some(_) => Role::Guesser,
            },
            round: game.rota.round,
            rounds: game.rota.rounds,
            turn: game.rota.turn,
            mode: game.rota.mode,
            language: game.language.clone(),
            own_words: game.has_own_words,
            drawing_time: game.drawing_time,
            scores: game.scores.clone(),
            teams: game.rota.teams().map(<[Team]>::to_vec),
            team_scores: game.team_scores(),
            ..stage
        }
    }

    fn of_turn(turn: &Turn, knows_the_word: bool) -> Self {
        Self {
            drawer: Some(turn.drawer),
            canvas: Some(turn.canvas),
            ends_at: turn.ends_at,
            duration: turn.duration,
            word: knows_the_word.then(|| turn.word.text.clone()),
            hint: Some(turn.hint.masked()),
            slots: turn.hint.slots(knows_the_word),
            right_to_left: is_right_to_left(&turn.word.text),
            guessed: turn.guesses.clone(),
            drawer_points: DRAWER_POINTS * turn.guesses.len() as i64,
            ..Self::default()
        }
    }
}
