use std::collections::BTreeSet;

use super::player::{Style, next, play_out};
use super::*;

#[test]
fn a_player_with_only_the_view_ends_each_of_200_worlds() {
    let (mut solved, mut turns, mut mysteries) = (0, 0, BTreeSet::new());
    for seed in 0..200 {
        let mut session = Session::begun(seed);
        let ending = play_out(&mut session, Style::Direct, seed, |_| {});
        assert_ne!(ending, Ending::Wrong, "the clues of seed {seed} mislead");
        solved += usize::from(!ending.is_defeat());
        turns += session.tale().turns;
        mysteries.insert((session.tale().world.culprit, session.tale().world.motive));
    }
    println!("solved {solved} of 200, in {} turns on average", turns / 200);
    assert!(solved >= 180);
    assert_eq!(mysteries.len(), 24, "every culprit comes with every motive");
}

#[test]
fn most_of_a_worlds_endings_can_be_reached() {
    let mut anywhere = BTreeSet::new();
    for seed in 0..8 {
        let mut reached = BTreeSet::new();
        for (attempt, style) in [Style::Thorough, Style::Thorough, Style::Random].into_iter().enumerate() {
            let last = play_out(&mut Session::begun(seed), style, attempt as u64, |session| {
                let tale = session.tale();
                if matches!(tale.focus, Focus::Accusing | Focus::Verdict) {
                    for deed in tale.deeds().0 {
                        let mut branch = tale.clone();
                        branch.play(deed, &mut Rng::from_number(0));
                        reached.extend(branch.ending);
                    }
                }
            });
            reached.insert(last);
        }
        println!("world {seed}: {} of 8 endings", reached.len());
        assert!(reached.len() > Ending::ALL.len() / 2, "world {seed} has only {reached:?}");
        anywhere.extend(reached);
    }
    assert!(Ending::ALL.iter().all(|it| anywhere.contains(it) || *it == Ending::Fallen), "{anywhere:?}");
}

#[test]
fn a_lost_fight_on_the_last_health_is_the_end() {
    let mut tale = Session::begun(0).tale().clone();
    (tale.hero.health, tale.hero.skills) = (1, [0; 6]);
    tale.play(Deed::Threaten(SUSPECTS), &mut Rng::from_number(0));
    assert_eq!(tale.ending, Some(Ending::Fallen));
}

#[test]
fn a_world_has_enough_of_everything() {
    assert!((5..=8).contains(&FACTIONS) && (5..=8).contains(&Ending::ALL.len()));
    assert!((30..=50).contains(&Lore::all().count()) && (6..=8).contains(&Skill::ALL.len()));
    for seed in 0..12 {
        let session = Session::begun(seed);
        let tale = session.tale();
        assert!((10..=15).contains(&tale.plan().roles.len()) && (15..=20).contains(&tale.missions.len()));
        assert_eq!((0..tale.missions.len()).map(|it| word(tale.kind(it))).collect::<BTreeSet<_>>().len(), 3);
        assert!((3..=5).contains(&tale.world.upheavals(tale.tone).len()));
        assert_eq!(Lore::all().filter(|&lore| tale.disproof(lore).is_some()).count(), 4);
        assert!(tale.lore.is_empty(), "all lore starts locked");
    }
}

#[test]
fn a_main_mission_that_runs_out_reopens_elsewhere_and_can_be_finished() {
    for seed in 0..4 {
        let mut session = Session::begun(seed);
        let first_place = session.tale().next_place(0);
        while !session.text().contains("Another way opens") {
            session.act(say("rest"));
        }
        assert_eq!(session.tale().missions[0].stand, Stand::Active);
        assert_ne!(session.tale().next_place(0), first_place);
        let mut rng = Rng::from_number(seed);
        while session.tale().chapter() == 0 {
            session.act(next(&session.view(), Style::Direct, &mut rng));
        }
        assert!(session.tale().knows(Lore::Clue(0)));
    }
}

#[test]
fn the_dead_stay_dead_and_are_never_offered() {
    let mut deaths = 0;
    for seed in 0..24 {
        let mut dead = BTreeSet::<usize>::new();
        play_out(&mut Session::begun(seed), Style::Random, seed, |session| {
            let tale = session.tale();
            let (first, rest) = tale.deeds();
            for &person in &dead {
                let state = &tale.people[person];
                assert!(state.dead && first.iter().chain(&rest).all(|deed| deed.person() != Some(person)));
                let is_cast =
                    |it: usize| tale.plan().plots[it].parties.is_some_and(|two| two.contains(&person));
                assert!(!tale.active().any(is_cast));
            }
            dead.extend((0..PEOPLE).filter(|&person| tale.people[person].dead));
        });
        deaths += dead.len();
    }
    assert!(deaths > 10);
}

/// If this fails, old transcripts no longer replay: raise the rules version instead.
#[test]
fn the_plans_are_frozen() {
    let hash = parlor_engine::Hash::of(&SOURCES.map(str::as_bytes)).to_string();
    assert_eq!(&hash[..12], "cd48802c1213");
}

#[test]
fn each_band_of_reputation_has_its_own_prices() {
    let mut tale = Session::begun(0).tale().clone();
    let prices = [-100, -40, 0, 40, 100].map(|standing| {
        tale.standing.fill(standing);
        tale.price(Item::Gear(Skill::Might))
    });
    assert!(prices.is_sorted_by(|dearer, cheaper| dearer > cheaper), "{prices:?}");
}
