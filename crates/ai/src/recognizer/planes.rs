//! What the network is shown: the lines, centred and scaled to fit, on a few small planes. Training
//! goes through this same code, so a change here needs new weights.

use std::f32::consts::PI;

use parlor_canvas::Op;

use super::ink::{self, Place, distance, subdivide};

pub const SIDE: usize = 48;
/// Four planes take the lines by their slope, one the ends of strokes, and one how late a line came.
pub const PLANES: usize = 6;
const SLOPES: usize = 4;
const ENDS: usize = 4;
const LATENESS: usize = 5;

const BORDER: f32 = 1.5;
/// Points closer than this, in cells, give a slope that is mostly the hand's tremor.
const SHORTEST_STEP: f32 = 0.6;
/// The amount of ink that is written as 255.
const FULL: f32 = 1.5;

/// Row by row, with the planes of one cell side by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Planes(pub Vec<u8>);

impl Planes {
    /// `None` where no line shows.
    pub fn of(ops: &[Op]) -> Option<Self> {
        Self::of_lines(ink::lines(ops))
    }

    pub(super) fn of_lines(lines: Vec<Vec<Place>>) -> Option<Self> {
        let lines = fit(lines)?;
        let steps = || lines.iter().flat_map(|line| line.windows(2));
        let length: f32 = steps().map(|step| distance(step[0], step[1])).sum();
        let mut cells = Cells(vec![0.0; SIDE * SIDE * PLANES]);
        let mut drawn = 0.0;
        for step in steps() {
            let (from, to) = (step[0], step[1]);
            let slope = (to[1] - from[1]).atan2(to[0] - from[0]).rem_euclid(PI) / PI * SLOPES as f32;
            let path = subdivide(step, 0.5);
            let amount = distance(from, to) / (path.len() - 1).max(1) as f32;
            for piece in path.windows(2) {
                let middle = [0, 1].map(|axis| f32::midpoint(piece[0][axis], piece[1][axis]));
                drawn += amount;
                cells.add(middle, slope as usize % SLOPES, amount * (1.0 - slope.fract()));
                cells.add(middle, (slope as usize + 1) % SLOPES, amount * slope.fract());
                cells.add(middle, LATENESS, amount * drawn / length);
            }
        }
        for line in &lines {
            cells.add(line[0], ENDS, 1.0);
            cells.add(line[line.len() - 1], ENDS, 1.0);
        }
        Some(Self(cells.0.iter().map(|amount| (amount / FULL * 255.0 + 0.5) as u8).collect()))
    }

    /// The planes of the same drawing with left and right swapped.
    pub fn mirrored(&self) -> Self {
        let cells = self.0.chunks(SIDE * PLANES).flat_map(|row| row.chunks(PLANES).rev());
        // The two diagonals change places.
        Self(cells.flat_map(|cell| [0, 3, 2, 1, ENDS, LATENESS].map(|plane| cell[plane])).collect())
    }
}

/// Moves the lines into cell coordinates.
fn fit(lines: Vec<Vec<Place>>) -> Option<Vec<Vec<Place>>> {
    let along = |axis: usize| lines.iter().flatten().map(move |place| place[axis]);
    let low = [along(0).reduce(f32::min)?, along(1).reduce(f32::min)?];
    let high = [along(0).reduce(f32::max)?, along(1).reduce(f32::max)?];
    let extent = (high[0] - low[0]).max(high[1] - low[1]).max(1.0);
    let scale = (SIDE as f32 - 1.0 - 2.0 * BORDER) / extent;
    let to_cell = |place: &Place| {
        [0, 1].map(|axis| {
            (place[axis] - f32::midpoint(low[axis], high[axis])) * scale + (SIDE as f32 - 1.0) / 2.0
        })
    };
    let thin_out = |line: &Vec<Place>| {
        let mut kept: Vec<Place> = line.iter().map(to_cell).collect();
        let last = kept[kept.len() - 1];
        kept.dedup_by(|place, before| distance(*before, *place) < SHORTEST_STEP);
        kept.push(last);
        kept
    };
    Some(lines.iter().map(thin_out).collect())
}

struct Cells(Vec<f32>);

impl Cells {
    /// Shares the amount among the four cells around the place.
    fn add(&mut self, [x, y]: Place, plane: usize, amount: f32) {
        for (row, tall) in [(y as usize, 1.0 - y.fract()), (y as usize + 1, y.fract())] {
            for (column, wide) in [(x as usize, 1.0 - x.fract()), (x as usize + 1, x.fract())] {
                self.0[(row * SIDE + column) * PLANES + plane] += amount * tall * wide;
            }
        }
    }
}
