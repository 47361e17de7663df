//! The text form of a shape plan. `plans/README.md` describes it.

use kurbo::{Affine, BezPath, Circle, Ellipse, Rect, Shape};
use parlor_canvas::parse_color;

/// Plans are written on a grid of this many units a side.
pub const GRID: f64 = 100.0;
const TOLERANCE: f64 = 0.05;
const DOT_WIDTH: f64 = 18.0;
/// An outline must be wider than the hand's wobble, or a colour could land on its wrong side.
const USUAL_WIDTH: f64 = 6.0;

#[derive(Clone, Debug)]
pub struct Plan {
    pub concept: String,
    /// For lettering, and whatever else is wrong the other way round.
    pub is_unmirrored: bool,
    /// Each is a set of colours, of which a drawing uses one.
    pub palettes: Vec<Vec<String>>,
    /// From back to front.
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug)]
pub struct Part {
    /// Two, where the part is also mirrored about the middle.
    pub paths: Vec<BezPath>,
    /// These two are places in `palettes`.
    pub ink: usize,
    pub fill: Option<usize>,
    pub width: f64,
    pub is_optional: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BadPlan {
    pub line: usize,
    pub cause: String,
}

pub fn parse(text: &str) -> Result<Vec<Plan>, BadPlan> {
    let mut drafts: Vec<Draft> = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        let read = match (line.strip_prefix('['), drafts.last_mut()) {
            _ if line.is_empty() || line.starts_with('#') => Ok(()),
            (Some(heading), _) => Draft::new(heading).map(|draft| drafts.push(draft)),
            (None, Some(draft)) => draft.add(line),
            (None, None) => Err("a plan starts with [concept]".to_owned()),
        };
        read.map_err(|cause| BadPlan { line: number, cause })?;
    }
    Ok(drafts.into_iter().map(|draft| draft.plan).collect())
}

struct Draft {
    plan: Plan,
    /// The name of each palette.
    names: Vec<String>,
}

impl Draft {
    fn new(heading: &str) -> Result<Self, String> {
        let (concept, is_unmirrored) = match heading.split_once(']') {
            Some((concept, "")) => (concept, false),
            Some((concept, " unmirrored")) => (concept, true),
            _ => return Err("a heading is [concept] or [concept] unmirrored".to_owned()),
        };
        let plan =
            Plan { concept: concept.to_owned(), is_unmirrored, palettes: Vec::new(), parts: Vec::new() };
        Ok(Self { plan, names: Vec::new() })
    }

    fn add(&mut self, line: &str) -> Result<(), String> {
        if let Some((name, colors)) = line.split_once(" = ") {
            return self.add_palette(name, colors).map(drop);
        }
        let mut words = line.split_whitespace();
        let form = words.next().unwrap_or_default();
        let width = if form == "dot" { DOT_WIDTH } else { USUAL_WIDTH };
        let mut part =
            Part { paths: Vec::new(), ink: self.palette("black")?, fill: None, width, is_optional: false };
        let (mut arguments, mut is_doubled) = (Vec::new(), false);
        for word in words {
            match word.split_once('=') {
                Some(("fill", color)) => part.fill = Some(self.palette(color)?),
                Some(("ink", color)) => part.ink = self.palette(color)?,
                Some(("width", width)) => part.width = number(width)?,
                Some((option, _)) => return Err(format!("there is no option {option}")),
                None if word == "both" => is_doubled = true,
                None if word == "maybe" => part.is_optional = true,
                None => arguments.push(word),
            }
        }
        let thinnest = if part.fill.is_some() { USUAL_WIDTH } else { 2.0 };
        if !(thinnest..=40.0).contains(&part.width) {
            return Err(format!("this part's width is {thinnest} to 40"));
        }
        let path = outline(form, &arguments)?;
        let twin = is_doubled.then(|| Affine::new([-1.0, 0.0, 0.0, 1.0, GRID, 0.0]) * &path);
        part.paths = [path].into_iter().chain(twin).collect();
        self.plan.parts.push(part);
        Ok(())
    }

    fn palette(&mut self, name: &str) -> Result<usize, String> {
        self.names.iter().position(|known| known == name).map_or_else(|| self.add_palette(name, name), Ok)
    }

    fn add_palette(&mut self, name: &str, colors: &str) -> Result<usize, String> {
        let colors: Vec<String> = colors.split('|').map(|color| color.trim().to_owned()).collect();
        if let Some(unknown) = colors.iter().find(|color| parse_color(color).is_none()) {
            return Err(format!("there is no colour {unknown}"));
        }
        self.names.push(name.to_owned());
        self.plan.palettes.push(colors);
        Ok(self.names.len() - 1)
    }
}

fn outline(form: &str, arguments: &[&str]) -> Result<BezPath, String> {
    if form == "path" {
        return BezPath::from_svg(&arguments.join(" ")).map_err(|error| format!("the path: {error}"));
    }
    let numbers = arguments.iter().map(|word| number(word)).collect::<Result<Vec<f64>, String>>()?;
    let ellipse = |x, y, rx, ry, degrees: f64| {
        let mut path = Ellipse::new((x, y), (rx, ry), degrees.to_radians()).to_path(TOLERANCE);
        path.close_path();
        path
    };
    let rect = |x, y, width, height| Rect::from_origin_size((x, y), (width, height));
    Ok(match (form, &numbers[..]) {
        ("dot", &[x, y]) => kurbo::Line::new((x, y), (x + 0.2, y + 0.2)).to_path(TOLERANCE),
        ("circle", &[x, y, r]) => Circle::new((x, y), r).to_path(TOLERANCE),
        ("ellipse", &[x, y, rx, ry]) => ellipse(x, y, rx, ry, 0.0),
        ("ellipse", &[x, y, rx, ry, degrees]) => ellipse(x, y, rx, ry, degrees),
        ("rect", &[x, y, width, height]) => rect(x, y, width, height).to_path(TOLERANCE),
        ("rect", &[x, y, width, height, r]) => {
            rect(x, y, width, height).to_rounded_rect(r).to_path(TOLERANCE)
        }
        _ => return Err(format!("there is no part {form} with {} numbers", numbers.len())),
    })
}

fn number(word: &str) -> Result<f64, String> {
    word.parse().ok().filter(|number: &f64| number.is_finite()).ok_or_else(|| format!("{word} is no number"))
}
