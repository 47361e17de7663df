//! Writes samples for the trainer to standard output, through the preprocessing that play uses.
//!
//! `feed FILE varied SEED` never ends; `feed FILE whole` and `feed FILE half` go through the file once.
//! First comes a line of JSON with the categories. A sample is a little-endian u16 and the planes.

use std::collections::BTreeMap;
use std::error::Error;
use std::f32::consts::TAU;
use std::fs::File;
use std::io::{BufReader, BufWriter, Write, stdout};

use parlor_ai::doodles::{self, Doodle, Pen};
use parlor_ai::recognizer::{PLANES, Planes, SIDE};
use parlor_engine::Rng;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [path, mode, rest @ ..] = &args[..] else { return Err("feed FILE varied SEED|whole|half".into()) };
    let mut by_word: BTreeMap<String, Vec<Doodle>> = BTreeMap::new();
    for doodle in doodles::read(BufReader::new(File::open(path)?))? {
        let doodle = doodle?;
        by_word.entry(doodle.word.clone()).or_default().push(doodle);
    }
    let mut out = BufWriter::new(stdout().lock());
    let words: Vec<&String> = by_word.keys().collect();
    writeln!(out, "{}", serde_json::json!({ "categories": words, "side": SIDE, "planes": PLANES }))?;
    let mut write = |label: usize, doodle: &Doodle| match Planes::of(&doodle.ops(Pen::default())) {
        Some(planes) => out.write_all(&[&(label as u16).to_le_bytes()[..], &planes.0].concat()),
        None => Ok(()),
    };
    let mut groups: Vec<Vec<Doodle>> = by_word.into_values().collect();
    if mode != "varied" {
        let share = if mode == "half" { 0.5 } else { 1.0 };
        for (label, group) in groups.iter().enumerate() {
            group.iter().try_for_each(|doodle| write(label, &doodle.start(share)))?;
        }
        return Ok(out.flush()?);
    }
    let mut dice = Dice(Rng::from_number(rest.first().ok_or("varied takes a seed")?.parse()?));
    // Each round takes the next drawing of every category, which balances them.
    for round in 0.. {
        for (label, group) in groups.iter_mut().enumerate() {
            let next = round % group.len();
            if next == 0 {
                dice.0.shuffle(group);
            }
            write(label, &vary(&group[next], &mut dice))?;
        }
    }
    Ok(())
}

struct Dice(Rng);

impl Dice {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.below(1 << 20) as f32 / (1 << 20) as f32
    }

    /// Within the bound, and mostly near zero.
    fn around(&mut self, bound: f32) -> f32 {
        f32::midpoint(self.between(-bound, bound), self.between(-bound, bound))
    }

    fn chance(&mut self, likelihood: f32) -> bool {
        self.between(0.0, 1.0) < likelihood
    }
}

/// The drawing as it might have come out on another day. Lengths are in the data's units, 0 to 255.
fn vary(doodle: &Doodle, dice: &mut Dice) -> Doodle {
    let mut varied = doodle.start(if dice.chance(0.17) { dice.between(0.35, 0.85) } else { 1.0 });
    let strokes = &mut varied.strokes;
    if strokes.len() > 4 && dice.chance(0.2) {
        strokes.remove(1 + dice.0.below(strokes.len() - 1));
    }
    // Programs draw in an order of their own, so the order may help but must not be needed.
    if dice.chance(0.2) {
        dice.0.shuffle(strokes);
        strokes.iter_mut().filter(|_| dice.chance(0.5)).for_each(|stroke| stroke.reverse());
    }
    let (sin, cos) = dice.around(0.25).sin_cos();
    let width = dice.around(0.3).exp() * if dice.chance(0.3) { -1.0 } else { 1.0 };
    let shear = dice.around(0.2);
    let waves = [(); 4].map(|()| (dice.around(12.0), dice.between(0.0, TAU)));
    let wave = |index: usize, along: f32| waves[index].0 * (along / 60.0 + waves[index].1).sin();
    for stroke in strokes {
        let slip = [dice.around(3.0), dice.around(3.0)];
        for point in stroke {
            let [x, y] = *point;
            let (x, y) = (x + slip[0] + wave(0, x) + wave(1, y), y + slip[1] + wave(2, x) + wave(3, y));
            let x = (x + shear * y) * width;
            *point = [x * cos - y * sin, x * sin + y * cos];
        }
    }
    varied
}
