//! Draw ops and their bytes, which are the same on the wire and in the store.

use std::ops::RangeInclusive;

use crate::{HEIGHT, WIDTH};

pub type Color = [u8; 3];
/// In raster pixels.
pub type Point = (i16, i16);

/// A brush's width in canvas units, which is its radius in raster pixels.
pub(crate) const SIZES: RangeInclusive<u8> = 2..=40;
/// A line may run this far past the edge: more than any brush, so it can leave without a trace.
pub(crate) const MARGIN: i16 = 64;

const LINE: u8 = 1;
const JOINED_LINE: u8 = 2;
const FILL: u8 = 3;
const UNDO: u8 = 4;
const CLEAR: u8 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Op {
    /// A stroke arrives in pieces. Those after the first are `joined`, and are undone with it.
    Line {
        color: Color,
        size: u8,
        points: Vec<Point>,
        joined: bool,
    },
    Fill {
        color: Color,
        at: Point,
    },
    /// Takes back the last stroke, fill or clear.
    Undo,
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Malformed {
    #[error("the bytes end in the middle of an op")]
    Truncated,
    #[error("there is no op with the tag {0}")]
    UnknownTag(u8),
    #[error("a brush size is 2 to 40, not {0}")]
    Size(u8),
    #[error("a line has no points")]
    NoPoints,
    #[error("the point {0},{1} is off the canvas")]
    OffCanvas(i16, i16),
}

/// # Panics
/// If a line has more than 65,535 points.
pub fn encode(ops: &[Op]) -> Vec<u8> {
    let point_bytes = |(x, y): &Point| x.to_le_bytes().into_iter().chain(y.to_le_bytes());
    let mut bytes = Vec::new();
    for op in ops {
        match op {
            Op::Line { color, size, points, joined } => {
                bytes.push(if *joined { JOINED_LINE } else { LINE });
                bytes.extend(color);
                bytes.push(*size);
                bytes.extend(u16::try_from(points.len()).expect("a line fits in one op").to_le_bytes());
                bytes.extend(points.iter().flat_map(point_bytes));
            }
            Op::Fill { color, at } => {
                bytes.push(FILL);
                bytes.extend(color);
                bytes.extend(point_bytes(at));
            }
            Op::Undo => bytes.push(UNDO),
            Op::Clear => bytes.push(CLEAR),
        }
    }
    bytes
}

pub fn decode(bytes: &[u8]) -> Result<Vec<Op>, Malformed> {
    let mut reader = Reader(bytes);
    let mut ops = Vec::new();
    while !reader.0.is_empty() {
        ops.push(reader.op()?);
    }
    Ok(ops)
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn op(&mut self) -> Result<Op, Malformed> {
        match self.take()? {
            [tag @ (LINE | JOINED_LINE)] => {
                let (color, [size], count) = (self.take()?, self.take()?, u16::from_le_bytes(self.take()?));
                if !SIZES.contains(&size) {
                    return Err(Malformed::Size(size));
                }
                if count == 0 {
                    return Err(Malformed::NoPoints);
                }
                let points = (0..count).map(|_| self.point(MARGIN)).collect::<Result<_, _>>()?;
                Ok(Op::Line { color, size, points, joined: tag == JOINED_LINE })
            }
            [FILL] => Ok(Op::Fill { color: self.take()?, at: self.point(0)? }),
            [UNDO] => Ok(Op::Undo),
            [CLEAR] => Ok(Op::Clear),
            [tag] => Err(Malformed::UnknownTag(tag)),
        }
    }

    fn point(&mut self, margin: i16) -> Result<Point, Malformed> {
        let (x, y) = (i16::from_le_bytes(self.take()?), i16::from_le_bytes(self.take()?));
        let inside = (-margin..WIDTH + margin).contains(&x) && (-margin..HEIGHT + margin).contains(&y);
        if inside { Ok((x, y)) } else { Err(Malformed::OffCanvas(x, y)) }
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N], Malformed> {
        let (head, rest) = self.0.split_first_chunk().ok_or(Malformed::Truncated)?;
        self.0 = rest;
        Ok(*head)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(size: u8, points: &[Point]) -> Vec<u8> {
        encode(&[Op::Line { color: [1, 2, 3], size, points: points.to_vec(), joined: false }])
    }

    #[test]
    fn the_bytes_of_a_line_are_fixed() {
        assert_eq!(line(8, &[(300, -2)]), [1, 1, 2, 3, 8, 1, 0, 44, 1, 254, 255]);
    }

    #[test]
    fn each_fault_is_named() {
        assert_eq!(decode(&[9]), Err(Malformed::UnknownTag(9)));
        assert_eq!(decode(&line(41, &[(0, 0)])), Err(Malformed::Size(41)));
        assert_eq!(decode(&line(1, &[(0, 0)])), Err(Malformed::Size(1)));
        assert_eq!(decode(&line(4, &[])), Err(Malformed::NoPoints));
        assert_eq!(decode(&line(4, &[(-65, 0)])), Err(Malformed::OffCanvas(-65, 0)));
        assert_eq!(
            decode(&encode(&[Op::Fill { color: [0; 3], at: (1600, 0) }])),
            Err(Malformed::OffCanvas(1600, 0))
        );
        let whole = line(4, &[(1, 1), (2, 2)]);
        assert!((1..whole.len()).all(|length| decode(&whole[..length]) == Err(Malformed::Truncated)));
    }
}
