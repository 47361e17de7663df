//! Turns, and then the showing.

use parlor_engine::{CanvasId, Context, Message, Millis, Presence, Seat, msg};

use super::{Action, CAPTION_LENGTH, Desk, Link, Relay, Stage, Turn};
use crate::common::party::clean_text;
use crate::common::patience::PATIENCE;

pub const TIME_TO_TAKE_BACK: Millis = 3_000;

impl Relay {
    pub(super) fn begin_turn(&mut self, number: usize, cx: &Context) {
        self.step += 1;
        if number == self.turns {
            self.stage = Stage::Showing { chain: 0, links: 1 };
            return;
        }
        let desk = |chain: usize| Desk {
            seat: self.order[(chain + number) % self.order.len()],
            canvas: (number * self.chains.len() + chain + 1) as CanvasId,
            caption: None,
            is_done: false,
            is_skipped: false,
            is_absent: false,
        };
        let desks = (0..self.chains.len()).map(desk).collect();
        self.stage = Stage::Working(Turn {
            number,
            desks,
            ends_at: cx.now + self.turn_time,
            closes_at: None,
            awaits_sleeper: false,
        });
        self.settle(cx);
    }

    pub(super) fn settle(&mut self, cx: &Context) {
        let Stage::Working(turn) = &mut self.stage else { return };
        let all_are_done = turn.desks.iter().all(|desk| desk.is_done || !cx.roster.is_here(desk.seat));
        let may_return = |desk: &Desk| !desk.is_done && cx.roster.presence(desk.seat) == Presence::Away;
        turn.awaits_sleeper = self.is_patient && turn.desks.iter().any(may_return);
        let wait = if turn.awaits_sleeper { PATIENCE } else { TIME_TO_TAKE_BACK };
        turn.closes_at = all_are_done.then(|| turn.closes_at.unwrap_or(cx.now + wait));
    }

    pub(super) fn work(&mut self, seat: Seat, action: Action, cx: &Context) -> Result<(), Message> {
        let Stage::Working(turn) = &mut self.stage else { return Err(msg!("party-not-now")) };
        let chain =
            turn.desks.iter().position(|desk| desk.seat == seat).ok_or_else(|| msg!("game-not-your-turn"))?;
        if let Action::Caption { text, .. } = &action {
            self.chains[chain].last().and_then(Link::canvas).ok_or_else(|| msg!("relay-draw-it"))?;
            turn.desks[chain].caption = Some(clean_text(text, CAPTION_LENGTH)?);
        }
        turn.desks[chain].is_absent = matches!(action, Action::Absent { .. });
        turn.desks[chain].is_skipped = matches!(action, Action::Skip { .. } | Action::Absent { .. });
        turn.desks[chain].is_done = action != Action::Resume;
        self.settle(cx);
        Ok(())
    }

    /// Adds what is on the desks to the chains, done or not. Returns the number of that turn.
    pub(super) fn collect(&mut self) -> Option<usize> {
        let Stage::Working(turn) = &self.stage else { return None };
        for (chain, Desk { seat, canvas, caption, is_skipped, .. }) in
            self.chains.iter_mut().zip(turn.desks.clone())
        {
            chain.extend(match chain.last() {
                _ if is_skipped => None,
                Some(Link::Drawing { .. }) => caption.map(|text| Link::Caption { seat, text }),
                _ => Some(Link::Drawing { seat, canvas }),
            });
        }
        Some(turn.number)
    }

    pub(super) fn show_next(&mut self) -> Result<(), Message> {
        let Stage::Showing { chain, links } = self.stage else { return Err(msg!("party-not-now")) };
        self.stage = if links < self.chains[chain].len() {
            Stage::Showing { chain, links: links + 1 }
        } else if chain + 1 < self.chains.len() {
            Stage::Showing { chain: chain + 1, links: 1 }
        } else {
            Stage::Over
        };
        self.step += 1;
        Ok(())
    }

    /// What everyone sees now: the start of one chain, and in the end all of them.
    pub(super) fn shown(&self) -> Vec<Vec<Link>> {
        match self.stage {
            Stage::Working(_) => Vec::new(),
            Stage::Showing { chain, links } => vec![self.chains[chain].iter().take(links).cloned().collect()],
            Stage::Over => self.chains.clone(),
        }
    }
}
