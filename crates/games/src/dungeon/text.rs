use std::fmt::Debug;

use parlor_engine::{Line, Message, msg};

use super::Action;
use super::cells::SIDE;
use super::things::{Species, Thing};
use super::view::{Ending, Happening, Sight, View};
use crate::common::direction::Direction;
use crate::common::{grid, keyword};

pub const PLAIN: &[(&str, &str)] = &[
    ("⬜", ". "),
    ("🧙", "@ "),
    ("👾", "M "),
    ("💎", "$ "),
    ("🚪", "> "),
    ("⬛", "~ "),
    ("🧱", "# "),
    ("🧪", "! "),
    ("🔪", "/ "),
    ("🔰", "] "),
    ("❓", "? "),
];

fn symbol(sight: Option<Sight>) -> &'static str {
    let Some(sight) = sight else { return "⬛" };
    match sight.thing {
        _ if sight.monster.is_some() => "👾",
        Thing::Floor if sight.risky => "❓",
        Thing::Floor => ["⬜", "1", "2", "3", "4"][sight.warning as usize],
        Thing::Wall => "🧱",
        Thing::Door => "🚪",
        Thing::Treasure => "💎",
        Thing::Potion => "🧪",
        Thing::Sword => "🔪",
        Thing::Shield => "🔰",
    }
}

/// A one-word variant as it is in JSON, which is how messages select on it.
fn key(variant: impl Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

pub fn face(view: &View) -> Vec<Line> {
    let hero = &view.hero;
    let draw = |(cell, &sight)| match symbol(sight) {
        _ if cell == hero.cell && view.ending != Some(Ending::Caught) => "🧙",
        symbol => symbol,
    };
    let mut messages: Vec<Message> = view.last.iter().map(|&happening| tell(happening)).collect();
    if view.turn == 0 {
        messages.push(msg!("dungeon-legend", difficulty = key(view.difficulty)));
    }
    messages.push(msg!(
        "dungeon-standing",
        health = hero.health,
        max = hero.max_health,
        torch = hero.torch,
        gold = hero.gold,
        hoard = view.hoard,
        explored = view.explored,
        depth = view.depth,
        floors = view.floors,
    ));
    messages.push(msg!("dungeon-pack", potions = hero.potions, sword = hero.sword, shield = hero.shield));
    if view.ending.is_none() {
        messages.extend(dangers(view));
    }
    messages.push(prompt(view));
    let board = grid::draw(SIDE, view.squares.iter().enumerate().map(draw));
    board.into_iter().chain(messages.into_iter().map(Line::Message)).collect()
}

fn tell(happening: Happening) -> Message {
    match happening {
        Happening::Walked { direction } => msg!("dungeon-walked", direction = key(direction)),
        Happening::TorchDied => msg!("dungeon-torch-died"),
        Happening::Stumbled => msg!("dungeon-stumbled"),
        Happening::Found { thing, gold } => msg!("dungeon-found", thing = key(thing), gold = gold),
        Happening::Met { species } => msg!("dungeon-met", species = key(species)),
        Happening::Struck { roll, damage, .. } => msg!("dungeon-struck", roll = roll, damage = damage),
        Happening::Beat { species, gold } => msg!("dungeon-beat", species = key(species), gold = gold),
        Happening::Hurt { species, damage, .. } => {
            msg!("dungeon-hurt", species = key(species), damage = damage)
        }
        Happening::Fled { roll } => msg!("dungeon-fled", roll = roll),
        Happening::Drank { healed } => msg!("dungeon-drank", healed = healed),
        Happening::Descended { depth } => msg!("dungeon-descended", depth = depth),
    }
}

/// What the symbols around the hero leave out.
fn dangers(view: &View) -> Vec<Message> {
    let count = view.squares[view.hero.cell].map_or(0, |sight| sight.warning);
    let describe = |(direction, _, sight): (Direction, usize, Sight)| {
        let what = match sight.monster {
            Some(monster) if monster.species == Species::Wraith => msg!("dungeon-wraith"),
            Some(monster) => msg!(
                "dungeon-guard",
                species = key(monster.species),
                health = monster.health,
                weakest = monster.weakest,
                strongest = monster.strongest,
                thing = key(sight.thing),
            ),
            None if sight.risky => msg!("dungeon-risky", thing = key(sight.thing)),
            None => return None,
        };
        Some(msg!("dungeon-ahead", direction = key(direction), what = what))
    };
    let warning = (count > 0).then(|| msg!("dungeon-warning", count = count));
    warning.into_iter().chain(view.ways().filter_map(describe)).collect()
}

fn prompt(view: &View) -> Message {
    match (view.ending, view.fight) {
        (Some(Ending::Escaped), _) => msg!("dungeon-escaped", gold = view.hero.gold),
        (Some(Ending::Slain), _) => msg!("dungeon-slain"),
        (Some(Ending::Caught), _) => msg!("dungeon-caught"),
        (Some(Ending::LostInTheDark), _) => msg!("dungeon-lost"),
        (Some(Ending::GaveUp), _) => msg!("dungeon-gave-up"),
        (None, Some(fight)) => msg!("dungeon-prompt-fight", blow = fight.blow),
        (None, None) if view.is_at_door() => msg!("dungeon-prompt-door"),
        (None, None) => msg!("dungeon-prompt"),
    }
}

pub fn parse(view: &View, line: &str) -> Result<Action, Message> {
    let words = [
        (msg!("dungeon-word-attack"), Action::Attack),
        (msg!("dungeon-word-flee"), Action::Flee),
        (msg!("dungeon-word-drink"), Action::Drink),
        (msg!("dungeon-word-descend"), Action::Descend),
        (msg!("dungeon-word-leave"), Action::Leave),
    ];
    let by_word = || words.into_iter().find(|(word, _)| keyword::is(line, word)).map(|(_, action)| action);
    let step = Direction::read(line).map(|direction| Action::Move { direction });
    step.or_else(by_word).ok_or_else(|| prompt(view))
}
