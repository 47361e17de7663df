//! Sketch: one player draws a word, and the rest race to guess it.
//!
//! A turn goes from choosing to drawing to the reveal. A right guess scores for speed and for being
//! early, and the drawer scores for each. In a round everybody draws once.

mod flow;
mod hint;
mod rota;
mod settings;
#[cfg(test)]
mod tests;
mod text;
mod turn;
mod view;
mod words;

use parlor_engine::{
    Audience, Canvas, CanvasId, Context, Exhibit, Game, Guess, Heard, Info, Kind, Line, Message, Millis,
    Roster, Seat, Sharing, Viewer, msg,
};
use parlor_packs::Verdict;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::flow::are_enough;
use self::rota::Rota;
pub use self::settings::{Mode, Settings};
use self::turn::{Ending, Turn};
use self::view::Picture;
pub use self::view::View;
use self::words::{Deck, Pile};
pub use self::words::{Word, built_in};

const CHOOSING_TIME: Millis = 15_000;
const REVEAL_TIME: Millis = 5_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    drawing_time: Millis,
    choice_count: usize,
    hints: bool,
    can_skip: bool,
    language: String,
    has_own_words: bool,
    pile: Pile,
    rota: Rota,
    scores: Vec<i64>,
    stage: Stage,
    /// When to move on from a turn that has lost its drawer or its last guesser.
    give_up_at: Option<Millis>,
    canvases_used: CanvasId,
    gallery: Vec<Picture>,
}

#[derive(Clone, Debug, PartialEq)]
enum Stage {
    Choosing { drawer: Seat, choices: Vec<Word>, ends_at: Millis },
    Drawing(Turn),
    Reveal { turn: Turn, ending: Ending, ends_at: Millis },
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Choose {
        word: String,
    },
    /// A right guess. Guesses are typed into the chat, which passes on the right ones.
    Guess {
        text: String,
    },
    /// The drawer gives up the turn, or a guesser asks not to be waited for.
    Pass,
    /// The host ends the turn.
    Skip,
}

impl Game for Sketch {
    const INFO: Info = Info {
        id: "sketch",
        kind: Kind::Drawing,
        // 2 lets the host skip a turn.
        rules: 2,
        min_players: 2,
        max_players: 40,
        default_max_players: 10,
        minutes: 15,
        sharing: Sharing::Never,
        late_join: true,
        computer: false,
        levels: false,
        banner: false,
    };

    type Settings = Settings;
    type Deck = Deck;
    type Action = Action;
    type View = View;

    fn deck(settings: &Settings, spent: &[String]) -> Result<Deck, Message> {
        Deck::new(settings, spent)
    }

    fn built_in(_key: &str, settings: &Settings) -> Option<serde_json::Value> {
        Some(built_in(settings.language.get()).into_iter().map(|word| word.text).collect())
    }

    fn deal(rules: u32, settings: Settings, deck: Deck, cx: &mut Context) -> Result<Self, Message> {
        let mut game = Self {
            drawing_time: Millis::from(settings.draw_seconds) * 1000,
            choice_count: settings.choices,
            hints: settings.hints,
            can_skip: rules >= 2,
            has_own_words: !settings.custom_words.is_empty(),
            pile: Pile::new(deck, settings.language.get(), cx.rng)?,
            language: settings.language.0,
            rota: Rota::new(settings.rounds, settings.mode, cx)?,
            scores: vec![0; cx.roster.seats().len()],
            stage: Stage::Over,
            give_up_at: None,
            canvases_used: 0,
            gallery: Vec::new(),
        };
        game.next_turn(cx);
        Ok(game)
    }

    fn act(&mut self, by: Viewer, action: Action, cx: &mut Context) -> Result<(), Message> {
        let seat = by.seated();
        match action {
            Action::Choose { word } => self.choose(seat?, &word, cx),
            Action::Guess { text } => self.guess(seat?, &text, cx),
            Action::Pass => self.pass(seat?, cx),
            Action::Skip if by != Viewer::Moderator => Err(msg!("host-only")),
            Action::Skip => self.skip_turn(cx),
        }
    }

    fn is_hosts(action: &Action) -> bool {
        *action == Action::Skip
    }

    fn skip(&self, canvas: CanvasId) -> Option<Action> {
        matches!(&self.stage, Stage::Drawing(turn) if turn.canvas == canvas).then_some(Action::Skip)
    }

    fn exhibits(&self) -> Vec<Exhibit> {
        let exhibit = |Picture { canvas, drawer, word }| Exhibit { canvas, artist: drawer, caption: word };
        self.gallery.iter().cloned().map(exhibit).collect()
    }

    fn hear(&self, speaker: Viewer, text: &str) -> Heard<Action> {
        let turn = match &self.stage {
            Stage::Drawing(turn) => turn,
            Stage::Choosing { drawer, .. } if speaker == Viewer::Seat(*drawer) => return Heard::Withheld,
            _ => return Heard::Chat(Audience::Everyone),
        };
        let knows = speaker.seat().is_some_and(|seat| turn.knows(seat));
        let is_guesser = speaker.seat().is_some() && !knows;
        match turn.word.judge(text) {
            verdict if is_guesser => Heard::Guess(match verdict {
                Verdict::Right => Guess::Right(Action::Guess { text: text.to_owned() }),
                Verdict::Close => Guess::Close,
                Verdict::Contains => Guess::Telling,
                Verdict::Wrong => Guess::Wrong,
            }),
            Verdict::Wrong if knows => Heard::Chat(Audience::Seats(turn.knowers().collect())),
            Verdict::Wrong => Heard::Chat(Audience::Everyone),
            _ => Heard::Withheld,
        }
    }

    fn deadline(&self) -> Option<Millis> {
        self.stage_deadline().into_iter().chain(self.give_up_at).min()
    }

    fn on_deadline(&mut self, cx: &mut Context) {
        if self.give_up_at.take_if(|at| *at == cx.now).is_some() {
            self.give_up_turn(cx);
        }
        if self.stage_deadline() != Some(cx.now) {
            return;
        }
        match &mut self.stage {
            Stage::Choosing { drawer, choices, .. } => {
                let (drawer, word) = (*drawer, choices[0].clone());
                self.start_drawing(drawer, word, cx);
            }
            Stage::Drawing(turn) if turn.next_hint_at().is_some() => turn.hint.reveal_next(),
            Stage::Drawing(_) => self.reveal(Ending::TimeUp, cx),
            Stage::Reveal { .. } => self.next_turn(cx),
            Stage::Over => {}
        }
    }

    fn on_join(&mut self, seat: Seat, cx: &mut Context) {
        self.scores.push(0);
        self.rota.add_seat(cx.roster);
        self.note_coming_or_going(seat, cx);
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        self.note_coming_or_going(seat, cx);
    }

    fn on_stop(&mut self, cx: &mut Context) {
        self.reveal(Ending::TimeUp, cx);
        self.stage = Stage::Over;
    }

    fn can_go_on(&self, roster: &Roster) -> bool {
        let only_the_podium_is_left = matches!(self.stage, Stage::Reveal { .. }) && self.rota.is_done(roster);
        are_enough(roster.here(), roster) || only_the_podium_is_left
    }

    fn canvases(&self) -> Vec<Canvas> {
        let finished = |id| Canvas { id, writers: Vec::new(), readers: Audience::Everyone, finished: true };
        match &self.stage {
            Stage::Choosing { .. } => Vec::new(),
            Stage::Drawing(turn) => {
                vec![Canvas { writers: vec![turn.drawer], finished: false, ..finished(turn.canvas) }]
            }
            Stage::Reveal { turn, .. } => vec![finished(turn.canvas)],
            Stage::Over => self.gallery.iter().map(|picture| finished(picture.canvas)).collect(),
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn phase(&self) -> &'static str {
        match self.stage {
            Stage::Choosing { .. } => "choosing",
            Stage::Drawing(_) => "drawing",
            Stage::Reveal { .. } => "reveal",
            Stage::Over => "finished",
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        match &self.stage {
            Stage::Choosing { drawer, .. } => vec![*drawer],
            Stage::Drawing(turn) => (0..self.scores.len())
                .filter(|&seat| seat == turn.drawer || turn.is_waiting_for(seat))
                .collect(),
            Stage::Reveal { .. } | Stage::Over => Vec::new(),
        }
    }

    fn scores(&self) -> Vec<i64> {
        self.scores.clone()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        if self.stage != Stage::Over {
            return None;
        }
        let standings = match (self.rota.teams(), self.team_scores()) {
            (Some(_), Some([first, second])) if first == second => Vec::new(),
            (Some(teams), Some(totals)) => teams.iter().map(|&team| totals[team]).collect(),
            _ => self.scores.clone(),
        };
        let best = standings.iter().copied().max().filter(|&best| best > 0);
        Some((0..standings.len()).filter(|&seat| Some(standings[seat]) == best).collect())
    }

    fn spent(&self, before: &[String]) -> Vec<String> {
        self.pile.spent(before)
    }

    fn offers(view: &View) -> Vec<Action> {
        view.choices.iter().flatten().map(|word| Action::Choose { word: word.clone() }).collect()
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        text::face(view, roster)
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        Ok(text::parse(view, line))
    }
}
