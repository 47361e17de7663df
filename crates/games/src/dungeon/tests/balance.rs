//! Scripted players, who see only the view, and how they fare on each level.

use std::collections::VecDeque;

use super::*;
use crate::dungeon::cells::{AREA, Cells, SIDE};
use crate::dungeon::things::{POTION_HEALS, Species, Thing};
use crate::dungeon::view::Sight;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Reads warnings, picks its fights, and heads for the door when light or health runs low.
    Sensible,
    /// Takes on all that it sees, and ignores the warnings.
    Reckless,
}

fn beside(view: &View, cell: usize) -> impl Iterator<Item = Sight> {
    Cells::one(cell).beside().iter().filter_map(|cell| view.squares[cell])
}

/// Whether wraiths in plain sight account for a warning next to this square.
pub fn is_proved_safe(view: &View, cell: usize) -> bool {
    Cells::one(cell).beside().iter().any(|other| {
        let in_sight = beside(view, other).filter(|sight| sight.monster.is_some()).count() as u32;
        view.squares[other].is_some_and(|sight| sight.visited && sight.warning == in_sight)
    })
}

/// Each square that can be walked or fought to, nearest first, with its distance and the first step.
fn routes(view: &View, style: Style) -> Vec<(usize, u32, Direction)> {
    let (mut routes, mut queued) = (Vec::new(), [false; AREA]);
    let mut queue = VecDeque::from([(view.hero.cell, 0, None)]);
    queued[view.hero.cell] = true;
    while let Some((from, steps, first)) = queue.pop_front() {
        for direction in Direction::ALL {
            let Some(cell) = direction.step(from, SIDE).filter(|&cell| !queued[cell]) else { continue };
            let Some(sight) = view.squares[cell].filter(|sight| sight.thing != Thing::Wall) else { continue };
            let is_deadly = sight.monster.is_some_and(|monster| monster.species == Species::Wraith);
            if is_deadly || (sight.risky && style == Style::Sensible && !is_proved_safe(view, cell)) {
                continue;
            }
            queued[cell] = true;
            routes.push((cell, steps + 1, first.unwrap_or(direction)));
            if sight.monster.is_none() && sight.thing != Thing::Door {
                queue.push_back((cell, steps + 1, first.or(Some(direction))));
            }
        }
    }
    routes
}

/// The health that a square's monster is likely to cost.
fn toll(view: &View, sight: Sight) -> f32 {
    sight.monster.map_or(0.0, |monster| {
        let blow = (monster.weakest + monster.strongest) as f32 / 2.0 - view.hero.shield as f32;
        (monster.health as f32 / (3.5 + view.hero.sword as f32) - 0.4).max(0.2) * blow.max(0.0)
    })
}

pub fn choose(view: &View, style: Style) -> Action {
    let hero = &view.hero;
    let may_drink = hero.potions > 0 && hero.health < hero.max_health;
    if let Some(fight) = view.fight {
        let is_in_danger = style == Style::Sensible && fight.blow >= hero.health;
        return if is_in_danger && may_drink { Action::Drink } else { Action::Attack };
    }
    if may_drink && (hero.health + POTION_HEALS <= hero.max_health || hero.health == 1) {
        return Action::Drink;
    }
    if view.is_at_door() {
        return Action::Descend;
    }
    let strength = (hero.health + hero.potions * POTION_HEALS) as f32;
    let appeal = |&(cell, steps, _): &(usize, u32, Direction)| {
        let sight = view.squares[cell].expect("routes run through what is known");
        let fog = Cells::one(cell).beside().filter(|cell| view.squares[cell].is_none()).count();
        let worth = match (sight.thing, style) {
            (Thing::Door, Style::Reckless) => -50.0,
            (Thing::Door, _) if hero.torch <= steps + 2 => 30.0,
            (Thing::Door, _) => 0.0,
            _ if sight.visited => return f32::MIN,
            (Thing::Sword | Thing::Shield | Thing::Potion, _) => 9.0,
            (Thing::Treasure, _) => 4.0,
            _ if fog == 0 && view.difficulty != Difficulty::Hard => -20.0,
            _ => 0.0,
        };
        let risk = if style == Style::Sensible { 12.0 * toll(view, sight) / strength } else { 0.0 };
        worth + fog as f32 - steps as f32 - risk
    };
    let best = routes(view, style).into_iter().max_by(|a, b| appeal(a).total_cmp(&appeal(b)));
    Action::Move { direction: best.expect("there is always a way on").2 }
}

/// The percentage of games in which the hero gets out, through the last door.
fn escapes(difficulty: &str, deeper: bool, style: Style) -> u64 {
    const GAMES: u64 = 100;
    let escapes = |&seed: &u64| {
        let mut table =
            TestTable::<Dungeon>::new(1, json!({"difficulty": difficulty, "deeper": deeper}), seed);
        while !table.game.is_over() {
            table.act(0, choose(&table.view(0), style)).unwrap();
        }
        table.state().ending == Some(Ending::Escaped)
    };
    (0..GAMES).filter(escapes).count() as u64 * 100 / GAMES
}

#[test]
fn the_levels_differ_and_none_is_hopeless_or_trivial() {
    let measure = |deeper, style| {
        let rates = ["easy", "normal", "hard"].map(|difficulty| escapes(difficulty, deeper, style));
        println!("{style:?}, deeper {deeper}: escapes {rates:?} percent on easy, normal and hard");
        rates
    };
    let sensible @ [easy, normal, hard] = measure(false, Style::Sensible);
    let (reckless, deep) = (measure(false, Style::Reckless), measure(true, Style::Sensible));
    assert!(easy < 100 && easy >= normal + 8 && normal >= hard + 8 && hard >= 50);
    assert!(deep.is_sorted_by(|a, b| a > b) && deep[2] >= 5);
    for level in 0..3 {
        assert!(reckless[level] + 10 <= sensible[level], "choices matter");
        assert!(deep[level] < sensible[level], "going deeper is a risk");
    }
}
