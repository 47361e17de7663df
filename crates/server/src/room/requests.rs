//! Reads a socket's messages, checks who may do what, and answers each.

use parlor_engine::{Message, msg};

use super::change::Change;
use super::state::Member;
use super::{LinkId, Room};
use crate::ids::{DeviceId, PlayerId};
use crate::limits;
use crate::protocol::{ClientMessage, Command, Reason, Request, ServerMessage};

impl Room {
    pub fn receive(&mut self, link: LinkId, message: ClientMessage) {
        // A socket that has been replaced may still have messages on their way.
        let Some(place) = self.place_of(link) else { return };
        let (id, result) = match message {
            ClientMessage::Strokes(frame) => match self.draw(place, frame) {
                Ok(()) => return,
                Err(reason) => (None, Err(reason)),
            },
            ClientMessage::Ping => (None, Ok(ServerMessage::Pong { now: self.room_time() })),
            ClientMessage::Unreadable { id, reason } => (id, Err(reason)),
            ClientMessage::Request(request) => {
                let id = request.id;
                (Some(id), self.serve(place, request).map(|link| ServerMessage::Ok { id, link }))
            }
        };
        // After `leave` there is no socket left to answer; it has had its `bye`.
        let Some(link) = self.links.iter().find(|known| known.id == link) else { return };
        let answer = result.unwrap_or_else(|reason| {
            self.shared.metrics.refusals.inc();
            ServerMessage::Refused { id, reason: Reason::new(&reason, link.caller.language) }
        });
        self.answers.extend(link.letter(answer.frame()));
    }

    fn serve(&mut self, place: usize, Request { id, command }: Request) -> Result<Option<String>, Message> {
        if let Command::Resync { canvas } = command {
            self.spend(place, limits::RESYNC, |allowance| &mut allowance.resync)?;
            return self.resync(place, canvas).map(|()| None);
        }
        let device = self.links[place].device.ok_or_else(|| msg!("watcher-only"))?;
        if self.state.device(device).is_some_and(|known| id <= known.last_request) {
            return Err(msg!("message-repeated"));
        }
        self.spend(place, limits::COMMANDS, |allowance| &mut allowance.commands)?;
        let link = self.obey(place, device, command)?;
        if self.state.device(device).is_some() {
            self.record(Change::Requested { device, id });
        }
        Ok(link)
    }

    pub(super) fn obey(
        &mut self,
        place: usize,
        device: DeviceId,
        command: Command,
    ) -> Result<Option<String>, Message> {
        let is_host = self.state.host_device() == Some(device);
        let language = self.links[place].caller.language;
        if command.table().is_some_and(|number| number != self.state.tables_dealt) {
            return Err(msg!("game-changed"));
        }
        self.check_stand_in(device, &command)?;
        match command {
            Command::Chat { text } => self.chat(place, &text).map(drop)?,
            Command::Act { action, seat, .. } => self.act_on_request(place, action, seat)?,
            Command::Take { seat } => self.take_device(place, seat)?,
            Command::Resync { canvas } => self.resync(place, canvas)?,
            Command::Nonce { commitment, nonce } => self.accept_nonce(device, &commitment, nonce)?,
            Command::AddSeat { name } => self.add_seat(device, &name, language)?,
            Command::Vote { game } => self.vote(device, game)?,
            Command::Leave => self.leave(device),
            Command::Watch { player, watching } => {
                let member = self.member_in_reach(device, &player)?;
                self.record(Change::Member(Member { watching, ..member }));
            }
            Command::HandOver { player } => {
                if self.member_in_reach(device, &player)?.bot.is_some() {
                    return Err(msg!("bot-has-no-device"));
                }
                return Ok(Some(self.hand_over(player)));
            }
            Command::Remove { player, reason, block } => {
                let member = self.member_in_reach(device, &player)?;
                self.remove(device, member, reason.as_deref(), block.unwrap_or(false))?;
            }
            _ if !is_host => return Err(msg!("host-only")),
            Command::Configure(configure) => self.configure(place, configure)?,
            Command::AddBot { model, level } => self.add_bot(model.as_deref(), level.unwrap_or_default())?,
            Command::Start => self.start()?,
            Command::Pause { paused, .. } => self.pause(paused)?,
            Command::Stop { .. } => self.stop()?,
            Command::Lobby => self.clear_table()?,
            Command::Queue { games } => self.queue_games(games)?,
            Command::Poll { games, arcade } => self.open_poll(games, arcade.unwrap_or(false))?,
            Command::Next => self.next_game()?,
            Command::Arcade { game } => self.open_arcade(game)?,
            Command::Award { winners } => self.award(&winners)?,
            Command::Night { stage } => self.set_night(stage)?,
            Command::House(change) => self.change_house(&change)?,
            Command::Rename { player, name } => {
                self.rename(self.member_in_reach(device, &player)?, &name, language)?
            }
            Command::Mute { player, muted } => {
                self.mute(self.member_in_reach(device, &player)?.device, muted)
            }
            Command::Wipe { canvas, table } => self.wipe(place, canvas, table)?,
        }
        Ok(None)
    }

    /// A device decides about its own players, and the host about anyone.
    fn member_in_reach(&self, device: DeviceId, player: &PlayerId) -> Result<Member, Message> {
        let member = self.state.member(player).ok_or_else(|| msg!("player-unknown"))?;
        let in_reach = member.device == device || self.state.host_device() == Some(device);
        if in_reach { Ok(member.clone()) } else { Err(msg!("host-only")) }
    }
}
