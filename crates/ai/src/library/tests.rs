use parlor_canvas::{Drawing, Op, PAPER, Raster, encode, parse_color};
use parlor_engine::Rng;
use parlor_locales::Language;

use super::*;
use crate::recognizer::{Category, Look};
use crate::sketch::Vocabulary;

#[test]
fn every_plan_is_of_a_built_in_word_and_draws_cleanly_and_nine_in_ten_are_recognised() {
    let deck = Vocabulary::of(Language::ENGLISH).deck();
    let plans: Vec<&Plan> = deck.iter().filter_map(|word| plan_for(word.concept.as_ref()?)).collect();
    assert!(plans.len() >= 250);
    assert_eq!(plans.len(), FILES.iter().map(|text| parse(text).unwrap().len()).sum::<usize>());
    let mut rng = Rng::from_number(7);
    let mut recognized = 0;
    for plan in &plans {
        let ops = plan.draw(&mut rng).unwrap();
        assert_eq!(Drawing::default().append(&encode(&ops)), Ok(()), "{}", plan.concept);
        assert_eq!(Raster::of(&ops).color_at(0, 0), PAPER, "a fill leaks out of {}", plan.concept);
        let word = Category::of_concept(&plan.concept).unwrap();
        recognized += usize::from(Look::at(&ops).unwrap().judge(word, &mut rng).is_recognized());
    }
    assert!(recognized * 10 >= plans.len() * 9, "{recognized} of {}", plans.len());
}

#[test]
fn a_part_in_front_hides_the_lines_behind_it() {
    let plan = &parse("[x]\npath M0 50 H100 width=20\ncircle 50 50 40 fill=red").unwrap()[0];
    let ops = plan.draw(&mut Rng::from_number(1)).unwrap();
    assert_eq!(ops.iter().filter(|op| matches!(op, Op::Line { joined: false, .. })).count(), 3);
    let raster = Raster::of(&ops);
    assert!((450..750).all(|y| Some(raster.color_at(800, y)) == parse_color("red")));
}

#[test]
fn a_plan_comes_out_in_other_colours_and_shapes_from_turn_to_turn() {
    let mut rng = Rng::from_number(1);
    let drawings = [(); 8].map(|()| plan_for("car").unwrap().draw(&mut rng).unwrap());
    let paint = |ops: &[Op]| {
        ops.iter().find_map(|op| if let Op::Fill { color, .. } = op { Some(*color) } else { None })
    };
    assert!(drawings[1..].iter().all(|ops| ops[0] != drawings[0][0]));
    assert!(drawings.iter().any(|ops| paint(ops) != paint(&drawings[0])));
}

#[test]
fn a_slip_in_a_plan_is_named_with_its_line() {
    let cases = [
        ("circle 1 2", "no part circle with 2"),
        ("circle 1 2 x", "x is no number"),
        ("dot 1 2 ink=mauve", "no colour mauve"),
        ("dot 1 2 shade=red", "no option shade"),
        ("circle 1 2 3 fill=red width=3", "width is 6 to 40"),
        ("path M1", "the path"),
    ];
    for (part, cause) in cases {
        let bad = parse(&format!("[x]\n\n{part}")).unwrap_err();
        assert!(bad.line == 3 && bad.cause.contains(cause), "{bad}");
    }
}
