use crate::{Malformed, Op, decode};

/// Three minutes of drawing without a break take about half of this.
const MAX_BYTES: usize = 384 * 1024;
/// These two bound the time that a phone needs to paint a whole log.
const MAX_FILLS: usize = 300;
const MAX_LINE_PIXELS: usize = 1_500_000;
/// Past the limit on bytes, there is still room for this many undos and clears.
const SPARE_BYTES: usize = 256;

/// The op log of one canvas, checked and bounded. It only ever grows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    bytes: Vec<u8>,
    ops: u32,
    fills: usize,
    line_pixels: usize,
}

/// Why ops were not added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    #[error(transparent)]
    Malformed(#[from] Malformed),
    #[error("a drawing takes at most {0} bytes")]
    Bytes(usize),
    #[error("a drawing has at most {0} fills")]
    Fills(usize),
    #[error("a drawing's lines are at most {0} pixels long in all")]
    Ink(usize),
}

impl Drawing {
    /// Adds all of the encoded ops, or none.
    pub fn append(&mut self, encoded: &[u8]) -> Result<(), Limit> {
        let ops = decode(encoded)?;
        let only_takes_back = ops.iter().all(|op| matches!(op, Op::Undo | Op::Clear));
        if self.bytes.len() + encoded.len() > MAX_BYTES + if only_takes_back { SPARE_BYTES } else { 0 } {
            return Err(Limit::Bytes(MAX_BYTES));
        }
        if self.fills + fills(&ops) > MAX_FILLS {
            return Err(Limit::Fills(MAX_FILLS));
        }
        if self.line_pixels + line_pixels(&ops) > MAX_LINE_PIXELS {
            return Err(Limit::Ink(MAX_LINE_PIXELS));
        }
        self.extend(encoded, &ops);
        Ok(())
    }

    /// Takes back a log that was checked when it was drawn. The limits do not apply again, so that
    /// a stored drawing always opens whole.
    pub fn restore(&mut self, encoded: &[u8]) -> Result<(), Malformed> {
        let ops = decode(encoded)?;
        self.extend(encoded, &ops);
        Ok(())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn op_count(&self) -> u32 {
        self.ops
    }

    fn extend(&mut self, encoded: &[u8], ops: &[Op]) {
        self.bytes.extend_from_slice(encoded);
        self.ops += ops.len() as u32;
        self.fills += fills(ops);
        self.line_pixels += line_pixels(ops);
    }
}

fn fills(ops: &[Op]) -> usize {
    ops.iter().filter(|op| matches!(op, Op::Fill { .. })).count()
}

fn line_pixels(ops: &[Op]) -> usize {
    let steps = ops.iter().flat_map(|op| match op {
        Op::Line { points, .. } => points.windows(2),
        _ => [].windows(2),
    });
    steps.map(|step| usize::from(step[0].0.abs_diff(step[1].0).max(step[0].1.abs_diff(step[1].1)))).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::encode;

    fn line(points: Vec<(i16, i16)>) -> Vec<u8> {
        encode(&[Op::Line { color: [0; 3], size: 4, points, joined: false }])
    }

    fn refusal_after_many(encoded: &[u8]) -> (Limit, Drawing) {
        let mut drawing = Drawing::default();
        loop {
            let before = drawing.clone();
            if let Err(limit) = drawing.append(encoded) {
                assert_eq!(drawing, before, "the picture so far is kept");
                return (limit, drawing);
            }
        }
    }

    #[test]
    fn each_limit_is_named_and_undo_still_works() {
        let fill = encode(&[Op::Fill { color: [0; 3], at: (1, 1) }]);
        let cases = [
            (line(vec![(5, 5); 500]), Limit::Bytes(MAX_BYTES)),
            (fill, Limit::Fills(MAX_FILLS)),
            (line(vec![(0, 0), (1500, 0)]), Limit::Ink(MAX_LINE_PIXELS)),
        ];
        for (encoded, expected) in cases {
            let (limit, mut drawing) = refusal_after_many(&encoded);
            assert_eq!(limit, expected);
            assert_eq!(drawing.append(&encode(&[Op::Undo])), Ok(()));
        }
    }

    #[test]
    fn a_restored_drawing_has_used_up_as_much() {
        let (_, drawing) = refusal_after_many(&line(vec![(0, 0), (1500, 0)]));
        let mut restored = Drawing::default();
        restored.restore(drawing.bytes()).unwrap();
        assert_eq!(restored, drawing);
    }

    #[test]
    fn a_bad_op_takes_the_good_ones_before_it_along() {
        let mut drawing = Drawing::default();
        let encoded = [line(vec![(1, 1)]), vec![99]].concat();
        assert_eq!(drawing.append(&encoded), Err(Malformed::UnknownTag(99).into()));
        assert_eq!(drawing, Drawing::default());
    }
}
