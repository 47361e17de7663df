//! Turns the shapes that a program asks for into strokes that look drawn by hand.

use std::f64::consts::TAU;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::op::{MARGIN, SIZES};
use crate::{Color, HEIGHT, Op, Point, WIDTH};

const MOST_SHAPES: usize = 200;
const MOST_POINTS: usize = 5_000;
/// A shape may run off the canvas, but not absurdly far.
const FURTHEST: f64 = 2_000.0;
/// The most that one call may draw, in canvas units: about 100 lines across the canvas.
const LONGEST: f64 = 80_000.0;
/// The distance between two points of a stroke, in canvas units.
const STEP: f64 = 7.0;
/// A stroke is cut into ops of this many steps, so that it can be shown as it grows.
const STEPS_IN_AN_OP: usize = 2;
/// How far a closed shape runs on past its start, in steps.
const OVERLAP: usize = 2;
const DEFAULT_SIZE: f64 = 6.0;

/// The palette of the page's tools.
const COLORS: [(&str, u32); 13] = [
    ("black", 0x1c1626),
    ("grey", 0x9592a0),
    ("gray", 0x9592a0),
    ("white", 0xffffff),
    ("brown", 0x8a5228),
    ("peach", 0xffcfa3),
    ("pink", 0xff8ac2),
    ("red", 0xe8332e),
    ("orange", 0xff8c1a),
    ("yellow", 0xffd92b),
    ("green", 0x2fb04d),
    ("blue", 0x2f86f6),
    ("purple", 0x8d4bdb),
];

type Place = [f64; 2];

/// On an 800x600 canvas, from its top left.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Shape {
    #[serde(flatten)]
    pub form: Form,
    /// `#rrggbb`, `#rgb`, or black, grey, white, brown, peach, pink, red, orange, yellow, green, blue or purple.
    pub color: Option<String>,
    /// The line's width, 2 to 40.
    pub size: Option<f64>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Form {
    Line { points: Vec<Place> },
    Polygon { points: Vec<Place> },
    Circle { x: f64, y: f64, r: f64 },
    Ellipse { x: f64, y: f64, rx: f64, ry: f64 },
    Rect { x: f64, y: f64, width: f64, height: f64 },
    Fill { x: f64, y: f64 },
}

/// `number` counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("shape {number}: {fault}")]
pub struct BadShape {
    pub number: usize,
    pub fault: ShapeFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeFault {
    #[error("one call takes 1 to {MOST_SHAPES} shapes")]
    ShapeCount,
    #[error("a line or polygon has 1 to {MOST_POINTS} points")]
    PointCount,
    #[error("a number is past ±{FURTHEST}; the canvas is 800x600")]
    TooFar,
    #[error("a radius, width or height must be above 0")]
    Flat,
    #[error("the lines of one call are at most {LONGEST} units long in all")]
    TooLong,
    #[error("a fill must be on the 800x600 canvas")]
    FillOffCanvas,
    #[error("a size is 2 to 40")]
    Size,
    #[error("a colour is #rrggbb, #rgb or one of {}", COLORS.map(|color| color.0).join(", "))]
    Color,
}

/// The ops of all the shapes, or the first fault. `variation` picks the wobble.
pub fn shapes_to_ops(shapes: &[Shape], variation: u32) -> Result<Vec<Op>, BadShape> {
    if !(1..=MOST_SHAPES).contains(&shapes.len()) {
        return Err(BadShape {
            number: shapes.len().clamp(1, MOST_SHAPES + 1),
            fault: ShapeFault::ShapeCount,
        });
    }
    let mut hand = Hand { phase: f64::from(variation % 1000), length_left: LONGEST, ops: Vec::new() };
    for (number, shape) in (1..).zip(shapes) {
        hand.draw(shape).map_err(|fault| BadShape { number, fault })?;
    }
    Ok(hand.ops)
}

struct Hand {
    phase: f64,
    length_left: f64,
    ops: Vec<Op>,
}

impl Hand {
    fn draw(&mut self, shape: &Shape) -> Result<(), ShapeFault> {
        let color = parse_color(shape.color.as_deref().unwrap_or("black")).ok_or(ShapeFault::Color)?;
        // The cast saturates, and turns what is not a number into 0.
        let size = Some(shape.size.unwrap_or(DEFAULT_SIZE).round() as u8).filter(|size| SIZES.contains(size));
        let size = size.ok_or(ShapeFault::Size)?;
        let (mut corners, closed) = match shape.form {
            Form::Fill { x, y } => return self.fill([x, y], color),
            Form::Line { ref points } | Form::Polygon { ref points }
                if !(1..=MOST_POINTS).contains(&points.len()) =>
            {
                return Err(ShapeFault::PointCount);
            }
            Form::Line { ref points } => (points.clone(), false),
            Form::Polygon { ref points } => (points.clone(), true),
            Form::Circle { x, y, r } => (ellipse([x, y], extent([r, r])?), true),
            Form::Ellipse { x, y, rx, ry } => (ellipse([x, y], extent([rx, ry])?), true),
            Form::Rect { x, y, width, height } => {
                let [width, height] = extent([width, height])?;
                (vec![[x, y], [x + width, y], [x + width, y + height], [x, y + height]], true)
            }
        };
        if !corners.as_flattened().iter().all(|value| value.abs() <= FURTHEST) {
            return Err(ShapeFault::TooFar);
        }
        corners.extend(corners.first().copied().filter(|_| closed));
        let mut path = self.walk(&corners)?;
        if closed {
            path.extend_from_within(1..path.len().min(1 + OVERLAP));
        }
        let points: Vec<Point> = path.into_iter().map(|place| self.wobble(place)).collect();
        for start in (0..(points.len() - 1).max(1)).step_by(STEPS_IN_AN_OP) {
            let points = points[start..points.len().min(start + STEPS_IN_AN_OP + 1)].to_vec();
            self.ops.push(Op::Line { color, size, points, joined: start > 0 });
        }
        Ok(())
    }

    fn fill(&mut self, [x, y]: Place, color: Color) -> Result<(), ShapeFault> {
        if !(0.0..=f64::from(WIDTH / 2)).contains(&x) || !(0.0..=f64::from(HEIGHT / 2)).contains(&y) {
            return Err(ShapeFault::FillOffCanvas);
        }
        let (x, y) = self.wobble([x, y]);
        self.ops.push(Op::Fill { color, at: (x.clamp(0, WIDTH - 1), y.clamp(0, HEIGHT - 1)) });
        Ok(())
    }

    /// The way through the corners, in short steps.
    fn walk(&mut self, corners: &[Place]) -> Result<Vec<Place>, ShapeFault> {
        let mut path = vec![corners[0]];
        for (&[from_x, from_y], &[to_x, to_y]) in corners.iter().zip(&corners[1..]) {
            let length = (to_x - from_x).hypot(to_y - from_y);
            self.length_left -= length;
            if self.length_left < 0.0 {
                return Err(ShapeFault::TooLong);
            }
            let steps = (length / STEP).ceil() as u32;
            let parts = (1..=steps).map(|step| f64::from(step) / f64::from(steps));
            path.extend(parts.map(|part| [from_x + (to_x - from_x) * part, from_y + (to_y - from_y) * part]));
        }
        Ok(path)
    }

    /// The wobble depends on the place alone, so lines that meet still do, and a fill cannot leak.
    fn wobble(&self, [x, y]: Place) -> Point {
        let wave = |along: f64, across: f64| {
            1.5 * (along / 37.0 + across / 91.0 + self.phase).sin()
                + 0.6 * (along / 13.0 + 2.0 * self.phase).sin()
        };
        let pixel = |units: f64, size: i16| ((units * 2.0).round() as i16).clamp(-MARGIN, size + MARGIN - 1);
        (pixel(x + wave(y, x), WIDTH), pixel(y + wave(x, -y), HEIGHT))
    }
}

fn extent(sides: Place) -> Result<Place, ShapeFault> {
    match sides {
        _ if sides.iter().any(|side| *side <= 0.0) => Err(ShapeFault::Flat),
        _ if sides.iter().all(|side| *side <= FURTHEST) => Ok(sides),
        _ => Err(ShapeFault::TooFar),
    }
}

/// From the top, against the clock, as most people draw one.
fn ellipse([x, y]: Place, [rx, ry]: Place) -> Vec<Place> {
    let count = ((TAU * rx.max(ry) / STEP).ceil() as u32).max(12);
    let angles = (0..count).map(|step| TAU * f64::from(step) / f64::from(count));
    angles.map(|angle| [x - rx * angle.sin(), y - ry * angle.cos()]).collect()
}

pub fn parse_color(text: &str) -> Option<Color> {
    let text = text.trim();
    let value =
        match text.strip_prefix('#').filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit())) {
            Some(digits) if digits.len() == 6 => u32::from_str_radix(digits, 16).ok()?,
            Some(digits) if digits.len() == 3 => {
                u32::from_str_radix(&digits.chars().flat_map(|digit| [digit, digit]).collect::<String>(), 16)
                    .ok()?
            }
            _ => COLORS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text))?.1,
        };
    let [_, red, green, blue] = value.to_be_bytes();
    Some([red, green, blue])
}
