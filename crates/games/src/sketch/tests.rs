use std::collections::HashSet;

use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Level, Player, PlayerKind, Rng};
use parlor_locales::Language;
use serde_json::{Value, json};

use super::flow::{ABSENCE_TIME, RETURN_TIME};
use super::*;

type Table = TestTable<Sketch>;

impl Conformance for Sketch {
    fn with_other_secrets(&self, viewer: Viewer, rng: &mut Rng) -> Option<Self> {
        let mut other = self.clone();
        rng.shuffle(other.pile.unused.make_contiguous());
        match &mut other.stage {
            Stage::Choosing { drawer, choices, .. } if viewer != Viewer::Seat(*drawer) => {
                *choices = other.pile.offer(choices.len(), rng);
            }
            Stage::Drawing(turn) if !viewer.seat().is_some_and(|seat| turn.knows(seat)) => {
                let slots = turn.hint.slots(false).into_iter();
                turn.hint.characters = slots.map(|slot| slot.text.unwrap_or_else(|| "q".into())).collect();
                turn.word = Word { text: turn.hint.characters.concat(), concept: None, also: vec![] };
            }
            _ => {}
        }
        Some(other)
    }

    fn spell(action: &Action) -> String {
        match action {
            Action::Choose { word: text } | Action::Guess { text } => text.to_uppercase(),
            Action::Pass | Action::Skip => unreachable!("no view offers it"),
        }
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        let mut attempts = vec![guess("no such word"), Action::Choose { word: "no such word".into() }];
        if let Stage::Drawing(turn) = &self.stage {
            attempts.push(guess(&turn.word.text));
        }
        attempts.extend(rng.chance(1, 4).then_some(Action::Pass));
        attempts
    }
}

fn guess(text: &str) -> Action {
    Action::Guess { text: text.into() }
}

fn drawer(table: &Table) -> Seat {
    table.public_view().drawer.unwrap()
}

/// The drawer takes the first word on offer.
fn choose(table: &mut Table) -> String {
    let word = table.view(drawer(table)).choices.unwrap().remove(0);
    table.act(drawer(table), Action::Choose { word: word.clone() }).unwrap();
    word
}

/// A game in which seat 0 has begun to draw `word`.
fn drawing(players: usize, word: &str, mut settings: Value) -> Table {
    settings["custom_words"] = json!([word, "one", "two", "three", "four"]);
    settings["choices"] = 5.into();
    let mut table = Table::new(players, settings, 1);
    table.act(0, Action::Choose { word: word.into() }).unwrap();
    table
}

fn finish_turn(table: &mut Table) {
    table.wait_for_deadline();
    while !matches!(table.game.phase(), "choosing" | "finished") {
        table.wait_for_deadline();
    }
}

/// Plays on with no guesses, and returns each turn's drawer and word.
fn play_out(table: &mut Table) -> Vec<(Seat, String)> {
    let mut turns = Vec::new();
    while !table.game.is_over() {
        turns.push((drawer(table), choose(table)));
        finish_turn(table);
    }
    turns
}

fn drawers(table: &mut Table) -> Vec<Seat> {
    play_out(table).into_iter().map(|(drawer, _)| drawer).collect()
}

#[test]
fn everyone_draws_once_a_round_and_the_gallery_has_every_picture() {
    let mut table = Table::new(3, json!({"rounds": 2}), 1);
    let turns = play_out(&mut table);
    assert_eq!(turns.iter().map(|turn| turn.0).collect::<Vec<_>>(), [0, 1, 2, 0, 1, 2]);
    assert_eq!(
        table.public_view().gallery.into_iter().map(|p| (p.drawer, p.word)).collect::<Vec<_>>(),
        turns
    );
    assert!(table.game.outcome().unwrap().winners.is_empty(), "nobody scored");
}

#[test]
fn a_guess_scores_25_to_250_and_the_drawer_50_for_each() {
    let mut table = drawing(5, "lighthouse", json!({"draw_seconds": 100}));
    table.act(3, guess("Light House")).unwrap();
    table.wait(40_000);
    table.act(1, guess("lighthouse")).unwrap();
    table.act(2, guess("lighthouse")).unwrap();
    assert_eq!(table.act(2, guess("lighthouse")), Err(msg!("sketch-already-known")));
    table.wait(59_999);
    assert_eq!(table.game.phase(), "drawing");
    table.act(4, guess("lighthouse")).unwrap();
    assert_eq!(table.game.scores(), [200, 155, 140, 250, 25]);
    assert_eq!(table.public_view().ending, Some(Ending::AllGuessed));
}

#[test]
fn the_word_is_shown_after_the_last_turn_too() {
    let mut table = Table::new(2, json!({"rounds": 1}), 1);
    finish_turn(&mut table);
    let word = choose(&mut table);
    table.act(0, guess(&word)).unwrap();
    assert_eq!((table.game.phase(), table.public_view().word), ("reveal", Some(word)));
    table.wait(REVEAL_TIME);
    assert_eq!(table.game.outcome().unwrap().winners, [0]);
}

#[test]
fn a_drawer_who_does_not_choose_gets_one_of_the_choices() {
    let mut table = Table::new(2, json!({"choices": 4}), 1);
    let choices = table.view(0).choices.unwrap();
    table.wait(CHOOSING_TIME);
    assert_eq!(choices.len(), 4);
    assert!(choices.contains(&table.view(0).word.unwrap()));
}

#[test]
fn no_word_returns_until_the_list_is_used_up() {
    for seed in 0..10 {
        let mut table =
            Table::new(2, json!({"rounds": 6, "custom_words": ["a", "b", "c", "d", "e", "f"]}), seed);
        let words: Vec<String> = play_out(&mut table).into_iter().map(|(_, word)| word).collect();
        assert!(words.chunks(6).all(|pass| pass.iter().collect::<HashSet<_>>().len() == 6), "{words:?}");
        assert_ne!(words[5], words[6]);
    }
}

#[test]
fn a_rematch_carries_on_through_the_list_also_after_another_one() {
    let settings = json!({"rounds": 1, "custom_words": ["a", "b", "c", "d", "e", "f"]});
    let (mut spent, mut words) = (Vec::new(), HashSet::new());
    for (seed, settings) in (0..).zip([&settings, &json!({"rounds": 1}), &settings, &settings]) {
        let mut table =
            Table::deal(vec![Player::human("A"), Player::human("B")], settings, &spent, seed).unwrap();
        words.extend(play_out(&mut table).into_iter().map(|(_, word)| word));
        spent = table.game.spent(&spent);
    }
    assert_eq!(words.len(), 8);
}

#[test]
fn the_hint_shows_punctuation_at_once_and_under_half_of_the_letters_in_the_end() {
    let mut table = drawing(2, "Jo's piñata-3", json!({}));
    assert_eq!(table.view(1).hint.unwrap(), "__'_ ______-_");
    table.wait(20_000);
    assert_eq!(table.view(1).hint.unwrap(), "__'_ ______-_");
    table.wait(59_999);
    let out =
        |seat| table.view(seat).slots.into_iter().filter(|slot| slot.letter && slot.out).collect::<Vec<_>>();
    assert_eq!((out(1).len(), out(0)), (4, out(1)));
    assert!(table.view(0).slots.iter().all(|slot| slot.text.is_some()));

    let mut plain = drawing(2, "lighthouse", json!({"hints": false}));
    plain.wait(79_999);
    assert_eq!(plain.view(1).hint.unwrap(), "__________");
}

#[test]
fn the_hint_has_a_slot_per_written_letter_in_the_words_direction() {
    let shape = |word| {
        let view = drawing(2, word, json!({})).view(1);
        (view.slots.len(), view.right_to_left)
    };
    assert_eq!([shape("cafe\u{301}"), shape("שָׁלוֹם"), shape("काम")], [(4, false), (4, true), (2, false)]);
}

#[test]
fn chat_that_could_give_the_word_away_stays_private() {
    let mut table = drawing(4, "lighthouse", json!({}));
    table.act(1, guess("lighthouse")).unwrap();
    let hear = |seat, text| table.state().hear(Viewer::Seat(seat), text);
    assert_eq!(hear(2, "LIGHTHOUSE!"), Heard::Guess(Guess::Right(guess("LIGHTHOUSE!"))));
    assert_eq!(hear(2, "lighthose"), Heard::Guess(Guess::Close));
    assert_eq!(hear(2, "it is a lighthouse"), Heard::Guess(Guess::Telling));
    assert_eq!(hear(2, "tower"), Heard::Guess(Guess::Wrong));
    assert_eq!(hear(0, "lighthouse"), Heard::Withheld);
    assert_eq!(hear(0, "by the sea"), Heard::Chat(Audience::Seats(vec![1, 0])));
    assert_eq!(hear(1, "by the sea"), Heard::Chat(Audience::Seats(vec![1, 0])));
    assert_eq!(table.state().hear(Viewer::Public, "lighthouse"), Heard::Withheld);
    assert_eq!(
        Table::new(2, json!({}), 1).state().hear(Viewer::Seat(0), "I pick the first"),
        Heard::Withheld
    );
}

#[test]
fn the_turn_ends_when_the_last_guesser_or_the_drawer_goes() {
    let mut table = drawing(3, "lighthouse", json!({}));
    table.act(1, guess("lighthouse")).unwrap();
    table.happen(Event::Away { seat: 2 });
    table.wait(ABSENCE_TIME);
    assert_eq!(table.public_view().ending, Some(Ending::AllGuessed));

    let mut table = drawing(3, "lighthouse", json!({}));
    table.happen(Event::Leave { seat: 0 });
    table.wait(ABSENCE_TIME);
    assert_eq!(table.public_view().ending, Some(Ending::DrawerGone));
}

#[test]
fn someone_away_is_skipped_and_draws_on_returning_as_does_a_latecomer() {
    let mut table = Table::new(3, json!({"rounds": 2}), 1);
    table.happen(Event::Away { seat: 0 });
    table.wait(ABSENCE_TIME);
    assert_eq!(drawer(&table), 1);
    table.happen(Event::Back { seat: 0 });
    table.happen(Event::Join { player: Player::human("Late") });
    assert_eq!(drawers(&mut table), [1, 0, 2, 3, 0, 1, 2, 3]);
}

#[test]
fn with_too_few_players_no_turn_is_used_up() {
    for gone in [0, 1] {
        let mut table = drawing(2, "lighthouse", json!({}));
        table.happen(Event::Away { seat: gone });
        assert!(!table.game.can_go_on());
        table.happen(Event::Back { seat: gone });
        assert_eq!((table.game.can_go_on(), table.game.phase(), drawer(&table)), (true, "drawing", 0));
    }
}

#[test]
fn after_an_outage_the_turn_waits_a_little_for_its_drawer() {
    for (delay, phase) in [(RETURN_TIME - 1, "drawing"), (RETURN_TIME, "reveal")] {
        let mut table = drawing(3, "lighthouse", json!({}));
        (0..3).for_each(|seat| table.happen(Event::Away { seat }));
        (1..3).for_each(|seat| table.happen(Event::Back { seat }));
        table.wait(delay);
        table.happen(Event::Back { seat: 0 });
        table.wait(1_000);
        assert_eq!(table.game.phase(), phase);
    }
}

#[test]
fn the_podium_does_not_wait_for_someone_who_went_after_the_last_turn() {
    let mut table = Table::new(2, json!({"rounds": 1}), 1);
    finish_turn(&mut table);
    let word = choose(&mut table);
    table.act(0, guess(&word)).unwrap();
    table.happen(Event::Away { seat: 1 });
    table.wait(REVEAL_TIME);
    assert!(table.game.is_over());
}

#[test]
fn teams_take_turns_and_share_the_extra_ones() {
    let mut table = Table::new(5, json!({"mode": "teams", "rounds": 2}), 1);
    let teams = table.public_view().teams.unwrap();
    let drawers = drawers(&mut table);
    assert_eq!(drawers.iter().map(|&seat| teams[seat]).collect::<Vec<_>>(), [0, 1].repeat(6));
    for (seat, team) in teams.into_iter().enumerate() {
        assert_eq!(drawers.iter().filter(|&&drawer| drawer == seat).count(), 2 + team);
    }
}

#[test]
fn teams_pool_their_points_and_a_latecomer_evens_them_up() {
    let mut table = Table::new(3, json!({"mode": "teams"}), 1);
    table.happen(Event::Join { player: Player::human("Late") });
    let teams = table.public_view().teams.unwrap();
    assert_eq!(teams[3], 1);
    let word = choose(&mut table);
    table.act(3, guess(&word)).unwrap();
    assert_eq!(table.public_view().team_scores, Some([50, 250]));
    table.happen(Event::Stop);
    assert_eq!(
        table.game.outcome().unwrap().winners,
        (0..4).filter(|&seat| teams[seat] == 1).collect::<Vec<_>>()
    );
}

#[test]
fn bad_settings_name_the_cause() {
    let refusal = |settings: Value| {
        let players = vec![Player::human("A"), Player::human("B")];
        Table::deal(players, &settings, &[], 0).err().map(|why| Language::ENGLISH.say(&why))
    };
    let words =
        |count: usize| json!({"custom_words": (0..count).map(|n| format!("w{n}")).collect::<Vec<_>>()});
    assert_eq!(refusal(words(5000)), None);
    assert!(refusal(words(5001)).unwrap().contains("at most 5000"));
    assert!(
        refusal(json!({"custom_words": ["a", "A", "b", "c", "d"]})).unwrap().contains("4 different words")
    );
    assert!(refusal(json!({"draw_seconds": 29})).unwrap().contains("from 30 to 180"));
    assert!(refusal(json!({"mode": "duel"})).unwrap().contains("free-for-all, teams"));
    assert!(refusal(json!({"colour": 1})).unwrap().contains("draw_seconds"));
}

#[test]
fn every_built_in_list_is_long_clean_and_free_of_repeats() {
    for language in Language::all() {
        let words = words::built_in(language);
        let texts: Vec<String> = words.iter().map(|word| word.text.clone()).collect();
        assert!(words.len() >= 350);
        assert_eq!(parlor_packs::clean_words(&texts), Ok(texts));
        assert_eq!(
            words.iter().filter_map(|word| word.concept.as_ref()).collect::<HashSet<_>>().len(),
            words.len()
        );
    }
}

fn with_bots(people: usize, bots: usize, settings: Value) -> Result<Table, Message> {
    let players = [vec![Player::human("Person"); people], vec![Player::bot("Bot", Level::Easy); bots]];
    Table::deal(players.concat(), &settings, &[], 1)
}

#[test]
fn humans_and_ai_take_turns_as_two_sides_that_latecomers_join_by_kind() {
    let settings = json!({"mode": "humans-vs-ai", "rounds": 1});
    assert_eq!(with_bots(2, 0, settings.clone()).err(), Some(msg!("sketch-needs-both-sides")));
    let mut table = with_bots(1, 1, settings).unwrap();
    for kind in [PlayerKind::Agent, PlayerKind::Bot, PlayerKind::Human] {
        table.happen(Event::Join { player: Player { kind, ..Player::human("Late") } });
    }
    assert_eq!(table.public_view().teams.unwrap(), [0, 1, 1, 1, 0]);
    let drawers: Vec<Seat> = play_out(&mut table).into_iter().map(|turn| turn.0).collect();
    assert_eq!(drawers, [0, 1, 4, 2, 0, 3]);
}

#[test]
fn bots_do_not_play_among_themselves() {
    let mut table = with_bots(1, 3, json!({})).unwrap();
    assert!(table.game.can_go_on());
    table.happen(Event::Away { seat: 0 });
    assert!(!table.game.can_go_on());
}

#[test]
fn a_drawer_who_passes_uses_up_the_turn() {
    let mut table = Table::new(3, json!({"rounds": 1}), 1);
    assert_eq!(table.act(1, Action::Pass), Err(msg!("sketch-nothing-to-pass")));
    table.act(0, Action::Pass).unwrap();
    choose(&mut table);
    table.act(1, Action::Pass).unwrap();
    assert_eq!(table.public_view().ending, Some(Ending::DrawerPassed));
    finish_turn(&mut table);
    assert_eq!(play_out(&mut table).len(), 1);
}

#[test]
fn a_guesser_who_passes_is_not_waited_for_once_another_has_the_word() {
    let mut table = drawing(3, "lighthouse", json!({}));
    table.act(1, Action::Pass).unwrap();
    table.act(2, Action::Pass).unwrap();
    assert_eq!(table.act(2, Action::Pass), Err(msg!("sketch-nothing-to-pass")));
    assert_eq!(table.game.phase(), "drawing");
    table.act(2, guess("lighthouse")).unwrap();
    assert_eq!(table.public_view().ending, Some(Ending::RestPassed));
}

#[test]
fn a_lone_person_can_give_up_at_once_and_a_bots_blank_page_stays_out_of_the_gallery() {
    let mut table = with_bots(1, 2, json!({"rounds": 1})).unwrap();
    for passer in [0, 0, 2] {
        choose(&mut table);
        table.act(passer, Action::Pass).unwrap();
        assert_eq!(table.game.phase(), "reveal");
        finish_turn(&mut table);
    }
    assert_eq!(table.public_view().gallery.iter().map(|picture| picture.drawer).collect::<Vec<_>>(), [0, 1]);
}
