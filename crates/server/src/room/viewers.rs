//! Whose view each socket gets. A shared device follows the turn, behind a pass screen where the
//! game has secrets.

use parlor_engine::{Message, Seat, Sharing, Viewer, msg};

use super::Room;
use super::link::Link;
use super::state::{Member, RoomState};
use super::table::Table;

impl Room {
    pub(super) fn settle_viewers(&mut self) {
        for link in &mut self.links {
            (link.viewer, link.pass_to) = match &self.table {
                Some(table) => viewer_of(link, &self.state, table),
                None => (Viewer::Public, None),
            };
            link.holder = link.viewer.seat();
        }
    }

    pub(super) fn take_device(&mut self, place: usize, seat: Seat) -> Result<(), Message> {
        if self.links[place].pass_to != Some(seat) {
            return Err(msg!("pass-not-due"));
        }
        self.links[place].holder = Some(seat);
        self.stirred = true;
        Ok(())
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
fn viewer_of(link: &Link, state: &RoomState, table: &Table) -> (Viewer, Option<Seat>) {
    let Some(device) = link.device else { return (Viewer::Public, None) };
    let seats: Vec<Seat> = state.members_on(device).filter_map(|member| table.seat_of(&member.id)).collect();
    let holder = link.holder.filter(|holder| seats.contains(holder));
    let waiting = if seats.len() > 1 { table.game.waiting_on() } else { Vec::new() };
    let active =
        holder.filter(|holder| waiting.contains(holder)).or(waiting.into_iter().find(|s| seats.contains(s)));
    match (seats.as_slice(), table.game.info().sharing) {
        ([], _) if table.moderated && state.host_device() == Some(device) => (Viewer::Moderator, None),
        ([], _) => (Viewer::Public, None),
        ([_, _, ..], Sharing::Passed) => match active {
            Some(seat) if holder == active => (Viewer::Seat(seat), None),
            _ => (Viewer::Public, active),
        },
        ([first, ..], _) => (Viewer::Seat(active.or(holder).unwrap_or(*first)), None),
    }
}
