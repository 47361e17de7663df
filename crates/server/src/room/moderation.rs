//! What a host needs for a class or a stream: the family filter, renaming, muting and wiping.

use parlor_engine::{CanvasId, Event, Message, Viewer, msg};
use parlor_locales::Language;
use parlor_packs::is_rude;
use serde_json::Value;

use super::Room;
use super::change::Change;
use super::state::{ChatContent, Member};
use crate::ids::PlayerId;
use crate::protocol::{StrokeFrame, StrokeKind};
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

    /// Holds the names and lines that are there already to a filter that has just been turned on.
    pub(super) fn filter_the_past(&mut self) {
        let languages: Vec<Language> =
            self.links.iter().map(|link| link.caller.language).chain([self.language()]).collect();
        let is_rude = |text: &str| languages.iter().any(|&language| is_rude(text, &[language]));
        for (number, member) in self.state.members.clone().into_iter().enumerate() {
            if is_rude(&member.name) {
                let name = self.unique_name(self.language().say(&msg!("name-stand-in", number = number + 1)));
                self.record(Change::Renamed { player: member.id, name });
            }
        }
        self.hide_lines(|_, text| is_rude(text));
    }

    pub(super) fn rename(&mut self, member: Member, name: &str, language: Language) -> Result<(), Message> {
        let name = self.usable_name(name, language)?;
        let name =
            if name.to_lowercase() == member.name.to_lowercase() { name } else { self.unique_name(name) };
        self.record(Change::Renamed { player: member.id, name });
        self.resend_chat();
        Ok(())
    }

    /// A muted player still guesses. What they have said so far is taken down too.
    pub(super) fn mute(&mut self, member: Member, muted: bool) {
        if muted {
            self.hide_lines(|speaker, _| *speaker == member.id);
        }
        self.record(Change::Member(Member { muted, ..member }));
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
        if let Some(action) = skip {
            self.play(Event::Action { by: Viewer::Moderator, action })?;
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
        self.record(Change::LinesHidden(places.collect()));
        self.resend_chat();
    }

    fn resend_chat(&mut self) {
        self.links.iter_mut().for_each(|link| link.sent.chat = None);
        self.chat_published = None;
    }
}
