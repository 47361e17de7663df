use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Rng};
use serde_json::json;

use super::*;
use crate::common::checks::in_english;
use crate::common::direction::Direction::{Down, Left, Right, Up};
use crate::common::uniform::{assert_proportions, assert_uniform};

impl Conformance for TwentyFortyEight {
    fn with_other_secrets(&self, _viewer: Viewer, _rng: &mut Rng) -> Option<Self> {
        None
    }

    fn spell(action: &Action) -> String {
        match action {
            Action::Slide { direction } => format!("{direction:?}"),
            other => format!("{other:?}"),
        }
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        let direction = Direction::ALL[rng.below(4)];
        vec![Action::Slide { direction }, Action::Suggest { direction }, Action::Finish]
    }
}

type Table = TestTable<TwentyFortyEight>;

fn table(seed: u64) -> Table {
    TestTable::new(1, json!({}), seed)
}

fn board(rows: [[u32; 4]; 4]) -> Board {
    Board::of_values(rows.as_flattened().try_into().unwrap())
}

fn slide(table: &mut Table, direction: Direction) -> Result<(), Message> {
    table.act(0, Action::Slide { direction })
}

/// Asks for a hint and has it answered, as a room does.
fn consult(table: &mut Table) -> Direction {
    table.act(0, Action::Hint).unwrap();
    assert_eq!(table.game.bot_to_move(), Some(0));
    let action = table.game.bot_job(0, |_| Vec::new())().unwrap();
    table.happen(Event::Action { by: Viewer::Seat(0), action });
    table.view(0).hint.unwrap()
}

fn play_until_stuck(table: &mut Table) {
    let mut rng = Rng::from_number(0);
    while let Some(&direction) = rng.pick(&table.view(0).open) {
        slide(table, direction).unwrap();
    }
}

fn said(table: &Table) -> Vec<String> {
    in_english(table.game.text(Viewer::Seat(0)))
}

#[test]
fn a_tile_merges_once_a_move_and_the_pair_nearer_the_edge_goes_first() {
    let start = board([[2, 2, 2, 2], [4, 2, 2, 0], [2, 0, 2, 2], [4, 8, 4, 0]]);
    let expected = [
        (Left, [[4, 4, 0, 0], [4, 4, 0, 0], [4, 2, 0, 0], [4, 8, 4, 0]], 16),
        (Right, [[0, 0, 4, 4], [0, 0, 4, 4], [0, 0, 2, 4], [0, 4, 8, 4]], 16),
        (Up, [[2, 4, 4, 4], [4, 8, 2, 0], [2, 0, 4, 0], [4, 0, 0, 0]], 12),
        (Down, [[2, 0, 0, 0], [4, 0, 2, 0], [2, 4, 4, 0], [4, 8, 4, 4]], 12),
    ];
    for (direction, rows, points) in expected {
        let slid = start.slide(direction).unwrap();
        assert_eq!((slid.board, slid.points), (board(rows), points), "{direction:?}");
    }
}

#[test]
fn the_view_tells_where_each_tile_went() {
    let mut table = table(3);
    let mut rng = Rng::from_number(0);
    while let Some(&direction) = rng.pick(&table.view(0).open) {
        let before = table.view(0);
        slide(&mut table, direction).unwrap();
        let after = table.view(0);
        let last = after.last.unwrap();
        let mut cells = [0; 16];
        last.travels.iter().for_each(|travel| cells[travel.to] += before.cells[travel.from]);
        assert!(cells[last.added] == 0 && [2, 4].contains(&after.cells[last.added]));
        cells[last.added] = after.cells[last.added];
        assert_eq!((cells, before.score + last.points), (after.cells, after.score));
    }
}

#[test]
fn new_tiles_are_twos_nine_times_in_ten_and_fall_anywhere() {
    let (mut first_cells, mut later_cells) = ([0; 16], [0; 14]);
    let (mut first_kinds, mut later_kinds) = ([0; 2], [0; 2]);
    for seed in 0..2000 {
        let mut table = table(seed);
        let start = table.view(0);
        let tiles: Vec<usize> = (0..16).filter(|&cell| start.cells[cell] > 0).collect();
        assert_eq!(tiles.len(), 2);
        for cell in tiles {
            first_cells[cell] += 1;
            first_kinds[start.cells[cell] as usize / 4] += 1;
        }
        slide(&mut table, start.open[0]).unwrap();
        let View { cells, last, score, .. } = table.view(0);
        let added = last.unwrap().added;
        later_kinds[cells[added] as usize / 4] += 1;
        // With no merge, 14 cells were empty.
        if score == 0 {
            later_cells[cells[..added].iter().filter(|&&value| value == 0).count()] += 1;
        }
    }
    assert_uniform(&first_cells);
    assert_uniform(&later_cells);
    assert_proportions(&first_kinds, &[9, 1]);
    assert_proportions(&later_kinds, &[9, 1]);
}

#[test]
fn each_refusal_has_its_own_reason() {
    let mut table = (0..).map(table).find(|table| !table.view(0).open.contains(&Up)).unwrap();
    let blocked = Err(msg!("game-2048-blocked", direction = Up.name()));
    assert_eq!(slide(&mut table, Up), blocked);
    assert_eq!(table.act(0, Action::Finish), Err(msg!("game-2048-not-won")));
    assert_eq!(table.act(0, Action::Suggest { direction: Down }), Err(msg!("game-2048-not-asked")));
    table.act(0, Action::Hint).unwrap();
    assert_eq!(table.act(0, Action::Suggest { direction: Up }), blocked);
    let by_moderator = Event::Action { by: Viewer::Moderator, action: json!({"type": "hint"}) };
    assert_eq!(table.game.apply(0, by_moderator), Err(msg!("game-not-seated")));
    assert_eq!(text::parse("sideways"), Err(msg!("game-2048-prompt")));
}

#[test]
fn a_stuck_board_loses_and_so_does_giving_up() {
    let mut stuck = table(1);
    play_until_stuck(&mut stuck);
    let outcome = stuck.game.outcome().unwrap();
    assert_eq!((outcome.winners, outcome.stopped), (vec![], false));
    assert!(stuck.view(0).cells.iter().all(|&value| value > 0));
    assert!(said(&stuck).last().unwrap().starts_with("No moves left"));
    for event in [Event::Stop, Event::Leave { seat: 0 }] {
        let mut table = table(1);
        table.happen(event);
        assert!(table.game.outcome().unwrap().winners.is_empty());
    }
}

#[test]
fn the_hint_leads_to_2048_and_the_win_stands_however_the_game_ends() {
    let mut led = table(0);
    let mut moves = Vec::new();
    while !led.view(0).won {
        moves.push(hint::suggest(led.state().board).expect("the hint does not get stuck"));
        slide(&mut led, moves[moves.len() - 1]).unwrap();
    }
    assert!(!led.game.is_over() && TwentyFortyEight::offers(&led.view(0)).contains(&Action::Finish));
    let endings: [fn(&mut Table); 3] =
        [play_until_stuck, |table| table.act(0, Action::Finish).unwrap(), |table| table.happen(Event::Stop)];
    for end in endings {
        let mut table = table(0);
        moves.iter().for_each(|&direction| slide(&mut table, direction).unwrap());
        end(&mut table);
        assert_eq!(table.game.outcome().unwrap().winners, [0]);
        assert!(said(&table).last().unwrap().starts_with("You win"));
    }
}

#[test]
fn a_move_cancels_a_request_and_clears_a_hint() {
    let mut table = table(2);
    let direction = consult(&mut table);
    table.act(0, Action::Hint).unwrap();
    assert_eq!((table.view(0).hint, table.game.bot_to_move()), (Some(direction), None));
    slide(&mut table, direction).unwrap();
    assert_eq!(table.view(0).hint, None);
    table.act(0, Action::Hint).unwrap();
    let direction = table.view(0).open[0];
    slide(&mut table, direction).unwrap();
    assert_eq!((table.view(0).thinking, table.game.bot_to_move()), (false, None));
}

#[test]
fn the_hint_avoids_a_move_that_ends_the_game() {
    // After left, the new tile is hemmed in by 32 and 64.
    let tight = board([[8, 4, 8, 4], [4, 8, 4, 8], [2, 4, 8, 64], [0, 8, 16, 32]]);
    assert_eq!((tight.open_directions(), hint::suggest(tight)), (vec![Down, Left], Some(Down)));
    let huge = board([[65536, 32768, 4, 2], [2, 4, 8, 16], [4, 8, 16, 32], [8, 16, 32, 0]]);
    assert!(huge.open_directions().contains(&hint::suggest(huge).unwrap()));
}

#[test]
fn the_text_face_shows_the_board_the_move_the_score_and_the_hint() {
    let mut table = table(0);
    while table.view(0).score == 0 {
        let direction = consult(&mut table);
        slide(&mut table, direction).unwrap();
    }
    consult(&mut table);
    let lines = [
        "  1    2    3    4",
        "A 2    2    ·    4",
        "B ·    ·    ·    2",
        "C ·    ·    ·    ·",
        "D ·    ·    ·    ·",
        "Slid up for 4 points. A new 2 is at A1.",
        "Score: 4. Moves: 3.",
        "Hint: slide down.",
        "Type up, down, left or right (w, s, a, d), or hint.",
    ];
    assert_eq!(said(&table), lines);
}
