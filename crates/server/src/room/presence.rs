//! Who counts as present, who is host, and when a deserted room ends.

use parlor_engine::{Millis, PlayerKind, msg};

use super::Room;
use super::change::Change;
use super::state::{Device, Member};
use super::table::Table;
use crate::clock::millis;
use crate::ids::{DeviceId, PlayerId};

/// How long a device without a socket still counts as present.
const GRACE: Millis = 30_000;
/// The same for an agent, from its last call.
const AGENT_GRACE: Millis = 120_000;

impl Room {
    /// The devices that will be away unless they are heard from, and when.
    pub(super) fn absences(&self) -> impl Iterator<Item = (Millis, DeviceId)> {
        let lost = self.lost_at.iter().map(|(&device, lost)| {
            (lost + if self.state.is_agent(device) { AGENT_GRACE } else { GRACE }, device)
        });
        let quiet = self
            .links
            .iter()
            .filter(|link| !link.has_socket())
            .filter_map(|link| Some((link.agent.as_ref()?.last_call + AGENT_GRACE, link.device?)));
        lost.chain(quiet)
    }

    pub(super) fn mark_absentees(&mut self) {
        while let Some((_, device)) = self.absences().min().filter(|(at, _)| *at <= self.now.steady) {
            self.lost_at.remove(&device);
            self.links.retain(|link| link.device != Some(device));
            self.record(Change::DeviceAway { device });
        }
    }

    pub(super) fn settle_host(&mut self) {
        let state = &self.state;
        let member = |id: &Option<PlayerId>| id.as_ref().and_then(|id| state.member(id));
        let is_present = |member: &&Member| state.is_present(member);
        let connected = state.members.iter().filter(|member| self.is_connected(member.device));
        let successor = connected.min_by_key(|member| (member.muted, member.kind != PlayerKind::Human));

        let (owner, host) = (member(&state.owner), member(&state.host));
        let is_human = |member: &&Member| member.kind == PlayerKind::Human;
        // An agent that did not make the room has the role only for want of a person.
        let may_stay = |host: &&Member| is_human(host) || successor.filter(is_human).is_none();
        let host = owner
            .filter(is_present)
            .or(host.filter(is_present).filter(may_stay))
            .or(successor)
            .or(host)
            .or_else(|| state.people().min_by_key(|member| !is_present(member)));
        let notice = host.filter(|host| state.host.as_ref().is_some_and(|old| *old != host.id));
        let notice = notice.map(|host| msg!("notice-host", name = host.name.as_str()));
        let owner = owner.or(host.filter(|host| is_human(host) || state.host.is_none()));
        let (owner, host) = (owner.map(|m| m.id.clone()), host.map(|m| m.id.clone()));
        if (&owner, &host) != (&state.owner, &state.host) {
            self.record(Change::Host { host, owner });
        }
        if let Some(notice) = notice {
            self.announce(notice);
        }
    }

    pub(super) fn settle_desertion(&mut self) {
        let deserted = self.state.devices.iter().all(|device| device.away);
        if deserted != self.state.deserted_since.is_some() {
            self.record(Change::Deserted(deserted.then_some(self.now.wall)));
        }
        // With nobody left to unlock it, a lock would only keep its own people out.
        if self.state.members.is_empty() && self.state.choices.locked {
            self.record(Change::Choices(super::state::Choices {
                locked: false,
                ..self.state.choices.clone()
            }));
        }
    }

    pub fn is_deserted(&self) -> bool {
        self.state.deserted_since.is_some()
    }

    /// The wall time at which the room ends, if nobody is in it from now on.
    pub fn expires_at(&self) -> Millis {
        let retention = self.shared.options.retention;
        let is_on_one_device = |table: &Table| {
            let plays =
                |device: &&Device| self.state.members_on(device.id).any(|it| table.seat_of(&it.id).is_some());
            self.state.devices.iter().filter(plays).nth(1).is_none()
        };
        let life = match self.state.devices.len() {
            0 => retention.after_all_left,
            _ if self.running().is_some_and(is_on_one_device) => retention.resumable,
            _ => retention.with_all_away,
        };
        self.state.deserted_since.unwrap_or(self.now.wall).saturating_add(millis(life))
    }

    pub fn has_expired(&self) -> bool {
        self.is_deserted() && self.expires_at() <= self.now.wall
    }
}
