//! Coming into a room, moving to another device, and going.

use parlor_engine::{Hash, Message, Millis, PlayerKind, msg};
use parlor_locales::Language;
use parlor_packs::text::{Unusable, clean_line};

use super::change::Change;
use super::link::Link;
use super::state::{BotChoice, Device, Member, Revoked, Ticket};
use super::{Caller, Room};
use crate::ids::{DeviceId, PlayerId, Token};
use crate::limits;
use crate::protocol::Admission;

const TICKET_LIFE: Millis = 10 * 60_000;

/// Someone at the door.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub caller: Caller,
    /// The id that a browser keeps across rooms.
    pub device: Option<String>,
    pub kind: PlayerKind,
}

impl Room {
    pub fn join(&mut self, name: &str, visitor: &Visitor) -> Result<Admission, Message> {
        self.check_door(visitor)?;
        let name = self.name_for_new_seat(name, visitor.caller.language)?;
        let (device, token) = self.add_device(visitor);
        let player_id = self.add_member(name, visitor.kind, device, None);
        Ok(Admission { code: self.state.code.clone(), player_id, token })
    }

    /// The token for a TV or a spectator.
    pub fn watch(&self, visitor: &Visitor) -> Result<Token, Message> {
        self.check_door(visitor)?;
        Ok(self.state.watch_token(self.fingerprint(visitor).unwrap_or(Hash([0; 32]))))
    }

    /// Moves a seat to the visitor's device. The ticket stands for the host's word, so a lock or a
    /// block does not apply.
    pub fn claim(&mut self, ticket: &Token, visitor: &Visitor) -> Result<Admission, Message> {
        let is_valid = |kept: &&Ticket| kept.secret == ticket.digest() && self.now.wall < kept.until;
        let member =
            self.state.tickets.iter().find(is_valid).and_then(|ticket| self.state.member(&ticket.player));
        let member = member.ok_or_else(|| msg!("ticket-invalid"))?.clone();
        self.record(Change::Tickets(self.tickets_of_others(&member.id)));
        let (device, token) = self.add_device(visitor);
        self.record(Change::Member(Member { device, kind: visitor.kind, ..member.clone() }));
        if self.state.members_on(member.device).next().is_none() {
            self.remove_device(member.device, msg!("seat-moved"), false);
        }
        self.announce(msg!("notice-seat-moved", name = member.name));
        Ok(Admission { code: self.state.code.clone(), player_id: member.id, token })
    }

    /// The link that moves `player`'s seat to whichever device opens it.
    pub(super) fn hand_over(&mut self, player: PlayerId) -> String {
        let ticket = Token::random(&self.state.code);
        let mut tickets = self.tickets_of_others(&player);
        tickets.push(Ticket { secret: ticket.digest(), player, until: self.now.wall + TICKET_LIFE });
        self.record(Change::Tickets(tickets));
        // A fragment is never sent to a server, so the ticket stays out of logs.
        format!("{}#seat={}", self.join_link(), ticket.expose())
    }

    fn tickets_of_others(&self, player: &PlayerId) -> Vec<Ticket> {
        let is_kept = |ticket: &&Ticket| ticket.player != *player && self.now.wall < ticket.until;
        self.state.tickets.iter().filter(is_kept).cloned().collect()
    }

    pub(super) fn add_seat(
        &mut self,
        device: DeviceId,
        name: &str,
        language: Language,
    ) -> Result<(), Message> {
        if self.state.choices.locked && self.state.host_device() != Some(device) {
            return Err(msg!("room-locked"));
        } else if self.is_hushed(device) {
            // Or names would serve as a chat.
            return Err(msg!("host-only"));
        }
        let name = self.name_for_new_seat(name, language)?;
        self.add_member(name, PlayerKind::Human, device, None);
        Ok(())
    }

    pub(super) fn leave(&mut self, device: DeviceId) {
        self.remove_members_on(device, |name| msg!("notice-left", name = name));
        self.remove_device(device, msg!("left"), false);
    }

    pub(super) fn remove_members_on(&mut self, device: DeviceId, notice: fn(String) -> Message) {
        for member in self.state.members_on(device).cloned().collect::<Vec<_>>() {
            self.record(Change::MemberRemoved(member.id));
            self.announce(notice(member.name));
        }
    }

    /// Revokes a device's token. Its holder is told `reason`, now or on their next visit.
    pub(super) fn remove_device(&mut self, id: DeviceId, reason: Message, for_good: bool) {
        let Some(device) = self.state.device(id) else { return };
        let revoked =
            Revoked { token: device.token, fingerprint: device.fingerprint.filter(|_| for_good), reason };
        let is_its_own = |link: &Link| {
            link.device == Some(id) || (link.watcher.is_some() && link.watcher == revoked.fingerprint)
        };
        self.hang_up(is_its_own, &revoked.reason);
        self.lost_at.remove(&id);
        self.allowances.remove(&id);
        self.record(Change::DeviceRemoved { device: id, revoked });
    }

    fn check_door(&self, visitor: &Visitor) -> Result<(), Message> {
        self.fingerprint(visitor).map_or(Ok(()), |device| self.state.check_not_removed(device))?;
        let network = self.state.salted(&visitor.caller.network.to_string());
        if let Some(block) =
            self.state.blocks.iter().find(|block| block.network == network && self.now.wall < block.until)
        {
            return Err(msg!("room-blocked", minutes = (block.until - self.now.wall).div_ceil(60_000)));
        }
        if self.state.choices.locked { Err(msg!("room-locked")) } else { Ok(()) }
    }

    fn fingerprint(&self, visitor: &Visitor) -> Option<Hash> {
        visitor.device.as_deref().filter(|id| !id.is_empty()).map(|id| self.state.salted(id))
    }

    pub(super) fn usable_name(&self, name: &str, language: Language) -> Result<String, Message> {
        let name = clean_line(name, limits::NAME_LENGTH).map_err(|unusable| match unusable {
            Unusable::Blank => msg!("name-blank"),
            Unusable::TooLong => msg!("name-too-long", max = limits::NAME_LENGTH),
        })?;
        if self.is_filtered(&name, language) { Err(msg!("name-filtered")) } else { Ok(name) }
    }

    pub(super) fn name_for_new_seat(&self, name: &str, language: Language) -> Result<String, Message> {
        let name = self.usable_name(name, language)?;
        let moderators = usize::from(self.next_moderator(&self.settings_without_packs()).is_some());
        if self.state.members.len() >= limits::SEATS + moderators {
            return Err(msg!("room-full", limit = limits::SEATS));
        }
        Ok(self.unique_name(name))
    }

    /// Numbers a name where someone has it already.
    pub(super) fn unique_name(&self, name: String) -> String {
        let is_taken =
            |name: &str| self.state.members.iter().any(|m| m.name.to_lowercase() == name.to_lowercase());
        let mut candidates =
            std::iter::once(name.clone()).chain((2..).map(|number| format!("{name} {number}")));
        candidates.find(|name| !is_taken(name)).expect("the numbers never run out")
    }

    fn add_device(&mut self, visitor: &Visitor) -> (DeviceId, Token) {
        let (id, token) = (self.next_number(), Token::random(&self.state.code));
        self.record(Change::DeviceAdded(Device {
            id,
            token: token.digest(),
            fingerprint: self.fingerprint(visitor),
            network: self.state.salted(&visitor.caller.network.to_string()),
            away: false,
            last_request: 0,
            nonce: None,
        }));
        self.lost_at.insert(id, self.now.steady);
        (id, token)
    }

    pub(super) fn add_member(
        &mut self,
        name: String,
        kind: PlayerKind,
        device: DeviceId,
        bot: Option<BotChoice>,
    ) -> PlayerId {
        let fingerprint = self.state.device(device).and_then(|device| device.fingerprint);
        let id = PlayerId(format!("p{}", self.next_number()));
        self.announce(msg!("notice-joined", name = name.as_str()));
        self.record(Change::Member(Member {
            id: id.clone(),
            name,
            kind,
            device,
            bot,
            watching: false,
            muted: fingerprint.is_some_and(|known| self.state.muted_browsers.contains(&known)),
            last_table: 0,
        }));
        id
    }
}
