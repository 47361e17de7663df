//! `parlor games`

use parlor_engine::msg;
use parlor_server::GameCard;

use crate::terminal;

pub fn listing(as_json: bool) -> String {
    let catalogue = parlor_games::catalogue();
    if as_json {
        let cards: Vec<GameCard> =
            catalogue.infos().map(|info| GameCard::of_info(info, terminal::language())).collect();
        return serde_json::to_string_pretty(&cards).expect("cards are plain data");
    }
    let row = |info: &parlor_engine::Info| {
        let [name, tagline] = ["name", "tagline"].map(|part| terminal::say(&info.message(part)));
        let (min, max) = (info.min_players, info.max_players);
        let players = if min == max {
            msg!("cli-players", count = max)
        } else {
            msg!("cli-players-range", min = min, max = max)
        };
        format!("{:<21}{name:<21}{:<14}{tagline}", info.id, terminal::say(&players))
    };
    catalogue.infos().map(row).collect::<Vec<_>>().join("\n")
}
