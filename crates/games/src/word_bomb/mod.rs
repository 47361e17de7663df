//! Word Bomb: say something from the category, and pass the bomb on before its hidden fuse runs out.
//!
//! A game is one bomb. With `knockout` there are bombs until all players but one have lost three.

mod fuse;
#[cfg(test)]
mod tests;
mod text;
mod view;

use parlor_engine::{Context, Game, Info, Line, Message, Millis, Roster, Seat, Sharing, Viewer, msg};
use parlor_locales::Language;
use parlor_packs::{MAX_WORD_LENGTH, fold};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use self::fuse::Fuse;
pub use self::view::View;
use crate::common::data::sections;
use crate::common::language::LanguageCode;
use crate::common::party::{OneDevice, check_step, clean_text};
use crate::common::pile::{self, Pile, own_words};

/// To read the category in.
const LEAD_IN: Millis = 3_000;
const LOSSES_TO_GO_OUT: u32 = 3;

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// Counts losses by name. A player is out at three, and the last one left wins.
    pub knockout: bool,
    /// Each bomb has a letter that every answer must begin with.
    pub letter: bool,
    pub language: LanguageCode,
    /// To use in place of the built-in ones.
    #[schemars(length(max = 10000), extend("x-secret" = true, "x-pack" = "words"))]
    pub categories: Vec<String>,
    #[schemars(extend("x-all-seats" = true))]
    pub one_device: OneDevice,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Deck {
    categories: pile::Deck<String>,
    /// Empty where answers may begin with any.
    letters: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WordBomb {
    knockout: bool,
    one_device: bool,
    pile: Pile<String>,
    letters: Vec<String>,
    /// A player who leaves is out.
    losses: Vec<u32>,
    stage: Stage,
    step: u32,
    bomb: u32,
    category: String,
    letter: Option<String>,
    holder: Seat,
    passes: u32,
    /// Those that were typed for this bomb.
    answers: Vec<Answer>,
    winners: Option<Vec<Seat>>,
}

#[derive(Clone, Debug, PartialEq)]
enum Stage {
    Ready { ends_at: Millis },
    Burning(Fuse),
    Burst,
    Stopped,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Answer {
    pub seat: Seat,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(optional_fields)]
pub enum Action {
    /// `answer` is for a player who cannot be heard.
    Pass { step: Option<u32>, answer: Option<String> },
    /// The next bomb, at any player's word.
    Next { step: Option<u32> },
}

fn section(language: Language, name: &str) -> Vec<String> {
    sections(language.deck("word-bomb").unwrap_or_default(), |heading| heading == name)
}

impl WordBomb {
    fn is_in(&self, seat: Seat) -> bool {
        self.losses[seat] < LOSSES_TO_GO_OUT
    }

    fn players_in(&self) -> Vec<Seat> {
        (0..self.losses.len()).filter(|&seat| self.is_in(seat)).collect()
    }

    /// Those who are away are passed over, unless nobody else is left to take the bomb.
    fn after_holder(&self, roster: &Roster) -> Seat {
        let count = self.losses.len();
        let round = (1..count).map(|ahead| (self.holder + ahead) % count).filter(|&seat| self.is_in(seat));
        round.min_by_key(|&seat| !roster.is_here(seat)).unwrap_or(self.holder)
    }

    fn next_bomb(&mut self, cx: &mut Context) {
        if !self.is_in(self.holder) || !cx.roster.is_here(self.holder) {
            self.holder = self.after_holder(cx.roster);
        }
        self.category = self.pile.draw(cx.rng);
        self.letter = cx.rng.pick(&self.letters).cloned();
        (self.bomb, self.passes, self.step) = (self.bomb + 1, 0, self.step + 1);
        self.answers.clear();
        self.stage = Stage::Ready { ends_at: cx.now + LEAD_IN };
    }

    fn pass(&mut self, seat: Seat, answer: Option<&str>, cx: &Context) -> Result<(), Message> {
        if !matches!(self.stage, Stage::Burning(_)) {
            return Err(msg!("word-bomb-not-lit"));
        } else if seat != self.holder {
            return Err(msg!("word-bomb-not-yours"));
        }
        if let Some(answer) = answer {
            let text = clean_text(answer, MAX_WORD_LENGTH)?;
            if let Some(letter) =
                self.letter.as_deref().filter(|letter| !fold(&text).starts_with(&fold(letter)))
            {
                return Err(msg!("word-bomb-wrong-letter", letter = letter));
            } else if self.answers.iter().any(|earlier| fold(&earlier.text) == fold(&text)) {
                return Err(msg!("word-bomb-repeated", answer = text));
            }
            self.answers.push(Answer { seat, text });
        }
        (self.holder, self.passes, self.step) =
            (self.after_holder(cx.roster), self.passes + 1, self.step + 1);
        Ok(())
    }

    fn burst(&mut self) {
        (self.stage, self.step) = (Stage::Burst, self.step + 1);
        self.losses[self.holder] += 1;
        if !self.knockout {
            self.winners = Some((0..self.losses.len()).filter(|&seat| self.losses[seat] == 0).collect());
        } else if self.players_in().len() == 1 {
            self.winners = Some(self.players_in());
        }
    }
}

impl Game for WordBomb {
    const INFO: Info = Info { minutes: 1, sharing: Sharing::Open, ..Info::party("word-bomb", 2, 24) };

    type Settings = Settings;
    type Deck = Deck;
    type Action = Action;
    type View = View;

    fn deck(settings: &Settings, spent: &[String]) -> Result<Deck, Message> {
        let language = settings.language.get();
        let categories = match settings.categories.as_slice() {
            [] => section(language, "categories"),
            own => own_words(own, 1)?,
        };
        let letters = if settings.letter { section(language, "letters") } else { Vec::new() };
        Ok(Deck { categories: pile::Deck::new(categories, spent), letters })
    }

    fn built_in(_key: &str, settings: &Settings) -> Option<Value> {
        Some(section(settings.language.get(), "categories").into())
    }

    fn deal(_rules: u32, settings: Settings, deck: Deck, cx: &mut Context) -> Result<Self, Message> {
        let count = cx.roster.seats().len();
        let mut game = Self {
            knockout: settings.knockout,
            one_device: settings.one_device.0,
            pile: Pile::new(deck.categories, 1, cx.rng)?,
            letters: deck.letters,
            losses: vec![0; count],
            stage: Stage::Stopped,
            step: 0,
            bomb: 0,
            category: String::new(),
            letter: None,
            // A shared phone starts in the hand that set it up.
            holder: if settings.one_device.0 { 0 } else { cx.rng.below(count) },
            passes: 0,
            answers: Vec::new(),
            winners: None,
        };
        game.next_bomb(cx);
        Ok(game)
    }

    fn act(&mut self, by: Viewer, action: Action, cx: &mut Context) -> Result<(), Message> {
        let seat = by.seated()?;
        let (Action::Pass { step, .. } | Action::Next { step }) = action;
        check_step(step, self.step)?;
        match action {
            Action::Pass { answer, .. } => self.pass(seat, answer.as_deref(), cx)?,
            Action::Next { .. } if self.stage == Stage::Burst => self.next_bomb(cx),
            Action::Next { .. } => return Err(msg!("word-bomb-still-going")),
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        match &self.stage {
            Stage::Ready { ends_at } => Some(*ends_at),
            Stage::Burning(fuse) => Some(fuse.next_change()),
            Stage::Burst | Stage::Stopped => None,
        }
    }

    fn on_deadline(&mut self, cx: &mut Context) {
        match &mut self.stage {
            Stage::Burning(fuse) if fuse.is_at_its_end() => self.burst(),
            Stage::Burning(fuse) => fuse.heat += 1,
            _ => self.stage = Stage::Burning(Fuse::light(cx)),
        }
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        let has_left = cx.roster.has_left(seat);
        if has_left {
            self.losses[seat] = LOSSES_TO_GO_OUT;
        }
        let others_play_on =
            cx.roster.here().filter(|&seat| self.is_in(seat)).count() > 1 && !self.one_device;
        let drops_the_bomb = has_left || (!cx.roster.is_here(seat) && others_play_on);
        if self.players_in().len() == 1 {
            (self.stage, self.winners) = (Stage::Stopped, Some(self.players_in()));
        } else if seat == self.holder && drops_the_bomb && self.stage != Stage::Burst {
            (self.holder, self.step) = (self.after_holder(cx.roster), self.step + 1);
        }
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.stage = Stage::Stopped;
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn phase(&self) -> &'static str {
        match self.stage {
            Stage::Ready { .. } => "ready",
            Stage::Burning(_) => "burning",
            Stage::Burst => "burst",
            Stage::Stopped => "stopped",
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        vec![self.holder]
    }

    fn scores(&self) -> Vec<i64> {
        let lives = if self.knockout { LOSSES_TO_GO_OUT } else { 1 };
        self.losses.iter().map(|&losses| lives.saturating_sub(losses).into()).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.winners.clone()
    }

    fn spent(&self, before: &[String]) -> Vec<String> {
        self.pile.spent(before)
    }

    fn offers(view: &View) -> Vec<Action> {
        let step = Some(view.step);
        match view.phase {
            "burning" if view.seat == Some(view.holder) => vec![Action::Pass { step, answer: None }],
            "burst" if view.seat.is_some() => vec![Action::Next { step }],
            _ => Vec::new(),
        }
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        text::face(view, roster)
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        Ok(text::parse(view, line))
    }
}
