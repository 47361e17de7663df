use parlor_engine::Event;
use serde_json::Value;

use super::player::{Style, next};
use super::*;
use crate::story::glossary::phrases_of;

fn begun_in(language: &str, seed: u64) -> Session {
    let mut session = Session(TestTable::new(1, json!({"language": language}), seed));
    session.0.act(PLAYER, Action::Begin).unwrap();
    session
}

fn asked(session: &Session) -> Value {
    serde_json::from_str(&session.0.game.prompt().unwrap().text).unwrap()
}

/// A model whose language is English in capitals.
fn shout(session: &mut Session) {
    let mut reply = asked(session);
    for words in reply["phrases"].as_object_mut().unwrap().values_mut() {
        *words = words.as_str().unwrap().to_uppercase().into();
    }
    let reply = json!({"scene": ["…"], "phrases": reply["phrases"]});
    session.0.happen(Event::reply(Some(&reply.to_string())));
}

#[test]
fn with_a_model_every_page_of_the_board_is_in_the_storys_language() {
    for seed in 0..2 {
        let (mut session, mut rng) = (begun_in("de", seed), Rng::from_number(seed));
        let mut plain = begun_in("de", seed);
        plain.0.go_on_without_model();
        let (mut pages, mut english_pages) = (0, 0);
        loop {
            shout(&mut session);
            let mut story = session.0.state().clone();
            for page in Page::ALL.into_iter().filter(|&page| page != Page::More) {
                story.page = Some(page);
                let mut view = View { more: Vec::new(), ..story.view(Viewer::Public) };
                pages += 1;
                english_pages +=
                    usize::from(phrases_of(&mut view).iter().any(|it| it.contains(char::is_lowercase)));
            }
            assert_eq!(session.tale(), plain.tale(), "a glossary changes no rule");
            if plain.view().headline.is_some() {
                break;
            }
            let action = next(&plain.view(), Style::Thorough, &mut rng);
            session.0.act(PLAYER, action.clone()).unwrap();
            plain.act(action);
        }
        assert!(pages > 100 && english_pages <= 3, "seed {seed}: {english_pages} of {pages}");
    }
}

#[test]
fn the_text_face_has_the_models_names_and_the_next_prompt_reminds_it_of_them() {
    let mut session = begun_in("fr", 0);
    let place = session.view().surroundings.unwrap().place;
    shout(&mut session);
    assert!(session.text().contains(&place.to_uppercase()));
    session.0.act(PLAYER, Action::Rewind).unwrap();
    assert_eq!(asked(&session)["glossary"][place.to_lowercase()], place.to_uppercase());
}

#[test]
fn english_in_a_built_in_genre_asks_for_no_phrases_and_odd_ones_do_not_cost_the_scene() {
    assert_eq!(asked(&begun_in("en", 0))["phrases"], json!({}));
    let mut session = begun_in("de", 0);
    session.0.happen(Event::reply(Some(r#"{"scene": ["Es regnet."], "phrases": [1]}"#)));
    assert_eq!(session.view().scene, ["Es regnet."]);
}
