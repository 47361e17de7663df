//! The games that run wholly in the page. Their rules are in `web/src/arcade`.

use parlor_engine::{Info, Kind, Sharing};

const fn arcade(id: &'static str, min_players: usize, max_players: usize) -> Info {
    Info { kind: Kind::Arcade, sharing: Sharing::Open, ..Info::party(id, min_players, max_players) }
}

pub const GAMES: [Info; 6] = [
    Info { minutes: 1, ..arcade("reaction", 2, 4) },
    Info { minutes: 2, ..arcade("sumo", 1, 4) },
    Info { minutes: 1, ..arcade("tug-of-war", 2, 2) },
    Info { minutes: 8, ..arcade("tower-defense", 1, 1) },
    Info { minutes: 3, ..arcade("quiz", 1, 4) },
    Info { minutes: 15, ..arcade("farm", 1, 1) },
];
