//! Bots as members of a room: adding them, what they are shown, and the moves that they ask for.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use parlor_ai::bot::{Brain, Player};
use parlor_ai::chair::{ChatLine, Excuse, Move, Sight};
use parlor_ai::models::BUILT_IN;
use parlor_ai::player_for;
use parlor_engine::{Event, Info, Level, Message, PlayerKind, Rng, Seat, Viewer, msg};

use super::Room;
use super::change::Change;
use super::state::{BotChoice, ChatContent, Member};
use crate::ids::PlayerId;
use crate::limits;
use crate::protocol::Reach;

pub fn takes_bots(game: &Info) -> bool {
    game.computer || player_for(game.id).is_some()
}

/// What the room knows of its bots, and need not keep across a restart.
#[derive(Default)]
pub struct Notes {
    pub excuses: BTreeMap<PlayerId, Excuse>,
    /// Kept until the settings change, since it reads a list of up to 5,000 words.
    pub caveat: OnceLock<Option<Message>>,
}

/// A stretch of play that one bot is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duty {
    table: u32,
    seat: Seat,
    number: u32,
}

pub struct Assignment {
    pub player: &'static dyn Player,
    pub brain: Brain,
    pub level: Level,
    pub rng: Rng,
}

impl Room {
    pub(super) fn add_bot(&mut self, model: Option<&str>, level: Level) -> Result<(), Message> {
        if !takes_bots(&self.rules().info) {
            return Err(msg!("bot-not-in-this-game"));
        } else if self.state.bots().count() >= limits::BOTS {
            return Err(msg!("bot-limit", limit = limits::BOTS));
        }
        let model = model.unwrap_or(BUILT_IN);
        let name = match self.brain_of(model) {
            Brain::Model(model) => model.name.clone(),
            Brain::BuiltIn => {
                let mut names =
                    (1..=limits::BOTS).map(|number| self.language().say(&msg!("bot-name", number = number)));
                names
                    .find(|name| self.state.bots().all(|bot| bot.name != *name))
                    .expect("there is a name for each bot")
            }
            Brain::Missing => {
                let models = self.shared.options.models.iter().map(|model| model.id.as_str());
                let known: Vec<&str> = [BUILT_IN].into_iter().chain(models).collect();
                let model: String = model.chars().take(40).collect();
                return Err(msg!("bot-model-unknown", model = model, known = known.join(", ")));
            }
        };
        let name = self.name_for_new_seat(&name, self.language())?;
        let no_device = self.next_number();
        self.add_member(name, PlayerKind::Bot, no_device, Some(BotChoice { model: model.to_owned(), level }));
        Ok(())
    }

    /// Bots leave with the last person.
    pub(super) fn settle_bots(&mut self) {
        if self.state.people().next().is_none() {
            while let Some(bot) = self.state.members.first() {
                self.record(Change::MemberRemoved(bot.id.clone()));
            }
        }
    }

    pub(super) fn bot_caveat(&self) -> Option<Message> {
        self.state.bots().filter_map(|member| member.bot.as_ref()).find(|bot| bot.model == BUILT_IN)?;
        self.bot_notes
            .caveat
            .get_or_init(|| player_for(&self.state.choices.game)?.caveat(&self.settings()))
            .clone()
    }

    fn brain_of(&self, model: &str) -> Brain {
        match self.shared.options.models.iter().find(|known| known.id == model) {
            Some(model) => Brain::Model(model.clone()),
            None if model == BUILT_IN => Brain::BuiltIn,
            None => Brain::Missing,
        }
    }

    /// Duties change only when this does.
    pub(super) fn position(&self) -> Option<(u32, usize)> {
        Some((self.state.tables_dealt, self.running()?.game.event_count()))
    }

    pub(super) fn duties(&self) -> Vec<Duty> {
        let duty_of = |bot: &Member| {
            let table = self.running()?;
            let seat = table.seat_of(&bot.id)?;
            let number = player_for(table.game.info().id)?.duty(&table.game.view(Viewer::Seat(seat)))?;
            Some(Duty { table: self.state.tables_dealt, seat, number })
        };
        self.state.bots().filter_map(duty_of).collect()
    }

    pub(super) fn assignment(&self, duty: Duty) -> Option<Assignment> {
        let (game, choice) = (&self.running()?.game, self.bot_on(duty)?.bot.as_ref()?);
        let (player, brain) = (player_for(game.info().id)?, self.brain_of(&choice.model));
        Some(Assignment { player, brain, level: choice.level, rng: game.bot_rng(duty.seat) })
    }

    fn bot_on(&self, duty: Duty) -> Option<&Member> {
        self.state.member(&self.table.as_ref()?.seats[duty.seat])
    }

    /// Makes a move for a duty that still stands, while play is going on.
    pub(super) fn serve_bot(&mut self, duty: Duty, wanted: Move) -> Option<Sight> {
        let (bot, viewer) = (self.bot_on(duty)?.clone(), Viewer::Seat(duty.seat));
        let made = match wanted {
            Move::Look => Ok(()),
            Move::Act(action) => self.play(Event::Action { by: viewer, action }),
            Move::Say(text) => self.speak(bot.clone(), viewer, &text, Ok(()), self.language()).map(drop),
            Move::Draw(ops) => {
                let canvas =
                    self.running()?.game.canvases_for(viewer).find(|canvas| canvas.is_writable_by(viewer));
                canvas.ok_or_else(|| msg!("draw-not-yours")).and_then(|canvas| self.replay(canvas.id, ops))
            }
            Move::Excuse(excuse) => {
                self.note_excuse(&bot, excuse);
                Ok(())
            }
        };
        if let Err(reason) = made {
            tracing::debug!(room = %self.state.code, reason = reason.key, "a bot's move was refused");
        }
        self.sight(&bot.id, viewer)
    }

    fn note_excuse(&mut self, bot: &Member, excuse: Option<Excuse>) {
        let before = match excuse {
            Some(excuse) => self.bot_notes.excuses.insert(bot.id.clone(), excuse),
            None => self.bot_notes.excuses.remove(&bot.id),
        };
        if before != excuse {
            let name = bot.name.as_str();
            self.announce(match excuse {
                Some(Excuse::OutOfBudget) => msg!("notice-bot-out-of-budget", name = name),
                Some(Excuse::ModelDown) => msg!("notice-bot-down", name = name),
                None => msg!("notice-bot-back", name = name),
            });
            self.stirred = true;
        }
    }

    fn sight(&self, bot: &PlayerId, viewer: Viewer) -> Option<Sight> {
        let table = self.table.as_ref()?;
        let canvas = table.game.canvases_for(viewer).max_by_key(|canvas| !canvas.finished);
        let line = |content| match content {
            ChatContent::Notice(notice) => ChatLine::Notice(notice),
            ChatContent::Said { player, text, reach, .. } if player == *bot => {
                ChatLine::Own { text, is_warm: matches!(reach, Reach::Close | Reach::Withheld) }
            }
            ChatContent::Said { name, text, .. } => ChatLine::Other { name, text },
        };
        let readable = self.state.chat.iter().filter(|entry| entry.is_for(Some(bot)));
        Some(Sight {
            now: self.room_time(),
            view: table.game.view(viewer),
            has_drawn: canvas
                .as_ref()
                .is_some_and(|canvas| canvas.is_writable_by(viewer) && table.queues.contains_key(&canvas.id)),
            picture: canvas.map(|canvas| table.ops_of(canvas.id).to_vec()).unwrap_or_default(),
            chat: readable.map(|entry| line(entry.content.clone())).collect(),
        })
    }
}
