//! Agents play by calling tools. Each has a link like a socket's, so the same rules hold for it.

use std::sync::Arc;

use parlor_canvas::{Shape, shapes_to_ops};
use parlor_engine::{Canvas, Hash, Heard, Message, Millis, msg};
use serde_json::Value;
use tokio::sync::Notify;

use super::change::Change;
use super::{Caller, Room};
use crate::ids::{DeviceId, Token};
use crate::limits;
use crate::protocol::{Command, Configure, Reach};

pub struct Agent {
    pub last_call: Millis,
    /// The digest of its last briefing, and the size of the picture then.
    pub seen: Option<(Hash, u32)>,
    /// Ends a long poll's wait.
    pub wake: Arc<Notify>,
}

/// Which of an agent's limits a call counts against.
#[derive(Clone, Copy)]
pub enum Effort {
    Action,
    Look,
    Picture,
    /// A further look within one long poll.
    Free,
}

/// One agent's call on its room.
pub struct AgentCall<'a> {
    pub(super) room: &'a mut Room,
    pub(super) place: usize,
    device: DeviceId,
}

impl Room {
    /// Counts the agent as present, and lets it make one call.
    pub fn admit_agent(
        &mut self,
        token: &Token,
        caller: Caller,
        effort: Effort,
    ) -> Result<AgentCall<'_>, Message> {
        let device = self.authenticate(token)?.filter(|&device| self.state.is_agent(device));
        let device = device.ok_or_else(|| msg!("token-invalid"))?;
        let known = self.links.iter().position(|link| link.device == Some(device) && !link.has_socket());
        let place = match known {
            Some(place) => place,
            None => {
                self.attach(token, caller, None)?;
                self.links.len() - 1
            }
        };
        self.begin_call(place, device, effort)
    }

    /// Lets an agent inside a page make one call, as the player of that page's socket.
    pub fn admit_page(&mut self, token: &Token, effort: Effort) -> Result<AgentCall<'_>, Message> {
        let device = self.authenticate(token)?.ok_or_else(|| msg!("watcher-only"))?;
        let place = self.links.iter().position(|link| link.device == Some(device) && link.has_socket());
        self.begin_call(place.ok_or_else(|| msg!("agent-page-offline"))?, device, effort)
    }

    fn begin_call(
        &mut self,
        place: usize,
        device: DeviceId,
        effort: Effort,
    ) -> Result<AgentCall<'_>, Message> {
        let new = || Agent { last_call: 0, seen: None, wake: Arc::default() };
        self.links[place].agent.get_or_insert_with(new).last_call = self.now.steady;
        self.settle();
        match effort {
            Effort::Action => {
                self.spend(place, limits::AGENT_ACTIONS, |allowance| &mut allowance.agent_actions)?
            }
            Effort::Look => self.spend(place, limits::AGENT_LOOKS, |allowance| &mut allowance.agent_looks)?,
            Effort::Picture => {
                self.spend(place, limits::AGENT_PICTURES, |allowance| &mut allowance.agent_pictures)?
            }
            Effort::Free => {}
        }
        Ok(AgentCall { room: self, place, device })
    }

    pub(super) fn wake_agents(&self) {
        self.links.iter().filter_map(|link| link.agent.as_ref()).for_each(|agent| agent.wake.notify_one());
    }
}

impl AgentCall<'_> {
    pub fn obey(&mut self, command: Command) -> Result<(), Message> {
        self.room.obey(self.place, self.device, command)?;
        self.room.settle();
        Ok(())
    }

    /// The room's link for other players.
    pub fn room_link(&self) -> String {
        self.room.join_link()
    }

    /// Answers the commitment that stands now.
    pub fn add_nonce(&mut self, nonce: String) -> Result<(), Message> {
        let commitment = self.room.state.next_seed.commitment().to_string();
        self.obey(Command::Nonce { commitment, nonce })
    }

    pub fn start(&mut self, configure: Configure) -> Result<(), Message> {
        let room = &self.room;
        if room.state.host_device() != Some(self.device) {
            return Err(msg!("host-only"));
        } else if room.running().is_some() {
            return Err(msg!("game-running"));
        }
        let choices = room.state.choices.clone();
        let game = configure.game.clone().unwrap_or_else(|| choices.game.clone());
        let rules = room.shared.catalogue.get(&game)?;
        let changed = rules.settings_in(room.language().code(), room.state.settings.get(&game));
        self.obey(Command::Configure(configure))?;
        // A start that fails changes no setting either.
        self.obey(Command::Start).inspect_err(|_| {
            self.room.record(Change::Settings { game, changed });
            self.room.record(Change::Choices(choices));
        })
    }

    pub fn act(&mut self, action: Value) -> Result<(), Message> {
        self.obey(Command::Act { action, table: None, seat: None })
    }

    /// Plays a typed line. A guess goes through the chat, as a person's does.
    pub fn type_line(&mut self, line: &str) -> Result<(), Message> {
        let (viewer, table) = (self.room.links[self.place].viewer, self.room.running());
        let game = &table.ok_or_else(|| msg!("game-not-running"))?.game;
        if line.chars().count() > limits::CHAT_LENGTH {
            return Err(msg!("chat-too-long", max = limits::CHAT_LENGTH));
        }
        if self.room.links[self.place].pass_to.is_some() {
            return Err(msg!("agent-next-pass"));
        }
        match game.hear(viewer, line) {
            Heard::Guess(_) => self.say(line).map(drop),
            _ => self.act(game.parse(viewer, line)?),
        }
    }

    /// Returns who can see the line, or `None` where it was a right guess.
    pub fn say(&mut self, text: &str) -> Result<Option<Reach>, Message> {
        self.room.chat(self.place, text)
    }

    pub fn draw(&mut self, shapes: &[Shape]) -> Result<(), Message> {
        let canvas = self.canvas_to_draw_on()?;
        // One wobble for a whole picture, so that the shapes of several calls still meet.
        let ops = shapes_to_ops(shapes, self.room.state.tables_dealt * 97 + canvas.id * 13);
        self.room.replay(canvas.id, ops.map_err(|bad| msg!("shape-invalid", detail = bad.to_string()))?)
    }

    pub fn undo(&mut self) -> Result<(), Message> {
        let canvas = self.canvas_to_draw_on()?;
        self.room.undo_replayed(canvas.id)
    }

    /// The encoded ops of the picture in view. Its drawer also sees what is still being replayed.
    pub fn picture(&self) -> Result<Vec<u8>, Message> {
        let canvas = self.canvas_in_view().ok_or_else(|| msg!("canvas-none"))?;
        if self.may_write(&canvas) {
            return Ok(self.room.drawing_to_come(canvas.id)?.bytes().to_vec());
        }
        Ok(self.room.table.as_ref().map(|table| table.ops_of(canvas.id).to_vec()).unwrap_or_default())
    }

    /// The canvas that it draws on, or else the last that it may read.
    pub(super) fn canvas_in_view(&self) -> Option<Canvas> {
        let viewer = self.room.links[self.place].viewer;
        self.room.table.as_ref()?.game.canvases_for(viewer).max_by_key(|canvas| self.may_write(canvas))
    }

    pub(super) fn may_write(&self, canvas: &Canvas) -> bool {
        canvas.is_writable_by(self.room.links[self.place].viewer)
    }

    fn canvas_to_draw_on(&self) -> Result<Canvas, Message> {
        let canvas = self.canvas_in_view().filter(|canvas| self.may_write(canvas));
        let canvas = canvas.ok_or_else(|| msg!("draw-not-yours"))?;
        self.room.check_can_play(self.place).map(|()| canvas)
    }
}
