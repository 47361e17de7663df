//! The built-in bot's drawings: a shape plan for each concept that it can draw.

mod painter;
mod plan;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::LazyLock;

pub use plan::{BadPlan, Plan, parse};

const FILES: [&str; 8] = [
    include_str!("../../plans/animals.txt"),
    include_str!("../../plans/clothes.txt"),
    include_str!("../../plans/food.txt"),
    include_str!("../../plans/home.txt"),
    include_str!("../../plans/outdoors.txt"),
    include_str!("../../plans/people.txt"),
    include_str!("../../plans/things.txt"),
    include_str!("../../plans/vehicles.txt"),
];

static PLANS: LazyLock<HashMap<String, Plan>> = LazyLock::new(|| {
    let plans = FILES.iter().flat_map(|text| parse(text).expect("the embedded plans are valid"));
    plans.map(|plan| (plan.concept.clone(), plan)).collect()
});

pub fn plan_for(concept: &str) -> Option<&'static Plan> {
    PLANS.get(concept)
}
