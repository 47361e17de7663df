//! Builds what each socket may know. Nothing of a game gets out but through here, its chat and
//! its canvases.

use parlor_engine::{Hash, Sharing, Viewer, settings};
use serde_json::Value;

use super::Room;
use super::link::Link;
use super::table::Table;
use crate::protocol::{
    BotView, CanvasView, PlayerPresence, PlayerView, RoomView, SeatView, ServerMessage, State, TableView, You,
};

impl Room {
    /// A socket whose state is unchanged gets nothing, so not even timing betrays a secret move.
    pub(super) fn publish_views(&mut self) -> RoomView {
        let (room, now) = (self.public_view(), self.room_time());
        for place in 0..self.links.len() {
            let link = &self.links[place];
            let Some(outbox) = link.outbox.clone() else { continue };
            let table = self.table.as_ref().map(|table| self.table_view(table, link));
            let state = State { room: &room, you: self.you(link), table };
            let state = serde_json::value::to_raw_value(&state).expect("a state is plain data");
            let digest = Hash::of(&[state.get().as_bytes()]);
            if self.links[place].sent.state.replace(digest) != Some(digest) {
                self.frames.push((outbox, ServerMessage::State { now, state: &state }.frame()));
            }
            self.publish_canvases(place);
        }
        self.chat_published = None;
        room
    }

    pub fn public_view(&self) -> RoomView {
        let (state, settings) = (&self.state, self.settings_without_packs());
        let chosen = |key: &String| state.settings.get(&state.choices.game)?.get(key);
        let shown = |(key, field): (&String, &Value)| {
            let value = match chosen(key).unwrap_or(&settings[key]) {
                Value::Array(items) if settings::is_secret(field) => items.len().into(),
                Value::String(text) if settings::is_secret(field) => text.chars().count().into(),
                _ if settings::is_secret(field) => Value::Null,
                value => value.clone(),
            };
            (key.clone(), value)
        };
        RoomView {
            code: state.code.clone(),
            game: state.choices.game.clone(),
            phase: self.table.as_ref().map_or("lobby", |table| table.game.phase()),
            host: state.host.clone(),
            players: self.players(&settings),
            locked: state.choices.locked,
            listed: state.choices.listed,
            level: state.choices.level,
            max_players: self.max_players(),
            moderated: self.next_moderator(&settings).is_some(),
            settings: settings::fields(self.rules().schema()).map(shown).collect(),
            address: self.address().to_owned(),
            games_dealt: state.tables_dealt,
            commitment: self.running().is_none().then(|| state.next_seed.commitment()),
            bot_caveat: self.bot_caveat(),
            house: state.choices.house,
            night: self.night_view(),
        }
    }

    /// The members, and then any computer that fills a seat.
    fn players(&self, settings: &Value) -> Vec<PlayerView> {
        let line_up = self.line_up(settings);
        let scores = self.table.as_ref().map(|table| table.game.scores()).unwrap_or_default();
        let members = self.state.members.iter().map(|member| {
            let seat = self.table.as_ref().and_then(|table| table.seat_of(&member.id));
            PlayerView {
                id: member.id.clone(),
                name: member.name.clone(),
                kind: member.kind,
                score: seat.map_or(0, |seat| scores[seat]),
                presence: match (
                    member.bot.is_some() || self.is_connected(member.device),
                    self.state.is_present(member),
                ) {
                    (true, _) => PlayerPresence::Connected,
                    (false, true) => PlayerPresence::Reconnecting,
                    (false, false) => PlayerPresence::Away,
                },
                seat,
                plays_next: line_up.iter().any(|other| other.id == member.id),
                watching: member.watching,
                muted: member.muted,
                bot: member.bot.as_ref().map(|bot| BotView {
                    model: bot.model.clone(),
                    level: bot.level,
                    sits_out: self.bot_notes.excuses.contains_key(&member.id),
                }),
            }
        });
        let seats = self.table.iter().flat_map(|table| self.seat_views(table)).enumerate();
        let computers = seats.filter(|(_, view)| view.player.is_stand_in()).map(|(seat, view)| PlayerView {
            id: view.player,
            name: view.name,
            kind: view.kind,
            score: scores[seat],
            presence: PlayerPresence::Connected,
            seat: Some(seat),
            plays_next: false,
            watching: false,
            muted: false,
            bot: None,
        });
        members.chain(computers).collect()
    }

    fn you(&self, link: &Link) -> You {
        let host = link.device.is_some() && link.device == self.state.host_device();
        You {
            players: link
                .device
                .iter()
                .flat_map(|&id| self.state.members_on(id))
                .map(|m| m.id.clone())
                .collect(),
            host,
            moderator: link.viewer == Viewer::Moderator,
            seat: link.viewer.seat(),
            pass_to: link.pass_to,
            nonce: link.device.and_then(|id| self.state.device(id)?.nonce.clone()),
            vote: link.device.and_then(|id| self.state.night.plan.ballots.get(&id).cloned()),
            addresses: if host { self.addresses_for(link) } else { Vec::new() },
        }
    }

    fn table_view(&self, table: &Table, link: &Link) -> TableView {
        let canvases = table.game.canvases_for(link.viewer).map(|canvas| CanvasView {
            id: canvas.id,
            writable: canvas.is_writable_by(link.viewer),
            finished: canvas.finished,
        });
        TableView {
            number: self.state.tables_dealt,
            epoch: self.state.stream_epoch,
            seats: self.seat_views(table).collect(),
            view: table.game.view(link.viewer),
            hold: self.hold(),
            canvases: canvases.collect(),
            commitment: table.game.commitment(),
            binding: table.game.binding(),
            chain: (table.game.info().sharing == Sharing::Open).then(|| table.game.chain()),
            seed: table.game.revealed_seed(),
            outcome: table.game.outcome(),
        }
    }

    fn seat_views(&self, table: &Table) -> impl Iterator<Item = SeatView> {
        table.seats.iter().enumerate().map(|(seat, id)| {
            let player = table.game.roster().player(seat);
            let name = self.state.renamed.get(id).unwrap_or(&player.name).clone();
            SeatView { player: id.clone(), name, kind: player.kind }
        })
    }
}
