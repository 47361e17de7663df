//! Figures of several runs, as Markdown and as JSON.

use std::fmt;

use serde_json::{Map, Value, json};

use crate::metrics::{self as m, Metric};
use crate::options::Target;

/// What one run measured.
pub type Figures = Vec<(Metric, f64)>;

pub fn figure(figures: &Figures, metric: Metric) -> Option<f64> {
    figures.iter().find(|(other, _)| *other == metric).map(|&(_, value)| value)
}

pub fn pick(figures: &Figures, metrics: &[Metric]) -> Figures {
    metrics.iter().filter_map(|&metric| Some((metric, figure(figures, metric)?))).collect()
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

#[derive(Clone, Copy)]
pub enum Bound {
    AtMost(f64),
    AtLeast(f64),
}

struct Verdict {
    goal: String,
    is_met: bool,
    detail: String,
}

/// One column for each target or case, and one row for each metric.
pub struct Table {
    pub key: &'static str,
    title: String,
    columns: Vec<(String, Vec<Figures>)>,
    verdicts: Vec<Verdict>,
}

impl Table {
    pub fn new(key: &'static str, title: impl Into<String>) -> Self {
        Self { key, title: title.into(), columns: Vec::new(), verdicts: Vec::new() }
    }

    pub fn add(&mut self, column: impl ToString, run: Figures) {
        let column = column.to_string();
        match self.columns.iter_mut().find(|(name, _)| *name == column) {
            Some((_, runs)) => runs.push(run),
            None => self.columns.push((column, vec![run])),
        }
    }

    /// Over all runs.
    pub fn value(&self, column: impl ToString, metric: Metric) -> Option<f64> {
        let (_, runs) = self.columns.iter().find(|(name, _)| *name == column.to_string())?;
        let values: Vec<f64> = runs.iter().map(|run| figure(run, metric)).collect::<Option<_>>()?;
        Some(if metric.is_summed { values.iter().sum() } else { median(values) })
    }

    /// Marks a goal as met or missed, unless what it needs was not run.
    pub fn judge(&mut self, goal: &str, value: Option<f64>, bound: Bound) {
        let Some(value) = value else { return };
        let (is_met, detail) = match bound {
            Bound::AtMost(most) => (value <= most, format!("{}, at most {}", brief(value), brief(most))),
            Bound::AtLeast(least) => (value >= least, format!("{}, at least {}", brief(value), brief(least))),
        };
        self.verdicts.push(Verdict { goal: goal.to_owned(), is_met, detail });
    }

    /// Holds a figure to a bound that follows from another.
    pub fn judge_by(
        &mut self,
        goal: &str,
        value: Option<f64>,
        other: Option<f64>,
        most: impl Fn(f64) -> f64,
    ) {
        if let Some(other) = other {
            self.judge(goal, value, Bound::AtMost(most(other)));
        }
    }

    /// Holds Parlor to a multiple of the better Node peer's figure.
    pub fn judge_by_peers(&mut self, goal: &str, metric: Metric, multiple: Bound) {
        let (Some(one), Some(other)) =
            (self.value(Target::Colyseus, metric), self.value(Target::SocketIo, metric))
        else {
            return;
        };
        let bound = match multiple {
            Bound::AtMost(times) => Bound::AtMost(times * one.min(other)),
            Bound::AtLeast(times) => Bound::AtLeast(times * one.max(other)),
        };
        self.judge(goal, self.value(Target::Parlor, metric), bound);
    }

    pub fn judge_faults(&mut self, columns: &[impl ToString]) {
        let count =
            |column: String| Some(self.value(&column, m::LOST)? + self.value(&column, m::OUT_OF_ORDER)?);
        let faults = columns.iter().map(ToString::to_string).map(count).sum();
        self.judge("no op lost or out of order", faults, Bound::AtMost(0.0));
    }

    pub fn to_json(&self) -> Value {
        let object = |figures: &Figures| -> Map<String, Value> {
            figures.iter().map(|(metric, value)| (metric.key.to_owned(), json!(value))).collect()
        };
        let columns = self.columns.iter().map(|(name, runs)| {
            let overall = self.rows().into_iter().filter_map(|row| Some((row, self.value(name, row)?)));
            let runs: Vec<_> = runs.iter().map(object).collect();
            (name.clone(), json!({"overall": object(&overall.collect()), "runs": runs}))
        });
        let goals =
            self.verdicts.iter().map(|it| json!({"goal": it.goal, "met": it.is_met, "detail": it.detail}));
        json!({
            "table": self.key,
            "title": self.title,
            "columns": columns.collect::<Map<_, _>>(),
            "goals": goals.collect::<Vec<_>>(),
        })
    }

    fn rows(&self) -> Vec<Metric> {
        let mut rows = Vec::new();
        for &(metric, _) in self.columns.iter().flat_map(|(_, runs)| runs).flatten() {
            if !rows.contains(&metric) {
                rows.push(metric);
            }
        }
        rows
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.rows();
        let first = rows.iter().map(|row| row.title.chars().count()).max().unwrap_or(0);
        let width = self.columns.iter().map(|(name, _)| name.chars().count()).fold(9, usize::max);
        let line = |out: &mut fmt::Formatter, title: &str, cell: &dyn Fn(&str) -> String| {
            write!(out, "| {title:first$} |")?;
            self.columns.iter().try_for_each(|(name, _)| write!(out, " {:>width$} |", cell(name)))?;
            writeln!(out)
        };
        writeln!(out, "## {}\n", self.title)?;
        line(out, "", &str::to_owned)?;
        line(out, "---", &|_| "---:".to_owned())?;
        for row in rows {
            let cell = |value: f64| format!("{value:.0$}", row.decimals);
            line(out, row.title, &|name| self.value(name, row).map(cell).unwrap_or_default())?;
        }
        if !self.verdicts.is_empty() {
            writeln!(out)?;
        }
        for Verdict { goal, is_met, detail } in &self.verdicts {
            writeln!(out, "- {}: {goal} ({detail})", if *is_met { "met" } else { "**missed**" })?;
        }
        Ok(())
    }
}

fn brief(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}
