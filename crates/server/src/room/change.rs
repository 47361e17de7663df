//! The journal's vocabulary. Each change is a fact that has been decided, so replaying it decides
//! nothing anew. The JSON is a stored format.

use std::collections::BTreeMap;

use parlor_engine::{Arg, CanvasId, Catalogue, Event, Hash, Match, Message, Millis, Seed, Terms, msg};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::night::{Keepsake, Night, Plan, Played, Tally};
use super::record::Base64;
use super::state::{Block, ChatContent, ChatEntry, Choices, Device, Member, Revoked, RoomState, Ticket};
use super::table::{Queue, Table};
use crate::ids::{DeviceId, PlayerId};
use crate::protocol::Reach;

const CHAT_LINES_KEPT: usize = 120;
const REVOKED_TOKENS_KEPT: usize = 400;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Loaded,
    Numbered(u32),
    DeviceAdded(Device),
    DeviceRemoved {
        device: DeviceId,
        revoked: Revoked,
    },
    DeviceSeen {
        device: DeviceId,
        network: Hash,
    },
    DeviceAway {
        device: DeviceId,
    },
    Requested {
        device: DeviceId,
        id: u64,
    },
    Nonce {
        device: DeviceId,
        nonce: String,
    },
    /// A new member, or the new state of one.
    Member(Member),
    MemberRemoved(PlayerId),
    Host {
        host: Option<PlayerId>,
        owner: Option<PlayerId>,
    },
    Choices(Choices),
    Settings {
        game: String,
        changed: Map<String, Value>,
    },
    /// `None` drops it.
    Picture {
        id: String,
        jpeg: Option<Base64>,
    },
    Blocks(Vec<Block>),
    Tickets(Vec<Ticket>),
    Chat(ChatEntry),
    Deserted(Option<Millis>),
    Dealt {
        terms: Terms,
        seats: Vec<PlayerId>,
        moderator: Option<PlayerId>,
        next_seed: Seed,
    },
    /// `joiner` is the player that an [`Event::Join`] seats.
    Played {
        at: Millis,
        event: Event,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        joiner: Option<PlayerId>,
    },
    Time(Millis),
    Paused(bool),
    Drew {
        canvas: CanvasId,
        ops: Base64,
    },
    Queued {
        canvas: CanvasId,
        queue: Queue,
    },
    TableCleared,
    /// The finished game goes into the night. `played` is `None` for one that does not count.
    Counted {
        played: Option<Played>,
        gains: Vec<Tally>,
        drawings: Vec<Keepsake>,
    },
    /// An arcade game goes into the night.
    Awarded {
        played: Played,
        gains: Vec<Tally>,
    },
    Plan(Plan),
    NewNight,
    Renamed {
        player: PlayerId,
        name: String,
    },
    BrowserMuted {
        fingerprint: Hash,
        muted: bool,
    },
    /// The night forgets these players.
    Struck(Vec<PlayerId>),
    /// These places in the chat are now for their speakers alone.
    LinesHidden(Vec<usize>),
    Wiped {
        table: u32,
        canvas: CanvasId,
    },
}

impl Change {
    /// Applies the change, or fails and leaves everything as it was.
    pub fn apply(
        self,
        room: &mut RoomState,
        table: &mut Option<Table>,
        games: &Catalogue,
    ) -> Result<(), Message> {
        match self {
            Self::Loaded => room.stream_epoch = room.stream_epoch.wrapping_add(1),
            Self::Numbered(number) => room.last_number = number,
            Self::DeviceAdded(device) => room.devices.push(device),
            Self::DeviceRemoved { device, revoked } => {
                room.devices.retain(|kept| kept.id != device);
                if room.revoked.len() == REVOKED_TOKENS_KEPT {
                    room.revoked.pop_front();
                }
                room.revoked.push_back(revoked);
            }
            Self::DeviceSeen { device, network } => {
                let device = device_mut(room, device)?;
                (device.away, device.network) = (false, network);
            }
            Self::DeviceAway { device } => device_mut(room, device)?.away = true,
            Self::Requested { device, id } => device_mut(room, device)?.last_request = id,
            Self::Nonce { device, nonce } => device_mut(room, device)?.nonce = Some(nonce),
            Self::Member(member) => match room.members.iter_mut().find(|known| known.id == member.id) {
                Some(known) => *known = member,
                None => room.members.push(member),
            },
            Self::MemberRemoved(player) => room.members.retain(|member| member.id != player),
            Self::Host { host, owner } => (room.host, room.owner) = (host, owner),
            Self::Choices(choices) => room.choices = choices,
            Self::Settings { game, changed } => room.settings.entry(game).or_default().extend(changed),
            Self::Picture { id, jpeg: Some(jpeg) } => drop(room.pictures.insert(id, jpeg)),
            Self::Picture { id, jpeg: None } => drop(room.pictures.remove(&id)),
            Self::Blocks(blocks) => room.blocks = blocks,
            Self::Tickets(tickets) => room.tickets = tickets,
            Self::Chat(entry) => add_chat(room, entry),
            Self::Deserted(since) => room.deserted_since = since,
            Self::Dealt { terms, seats, moderator, next_seed } => {
                if seats.len() != terms.players.len() {
                    return Err(msg!("event-not-possible"));
                }
                let game = Match::deal(games.get(&terms.game)?, terms, room.next_seed)?;
                room.night.plan = room.night.plan.after_start_of(game.info().id);
                room.renamed.clear();
                room.next_seed = next_seed;
                room.devices.iter_mut().for_each(|device| device.nonce = None);
                room.tables_dealt = room.tables_dealt.wrapping_add(1);
                for member in room.members.iter_mut().filter(|member| seats.contains(&member.id)) {
                    member.last_table = room.tables_dealt;
                }
                room.stream_epoch = room.stream_epoch.wrapping_add(1);
                let dealt = Table {
                    game,
                    seats,
                    moderator,
                    time: 0,
                    paused: false,
                    drawings: BTreeMap::new(),
                    queues: BTreeMap::new(),
                };
                follow_game(room, table.insert(dealt));
            }
            Self::Played { at, event, joiner } => {
                let table = table_mut(table)?;
                if joiner.is_some() != matches!(event, Event::Join { .. }) {
                    return Err(msg!("event-not-possible"));
                }
                let finished = if let Event::Canvas { canvas, .. } = event { Some(canvas) } else { None };
                table.game.apply(at, event)?;
                table.queues.retain(|&canvas, _| Some(canvas) != finished);
                table.seats.extend(joiner);
                table.time = at;
                follow_game(room, table);
            }
            Self::Time(time) => table_mut(table)?.time = time,
            Self::Paused(paused) => table_mut(table)?.paused = paused,
            Self::Drew { canvas, ops } => {
                let drawing = table_mut(table)?.drawings.entry(canvas).or_default();
                drawing
                    .restore(&ops.0)
                    .map_err(|error| msg!("draw-malformed", detail = error.to_string()))?;
            }
            Self::Queued { canvas, queue } => drop(table_mut(table)?.queues.insert(canvas, queue)),
            Self::TableCleared => *table = None,
            Self::Counted { played, gains, drawings } => {
                let table = table_mut(table)?;
                room.night.counted = room.tables_dealt;
                room.night.count(played, gains);
                for keepsake in drawings {
                    let ops = table.ops_of(keepsake.canvas);
                    room.night.keep(keepsake, ops);
                }
            }
            Self::Awarded { played, gains } => room.night.count(Some(played), gains),
            Self::Plan(plan) => room.night.plan = plan,
            Self::NewNight => room.night = Night { counted: room.night.counted, ..Night::default() },
            Self::Renamed { player, name } => rename(room, player, name)?,
            Self::BrowserMuted { fingerprint, muted } => {
                room.muted_browsers.retain(|&known| known != fingerprint);
                room.muted_browsers.truncate(REVOKED_TOKENS_KEPT);
                room.muted_browsers.splice(..0, muted.then_some(fingerprint));
            }
            Self::Struck(players) => {
                room.night.tallies.retain(|tally| !players.contains(&tally.player));
                room.night.drawings.retain(|(kept, _)| !players.contains(&kept.artist));
            }
            Self::LinesHidden(places) => {
                for (_, entry) in room.chat.iter_mut().enumerate().filter(|(place, _)| places.contains(place))
                {
                    if let ChatContent::Said { player, reach, .. } = &mut entry.content {
                        (*reach, entry.readers) = (Reach::Withheld, Some(vec![player.clone()]));
                    }
                }
            }
            Self::Wiped { table: number, canvas } => {
                room.night.drawings.retain(|(kept, _)| (kept.table, kept.canvas) != (number, canvas));
                if let Some(table) = table.as_mut().filter(|_| number == room.tables_dealt) {
                    table.drawings.remove(&canvas);
                    table.queues.remove(&canvas);
                }
            }
        }
        Ok(())
    }
}

/// Takes over what the game has to say, and at its end the cards that it used.
fn follow_game(room: &mut RoomState, table: &mut Table) {
    for mut notice in table.game.take_notices() {
        for (player, name) in &room.renamed {
            if let Some(seat) = table.seat_of(player) {
                replace_name(&mut notice.message, table.game.roster().name(seat), name);
            }
        }
        let readers = table.players_in(notice.audience);
        add_chat(room, ChatEntry { content: ChatContent::Notice(notice.message), readers });
    }
    if table.game.is_over() {
        let spent = room.spent.entry(table.game.info().id.to_owned()).or_default();
        *spent = table.game.spent(spent);
    }
}

/// The old name goes from everything that the room shows.
fn rename(room: &mut RoomState, player: PlayerId, new: String) -> Result<(), Message> {
    let member =
        room.members.iter_mut().find(|member| member.id == player).ok_or_else(|| msg!("player-unknown"))?;
    let old = std::mem::replace(&mut member.name, new.clone());
    for entry in &mut room.chat {
        match &mut entry.content {
            ChatContent::Said { player: speaker, name, .. } if *speaker == player => name.clone_from(&new),
            ChatContent::Said { .. } => {}
            ChatContent::Notice(notice) => replace_name(notice, &old, &new),
        }
    }
    room.night
        .tallies
        .iter_mut()
        .filter(|tally| tally.player == player)
        .for_each(|tally| tally.name.clone_from(&new));
    room.renamed.insert(player, new);
    Ok(())
}

fn replace_name(notice: &mut Message, old: &str, new: &str) {
    if let Some(Arg::Text(name)) = notice.args.get_mut("name").filter(|name| **name == old.into()) {
        new.clone_into(name);
    }
}

fn add_chat(room: &mut RoomState, entry: ChatEntry) {
    if room.chat.len() == CHAT_LINES_KEPT {
        room.chat.pop_front();
    }
    room.chat.push_back(entry);
    room.chat_count = room.chat_count.saturating_add(1);
}

fn device_mut(room: &mut RoomState, id: DeviceId) -> Result<&mut Device, Message> {
    room.devices.iter_mut().find(|device| device.id == id).ok_or_else(|| msg!("token-invalid"))
}

fn table_mut(table: &mut Option<Table>) -> Result<&mut Table, Message> {
    table.as_mut().ok_or_else(|| msg!("game-not-running"))
}
