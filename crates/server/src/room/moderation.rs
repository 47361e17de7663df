//! What a host needs for a class or a stream: the family filter, renaming, muting and wiping.

use parlor_engine::{CanvasId, Event, Message, PlayerKind, Viewer, msg};
use parlor_locales::Language;
use parlor_packs::is_rude;
use serde_json::Value;

use super::Room;
use super::change::Change;
use super::state::{ChatContent, Member};
use crate::ids::{DeviceId, PlayerId};
use crate::protocol::{Command, StrokeFrame, StrokeKind};
use crate::wire::Frame;

impl Room {
    /// `language` is the writer's.
    pub(super) fn is_filtered(&self, text: &str, language: Language) -> bool {
        self.state.choices.house.family_filter && is_rude(text, &[language, self.language()])
    }

    /// Free text in a move, such as a caption, is shown like chat. What the game offers is the host's own.
    pub(super) fn check_action_text(
        &self,
        action: &Value,
        by: Viewer,
        language: Language,
    ) -> Result<(), Message> {
        let mut texts = action.as_object().into_iter().flatten().filter_map(|(_, value)| value.as_str());
        let is_offered = || self.table.as_ref().is_some_and(|table| table.game.offers(by).contains(action));
        if texts.any(|text| self.is_filtered(text, language)) && !is_offered() {
            Err(msg!("chat-filtered"))
        } else {
            Ok(())
        }
    }

    /// A guest who stands in for a person cannot put them out. Where the host keeps order, they cannot undo
    /// that either, or move the host's seat.
    pub(super) fn check_stand_in(&self, device: DeviceId, command: &Command) -> Result<(), Message> {
        let (state, house) = (&self.state, self.state.choices.house);
        let Some(owner) =
            state.owner.as_ref().and_then(|id| state.member(id)).filter(|owner| owner.device != device)
        else {
            return Ok(());
        };
        let keeps_order = house.family_filter
            || house.guesses_only
            || house.hide_code
            || state.members.iter().any(|member| member.muted);
        let is_on_their_device =
            |player| state.member(player).is_some_and(|member| member.device == owner.device);
        let is_the_owners = match command {
            Command::Remove { player, .. } => {
                (keeps_order || owner.kind == PlayerKind::Human) && is_on_their_device(player)
            }
            Command::House(_) | Command::Rename { .. } | Command::Mute { muted: false, .. } => keeps_order,
            Command::HandOver { player } | Command::Mute { player, .. } => {
                keeps_order && is_on_their_device(player)
            }
            _ => false,
        };
        if is_the_owners && state.host_device() == Some(device) {
            return Err(msg!("owner-only", name = owner.name.as_str()));
        }
        Ok(())
    }

    /// Whether the device's words reach nobody else.
    pub(super) fn is_hushed(&self, device: DeviceId) -> bool {
        self.state.members_on(device).any(|member| member.muted)
            || (self.state.choices.house.guesses_only && self.state.host_device() != Some(device))
    }

    /// Holds the names and lines that are there already to a filter that has just been turned on.
    pub(super) fn filter_the_past(&mut self) {
        let language = self.language();
        let is_rude = |text: &str| is_rude(text, &[language]);
        for (number, member) in self.state.members.clone().into_iter().enumerate() {
            if is_rude(&member.name) {
                let name = self.unique_name(self.language().say(&msg!("name-stand-in", number = number + 1)));
                self.record(Change::Renamed { player: member.id, name });
            }
        }
        self.hide_lines(|_, text| is_rude(text));
        self.resend_chat();
    }

    pub(super) fn rename(&mut self, member: Member, name: &str, language: Language) -> Result<(), Message> {
        let name = self.usable_name(name, language)?;
        let name =
            if name.to_lowercase() == member.name.to_lowercase() { name } else { self.unique_name(name) };
        self.record(Change::Renamed { player: member.id, name });
        self.resend_chat();
        Ok(())
    }

    /// It holds for the whole device, also if that leaves and joins again. Its players still guess.
    pub(super) fn mute(&mut self, device: DeviceId, muted: bool) {
        let members: Vec<Member> = self.state.members_on(device).cloned().collect();
        if muted {
            self.hide_lines(|speaker, _| members.iter().any(|member| member.id == *speaker));
        }
        members.into_iter().for_each(|member| self.record(Change::Member(Member { muted, ..member })));
        if let Some(fingerprint) = self.state.device(device).and_then(|device| device.fingerprint) {
            self.record(Change::BrowserMuted { fingerprint, muted });
        }
    }

    /// Takes the lines, points and drawings of a device that the host is removing off every screen.
    pub(super) fn strike(&mut self, device: DeviceId) {
        let players: Vec<PlayerId> = self.state.members_on(device).map(|member| member.id.clone()).collect();
        self.hide_lines(|speaker, _| players.contains(speaker));
        self.record(Change::Struck(players));
    }

    /// Erases a drawing for good. One that is being drawn also ends its turn.
    pub(super) fn wipe(&mut self, place: usize, canvas: CanvasId, table: Option<u32>) -> Result<(), Message> {
        let (number, viewer) = (table.unwrap_or(self.state.tables_dealt), self.links[place].viewer);
        let game = self.table.as_ref().filter(|_| number == self.state.tables_dealt).map(|table| &table.game);
        let in_sight = game.and_then(|game| game.canvases_for(viewer).find(|known| known.id == canvas));
        let is_kept =
            self.state.night.drawings.iter().any(|(kept, _)| (kept.table, kept.canvas) == (number, canvas));
        let skip = game.and_then(|game| game.skip(canvas));
        if !is_kept && !in_sight.as_ref().is_some_and(|canvas| canvas.finished || skip.is_some()) {
            return Err(msg!("canvas-unknown"));
        }
        if skip.is_some_and(|action| self.play(Event::Action { by: Viewer::Moderator, action }).is_err()) {
            // The turn has to go on, as when its guessers are away. A new epoch has the drawer drop its copy.
            self.record(Change::Loaded);
            self.links.iter_mut().for_each(|link| link.sent.canvases.clear());
        }
        self.record(Change::Wiped { table: number, canvas });
        let Some(canvas) = in_sight else { return Ok(()) };
        self.replays.forget(canvas.id);
        // After the state, by which a drawer's page knows that its own strokes no longer count.
        let blank = StrokeFrame::new(StrokeKind::Snapshot, self.state.stream_epoch, canvas.id, 0, &[]);
        let readers = self.links.iter().filter(|link| canvas.readers.includes(link.viewer));
        self.answers.extend(readers.filter_map(|link| link.letter(Frame::Binary(blank.bytes.clone()))));
        Ok(())
    }

    fn hide_lines(&mut self, which: impl Fn(&PlayerId, &str) -> bool) {
        let places = self.state.chat.iter().enumerate().filter_map(|(place, entry)| match &entry.content {
            ChatContent::Said { player, text, .. } if which(player, text) => Some(place),
            _ => None,
        });
        let places: Vec<usize> = places.collect();
        if !places.is_empty() {
            self.record(Change::LinesHidden(places));
            self.resend_chat();
        }
    }

    fn resend_chat(&mut self) {
        self.links.iter_mut().for_each(|link| link.sent.chat = None);
        self.chat_published = None;
    }
}
