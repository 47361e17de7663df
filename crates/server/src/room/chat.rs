//! The room's chat. While a game runs, the game decides who may read each line.

use parlor_engine::{Audience, Event, Guess, Heard, Message, Viewer, msg};
use parlor_locales::Language;
use parlor_packs::text::{Unusable, clean_line};

use super::Room;
use super::change::Change;
use super::link::Link;
use super::state::{ChatContent, ChatEntry, Member};
use crate::ids::PlayerId;
use crate::limits;
use crate::protocol::{ChatLine, Reach, Reason, ServerMessage};

impl Room {
    /// Returns who can see the line, or `None` where it was a right guess.
    pub(super) fn chat(&mut self, place: usize, text: &str) -> Result<Option<Reach>, Message> {
        self.spend(place, limits::CHAT, |allowance| &mut allowance.chat)?;
        let link = &self.links[place];
        let speaker = self.guesser_at(link).or_else(|| Some((self.member_at(link)?, link.viewer)));
        let (speaker, viewer) = speaker.ok_or_else(|| msg!("watcher-only"))?;
        self.speak(speaker.clone(), viewer, text, self.check_can_play(place), link.caller.language)
    }

    /// A shared device that is in nobody's hand speaks for the first of its players who may guess.
    fn guesser_at(&self, link: &Link) -> Option<(&Member, Viewer)> {
        let table = self.running().filter(|_| link.viewer == Viewer::Public)?;
        let players = self.state.members_on(link.device?);
        let mut players =
            players.filter_map(|member| Some((member, Viewer::Seat(table.seat_of(&member.id)?))));
        players.find(|&(_, viewer)| matches!(table.game.hear(viewer, ""), Heard::Guess(_)))
    }

    pub(super) fn speak(
        &mut self,
        Member { id: player, name, device, bot, .. }: Member,
        viewer: Viewer,
        text: &str,
        can_play: Result<(), Message>,
        language: Language,
    ) -> Result<Option<Reach>, Message> {
        let text = clean_line(text, limits::CHAT_LENGTH).map_err(|unusable| match unusable {
            Unusable::Blank => msg!("chat-blank"),
            Unusable::TooLong => msg!("chat-too-long", max = limits::CHAT_LENGTH),
        })?;
        let heard = self.table.as_ref().map(|table| (table, table.game.hear(viewer, &text)));
        let may_only_guess = self.state.choices.house.guesses_only
            && bot.is_none()
            && self.state.host_device() != Some(device);
        match heard {
            Some((_, Heard::Guess(Guess::Right(_)))) => {}
            _ if self.is_filtered(&text, language) => return Err(msg!("chat-filtered")),
            Some((_, Heard::Guess(_))) => {}
            _ if may_only_guess => return Err(msg!("chat-guesses-only")),
            _ => {}
        }
        let (reach, readers) = match heard {
            None | Some((_, Heard::Chat(Audience::Everyone))) => (Reach::Everyone, None),
            Some((table, Heard::Chat(audience))) => (Reach::Some, table.players_in(audience)),
            Some((_, Heard::Withheld)) => (Reach::Withheld, Some(vec![player.clone()])),
            Some((_, Heard::Guess(guess))) => {
                // Or guesses could be tried out at leisure while the clock stands.
                can_play?;
                match guess {
                    Guess::Wrong => (Reach::Everyone, None),
                    Guess::Close => (Reach::Close, Some(vec![player.clone()])),
                    Guess::Telling => (Reach::Withheld, Some(vec![player.clone()])),
                    Guess::Right(action) => {
                        return self.play(Event::Action { by: viewer, action }).map(|()| None);
                    }
                }
            }
        };
        // A wrong guess can say anything.
        let is_hushed = bot.is_none() && self.is_hushed(device);
        let (reach, readers) = match reach {
            Reach::Everyone | Reach::Some if is_hushed => (Reach::Withheld, Some(vec![player.clone()])),
            _ => (reach, readers),
        };
        self.try_record(Change::Chat(ChatEntry {
            content: ChatContent::Said { player, name, text, reach },
            readers,
        }))?;
        Ok(Some(reach))
    }

    pub(super) fn announce(&mut self, notice: Message) {
        self.record(Change::Chat(ChatEntry { content: ChatContent::Notice(notice), readers: None }));
    }

    /// Sends each socket the lines that it has not had, or all of them once its reader has changed.
    pub(super) fn publish_chat(&mut self) {
        let count = *self.chat_published.insert(self.state.chat_count);
        for place in 0..self.links.len() {
            let link = &self.links[place];
            if !link.has_socket() {
                continue;
            }
            // Between turns, a shared device is in nobody's hand.
            let is_between_turns = link.viewer == Viewer::Public
                && link.device.is_some_and(|device| self.state.members_on(device).count() > 1);
            let guesser = self.guesser_at(link).map(|(member, _)| member);
            let reader = guesser
                .or(self.member_at(link).filter(|_| !is_between_turns))
                .map(|member| member.id.clone());
            let had = link.sent.chat.as_ref().filter(|(was, _)| *was == reader).map(|(_, had)| *had);
            let unsent = usize::try_from(count - had.unwrap_or(0)).unwrap_or(usize::MAX);
            let entries = self.state.chat.iter().skip(self.state.chat.len().saturating_sub(unsent));
            let lines: Vec<_> = lines_for(entries, reader.as_ref(), link.caller.language).collect();
            if had.is_none() || !lines.is_empty() {
                self.frames.extend(link.letter(ServerMessage::Chat { reset: had.is_none(), lines }.frame()));
            }
            self.links[place].sent.chat = Some((reader, count));
        }
    }
}

/// Those of the entries that `reader` may see.
pub(super) fn lines_for<'a>(
    entries: impl Iterator<Item = &'a ChatEntry>,
    reader: Option<&PlayerId>,
    language: Language,
) -> impl Iterator<Item = ChatLine> {
    let line = move |entry: &ChatEntry| match entry.content.clone() {
        ChatContent::Said { player, name, text, reach } => ChatLine::Said { player, name, text, reach },
        ChatContent::Notice(notice) => ChatLine::Notice(Reason::new(&notice, language)),
    };
    entries.filter(move |entry| entry.is_for(reader)).map(line)
}
