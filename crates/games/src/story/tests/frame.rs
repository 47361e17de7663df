use parlor_engine::{Match, Rules};

use super::player::{Style, next};
use super::*;

fn play(session: &mut Session, turns: usize) {
    let mut rng = Rng::from_number(0);
    for _ in 0..turns {
        session.act(next(&session.view(), Style::Thorough, &mut rng));
    }
}

#[test]
fn a_rewind_returns_to_the_save_point_and_a_save_resumes_exactly() {
    let mut session = Session::begun(2);
    play(&mut session, 8);
    session.act(Action::Save);
    let saved = session.tale().clone();
    play(&mut session, 12);
    session.act(Action::Rewind);
    assert_eq!(session.tale(), &saved);

    let mut resumed = Session::asking(2);
    resumed.0.game = Match::load(&Rules::of::<Story>(), session.0.game.save()).unwrap();
    play(&mut session, 10);
    play(&mut resumed, 10);
    assert_eq!(resumed.0.state(), session.0.state());
}

#[test]
fn a_defeat_is_explained_and_offers_four_ways_on() {
    let lost = |key| {
        let mut session = Session::begun(1);
        while session.view().headline.is_none() {
            session.act(say("rest"));
        }
        assert!(session.text().contains("the last day passed"));
        let world = session.tale().world.clone();
        session.act(choose(key));
        (session, world)
    };
    for key in ["A", "B"] {
        let (session, world) = lost(key);
        assert_eq!((session.tale().turns, &session.tale().world), (0, &world));
    }
    let (fresh, world) = lost("C");
    assert!(fresh.view().question.is_some() && fresh.0.state().world != world);
    let (revealed, _) = lost("D");
    assert!(revealed.0.game.is_over());
    assert_eq!(revealed.view().missed.unwrap().entries.len(), Lore::all().count());
}
