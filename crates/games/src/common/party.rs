//! What the party games share.

use std::borrow::Cow;

use parlor_engine::{Line, Message, Roster, Seat, Viewer, msg};
use parlor_packs::fold;
use parlor_packs::text::{Unusable, clean_line};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// A setting that the room fills in at the deal: whether several seats share a device.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OneDevice(pub bool);

impl JsonSchema for OneDevice {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "OneDevice".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "boolean", "format": "one-device", "readOnly": true})
    }
}

pub fn check_host(by: Viewer) -> Result<(), Message> {
    if by == Viewer::Moderator { Ok(()) } else { Err(msg!("host-only")) }
}

/// An action may name the step that it is meant for, so that a double tap moves on once.
pub fn check_step(meant: Option<u32>, step: u32) -> Result<(), Message> {
    if meant.is_none_or(|meant| meant == step) { Ok(()) } else { Err(msg!("party-moved-on")) }
}

pub fn clean_text(text: &str, most: usize) -> Result<String, Message> {
    clean_line(text, most).map_err(|unusable| match unusable {
        Unusable::Blank => msg!("party-blank"),
        Unusable::TooLong => msg!("party-too-long", max = most),
    })
}

/// Those with the highest score, unless nobody has scored.
pub fn leaders(scores: &[i64]) -> Vec<usize> {
    let best = scores.iter().copied().max().filter(|&best| best > 0);
    (0..scores.len()).filter(|&place| Some(scores[place]) == best).collect()
}

/// Finds a typed entry of a list by its text, or else by its number from 1.
pub fn find(typed: &str, list: &[String]) -> Option<usize> {
    let (typed, folded) = (typed.trim(), fold(typed));
    let by_number = || typed.parse::<usize>().ok()?.checked_sub(1).filter(|&place| place < list.len());
    let by_spelling = || list.iter().position(|entry| !folded.is_empty() && fold(entry) == folded);
    list.iter().position(|entry| entry == typed).or_else(by_spelling).or_else(by_number)
}

pub fn numbered(list: &[String]) -> String {
    list.iter().zip(1..).map(|(entry, number)| format!("{number}. {entry}")).collect::<Vec<_>>().join("  ")
}

pub fn names(seats: impl IntoIterator<Item = Seat>, roster: &Roster) -> String {
    seats.into_iter().map(|seat| roster.name(seat)).collect::<Vec<_>>().join(", ")
}

pub fn score_lines(scores: &[i64], roster: &Roster) -> Vec<Message> {
    roster.seats().map(|seat| msg!("game-score", name = roster.name(seat), score = scores[seat])).collect()
}

pub fn lines(messages: Vec<Message>) -> Vec<Line> {
    messages.into_iter().map(Line::Message).collect()
}
