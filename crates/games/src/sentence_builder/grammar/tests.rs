use std::collections::BTreeSet;

use parlor_engine::Rng;

use super::pattern::{Filler, PATTERNS};
use super::plot::FOES;
use super::*;
use crate::sentence_builder::openings::Openings;
use crate::sentence_builder::sentence;

const OPENING: &str = "On a tiny island, a retired pirate named Mabel dug up a silver spoon.";

fn told(text: &str) -> Sentence {
    Sentence { by: Author::Grammar, text: text.to_owned() }
}

/// The tale after each of `typed` has been answered.
fn play(typed: &[&str], spark: u32) -> Vec<Sentence> {
    let mut tale = vec![told(OPENING)];
    for text in typed {
        tale.push(Sentence { by: Author::Seat(0), text: sentence::tidy(text).unwrap() });
        tale.push(told(&answer(&tale, spark)));
    }
    tale
}

fn member(tale: &[Sentence], name: &str) -> Member {
    let (cast, _) = survey(tale, true);
    cast.iter().find(|one| one.name == name).unwrap_or_else(|| panic!("no {name} in {cast:?}")).clone()
}

#[test]
fn the_answer_takes_up_what_was_brought_in_as_what_it_is() {
    let cases = [
        ("a purple dragon named Zog arrived", "Zog", Role::Creature, "zog"),
        ("then bob came", "Bob", Role::Person, "bob"),
        ("one day glorp sneezed", "Glorp", Role::Person, "glorp"),
        ("my grandma knits", "my grandma", Role::Person, "my grandma"),
        ("there was a cat called mr whiskers", "Mr Whiskers", Role::Creature, "mr whiskers"),
        ("A herd of cows stands there", "the cows", Role::Creature, "cows"),
        ("she wore a flumberwidget", "the flumberwidget", Role::Thing, "flumberwidget"),
        ("A snorfblat growled", "the snorfblat", Role::Creature, "snorfblat"),
        ("I cooked some spaghetti", "the spaghetti", Role::Food, "spaghetti"),
        ("we drove to paris", "Paris", Role::Place, "paris"),
        ("She flies to Zembla", "Zembla", Role::Place, "zembla"),
        ("A HUGE MONSTER WAS INSIDE", "the huge monster", Role::Creature, "monster"),
        ("the dinosuars came", "the dinosuars", Role::Creature, "dinosuars"),
    ];
    for (typed, name, role, echo) in cases {
        for spark in 0..4 {
            let tale = play(&[typed], spark);
            assert_eq!(member(&tale, name).role, role, "{typed}");
            assert!(tale[2].text.to_lowercase().contains(echo), "{typed}: {}", tale[2].text);
        }
    }
}

#[test]
fn the_dead_and_the_departed_stay_away_until_a_writer_brings_them_back() {
    for exit in ["He died.", "zog flew away", "Mabel killed the dragon"] {
        let mut typed =
            vec!["A dragon named Zog came.", exit, "It rained.", "Mabel found a hat.", "A cow sang."];
        let tale = play(&typed, 1);
        assert!(tale[4].text.contains("Zog") && member(&tale, "Zog").gone, "{exit}");
        assert!(tale[5..].iter().all(|one| !one.text.contains("Zog")), "{tale:?}");
        assert!(!close(&tale, 1).contains("Zog"));
        typed.push("Zog came back.");
        assert!(!member(&play(&typed, 1), "Zog").gone);
    }
}

#[test]
fn what_is_denied_or_only_tried_has_not_happened() {
    for typed in
        ["Mabel didn't die", "Mabel almost died", "A shark tried to eat Mabel", "Bob told Mabel to leave"]
    {
        assert!(!member(&play(&[typed], 0), "Mabel").gone, "{typed}");
    }
}

#[test]
fn pronouns_moods_and_later_names_reach_whom_they_mean() {
    let tale = play(&["A dragon came.", "I named him toast", "he was so scared"], 0);
    let story = Story::read(&tale[..6], true);
    let act = story.reading.acts[0];
    assert_eq!((story.cast[act.who].label().as_str(), act.deed), ("Toast", "scared"));

    let (cast, _) = survey(&play(&["Bob built a machine that squorks laundry"], 0), true);
    assert!(cast.iter().all(|one| !one.name.contains("squorks")), "{cast:?}");
}

#[test]
fn a_long_tale_has_an_arc_brings_back_old_things_and_never_repeats() {
    let typed =
        ["Bob ran.", "She found a hat.", "I was sad.", "We went to the beach.", "\"Hello,\" said Bob."];
    let tale = play(&typed.repeat(8), 3);
    let mut chapters: Vec<Chapter> = (1..30).map(|length| survey(&tale[..length], true).1).collect();
    chapters.dedup();
    assert_eq!(chapters[..4], [Chapter::Setup, Chapter::Trouble, Chapter::Turn, Chapter::Resolution]);
    assert!(tale[6..].iter().any(|one| one.text.contains("spoon")));
    for pattern in PATTERNS.iter() {
        let uses = tale.iter().filter(|one| one.text.to_lowercase().contains(&pattern.mark)).count();
        assert!(uses <= 1, "{} came {uses} times", pattern.text);
    }
}

#[test]
fn every_opening_brings_in_its_hero_and_its_place() {
    let Openings { scenes, heroes } = Openings::built_in();
    for (scene, hero) in scenes.iter().zip(heroes.iter().cycle()) {
        let tale = [told(&scene.replace('*', hero))];
        let role = member(&tale, hero.rsplit(' ').next().unwrap()).role;
        assert!(matches!(role, Role::Person | Role::Creature), "{hero}");
        assert!(survey(&tale, true).0.iter().any(|one| one.role == Role::Place), "{scene}");
    }
}

#[test]
fn every_pattern_fills_to_a_sentence_and_can_be_told_from_the_others() {
    let entity = FOES[0].entity();
    let filler = |slot| (slot != '@').then_some(Filler::Entity { entity: &entity, is_new: true });
    let texts: Vec<String> = PATTERNS.iter().map(|pattern| pattern.text.to_lowercase()).collect();
    let mut clashes = BTreeSet::new();
    for pattern in PATTERNS.iter() {
        let text = pattern.fill(filler, &FOES[0], &mut Rng::from_number(0));
        assert!(sentence::has_stop(&text) && !sentence::is_several(&text), "{text}");
        assert!(pattern.slots.iter().all(|&slot| "xhpyotfvqwcgj".contains(slot)), "{}", pattern.text);
        if pattern.mark.len() < 12 || texts.iter().filter(|text| text.contains(&pattern.mark)).count() > 1 {
            clashes.insert(pattern.text);
        }
    }
    assert_eq!(clashes, BTreeSet::new());
}

#[test]
fn any_jumble_of_words_gets_a_sentence() {
    let words = "the a my her Zog's named called of and to , \" ' ? ! . I it they was is name dragon mr king \
                 ate died said who 's n't é İ 🐉 3 very ice cream Paris - no turned into";
    let words: Vec<&str> = words.split(' ').collect();
    let mut rng = Rng::from_number(1);
    for spark in 0..150 {
        let mut jumble =
            || (0..=rng.below(9)).map(|_| *rng.pick(&words).unwrap()).collect::<Vec<_>>().join(" ");
        let typed: Vec<String> =
            (0..4).map(|_| jumble()).filter(|text| sentence::tidy(text).is_ok()).collect();
        let tale = play(&typed.iter().map(String::as_str).collect::<Vec<_>>(), spark);
        assert!(tale.iter().all(|one| sentence::has_stop(&one.text)), "{tale:?}");
        assert!(sentence::has_stop(&close(&tale, spark)));
    }
}
