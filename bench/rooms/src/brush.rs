//! Draw ops like those of a hand that wanders over the canvas.

const LINE: u8 = 1;
const JOINED_LINE: u8 = 2;
const FILL: u8 = 3;
const SIZE: u8 = 6;
const CORNER: (i16, i16) = (1599, 1199);
/// In pixels, on each axis.
const LONGEST_STEP: i16 = 12;
/// The pen is lifted after about this many ops.
const OPS_IN_STROKE: u8 = 20;

pub struct Brush {
    rng: fastrand::Rng,
    at: (i16, i16),
    color: [u8; 3],
}

impl Brush {
    pub fn new(rng: fastrand::Rng) -> Self {
        Self { rng, at: (CORNER.0 / 2, CORNER.1 / 2), color: [0; 3] }
    }

    /// A line of 3 or 4 points, which takes 19 or 23 bytes.
    pub fn line(&mut self) -> Vec<u8> {
        let points = self.rng.u16(3..=4);
        self.line_of(points)
    }

    /// Floods the paper from its corner, in a new colour.
    pub fn fill(&mut self) -> Vec<u8> {
        let mut op = vec![FILL, 0, 0, 0, 0, 0, 0, 0];
        self.rng.fill(&mut op[1..4]);
        op
    }

    pub fn line_of(&mut self, points: u16) -> Vec<u8> {
        let lifted = self.rng.u8(..OPS_IN_STROKE) == 0;
        if lifted {
            self.at = (self.rng.i16(0..=CORNER.0), self.rng.i16(0..=CORNER.1));
            self.rng.fill(&mut self.color);
        }
        let mut op = Vec::with_capacity(7 + 4 * usize::from(points));
        op.push(if lifted { LINE } else { JOINED_LINE });
        op.extend(self.color);
        op.push(SIZE);
        op.extend(points.to_le_bytes());
        for point in 0..points {
            if point > 0 {
                self.at = (self.step(self.at.0, CORNER.0), self.step(self.at.1, CORNER.1));
            }
            op.extend(self.at.0.to_le_bytes());
            op.extend(self.at.1.to_le_bytes());
        }
        op
    }

    fn step(&mut self, from: i16, edge: i16) -> i16 {
        (from + self.rng.i16(-LONGEST_STEP..=LONGEST_STEP)).clamp(0, edge)
    }
}
