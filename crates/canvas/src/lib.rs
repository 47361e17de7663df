//! Drawings as logs of ops, and the integer rasteriser that turns a log into pixels.
//!
//! `web/src/canvas` is the same rasteriser in TypeScript. `tests/vectors.json` holds them together.

mod drawing;
mod op;
mod png;
mod raster;
mod shapes;

pub use drawing::{Drawing, Limit};
pub use op::{Color, Malformed, Op, Point, decode, encode};
pub use raster::{PAPER, Raster, visible};
pub use shapes::{BadShape, Form, Shape, ShapeFault, parse_color, shapes_to_ops};

/// The raster has two pixels for each unit of the 800x600 canvas, so lines look smooth on a phone.
pub const WIDTH: i16 = 1600;
pub const HEIGHT: i16 = 1200;
