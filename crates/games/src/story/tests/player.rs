//! Test players. They see the view and nothing else.

use super::super::view::Choice;
use super::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Follows the main missions, questions the suspects, and accuses the one who fits.
    Direct,
    /// Also takes side missions, pries, and saves whom it can.
    Thorough,
    /// Any legal action, numbered ones included.
    Random,
}

fn appeal(view: &View, choice: &Choice, style: Style) -> i32 {
    let around = view.surroundings.as_ref().expect("the story has begun");
    let label = english(&choice.label);
    let named = around.suspects.iter().find(|suspect| label.contains(&suspect.name));
    let is_sure = |suspect: &view::Suspect| suspect.matches.iter().all(|&mark| mark == Some(true));
    let is_solved = around.suspects.iter().any(is_sure);
    let has_time = style == Style::Thorough && around.day < 11;
    let is_main = around.missions.first().is_some_and(|main| label.contains(&main.title));
    match choice.kind.as_str() {
        "drink" | "rest" if around.health <= 5 => 100,
        "try" if choice.key.parse::<u8>().is_err() => 80 + choice.odds.map_or(0, |odds| odds as i32),
        "side" | "end" => 80,
        "accuse" => {
            80 * i32::from(around.suspects[usize::from(choice.key.as_bytes()[0] - b'A')].fit == Fit::Fits)
        }
        "talk" if named.is_some_and(|suspect| suspect.fit == Fit::Unknown) => 85,
        "talk" | "accept" | "protect" if has_time && choice.key.parse::<u8>().is_err() => 85,
        "confide" | "shadow" | "press" | "search" if has_time => 70,
        "summon" if is_solved => 60,
        "go" if has_time && !is_main && (label.contains('(') || label.contains("warn")) => 55,
        "go" if !is_solved && label.starts_with("Call") && named.is_some_and(|it| it.fit == Fit::Unknown) => {
            40
        }
        "go" | "turnto" if is_main && (is_solved || around.missions[0].due.is_some()) => 50,
        "go" | "turnto" if label.contains('(') && !(is_main && around.at == 0) => 30,
        "leave" => 20,
        "go" => 10,
        _ => 0,
    }
}

pub fn next(view: &View, style: Style, rng: &mut Rng) -> Action {
    let mut choices: Vec<&Choice> = view.choices.iter().chain(&view.more).collect();
    rng.shuffle(&mut choices);
    let best = match style {
        Style::Random => choices.first().copied(),
        _ => choices.into_iter().max_by_key(|choice| appeal(view, choice, style)),
    };
    choose(&best.expect("a story that is not over has a choice").key)
}

/// Plays to an ending, good or bad, showing `watch` each turn.
pub fn play_out(session: &mut Session, style: Style, seed: u64, mut watch: impl FnMut(&Session)) -> Ending {
    let mut rng = Rng::from_number(seed);
    for _ in 0..400 {
        watch(session);
        let view = session.view();
        if view.headline.is_some() {
            return session.tale().ending.expect("a headline comes with an ending");
        }
        assert!((1..=LETTERED).contains(&view.choices.len()) && !view.scene.is_empty());
        session.act(next(&view, style, &mut rng));
    }
    panic!("seed {seed} goes on for ever")
}

/// `SEED=3 cargo test -p parlor-games story::tests::player -- --ignored --nocapture`
#[test]
#[ignore = "prints a story, for reading"]
fn read_a_story() {
    let seed = std::env::var("SEED").map_or(0, |seed| seed.parse().expect("a seed is a number"));
    play_out(&mut Session::begun(seed), Style::Thorough, seed, |session| println!("{}\n", session.text()));
}
