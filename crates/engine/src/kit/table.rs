use std::any::Any;
use std::marker::PhantomData;

use serde_json::Value;

use crate::erased::encode;
use crate::{Event, Game, Hash, Match, Message, Millis, Player, Rules, Seat, Seed, Terms, Viewer};

/// A typed match in virtual time.
pub struct TestTable<G> {
    pub game: Match,
    pub now: Millis,
    rules: PhantomData<G>,
}

impl<G: Game> TestTable<G> {
    /// Seats `players` people, named `P0`, `P1` and so on.
    pub fn new(players: usize, settings: Value, seed: u64) -> Self {
        let players = (0..players).map(|seat| Player::human(format!("P{seat}"))).collect();
        Self::deal(players, &settings, &[], seed).expect("the game can be dealt")
    }

    pub fn deal(
        players: Vec<Player>,
        settings: &Value,
        spent: &[String],
        seed: u64,
    ) -> Result<Self, Message> {
        let rules = Rules::of::<G>();
        let settings = rules.settings(settings.as_object().expect("settings are an object"))?;
        let deck = rules.deck(&settings, spent)?;
        let terms =
            Terms { game: G::INFO.id.into(), rules: G::INFO.rules, settings, deck, players, nonces: vec![] };
        let game = Match::deal(&rules, terms, Seed(Hash::of(&[&seed.to_le_bytes()]).0))?;
        Ok(Self { game, now: 0, rules: PhantomData })
    }

    pub fn state(&self) -> &G {
        state_of(&self.game)
    }

    pub fn view(&self, seat: Seat) -> G::View {
        self.state().view(Viewer::Seat(seat))
    }

    pub fn public_view(&self) -> G::View {
        self.state().view(Viewer::Public)
    }

    pub fn act(&mut self, seat: Seat, action: G::Action) -> Result<(), Message> {
        self.game.apply(self.now, self.game.prepare(Viewer::Seat(seat), encode(&action))?)
    }

    pub fn host(&mut self, action: G::Action) -> Result<(), Message> {
        self.game.apply(self.now, self.game.prepare(Viewer::Moderator, encode(&action))?)
    }

    /// Answers the game's prompts as a server with no model does.
    pub fn go_on_without_model(&mut self) {
        while self.game.awaits_reply() {
            self.happen(Event::reply(None));
        }
    }

    /// Applies an event that must be accepted.
    #[track_caller]
    pub fn happen(&mut self, event: Event) {
        self.game
            .apply(self.now, event.clone())
            .unwrap_or_else(|why| panic!("{event:?} was refused: {why:?}"));
    }

    /// Lets time pass, firing the timers on the way.
    pub fn wait(&mut self, duration: Millis) {
        let until = self.now + duration;
        while self.game.deadline().is_some_and(|deadline| deadline <= until) {
            self.wait_for_deadline();
        }
        self.now = until;
    }

    pub fn wait_for_deadline(&mut self) {
        self.now = self.game.deadline().expect("the game has a deadline");
        self.happen(Event::Timer);
        assert!(self.game.deadline().is_none_or(|next| next > self.now), "the deadline did not move on");
    }
}

pub(super) fn state_of<G: Game>(game: &Match) -> &G {
    let state: &dyn Any = game.state.as_ref();
    state.downcast_ref().expect("the match is of this game")
}
