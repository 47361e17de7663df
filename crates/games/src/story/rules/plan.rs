//! Who lives where, and which skills each scene calls for: the part of a genre that the rules read.
//!
//! Place 0 is the inn. Suspect N leads faction N from place N + 1, and people 6 to 11 are the locals.
//! A line of a plan is one of these, where a trial is a place and two skills:
//!
//! ```text
//! local FACTION HOME PLACE     a search of PLACE disproves this local's tale; `-` if it is true
//! main TRIAL TRIAL TRIAL       two stages, and the other way in should they fail
//! finale TRIAL
//! side GIVER RIVAL TRIAL       ends in a choice between the two people
//! hidden GIVER RIVAL TRIAL     the same, but found by searching the trial's place
//! road SKILL SKILL PRIZE       money, tonic, part, or a faction's number
//! ```

use std::str::SplitWhitespace;
use std::sync::LazyLock;

use serde::Serialize;
use ts_rs::TS;

use super::{Skill, word};

pub const PLACES: usize = 9;
pub const FACTIONS: usize = 6;
pub const SUSPECTS: usize = 6;
pub const PEOPLE: usize = 12;
/// The traits by which the culprit can be told, each with two values.
pub const MARKS: usize = 3;
pub const MOTIVES: usize = 4;
pub const ENCOUNTERS: usize = 8;
pub const INN: usize = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Genre {
    Fantasy,
    Space,
    Noir,
    Horror,
}

impl Genre {
    pub const ALL: [Self; 4] = [Self::Fantasy, Self::Space, Self::Noir, Self::Horror];

    pub fn plan(self) -> &'static Plan {
        static PLANS: LazyLock<[Plan; 4]> = LazyLock::new(|| SOURCES.map(Plan::parse));
        &PLANS[self as usize]
    }
}

pub const SOURCES: [&str; 4] = [
    include_str!("plans/fantasy.txt"),
    include_str!("plans/space.txt"),
    include_str!("plans/noir.txt"),
    include_str!("plans/horror.txt"),
];

#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub place: usize,
    pub skills: [Skill; 2],
}

#[derive(Clone, Copy, Debug)]
pub struct Role {
    pub faction: usize,
    pub home: usize,
    pub disproved_at: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Plot {
    pub trials: Vec<Trial>,
    /// The giver and the rival; a main mission has neither.
    pub parties: Option<[usize; 2]>,
    pub hidden: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Prize {
    Money,
    Tonic,
    Part,
    Favour(usize),
}

#[derive(Debug)]
pub struct Plan {
    pub roles: Vec<Role>,
    pub plots: Vec<Plot>,
    pub encounters: Vec<([Skill; 2], Prize)>,
}

impl Plan {
    fn parse(source: &str) -> Self {
        let suspect = |faction| Role { faction, home: faction + 1, disproved_at: None };
        let mut plan =
            Self { roles: (0..SUSPECTS).map(suspect).collect(), plots: vec![], encounters: vec![] };
        for line in source.lines() {
            let mut fields = Fields(line.split('#').next().unwrap_or_default().split_whitespace());
            match fields.0.next() {
                Some("local") => plan.roles.push(Role {
                    faction: fields.number(),
                    home: fields.number(),
                    disproved_at: fields.text().parse().ok(),
                }),
                Some(kind @ ("main" | "finale")) => {
                    let trials = (0..if kind == "main" { 3 } else { 1 }).map(|_| fields.trial()).collect();
                    plan.plots.push(Plot { trials, parties: None, hidden: false });
                }
                Some(kind @ ("side" | "hidden")) => {
                    let parties = Some([fields.number(), fields.number()]);
                    plan.plots.push(Plot { trials: vec![fields.trial()], parties, hidden: kind == "hidden" });
                }
                Some("road") => plan.encounters.push((fields.skills(), fields.prize())),
                Some(other) => panic!("a plan has no line called {other}"),
                None => {}
            }
        }
        plan
    }
}

struct Fields<'a>(SplitWhitespace<'a>);

impl Fields<'_> {
    fn text(&mut self) -> &str {
        self.0.next().expect("a plan's line is complete")
    }

    fn number(&mut self) -> usize {
        self.text().parse().expect("a plan has a number here")
    }

    fn skills(&mut self) -> [Skill; 2] {
        [(); 2].map(|()| {
            let name = self.text();
            Skill::ALL.into_iter().find(|skill| word(skill) == name).expect("a plan has a skill here")
        })
    }

    fn trial(&mut self) -> Trial {
        Trial { place: self.number(), skills: self.skills() }
    }

    fn prize(&mut self) -> Prize {
        match self.text() {
            "money" => Prize::Money,
            "tonic" => Prize::Tonic,
            "part" => Prize::Part,
            faction => Prize::Favour(faction.parse().expect("a plan has a prize here")),
        }
    }
}
