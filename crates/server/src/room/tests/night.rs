use serde_json::{Value, json};

use super::party::{Party, dot};

fn night(party: &Party) -> &Value {
    &party.state(0)["room"]["night"]
}

fn points(party: &Party) -> Vec<String> {
    let standings = night(party)["standings"].as_array().unwrap().iter();
    standings.map(|one| format!("{} {}", one["name"].as_str().unwrap(), one["points"])).collect()
}

/// `G0` draws a dot, `G2` guesses it, and the host ends the game there.
fn after_a_turn_of_sketch() -> Party {
    let mut party = Party::drawing(3);
    assert_eq!(party.draw(0, party.epoch(), 0, &dot(5)), "ok");
    party.say(2, "lighthouse");
    party.ok(0, json!({"type": "stop"}));
    party
}

#[test]
fn points_and_drawings_add_up_across_games_and_survive_a_crash() {
    let mut party = after_a_turn_of_sketch();
    assert_eq!(points(&party), ["G2 5", "G0 3", "G1 1"]);
    party.ok(0, json!({"type": "configure", "game": "tic-tac-toe", "settings": {"opener": "player"}}));
    party.ok(0, json!({"type": "start"}));
    for (guest, row, column) in [(0, 0, 0), (1, 1, 0), (0, 0, 1), (1, 1, 1), (0, 0, 2)] {
        party.ok(guest, json!({"type": "act", "action": {"type": "place", "row": row, "column": column}}));
    }
    party.ok(0, json!({"type": "start"}));
    party.ok(0, json!({"type": "stop"}));
    party.crash(1_000);
    party.reconnect(0);
    assert_eq!(
        points(&party),
        ["G0 8", "G2 5", "G1 2"],
        "each game counts once, and one called off not at all"
    );

    assert_eq!(night(&party)["standings"][0]["gained"], 0, "the game before the one called off is old news");

    let recap = json!(party.room.recap());
    assert_eq!(
        recap["games"],
        json!([{"game": "sketch", "winners": ["G2"]}, {"game": "tic-tac-toe", "winners": ["G0"]}])
    );
    let ops = crate::room::record::Base64(dot(5)).to_string();
    assert_eq!(
        recap["drawings"],
        json!([{"table": 1, "canvas": 0, "artist": "G0", "caption": "lighthouse", "ops": ops}])
    );
    party.snapshot = party.room.take_snapshot();
    party.journal.clear();
    party.crash(0);
    assert_eq!(json!(party.room.recap()), recap);
}

#[test]
fn the_queue_leads_from_lobby_to_lobby() {
    let mut party = after_a_turn_of_sketch();
    assert_eq!(party.send(0, json!({"type": "next"})), "night-nothing-next");
    assert_eq!(party.send(1, json!({"type": "queue", "games": ["spy"]})), "host-only");
    assert_eq!(party.send(0, json!({"type": "queue", "games": ["spy", "chess"]})), "game-unknown");
    assert_eq!(party.send(0, json!({"type": "queue", "games": vec!["spy"; 21]})), "night-too-many-games");
    party.ok(0, json!({"type": "queue", "games": ["trivia", "relay"]}));
    party.ok(0, json!({"type": "next"}));
    assert_eq!((&party.state(1)["room"]["game"], &party.state(1)["table"]), (&json!("trivia"), &Value::Null));
    party.ok(0, json!({"type": "start"}));
    assert_eq!(night(&party)["queue"], json!(["relay"]));
    assert_eq!(party.send(0, json!({"type": "next"})), "game-running");
}

#[test]
fn a_vote_offers_fresh_games_that_seat_everyone_and_counts_each_device_once() {
    let mut party = after_a_turn_of_sketch();
    assert_eq!(party.send(1, json!({"type": "vote", "game": "spy"})), "night-no-vote");
    for _ in 0..10 {
        party.ok(0, json!({"type": "poll"}));
        let games = party.room.shared.catalogue.clone();
        let poll = night(&party)["poll"].as_array().unwrap();
        let infos: Vec<_> =
            poll.iter().map(|one| games.get(one["game"].as_str().unwrap()).unwrap().info).collect();
        assert_eq!(infos.len(), 4);
        assert!(
            infos
                .iter()
                .all(|info| info.id != "sketch" && (info.min_players..=info.max_players).contains(&3))
        );
    }
    party.ok(0, json!({"type": "poll", "games": ["spy", "relay", "spy"]}));
    assert_eq!(party.send(1, json!({"type": "vote", "game": "trivia"})), "night-not-on-ballot");
    let leaver = party.join();
    for (guest, game) in [(0, "spy"), (1, "spy"), (1, "relay"), (1, "relay"), (2, "relay"), (leaver, "spy")] {
        party.ok(guest, json!({"type": "vote", "game": game}));
    }
    party.send(leaver, json!({"type": "leave"}));
    assert_eq!(night(&party)["poll"], json!([{"game": "spy", "votes": 1}, {"game": "relay", "votes": 2}]));
    party.ok(0, json!({"type": "next"}));
    assert_eq!((&party.state(0)["room"]["game"], &night(&party)["poll"]), (&json!("relay"), &json!([])));
}

#[test]
fn a_night_ends_goes_on_or_starts_anew() {
    assert_eq!(Party::of("sketch", 2).send(0, json!({"type": "night", "stage": "over"})), "night-no-games");
    let mut party = after_a_turn_of_sketch();
    party.ok(0, json!({"type": "night", "stage": "over"}));
    assert_eq!(night(&party)["over"], true);
    party.ok(0, json!({"type": "night", "stage": "on"}));
    assert_eq!((&night(&party)["over"], points(&party).len()), (&json!(false), 3));
    party.ok(0, json!({"type": "night", "stage": "new"}));
    assert_eq!((night(&party), party.room.recap().drawings.len()), (&Value::Null, 0));
}

#[test]
fn an_arcade_game_is_queued_like_any_other_and_counts_as_the_host_says() {
    let mut party = after_a_turn_of_sketch();
    let (winner, onlooker) = (party.id(1), party.id(2));
    let award = json!({"type": "award", "winners": [winner, winner]});
    assert_eq!(party.send(0, award.clone()), "night-no-arcade");
    assert_eq!(party.send(0, json!({"type": "arcade", "game": "spy"})), "night-not-arcade");
    party.ok(0, json!({"type": "queue", "games": ["sumo", "trivia"]}));
    party.ok(0, json!({"type": "next"}));
    assert_eq!((&night(&party)["arcade"], &night(&party)["queue"]), (&json!("sumo"), &json!(["trivia"])));
    assert_eq!(party.send(1, award.clone()), "host-only");
    assert_eq!(party.send(0, json!({"type": "award", "winners": [winner, "p99"]})), "player-unknown");
    party.ok(2, json!({"type": "watch", "player": onlooker, "watching": true}));
    party.ok(0, award);
    party.crash(1_000);
    party.reconnect(0);
    assert_eq!(points(&party), ["G1 6", "G2 5", "G0 4"]);
    assert_eq!(json!(party.room.recap())["games"][1], json!({"game": "sumo", "winners": ["G1"]}));

    for way_out in
        [json!({"type": "lobby"}), json!({"type": "configure", "game": "spy"}), json!({"type": "next"})]
    {
        party.ok(0, json!({"type": "arcade", "game": "farm"}));
        party.ok(0, way_out);
        assert_eq!((&night(&party)["arcade"], &night(&party)["queue"]), (&Value::Null, &json!(["trivia"])));
    }
    party.ok(0, json!({"type": "start"}));
    assert_eq!(party.send(0, json!({"type": "arcade", "game": "farm"})), "game-running");
}

#[test]
fn a_vote_offers_arcade_games_only_to_people_on_one_device() {
    let offers_arcade = |party: &mut Party, arcade: Option<bool>| {
        party.ok(0, json!({"type": "poll", "arcade": arcade}));
        let arcade = party.room.shared.catalogue.in_page();
        night(party)["poll"]
            .as_array()
            .unwrap()
            .iter()
            .any(|one| arcade.iter().any(|info| one["game"] == info.id))
    };
    let mut party = Party::of("spy", 1);
    party.ok(0, json!({"type": "add_seat", "name": "Beside"}));
    assert!((0..20).any(|_| offers_arcade(&mut party, Some(true))));
    assert!(!(0..10).any(|_| offers_arcade(&mut party, None)));
    party.join();
    assert!(!offers_arcade(&mut party, Some(true)));
}
