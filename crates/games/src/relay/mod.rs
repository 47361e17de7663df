//! Relay: draw a word, caption the drawing, draw the caption, and see what it has turned into.
//!
//! On phones there is a chain for each player, and all move on at once. On a shared device there is
//! one. A blank page or a missing caption is left out, and the next player takes up that task.

mod flow;
#[cfg(test)]
mod tests;
mod text;
mod view;

use parlor_engine::{
    Audience, Canvas, CanvasId, Context, Exhibit, Game, Heard, Info, Line, Message, Millis, Roster, Seat,
    Viewer, msg,
};
use parlor_locales::Language;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use self::view::Prompt;
pub use self::view::View;
use crate::common::data::data_lines;
use crate::common::language::LanguageCode;
use crate::common::party::{OneDevice, check_host, check_step};
use crate::common::pile::{Deck, Pile, own_words};

const MOST_ON_ONE_DEVICE: usize = 8;
const CAPTION_LENGTH: usize = 60;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// For each drawing and each caption.
    #[schemars(range(min = 20, max = 120), extend("x-step" = 10))]
    pub seconds: u32,
    /// On phones, the most players that one chain goes through.
    #[schemars(range(min = 4, max = 12))]
    pub chain_length: usize,
    /// Scenes and ideas in place of plain things.
    pub hard_words: bool,
    /// All colours in place of three.
    pub full_palette: bool,
    pub language: LanguageCode,
    /// To use in place of the built-in ones.
    #[schemars(length(max = 10000), extend("x-secret" = true, "x-pack" = "words"))]
    pub words: Vec<String>,
    #[schemars(extend("x-max-players" = MOST_ON_ONE_DEVICE))]
    pub one_device: OneDevice,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            seconds: 40,
            chain_length: 6,
            hard_words: false,
            full_palette: false,
            language: LanguageCode::default(),
            words: Vec::new(),
            one_device: OneDevice::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Relay {
    turn_time: Millis,
    /// From rules 2, a lone chain waits for a phone that locked while the others had their turns.
    is_patient: bool,
    full_palette: bool,
    language: String,
    pile: Pile<String>,
    /// A chain starts at its own place in this list, and moves one along with each turn.
    order: Vec<Seat>,
    turns: usize,
    chains: Vec<Vec<Link>>,
    stage: Stage,
    step: u32,
}

#[derive(Clone, Debug, PartialEq)]
enum Stage {
    Working(Turn),
    /// The first `links` of `chain` are on every screen.
    Showing {
        chain: usize,
        links: usize,
    },
    Over,
}

#[derive(Clone, Debug, PartialEq)]
struct Turn {
    number: usize,
    /// By chain.
    desks: Vec<Desk>,
    ends_at: Millis,
    /// Once everyone here is done, a moment is left to take that back.
    closes_at: Option<Millis>,
    /// That moment is a longer one, for a phone to wake.
    awaits_sleeper: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Desk {
    seat: Seat,
    canvas: CanvasId,
    caption: Option<String>,
    is_done: bool,
    is_skipped: bool,
    /// Skipped by whoever holds their device.
    is_absent: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Link {
    Word { text: String },
    Drawing { seat: Seat, canvas: CanvasId },
    Caption { seat: Seat, text: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(optional_fields)]
pub enum Action {
    /// Hands in the drawing, or passes on a picture without a caption.
    Done { step: Option<u32> },
    /// Hands in a caption.
    Caption { step: Option<u32>, text: String },
    /// Hands in nothing, whatever is on the page.
    Skip { step: Option<u32> },
    /// The same from a pass screen, for a player who is not there to take the device.
    Absent { step: Option<u32> },
    /// Takes any of these back.
    Resume,
    /// The host shows the next link.
    Next { step: Option<u32> },
}

impl Link {
    fn canvas(&self) -> Option<CanvasId> {
        if let Self::Drawing { canvas, .. } = self { Some(*canvas) } else { None }
    }
}

/// The plain words are Sketch's, most of which the built-in bot can draw.
fn built_in(language: Language, hard: bool) -> Vec<String> {
    if hard {
        data_lines(language.deck("relay-hard").unwrap_or_default()).map(str::to_owned).collect()
    } else {
        crate::sketch::built_in(language).into_iter().map(|word| word.text).collect()
    }
}

impl Relay {
    /// What the next player in a chain works from.
    fn last_link(&self, chain: usize) -> &Link {
        self.chains[chain].last().expect("a chain starts with its word")
    }
}

impl Game for Relay {
    const INFO: Info = Info { rules: 2, minutes: 12, ..Info::party("relay", 4, 24) };

    type Settings = Settings;
    type Deck = Deck<String>;
    type Action = Action;
    type View = View;

    fn deck(settings: &Settings, spent: &[String]) -> Result<Self::Deck, Message> {
        let words = match settings.words.as_slice() {
            [] => built_in(settings.language.get(), settings.hard_words),
            own => own_words(own, 1)?,
        };
        Ok(Deck::new(words, spent))
    }

    fn built_in(_key: &str, settings: &Settings) -> Option<Value> {
        Some(built_in(settings.language.get(), settings.hard_words).into())
    }

    fn deal(rules: u32, settings: Settings, deck: Self::Deck, cx: &mut Context) -> Result<Self, Message> {
        let mut order: Vec<Seat> = cx.roster.seats().collect();
        let (count, one_device) = (order.len(), settings.one_device.0);
        if one_device && count > MOST_ON_ONE_DEVICE {
            return Err(msg!("relay-too-many", max = MOST_ON_ONE_DEVICE));
        } else if one_device {
            // The device goes round the table as people sit.
            order.rotate_left(cx.rng.below(count));
        } else {
            cx.rng.shuffle(&mut order);
        }
        let (chains, turns) = if one_device { (1, count) } else { (count, count.min(settings.chain_length)) };
        let mut pile = Pile::new(deck, 1, cx.rng)?;
        let mut game = Self {
            turn_time: Millis::from(settings.seconds) * 1000,
            is_patient: rules >= 2 && one_device,
            full_palette: settings.full_palette,
            language: settings.language.0,
            chains: (0..chains).map(|_| vec![Link::Word { text: pile.draw(cx.rng) }]).collect(),
            pile,
            order,
            turns,
            stage: Stage::Over,
            step: 0,
        };
        game.begin_turn(0, cx);
        Ok(game)
    }

    fn act(&mut self, by: Viewer, action: Action, cx: &mut Context) -> Result<(), Message> {
        if let Action::Done { step }
        | Action::Skip { step }
        | Action::Absent { step }
        | Action::Caption { step, .. }
        | Action::Next { step } = action
        {
            check_step(step, self.step)?;
        }
        if Self::is_hosts(&action) {
            check_host(by)?;
            self.show_next()
        } else {
            self.work(by.seated()?, action, cx)
        }
    }

    fn is_hosts(action: &Action) -> bool {
        matches!(action, Action::Next { .. })
    }

    fn hear(&self, speaker: Viewer, text: &str) -> Heard<Action> {
        let prompt = View::of(self, speaker).task.map(|task| task.prompt);
        match prompt {
            Some(Prompt::Word { text: secret } | Prompt::Caption { text: secret })
                if parlor_packs::judge(text, [secret.as_str()]) != parlor_packs::Verdict::Wrong =>
            {
                Heard::Withheld
            }
            _ => Heard::Chat(Audience::Everyone),
        }
    }

    fn deadline(&self) -> Option<Millis> {
        let Stage::Working(turn) = &self.stage else { return None };
        Some(turn.closes_at.map_or(turn.ends_at, |closes_at| closes_at.min(turn.ends_at)))
    }

    fn on_deadline(&mut self, cx: &mut Context) {
        if let Some(number) = self.collect() {
            self.begin_turn(number + 1, cx);
        }
    }

    fn on_presence(&mut self, _seat: Seat, cx: &mut Context) {
        self.settle(cx);
    }

    fn on_blank(&mut self, canvas: CanvasId, _cx: &mut Context) {
        self.chains.iter_mut().for_each(|chain| chain.retain(|link| link.canvas() != Some(canvas)));
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.collect();
        self.stage = Stage::Over;
    }

    fn canvases(&self) -> Vec<Canvas> {
        let finished = |id, readers| Canvas { id, writers: Vec::new(), readers, finished: true };
        if let Stage::Working(turn) = &self.stage {
            let on_desk = |(chain, desk): (usize, &Desk)| {
                let readers = Audience::Seats(vec![desk.seat]);
                match self.last_link(chain).canvas() {
                    Some(id) => finished(id, readers),
                    None => Canvas { id: desk.canvas, writers: vec![desk.seat], readers, finished: false },
                }
            };
            return turn.desks.iter().enumerate().map(on_desk).collect();
        }
        let shown: Vec<CanvasId> = self.shown().iter().flatten().filter_map(Link::canvas).collect();
        let readers = |id| if shown.contains(&id) { Audience::Everyone } else { Audience::Seats(Vec::new()) };
        self.chains.iter().flatten().filter_map(Link::canvas).map(|id| finished(id, readers(id))).collect()
    }

    fn exhibits(&self) -> Vec<Exhibit> {
        let exhibit = |pair: &[Link]| match pair {
            [Link::Word { text } | Link::Caption { text, .. }, Link::Drawing { seat, canvas }] => {
                Some(Exhibit { canvas: *canvas, artist: *seat, caption: text.clone() })
            }
            _ => None,
        };
        self.shown().iter().flat_map(|chain| chain.windows(2)).filter_map(exhibit).collect()
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn phase(&self) -> &'static str {
        match self.stage {
            Stage::Working(_) => "working",
            Stage::Showing { .. } => "showing",
            Stage::Over => "finished",
        }
    }

    /// A shared device stays with a player who is done, for as long as they may take that back.
    fn waiting_on(&self) -> Vec<Seat> {
        let Stage::Working(turn) = &self.stage else { return Vec::new() };
        turn.desks
            .iter()
            .filter(|desk| !desk.is_done || (turn.desks.len() == 1 && !desk.is_absent))
            .map(|desk| desk.seat)
            .collect()
    }

    fn scores(&self) -> Vec<i64> {
        vec![0; self.order.len()]
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        (self.stage == Stage::Over).then(Vec::new)
    }

    fn spent(&self, before: &[String]) -> Vec<String> {
        self.pile.spent(before)
    }

    fn offers(view: &View) -> Vec<Action> {
        let step = Some(view.step);
        match &view.task {
            Some(task) if task.is_done => vec![Action::Resume],
            Some(_) => vec![Action::Done { step }],
            None if view.is_moderator && view.phase == "showing" => vec![Action::Next { step }],
            None => Vec::new(),
        }
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        text::face(view, roster)
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        text::parse(view, line).ok_or_else(|| msg!("relay-input"))
    }
}
