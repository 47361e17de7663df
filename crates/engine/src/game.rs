use std::fmt::Debug;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ts_rs::TS;

use crate::{
    Audience, Canvas, CanvasId, Context, Exhibit, Heard, Level, Message, Millis, PlayerKind, Rng, Roster,
    Seat, Viewer,
};

/// The rules of one game, as a state machine.
///
/// The state is not serialisable on purpose. [`Game::view`] is the only way out of it, and a save
/// is the list of events that led to it, so its fields can change without a migration.
///
/// The methods with a body suit a game that has no timers, secrets, canvases or latecomers.
pub trait Game: Clone + Debug + PartialEq + Send + 'static {
    const INFO: Info;

    /// Each picture in the text face, with a twin of the same width for terminals without emoji.
    const PLAIN: &'static [(&'static str, &'static str)] = &[];

    /// A flat struct; see [`crate::settings`] for the field types that forms can show.
    type Settings: Default + Serialize + DeserializeOwned + JsonSchema;
    /// The cards, words or questions in play; `()` for none. It goes into the transcript.
    type Deck: Default + Serialize + DeserializeOwned;
    type Action: Clone + Debug + PartialEq + Serialize + DeserializeOwned + TS;
    type View: Debug + PartialEq + Serialize + TS + Send;

    /// Sets the game up for the seats in `cx.roster`.
    ///
    /// `rules` is `INFO.rules` for a new game and may be lower in a replay, which must then behave
    /// as that version did.
    fn deal(
        rules: u32,
        settings: Self::Settings,
        deck: Self::Deck,
        cx: &mut Context,
    ) -> Result<Self, Message>;

    /// Applies an action, or refuses it with a reason and changes nothing.
    fn act(&mut self, by: Viewer, action: Self::Action, cx: &mut Context) -> Result<(), Message>;

    fn view(&self, viewer: Viewer) -> Self::View;

    /// The seats whose move it is: several where moves are simultaneous. Bots are asked to move,
    /// and a shared device is passed, by this list.
    fn waiting_on(&self) -> Vec<Seat>;

    /// A score for each seat.
    fn scores(&self) -> Vec<i64>;

    /// `None` while play goes on; empty after a draw or a loss.
    fn winners(&self) -> Option<Vec<Seat>>;

    /// Actions that are sure to be accepted from this view's owner. Free text is not listed.
    fn offers(view: &Self::View) -> Vec<Self::Action>;

    /// The view as text.
    fn text(view: &Self::View, roster: &Roster) -> Vec<Line>;

    /// Reads a typed line as an action, without judging whether it is legal.
    fn parse(view: &Self::View, line: &str) -> Result<Self::Action, Message>;

    /// Builds the deck, or refuses settings that give no usable one. `spent` is what
    /// [`Game::spent`] returned when this room last played the game.
    fn deck(_settings: &Self::Settings, _spent: &[String]) -> Result<Self::Deck, Message> {
        Ok(Self::Deck::default())
    }

    /// What the list setting `key` replaces, for a host to edit.
    fn built_in(_key: &str, _settings: &Self::Settings) -> Option<Value> {
        None
    }

    /// The cards that the room's next game should leave until last, given those that were spent
    /// before this one.
    fn spent(&self, _before: &[String]) -> Vec<String> {
        Vec::new()
    }

    /// Whether the host runs the game as [`Viewer::Moderator`] and takes no seat.
    fn moderated(_settings: &Self::Settings) -> bool {
        false
    }

    /// Whether only the room's host may take this action, such as a Reveal. It then comes from
    /// [`Viewer::Moderator`], whether or not the host also has a seat.
    fn is_hosts(_action: &Self::Action) -> bool {
        false
    }

    /// A public name for the stage of play.
    fn phase(&self) -> &'static str {
        "playing"
    }

    /// When [`Game::on_deadline`] is next due. No view needs to hold it.
    fn deadline(&self) -> Option<Millis> {
        None
    }

    /// Must move the deadline on, or clear it.
    fn on_deadline(&mut self, _cx: &mut Context) {}

    /// A latecomer has taken `seat`. Called only where `INFO.late_join` is set.
    fn on_join(&mut self, _seat: Seat, _cx: &mut Context) {}

    /// `seat` went away, came back or left; `cx.roster` says which.
    fn on_presence(&mut self, _seat: Seat, _cx: &mut Context) {}

    /// False while too few players are here. Room time then stands still and nobody can act. A phase
    /// of talking returns true whoever is away, since screens lock while people talk.
    fn can_go_on(&self, roster: &Roster) -> bool {
        roster.here().any(|seat| roster.player(seat).kind != PlayerKind::Bot)
    }

    /// The game is being ended from outside. It may reveal its secrets and name winners.
    fn on_stop(&mut self, _cx: &mut Context) {}

    /// Decides what becomes of a chat line.
    fn hear(&self, _speaker: Viewer, _text: &str) -> Heard<Self::Action> {
        Heard::Chat(Audience::Everyone)
    }

    /// The canvases that can be read or drawn on now.
    fn canvases(&self) -> Vec<Canvas> {
        Vec::new()
    }

    /// A finished canvas has turned out to hold nothing. Nobody has seen a view in between.
    fn on_blank(&mut self, _canvas: CanvasId, _cx: &mut Context) {}

    /// The host's action that ends the turn on an open canvas, which they are wiping.
    fn skip(&self, _canvas: CanvasId) -> Option<Self::Action> {
        None
    }

    /// The drawings that everyone may see, for the night's recap. Asked only once the game is over.
    fn exhibits(&self) -> Vec<Exhibit> {
        Vec::new()
    }

    /// Rows for a spreadsheet, the headings first. Asked only once the game is over.
    fn results(&self) -> Vec<Vec<Line>> {
        Vec::new()
    }

    /// For a game of private votes, which has no secret of the server's to prove: what players get in its
    /// transcript in place of the actions. Such a game has them from the deal on.
    fn totals(&self) -> Option<Value> {
        None
    }

    /// Refuses or completes a player's action before it is logged, by what no transcript holds: a
    /// dictionary, or a reader of free text. A replay never runs it, so these may change between
    /// releases. It must overwrite what it fills in, and keep the rest as it was sent.
    fn prepare(_view: &Self::View, action: Self::Action) -> Result<Self::Action, Message> {
        Ok(action)
    }

    /// What the game wants a language model to say now. Nobody can act until [`Game::on_reply`].
    fn prompt(&self) -> Option<Prompt> {
        None
    }

    /// Whether there is a prompt. A game whose prompts are costly to build answers without one.
    fn awaits_reply(&self) -> bool {
        self.prompt().is_some()
    }

    /// Must clear the prompt, or put another. `None` where no model is set up or it has failed: the
    /// game goes on without it. A reply is clean of control characters but for line breaks, and may be
    /// anything else.
    fn on_reply(&mut self, _reply: Option<&str>, _cx: &mut Context) {}

    /// A person's seat that has asked for the computer's advice. [`Game::bot`] is then run on that
    /// seat's view, and its answer is played as the seat's action, so that a replay needs no search.
    fn consults(&self) -> Option<Seat> {
        None
    }

    /// The computer's move. It has no `self`, so it cannot look at the state.
    fn bot(_input: BotInput<Self::View>) -> Option<Self::Action> {
        None
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Info {
    pub id: &'static str,
    pub kind: Kind,
    /// Raised whenever released rules change.
    pub rules: u32,
    /// A moderator counts as one.
    pub min_players: usize,
    pub max_players: usize,
    /// How many are seated until the host raises the limit.
    pub default_max_players: usize,
    /// How long a typical game takes with the default settings. Each game gives its own.
    pub minutes: u32,
    pub sharing: Sharing,
    pub late_join: bool,
    /// Whether [`Game::bot`] can fill an empty seat.
    pub computer: bool,
    /// Whether the computer's level makes a difference.
    pub levels: bool,
    /// Whether the text hub opens with the game's `intro`, and asks who is to play.
    pub banner: bool,
}

impl Info {
    /// One of the messages that go by the game's id, such as its `name` or `rule-1`.
    pub fn message(&self, part: &str) -> Message {
        // A Fluent key starts with a letter.
        let prefix = if self.id.starts_with(char::is_alphabetic) { "" } else { "game-" };
        Message::new(&format!("{prefix}{}-{part}", self.id))
    }

    /// A classic for one player.
    pub const fn solo(id: &'static str) -> Self {
        Self {
            id,
            kind: Kind::Classic,
            rules: 1,
            min_players: 1,
            max_players: 1,
            default_max_players: 1,
            minutes: 0,
            sharing: Sharing::Never,
            late_join: false,
            computer: false,
            levels: false,
            banner: false,
        }
    }

    /// A classic for two with nothing hidden between them, where the computer can take a seat.
    pub const fn duel(id: &'static str) -> Self {
        Self {
            min_players: 2,
            max_players: 2,
            default_max_players: 2,
            sharing: Sharing::Open,
            computer: true,
            levels: true,
            ..Self::solo(id)
        }
    }

    /// A party game, on everyone's phone or on one that is passed round.
    pub const fn party(id: &'static str, min_players: usize, max_players: usize) -> Self {
        Self {
            kind: Kind::Party,
            min_players,
            max_players,
            default_max_players: max_players,
            sharing: Sharing::Passed,
            ..Self::solo(id)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Drawing,
    Classic,
    Party,
    Arcade,
}

/// Whether several seats can play from one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Sharing {
    Never,
    /// Nothing is hidden between the players, so turns follow at once.
    Open,
    /// A pass screen stands between turns.
    Passed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub instructions: &'static str,
    /// The facts, as JSON, so that a player's text stays text.
    pub text: String,
}

pub struct BotInput<View> {
    pub view: View,
    pub level: Level,
    pub rng: Rng,
    /// The encoded ops of each canvas that the seat may read.
    pub canvases: Vec<(CanvasId, Vec<u8>)>,
}

/// One line of a game's text face.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    Message(Message),
    /// The same in every language, such as a row of a board.
    Literal(String),
}
