//! How one stage of a turn leads to the next.

use parlor_engine::{Context, Game, Message, Millis, PlayerKind, Roster, Seat, msg};
use parlor_packs::{Verdict, fold};

use super::turn::{DRAWER_POINTS, Ending, Turn};
use super::view::Picture;
use super::{CHOOSING_TIME, REVEAL_TIME, Sketch, Stage, Word};

/// An absence ends a turn only after this much room time, so never while the clock stands, and not
/// when it is the first of many at once.
pub const ABSENCE_TIME: Millis = 500;
/// After a standstill, those who are still missing get this long to come back too.
pub const RETURN_TIME: Millis = 10_000;

impl Sketch {
    pub(super) fn next_turn(&mut self, cx: &mut Context) {
        self.stage = match self.rota.next_drawer(cx.roster) {
            Some(drawer) => {
                let choices = self.pile.offer(self.choice_count, cx.rng);
                Stage::Choosing { drawer, choices, ends_at: cx.now + CHOOSING_TIME }
            }
            None => Stage::Over,
        };
    }

    pub(super) fn start_drawing(&mut self, drawer: Seat, word: Word, cx: &mut Context) {
        self.pile.use_up(&word);
        cx.announce(msg!("sketch-notice-drawing", name = cx.roster.name(drawer)));
        let canvas = self.canvases_used;
        self.canvases_used += 1;
        self.stage = Stage::Drawing(Turn::new(canvas, drawer, word, self.drawing_time, self.hints, cx));
    }

    pub(super) fn reveal(&mut self, ending: Ending, cx: &mut Context) {
        let Stage::Drawing(turn) = &self.stage else { return };
        cx.announce(msg!("sketch-notice-word", word = turn.word.text.as_str()));
        // A bot passes only with nothing drawn.
        if ending != Ending::DrawerPassed || cx.roster.player(turn.drawer).kind != PlayerKind::Bot {
            self.gallery.push(Picture {
                canvas: turn.canvas,
                drawer: turn.drawer,
                word: turn.word.text.clone(),
            });
        }
        self.stage = Stage::Reveal { turn: turn.clone(), ending, ends_at: cx.now + REVEAL_TIME };
    }

    /// Why this turn cannot go on with those who are here, if it cannot.
    fn dead_end(&self, roster: &Roster) -> Option<Ending> {
        match &self.stage {
            Stage::Choosing { drawer, .. } | Stage::Drawing(Turn { drawer, .. })
                if !roster.is_here(*drawer) =>
            {
                Some(Ending::DrawerGone)
            }
            Stage::Drawing(turn) => turn.early_ending(roster),
            _ => None,
        }
    }

    pub(super) fn note_coming_or_going(&mut self, seat: Seat, cx: &Context) {
        let others = cx.roster.here().filter(|&other| other != seat);
        let ends_standstill = cx.roster.is_here(seat) && !are_enough(others, cx.roster);
        let at = if ends_standstill { Some(cx.now + RETURN_TIME) } else { self.give_up_at };
        self.give_up_at = self.dead_end(cx.roster).map(|_| at.unwrap_or(cx.now + ABSENCE_TIME));
    }

    pub(super) fn give_up_turn(&mut self, cx: &mut Context) {
        match (self.dead_end(cx.roster), &self.stage) {
            (Some(_), Stage::Choosing { drawer, .. }) => {
                cx.announce(msg!("sketch-notice-skipped", name = cx.roster.name(*drawer)));
                self.rota.give_back(*drawer);
                self.next_turn(cx);
            }
            (Some(ending), _) => self.reveal(ending, cx),
            (None, _) => {}
        }
    }

    pub(super) fn stage_deadline(&self) -> Option<Millis> {
        match &self.stage {
            Stage::Choosing { ends_at, .. } | Stage::Reveal { ends_at, .. } => Some(*ends_at),
            Stage::Drawing(turn) => Some(turn.next_hint_at().unwrap_or(turn.ends_at)),
            Stage::Over => None,
        }
    }

    pub(super) fn choose(&mut self, seat: Seat, wanted: &str, cx: &mut Context) -> Result<(), Message> {
        let choices = match &self.stage {
            Stage::Choosing { drawer, choices, .. } if *drawer == seat => choices,
            _ => return Err(msg!("sketch-not-choosing")),
        };
        let Some(word) = choices.iter().find(|word| fold(&word.text) == fold(wanted)) else {
            let choices: Vec<&str> = choices.iter().map(|word| word.text.as_str()).collect();
            return Err(msg!("sketch-not-on-offer", choices = choices.join(", ")));
        };
        self.start_drawing(seat, word.clone(), cx);
        Ok(())
    }

    pub(super) fn guess(&mut self, seat: Seat, text: &str, cx: &mut Context) -> Result<(), Message> {
        let Stage::Drawing(turn) = &mut self.stage else { return Err(msg!("sketch-nothing-to-guess")) };
        if turn.knows(seat) {
            return Err(msg!("sketch-already-known"));
        }
        if turn.word.judge(text) != Verdict::Right {
            return Err(msg!("sketch-not-the-word"));
        }
        let points = turn.credit(seat, cx.now);
        self.scores[seat] += points;
        self.scores[turn.drawer] += DRAWER_POINTS;
        cx.announce(msg!("sketch-notice-guessed", name = cx.roster.name(seat), points = points));
        if let Some(ending) = turn.early_ending(cx.roster) {
            self.reveal(ending, cx);
        }
        Ok(())
    }

    pub(super) fn pass(&mut self, seat: Seat, cx: &mut Context) -> Result<(), Message> {
        match &mut self.stage {
            Stage::Choosing { drawer, .. } if *drawer == seat => {
                cx.announce(msg!("sketch-notice-passed", name = cx.roster.name(seat)));
                self.give_up_at = None;
                self.next_turn(cx);
            }
            Stage::Drawing(turn) if turn.drawer == seat => self.reveal(Ending::DrawerPassed, cx),
            Stage::Drawing(turn) if turn.is_waiting_for(seat) => {
                turn.passed.push(seat);
                if let Some(ending) = turn.early_ending(cx.roster) {
                    self.reveal(ending, cx);
                }
            }
            _ => return Err(msg!("sketch-nothing-to-pass")),
        }
        Ok(())
    }

    pub(super) fn skip_turn(&mut self, cx: &mut Context) -> Result<(), Message> {
        if !(self.can_skip && matches!(self.stage, Stage::Drawing(_))) {
            return Err(msg!("sketch-nothing-to-pass"));
        }
        self.reveal(Ending::Skipped, cx);
        Ok(())
    }

    pub(super) fn team_scores(&self) -> Option<[i64; 2]> {
        let mut totals = [0; 2];
        for (&team, score) in self.rota.teams()?.iter().zip(&self.scores) {
            totals[team] += score;
        }
        Some(totals)
    }
}

/// Bots do not play among themselves.
pub(super) fn are_enough(seats: impl Iterator<Item = Seat>, roster: &Roster) -> bool {
    let kinds: Vec<PlayerKind> = seats.map(|seat| roster.player(seat).kind).collect();
    kinds.len() >= Sketch::INFO.min_players && kinds.iter().any(|&kind| kind != PlayerKind::Bot)
}
