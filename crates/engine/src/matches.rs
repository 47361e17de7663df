use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::erased::State;
use crate::{
    BotInput, BotJob, Canvas, CanvasId, Context, Event, Exhibit, Hash, Heard, Info, Line, Message, Millis,
    Notice, PlayerKind, Presence, Prompt, Rng, Roster, Rules, Seat, Seed, Stamped, Terms, Viewer, msg,
};

/// One playing of a game: its state, and the seed and events that it follows from.
pub struct Match {
    info: Info,
    /// Without their deck, which is needed again only for a save.
    terms: Terms,
    deck: Arc<str>,
    seed: Seed,
    binding: Hash,
    pub(crate) state: Box<dyn State>,
    pub(crate) rng: Rng,
    roster: Roster,
    events: Vec<Stamped>,
    chain: Hash,
    hashed_canvases: Vec<CanvasId>,
    stopped: bool,
    notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Outcome {
    /// By seat.
    pub scores: Vec<i64>,
    pub winners: Vec<Seat>,
    /// Ended from outside and not by its own rules.
    pub stopped: bool,
}

/// A match as it is stored. It holds the seed, so it stays on the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub seed: Seed,
    pub commitment: Hash,
    #[serde(flatten)]
    pub terms: Terms,
    pub binding: Hash,
    pub actions: Vec<Stamped>,
    /// The end of a hash chain that starts at `binding` and takes in each of `actions`.
    pub chain: Hash,
}

impl Match {
    pub fn deal(rules: &Rules, mut terms: Terms, seed: Seed) -> Result<Self, Message> {
        let info = rules.info;
        if !(1..=info.rules).contains(&terms.rules) {
            return Err(msg!("game-rules-unknown", rules = terms.rules, newest = info.rules));
        }
        let moderators = usize::from(rules.moderated(&terms.settings));
        if !(info.min_players - moderators..=info.max_players).contains(&terms.players.len()) {
            let count = terms.players.len();
            return Err(msg!(
                "game-player-count",
                min = info.min_players,
                max = info.max_players,
                count = count
            ));
        }
        // A transcript's settings come from a file, and the rules rely on their bounds.
        let given = terms.settings.as_object().ok_or_else(|| msg!("settings-not-an-object"))?;
        rules.settings(given)?;

        let binding = terms.binding();
        let mut rng = Rng::from_key(seed.key(binding));
        let mut roster = Roster::default();
        for player in &terms.players {
            roster.add(player.clone());
        }
        let mut cx = Context::new(0, &mut rng, &roster);
        let state = (rules.deal)(&terms, &mut cx)?;
        let notices = cx.notices;
        Ok(Self {
            info,
            deck: rules.put_away(&terms.deck.take()),
            terms,
            seed,
            binding,
            state,
            rng,
            roster,
            events: Vec::new(),
            chain: binding,
            hashed_canvases: Vec::new(),
            stopped: false,
            notices,
        })
    }

    pub fn save(&self) -> Saved {
        Saved {
            seed: self.seed,
            commitment: self.commitment(),
            terms: Terms {
                deck: serde_json::from_str(&self.deck).expect("it was JSON at the deal"),
                ..self.terms.clone()
            },
            binding: self.binding,
            actions: self.events.clone(),
            chain: self.chain,
        }
    }

    /// Replays a save, and names the first thing in it that does not agree.
    pub fn load(rules: &Rules, saved: Saved) -> Result<Self, Message> {
        if saved.seed.commitment() != saved.commitment {
            return Err(msg!("verify-seed"));
        }
        if saved.terms.binding() != saved.binding {
            return Err(msg!("verify-terms"));
        }
        let mut game = Self::deal(rules, saved.terms, saved.seed)?;
        for (index, Stamped { at, event }) in saved.actions.into_iter().enumerate() {
            game.apply(at, event).map_err(|why| msg!("verify-action", number = index + 1, reason = why))?;
        }
        if game.chain != saved.chain {
            return Err(msg!("verify-chain"));
        }
        game.notices.clear();
        Ok(game)
    }

    /// The event for an action that a player has sent, once [`crate::Game::prepare`] has seen it.
    pub fn prepare(&self, by: Viewer, action: Value) -> Result<Event, Message> {
        self.admit(self.last_event_at(), &Event::Action { by, action: Value::Null })?;
        Ok(Event::Action { by, action: self.state.prepare(by, &action)? })
    }

    pub fn prompt(&self) -> Option<Prompt> {
        self.state.prompt().filter(|_| !self.is_over())
    }

    pub fn awaits_reply(&self) -> bool {
        self.state.awaits_reply() && !self.is_over()
    }

    /// Journals and applies an event, or refuses it and changes nothing.
    pub fn apply(&mut self, at: Millis, mut event: Event) -> Result<(), Message> {
        self.admit(at, &event)?;
        // A copy, so that a refused action uses up no chance.
        let mut rng = self.rng.clone();
        let moved = self.move_roster(&event);
        let mut cx = Context::new(at, &mut rng, &self.roster);
        match (&mut event, moved) {
            (Event::Action { by, action }, _) => *action = self.state.act(*by, action, &mut cx)?,
            (Event::Timer, _) => self.state.on_deadline(&mut cx),
            (Event::Reply { text }, _) => self.state.on_reply(text.as_deref(), &mut cx),
            (Event::Canvas { canvas, hash }, _) => {
                self.hashed_canvases.push(*canvas);
                if *hash == Hash::of(&[]) {
                    self.state.on_blank(*canvas, &mut cx);
                }
            }
            (Event::Stop, _) => {
                self.state.on_stop(&mut cx);
                self.stopped = true;
            }
            (Event::Join { .. }, Some(seat)) => self.state.on_join(seat, &mut cx),
            (_, Some(seat)) => self.state.on_presence(seat, &mut cx),
            (_, None) => {}
        }
        self.notices.append(&mut cx.notices);
        self.rng = rng;
        let stamped = Stamped { at, event };
        self.chain = self.chain.then(&stamped);
        self.events.push(stamped);
        Ok(())
    }

    /// The checks that are the same for every game.
    fn admit(&self, at: Millis, event: &Event) -> Result<(), Message> {
        /// A century: far past any game, and far from overflowing a deadline.
        const LATEST: Millis = 100 * 365 * 24 * 3_600_000;
        let require = |holds: bool, reason: Message| if holds { Ok(()) } else { Err(reason) };

        require((self.last_event_at()..LATEST).contains(&at), msg!("event-out-of-order"))?;
        if let Event::Canvas { canvas, .. } = event {
            return require(self.unhashed_canvases().contains(canvas), msg!("event-not-possible"));
        }
        require(!self.is_over(), msg!("game-over"))?;
        let deadline = self.deadline();
        require(deadline.is_none_or(|deadline| at <= deadline), msg!("event-out-of-order"))?;
        let presence = |seat: &Seat| self.roster.presence(*seat);
        let possible = match event {
            Event::Action { by, .. } => {
                let seated = match by {
                    Viewer::Seat(seat) => presence(seat) != Presence::Left,
                    Viewer::Moderator => true,
                    Viewer::Public => false,
                };
                require(seated, msg!("game-not-seated"))?;
                require(!self.awaits_reply(), msg!("game-thinking"))?;
                return require(self.can_go_on(), msg!("game-waiting-for-players"));
            }
            Event::Timer => deadline == Some(at) && self.can_go_on(),
            Event::Join { .. } => {
                self.info.late_join && self.roster.remaining().count() < self.info.max_players
            }
            Event::Away { seat } => presence(seat) == Presence::Here,
            Event::Back { seat } => presence(seat) == Presence::Away,
            Event::Leave { seat } => presence(seat) != Presence::Left,
            Event::Reply { .. } => self.awaits_reply(),
            Event::Canvas { .. } | Event::Stop => true,
        };
        require(possible, msg!("event-not-possible"))
    }

    fn move_roster(&mut self, event: &Event) -> Option<Seat> {
        let (seat, presence) = match event {
            Event::Join { player } => return Some(self.roster.add(player.clone())),
            Event::Away { seat } => (*seat, Presence::Away),
            Event::Back { seat } => (*seat, Presence::Here),
            Event::Leave { seat } => (*seat, Presence::Left),
            _ => return None,
        };
        self.roster.set_presence(seat, presence);
        Some(seat)
    }

    /// The chat lines that the game has produced since this was last called.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Finished canvases that still need their [`Event::Canvas`].
    pub fn unhashed_canvases(&self) -> Vec<CanvasId> {
        let finished = self.canvases().into_iter().filter(|canvas| canvas.finished);
        finished.map(|canvas| canvas.id).filter(|id| !self.hashed_canvases.contains(id)).collect()
    }

    /// It follows from the seed, and tells the bot nothing about the game's own generator.
    pub fn bot_rng(&self, seat: Seat) -> Rng {
        let position = [seat as u64, self.events.len() as u64].map(u64::to_le_bytes);
        Rng::from_key(Hash::of(&[&self.seed.key(self.binding).0, &position[0], &position[1]]))
    }

    /// The seat that [`Match::bot_job`] should be run for: a bot that is to move, or a person who
    /// has asked for advice.
    pub fn bot_to_move(&self) -> Option<Seat> {
        let is_bot = |seat: &Seat| self.info.computer && self.roster.player(*seat).kind == PlayerKind::Bot;
        let consults = self.state.consults().filter(|&seat| !self.is_over() && self.roster.is_here(seat));
        consults.or_else(|| self.waiting_on().into_iter().find(is_bot))
    }

    /// The search for a bot's next move.
    pub fn bot_job(&self, seat: Seat, ops_of: impl Fn(CanvasId) -> Vec<u8>) -> BotJob {
        let readable = self.canvases_for(Viewer::Seat(seat));
        self.state.bot(BotInput {
            view: seat,
            level: self.roster.player(seat).level.unwrap_or_default(),
            rng: self.bot_rng(seat),
            canvases: readable.map(|canvas| (canvas.id, ops_of(canvas.id))).collect(),
        })
    }

    pub fn is_over(&self) -> bool {
        self.stopped || self.state.winners().is_some()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome {
            scores: self.scores(),
            winners: self.state.winners().unwrap_or_default(),
            stopped: self.stopped,
        })
    }

    /// `None` until the game is over.
    pub fn revealed_seed(&self) -> Option<Seed> {
        self.is_over().then_some(self.seed)
    }

    pub fn phase(&self) -> &'static str {
        if self.is_over() { "finished" } else { self.state.phase() }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.state.deadline().filter(|_| !self.is_over())
    }

    pub fn waiting_on(&self) -> Vec<Seat> {
        if self.is_over() || self.awaits_reply() { Vec::new() } else { self.state.waiting_on() }
    }

    pub fn hear(&self, speaker: Viewer, text: &str) -> Heard<Value> {
        if self.is_over() { Heard::Chat(crate::Audience::Everyone) } else { self.state.hear(speaker, text) }
    }

    pub fn offers(&self, viewer: Viewer) -> Vec<Value> {
        if self.is_over() || !self.can_go_on() || self.awaits_reply() {
            Vec::new()
        } else {
            self.state.offers(viewer)
        }
    }

    /// See [`crate::Game::is_hosts`].
    pub fn is_hosts(&self, action: &Value) -> bool {
        self.state.is_hosts(action)
    }

    /// See [`crate::Game::skip`].
    pub fn skip(&self, canvas: CanvasId) -> Option<Value> {
        self.state.skip(canvas).filter(|_| !self.is_over())
    }

    /// Empty until the game is over.
    pub fn exhibits(&self) -> Vec<Exhibit> {
        if self.is_over() { self.state.exhibits() } else { Vec::new() }
    }

    /// Empty until the game is over, and for a game that keeps no such table.
    pub fn results(&self) -> Vec<Vec<Line>> {
        if self.is_over() { self.state.results() } else { Vec::new() }
    }

    /// See [`crate::Game::totals`].
    pub(crate) fn totals(&self) -> Option<Value> {
        self.state.totals()
    }

    pub fn can_go_on(&self) -> bool {
        self.state.can_go_on(&self.roster)
    }

    pub fn view(&self, viewer: Viewer) -> Value {
        self.state.view(viewer)
    }

    pub fn text(&self, viewer: Viewer) -> Vec<Line> {
        let mut lines = self.state.text(viewer, &self.roster);
        // A game without secrets need not hear that it was stopped.
        lines.retain(|line| !(self.stopped && matches!(line, Line::Message(it) if it.key == "game-to-move")));
        lines
    }

    pub fn parse(&self, viewer: Viewer, line: &str) -> Result<Value, Message> {
        self.state.parse(viewer, line)
    }

    pub fn scores(&self) -> Vec<i64> {
        self.state.scores()
    }

    pub fn canvases(&self) -> Vec<Canvas> {
        self.state.canvases()
    }

    /// Those that `viewer` may read.
    pub fn canvases_for(&self, viewer: Viewer) -> impl Iterator<Item = Canvas> + use<> {
        self.canvases().into_iter().filter(move |canvas| canvas.readers.includes(viewer))
    }

    pub fn spent(&self, before: &[String]) -> Vec<String> {
        self.state.spent(before)
    }

    pub fn settings(&self) -> &Value {
        &self.terms.settings
    }

    pub fn info(&self) -> &Info {
        &self.info
    }

    /// For the text and notices from now on. The terms, and so saves and transcripts, keep the dealt names.
    pub fn name_bots(&mut self, name: &str) {
        self.roster.name_bots(name);
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn commitment(&self) -> Hash {
        self.seed.commitment()
    }

    pub fn binding(&self) -> Hash {
        self.binding
    }

    /// The hash of all that has happened. Where a move is hidden, it could be guessed from this.
    pub fn chain(&self) -> Hash {
        self.chain
    }

    pub fn event_count(&self) -> usize {
        self.events.len()
    }

    pub fn last_event_at(&self) -> Millis {
        self.events.last().map_or(0, |event| event.at)
    }
}
