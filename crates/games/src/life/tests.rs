use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Rng};
use serde_json::{Value, json};

use super::run::REMEMBERED;
use super::*;
use crate::common::checks::in_english;
use crate::common::uniform::{assert_proportions, assert_uniform};

type Table = TestTable<Life>;

impl Conformance for Life {
    const ENDS: bool = false;

    fn with_other_secrets(&self, _viewer: Viewer, _rng: &mut Rng) -> Option<Self> {
        None
    }

    fn spell(action: &Action) -> String {
        match action {
            Action::Set { cells, alive } => {
                let names: Vec<_> = cells.iter().map(|at| grid::cell_name(at.row, at.column)).collect();
                format!("{} {}", if *alive { "on" } else { "off" }, names.join(" "))
            }
            Action::Pattern { name } => format!("{name:?}"),
            Action::Random => "random".into(),
            Action::Clear => "clear".into(),
            Action::Step { count } => format!("step {count}"),
        }
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        let side = self.run.board.side;
        let cells = (0..rng.below(6)).map(|_| Place { row: rng.below(side + 1), column: rng.below(side) });
        vec![
            Action::Set { cells: cells.collect(), alive: rng.chance(3, 4) },
            Action::Pattern { name: Pattern::ALL[rng.below(Pattern::ALL.len())] },
            Action::Step { count: rng.below(MOST_STEPS + 10) },
        ]
    }
}

fn enter(table: &mut Table, line: &str) -> Result<(), Message> {
    table.act(0, Life::parse(&table.view(0), line)?)
}

fn after(settings: Value, lines: &[&str]) -> Table {
    let mut table = Table::new(1, settings, 0);
    for line in lines {
        enter(&mut table, line).unwrap_or_else(|why| panic!("{line}: {why:?}"));
    }
    table
}

fn printed(table: &Table) -> Vec<String> {
    in_english(table.game.text(Viewer::Public))
}

/// The rules as they are told, one cell at a time.
fn next_by_counting(board: &Board) -> Board {
    let side = board.side as isize;
    let is_alive = |row: isize, column: isize| {
        (board.wrap || (0..side).contains(&row) && (0..side).contains(&column))
            && board.is_alive(row.rem_euclid(side) as usize, column.rem_euclid(side) as usize)
    };
    board.filled(|row, column| {
        let steps = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        let around =
            steps.iter().filter(|(down, right)| is_alive(row as isize + down, column as isize + right));
        matches!((board.is_alive(row, column), around.count()), (true, 2) | (_, 3))
    })
}

#[test]
fn a_step_agrees_with_counting_each_cells_neighbours() {
    let mut rng = Rng::from_number(0);
    for (side, wrap) in [5, 10, 20].into_iter().flat_map(|side| [(side, false), (side, true)]) {
        for eighths in (0..=8).cycle().take(45) {
            let board = Board::empty(side, wrap).filled(|_, _| rng.chance(eighths, 8));
            assert_eq!(board.next(), next_by_counting(&board));
        }
    }
}

#[test]
fn each_oscillator_has_its_known_period_on_every_board_that_offers_it() {
    let periods = [("blinker", 2), ("toad", 2), ("beacon", 2), ("pulsar", 3), ("pentadecathlon", 15)];
    for (size, fitting) in [("5x5", 3), ("10x10", 3), ("20x20", 5)] {
        for &(name, period) in &periods[..fitting] {
            let view = after(json!({"size": size}), &[name, "step 100"]).view(0);
            assert_eq!((view.fate, view.generation), (Some(Fate::Repeats { since: 0, period }), period));
        }
    }
}

#[test]
fn travellers_come_round_a_board_that_wraps_and_crash_on_one_that_does_not() {
    let fate =
        |size, wrap, name| after(json!({"size": size, "wrap": wrap}), &[name, "step 100"]).view(0).fate;
    assert_eq!(fate("5x5", true, "glider"), Some(Fate::Repeats { since: 0, period: 20 }));
    assert_eq!(fate("20x20", true, "glider"), Some(Fate::Repeats { since: 0, period: 80 }));
    assert_eq!(fate("10x10", true, "spaceship"), Some(Fate::Repeats { since: 0, period: 20 }));
    assert_eq!(fate("5x5", false, "glider"), Some(Fate::Settled { since: 11 }));
    let flown = after(json!({"size": "10x10"}), &["spaceship", "step 4"]).view(0);
    assert_eq!(flown.rows[3..7], ["..#..#....", "......#...", "..#...#...", "...####..."]);
}

#[test]
fn every_pattern_is_whole_wherever_it_is_offered() {
    for (size, count) in [("5x5", 6), ("10x10", 8), ("20x20", 10)] {
        let mut table = after(json!({"size": size}), &[]);
        let shapes = table.view(0).patterns;
        assert_eq!(shapes.len(), count);
        for Shape { name, rows } in shapes {
            enter(&mut table, &format!("{name:?}")).unwrap();
            assert_eq!(table.view(0).alive as usize, rows.concat().matches('#').count(), "{name:?}");
        }
    }
}

#[test]
fn it_says_when_it_dies_settles_or_repeats() {
    let news = |lines| printed(&after(json!({}), lines))[7].clone();
    assert_eq!(news(&["A1 B2 C3", "step 10"]), "It died out in generation 2.");
    assert_eq!(news(&["B2 B3 C2", "step 10"]), "It settled in generation 1.");
    assert_eq!(news(&["block", ""]), "It is settled: nothing changes.");
    assert_eq!(news(&["C2 C3 C4", "step", "step"]), "It repeats every 2 generations.");
}

#[test]
fn play_goes_on_after_any_fate_and_the_longest_run_is_the_score() {
    let mut table = after(json!({}), &["glider", "step 100", "blinker", "step 5", "step 51"]);
    let view = table.view(0);
    assert_eq!((view.generation, view.longest, view.rows[1].as_str()), (53, 11, "..#.."));
    enter(&mut table, "A1").unwrap();
    assert_eq!((table.view(0).generation, table.view(0).fate, table.game.is_over()), (0, None, false));
    table.happen(Event::Stop);
    assert_eq!(table.game.outcome().unwrap().scores, [11]);
    assert_eq!(printed(&table).pop().unwrap(), "Longest run: 11 generations");
}

#[test]
fn the_history_is_bounded_and_a_late_repeat_is_still_noticed() {
    let mut rng = Rng::from_number(0);
    let soups = std::iter::repeat_with(|| Board::empty(20, true).filled(|_, _| rng.chance(3, 8)));
    let mut runs = soups.map(Run::starting_with).map(|mut run| {
        run.advance(REMEMBERED + 20);
        run
    });
    let mut long = runs.find(|run| run.fate.is_none()).unwrap();
    assert_eq!(long.past.len(), REMEMBERED);
    long.advance(5000);
    assert!(long.fate.is_some() && long.past.is_empty());
}

#[test]
fn a_random_board_favours_no_cell() {
    let mut table = after(json!({}), &[]);
    let mut counts = [0; 25];
    for _ in 0..400 {
        table.act(0, Action::Random).unwrap();
        for (cell, _) in table.view(0).rows.concat().match_indices('#') {
            counts[cell] += 1;
        }
    }
    let alive: usize = counts.iter().sum();
    assert_uniform(&counts);
    assert_proportions(&[alive, 400 * 25 - alive], &[3, 5]);
}

#[test]
fn several_squares_go_in_one_line_and_die_only_if_all_are_alive() {
    let row = |lines| after(json!({}), lines).view(0).rows[1].clone();
    for line in ["B1 B2 B4", "b1,b2, b4", "b 1 2b b4", "b1b2b4", "ON b1 b2 b4"] {
        assert_eq!(after(json!({}), &[line]).view(0).rows[1], "##.#.", "{line}");
    }
    assert_eq!(row(&["B1 B2", "B2 B3"]), "###..");
    assert_eq!(row(&["B1 B2 B3", "B2 B3"]), "#....");
    assert_eq!(row(&["B1 B2", "off B2 B3"]), "#....");
    assert_eq!(row(&["B1 B2", "clear"]), ".....");
}

#[test]
fn each_refusal_has_its_own_reason() {
    let mut table = after(json!({}), &[]);
    let mut reason = |line| enter(&mut table, line).err().map(|why| why.key);
    let expected = [
        ("step", Some("life-nothing-alive")),
        ("B2 F1", Some("game-no-such-cell")),
        ("off", Some("game-no-such-cell")),
        ("pulsar", Some("life-too-big")),
        ("B2 B", Some("life-unreadable")),
        ("é1 💥", Some("life-unreadable")),
        ("block", None),
        ("step 0", Some("life-step-range")),
        ("step 101", Some("life-step-range")),
        ("step 99999999999999999999999", Some("life-step-range")),
        ("step", None),
        ("step", Some("life-nothing-changes")),
    ];
    for (line, key) in expected {
        assert_eq!(reason(line).as_deref(), key, "{line}");
    }
    let set = |row, count| Action::Set { cells: vec![Place { row, column: 0 }; count], alive: true };
    assert_eq!(table.act(0, set(usize::MAX, 1)), Err(grid::no_such_cell(5, 5)));
    for count in [0, 26] {
        assert_eq!(table.act(0, set(0, count)), Err(msg!("life-cell-count", most = 25)));
    }
    let by_moderator = Event::Action { by: Viewer::Moderator, action: json!({"type": "clear"}) };
    assert_eq!(table.game.apply(0, by_moderator), Err(msg!("game-not-seated")));
}

#[test]
fn the_text_face_draws_the_board_and_says_what_to_type() {
    let face = printed(&after(json!({}), &["glider"]));
    assert_eq!(face[..3], ["  1  2  3  4  5", "A ⬜ ⬛ ⬜ ⬜ ⬜", "B ⬜ ⬜ ⬛ ⬜ ⬜"]);
    assert_eq!(face[6], "Generation 0. Alive: 5. Longest run: 0.");
    let prompt = printed(&after(json!({}), &[])).pop().unwrap();
    assert!(prompt.ends_with("Block, Blinker, Toad, Beacon, Glider, Pentomino."), "{prompt}");
}
