use parlor_engine::Event;

use super::*;

fn across(ship: usize, row: usize, column: usize) -> Action {
    Action::Place { ship, row, column, direction: Direction::Across }
}

#[test]
fn each_bad_placement_has_its_own_reason() {
    let mut table = Table::new(2, json!({}), 0);
    assert_eq!(table.act(0, Action::Undo), Err(msg!("battleships-nothing-to-undo")));
    table.act(0, across(0, 1, 6)).unwrap();
    for (action, reason) in [
        (across(1, 0, 8), msg!("battleships-off-the-board", length = 3, cell = "A9")),
        (across(1, 1, 4), msg!("battleships-overlap", cell = "B7")),
        (across(2, 5, 5), msg!("battleships-out-of-order", ship = 1)),
        (across(usize::MAX, 5, 5), msg!("battleships-out-of-order", ship = 1)),
        (across(1, usize::MAX, 0), grid::no_such_cell(10, 10)),
        (Action::Ready, msg!("battleships-incomplete", count = 4)),
        (Action::fire(0), msg!("battleships-too-early")),
    ] {
        assert_eq!(table.act(0, action), Err(reason));
    }
    table.act(0, Action::Random).unwrap();
    assert_eq!(table.act(0, across(5, 5, 5)), Err(msg!("battleships-all-placed")));
    table.act(0, Action::Ready).unwrap();
    for action in [across(0, 5, 5), Action::Random, Action::Undo, Action::Ready] {
        assert_eq!(table.act(0, action), Err(msg!("battleships-fleet-fixed")));
    }
}

#[test]
fn a_ship_can_be_moved_over_its_old_berth_or_taken_back() {
    let mut table = Table::new(2, json!({}), 0);
    for action in [across(0, 0, 0), across(1, 1, 0), across(0, 0, 1), Action::Undo] {
        table.act(0, action).unwrap();
    }
    assert_eq!(table.state().sides[0].fleet, [Berth::new(0, 1, Direction::Across, 4).unwrap()]);
}

#[test]
fn random_keeps_what_was_placed_and_then_starts_afresh() {
    let mut table = Table::new(2, json!({}), 0);
    table.act(0, across(0, 0, 0)).unwrap();
    let [first, second] = [(); 2].map(|()| {
        table.act(0, Action::Random).unwrap();
        table.state().sides[0].fleet.clone()
    });
    assert_eq!((first.len(), first[0].ends()), (5, [0, 3]));
    assert_ne!(second[0], first[0]);
}

#[test]
fn both_place_at_once_unseen_by_the_other() {
    let mut table = Table::new(2, json!({}), 0);
    let before = (table.view(0), table.public_view());
    table.act(1, Action::Random).unwrap();
    assert_eq!((table.view(0), table.public_view()), before);
    assert_eq!(table.game.waiting_on(), [0, 1]);
    table.act(1, Action::Ready).unwrap();
    assert_eq!((table.game.waiting_on(), table.game.phase()), (vec![0], "placing"));
}

#[test]
fn turns_alternate_after_a_hit_too_and_a_bad_shot_costs_none() {
    let mut table = after("A1");
    assert_eq!(table.act(1, Action::fire(0)), Err(msg!("game-not-your-turn")));
    assert_eq!(table.act(0, Action::fire(0)), Err(msg!("battleships-fired-before", cell = "A1")));
    assert_eq!(table.act(0, Action::Fire { row: 0, column: 10 }), Err(grid::no_such_cell(10, 10)));
    table.act(0, Action::fire(1)).unwrap();
    assert_eq!(table.game.waiting_on(), [1]);
}

#[test]
fn a_sinking_shows_that_ship_and_not_the_one_that_it_touches() {
    let table = after("C1 D1 D2");
    let waters = &table.public_view().waters[1];
    let results: Vec<_> = waters.shots.iter().map(|shot| (shot.hit, shot.sank)).collect();
    assert_eq!(results, [(true, None), (true, None), (true, Some(3))]);
    assert_eq!(cells_of(waters.known_ships()).collect::<Vec<_>>(), [30, 31]);
    assert_eq!(table.game.scores(), [1, 0]);
}

#[test]
fn every_ending_shows_both_fleets() {
    let [mut left, mut stopped] = [after("A1"), after("A1")];
    left.happen(Event::Leave { seat: 0 });
    stopped.happen(Event::Stop);
    for (table, winners) in [(after(WHOLE_FLEET), vec![0]), (left, vec![1]), (stopped, vec![])] {
        assert_eq!(table.game.outcome().unwrap().winners, winners);
        assert_eq!(table.public_view().waters.map(|waters| waters.ships.len()), [5, 5]);
    }
}
