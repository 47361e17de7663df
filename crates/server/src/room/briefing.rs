//! What an agent is told: its own view, as data and as text, and what to do next.

use std::sync::Arc;

use parlor_engine::{Hash, Heard, Kind, Line, Message, Millis, Transcript, Viewer, msg};
use serde::Serialize;
use serde_json::Value;
use tokio::sync::Notify;

use super::agents::AgentCall;
use super::chat::lines_for;
use crate::ids::{PlayerId, RoomCode};
use crate::protocol::{ChatLine, Hold, NightView, PlayerView};

const CHAT_LINES: usize = 20;
const MOST_ACTIONS: usize = 100;

#[derive(Serialize)]
pub struct Briefing {
    pub code: RoomCode,
    pub game: String,
    pub phase: &'static str,
    pub role: String,
    pub player_id: Option<PlayerId>,
    pub host: Option<PlayerId>,
    pub players: Vec<PlayerView>,
    pub chat: Vec<ChatLine>,
    pub view: Value,
    /// Some or all of the actions that would be accepted now.
    pub actions: Vec<Value>,
    pub text: String,
    pub next: String,
    pub hold: Option<Hold>,
    /// To the seed of the game under way, or else of the next.
    pub commitment: Option<Hash>,
    /// Room time, to compare with the deadlines in a view.
    pub now: Millis,
    /// In percent: how long a second of room time lasts.
    pub timers: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub night: Option<NightView>,
    /// How many ops the picture in view has.
    pub picture_ops: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transcript: Option<Transcript>,
}

impl AgentCall<'_> {
    pub fn briefing(&mut self) -> Briefing {
        let (mut briefing, digest) = self.compose();
        briefing.now = self.room.room_time();
        briefing.transcript = self.room.transcript().ok();
        if let Some(agent) = &mut self.room.links[self.place].agent {
            agent.seen = Some((digest, briefing.picture_ops));
        }
        briefing
    }

    /// `None` if there is news since the last briefing, and otherwise what signals that there may be.
    pub fn wait_for_news(&mut self, counts_strokes: bool) -> Option<Arc<Notify>> {
        let (briefing, digest) = self.compose();
        let agent = self.room.links[self.place].agent.as_ref()?;
        let (seen, ops) = agent.seen?;
        (seen == digest && !(counts_strokes && ops != briefing.picture_ops)).then(|| Arc::clone(&agent.wake))
    }

    /// The briefing without its time and transcript, and a digest of all but the picture.
    fn compose(&mut self) -> (Briefing, Hash) {
        // What the agent has just done may have consequences that it should hear of.
        self.room.settle();
        let (room, link) = (&self.room, &self.room.links[self.place]);
        let (public, language) = (room.public_view(), link.caller.language);
        let game = room.table.as_ref().map(|table| &table.game);
        let player_id = room.member_at(link).map(|member| member.id.clone());
        let view = game.map_or(Value::Null, |game| game.view(link.viewer));
        let default_role = match link.viewer {
            Viewer::Moderator => "moderator",
            Viewer::Public if game.is_some() => "spectator",
            _ => "player",
        };
        let lines =
            game.map(|game| game.text(link.viewer)).unwrap_or_default().into_iter().map(|line| match line {
                Line::Message(message) => language.say(&message),
                Line::Literal(text) => text,
            });
        let newest_first = lines_for(room.state.chat.iter().rev(), player_id.as_ref(), language);
        let mut chat: Vec<_> = newest_first.take(CHAT_LINES).collect();
        chat.reverse();
        let mut offers = game
            .filter(|_| room.hold().is_none() && link.viewer != Viewer::Moderator)
            .map(|game| game.offers(link.viewer))
            .unwrap_or_default();
        offers.extend(self.offers_as_host());
        let mut briefing = Briefing {
            role: view["role"].as_str().unwrap_or(default_role).to_owned(),
            text: lines.collect::<Vec<_>>().join("\n"),
            next: language.say(&self.next_step(public.host == player_id)),
            actions: offers.into_iter().take(MOST_ACTIONS).collect(),
            hold: room.hold(),
            commitment: public.commitment.or(game.map(|game| game.commitment())),
            code: public.code,
            game: public.game,
            phase: public.phase,
            host: public.host,
            players: public.players,
            player_id,
            chat,
            view,
            timers: public.house.timers,
            night: public.night,
            now: 0,
            picture_ops: 0,
            transcript: None,
        };
        let digest = Hash::of(&[&serde_json::to_vec(&briefing).expect("a briefing is plain data")]);
        let drawing = self.canvas_in_view().and_then(|canvas| room.table.as_ref()?.drawings.get(&canvas.id));
        briefing.picture_ops = drawing.map_or(0, |drawing| drawing.op_count());
        (briefing, digest)
    }

    fn offers_as_host(&self) -> Vec<Value> {
        let (room, link) = (&self.room, &self.room.links[self.place]);
        let Some(table) = room.running().filter(|_| room.hold().is_none() && room.may_host(link)) else {
            return Vec::new();
        };
        let mut offers = table.game.offers(Viewer::Moderator);
        offers.retain(|action| link.viewer == Viewer::Moderator || table.game.is_hosts(action));
        offers
    }

    fn next_step(&self, is_host: bool) -> Message {
        let viewer = self.room.links[self.place].viewer;
        let Some(game) = self.room.running().map(|table| &table.game) else {
            let plan = &self.room.state.night.plan;
            let has_voted =
                self.room.links[self.place].device.is_some_and(|id| plan.ballots.contains_key(&id));
            if !plan.poll.is_empty() && !has_voted {
                return msg!("agent-next-vote", games = plan.poll.join(", "));
            }
            return if is_host { msg!("agent-next-start") } else { msg!("agent-next-wait-for-host") };
        };
        let (is_drawing, input) = (game.info().kind == Kind::Drawing, game.info().message("input"));
        let is_awaited = viewer.seat().is_some_and(|seat| game.waiting_on().contains(&seat));
        let may_draw = self.canvas_in_view().is_some_and(|canvas| self.may_write(&canvas));
        if self.room.links[self.place].pass_to.is_some() {
            msg!("agent-next-pass")
        } else if self.room.hold().is_some() {
            msg!("agent-next-held")
        } else if may_draw && is_drawing {
            msg!("agent-next-draw")
        } else if may_draw && is_awaited {
            msg!("agent-next-draw-and-hand-in")
        } else if matches!(game.hear(viewer, ""), Heard::Guess(_)) {
            if is_drawing { msg!("agent-next-guess") } else { msg!("agent-next-guess-from-chat") }
        } else if is_awaited && is_drawing {
            msg!("agent-next-act")
        } else if is_awaited && self.canvas_in_view().is_some() {
            msg!("agent-next-look", input = input)
        } else if is_awaited {
            msg!("agent-next-move", input = input)
        } else if !self.offers_as_host().is_empty() {
            msg!("agent-next-host", input = input)
        } else if !is_drawing && !game.offers(viewer).is_empty() {
            msg!("agent-next-free", input = input)
        } else {
            msg!("agent-next-wait")
        }
    }
}
