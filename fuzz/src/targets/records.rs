//! A stored room: a snapshot on the first line, and a journal entry on each other. It is refused as
//! damaged, or else it is a room that can be played in.

use parlor_engine::Rng;
use parlor_server::rig::Rig;

use super::script::Script;
use super::socket;
use crate::{CATALOGUE, Target, fixtures};

pub const TARGET: Target = Target { name: "records", run, seeds, dictionary: Vec::new };

const VISIT: &str = r#"v0
j0Late
s0hello
p0a
w040000
c0{"type":"stop"}
c0{"type":"start"}
c1{"type":"leave"}"#;

fn run(input: &[u8]) {
    let lines = input.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
    let stored: Vec<Vec<u8>> = lines.map(<[u8]>::to_vec).collect();
    let Some(mut script) = Rig::load(CATALOGUE.clone(), &stored).map(Script::new) else { return };
    script.play(VISIT.as_bytes());
    script.check_the_end();
}

fn seeds() -> Vec<Vec<u8>> {
    let mut rng = Rng::from_number(0);
    let scripts = CATALOGUE.iter().flat_map(|rules| socket::scripts_for(rules, &mut rng));
    // Cut short, so that the game is still going.
    let cut =
        scripts.map(|script| script.lines().take_while(|line| *line != "p0b").collect::<Vec<_>>().join("\n"));
    let played = cut.filter_map(|script| socket::play(script.as_bytes())).enumerate();
    let saved = played.map(|(number, Script { mut rig, .. })| {
        if number % 3 == 0 {
            rig.compact();
        }
        rig.save().join(&b'\n')
    });
    saved.chain(fixtures::files("crates/server/fixtures", ".jsonl")).collect()
}
