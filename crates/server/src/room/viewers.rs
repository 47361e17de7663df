//! Whose view each socket gets. A shared device follows the turn, behind a pass screen where the
//! game has secrets.

use parlor_engine::{Message, Seat, Sharing, Viewer, msg};
use serde_json::Value;

use super::Room;
use super::link::Link;
use super::state::{Member, RoomState};
use super::table::Table;
use crate::ids::DeviceId;

impl Room {
    pub(super) fn settle_viewers(&mut self) {
        for link in &mut self.links {
            (link.viewer, link.pass_to) = match (&self.table, link.device) {
                (Some(table), Some(device)) => viewer_of(device, link.holder, &self.state, table),
                _ => (Viewer::Public, None),
            };
            link.holder = link.viewer.seat();
        }
    }

    /// A device that has just lost its socket comes back to a pass screen, so it counts as on one.
    pub(super) fn is_passing(&self, table: &Table) -> bool {
        let would_pass = |&device: &DeviceId| viewer_of(device, None, &self.state, table).1.is_some();
        self.links.iter().any(|link| link.pass_to.is_some())
            || (table.game.info().sharing == Sharing::Passed && self.lost_at.keys().any(would_pass))
    }

    pub(super) fn take_device(&mut self, place: usize, seat: Seat) -> Result<(), Message> {
        if self.links[place].pass_to != Some(seat) {
            return Err(msg!("pass-not-due"));
        }
        self.links[place].holder = Some(seat);
        self.stirred = true;
        Ok(())
    }

    pub(super) fn may_host(&self, link: &Link) -> bool {
        link.viewer == Viewer::Moderator || (link.device.is_some() && link.device == self.state.host_device())
    }

    /// Whom an action comes from.
    pub(super) fn actor(
        &self,
        link: &Link,
        table: &Table,
        action: &Value,
        seat: Option<Seat>,
    ) -> Result<Viewer, Message> {
        if table.game.is_hosts(action) {
            return self.may_host(link).then_some(Viewer::Moderator).ok_or_else(|| msg!("host-only"));
        }
        let Some(seat) = seat else { return Ok(link.viewer) };
        let member = table.seats.get(seat).and_then(|player| self.state.member(player));
        let is_own = member.is_some_and(|member| Some(member.device) == link.device);
        is_own.then_some(Viewer::Seat(seat)).ok_or_else(|| msg!("seat-not-yours"))
    }

    /// The player who has the device in hand, where that is known.
    pub(super) fn member_at(&self, link: &Link) -> Option<&Member> {
        let seated = link.viewer.seat().zip(self.table.as_ref());
        seated
            .and_then(|(seat, table)| self.state.member(&table.seats[seat]))
            .or_else(|| self.state.members_on(link.device?).next())
    }
}

/// The viewer, and the seat that the device must be passed to first.
fn viewer_of(
    device: DeviceId,
    holder: Option<Seat>,
    state: &RoomState,
    table: &Table,
) -> (Viewer, Option<Seat>) {
    let seats: Vec<Seat> = state.members_on(device).filter_map(|member| table.seat_of(&member.id)).collect();
    let holder = holder.filter(|holder| seats.contains(holder));
    let waiting = if seats.len() > 1 { table.game.waiting_on() } else { Vec::new() };
    let active =
        holder.filter(|holder| waiting.contains(holder)).or(waiting.into_iter().find(|s| seats.contains(s)));
    match (seats.as_slice(), table.game.info().sharing) {
        ([], _) if moderator_device(state, table) == Some(device) => (Viewer::Moderator, None),
        ([], _) => (Viewer::Public, None),
        ([_, _, ..], Sharing::Passed) => match active {
            Some(seat) if holder == active => (Viewer::Seat(seat), None),
            _ => (Viewer::Public, active),
        },
        ([first, ..], _) => (Viewer::Seat(active.or(holder).unwrap_or(*first)), None),
    }
}

/// The role stays with its holder while they are away, and goes to the host once they have left.
fn moderator_device(state: &RoomState, table: &Table) -> Option<DeviceId> {
    state.member(table.moderator.as_ref()?).map(|member| member.device).or(state.host_device())
}
