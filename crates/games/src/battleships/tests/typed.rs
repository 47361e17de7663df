use unicode_width::UnicodeWidthStr;

use super::*;
use crate::common::checks::in_english;

fn printed(table: &Table, viewer: Viewer) -> Vec<String> {
    in_english(table.game.text(viewer))
}

#[test]
fn a_ship_is_typed_by_one_end_and_a_direction_or_by_both_ends() {
    let view = Table::new(2, json!({}), 0).view(0);
    let at_h2 = Action::Place { ship: 0, row: 7, column: 1, direction: Direction::Across };
    for line in ["H2 across", "h 2 h", "ACROSS 2h", "H2 H5", "h5-h2", " h 2, h 5 "] {
        assert_eq!(Battleships::parse(&view, line), Ok(at_h2.clone()), "{line}");
    }
    let at_a10 = Action::Place { ship: 0, row: 0, column: 9, direction: Direction::Down };
    for line in ["A10 down", "a10 v", "A10 10D"] {
        assert_eq!(Battleships::parse(&view, line), Ok(at_a10.clone()), "{line}");
    }
}

#[test]
fn anything_else_says_what_to_type() {
    let view = Table::new(2, json!({}), 0).view(0);
    let reason = |line| Battleships::parse(&view, line).unwrap_err();
    assert_eq!(reason("B2 C5"), msg!("battleships-not-straight"));
    assert_eq!(reason("B2 B4"), msg!("battleships-wrong-length", ship = 0, length = 4, span = 3));
    for line in ["", "B2", "K1 down", "B2 sideways", "–é– –", "down"] {
        assert_eq!(reason(line), msg!("battleships-how-to-place", length = 4), "{line}");
    }
}

#[test]
fn the_grid_follows_each_ship() {
    let mut table = Table::new(2, json!({}), 0);
    type_in(&mut table, 1, "A2 A5").unwrap();
    let lines = printed(&table, Viewer::Seat(1));
    assert!(lines[2].starts_with("A 🌊 🚢 🚢 🚢 🚢 🌊"), "{lines:#?}");
    assert_eq!(lines[12], "Place your cruiser, 3 squares long.");
}

#[test]
fn both_boards_show_side_by_side_and_the_other_has_no_ships() {
    let lines = printed(&after("A1 A10 D1 D2"), Viewer::Seat(0));
    let top = [
        "Left: P0’s fleet. Right: P1’s fleet.",
        "  1  2  3  4  5  6  7  8  9  10        1  2  3  4  5  6  7  8  9  10",
        "A 🚢 🚢 🚢 🚢 🌊 🌊 🌊 🌊 🌊 🌊      A 💥 🌊 🌊 🌊 🌊 🌊 🌊 🌊 🌊 ❌",
    ];
    let bottom = [
        "P0 fired at D2 and sank the destroyer, D1 to D2!",
        "P1 fired at J7 and missed.",
        "P0 has 5 ships afloat: 4, 3, 3, 2, 2.",
        "P1 has 4 ships afloat: 4, 3, 3, 2.",
        "Your shot, P0. Type a square, such as B7.",
    ];
    assert_eq!(lines[..3], top);
    assert_eq!(lines[12..], bottom);
    assert!(lines.iter().all(|line| line.width() <= 80));
}

#[test]
fn the_public_face_tells_the_shot_and_shows_ships_only_at_the_end() {
    let playing = printed(&after("A1"), Viewer::Public).join("\n");
    assert!(playing.contains("P0 fired at A1 and hit!") && !playing.contains('🚢'), "{playing}");
    let over = printed(&after(WHOLE_FLEET), Viewer::Public).join("\n");
    assert!(over.ends_with("P0 wins!") && over.matches('🚢').count() == 14, "{over}");
}
