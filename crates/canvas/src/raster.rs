//! Integers only, and no anti-aliasing, so that every device gets the same pixels and fills.

use crate::{Color, HEIGHT, Op, Point, WIDTH};

pub const PAPER: Color = [255; 3];
const COLUMNS: usize = WIDTH as usize;
const ROWS: usize = HEIGHT as usize;

pub struct Raster {
    pixels: Vec<[u8; 4]>,
}

impl Raster {
    /// Paints a log of decoded ops.
    pub fn of(ops: &[Op]) -> Self {
        let mut raster = Self { pixels: vec![opaque(PAPER); COLUMNS * ROWS] };
        visible(ops).into_iter().for_each(|op| raster.paint(op));
        raster
    }

    /// Adds a line or a fill. Undo and clear need the whole log, so they do nothing here.
    pub fn paint(&mut self, op: &Op) {
        match op {
            Op::Line { color, size, points, .. } => self.line(points, i64::from(*size), opaque(*color)),
            Op::Fill { color, at } => self.fill(*at, opaque(*color)),
            Op::Undo | Op::Clear => {}
        }
    }

    /// Row by row, from the top left.
    pub fn rgba(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    pub fn color_at(&self, x: usize, y: usize) -> Color {
        let [red, green, blue, _] = self.pixels[y * COLUMNS + x];
        [red, green, blue]
    }

    fn line(&mut self, points: &[Point], radius: i64, pixel: [u8; 4]) {
        let wide = |&(x, y): &Point| (i64::from(x), i64::from(y));
        for point in points {
            self.disc(wide(point), radius, pixel);
        }
        for step in points.windows(2).filter(|step| step[0] != step[1]) {
            self.band(wide(&step[0]), wide(&step[1]), radius, pixel);
        }
    }

    fn disc(&mut self, (x, y): (i64, i64), radius: i64, pixel: [u8; 4]) {
        for down in -radius..=radius {
            let half = (reach_squared(radius) - down * down).isqrt();
            self.span(y + down, x - half, x + half, pixel);
        }
    }

    /// The pixels beside the segment from `a` to `b`; the discs round off its ends.
    fn band(&mut self, a: (i64, i64), b: (i64, i64), radius: i64, pixel: [u8; 4]) {
        let (dx, dy) = (b.0 - a.0, b.1 - a.1);
        let length_squared = dx * dx + dy * dy;
        let cross_limit = (reach_squared(radius) * length_squared).isqrt();
        for y in a.1.min(b.1) - radius..=a.1.max(b.1) + radius {
            let down = y - a.1;
            let along = solve(dx, -down * dy, length_squared - down * dy);
            let across = solve(dy, down * dx - cross_limit, down * dx + cross_limit);
            self.span(y, a.0 + along.0.max(across.0), a.0 + along.1.min(across.1), pixel);
        }
    }

    fn span(&mut self, y: i64, left: i64, right: i64, pixel: [u8; 4]) {
        let (left, right) = (left.max(0), right.min(i64::from(WIDTH) - 1));
        if (0..i64::from(HEIGHT)).contains(&y) && left <= right {
            self.pixels[y as usize * COLUMNS..][left as usize..=right as usize].fill(pixel);
        }
    }

    /// Floods the pixels of one colour that touch by an edge.
    fn fill(&mut self, (x, y): Point, pixel: [u8; 4]) {
        let start = y as usize * COLUMNS + x as usize;
        let old = self.pixels[start];
        let mut seeds = if old == pixel { vec![] } else { vec![start] };
        while let Some(seed) = seeds.pop() {
            if self.pixels[seed] != old {
                continue;
            }
            let row = seed - seed % COLUMNS;
            let left = seed - self.pixels[row..seed].iter().rev().take_while(|&&p| p == old).count();
            let end = seed + self.pixels[seed..row + COLUMNS].iter().take_while(|&&p| p == old).count();
            self.pixels[left..end].fill(pixel);
            let neighbours =
                [left.checked_sub(COLUMNS), Some(left + COLUMNS).filter(|&i| i < self.pixels.len())];
            for first in neighbours.into_iter().flatten() {
                let starts_a_run =
                    |&i: &usize| self.pixels[i] == old && (i == first || self.pixels[i - 1] != old);
                seeds.extend((first..first + end - left).filter(starts_a_run));
            }
        }
    }
}

/// The ops that show: those not undone, since the last clear that was not undone.
pub fn visible(ops: &[Op]) -> Vec<&Op> {
    let mut kept: Vec<&Op> = Vec::new();
    for op in ops {
        match op {
            Op::Undo => while let Some(Op::Line { joined: true, .. }) = kept.pop() {},
            _ => kept.push(op),
        }
    }
    let start = kept.iter().rposition(|op| **op == Op::Clear).map_or(0, |clear| clear + 1);
    kept.split_off(start)
}

/// About (radius + ½)², which rounds a small brush better than radius² does.
fn reach_squared(radius: i64) -> i64 {
    radius * radius + radius
}

/// The first and last `x` for which `low <= factor * x <= high`.
fn solve(factor: i64, low: i64, high: i64) -> (i64, i64) {
    const FAR: i64 = 1 << 20;
    match factor {
        0 if low <= 0 && 0 <= high => (-FAR, FAR),
        0 => (FAR, -FAR),
        ..0 => solve(-factor, -high, -low),
        _ => (-(-low).div_euclid(factor), high.div_euclid(factor)),
    }
}

fn opaque([red, green, blue]: Color) -> [u8; 4] {
    [red, green, blue, 255]
}
