//! Finds the centre lines of the strokes that show. Colours and brush widths end here, which is why
//! the recogniser is blind to them.

use parlor_canvas::{Color, HEIGHT, Op, PAPER, Point, WIDTH, visible};

use super::shading;

/// In raster pixels.
pub type Place = [f32; 2];

/// The side of a cell in raster pixels. Cells only have to tell ink from erasing, so they are coarse.
const CELL: f32 = 8.0;
const COLUMNS: usize = WIDTH as usize / CELL as usize;
const ROWS: usize = HEIGHT as usize / CELL as usize;

struct Stroke {
    color: Color,
    radius: f32,
    path: Vec<Place>,
}

enum Mark {
    Stroke(Stroke),
    Fill(Color, Place),
}

impl Mark {
    fn stroke(&self) -> Option<&Stroke> {
        if let Self::Stroke(stroke) = self { Some(stroke) } else { None }
    }
}

pub fn lines(ops: &[Op]) -> Vec<Vec<Place>> {
    let marks = without_shading(marks(ops));
    let may_hide = |mark: &Mark| !matches!(mark, Mark::Stroke(stroke) if stroke.color != PAPER);
    let mut sheet = marks.iter().any(may_hide).then(Sheet::new);
    let mut lines = Vec::new();
    for mark in marks {
        match (mark, &mut sheet) {
            (Mark::Stroke(stroke), Some(sheet)) => lines.extend(sheet.paint(&stroke)),
            (Mark::Stroke(stroke), None) => lines.push(stroke.path),
            (Mark::Fill(color, at), Some(sheet)) => sheet.fill(color, at),
            (Mark::Fill(..), None) => {}
        }
    }
    match sheet {
        Some(sheet) => lines.iter().flat_map(|line| runs(line, |at| sheet.cell(at).inked)).collect(),
        None => lines,
    }
}

/// The ops that show, with each stroke's pieces joined up again.
fn marks(ops: &[Op]) -> Vec<Mark> {
    let place = |&(x, y): &Point| [f32::from(x), f32::from(y)];
    let mut marks = Vec::new();
    for op in visible(ops) {
        match (op, marks.last_mut()) {
            (Op::Line { color, points, joined: true, .. }, Some(Mark::Stroke(stroke)))
                if stroke.color == *color =>
            {
                stroke.path.extend(points.iter().map(place));
            }
            (Op::Line { color, size, points, .. }, _) => {
                let path = points.iter().map(place).collect();
                marks.push(Mark::Stroke(Stroke { color: *color, radius: f32::from(*size), path }));
            }
            (Op::Fill { color, at }, _) => marks.push(Mark::Fill(*color, place(at))),
            (Op::Undo | Op::Clear, _) => {}
        }
    }
    marks
}

/// Drops the colouring-in of an outline, and turns a patch that has none into its edge. A stroke
/// with the first stroke's pen is left alone, since a scribble with that is part of the drawing.
fn without_shading(marks: Vec<Mark>) -> Vec<Mark> {
    let Some(first) = marks.iter().find_map(Mark::stroke) else { return marks };
    let patch_of = |stroke: &Stroke| {
        let is_other_pen =
            (stroke.color, stroke.radius) != (first.color, first.radius) && stroke.color != PAPER;
        is_other_pen.then(|| shading::patch(&stroke.path, stroke.radius)).flatten()
    };
    let patches: Vec<_> = marks.iter().map(|mark| patch_of(mark.stroke()?)).collect();
    if patches.iter().all(Option::is_none) {
        return marks;
    }
    let mut outlines = Sheet::new();
    for stroke in
        marks.iter().zip(&patches).filter_map(|(mark, patch)| mark.stroke().filter(|_| patch.is_none()))
    {
        outlines.paint(stroke);
    }
    let tidy = |(mark, patch): (Mark, Option<Vec<Place>>)| match (mark, patch) {
        (Mark::Stroke(stroke), Some(edge)) => {
            let is_outlined =
                shading::is_outlined(&edge, stroke.radius, |at, reach| outlines.is_inked_near(at, reach));
            (!is_outlined).then_some(Mark::Stroke(Stroke { path: edge, ..stroke }))
        }
        (mark, _) => Some(mark),
    };
    marks.into_iter().zip(patches).filter_map(tidy).collect()
}

/// The path with no step longer than `longest`.
pub fn subdivide(path: &[Place], longest: f32) -> Vec<Place> {
    let mut places = Vec::from_iter(path.first().copied());
    for (&from, &to) in path.iter().zip(path.iter().skip(1)) {
        let steps = (distance(from, to) / longest).ceil();
        let parts = (1..=steps as u32).map(|step| step as f32 / steps);
        places.extend(parts.map(|part| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * part)));
    }
    places
}

pub fn distance(from: Place, to: Place) -> f32 {
    ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt()
}

fn runs(path: &[Place], keep: impl Fn(Place) -> bool) -> Vec<Vec<Place>> {
    path.split(|&at| !keep(at)).filter(|run| !run.is_empty()).map(<[_]>::to_vec).collect()
}

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    /// The paper's colour, or a fill's. A stroke in this colour erases.
    ground: Color,
    inked: bool,
}

struct Sheet(Vec<Cell>);

impl Sheet {
    fn new() -> Self {
        Self(vec![Cell { ground: PAPER, inked: false }; COLUMNS * ROWS])
    }

    fn index([x, y]: Place) -> usize {
        ((y / CELL) as usize).min(ROWS - 1) * COLUMNS + ((x / CELL) as usize).min(COLUMNS - 1)
    }

    fn cell(&self, at: Place) -> Cell {
        self.0[Self::index(at)]
    }

    fn is_inked_near(&self, [x, y]: Place, reach: f32) -> bool {
        let steps = (reach / CELL) as i16;
        let offsets = || (-steps..=steps).map(|step| f32::from(step) * CELL);
        offsets().any(|down| offsets().any(|right| self.cell([x + right, y + down]).inked))
    }

    /// Returns the parts of the stroke that stand out from the ground.
    fn paint(&mut self, stroke: &Stroke) -> Vec<Vec<Place>> {
        let path = subdivide(&stroke.path, CELL / 2.0);
        let reach = (stroke.radius / CELL).round() as isize;
        let mut centres: Vec<usize> = path.iter().map(|&at| Self::index(at)).collect();
        centres.dedup();
        for centre in centres {
            let (column, row) = ((centre % COLUMNS) as isize, (centre / COLUMNS) as isize);
            for y in (row - reach).max(0)..=(row + reach).min(ROWS as isize - 1) {
                let half = (reach * reach - (y - row).pow(2)).isqrt();
                for x in (column - half).max(0)..=(column + half).min(COLUMNS as isize - 1) {
                    let cell = &mut self.0[y as usize * COLUMNS + x as usize];
                    cell.inked = cell.ground != stroke.color;
                }
            }
        }
        runs(&path, |at| self.cell(at).ground != stroke.color)
    }

    /// A fill that starts on ink only recolours it, which changes no line.
    fn fill(&mut self, color: Color, at: Place) {
        let old = self.cell(at);
        let mut seeds = if old.inked || old.ground == color { vec![] } else { vec![Self::index(at)] };
        while let Some(seed) = seeds.pop() {
            if self.0.get(seed) == Some(&old) {
                self.0[seed].ground = color;
                seeds.extend([seed.wrapping_sub(COLUMNS), seed + COLUMNS]);
                seeds.extend((seed % COLUMNS > 0).then(|| seed - 1));
                seeds.extend((seed % COLUMNS < COLUMNS - 1).then_some(seed + 1));
            }
        }
    }
}
