use parlor_canvas::{Color, PAPER, Point};

use super::*;
use crate::doodles::{self, Pen};
use crate::testing::{HOUSE, RING, ops_of};

fn top(ops: &[Op]) -> &'static str {
    Look::at(ops).unwrap().rank(Category::all())[0].0.name()
}

fn line(color: Color, size: u8, points: impl IntoIterator<Item = Point>) -> Op {
    Op::Line { color, size, points: points.into_iter().collect(), joined: false }
}

fn scribble(color: Color, [left, right]: [i16; 2], [top, bottom]: [i16; 2]) -> Op {
    line(color, 24, (top..bottom).step_by(20).zip([left, right].into_iter().cycle()).map(|(y, x)| (x, y)))
}

#[test]
fn plain_drawings_are_named() {
    let star =
        r#"[{"type": "polygon", "points": [[400, 80], [530, 480], [190, 230], [610, 230], [270, 480]]}]"#;
    assert_eq!([HOUSE, RING, star].map(|shapes| top(&ops_of(shapes))), ["house", "circle", "star"]);
}

#[test]
fn the_gate_takes_the_right_word_and_refuses_a_wrong_one() {
    let (look, mut rng) = (Look::at(&ops_of(HOUSE)).unwrap(), Rng::from_number(1));
    let [right, wrong] =
        ["house", "zebra"].map(|word| look.judge(Category::of_concept(word).unwrap(), &mut rng));
    assert!(right.is_recognized() && right.is_top && right.closest_rival.name() != "house");
    assert!(wrong.score < 0.1 && !wrong.is_top);
}

#[test]
fn colour_brush_place_and_size_never_reach_the_network() {
    let line = r#"{"drawing": [[[0, 100, 100, 0, 0], [0, 0, 50, 50, 0]], [[0, 50, 100], [0, 30, 0]]]}"#;
    let envelope = doodles::read(line.as_bytes()).unwrap().next().unwrap().unwrap();
    let plain = Planes::of(&envelope.ops(Pen::default())).unwrap();
    let other = Planes::of(&envelope.ops(Pen {
        color: [255, 217, 43],
        size: 40,
        corner: [9.0, 900.0],
        extent: 200.0,
    }));
    assert!(plain.0.iter().zip(other.unwrap().0).all(|(one, other)| one.abs_diff(other) <= 2));
}

#[test]
fn what_is_erased_undone_cleared_filled_or_coloured_in_is_no_line() {
    let stray = || line([0; 3], 6, [(20, 20), (200, 100)]);
    let plain = Planes::of(&ops_of(HOUSE)).unwrap();
    let additions = [
        vec![stray(), line(PAPER, 40, [(20, 20), (200, 100)])],
        vec![stray(), Op::Undo],
        [vec![stray(), Op::Clear], ops_of(HOUSE)].concat(),
        vec![Op::Fill { color: [0, 0, 255], at: (5, 5) }, Op::Fill { color: [255, 0, 0], at: (800, 400) }],
        vec![scribble([255, 0, 0], [540, 1060], [560, 1000])],
    ];
    for (case, addition) in additions.into_iter().enumerate() {
        let planes = Planes::of(&[ops_of(HOUSE), addition].concat()).unwrap();
        let difference: u32 = planes.0.iter().zip(&plain.0).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
        assert!(difference < plain.0.iter().map(|&ink| u32::from(ink)).sum::<u32>() / 10, "{case}");
    }
    assert_ne!(Planes::of(&[ops_of(HOUSE), vec![stray()]].concat()), Planes::of(&ops_of(HOUSE)));
}

#[test]
fn a_small_drawing_is_named_despite_a_stray_tap_and_a_horizon() {
    let strokes = r#"{"drawing": [[[0, 100, 100, 0, 0], [0, 0, 60, 60, 0]], [[0, 50, 100], [0, 35, 0]]]}"#;
    let envelope = doodles::read(strokes.as_bytes()).unwrap().next().unwrap().unwrap();
    let small = envelope.ops(Pen { corner: [100.0, 800.0], extent: 150.0, ..Pen::default() });
    for scenery in [line([0; 3], 6, [(1580, 20)]), line([0; 3], 6, [(0, 900), (1599, 880)])] {
        assert_eq!(top(&[small.clone(), vec![scenery]].concat()), "envelope");
    }
    assert_eq!(top(&[line([0; 3], 6, [(0, 900), (1599, 900)])]), "line");
}

#[test]
fn a_patch_with_no_outline_is_read_as_its_edge() {
    let ops = [line([0; 3], 6, [(800, 1000), (800, 500)]), scribble([0, 200, 0], [600, 1000], [100, 500])];
    let lines = ink::lines(&ops);
    assert_eq!(lines.len(), 2);
    assert!(lines[1].len() < 8 && lines[1].first() == lines[1].last(), "{lines:?}");
}

#[test]
fn white_chalk_shows_on_a_filled_board_and_not_on_paper() {
    let chalk = ops_of(&RING.replace("\"r\"", "\"color\": \"white\", \"r\""));
    assert!(Look::at(&chalk).is_none());
    assert_eq!(top(&[vec![Op::Fill { color: [0; 3], at: (5, 5) }], chalk].concat()), "circle");
}

#[test]
fn the_mirror_image_is_that_of_the_mirrored_drawing() {
    let points = [(100, 100), (700, 300), (500, 900), (300, 400)];
    let mirrored = Planes::of(&[line([0; 3], 6, points.map(|(x, y)| (1500 - x, y)))]).unwrap();
    let derived = Planes::of(&[line([0; 3], 6, points)]).unwrap().mirrored();
    assert!(mirrored.0.iter().zip(derived.0).all(|(one, other)| one.abs_diff(other) <= 1));
}

#[test]
fn the_weights_are_small_and_a_cut_file_is_refused() {
    let weights = include_bytes!("../../model/doodles.weights");
    assert!(weights.len() <= 5_000_000);
    assert_eq!(Network::read(weights).unwrap().1.len(), 345);
    assert!([0, 3, 900, weights.len() - 1].iter().all(|&length| Network::read(&weights[..length]).is_none()));
}
