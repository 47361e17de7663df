//! Draws a plan with a player's tools: first the lines that nothing covers, then the paint bucket.

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape as _};
use parlor_canvas::{
    BadShape, Color, Form, HEIGHT, Op, PAPER, Raster, Shape, WIDTH, parse_color, shapes_to_ops,
};
use parlor_engine::Rng;

use super::plan::Plan;

const CANVAS: Rect = Rect::new(0.0, 0.0, WIDTH as f64 / 2.0, HEIGHT as f64 / 2.0);
const MARGIN: f64 = 30.0;
/// Lines are tested against what covers them at this distance, in canvas units.
const STEP: f64 = 1.0;
/// A covered line that peeps out for fewer steps than this would only be a speck.
const SHORTEST_RUN: usize = 7;
/// Areas are found by trying every so many raster pixels.
const PROBE_EVERY: usize = 4;

/// A part as this drawing has it, in canvas units.
struct Piece<'a> {
    lines: Vec<Line>,
    ink: &'a str,
    width: f64,
    area: Option<Area>,
}

struct Line {
    points: Vec<Point>,
    is_closed: bool,
}

struct Area {
    path: BezPath,
    bounds: Rect,
    color: Color,
}

impl Area {
    fn contains(&self, point: Point) -> bool {
        self.bounds.contains(point) && self.path.winding(point) % 2 != 0
    }
}

impl Plan {
    /// A new drawing every time: its colours, details, size, slant and direction are picked by `rng`.
    pub fn draw(&self, rng: &mut Rng) -> Result<Vec<Op>, BadShape> {
        let pieces = self.pieces(rng);
        let shapes: Vec<Shape> = pieces
            .iter()
            .enumerate()
            .flat_map(|(index, piece)| uncovered(piece, &pieces[index + 1..]))
            .collect();
        let mut ops = shapes_to_ops(&shapes, rng.below(1000) as u32)?;
        ops.extend(fills(Raster::of(&ops), &pieces));
        Ok(ops)
    }

    fn pieces(&self, rng: &mut Rng) -> Vec<Piece<'_>> {
        let colors: Vec<&str> =
            self.palettes.iter().map(|colors| &*colors[rng.below(colors.len())]).collect();
        let placement = self.placement(rng);
        let parts = self.parts.iter().filter(|part| !part.is_optional || rng.chance(1, 2));
        let pieces =
            parts.flat_map(|part| part.paths.iter().map(move |path| (part, path))).map(|(part, path)| {
                let lines = flatten(&(placement * path));
                let area = part.fill.and_then(|fill| parse_color(colors[fill])).map(|color| {
                    let path = closed_path(&lines);
                    Area { bounds: path.bounding_box(), path, color }
                });
                Piece { lines, ink: colors[part.ink], width: part.width, area }
            });
        pieces.collect()
    }

    fn placement(&self, rng: &mut Rng) -> Affine {
        let direction = if !self.is_unmirrored && rng.chance(1, 2) { -1.0 } else { 1.0 };
        let mut between = |low: f64, high: f64| low + (high - low) * rng.below(1001) as f64 / 1000.0;
        let pose = Affine::rotate(between(-0.05, 0.05))
            * Affine::scale_non_uniform(direction * between(0.95, 1.05), 1.0);
        let paths = self.parts.iter().flat_map(|part| &part.paths);
        let bounds =
            paths.map(|path| (pose * path).bounding_box()).reduce(|a, b| a.union(b)).unwrap_or(CANVAS);
        let room = CANVAS.inset(-MARGIN);
        let scale = (room.width() / bounds.width()).min(room.height() / bounds.height()) * between(0.88, 1.0);
        let slack = room.size() - bounds.size() * scale;
        let centre = room.center() + (slack.width * between(-0.2, 0.2), slack.height * between(-0.3, 0.3));
        pose.then_translate(-bounds.center().to_vec2()).then_scale(scale).then_translate(centre.to_vec2())
    }
}

fn flatten(path: &BezPath) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    kurbo::flatten(path, 0.3, |element| match (element, lines.last_mut()) {
        (PathEl::MoveTo(point), _) => lines.push(Line { points: vec![point], is_closed: false }),
        (PathEl::LineTo(point), Some(line)) => line.points.push(point),
        (PathEl::ClosePath, Some(line)) => line.is_closed = true,
        _ => {}
    });
    lines
}

fn closed_path(lines: &[Line]) -> BezPath {
    let elements = lines.iter().flat_map(|line| {
        let rest = line.points[1..].iter().copied().map(PathEl::LineTo);
        [PathEl::MoveTo(line.points[0])].into_iter().chain(rest).chain([PathEl::ClosePath])
    });
    elements.collect()
}

/// What shows of a piece's lines.
fn uncovered(piece: &Piece, in_front: &[Piece]) -> Vec<Shape> {
    let is_covered =
        |point: &Point| in_front.iter().flat_map(|piece| &piece.area).any(|area| area.contains(*point));
    let places = |points: &[Point]| points.iter().map(|point| [point.x, point.y]).collect();
    let mut forms = Vec::new();
    for line in &piece.lines {
        let mut steps = subdivide(line);
        match steps.iter().position(is_covered) {
            None if line.is_closed => forms.push(Form::Polygon { points: places(&line.points) }),
            None => forms.push(Form::Line { points: places(&line.points) }),
            Some(first_covered) => {
                // Starting under cover keeps what shows of a ring in one stroke.
                steps.rotate_left(if line.is_closed { first_covered } else { 0 });
                let runs = steps.split(is_covered).filter(|run| run.len() >= SHORTEST_RUN);
                forms.extend(runs.map(|run| {
                    let corners: Vec<Point> = run.iter().step_by(4).chain(run.last()).copied().collect();
                    Form::Line { points: places(&corners) }
                }));
            }
        }
    }
    let shape = |form| Shape { form, color: Some(piece.ink.to_owned()), size: Some(piece.width) };
    forms.into_iter().map(shape).collect()
}

fn subdivide(Line { points, is_closed }: &Line) -> Vec<Point> {
    let ends = points[1..].iter().chain(points.first().filter(|_| *is_closed));
    let steps = points.iter().zip(ends).flat_map(|(from, to)| {
        let count = (from.distance(*to) / STEP).ceil();
        (1..=count as u32).map(move |step| from.lerp(*to, f64::from(step) / count))
    });
    [points[0]].into_iter().chain(steps).collect()
}

/// A fill for each white patch that lies in a coloured part, in the order of the parts.
fn fills(mut raster: Raster, pieces: &[Piece]) -> Vec<Op> {
    let areas: Vec<&Area> = pieces.iter().flat_map(|piece| &piece.area).collect();
    let rows = (0..HEIGHT).step_by(PROBE_EVERY);
    let mut fills = Vec::new();
    for (x, y) in rows.flat_map(|y| (0..WIDTH).step_by(PROBE_EVERY).map(move |x| (x, y))) {
        let owner = |(right, down): (f64, f64)| {
            let place = Point::new(f64::from(x) / 2.0 + right, f64::from(y) / 2.0 + down);
            areas.iter().rposition(|area| area.contains(place))
        };
        if raster.color_at(x as usize, y as usize) == PAPER
            && let Some(index) = owner((0.0, 0.0)).filter(|&index| areas[index].color != PAPER)
            // Beside an outline, the wobble leaves in doubt which side a pixel is on.
            && [(-2.0, -2.0), (2.0, -2.0), (-2.0, 2.0), (2.0, 2.0)].into_iter().all(|step| owner(step) == Some(index))
        {
            let fill = Op::Fill { color: areas[index].color, at: (x, y) };
            raster.paint(&fill);
            fills.push((index, fill));
        }
    }
    fills.sort_by_key(|(index, _)| *index);
    fills.into_iter().map(|(_, fill)| fill).collect()
}
