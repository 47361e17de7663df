//! The bridge from a typed [`Game`] to the JSON that rooms, saves and transcripts deal in.

use std::any::Any;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{
    BotInput, Canvas, CanvasId, Context, Exhibit, Game, Guess, Heard, Line, Message, Millis, Prompt, Roster,
    Seat, Viewer, msg,
};

/// A bot's search, holding only its view, to be run on any thread.
pub type BotJob = Box<dyn FnOnce() -> Option<Value> + Send>;

pub(crate) trait State: Any + Send {
    /// Returns the action as the game understood it, without any stray fields.
    fn act(&mut self, by: Viewer, action: &Value, cx: &mut Context) -> Result<Value, Message>;
    fn on_deadline(&mut self, cx: &mut Context);
    fn on_join(&mut self, seat: Seat, cx: &mut Context);
    fn on_presence(&mut self, seat: Seat, cx: &mut Context);
    fn on_stop(&mut self, cx: &mut Context);
    fn on_reply(&mut self, reply: Option<&str>, cx: &mut Context);
    fn on_blank(&mut self, canvas: CanvasId, cx: &mut Context);
    fn is_hosts(&self, action: &Value) -> bool;
    fn skip(&self, canvas: CanvasId) -> Option<Value>;
    fn exhibits(&self) -> Vec<Exhibit>;
    fn results(&self) -> Vec<Vec<Line>>;
    fn totals(&self) -> Option<Value>;
    fn prompt(&self) -> Option<Prompt>;
    fn awaits_reply(&self) -> bool;
    fn prepare(&self, viewer: Viewer, action: &Value) -> Result<Value, Message>;
    fn view(&self, viewer: Viewer) -> Value;
    fn offers(&self, viewer: Viewer) -> Vec<Value>;
    fn text(&self, viewer: Viewer, roster: &Roster) -> Vec<Line>;
    fn parse(&self, viewer: Viewer, line: &str) -> Result<Value, Message>;
    fn hear(&self, speaker: Viewer, text: &str) -> Heard<Value>;
    fn bot(&self, input: BotInput<Seat>) -> BotJob;
    fn waiting_on(&self) -> Vec<Seat>;
    fn consults(&self) -> Option<Seat>;
    fn scores(&self) -> Vec<i64>;
    fn winners(&self) -> Option<Vec<Seat>>;
    fn spent(&self, before: &[String]) -> Vec<String>;
    fn phase(&self) -> &'static str;
    fn deadline(&self) -> Option<Millis>;
    fn can_go_on(&self, roster: &Roster) -> bool;
    fn canvases(&self) -> Vec<Canvas>;
}

/// Forwards methods that need no conversion.
macro_rules! forward {
    ($(fn $name:ident(&mut self $(, $arg:ident: $type:ty)*);)*) => {
        $(fn $name(&mut self $(, $arg: $type)*) { Game::$name(self $(, $arg)*) })*
    };
    ($(fn $name:ident(&self $(, $arg:ident: $type:ty)*) -> $result:ty;)*) => {
        $(fn $name(&self $(, $arg: $type)*) -> $result { Game::$name(self $(, $arg)*) })*
    };
}

impl<G: Game> State for G {
    fn act(&mut self, by: Viewer, action: &Value, cx: &mut Context) -> Result<Value, Message> {
        let action: G::Action = decode(action)?;
        let understood = encode(&action);
        Game::act(self, by, action, cx).map(|()| understood)
    }

    fn prepare(&self, viewer: Viewer, action: &Value) -> Result<Value, Message> {
        G::prepare(&Game::view(self, viewer), decode(action)?).map(|action| encode(&action))
    }

    fn is_hosts(&self, action: &Value) -> bool {
        decode(action).is_ok_and(|action| G::is_hosts(&action))
    }

    fn skip(&self, canvas: CanvasId) -> Option<Value> {
        Game::skip(self, canvas).map(|action| encode(&action))
    }

    fn view(&self, viewer: Viewer) -> Value {
        encode(&Game::view(self, viewer))
    }

    fn offers(&self, viewer: Viewer) -> Vec<Value> {
        G::offers(&Game::view(self, viewer)).iter().map(encode).collect()
    }

    fn text(&self, viewer: Viewer, roster: &Roster) -> Vec<Line> {
        G::text(&Game::view(self, viewer), roster)
    }

    fn parse(&self, viewer: Viewer, line: &str) -> Result<Value, Message> {
        G::parse(&Game::view(self, viewer), line).map(|action| encode(&action))
    }

    fn hear(&self, speaker: Viewer, text: &str) -> Heard<Value> {
        match Game::hear(self, speaker, text) {
            Heard::Chat(audience) => Heard::Chat(audience),
            Heard::Withheld => Heard::Withheld,
            Heard::Guess(guess) => Heard::Guess(match guess {
                Guess::Wrong => Guess::Wrong,
                Guess::Close => Guess::Close,
                Guess::Telling => Guess::Telling,
                Guess::Right(action) => Guess::Right(encode(&action)),
            }),
        }
    }

    fn bot(&self, BotInput { view: seat, level, rng, canvases }: BotInput<Seat>) -> BotJob {
        let input = BotInput { view: Game::view(self, Viewer::Seat(seat)), level, rng, canvases };
        Box::new(move || G::bot(input).map(|action| encode(&action)))
    }

    forward! {
        fn on_deadline(&mut self, cx: &mut Context);
        fn on_join(&mut self, seat: Seat, cx: &mut Context);
        fn on_presence(&mut self, seat: Seat, cx: &mut Context);
        fn on_stop(&mut self, cx: &mut Context);
        fn on_blank(&mut self, canvas: CanvasId, cx: &mut Context);
        fn on_reply(&mut self, reply: Option<&str>, cx: &mut Context);
    }

    forward! {
        fn waiting_on(&self) -> Vec<Seat>;
        fn consults(&self) -> Option<Seat>;
        fn prompt(&self) -> Option<Prompt>;
        fn awaits_reply(&self) -> bool;
        fn scores(&self) -> Vec<i64>;
        fn winners(&self) -> Option<Vec<Seat>>;
        fn spent(&self, before: &[String]) -> Vec<String>;
        fn phase(&self) -> &'static str;
        fn deadline(&self) -> Option<Millis>;
        fn can_go_on(&self, roster: &Roster) -> bool;
        fn canvases(&self) -> Vec<Canvas>;
        fn exhibits(&self) -> Vec<Exhibit>;
        fn results(&self) -> Vec<Vec<Line>>;
        fn totals(&self) -> Option<Value>;
    }
}

pub(crate) fn encode(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("a game's types are plain data")
}

pub(crate) fn decode<T: DeserializeOwned>(value: &Value) -> Result<T, Message> {
    // The parser quotes its input, which may be long.
    T::deserialize(value).map_err(|error| {
        msg!("game-unreadable", detail = error.to_string().chars().take(200).collect::<String>())
    })
}
