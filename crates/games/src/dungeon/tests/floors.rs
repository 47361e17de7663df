//! What the real deal promises of every floor.

use super::balance::is_proved_safe;
use super::*;
use crate::common::uniform::assert_uniform;
use crate::dungeon::cells::{AREA, SIDE};

fn dealt(difficulty: &str, deeper: bool, seed: u64) -> Dungeon {
    TestTable::<Dungeon>::new(1, json!({"difficulty": difficulty, "deeper": deeper}), seed).state().clone()
}

/// The fewest steps to each cell that can be reached without passing the door or `obstacles`.
fn distances(floor: &Floor, obstacles: Cells) -> [Option<u32>; AREA] {
    let mut steps = [None; AREA];
    steps[floor.start] = Some(0);
    for distance in 0..AREA as u32 {
        for from in (0..AREA).filter(|&cell| floor.squares[cell].thing != Thing::Door) {
            for to in Direction::ALL.into_iter().filter_map(|direction| direction.step(from, SIDE)) {
                if steps[from] == Some(distance) && !obstacles.has(to) {
                    steps[to].get_or_insert(distance + 1);
                }
            }
        }
    }
    steps
}

#[test]
fn every_square_can_be_reached_and_the_door_is_far_but_within_one_torch() {
    for (difficulty, seed) in ["normal", "hard"].into_iter().cycle().zip(0..100) {
        let game = dealt(difficulty, true, seed);
        for (floor, depth) in game.floors.iter().zip(1..) {
            let walls = floor.holding(Thing::Wall);
            assert_eq!(distances(floor, walls).iter().flatten().count(), AREA - walls.count() as usize);
            let obstacles = if difficulty == "hard" { walls | floor.monsters() } else { walls };
            let door = floor.holding(Thing::Door).iter().next().unwrap();
            assert!((5..=game.difficulty.torch(depth)).contains(&distances(floor, obstacles)[door].unwrap()));
        }
    }
}

#[test]
fn on_hard_the_view_alone_proves_a_way_to_the_door() {
    for seed in 0..40 {
        let mut game = dealt("hard", true, seed);
        for depth in 1..=DEEPEST {
            game.depth = depth;
            let mut needed_thought = false;
            while !game.floor().seen().meets(game.floor().holding(Thing::Door)) {
                let view = game.view(Viewer::Public);
                let open = Cells::ALL.filter(|cell| {
                    view.squares[cell]
                        .is_some_and(|s| !s.visited && s.thing != Thing::Wall && s.monster.is_none())
                });
                let plain = open.iter().find(|&cell| !view.squares[cell].unwrap().risky);
                let proved = open.iter().find(|&cell| is_proved_safe(&view, cell));
                let cell = plain.or(proved).expect("no guess is needed");
                needed_thought |= plain.is_none();
                assert_eq!(game.floor().squares[cell].monster, None);
                game.floors[depth - 1].visited = game.floor().visited | Cells::one(cell);
            }
            assert!(needed_thought);
        }
    }
}

#[test]
fn each_corner_is_as_likely_a_start_and_no_side_is_favoured() {
    let (mut starts, mut doors) = ([0; 4], [0; 4]);
    for seed in 0..600 {
        let floor = dealt("normal", false, seed).floor().clone();
        let corner = [0, 4, 20, 24].iter().position(|&corner| corner == floor.start);
        starts[corner.unwrap()] += 1;
        let door = floor.holding(Thing::Door).iter().next().unwrap();
        for (side, is_there) in
            [door / 5 < 2, door / 5 > 2, door % 5 < 2, door % 5 > 2].into_iter().enumerate()
        {
            doors[side] += usize::from(is_there);
        }
    }
    assert_uniform(&starts);
    assert_uniform(&doors);
}

#[test]
fn deeper_floors_are_harder_and_richer() {
    let threat =
        |floor: &Floor| floor.squares.iter().filter_map(|s| s.monster).map(|m| m.health).sum::<u32>();
    assert!(dealt("normal", true, 0).floors.iter().map(threat).is_sorted_by(|a, b| a < b));
    let wraiths: Vec<_> =
        dealt("hard", true, 0).floors.iter().map(|floor| floor.monsters().count()).collect();
    assert_eq!(wraiths, [4, 5, 5, 6, 6]);
    for difficulty in [Difficulty::Normal, Difficulty::Hard] {
        assert!((1..=DEEPEST).map(|depth| things::hoard(difficulty, depth)).is_sorted_by(|a, b| a < b));
    }
}

#[test]
fn fog_hides_all_but_the_next_squares_until_the_game_is_over() {
    for event in [parlor_engine::Event::Stop, parlor_engine::Event::Leave { seat: 0 }] {
        let mut table = TestTable::<Dungeon>::new(1, json!({"deeper": true}), 0);
        let shown = |view: View| (view.squares.iter().flatten().count(), view.maps.len());
        assert_eq!(shown(table.public_view()), (3, 0));
        table.happen(event);
        assert_eq!(shown(table.public_view()), (AREA, DEEPEST));
        assert!(table.game.outcome().unwrap().winners.is_empty());
    }
}
