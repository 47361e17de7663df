use parlor_canvas::{Color, HEIGHT, Op, Point, Raster, WIDTH, decode, encode};
use parlor_engine::{Hash, Rng};
use serde_json::json;

const BLACK: Color = [0; 3];
const RED: Color = [230, 30, 30];
const WHITE: Color = [255; 3];

fn line(color: Color, size: u8, points: &[Point]) -> Op {
    Op::Line { color, size, points: points.to_vec(), joined: false }
}

fn joined(points: &[Point]) -> Op {
    Op::Line { color: BLACK, size: 4, points: points.to_vec(), joined: true }
}

fn diamond() -> Op {
    line(BLACK, 2, &[(800, 100), (1300, 600), (800, 1100), (300, 600), (800, 100)])
}

fn same_picture(a: &[Op], b: &[Op]) -> bool {
    Raster::of(a).rgba() == Raster::of(b).rgba()
}

fn random_point(rng: &mut Rng, margin: i16) -> Point {
    let mut within = |size: i16| rng.below((size + 2 * margin) as usize) as i16 - margin;
    (within(WIDTH), within(HEIGHT))
}

#[test]
fn a_line_is_exactly_the_pixels_near_its_segment() {
    let mut rng = Rng::from_number(3);
    let mut segments: Vec<_> =
        (0..20).map(|_| (random_point(&mut rng, 64), random_point(&mut rng, 64))).collect();
    segments.extend([((9, 50), (300, 50)), ((50, 300), (50, 9)), ((70, 70), (70, 70)), ((70, 70), (71, 69))]);
    for (a, b) in segments {
        let size = 2 + rng.below(39) as i64;
        let raster = Raster::of(&[line(BLACK, size as u8, &[a, b])]);
        let (dx, dy, reach) = (i64::from(b.0 - a.0), i64::from(b.1 - a.1), size * size + size);
        for (x, y) in (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
            let (px, py) = (i64::from(x - a.0), i64::from(y - a.1));
            let (along, length) = (px * dx + py * dy, dx * dx + dy * dy);
            let near = match along {
                ..=0 => px * px + py * py <= reach,
                _ if along >= length => (px - dx).pow(2) + (py - dy).pow(2) <= reach,
                _ => (px * dy - py * dx).pow(2) <= reach * length,
            };
            assert_eq!(raster.color_at(x as usize, y as usize) == BLACK, near, "{a:?} to {b:?} at {x},{y}");
        }
    }
}

#[test]
fn a_fill_stays_inside_the_thinnest_diagonal_outline() {
    let raster = Raster::of(&[diamond(), Op::Fill { color: RED, at: (800, 600) }]);
    let colors =
        [(800, 110), (310, 600), (800, 100), (0, 0), (1599, 1199)].map(|(x, y)| raster.color_at(x, y));
    assert_eq!(colors, [RED, RED, BLACK, WHITE, WHITE]);
}

#[test]
fn undo_takes_back_a_whole_stroke_a_fill_or_a_clear() {
    let stroke =
        [line(BLACK, 4, &[(1, 1), (50, 50)]), joined(&[(50, 50), (90, 9)]), joined(&[(90, 9), (9, 90)])];
    for undone in [&stroke[..], &[Op::Fill { color: RED, at: (0, 0) }], &[Op::Clear]] {
        assert!(!same_picture(&[&[diamond()], undone].concat(), &[diamond()]));
        assert!(same_picture(&[&[diamond()], undone, &[Op::Undo]].concat(), &[diamond()]));
    }
    assert!(same_picture(&[Op::Undo, diamond(), Op::Clear], &[]));
}

fn random_log(seed: u64) -> Vec<Op> {
    const COLORS: [Color; 5] = [BLACK, RED, WHITE, [20, 120, 250], [250, 200, 0]];
    let mut rng = Rng::from_number(seed);
    let length = 6 + rng.below(20);
    let op = |_| {
        let color = *rng.pick(&COLORS).unwrap();
        match rng.below(20) {
            0 => Op::Clear,
            1..=3 => Op::Undo,
            4..=7 => Op::Fill { color, at: random_point(&mut rng, 0) },
            kind => {
                let points = (0..=rng.below(4)).map(|_| random_point(&mut rng, 64)).collect();
                Op::Line { color, size: 2 + rng.below(39) as u8, points, joined: kind < 11 }
            }
        }
    };
    (0..length).map(op).collect()
}

/// The TypeScript tests paint the same file. A change to it changes how stored drawings look.
#[test]
fn the_shared_vectors_are_what_this_rasteriser_paints() {
    let fill = |color, at| Op::Fill { color, at };
    let named = [
        ("blank", vec![]),
        ("smallest and largest dots", vec![line(BLACK, 2, &[(10, 10)]), line(RED, 40, &[(200, 200)])]),
        (
            "level and upright",
            vec![line(BLACK, 5, &[(100, 100), (900, 100), (900, 800), (100, 800), (100, 99)])],
        ),
        (
            "one-pixel steps",
            vec![line(BLACK, 3, &[(50, 50), (51, 50), (51, 51), (51, 51), (50, 52), (48, 51)])],
        ),
        ("past every edge", vec![line(RED, 40, &[(-64, -64), (1663, 1263), (-64, 1263), (1663, -64)])]),
        ("fill inside and out", vec![diamond(), fill(RED, (800, 600)), fill([0, 90, 0], (1599, 1199))]),
        ("fill of a line", vec![diamond(), fill(RED, (800, 100))]),
        ("fill with the same colour", vec![diamond(), fill(WHITE, (0, 0))]),
        ("erased gap lets a fill out", vec![diamond(), line(WHITE, 9, &[(800, 100)]), fill(RED, (800, 600))]),
        ("undo of nothing", vec![Op::Undo, joined(&[(5, 5)]), Op::Undo, diamond()]),
        ("undo of a clear", vec![diamond(), Op::Clear, line(RED, 9, &[(9, 9)]), Op::Undo, Op::Undo]),
    ];
    let logs = named.into_iter().map(|(name, ops)| (name.to_owned(), ops));
    let logs = logs.chain((0..200).map(|seed| (format!("random {seed}"), random_log(seed))));
    let lines: Vec<String> = logs
        .map(|(name, ops)| {
            assert_eq!(decode(&encode(&ops)).as_ref(), Ok(&ops));
            let pixels = Hash::of(&[Raster::of(&ops).rgba()]);
            json!({"name": name, "ops": hex::encode(encode(&ops)), "pixels": pixels}).to_string()
        })
        .collect();
    let text = format!("[\n{}\n]\n", lines.join(",\n"));

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/vectors.json");
    if std::env::var_os("UPDATE_VECTORS").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == text, "the pixels differ from tests/vectors.json");
}
