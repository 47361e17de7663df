//! The list of games, and picking one.

use parlor_engine::{Info, Message, Rules, msg};
use parlor_locales::Language;
use parlor_packs::fold;

use crate::command::is_word;
use crate::{Entry, Hub, Output, Stage};

impl Hub {
    pub(crate) fn show_menu(&mut self) {
        self.visit.stage = Stage::Menu;
        let entry = |rules: &Rules| {
            let name = rules.info.message("name");
            let name =
                if self.shelf.holds(rules.info.id) { msg!("hub-menu-saved", game = name) } else { name };
            let about = self.words(&rules.info.message("tagline"));
            Some(Entry { key: rules.number?.to_string(), name: self.words(&name), about })
        };
        let exit =
            Entry { key: "X".to_owned(), name: self.words(&msg!("hub-menu-exit")), about: String::new() };
        let list = Output::List { entries: self.catalogue.iter().filter_map(entry).chain([exit]).collect() };
        let others = self.catalogue.infos().filter(|info| self.number_of(info).is_none());
        let others: Vec<String> = others.map(|info| self.words(&info.message("name"))).collect();

        self.head(&msg!("hub-menu-heading"));
        self.output.push(list);
        if !others.is_empty() {
            self.say(&msg!("hub-menu-in-browser", games = others.join(", ")));
        }
        self.say(&msg!("hub-menu-ask"));
    }

    pub(crate) fn answer_menu(&mut self, line: &str) -> Result<(), Message> {
        if is_word(line, &msg!("hub-word-x"), self.language()) {
            self.close();
            return Ok(());
        }
        let game = self.find_game(line)?;
        self.open_game(&game)
    }

    /// By number, id or name, or by a part of a name that only one game has. Returns its id.
    pub(crate) fn find_game(&self, typed: &str) -> Result<String, Message> {
        let (wanted, number) = (fold(typed), typed.trim_end_matches('.').parse::<u8>().ok());
        let names = |info: &Info| {
            let name = info.message("name");
            [info.id.to_owned(), self.language().say(&name), Language::ENGLISH.say(&name)]
                .map(|one| fold(&one))
        };
        let is_exact = |info: &&Info| {
            (number.is_some() && self.number_of(info) == number) || names(info).contains(&wanted)
        };
        let has_part = |info: &&Info| {
            number.is_none() && wanted.len() > 2 && names(info).iter().any(|name| name.contains(&wanted))
        };
        // A game that can be played here comes before one that cannot.
        let mut partly: Vec<&Info> = self.catalogue.infos().filter(has_part).collect();
        if partly.iter().any(|info| self.number_of(info).is_some()) {
            partly.retain(|info| self.number_of(info).is_some());
        }
        match self.catalogue.infos().find(is_exact).or(partly.first().copied().filter(|_| partly.len() == 1))
        {
            Some(info) if self.number_of(info).is_some() => Ok(info.id.to_owned()),
            Some(info) => Err(msg!("hub-needs-browser", game = info.message("name"))),
            None if typed.is_empty() => Err(msg!("hub-menu-ask")),
            None => Err(msg!("hub-game-unknown", game = typed.chars().take(40).collect::<String>())),
        }
    }

    /// `None` for a game that needs more than text.
    fn number_of(&self, info: &Info) -> Option<u8> {
        self.catalogue.get(info.id).ok()?.number
    }
}
