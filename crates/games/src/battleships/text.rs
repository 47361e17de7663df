use parlor_engine::{Line, Message, Roster, Seat, msg};
use unicode_width::UnicodeWidthStr;

use super::fleet::{LENGTHS, SIDE, area_of};
use super::view::{Stage, View, Waters};
use crate::common::grid;

const WATER: &str = "🌊";
const SHIP: &str = "🚢";
const HIT: &str = "💥";
const MISS: &str = "❌";
/// The column where the second board starts.
const RIGHT: usize = 37;

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    let left = view.you.filter(|&seat| seat < 2).unwrap_or(0);
    let seats = [left, 1 - left];
    let caption = msg!("battleships-boards", left = roster.name(left), right = roster.name(1 - left));
    let mut lines = vec![Line::Message(caption)];
    let [own, other] = seats.map(|seat| board(&view.waters[seat]));
    lines.extend(own.iter().zip(&other).filter_map(|pair| match pair {
        (Line::Literal(own), Line::Literal(other)) => {
            Some(Line::Literal(format!("{own}{}{other}", " ".repeat(RIGHT - own.width()))))
        }
        _ => None,
    }));
    let mut notes = Vec::new();
    // Both sides' last shots, since the computer answers before a player has read their own.
    if let Some(last) = view.last {
        notes.extend([1 - last, last].into_iter().filter_map(|seat| last_shot(view, seat, roster)));
    }
    if view.waters.iter().all(|waters| waters.ready) {
        notes.extend(seats.map(|seat| afloat(&view.waters[seat], roster.name(seat))));
    }
    notes.extend(prompt(view, roster));
    lines.extend(notes.into_iter().map(Line::Message));
    lines
}

fn board(waters: &Waters) -> Vec<Line> {
    let (hits, untried, ships) = (waters.hits(), waters.untried(), waters.known_ships());
    let symbol = |cell| match area_of(cell) {
        cell if cell & hits != 0 => HIT,
        cell if cell & untried == 0 => MISS,
        cell if cell & ships != 0 => SHIP,
        _ => WATER,
    };
    grid::draw(SIDE, (0..SIDE * SIDE).map(symbol))
}

fn last_shot(view: &View, seat: Seat, roster: &Roster) -> Option<Message> {
    let waters = &view.waters[1 - seat];
    let shot = waters.shots.last()?;
    let report = match waters.ships.iter().find(|ship| Some(ship.ship) == shot.sank) {
        Some(wreck) => {
            let [from, to] = wreck.berth.ends().map(|cell| grid::cell_name(cell / SIDE, cell % SIDE));
            msg!("battleships-sank-between", ship = wreck.ship, from = from, to = to)
        }
        None if shot.hit => msg!("battleships-hit"),
        None => msg!("battleships-missed"),
    };
    Some(report.with("name", roster.name(seat)).with("cell", grid::cell_name(shot.row, shot.column)))
}

fn afloat(waters: &Waters, name: &str) -> Message {
    let is_afloat = |ship: &usize| waters.shots.iter().all(|shot| shot.sank != Some(*ship));
    let lengths: Vec<_> =
        (0..LENGTHS.len()).filter(is_afloat).map(|ship| LENGTHS[ship].to_string()).collect();
    msg!("battleships-fleet-left", name = name, count = lengths.len(), lengths = lengths.join(", "))
}

fn prompt(view: &View, roster: &Roster) -> Vec<Message> {
    if let Some(own) = view.to_place() {
        let ship = own.ships.len();
        return match LENGTHS.get(ship) {
            Some(&length) => vec![
                msg!("battleships-place-next", ship = ship, length = length),
                msg!("battleships-how-to-place", length = length),
            ],
            None => vec![msg!("battleships-all-placed")],
        };
    }
    match (view.stage, view.turn, view.winner) {
        (Stage::Placing, ..) => (0..2)
            .filter(|&seat| !view.waters[seat].ready)
            .map(|seat| msg!("battleships-is-placing", name = roster.name(seat)))
            .collect(),
        (_, Some(seat), _) if view.you == Some(seat) => {
            vec![msg!("battleships-type-a-shot", name = roster.name(seat))]
        }
        (_, Some(seat), _) => vec![msg!("battleships-to-fire", name = roster.name(seat))],
        (_, None, Some(seat)) => vec![msg!("game-won", name = roster.name(seat))],
        (_, None, None) => vec![msg!("battleships-stopped")],
    }
}
