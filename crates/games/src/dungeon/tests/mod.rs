mod balance;
mod floors;
mod rules;

use parlor_engine::Rng;
use parlor_engine::kit::{Conformance, TestTable};
use serde_json::json;

use super::cells::Cells;
use super::things::{Monster, Species, Square, Thing};
use super::*;
use crate::common::checks::in_english;

impl Conformance for Dungeon {
    fn with_other_secrets(&self, _viewer: Viewer, rng: &mut Rng) -> Option<Self> {
        let mut other = self.ending.is_none().then(|| self.clone())?;
        if self.depth < self.floors.len() {
            other.floors[self.depth..].rotate_left(1);
        }
        let floor = &mut other.floors[self.depth - 1];
        let fog: Vec<usize> = (Cells::ALL - floor.seen()).iter().collect();
        for &cell in &fog {
            floor.squares.swap(cell, *rng.pick(&fog)?);
        }
        if self.difficulty == Difficulty::Hard {
            // Wraiths also move within sight, wherever the warnings stay the same.
            let warnings = |floor: &Floor| {
                let haunt = floor.haunt();
                floor.visited.iter().map(|cell| haunt.warning(cell)).collect::<Vec<_>>()
            };
            let hideouts: Vec<usize> = floor.haunt().suspected(floor.visited).iter().collect();
            for &cell in &hideouts {
                let (mut moved, to) = (floor.clone(), *rng.pick(&hideouts)?);
                moved.squares[cell].monster = floor.squares[to].monster;
                moved.squares[to].monster = floor.squares[cell].monster;
                if warnings(&moved) == warnings(floor) {
                    *floor = moved;
                }
            }
        }
        Some(other)
    }

    fn spell(action: &Action) -> String {
        match action {
            Action::Move { direction } => format!("{direction:?}"),
            other => format!("{other:?}"),
        }
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        let step = Action::Move { direction: Direction::ALL[rng.below(4)] };
        vec![step, Action::Attack, Action::Flee, Action::Drink, Action::Descend, Action::Leave]
    }
}

/// A game on a floor drawn by hand, with the hero at A1.
struct Scene {
    game: Dungeon,
    rng: Rng,
}

impl Scene {
    /// `#` wall, `>` door, `$` treasure, `!` potion, `/` sword, `]` shield, `T` troll, `W` wraith.
    fn new(difficulty: &str, deeper: bool, map: &str) -> Self {
        let table = TestTable::<Dungeon>::new(1, json!({"difficulty": difficulty, "deeper": deeper}), 0);
        let mut game = table.state().clone();
        let marks: Vec<char> = map.chars().filter(|&mark| mark != ' ').collect();
        let square = |cell: usize| match marks.get(cell) {
            Some('#') => Square::of(Thing::Wall),
            Some('>') => Square::of(Thing::Door),
            Some('$') => Square::of(Thing::Treasure),
            Some('!') => Square::of(Thing::Potion),
            Some('/') => Square::of(Thing::Sword),
            Some(']') => Square::of(Thing::Shield),
            Some('T') => Square { thing: Thing::Treasure, monster: Some(Monster::new(Species::Troll)) },
            Some('W') => Square { thing: Thing::Floor, monster: Some(Monster::new(Species::Wraith)) },
            _ => Square::of(Thing::Floor),
        };
        game.floors[0] = Floor { squares: std::array::from_fn(square), start: 0, visited: Cells::one(0) };
        game.hero.cell = 0;
        Self { game, rng: Rng::from_number(0) }
    }

    fn play(&mut self, action: Action) -> Result<(), Message> {
        self.game.last.clear();
        self.game.turn += 1;
        self.game.play(&action, &mut self.rng)
    }

    fn walk(mut self, path: &[Direction]) -> Self {
        path.iter().for_each(|&direction| self.play(Action::Move { direction }).unwrap());
        self
    }

    fn said(&self) -> Vec<String> {
        in_english(text::face(&self.game.view(Viewer::Public)))
    }
}
