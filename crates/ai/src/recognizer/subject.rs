//! Tells a drawing's subject from what is round it: a horizon, a sun in the corner, a stray tap.

use parlor_canvas::{HEIGHT, WIDTH};

use super::ink::{Place, distance};

/// A line belongs to the subject if it is within this share of the subject's size from it.
const REACH: f32 = 0.2;
/// The most of the ink that can be aside from the subject, the horizon not counted.
const MOST_ASIDE: f32 = 1.0 / 3.0;
/// Bounds the work for a canvas full of dots.
const PASSES: usize = 8;

#[derive(Clone, Copy)]
struct Bounds {
    low: Place,
    high: Place,
}

impl Bounds {
    fn of(line: &[Place]) -> Option<Self> {
        line.iter().map(|&at| Self { low: at, high: at }).reduce(Self::with)
    }

    fn with(self, other: Self) -> Self {
        Self {
            low: [0, 1].map(|axis| self.low[axis].min(other.low[axis])),
            high: [0, 1].map(|axis| self.high[axis].max(other.high[axis])),
        }
    }

    fn size(self) -> [f32; 2] {
        [0, 1].map(|axis| self.high[axis] - self.low[axis])
    }

    fn is_horizon(self) -> bool {
        let [width, height] = self.size();
        width > 0.75 * f32::from(WIDTH) && height < 0.3 * f32::from(HEIGHT)
    }

    fn reaches(self, other: Self) -> bool {
        let gap = |axis: usize| (other.low[axis] - self.high[axis]).max(self.low[axis] - other.high[axis]);
        let [width, height] = self.size();
        gap(0).max(gap(1)) <= REACH * width.max(height)
    }
}

fn length(line: &[Place]) -> f32 {
    line.windows(2).map(|step| distance(step[0], step[1])).sum()
}

/// The longest line and all that is near it. `None` where that is the whole drawing.
pub fn lines(all: &[Vec<Place>]) -> Option<Vec<Vec<Place>>> {
    let bounded = all.iter().filter_map(|line| Some((line, Bounds::of(line)?, length(line))));
    let mut lines: Vec<_> = bounded.filter(|(_, bounds, _)| !bounds.is_horizon()).collect();
    let mut subject = lines.iter().max_by(|a, b| a.2.total_cmp(&b.2))?.1;
    for _ in 0..PASSES {
        let grow =
            |subject: Bounds, line: Bounds| if subject.reaches(line) { subject.with(line) } else { subject };
        subject = lines.iter().map(|line| line.1).fold(subject, grow);
    }
    let ink: f32 = lines.iter().map(|line| line.2).sum();
    let aside: f32 = lines.iter().filter(|line| !subject.reaches(line.1)).map(|line| line.2).sum();
    if aside <= MOST_ASIDE * ink {
        lines.retain(|line| subject.reaches(line.1));
    }
    (lines.len() < all.len()).then(|| lines.into_iter().map(|line| line.0.clone()).collect())
}
