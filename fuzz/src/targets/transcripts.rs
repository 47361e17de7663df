//! A transcript, verified as it is. Anyone can work out the hashes for changed terms and events, so
//! it is then played again without its own.

use parlor_engine::{Event, Line, Match, Stamped, Transcript, Viewer};
use parlor_locales::Language;
use serde_json::json;

use super::socket;
use crate::mutation::mutate_json;
use crate::oracles::{assert_sayable, assert_verifies, within};
use crate::repeats::expand;
use crate::{CATALOGUE, Target, fixtures, rng_of};

pub const TARGET: Target = Target { name: "transcripts", run, seeds, dictionary: fixtures::json_words };

fn run(input: &[u8]) {
    let Ok(given) = serde_json::from_slice::<Transcript>(&expand(input)) else { return };
    within(4, || given.verify(&CATALOGUE)).err().iter().for_each(assert_sayable);

    let Some(resealed) = within(8, || replay(given)) else { return };
    assert_verifies(&resealed);
    let mut json = json!(resealed);
    mutate_json(&mut json, &mut rng_of(input));
    // What a game does not read of an action is no part of the record.
    if let Ok(changed) = serde_json::from_value::<Transcript>(json)
        && changed.verify(&CATALOGUE).is_ok()
    {
        assert_eq!(changed.outcome, resealed.outcome, "a changed outcome verifies");
        assert_eq!(replay(changed), Some(resealed), "a changed game verifies");
    }
}

/// Plays those of the events that the game takes, and stops it.
fn replay(Transcript { play, .. }: Transcript) -> Option<Transcript> {
    let mut game = Match::deal(CATALOGUE.get(&play.terms.game).ok()?, play.terms, play.seed).ok()?;
    for Stamped { at, event } in play.actions {
        // Otherwise one changed time would have all that follows refused.
        let at = match game.deadline() {
            Some(deadline) if event == Event::Timer => deadline,
            deadline => at.max(game.last_event_at()).min(deadline.unwrap_or(at.max(game.last_event_at()))),
        };
        if event == Event::Stop {
            look_at(&game);
        }
        game.apply(at, event).err().iter().for_each(assert_sayable);
    }
    look_at(&game);
    if game.apply(game.last_event_at(), Event::Stop).is_ok() {
        look_at(&game);
    }
    Transcript::of(&game)
}

/// All that a room or the hub would ask of a game that it has loaded.
fn look_at(game: &Match) {
    let seats = game.roster().seats();
    assert_eq!(game.scores().len(), seats.len(), "a score for each seat");
    assert!(game.waiting_on().iter().all(|seat| seats.contains(seat)), "it waits on no seat");
    drop((game.spent(&[]), game.results(), game.canvases(), game.prompt()));
    for viewer in seats.map(Viewer::Seat).chain([Viewer::Public, Viewer::Moderator]) {
        drop((game.view(viewer), game.offers(viewer), game.hear(viewer, "cat")));
        for line in game.text(viewer) {
            if let Line::Message(message) = line {
                Language::ENGLISH.say(&message);
            }
        }
    }
}

fn seeds() -> Vec<Vec<u8>> {
    let mut rng = rng_of(b"");
    let scripts = CATALOGUE.iter().flat_map(|rules| socket::scripts_for(rules, &mut rng));
    let played = scripts.filter_map(|script| {
        // Up to where a second game would be dealt.
        let script = script.split("\np0e").next()?.split("\nc0{\"type\":\"stop\"}").next()?;
        let script = socket::play(format!("{script}\nc0{{\"type\":\"stop\"}}").as_bytes())?;
        Transcript::of(script.rig.game()?).map(|transcript| json!(transcript))
    });
    played.chain(fixtures::transcripts()).map(|json| json.to_string().into_bytes()).collect()
}
