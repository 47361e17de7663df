//! Drawings in the format of the Quick, Draw! data set: one JSON object a line, plain or gzip.

use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::MultiGzDecoder;
use parlor_canvas::{Color, HEIGHT, Op, WIDTH};
use serde::Deserialize;
use serde_json::Value;

const LONGEST_LINE: usize = 1024 * 1024;
const FURTHEST: f32 = 1_000_000.0;

pub type Stroke = Vec<[f32; 2]>;

#[derive(Clone, Debug, PartialEq)]
pub struct Doodle {
    /// Empty where the line names none.
    pub word: String,
    pub strokes: Vec<Stroke>,
}

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Unreadable {
    pub line: usize,
    pub cause: String,
}

/// How a doodle is put on the canvas.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub color: Color,
    pub size: u8,
    /// The top left corner, and the length of the longer side, in raster pixels.
    pub corner: [f32; 2],
    pub extent: f32,
}

impl Default for Pen {
    fn default() -> Self {
        Self { color: [0; 3], size: 6, corner: [300.0, 100.0], extent: 1000.0 }
    }
}

/// Blank lines are skipped. After an error there is nothing more.
pub fn read<'a>(
    mut input: impl BufRead + 'a,
) -> io::Result<impl Iterator<Item = Result<Doodle, Unreadable>> + 'a> {
    let mut text: Box<dyn BufRead> = if input.fill_buf()?.starts_with(&[0x1f, 0x8b]) {
        Box::new(BufReader::new(MultiGzDecoder::new(input)))
    } else {
        Box::new(input)
    };
    let (mut number, mut has_failed) = (0, false);
    Ok(std::iter::from_fn(move || {
        while !has_failed {
            number += 1;
            let mut line = Vec::new();
            let doodle = match text.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line) {
                Ok(0) => return None,
                Ok(_) => parse(&line),
                Err(error) => Err(error.to_string()),
            };
            has_failed = doodle.is_err();
            if let Some(doodle) = doodle.transpose() {
                return Some(doodle.map_err(|cause| Unreadable { line: number, cause }));
            }
        }
        None
    }))
}

fn parse(line: &[u8]) -> Result<Option<Doodle>, String> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a drawing")]
    struct Line {
        #[serde(default)]
        word: Value,
        drawing: Vec<Vec<Vec<f32>>>,
    }
    if line.len() > LONGEST_LINE {
        return Err("it is over 1 MB".to_owned());
    }
    let text =
        str::from_utf8(line).map_err(|_| "it is not UTF-8 text")?.trim_start_matches('\u{feff}').trim();
    if text.is_empty() {
        return Ok(None);
    }
    let Line { word, drawing } = serde_json::from_str(text).map_err(|error| {
        // The parser quotes its input, which may be long, and counts lines from this one.
        let cause = error
            .to_string()
            .split(" at line ")
            .next()
            .unwrap_or_default()
            .chars()
            .take(120)
            .collect::<String>();
        format!("{cause}, at column {}", error.column())
    })?;
    let stroke = |(number, axes): (usize, &Vec<Vec<f32>>)| match &axes[..] {
        // The data set's raw form has the times as a third list.
        [xs, ys] | [xs, ys, _] if xs.len() == ys.len() => {
            let is_sane = xs.iter().chain(ys).all(|value| value.abs() <= FURTHEST);
            let points = is_sane.then(|| xs.iter().zip(ys).map(|(&x, &y)| [x, y]).collect());
            points.ok_or_else(|| format!("stroke {number} has a number past ±{FURTHEST}"))
        }
        _ => Err(format!("stroke {number} is not a list of x and an equally long list of y")),
    };
    let strokes = (1..).zip(&drawing).map(stroke).collect::<Result<_, _>>()?;
    Ok(Some(Doodle { word: word.as_str().unwrap_or_default().to_owned(), strokes }))
}

impl Doodle {
    /// The ops that a player would have sent to draw this.
    pub fn ops(&self, pen: Pen) -> Vec<Op> {
        let along = |axis: usize| self.strokes.iter().flatten().map(move |point| point[axis]);
        let low = [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min));
        let extent =
            (0..2).flat_map(|axis| along(axis).map(move |value| value - low[axis])).fold(0.0, f32::max);
        let scale = if extent > 0.0 { pen.extent / extent } else { 0.0 };
        let pixel = |point: &[f32; 2], axis: usize, size: i16| {
            ((pen.corner[axis] + (point[axis] - low[axis]) * scale).round() as i16).clamp(0, size - 1)
        };
        let line = |stroke: &Stroke| Op::Line {
            color: pen.color,
            size: pen.size,
            points: stroke.iter().map(|point| (pixel(point, 0, WIDTH), pixel(point, 1, HEIGHT))).collect(),
            joined: false,
        };
        self.strokes.iter().filter(|stroke| !stroke.is_empty()).map(line).collect()
    }

    /// The drawing when only this share of its points had been drawn.
    pub fn start(&self, share: f32) -> Self {
        let points: usize = self.strokes.iter().map(Vec::len).sum();
        let mut left = ((points as f32 * share) as usize).max(1);
        let strokes = self.strokes.iter().map_while(|stroke| {
            let taken = stroke.len().min(left);
            left -= taken;
            (taken > 0).then(|| stroke[..taken].to_vec())
        });
        Self { word: self.word.clone(), strokes: strokes.collect() }
    }
}
