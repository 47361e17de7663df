//! Draw ops as bytes, and shapes as JSON, through to pixels.

use parlor_canvas::{Drawing, HEIGHT, Op, Raster, Shape, WIDTH, decode, encode, shapes_to_ops, visible};

use crate::oracles::within;
use crate::repeats::expand;
use crate::{Target, fixtures};

pub const OPS: Target = Target {
    name: "ops",
    run: run_ops,
    seeds: || fixtures::drawings().into_iter().filter(|ops| ops.len() < 2_000).collect(),
    dictionary: Vec::new,
};

pub const SHAPES: Target = Target {
    name: "shapes",
    run: run_shapes,
    seeds: || SHAPE_SEEDS.map(Vec::from).into(),
    dictionary: || fixtures::words_in("1e308 1e-320 -2000 2000 800 600 white").collect(),
};

const SHAPE_SEEDS: [&str; 4] = [
    r##"[{"type":"line","points":[[0,0],[800,600],[-20.5,7]],"color":"#f80","size":40}]"##,
    r##"[{"type":"circle","x":400,"y":300,"r":90},{"type":"fill","x":400,"y":300,"color":"red"}]"##,
    r##"[{"type":"ellipse","x":1,"y":2,"rx":30,"ry":0.5},{"type":"rect","x":9,"y":9,"width":50,"height":5}]"##,
    r##"[{"type":"polygon","points":[<<3*[#,7],>>[300,200]],"color":"#2f86f6","size":2}]"##,
];

fn run_ops(input: &[u8]) {
    let mut drawing = Drawing::default();
    drawing.append(&encode(&[Op::Clear])).expect("a canvas can be cleared");
    let before = drawing.clone();
    if within(1, || drawing.append(input)).is_err() {
        return assert_eq!(drawing, before, "refused ops changed the drawing");
    }
    let ops = decode(input).expect("a drawing holds only ops");
    assert_eq!(encode(&ops), input, "two encodings give the same ops");
    let mut restored = Drawing::default();
    restored.restore(drawing.bytes()).expect("a drawing can be restored");
    assert_eq!(restored, drawing);
    paint(&ops);
}

fn run_shapes(input: &[u8]) {
    let Ok(shapes) = serde_json::from_slice::<Vec<Shape>>(&expand(input)) else { return };
    match within(1, || shapes_to_ops(&shapes, input.len() as u32)) {
        Ok(ops) => {
            assert_eq!(
                decode(&encode(&ops)).as_ref(),
                Ok(&ops),
                "shapes gave ops that a socket may not send"
            );
            let starts = ops.iter().filter(|op| !matches!(op, Op::Line { joined: true, .. }));
            assert_eq!(starts.count(), shapes.len(), "one undo takes back one shape");
            if Drawing::default().append(&encode(&ops)).is_ok() {
                paint(&ops);
            }
        }
        Err(bad) => assert!((1..=shapes.len().max(1)).contains(&bad.number), "{bad} names no shape"),
    }
}

/// Whatever lies below, the last op shows at each of its points.
fn paint(ops: &[Op]) {
    // A fill covers two million pixels, and a third one reaches no new code.
    if ops.iter().filter(|op| matches!(op, Op::Fill { .. })).count() > 2 {
        return;
    }
    let raster = within(20, || Raster::of(ops));
    let (color, points) = match visible(ops).pop() {
        Some(Op::Line { color, points, .. }) => (color, points.as_slice()),
        Some(Op::Fill { color, at }) => (color, std::slice::from_ref(at)),
        _ => return,
    };
    for &(x, y) in points.iter().filter(|(x, y)| (0..WIDTH).contains(x) && (0..HEIGHT).contains(y)) {
        assert_eq!(raster.color_at(x as usize, y as usize), *color, "at {x},{y}");
    }
}
