//! A room's sockets: who is at the other end, and what they have been sent.

use std::net::IpAddr;

use parlor_engine::{CanvasId, Hash, Message, Seat, Viewer, msg};
use parlor_locales::Language;

use super::Room;
use super::agents::Agent;
use super::change::Change;
use crate::ids::{DeviceId, PlayerId, Token};
use crate::limits::{self, Bucket, Rate};
use crate::protocol::ServerMessage;
use crate::wire::{Frame, Outbox};

pub type LinkId = u64;

/// What a request tells about its sender.
#[derive(Clone, Debug)]
pub struct Caller {
    /// An IPv4 address, or the /64 of an IPv6 one.
    pub network: IpAddr,
    pub language: Language,
    /// The home page's address as they reached it.
    pub reached_at: Option<String>,
}

pub struct Link {
    pub id: LinkId,
    /// `None` for a TV or a spectator.
    pub device: Option<DeviceId>,
    /// A watcher's fingerprint.
    pub watcher: Option<Hash>,
    /// Set once tools have been called for it, over MCP or from its page.
    pub agent: Option<Agent>,
    pub caller: Caller,
    /// `None` for an MCP client, to which nothing is pushed.
    pub outbox: Option<Outbox>,
    pub viewer: Viewer,
    /// On a shared device: the seat that has it in hand, and the one that should.
    pub holder: Option<Seat>,
    pub pass_to: Option<Seat>,
    pub sent: Sent,
    /// A watcher's. A device's own is kept by the room, so that reconnecting does not refill it.
    allowance: Allowance,
}

#[derive(Default)]
pub struct Sent {
    pub state: Option<Hash>,
    /// Whose chat it has, and up to which line.
    pub chat: Option<(Option<PlayerId>, u64)>,
    /// The canvases whose new strokes it gets.
    pub canvases: Vec<CanvasId>,
}

#[derive(Default)]
pub struct Allowance {
    pub chat: Bucket,
    pub commands: Bucket,
    pub refused_actions: Bucket,
    pub draw: Bucket,
    pub resync: Bucket,
    pub agent_actions: Bucket,
    pub agent_looks: Bucket,
    pub agent_pictures: Bucket,
}

impl Link {
    pub fn has_socket(&self) -> bool {
        self.outbox.is_some()
    }

    pub fn letter(&self, frame: Frame) -> Option<Letter> {
        Some((self.outbox.clone()?, frame))
    }

    pub fn bye(&self, reason: &Message) -> impl Iterator<Item = Letter> + use<> {
        let bye = ServerMessage::bye(reason, self.caller.language).frame();
        self.letter(bye).into_iter().chain(self.letter(Frame::Close))
    }
}

/// A frame that waits for what led to it to be journaled.
pub type Letter = (Outbox, Frame);

/// Sends the letters, with one write for each socket.
pub fn post(letters: &mut Vec<Letter>) {
    letters.iter().for_each(|(outbox, frame)| outbox.push(frame));
    letters.drain(..).for_each(|(outbox, _)| outbox.flush());
}

impl Room {
    /// The token's device, or `None` for a watcher's token.
    pub fn authenticate(&self, token: &Token) -> Result<Option<DeviceId>, Message> {
        let digest = token.digest();
        if let Some(device) = self.state.devices.iter().find(|device| device.token == digest) {
            return Ok(Some(device.id));
        }
        if let Some(watcher) = self.state.watcher_of(token) {
            return self.state.check_not_removed(watcher).map(|()| None);
        }
        let revoked = self.state.revoked.iter().find(|revoked| revoked.token == digest);
        Err(revoked.map_or_else(|| msg!("token-invalid"), |revoked| revoked.reason.clone()))
    }

    /// Attaches a socket. It takes over from any other with the same token.
    pub fn connect(&mut self, token: &Token, caller: Caller, outbox: Outbox) -> Result<LinkId, Message> {
        self.attach(token, caller, Some(outbox))
    }

    pub(super) fn attach(
        &mut self,
        token: &Token,
        caller: Caller,
        outbox: Option<Outbox>,
    ) -> Result<LinkId, Message> {
        let device = self.authenticate(token)?;
        match device {
            Some(id) => self.welcome_device(id, &caller)?,
            None if self.links.iter().filter(|link| link.device.is_none()).count() >= limits::WATCHERS => {
                return Err(msg!("limit-watchers", limit = limits::WATCHERS));
            }
            None => {}
        }
        let last_id = device.and_then(|id| self.state.device(id)).map_or(0, |device| device.last_request);
        self.frames.extend(outbox.clone().map(|outbox| (outbox, ServerMessage::Welcome { last_id }.frame())));
        self.last_link += 1;
        self.links.push(Link {
            id: self.last_link,
            device,
            watcher: self.state.watcher_of(token),
            agent: None,
            caller,
            outbox,
            viewer: Viewer::Public,
            holder: None,
            pass_to: None,
            sent: Sent::default(),
            allowance: Allowance::default(),
        });
        self.stirred = true;
        Ok(self.last_link)
    }

    fn welcome_device(&mut self, device: DeviceId, caller: &Caller) -> Result<(), Message> {
        if self.shared.options.rate_limits {
            self.allowances.entry(device).or_default().resync.take(limits::RESYNC, self.now.steady)?;
        }
        self.hang_up(|link| link.device == Some(device), &msg!("replaced"));
        self.lost_at.remove(&device);
        self.clock.awaits_return = false;
        let network = self.state.salted(&caller.network.to_string());
        if self.state.device(device).is_some_and(|known| known.away || known.network != network) {
            self.record(Change::DeviceSeen { device, network });
        }
        Ok(())
    }

    pub fn disconnect(&mut self, link: LinkId) {
        let Some(place) = self.place_of(link) else { return };
        if let Some(device) = self.links.remove(place).device {
            self.lost_at.insert(device, self.now.steady);
        }
        self.stirred = true;
    }

    /// Closes some sockets, once what led to it is journaled.
    pub(super) fn hang_up(&mut self, which: impl Fn(&Link) -> bool, reason: &Message) {
        for link in self.links.extract_if(.., |link| which(link)) {
            self.answers.extend(link.bye(reason));
        }
    }

    /// Closes every socket at once, dropping whatever they have not been sent.
    pub fn close(&mut self, reason: &Message) {
        self.frames.clear();
        let unsent = self.answers.drain(..).filter(|(_, frame)| *frame == Frame::Close);
        let byes = self.links.drain(..).flat_map(|link| link.bye(reason));
        post(&mut unsent.chain(byes).collect());
    }

    pub fn has_sockets(&self) -> bool {
        !self.links.is_empty()
    }

    pub(super) fn place_of(&self, link: LinkId) -> Option<usize> {
        self.links.iter().position(|known| known.id == link)
    }

    pub(super) fn is_connected(&self, device: DeviceId) -> bool {
        self.links.iter().any(|link| link.device == Some(device))
    }

    pub(super) fn allowance(&mut self, place: usize) -> &mut Allowance {
        match self.links[place].device {
            Some(device) => self.allowances.entry(device).or_default(),
            None => &mut self.links[place].allowance,
        }
    }

    pub(super) fn spend(
        &mut self,
        place: usize,
        rate: Rate,
        bucket: fn(&mut Allowance) -> &mut Bucket,
    ) -> Result<(), Message> {
        let now = self.now.steady;
        if self.shared.options.rate_limits { bucket(self.allowance(place)).take(rate, now) } else { Ok(()) }
    }
}
