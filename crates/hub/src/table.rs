//! Dealing, resuming, playing and ending a game.

use parlor_engine::{
    Event, Line, Match, Message, PlayerKind, Prompt, Rules, Saved, Seat, Sharing, Transcript, Viewer, msg,
};

use crate::setup::Setup;
use crate::{Hub, Output, Stage};

/// The person who is to move, preferring the one at the keyboard.
fn person_to_move(game: &Match, holder: Option<Seat>) -> Option<Seat> {
    let mut people = game.waiting_on();
    people.retain(|&seat| game.roster().player(seat).kind != PlayerKind::Bot);
    holder.filter(|seat| people.contains(seat)).or(people.first().copied())
}

/// Whether people who must not see each other's view share the keyboard.
fn is_passed(game: &Match) -> bool {
    let people = game.roster().seats().filter(|&seat| game.roster().player(seat).kind != PlayerKind::Bot);
    game.info().sharing == Sharing::Passed && people.count() > 1
}

impl Hub {
    /// Resumes the suspended game of this kind, or else starts one.
    pub(crate) fn open_game(&mut self, id: &str) -> Result<(), Message> {
        let rules = self.catalogue.get(id)?.clone();
        self.visit.stage = Stage::Opponent { game: id.to_owned() };
        self.head(&rules.info.message("name"));
        if rules.info.banner {
            self.say(&rules.info.message("intro"));
            self.say(&msg!("hub-language-in-use"));
        }
        self.show_rules(&rules);
        self.say(&msg!("hub-commands"));

        let wanted = self.setup(&rules);
        if let Some((game, dealt)) = self.load(&rules) {
            self.game = Some(game);
            if wanted.is_met_by(&dealt) {
                self.visit.setups.insert(id.to_owned(), dealt);
                self.say(&msg!("hub-resumed"));
                self.mention_other_deck();
                self.begin();
                return Ok(());
            }
            self.say(&msg!("hub-other-settings"));
        } else if rules.info.banner && !wanted.knows_who_plays() {
            self.say(&msg!("hub-opponent-ask"));
            return Ok(());
        }
        self.deal(&rules)
    }

    pub(crate) fn deal(&mut self, rules: &Rules) -> Result<(), Message> {
        self.deal_with(rules, self.setup(rules))
    }

    /// A deal that is refused leaves the game under way as it is.
    pub(crate) fn deal_with(&mut self, rules: &Rules, setup: Setup) -> Result<(), Message> {
        let game = Match::deal(rules, self.terms(rules, &setup)?, self.next_seed())?;
        self.abandon();
        self.visit.games_dealt += 1;
        self.last_dealt = Some(game.commitment());
        self.visit.setups.insert(rules.info.id.to_owned(), setup);
        self.game = Some(game);
        self.unsaved = true;
        self.begin();
        Ok(())
    }

    fn begin(&mut self) {
        let Some(game) = &self.game else { return };
        let (commitment, holder) = (game.commitment(), (!is_passed(game)).then_some(0));
        self.visit.stage = Stage::Playing { game: game.info().id.to_owned(), holder };
        self.prove(&msg!("hub-commitment", hash = commitment.to_string()));
        // The empty board is not worth showing where the computer opens.
        self.advance(false);
    }

    pub(crate) fn answer_move(&mut self, holder: Option<Seat>, line: &str) -> Result<(), Message> {
        let Some(game) = &mut self.game else { return Ok(()) };
        let Some(seat) = holder else {
            let next = person_to_move(game, None);
            self.hand_to(next);
            self.show_position();
            return Ok(());
        };
        let by = Viewer::Seat(seat);
        game.apply(0, game.prepare(by, game.parse(by, line)?)?)?;
        self.unsaved = true;
        self.advance(true);
        Ok(())
    }

    pub(crate) fn game_reads(&self, line: &str) -> bool {
        let Some(game) = &self.game else { return false };
        let by = self.viewer();
        game.parse(by, line).and_then(|action| game.prepare(by, action)).is_ok()
    }

    /// What the game wants from a language model. Nothing goes on until [`Hub::reply`].
    pub fn prompt(&self) -> Option<Prompt> {
        self.game.as_ref()?.prompt()
    }

    /// Takes a model's answer to [`Hub::prompt`], or `None` to go on without one.
    pub fn reply(&mut self, text: Option<&str>) {
        if self.game.as_mut().is_some_and(|game| game.apply(0, Event::reply(text)).is_ok()) {
            self.unsaved = true;
            self.advance(true);
        }
    }

    /// Lets the computer move, showing the board after each move, until a person is wanted.
    fn advance(&mut self, mut has_news: bool) {
        while let Some((game, seat)) = self.game.as_ref().and_then(|game| Some((game, game.bot_to_move()?))) {
            let Some(action) = game.bot_job(seat, |_| Vec::new())() else { break };
            if has_news && game.roster().player(seat).kind == PlayerKind::Bot {
                self.show_board();
            }
            let event = Event::Action { by: Viewer::Seat(seat), action };
            if let Some(Err(reason)) = self.game.as_mut().map(|game| game.apply(0, event)) {
                self.refuse(&reason);
                break;
            }
            (has_news, self.unsaved) = (true, true);
        }
        let Some(game) = self.game.as_ref().filter(|game| !game.awaits_reply()) else { return };
        let (holder, next) = (self.holder(), person_to_move(game, self.holder()));
        match holder {
            Some(_) if is_passed(game) && next != holder => {
                self.output.push(Output::Clear);
                self.hand_to(None);
            }
            Some(_) => self.hand_to(next.or(holder)),
            None => {}
        }
        self.show_position();
        if self.game.as_ref().is_some_and(Match::is_over) {
            self.reveal();
            self.say(&msg!("hub-over"));
        }
    }

    fn holder(&self) -> Option<Seat> {
        if let Stage::Playing { holder, .. } = self.visit.stage { holder } else { None }
    }

    fn viewer(&self) -> Viewer {
        self.holder().map_or(Viewer::Public, Viewer::Seat)
    }

    fn hand_to(&mut self, seat: Option<Seat>) {
        if let Stage::Playing { holder, .. } = &mut self.visit.stage {
            *holder = seat;
        }
    }

    fn face(&self) -> Vec<Line> {
        self.game.as_ref().map(|game| game.text(self.viewer())).unwrap_or_default()
    }

    fn show_board(&mut self) {
        let viewer = self.viewer();
        let notices = self.game.as_mut().map(Match::take_notices).unwrap_or_default();
        self.output.push(Output::Gap);
        for notice in notices.iter().filter(|notice| notice.audience.includes(viewer)) {
            self.say(&notice.message);
        }
        self.show_face(&self.face());
    }

    pub(crate) fn show_position(&mut self) {
        self.show_board();
        let Some(game) = self.game.as_ref().filter(|_| self.holder().is_none()) else { return };
        if let Some(seat) = person_to_move(game, None) {
            self.say(&msg!("hub-pass", name = game.roster().name(seat)));
        }
    }

    /// Ends the game under way, if there is one, and shows what it was hiding.
    pub(crate) fn abandon(&mut self) {
        let before = self.face();
        let Some(game) = &mut self.game else { return };
        // Only a game that is over already refuses this.
        drop(game.apply(game.last_event_at(), Event::Stop));
        if self.face() != before {
            self.show_board();
        }
        self.say(&msg!("hub-abandoned"));
        self.reveal();
    }

    fn reveal(&mut self) {
        let Some(transcript) = self.game.take().as_ref().and_then(Transcript::of) else { return };
        let id = transcript.play.terms.game.clone();
        self.shelf.remove(&id);
        self.visit.stage = Stage::Over { game: id };
        self.prove(&msg!("hub-seed", seed = transcript.play.seed.reveal()));
        self.output.push(Output::Transcript { transcript: Box::new(transcript) });
    }

    pub(crate) fn leave_game(&mut self) {
        if self.visit.ends_on_leaving {
            self.abandon();
        }
        self.save_game();
        if let Some(game) = self.game.take() {
            if is_passed(&game) {
                self.output.push(Output::Clear);
            }
            self.say(&msg!("hub-suspended", game = game.info().message("name")));
        }
    }

    pub(crate) fn save_game(&mut self) {
        if let Some(game) = self.game.as_ref().filter(|_| std::mem::take(&mut self.unsaved)) {
            self.shelf.write(game.info().id, &game.save());
        }
    }

    /// Has the game under way at hand. If its save is lost, this goes to the menu and returns false.
    pub(crate) fn fetch_game(&mut self) -> bool {
        if self.game.is_some() || !matches!(self.visit.stage, Stage::Playing { .. }) {
            return true;
        }
        self.game = self.rules().and_then(|rules| self.load(&rules)).map(|(game, _)| game);
        if self.game.is_none() {
            self.show_menu();
        }
        self.game.is_some()
    }

    /// Replays a save, which checks it. One that fails is reported and set aside.
    fn load(&mut self, rules: &Rules) -> Option<(Match, Setup)> {
        let replay = |saved: Saved| {
            let setup = Setup::of(&saved.terms);
            if saved.terms.game != rules.info.id {
                return Err(msg!("hub-save-other-game"));
            }
            let mut game = Match::load(rules, saved)?;
            game.name_bots(&self.computer_name());
            Ok((game, setup))
        };
        let loaded = self.shelf.read(rules.info.id).and_then(|saved| saved.map(replay).transpose());
        loaded.map_err(|reason| self.set_aside(rules.info.id, reason)).ok().flatten()
    }

    pub(crate) fn set_aside(&mut self, name: &str, reason: Message) {
        let kept_as = self.shelf.set_aside(name);
        self.refuse(&msg!("hub-set-aside", name = name, reason = reason, kept = kept_as));
    }
}
