//! A genre's passages, by key.
//!
//! ```text
//! [place.3]                        starts a section
//! again: The gate is shut.         the passage place.3.again; a repeated name adds a variant
//! find: A title // Its text        one passage in several parts
//! ```
//!
//! `{who}` and the like are filled in by the teller, and `{blood?this|that}` gives `this` unless the
//! topic is avoided. A tone can be asked for in the same way. `common.txt` has more variants for every
//! genre, under keys without their numbers.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use crate::common::data::data_lines;
use crate::story::rules::Genre;

pub struct Book(pub BTreeMap<String, Vec<&'static str>>);

impl Book {
    pub fn of(genre: Genre) -> &'static Self {
        static BOOKS: [OnceLock<Book>; 4] = [const { OnceLock::new() }; 4];
        BOOKS[genre as usize].get_or_init(|| {
            Self::parse(match genre {
                Genre::Fantasy => include_str!("books/fantasy.txt"),
                Genre::Space => include_str!("books/space.txt"),
                Genre::Noir => include_str!("books/noir.txt"),
                Genre::Horror => include_str!("books/horror.txt"),
            })
        })
    }

    pub fn common() -> &'static Self {
        static COMMON: LazyLock<Book> = LazyLock::new(|| Book::parse(include_str!("books/common.txt")));
        &COMMON
    }

    fn parse(source: &'static str) -> Self {
        let (mut passages, mut section) = (BTreeMap::<String, Vec<&str>>::new(), "");
        for line in data_lines(source) {
            if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                section = name;
            } else {
                let (name, text) = line.split_once(": ").unwrap_or_else(|| panic!("no name in {line}"));
                // A dot stands for the section itself.
                let key = if name == "." { section.to_owned() } else { format!("{section}.{name}") };
                passages.entry(key).or_default().push(text);
            }
        }
        Self(passages)
    }

    /// The genre's own variants, and those that any genre may use.
    pub fn variants(genre: Genre, key: &str) -> [&'static [&'static str]; 2] {
        let find = |book: &'static Self, key: &str| book.0.get(key).map(Vec::as_slice);
        let general =
            || key.split('.').filter(|name| name.parse::<u8>().is_err()).collect::<Vec<_>>().join(".");
        let common = find(Self::common(), key).or_else(|| find(Self::common(), &general()));
        [find(Self::of(genre), key), common].map(Option::unwrap_or_default)
    }
}
