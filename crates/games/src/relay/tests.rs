use std::collections::BTreeSet;

use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Hash, Player, Rng};
use serde_json::json;

use super::flow::TIME_TO_TAKE_BACK;
use super::*;
use crate::common::patience::PATIENCE;

type Table = TestTable<Relay>;

const DONE: Action = Action::Done { step: None };

impl Conformance for Relay {
    fn with_other_secrets(&self, viewer: Viewer, _rng: &mut Rng) -> Option<Self> {
        let mut other = self.clone();
        for (chain, links) in other.chains.iter_mut().enumerate() {
            let last = links.len() - 1;
            for (place, link) in links.iter_mut().enumerate() {
                let is_seen = match &self.stage {
                    Stage::Working(turn) => place == last && viewer == Viewer::Seat(turn.desks[chain].seat),
                    Stage::Showing { chain: shown, links } => (chain, place) < (*shown, *links),
                    Stage::Over => true,
                };
                match link {
                    _ if is_seen => {}
                    Link::Word { text } | Link::Caption { text, .. } => text.push('!'),
                    Link::Drawing { canvas, .. } => *canvas += 1_000,
                }
            }
        }
        Some(other)
    }

    fn spell(action: &Action) -> String {
        match action {
            Action::Resume => "resume",
            Action::Next { .. } => "next",
            _ => "done",
        }
        .into()
    }

    fn attempts(&self, _rng: &mut Rng) -> Vec<Action> {
        vec![
            caption("a cat"),
            caption(""),
            DONE,
            Action::Skip { step: None },
            Action::Absent { step: None },
            Action::Next { step: None },
        ]
    }
}

fn caption(text: &str) -> Action {
    Action::Caption { step: None, text: text.into() }
}

/// All who are here do their task. The rest leave a blank page.
fn play_turn(table: &mut Table) {
    let mut inked = Vec::new();
    for seat in table.game.roster().here().collect::<Vec<_>>() {
        let Some(task) = table.view(seat).task else { continue };
        inked.extend(task.canvas);
        table.act(seat, if task.canvas.is_some() { DONE } else { caption(&format!("by {seat}")) }).unwrap();
    }
    table.wait(TIME_TO_TAKE_BACK);
    for canvas in table.game.unhashed_canvases() {
        let ops: &[u8] = if inked.contains(&canvas) { b"ink" } else { b"" };
        table.happen(Event::Canvas { canvas, hash: Hash::of(&[ops]) });
    }
}

fn play_out(table: &mut Table) -> Vec<Vec<Link>> {
    (0..table.public_view().turns).for_each(|_| play_turn(table));
    while table.host(Action::Next { step: None }).is_ok() {}
    table.public_view().chains
}

/// Checks that drawings and captions alternate.
fn makers(chain: &[Link]) -> BTreeSet<Seat> {
    let maker = |(place, link): (usize, &Link)| match link {
        Link::Drawing { seat, .. } if place % 2 == 1 => *seat,
        Link::Caption { seat, .. } if place % 2 == 0 => *seat,
        _ => panic!("{chain:?} is out of order"),
    };
    chain.iter().enumerate().skip(1).map(maker).collect()
}

#[test]
fn on_one_device_one_chain_goes_through_everyone() {
    let chains = play_out(&mut Table::new(8, json!({"one_device": true}), 0));
    assert_eq!(chains.iter().map(|chain| makers(chain).len()).collect::<Vec<_>>(), [8]);
    let nine = Table::deal(vec![Player::human("P"); 9], &json!({"one_device": true}), &[], 0);
    assert_eq!(nine.err(), Some(msg!("relay-too-many", max = 8)));
}

#[test]
fn on_24_phones_every_chain_has_its_own_word_and_stops_at_the_cap() {
    let chains = play_out(&mut Table::new(24, json!({"chain_length": 5}), 0));
    assert_eq!(chains.iter().map(|chain| makers(chain).len()).collect::<Vec<_>>(), [5; 24]);
    assert_eq!(chains.iter().map(|chain| format!("{:?}", chain[0])).collect::<BTreeSet<_>>().len(), 24);
}

#[test]
fn the_next_player_takes_up_a_dropouts_task() {
    let mut table = Table::new(5, json!({}), 0);
    table.happen(Event::Away { seat: 1 });
    table.happen(Event::Leave { seat: 3 });
    let chains = play_out(&mut table);
    assert_eq!(
        chains.iter().map(|chain| makers(chain)).collect::<Vec<_>>(),
        vec![BTreeSet::from([0, 2, 4]); 5]
    );
}

#[test]
fn a_skipped_page_is_left_out_even_if_it_was_drawn_on() {
    let mut table = Table::new(4, json!({}), 0);
    table.act(0, Action::Skip { step: None }).unwrap();
    table.wait_for_deadline();
    assert_eq!((0..4).filter(|&seat| table.view(seat).task.unwrap().canvas.is_some()).count(), 1);
}

#[test]
fn even_the_last_done_can_be_taken_back() {
    let mut table = Table::new(4, json!({}), 0);
    (0..4).for_each(|seat| table.act(seat, DONE).unwrap());
    table.wait(TIME_TO_TAKE_BACK - 1);
    table.act(3, Action::Resume).unwrap();
    table.wait(30_000);
    assert_eq!((table.public_view().turn, table.public_view().busy), (1, vec![3]));
    table.wait_for_deadline();
    assert_eq!((table.public_view().turn, table.now), (2, 40_000));
}

#[test]
fn every_language_has_full_decks() {
    for words in Language::all().flat_map(|language| [false, true].map(|hard| built_in(language, hard))) {
        assert_eq!(own_words(&words, 50), Ok(words));
    }
}

#[test]
fn a_lone_chain_waits_for_a_sleeping_phone() {
    let mut table = Table::new(4, json!({"one_device": true}), 0);
    let [seat] = table.public_view().busy[..] else { panic!("one player is at work") };
    table.happen(Event::Away { seat });
    table.wait(PATIENCE - 1);
    assert_eq!((table.public_view().turn, table.public_view().awaits_sleeper), (1, true));
    table.wait(1);
    assert_eq!(table.public_view().turn, 2);
}
