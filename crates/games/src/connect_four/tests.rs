use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Level, Player, Rng};
use serde_json::json;

use super::*;

pub const DRAWN: &str = "121212212121343434434343565656656565777777";

impl Conformance for ConnectFour {
    fn with_other_secrets(&self, _viewer: Viewer, _rng: &mut Rng) -> Option<Self> {
        None
    }

    fn spell(Action::Drop { column }: &Action) -> String {
        (column + 1).to_string()
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        vec![Action::Drop { column: rng.below(COLUMNS + 1) }]
    }
}

fn after(columns: &str) -> TestTable<ConnectFour> {
    let mut table = TestTable::new(2, json!({"opener": "player"}), 0);
    for (index, digit) in columns.bytes().enumerate() {
        table.act(index % 2, Action::Drop { column: usize::from(digit - b'1') }).unwrap();
    }
    table
}

#[test]
fn four_in_a_row_wins_in_every_direction() {
    for (columns, winner, line, told) in [
        ("1212121", 0, [35, 28, 21, 14], msg!("connect-four-line-down", column = 1)),
        ("14151627", 1, [38, 39, 40, 41], msg!("connect-four-line-across", from = 4, to = 7)),
        ("12233434474", 0, [35, 29, 23, 17], msg!("connect-four-line-diagonal", from = 1, to = 4)),
        ("76655454414", 0, [17, 25, 33, 41], msg!("connect-four-line-diagonal", from = 4, to = 7)),
    ] {
        let table = after(columns);
        assert_eq!(table.game.outcome().unwrap().winners, [winner], "{columns}");
        assert_eq!(table.public_view().lines, [line]);
        assert!(table.game.text(Viewer::Public).contains(&Line::Message(told)), "{columns}");
    }
}

#[test]
fn five_in_a_row_shows_as_two_fours() {
    assert_eq!(after("112244553").public_view().lines, [[35, 36, 37, 38], [36, 37, 38, 39]]);
}

#[test]
fn a_line_does_not_run_on_into_the_next_column() {
    assert!(!after("211117171").game.is_over());
    assert!(!after("6677112").game.is_over());
}

#[test]
fn a_full_board_is_a_draw() {
    let drawn = after(DRAWN).game.outcome().unwrap();
    assert_eq!((drawn.winners, drawn.scores), (vec![], vec![0, 0]));
}

#[test]
fn each_illegal_move_has_its_own_reason() {
    let mut table = after("333333");
    let mut refusal = |seat, column| table.act(seat, Action::Drop { column }).unwrap_err();
    assert_eq!(refusal(1, 0), msg!("game-not-your-turn"));
    assert_eq!(refusal(0, 2), msg!("connect-four-column-full", column = 3));
    assert_eq!(refusal(0, 7), msg!("connect-four-no-such-column"));
    assert_eq!(refusal(0, usize::MAX), msg!("connect-four-no-such-column"));
    assert_eq!(ConnectFour::offers(&table.view(0)).len(), 6);
}

#[test]
fn only_a_number_from_1_to_7_is_a_move() {
    let view = after("").view(0);
    assert_eq!(ConnectFour::parse(&view, " 7 "), Ok(Action::Drop { column: 6 }));
    for line in ["", "0", "8", "-1", "4 4", "B2", "é", "99999999999999999999999"] {
        assert_eq!(ConnectFour::parse(&view, line), Err(msg!("connect-four-no-such-column")), "{line}");
    }
}

#[test]
fn leaving_gives_the_game_up() {
    let mut table = after("4");
    table.happen(Event::Leave { seat: 0 });
    assert_eq!(table.game.outcome().unwrap().winners, [1]);
}

#[test]
fn the_computer_opens_by_default() {
    let players = vec![Player::human("A"), Player::bot("B", Level::Normal)];
    assert_eq!(TestTable::<ConnectFour>::deal(players, &json!({}), &[], 0).unwrap().game.waiting_on(), [1]);
}

#[test]
fn the_text_face_numbers_the_columns_under_the_grid() {
    let table = after("445");
    let (text, name) = (table.game.text(Viewer::Public), |seat| table.game.roster().name(seat));
    let rows = ["⚪⚪⚪⚪⚪⚪⚪", "⚪⚪⚪🟡⚪⚪⚪", "⚪⚪⚪🔴🔴⚪⚪", "1 2 3 4 5 6 7"];
    assert_eq!(text[3..7], rows.map(|row| Line::Literal(row.into())));
    let news = [
        msg!("connect-four-dropped", name = name(0), column = 5),
        msg!("game-to-move", name = name(1), mark = "🟡"),
    ];
    assert_eq!(text[7..], news.map(Line::Message));
}

#[test]
fn every_level_takes_a_win_and_only_easy_misses_a_block() {
    let always = |columns, level, column| {
        let position = Position::from_columns(columns).unwrap();
        (0..8).all(|seed| bot::choose(&position, level, &mut Rng::from_number(seed)) == Some(column))
    };
    let levels = [Level::Easy, Level::Normal, Level::Hard];
    assert_eq!(levels.map(|level| always("121212", level, 0)), [true; 3]);
    assert_eq!(levels.map(|level| always("12121", level, 0)), [false, true, true]);
}
