use std::sync::{Arc, Mutex, PoisonError, Weak};

use serde_json::{Map, Value};

use crate::erased::{State, decode, encode};
use crate::{Context, Game, Info, Message, Terms, msg, settings};

/// A game with its types erased, so that a server can hold any of them and never name one.
#[derive(Clone)]
pub struct Rules {
    pub info: Info,
    /// In the text hub's menu. A game without one needs more than text.
    pub number: Option<u8>,
    plain: &'static [(&'static str, &'static str)],
    schema: Arc<Value>,
    /// The last decks that were dealt, for as long as a match has them.
    decks: Arc<Mutex<Vec<Weak<str>>>>,
    defaults: fn() -> Value,
    deck: fn(&Value, &[String]) -> Result<Value, Message>,
    built_in: fn(&str, &Value) -> Option<Value>,
    moderated: fn(&Value) -> bool,
    pub(crate) deal: fn(&Terms, &mut Context) -> Dealt,
}

type Dealt = Result<Box<dyn State>, Message>;

impl Rules {
    pub fn of<G: Game>() -> Self {
        Self {
            info: G::INFO,
            number: None,
            plain: G::PLAIN,
            schema: Arc::new(settings::schema_of::<G::Settings>()),
            decks: Arc::default(),
            defaults: || encode(&G::Settings::default()),
            deck: |settings, spent| Ok(encode(&G::deck(&decode(settings)?, spent)?)),
            built_in: |key, settings| G::built_in(key, &decode(settings).ok()?),
            moderated: |settings| decode(settings).is_ok_and(|settings| G::moderated(&settings)),
            deal: |terms, cx| {
                Ok(Box::new(G::deal(terms.rules, decode(&terms.settings)?, decode(&terms.deck)?, cx)?))
            },
        }
    }

    #[must_use]
    pub fn numbered(self, number: u8) -> Self {
        Self { number: Some(number), ..self }
    }

    /// The JSON Schema of the game's settings.
    pub fn schema(&self) -> &Value {
        &self.schema
    }

    /// Every setting: those given, once checked, and the defaults for the rest.
    pub fn settings(&self, given: &Map<String, Value>) -> Result<Value, Message> {
        settings::check(&self.schema, given)?;
        let mut all = self.default_settings();
        for (key, value) in given {
            all[key] = value.clone();
        }
        Ok(all)
    }

    /// The value of one setting as a person has typed it, once checked.
    pub fn read_setting(&self, key: &str, typed: &str) -> Result<Value, Message> {
        let value = settings::read(&self.schema["properties"][key], typed);
        settings::check(&self.schema, &Map::from_iter([(key.to_owned(), value.clone())])).map(|()| value)
    }

    /// `chosen`, unchecked, over the defaults, which have any deck in the language of this code.
    pub fn settings_in(&self, language: &str, chosen: Option<&Map<String, Value>>) -> Map<String, Value> {
        let mut all = self.default_settings().as_object().cloned().unwrap_or_default();
        for (key, _) in settings::fields(&self.schema).filter(|(_, field)| settings::is_language(field)) {
            all.insert(key.to_owned(), language.into());
        }
        all.extend(chosen.cloned().unwrap_or_default());
        all
    }

    pub fn default_settings(&self) -> Value {
        (self.defaults)()
    }

    pub fn deck(&self, settings: &Value, spent: &[String]) -> Result<Value, Message> {
        (self.deck)(settings, spent)
    }

    /// A deck as JSON text, which is a tenth of the size of its tree. Matches with equal decks share one.
    pub(crate) fn put_away(&self, deck: &Value) -> Arc<str> {
        const DECKS_KEPT: usize = 16;
        let (text, mut decks) = (deck.to_string(), self.decks.lock().unwrap_or_else(PoisonError::into_inner));
        decks.retain(|deck| deck.strong_count() > 0);
        decks.iter().filter_map(Weak::upgrade).find(|known| **known == text).unwrap_or_else(|| {
            let deck = Arc::from(text);
            decks.truncate(DECKS_KEPT - 1);
            decks.push(Arc::downgrade(&deck));
            deck
        })
    }

    /// See [`Game::built_in`].
    pub fn built_in(&self, key: &str, settings: &Value) -> Option<Value> {
        (self.built_in)(key, settings)
    }

    /// `text` with the game's pictures replaced by their plain twins.
    pub fn without_pictures(&self, text: &str) -> String {
        self.plain.iter().fold(text.to_owned(), |text, (picture, twin)| text.replace(picture, twin))
    }

    pub fn moderated(&self, settings: &Value) -> bool {
        (self.moderated)(settings)
    }
}

/// The games on offer, in menu order.
#[derive(Clone)]
pub struct Catalogue(Vec<Rules>, &'static [Info]);

impl Catalogue {
    pub fn new(games: Vec<Rules>) -> Self {
        Self(games, &[])
    }

    #[must_use]
    pub fn with_in_page(self, games: &'static [Info]) -> Self {
        Self(self.0, games)
    }

    /// The games that a browser runs by itself. They have no rules here.
    pub fn in_page(&self) -> &'static [Info] {
        self.1
    }

    /// Of every game, those in the page too.
    pub fn infos(&self) -> impl Iterator<Item = &Info> {
        self.iter().map(|rules| &rules.info).chain(self.1)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Rules> {
        self.0.iter()
    }

    pub fn get(&self, id: &str) -> Result<&Rules, Message> {
        self.iter().find(|rules| rules.info.id == id).ok_or_else(|| {
            if self.1.iter().any(|info| info.id == id) {
                return msg!("game-in-page-only", game = id);
            }
            let known: Vec<&str> = self.iter().map(|rules| rules.info.id).collect();
            msg!("game-unknown", game = id.chars().take(40).collect::<String>(), known = known.join(", "))
        })
    }
}
