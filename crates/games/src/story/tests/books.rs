use std::collections::BTreeSet;

use super::super::prose::Book;
use super::player::{Style, play_out};
use super::*;

#[test]
fn every_genre_has_the_same_passages_in_as_many_parts() {
    let shape = |genre| {
        let passages = Book::of(genre).0.iter().filter(|(key, _)| !key.ends_with(".tale"));
        passages.map(|(key, variants)| (key, variants[0].split(" // ").count())).collect::<BTreeSet<_>>()
    };
    for genre in Genre::ALL {
        let odd: Vec<_> = shape(genre).symmetric_difference(&shape(Genre::Fantasy)).copied().collect();
        assert!(odd.is_empty(), "{genre:?}: {odd:?}");
        for (person, role) in genre.plan().roles.iter().enumerate().skip(SUSPECTS) {
            let parts = Book::of(genre).0[&format!("person.{person}.tale")][0].split(" // ").count();
            assert_eq!(parts == 3, role.disproved_at.is_some(), "{genre:?}: the tale of {person}");
        }
    }
}

#[test]
fn no_paragraph_comes_twice_in_thirty_turns() {
    for seed in 0..24 {
        let mut told = BTreeSet::new();
        play_out(&mut Session::begun(seed), Style::Thorough, seed, |session| {
            for paragraph in session.view().scene.into_iter().filter(|_| session.tale().turns <= 30) {
                assert!(told.insert(paragraph.clone()), "seed {seed} repeats {paragraph}");
            }
        });
    }
}

#[test]
fn an_avoided_topic_is_only_ever_behind_its_switch() {
    let words = [
        "blood", "bloody", "gore", "kiss", "kisses", "sherry", "whisky", "beer", "wine", "rat", "rats",
        "spider",
    ];
    for book in Genre::ALL.map(Book::of).into_iter().chain([Book::common()]) {
        for text in book.0.values().flatten() {
            let is_switched =
                |piece: &&str| setup::TOPICS.iter().any(|it| piece.starts_with(&format!("{it}?")));
            let always: String = text.split(['{', '|', '}']).filter(|piece| !is_switched(piece)).collect();
            assert!(!always.split(|c: char| !c.is_alphabetic()).any(|it| words.contains(&it)), "{text}");
        }
    }
}

#[test]
fn tone_theme_and_avoidance_change_the_telling() {
    let opening = |answers| Session::answering(1, answers).text();
    assert!(opening([0, 0, 3, 0, 0, 0]).contains("very nearly married"));
    assert!(opening([0, 0, 3, 2, 0, 0]).contains("were inseparable"));
    assert!(opening([0, 1, 0, 0, 0, 0]).contains("when you had other plans"));
}
