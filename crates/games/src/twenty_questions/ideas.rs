//! What to suggest. It sees only the things that fit the answers so far, so it cannot leak the secret.

use std::cmp::Reverse;

use super::facts::FACTS;
use super::query::Answer;
use super::table::Table;

const QUESTIONS: usize = 12;
const GUESSES: usize = 6;

/// The properties that split `candidates` best into a plain yes and a plain no.
pub fn questions(table: &Table, candidates: &[usize]) -> Vec<usize> {
    let mut tallies = vec![[0; 3]; table.properties.len()];
    for &thing in candidates {
        for (tally, &answer) in tallies.iter_mut().zip(&table.things[thing].answers) {
            tally[answer as usize] += 1;
        }
    }
    let mut useful: Vec<usize> =
        (0..tallies.len()).filter(|&property| !tallies[property].contains(&candidates.len())).collect();
    useful.retain(|&property| !FACTS.extras.contains(&table.properties[property].as_str()));
    useful.sort_by_cached_key(|&property| {
        let count = |answer: Answer| tallies[property][answer as usize];
        (Reverse(count(Answer::Yes).min(count(Answer::No))), count(Answer::Maybe))
    });
    useful.truncate(QUESTIONS);
    useful
}

/// All of the candidates once they are few, and a spread of them for the last guess.
pub fn guesses(candidates: &[usize], is_last: bool) -> Vec<usize> {
    if candidates.len() > GUESSES && !is_last {
        return Vec::new();
    }
    candidates.iter().copied().step_by(candidates.len().div_ceil(GUESSES).max(1)).collect()
}
