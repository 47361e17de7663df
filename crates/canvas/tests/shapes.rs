use parlor_canvas::{BadShape, Op, Raster, Shape, ShapeFault, decode, encode, shapes_to_ops};
use serde_json::{Value, json};

fn ops(shapes: Value, variation: u32) -> Result<Vec<Op>, BadShape> {
    shapes_to_ops(&serde_json::from_value::<Vec<Shape>>(shapes).unwrap(), variation)
}

#[test]
fn every_outline_holds_a_fill_whatever_the_wobble() {
    let line = |points: Value| json!({"type": "line", "points": points, "size": 2});
    let outlines = [
        json!([{"type": "circle", "x": 400, "y": 300, "r": 90, "size": 2}]),
        json!([{"type": "ellipse", "x": 400, "y": 300, "rx": 900, "ry": 40}]),
        json!([{"type": "rect", "x": 300.5, "y": 200, "width": 200, "height": 200}]),
        json!([{"type": "polygon", "points": [[400, 100], [700, 500], [100, 500]]}]),
        json!([line(json!([[50, 500], [750, 500]])), line(json!([[203, 500], [400, 100], [611, 500]]))]),
    ];
    for (outline, variation) in outlines.iter().flat_map(|outline| (0..4).map(move |seed| (outline, seed))) {
        let mut shapes = outline.clone();
        shapes.as_array_mut().unwrap().push(json!({"type": "fill", "x": 400, "y": 300, "color": "#0f8"}));
        let ops = ops(shapes, variation).unwrap();
        assert_eq!(decode(&encode(&ops)).as_ref(), Ok(&ops));
        let raster = Raster::of(&ops);
        assert_eq!(
            [raster.color_at(820, 620), raster.color_at(4, 4)],
            [[0, 255, 136], [255; 3]],
            "{outline}"
        );
    }
}

#[test]
fn a_line_wobbles_a_little_and_a_closed_one_overlaps_its_start() {
    let points = |shape: Value| {
        let lines = ops(json!([shape]), 1).unwrap().into_iter();
        lines
            .flat_map(|op| if let Op::Line { points, .. } = op { points } else { vec![] })
            .collect::<Vec<_>>()
    };
    let heights: Vec<i16> =
        points(json!({"type": "line", "points": [[0, 300], [800, 300]]})).iter().map(|p| p.1).collect();
    assert!(heights.iter().all(|y| y.abs_diff(600) <= 5) && heights.iter().any(|y| y.abs_diff(600) >= 3));
    let ring = points(json!({"type": "circle", "x": 400, "y": 300, "r": 100}));
    assert_eq!(ring.last(), Some(&ring[2]));
    assert_eq!(points(json!({"type": "polygon", "points": [[9, 9]]})).len(), 1);
}

#[test]
fn a_bad_shape_is_named_by_its_number() {
    let zigzag: Vec<[i32; 2]> = (0..200).map(|step| [step % 2 * 800, 0]).collect();
    let cases = [
        (json!({"type": "line", "points": []}), ShapeFault::PointCount),
        (json!({"type": "line", "points": vec![[1, 1]; 5001]}), ShapeFault::PointCount),
        (json!({"type": "line", "points": zigzag}), ShapeFault::TooLong),
        (json!({"type": "line", "points": [[1e300, 0]]}), ShapeFault::TooFar),
        (json!({"type": "circle", "x": 0, "y": 0, "r": 1e12}), ShapeFault::TooFar),
        (json!({"type": "rect", "x": 0, "y": 0, "width": -4, "height": 4}), ShapeFault::Flat),
        (json!({"type": "fill", "x": 801, "y": 0}), ShapeFault::FillOffCanvas),
        (json!({"type": "fill", "x": 0, "y": 0, "color": "#+12345"}), ShapeFault::Color),
        (json!({"type": "line", "points": [[0, 0]], "size": 4000}), ShapeFault::Size),
    ];
    for (shape, fault) in cases {
        assert_eq!(
            ops(json!([{"type": "fill", "x": 800, "y": 600}, shape]), 0),
            Err(BadShape { number: 2, fault })
        );
    }
    assert_eq!(ops(json!([]), 0).unwrap_err().fault, ShapeFault::ShapeCount);
}
