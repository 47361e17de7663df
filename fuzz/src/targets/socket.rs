//! Messages from several devices into a real room. The first line is a game, a language and anything
//! else, which picks the seed. The rest is a [`Script`].

use parlor_engine::{Hash, Rng, Rules, Seed};
use parlor_locales::Language;
use parlor_server::rig::Rig;
use serde_json::{Value, json};

use super::script::{Script, random_settings};
use crate::mutation::AWKWARD_TEXTS;
use crate::{CATALOGUE, Target, fixtures};

pub const TARGET: Target = Target {
    name: "socket",
    run: |input| play(input).iter_mut().for_each(Script::check_the_end),
    seeds,
    dictionary: || [fixtures::json_words(), AWKWARD_TEXTS.map(String::from).into()].concat(),
};

const START: &str = r#"c0{"type":"start"}"#;
/// Every message that no other seed has, and every way to come and go.
const HOUSEKEEPING: &str = r##"v0
c0{"type":"add_seat","name":"Eve"}
c0{"type":"add_bot","level":"easy"}
c1{"type":"nonce","commitment":"00","nonce":"ab"}
c0{"type":"configure","max_players":4,"locked":false,"listed":true,"address":"http://parlor.test"}
c0{"type":"start"}
p0a
t1{"type":"ping"}
t1{"id":1,"type":"resync","canvas":0}
s1is it a cat?
j0Late
c0{"type":"pause","paused":true,"table":1}
x1
w040000
c0{"type":"pause","paused":false}
p0b
r1
k0
m0a
c1{"type":"watch","player":"p4","watching":true}
c0{"type":"hand_over","player":"p4"}
z0
p0c
c0{"type":"remove","player":"p6","reason":"Bye","block":true}
c1{"type":"leave"}
p0d
c0{"type":"stop"}
c0{"type":"lobby"}
c0{"type":"configure","game":"sketch","settings":{"rounds":1}}"##;

pub fn play(input: &[u8]) -> Option<Script> {
    let (header, lines) = input.split_at(input.iter().position(|&byte| byte == b'\n')?);
    let mut words = str::from_utf8(header).ok()?.split(' ');
    let (rules, language) = (CATALOGUE.get(words.next()?).ok()?, Language::best_of(words.next()?));
    let mut rig = Rig::new(CATALOGUE.clone(), rules.info.id, language, Seed(Hash::of(&[header]).0));
    rig.join("Host");
    let mut script = Script::new(rig);
    script.play(lines);
    Some(script)
}

fn seeds() -> Vec<Vec<u8>> {
    let mut rng = Rng::from_number(0);
    let generated = CATALOGUE.iter().flat_map(|rules| scripts_for(rules, &mut rng));
    generated.chain(fixtures::transcripts().iter().map(retold)).map(String::into_bytes).collect()
}

/// On a device each, on one device, against the computer, and with all that can happen round a game.
pub fn scripts_for(rules: &Rules, rng: &mut Rng) -> [String; 4] {
    let (game, others) = (rules.info.id, rules.info.max_players.min(4) - 1);
    let join = "j0Guest\n".repeat(others);
    let share = "c0{\"type\":\"add_seat\",\"name\":\"Kim\"}\n".repeat(others);
    let configure = json!({"type": "configure", "level": "easy", "settings": random_settings(game, rng)});
    let dot = "d0\x01\0\0\0\x04\x01\0\x05\0\x05\0\nd1\x03\0\0\0\x05\0\x05\0\x04";
    let play = format!("p0a\n{dot}\nm0a\nl0cat\np0b\nm1b\nl1cat\np0c\np0d\nm0c\np0e");
    [
        format!("{game} en\n{join}c0{configure}\n{START}\n{play}\n{START}\np0f"),
        format!("{game} de\n{share}g0a\n{START}\n{play}"),
        format!("{game} es\nc0{configure}\n{START}\n{play}"),
        format!("{game} sl\n{join}{HOUSEKEEPING}"),
    ]
}

/// The first actions of a transcript. With another seed many are refused, but all have the right form.
fn retold(transcript: &Value) -> String {
    let list = |key: &str| transcript[key].as_array().into_iter().flatten();
    let join = "j0Guest\n".repeat(list("players").count().saturating_sub(1));
    let configure = json!({"type": "configure", "settings": transcript["settings"]});
    let actions = list("actions").filter(|event| event["type"] == "action").take(25);
    let actions =
        actions.map(|event| format!("a{}{}", event["by"]["seat"].as_u64().unwrap_or(0), event["action"]));
    let game = transcript["game"].as_str().unwrap_or_default();
    format!("{game} en\n{join}c0{configure}\n{START}\n{}", actions.collect::<Vec<_>>().join("\n"))
}
