//! Drawings, models and purses for tests.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
use parlor_canvas::{Op, Shape, shapes_to_ops};
use parlor_engine::Level;

use crate::bot::{Bot, Brain};
use crate::budget::{Class, Purse};
use crate::models::{Failure, Model, Prompt, Provider};

pub const HOUSE: &str = r#"[{"type": "rect", "x": 250, "y": 260, "width": 300, "height": 260},
    {"type": "line", "points": [[250, 260], [400, 90], [550, 260]]},
    {"type": "line", "points": [[365, 520], [365, 400], [435, 400], [435, 520]]}]"#;
/// More like a house than [`RING`] is, but not enough.
pub const BOX: &str = r#"[{"type": "rect", "x": 250, "y": 260, "width": 300, "height": 260},
    {"type": "line", "points": [[250, 260], [400, 420], [550, 260]]}]"#;
pub const RING: &str = r#"[{"type": "circle", "x": 400, "y": 300, "r": 200}]"#;

pub fn ops_of(shapes: &str) -> Vec<Op> {
    shapes_to_ops(&serde_json::from_str::<Vec<Shape>>(shapes).unwrap(), 0).unwrap()
}

/// After how many seconds a call ends, and how.
pub type Line = (u64, Result<&'static str, Failure>);

/// A model that gives its lines in order, and hangs once they run out.
#[derive(Clone, Default)]
pub struct Script {
    quick: Vec<Line>,
    careful: Vec<Line>,
    asked: Arc<Mutex<Vec<Prompt>>>,
}

impl Script {
    pub fn new(quick: &[Line], careful: &[Line]) -> Self {
        Self { quick: quick.to_vec(), careful: careful.to_vec(), ..Self::default() }
    }

    pub fn asked(&self) -> Vec<Prompt> {
        self.asked.lock().unwrap().clone()
    }

    /// `calls` are the budgets of the model and of the recogniser.
    pub fn bot(&self, calls: [u32; 2]) -> Bot {
        bot(Brain::Model(Arc::new(Model::new("scripted", self.clone()))), Level::Normal, calls)
    }
}

#[async_trait]
impl Provider for Script {
    async fn complete(&self, prompt: &Prompt) -> Result<String, Failure> {
        let before = self.asked().iter().filter(|earlier| earlier.thinks == prompt.thinks).count();
        self.asked.lock().unwrap().push(prompt.clone());
        let lines = if prompt.thinks { &self.careful } else { &self.quick };
        let Some((seconds, reply)) = lines.get(before).cloned() else { return std::future::pending().await };
        tokio::time::sleep(Duration::from_secs(seconds)).await;
        reply.map(str::to_owned)
    }
}

pub const PLENTY: [u32; 2] = [1000; 2];

pub fn bot(brain: Brain, level: Level, calls: [u32; 2]) -> Bot {
    Bot { brain, level, cores: Default::default(), purse: Arc::new(Allowance(Mutex::new(calls))) }
}

struct Allowance(Mutex<[u32; 2]>);

#[async_trait]
impl Purse for Allowance {
    async fn spend(&self, class: Class, calls: u32) -> bool {
        let left = &mut self.0.lock().unwrap()[usize::from(class == Class::Recognizer)];
        std::mem::replace(left, left.saturating_sub(calls)) > 0
    }
}
