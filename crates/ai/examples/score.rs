//! The recogniser's benchmark: `score FILE`, with labelled drawings that it was not trained on.

use std::error::Error;
use std::fs::File;
use std::io::BufReader;
use std::time::{Duration, Instant};

use parlor_ai::doodles::{self, Doodle, Pen};
use parlor_ai::recognizer::{Category, Look, concept_id};
use parlor_canvas::{Color, Op, Point};
use parlor_engine::Rng;

type Variant = fn(&Doodle, &mut Rng) -> Vec<Op>;

const VARIANTS: [(&str, Variant); 12] = [
    ("as drawn", |doodle, _| doodle.ops(Pen::default())),
    ("first half of its points", |doodle, _| doodle.start(0.5).ops(Pen::default())),
    ("a colour for each stroke", |doodle, rng| recolored(doodle.ops(Pen::default()), rng)),
    ("the thickest brush", |doodle, _| doodle.ops(Pen { size: 40, ..Pen::default() })),
    ("moved to the edge", |doodle, _| doodle.ops(Pen { corner: [590.0, 0.0], ..Pen::default() })),
    ("a fifth of the size", |doodle, _| doodle.ops(Pen { extent: 200.0, ..Pen::default() })),
    ("all four, at half size", |doodle, rng| {
        recolored(doodle.ops(Pen { size: 40, corner: [1050.0, 650.0], extent: 500.0, ..Pen::default() }), rng)
    }),
    ("three bucket fills", |doodle, rng| {
        let mut fill = |at| Op::Fill { color: color(rng), at };
        [doodle.ops(Pen::default()), vec![fill((0, 0)), fill((800, 500)), fill((600, 350))]].concat()
    }),
    ("coloured in by brush", |doodle, rng| colored_in(doodle.ops(Pen::default()), rng)),
    ("small, with a stray tap", |doodle, _| {
        [
            doodle.ops(Pen { corner: [200.0, 600.0], extent: 400.0, ..Pen::default() }),
            vec![black([(1500, 60)])],
        ]
        .concat()
    }),
    ("above a ground line", |doodle, _| {
        [vec![black([(0, 1130), (800, 1110), (1599, 1125)])], doodle.ops(Pen::default())].concat()
    }),
    ("beside a small sun", |doodle, _| {
        let sun = (0..=16_u8).map(|step| (f32::from(step) * std::f32::consts::TAU / 16.0).sin_cos());
        let sun = black(sun.map(|(sin, cos)| ((1480.0 + 70.0 * cos) as i16, (110.0 + 70.0 * sin) as i16)));
        [doodle.ops(Pen { corner: [200.0, 400.0], extent: 700.0, ..Pen::default() }), vec![sun]].concat()
    }),
];

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("score FILE")?;
    let doodles: Vec<Doodle> = doodles::read(BufReader::new(File::open(path)?))?.collect::<Result<_, _>>()?;
    let start = Instant::now();
    println!(
        "{} categories, loaded in {:.1?}; {} drawings\n",
        Category::all().len(),
        start.elapsed(),
        doodles.len()
    );
    println!("| drawing | top-1 of all | top-1 of 61 | at the gate | median look | 99th percentile |");
    for (name, variant) in VARIANTS {
        let (mut rng, mut rivals) = (Rng::from_number(0), Rng::from_number(1));
        let (mut hits, mut times) = ([0; 3], Vec::<Duration>::new());
        for doodle in &doodles {
            let word =
                Category::of_concept(&concept_id(&doodle.word)).ok_or("a drawing has an unknown word")?;
            let ops = variant(doodle, &mut rng);
            let start = Instant::now();
            let Some(look) = Look::at(&ops) else { continue };
            times.push(start.elapsed());
            let judgement = look.judge(word, &mut rivals);
            let results =
                [look.rank(Category::all())[0].0 == word, judgement.is_top, judgement.is_recognized()];
            hits.iter_mut().zip(results).for_each(|(count, hit)| *count += u32::from(hit));
        }
        times.sort();
        let [all, few, gate] = hits.map(|count| 100.0 * f64::from(count) / doodles.len() as f64);
        let [median, slow] =
            [50, 99].map(|percentile| times.get(times.len() * percentile / 100).copied().unwrap_or_default());
        println!("| {name} | {all:.1}% | {few:.1}% | {gate:.1}% | {median:.1?} | {slow:.1?} |");
    }
    Ok(())
}

fn black(points: impl IntoIterator<Item = Point>) -> Op {
    Op::Line { color: [0; 3], size: 6, points: points.into_iter().collect(), joined: false }
}

/// Never the paper's own.
fn color(rng: &mut Rng) -> Color {
    [(); 3].map(|()| rng.below(255) as u8)
}

fn recolored(mut ops: Vec<Op>, rng: &mut Rng) -> Vec<Op> {
    for op in &mut ops {
        if let Op::Line { color: ink, .. } = op {
            *ink = color(rng);
        }
    }
    ops
}

/// Adds a thick zigzag from side to side of the stroke that spans the most room.
fn colored_in(mut ops: Vec<Op>, rng: &mut Rng) -> Vec<Op> {
    let zigzag = |op: &Op| {
        let Op::Line { points, .. } = op else { return Vec::new() };
        let sides = || points.iter().zip(points.iter().cycle().skip(1));
        let rows = (0..parlor_canvas::HEIGHT).step_by(22).enumerate().filter_map(|(row, y)| {
            let crossing = |(a, b): (&Point, &Point)| {
                ((a.1 <= y) != (b.1 <= y))
                    .then(|| a.0 + (f32::from(b.0 - a.0) * f32::from(y - a.1) / f32::from(b.1 - a.1)) as i16)
            };
            let (left, right) =
                (sides().filter_map(crossing).min()? + 30, sides().filter_map(crossing).max()? - 30);
            (left < right).then_some((if row % 2 == 0 { left } else { right }, y))
        });
        rows.collect()
    };
    let width =
        |path: &Vec<Point>| path.windows(2).map(|step| u32::from(step[0].0.abs_diff(step[1].0))).sum::<u32>();
    let points = ops.iter().map(zigzag).max_by_key(width).filter(|path| !path.is_empty());
    ops.extend(points.map(|points| Op::Line { color: color(rng), size: 24, points, joined: false }));
    ops
}
