use parlor_engine::Event;

use super::*;

fn at_the_inn() -> Session {
    Session::answering(0, [0; 6])
}

#[test]
fn typed_actions_are_read_by_verb_and_noun() {
    let view = at_the_inn().view();
    let reading = |text| {
        let keys = reader::read(&view, text);
        let choice = view.choices.iter().chain(&view.more).find(|choice| keys.contains(&choice.key));
        choice.map(|choice| english(&choice.label)).unwrap_or_default()
    };
    for (text, start) in [
        ("I ask the landlady what she saw", "Talk to Bettany"),
        ("speak with betany", "Talk to Bettany"),
        ("walk over to the tower", "Go to the Bell Tower"),
        ("look around", "Search"),
        ("punch Bettany", "Threaten Bettany"),
        ("steal from her", "Pick Bettany's pocket"),
        ("take a nap", "Rest"),
    ] {
        assert!(reading(text).starts_with(start), "{text} was read as {}", reading(text));
    }
    for text in ["juggle the moon", "attack the dragon", "don't talk to Bettany"] {
        assert_eq!(reading(text), "", "{text}");
    }
}

#[test]
fn a_check_is_not_made_against_something_that_is_not_there() {
    let (mut session, mut rng) = (at_the_inn(), Rng::from_number(0));
    let is_a_fight = |choice: &view::Choice| choice.kind == "try" && choice.skill == Some(Skill::Might);
    while !session.view().choices.iter().any(is_a_fight) {
        session.act(player::next(&session.view(), player::Style::Thorough, &mut rng));
    }
    assert_eq!(reader::read(&session.view(), "attack").len(), 1);
    assert_eq!(reader::read(&session.view(), "attack the astronaut"), [""; 0]);
}

#[test]
fn words_that_nobody_can_read_cost_nothing_even_with_a_forged_reading() {
    let mut session = at_the_inn();
    let before = session.tale().clone();
    session.act(Action::Say { text: "juggle the moon".into(), read: vec!["A".into()] });
    assert_eq!(session.tale(), &before);
    assert!(session.text().contains("no time has passed"));
}

#[test]
fn a_model_maps_and_retells_but_does_not_rule() {
    let (mut session, mut plain) = (at_the_inn(), at_the_inn());
    session.0.act(PLAYER, say("Sprich mit der Wirtin")).unwrap();
    assert!(session.view().thinking);
    session.0.happen(Event::reply(Some("A.")));
    session
        .0
        .happen(Event::reply(Some(r#"Here: {"scene": ["Du\u001b gewinnst."], "choices": ["Nur eine"]}"#)));
    plain.act(choose("A"));
    assert_eq!(session.view().scene, ["Du gewinnst."]);
    assert_eq!((session.tale(), session.view().choices), (plain.tale(), plain.view().choices));
}

#[test]
fn a_wish_that_needs_a_model_is_said_to() {
    let mut session = Session::asking(0);
    for answer in ["a ghost story", "funny", "revenge and love", "spiders, clowns"] {
        session.act(say(answer));
    }
    assert!(session.text().contains("“clowns” is noted for a language model"));
    let wishes = &session.0.state().wishes;
    assert_eq!((wishes.genre, wishes.tone), (Genre::Horror, Tone::Light));
    assert_eq!((&wishes.themes[..], &wishes.avoided[..]), (&["revenge", "love"][..], &["vermin"][..]));
}
