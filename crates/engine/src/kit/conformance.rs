use serde_json::{Map, Value, json};

use super::table::{TestTable, state_of};
use crate::erased::{decode, encode};
use crate::{
    Catalogue, Context, Event, Game, Hash, Level, Line, Match, Player, Presence, Rng, Rules, Transcript,
    Viewer, settings,
};

const PLAYOUTS: u64 = 24;
/// A game still going after this many steps is stopped.
const STEPS: usize = 300;
/// Of each view, at each step.
const OFFERS_TRIED: usize = 12;
/// What a model might say, whatever it was asked.
const REPLIES: [&str; 6] =
    ["", "yes", "B", "{\"a\": [", "The door creaks.\n\nNobody is there.", "<b>é</b> { $x } 999"];

/// What the kit must be told about a game.
pub trait Conformance: Game {
    /// False for a game that goes on until it is stopped.
    const ENDS: bool = true;

    /// A state that differs from this one only in what `viewer` may not know, or `None` where
    /// nothing is hidden from them.
    fn with_other_secrets(&self, viewer: Viewer, rng: &mut Rng) -> Option<Self>;

    /// What a player would type for `action`.
    fn spell(action: &Self::Action) -> String;

    /// Actions to try that no view offers: free text, right answers and illegal moves.
    fn attempts(&self, rng: &mut Rng) -> Vec<Self::Action>;
}

/// Plays seeded random games and panics at the first broken promise.
///
/// Returns every line that the game produced, so that the caller can check its translations.
pub fn check<G: Conformance>() -> Vec<Line> {
    let rules = Rules::of::<G>();
    let mut lines = Vec::new();
    let (mut ended, mut refusals) = (0, 0);
    for seed in 0..PLAYOUTS {
        let mut playout = Playout::<G>::deal(&rules, seed);
        playout.run(seed % 2 == 1);
        ended += usize::from(playout.table.game.outcome().is_some_and(|outcome| !outcome.stopped));
        refusals += playout.refusals;
        lines.append(&mut playout.lines);
    }
    assert_eq!(ended > 0, G::ENDS, "{ended} random games ended by their own rules");
    assert!(refusals > 0, "no attempt was refused, so refusals went unchecked");
    lines
}

struct Playout<G> {
    rules: Rules,
    table: TestTable<G>,
    rng: Rng,
    lines: Vec<Line>,
    refusals: usize,
}

impl<G: Conformance> Playout<G> {
    fn deal(rules: &Rules, seed: u64) -> Self {
        let mut rng = Rng::from_number(seed);
        let most = G::INFO.max_players.min(G::INFO.min_players + 3);
        let count = G::INFO.min_players + rng.below(most - G::INFO.min_players + 1);
        let players: Vec<Player> = (0..count)
            .map(|seat| match rng.pick(&[Level::Easy, Level::Normal, Level::Hard]) {
                Some(&level) if G::INFO.computer && seat > 0 && rng.chance(1, 2) => Player::bot("Bot", level),
                _ => Player::human(format!("P{seat}")),
            })
            .collect();
        // Some mixes of settings may be refused; the defaults never are.
        let settings = if seed < 4 { json!({}) } else { random_settings(rules.schema(), &mut rng) };
        let table = TestTable::deal(players.clone(), &settings, &[], seed)
            .or_else(|_| TestTable::deal(players, &json!({}), &[], seed))
            .expect("the default settings can be dealt");
        Self { rules: rules.clone(), table, rng, lines: Vec::new(), refusals: 0 }
    }

    fn run(&mut self, with_comings_and_goings: bool) {
        let save_at = self.rng.below(12);
        for step in 0..STEPS {
            self.inspect();
            if self.table.game.is_over() {
                break;
            }
            if step == save_at {
                self.reload();
            }
            if with_comings_and_goings && (self.rng.chance(1, 8) || !self.table.game.can_go_on()) {
                self.come_or_go();
            } else {
                self.advance();
            }
        }
        if !self.table.game.is_over() {
            self.table.happen(Event::Stop);
            self.inspect();
        }
        self.reload();
        let transcript = Transcript::of(&self.table.game).expect("a game that is over has a transcript");
        let transcript: Transcript = decode(&encode(&transcript)).expect("a transcript reads back");
        assert_eq!(transcript.verify(&Catalogue::new(vec![self.rules.clone()])), Ok(()));
    }

    fn viewers(&self) -> Vec<Viewer> {
        self.table
            .game
            .roster()
            .seats()
            .map(Viewer::Seat)
            .chain([Viewer::Public, Viewer::Moderator])
            .collect()
    }

    fn inspect(&mut self) {
        for canvas in self.table.game.unhashed_canvases() {
            let ops: &[u8] = if canvas % 5 == 0 { b"" } else { b"ink" };
            self.table.happen(Event::Canvas { canvas, hash: Hash::of(&[ops]) });
        }
        self.lines
            .extend(self.table.game.take_notices().into_iter().map(|notice| Line::Message(notice.message)));
        assert_eq!(
            self.table.game.scores().len(),
            self.table.game.roster().seats().len(),
            "a score for each seat"
        );
        for viewer in self.viewers() {
            self.check_secrets(viewer);
            self.check_offers(viewer);
        }
    }

    fn check_secrets(&mut self, viewer: Viewer) {
        let state = self.table.state();
        let Some(other) = state.with_other_secrets(viewer, &mut self.rng) else { return };
        let seen = |state: &G| {
            let canvases: Vec<_> =
                state.canvases().into_iter().filter(|c| c.readers.includes(viewer)).collect();
            (state.view(viewer), state.phase(), state.scores(), state.waiting_on(), canvases)
        };
        assert_eq!(seen(state), seen(&other), "a secret shows to {viewer:?}");
    }

    fn check_offers(&mut self, viewer: Viewer) {
        let game = &self.table.game;
        let text = game.text(viewer);
        assert!(!text.is_empty(), "{viewer:?} has no text face");
        self.lines.extend(text);
        if viewer.seat().is_some_and(|seat| !game.roster().is_here(seat)) {
            return;
        }
        let mut offers = game.offers(viewer);
        self.rng.shuffle(&mut offers);
        for offer in offers.into_iter().take(OFFERS_TRIED) {
            let action: G::Action = decode(&offer).expect("an offered action reads back from JSON");
            assert_eq!(game.parse(viewer, &G::spell(&action)).as_ref(), Ok(&offer), "text and JSON disagree");
            let mut rng = game.rng.clone();
            let mut cx = Context::new(self.table.now, &mut rng, game.roster());
            let prepared = G::prepare(&self.table.state().view(viewer), action);
            let result = prepared.and_then(|action| self.table.state().clone().act(viewer, action, &mut cx));
            assert_eq!(result, Ok(()), "{offer} was offered to {viewer:?} and then refused");
        }
    }

    /// One attempt by anybody, and then a legal move or the passing of time.
    fn advance(&mut self) {
        if self.table.game.awaits_reply() {
            let reply = self.rng.pick(&REPLIES).copied().filter(|_| self.rng.chance(1, 2));
            return self.table.happen(Event::reply(reply));
        }
        let attempts = self.table.state().attempts(&mut self.rng);
        let viewers = self.viewers();
        if let (Some(action), Some(&by)) = (self.rng.pick(&attempts), self.rng.pick(&viewers))
            && self.attempt(by, encode(action))
        {
            return;
        }
        let game = &self.table.game;
        let mut moves = Vec::new();
        for by in viewers.into_iter().filter(|by| by.seat().is_none_or(|seat| game.roster().is_here(seat))) {
            match by.seat() {
                Some(seat) if game.bot_to_move() == Some(seat) => {
                    let action = game.bot_job(seat, |_| Vec::new())();
                    assert_eq!(action, game.bot_job(seat, |_| Vec::new())(), "a bot's move does not repeat");
                    moves.push((by, action.expect("a bot that is to move has a move")));
                }
                _ => moves.extend(game.offers(by).into_iter().map(|action| (by, action))),
            }
        }
        match (self.rng.pick(&moves).cloned(), game.deadline()) {
            (Some((by, action)), deadline) if deadline.is_none() || self.rng.chance(3, 4) => {
                let is_bot = by.seat().is_some() && by.seat() == game.bot_to_move();
                let event = if is_bot { Ok(Event::Action { by, action }) } else { game.prepare(by, action) };
                self.table.happen(event.expect("an offered action can be prepared"));
            }
            (_, Some(deadline)) if self.rng.chance(1, 3) => self.table.wait((deadline - self.table.now) / 2),
            (_, Some(_)) => self.table.wait_for_deadline(),
            (_, None) => {
                let someone_is_missing = game.roster().here().count() < game.roster().remaining().count();
                assert!(someone_is_missing || !attempts.is_empty(), "nobody can move and no timer runs");
            }
        }
    }

    fn attempt(&mut self, by: Viewer, action: Value) -> bool {
        let before = self.table.state().clone();
        let event = self.table.game.prepare(by, action.clone());
        let Err(reason) = event.and_then(|event| self.table.game.apply(self.table.now, event)) else {
            return true;
        };
        assert_eq!(&before, self.table.state(), "the refused {action} changed the state");
        self.refusals += usize::from(by != Viewer::Public);
        self.lines.push(Line::Message(reason));
        false
    }

    fn come_or_go(&mut self) {
        let roster = self.table.game.roster();
        let seat = self.rng.below(roster.seats().len());
        let has_room = G::INFO.late_join && roster.remaining().count() < G::INFO.max_players.min(8);
        let event = match roster.presence(seat) {
            Presence::Away => Event::Back { seat },
            _ if has_room && self.rng.chance(1, 4) => Event::Join { player: Player::human("Late") },
            Presence::Here if self.rng.chance(1, 4) => Event::Leave { seat },
            Presence::Here => Event::Away { seat },
            Presence::Left => return,
        };
        self.table.happen(event);
    }

    /// Goes on from a save that has been through JSON, which must give the very same state.
    fn reload(&mut self) {
        let saved = decode(&encode(&self.table.game.save())).expect("a save reads back");
        let loaded = Match::load(&self.rules, saved).expect("a save replays");
        assert_eq!(state_of::<G>(&loaded), self.table.state(), "a replay gives another state");
        assert_eq!(loaded.rng, self.table.game.rng, "a replay leaves the generator elsewhere");
        self.table.game = loaded;
    }
}

fn random_settings(schema: &Value, rng: &mut Rng) -> Value {
    let mut chosen = Map::new();
    for (key, field) in settings::fields(schema) {
        let value = match (field["enum"].as_array(), field["type"].as_str()) {
            (Some(options), _) => rng.pick(options).cloned(),
            (_, Some("boolean")) => Some(rng.chance(1, 2).into()),
            (_, Some("integer")) => {
                let bound =
                    |name: &str| field[name].as_i64().unwrap_or_else(|| panic!("{key} has no {name}"));
                let spread =
                    usize::try_from(bound("maximum") - bound("minimum")).expect("bounds are in order");
                Some((bound("minimum") + rng.below(spread + 1) as i64).into())
            }
            (_, Some("string" | "array")) => None,
            _ => panic!("a form cannot show the setting {key}"),
        };
        chosen.extend(value.map(|value| (key.clone(), value)));
    }
    chosen.into()
}
