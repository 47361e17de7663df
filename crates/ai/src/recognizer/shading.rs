//! Colouring-in with a brush is a dense scribble, which would read as a tangle of lines.

use super::ink::{Place, distance, subdivide};

/// A line is half as long as the way around it, and a ring as long. A scribble goes back and forth.
const LEAST_LENGTH: f32 = 1.5;
/// How much of its patch a scribble's brush must be able to cover.
const LEAST_COVER: f32 = 0.7;
/// In raster pixels, beyond the brush: how near an outline must be to count as the patch's edge.
const NEAR: f32 = 45.0;
const MOST_EDGE_POINTS: f32 = 40.0;

/// The edge of the patch that a stroke colours in, if that is what it does.
pub fn patch(path: &[Place], radius: f32) -> Option<Vec<Place>> {
    let edge = hull(path);
    let area: f32 = edge.windows(2).map(|side| turn([0.0; 2], side[0], side[1])).sum::<f32>().abs() / 2.0;
    let drawn = length(path);
    (drawn > LEAST_LENGTH * length(&edge) && drawn * 2.0 * radius > LEAST_COVER * area).then_some(edge)
}

/// Whether most of a patch's edge has been drawn as a line already.
pub fn is_outlined(edge: &[Place], radius: f32, is_inked_near: impl Fn(Place, f32) -> bool) -> bool {
    let points = subdivide(edge, NEAR);
    let step = (points.len() as f32 / MOST_EDGE_POINTS).ceil() as usize;
    let votes = points.iter().step_by(step).map(|&at| if is_inked_near(at, radius + NEAR) { 1 } else { -1 });
    votes.sum::<i32>() > 0
}

fn length(path: &[Place]) -> f32 {
    path.windows(2).map(|step| distance(step[0], step[1])).sum()
}

fn turn(from: Place, over: Place, to: Place) -> f32 {
    (over[0] - from[0]) * (to[1] - from[1]) - (over[1] - from[1]) * (to[0] - from[0])
}

/// The convex hull by Andrew's monotone chain, back to its first corner.
fn hull(path: &[Place]) -> Vec<Place> {
    let mut sorted = path.to_vec();
    sorted.sort_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
    let chain = |points: &mut dyn Iterator<Item = &Place>| {
        let mut corners: Vec<Place> = Vec::new();
        for &point in points {
            while matches!(corners[..], [.., from, over] if turn(from, over, point) <= 0.0) {
                corners.pop();
            }
            corners.push(point);
        }
        corners
    };
    [chain(&mut sorted.iter()), chain(&mut sorted.iter().rev())].concat()
}
