use std::collections::{BTreeMap, BTreeSet};

use parlor_engine::{Level, Player};

use super::super::fleet::{Area, area_of};
use super::*;
use crate::common::uniform::assert_proportions;

fn against_the_computer(settings: serde_json::Value, seed: u64) -> Table {
    Table::deal(vec![Player::human("A"), Player::bot("B", Level::Hard)], &settings, &[], seed).unwrap()
}

#[test]
fn the_computer_is_ready_at_once_and_the_player_opens_unless_told_otherwise() {
    for (settings, opener) in [(json!({}), 0), (json!({"opener": "computer"}), 1)] {
        let mut table = against_the_computer(settings, 0);
        assert_eq!(table.game.waiting_on(), [0]);
        // The computer can also place for a seat that is not its own.
        for _ in 0..2 {
            let action = table.game.bot_job(0, |_| Vec::new())().unwrap();
            table.happen(parlor_engine::Event::Action { by: Viewer::Seat(0), action });
        }
        assert_eq!(table.view(0).turn, Some(opener));
    }
}

/// How many whole fleets have their battleship in `battleship`.
fn fleets_around(battleship: Area) -> usize {
    let all: Area = (1 << 100) - 1;
    let has_right_neighbour: Area = (0..100).filter(|cell| cell % SIDE < 9).map(area_of).sum();
    let threes: Vec<Area> = Berth::all(3).map(Berth::area).filter(|area| area & battleship == 0).collect();
    let mut fleets = 0;
    for cruiser in &threes {
        for submarine in threes.iter().filter(|&submarine| submarine & cruiser == 0) {
            let free = all & !(battleship | cruiser | submarine);
            let (across, down) = (free & (free >> 1) & has_right_neighbour, free & (free >> SIDE));
            let twos = (across.count_ones() + down.count_ones()) as usize;
            // Two short ships clash where they leave the same cell in different directions.
            let [right, left, below, above] = [across, across << 1, down, down << SIDE];
            let shared =
                [right & left, right & below, right & above, left & below, left & above, below & above];
            let clashes: u32 = shared.iter().map(|cells| cells.count_ones()).sum();
            fleets += twos * (twos - 1) - 2 * clashes as usize;
        }
    }
    fleets
}

#[test]
fn every_fleet_of_the_computer_is_equally_likely() {
    let bots = vec![Player::bot("A", Level::Easy); 2];
    let mut seen = BTreeMap::new();
    for seed in 0..3000 {
        for side in &Table::deal(bots.clone(), &json!({}), &[], seed).unwrap().state().sides {
            *seen.entry(side.fleet[0].area()).or_insert(0) += 1;
        }
    }
    let weights: Vec<_> = seen.keys().map(|&area| fleets_around(area)).collect();
    let counts: Vec<_> = seen.into_values().collect();
    assert_eq!(counts.len(), 140);
    assert_proportions(&counts, &weights);

    // A battleship at the edge leaves room for more fleets. Pooling the roomier half of its berths
    // tells this from placing ships one by one, which would make both halves alike.
    let mut berths: Vec<_> = weights.into_iter().zip(counts).collect();
    berths.sort_by_key(|&(weight, _)| weight);
    let pool = |half: &[(usize, usize)]| half.iter().fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
    let (weights, counts): (Vec<_>, Vec<_>) = berths.chunks(70).map(pool).unzip();
    assert_proportions(&counts, &weights);
}

fn shots_of(level: Level, table: &Table) -> BTreeSet<String> {
    let (view, mut rng) = (table.view(0), Rng::from_number(0));
    let shots = (0..60).filter_map(|_| bot::shot(&view.waters[1], level, &mut rng));
    shots.map(|cell| grid::cell_name(cell / SIDE, cell % SIDE)).collect()
}

#[test]
fn hard_follows_a_line_of_hits_and_the_others_sometimes_stray() {
    let table = after("A1 A2");
    assert_eq!(shots_of(Level::Hard, &table), ["A3".to_owned()].into());
    for level in [Level::Easy, Level::Normal] {
        let shots = shots_of(level, &table);
        assert!(shots.contains("A3") && shots.len() > 3, "{level:?}: {shots:?}");
    }
}

#[test]
fn hard_goes_back_to_a_hit_that_a_wreck_does_not_explain() {
    let shots = shots_of(Level::Hard, &after("C1 D1 D2"));
    assert_eq!(shots, ["C2".to_owned()].into());
}

#[test]
fn each_level_needs_fewer_shots_than_the_one_below() {
    let mean_shots = |level| {
        let mut rng = Rng::from_number(1);
        let games = (0..40).map(|_| {
            let mut side = Side { fleet: fleet::complete(&[], &mut rng), ..Side::default() };
            while side.losses() < LENGTHS.len() {
                side.take_shot(bot::shot(&side.view(false), level, &mut rng).unwrap()).unwrap();
            }
            side.shots.len()
        });
        games.sum::<usize>() / 40
    };
    let [easy, normal, hard] = [Level::Easy, Level::Normal, Level::Hard].map(mean_shots);
    assert!(easy > normal && normal > hard && hard < 51, "{easy}, {normal}, {hard}");
}
