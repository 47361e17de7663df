//! The words that the grammar knows. Each data file is a run of sections: a line of `[tags]`, and the
//! lines that those tags apply to. In a list of words, `_` stands for a space.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::common::data::data_lines;

pub type Tag = &'static str;

/// Each line of a data file, with the tags of its section.
pub fn entries(file: &'static str) -> impl Iterator<Item = (Vec<Tag>, &'static str)> {
    let mut tags = Vec::new();
    data_lines(file).filter_map(move |line| {
        let Some(header) = line.strip_prefix('[') else { return Some((tags.clone(), line)) };
        tags = header.trim_end_matches(']').split(' ').collect();
        None
    })
}

fn words(file: &'static str) -> impl Iterator<Item = (Vec<Tag>, String)> {
    entries(file)
        .flat_map(|(tags, line)| line.split(' ').map(move |word| (tags.clone(), word.replace('_', " "))))
}

static CLASSES: LazyLock<BTreeMap<String, Vec<Tag>>> = LazyLock::new(|| {
    let mut classes: BTreeMap<String, Vec<Tag>> = BTreeMap::new();
    for (tags, word) in words(include_str!("data/words.txt")) {
        classes.entry(word).or_default().extend(tags);
    }
    classes
});

static NOUNS: LazyLock<BTreeMap<String, Noun>> = LazyLock::new(|| {
    let mut nouns = BTreeMap::new();
    for (tags, entry) in words(include_str!("data/nouns.txt")) {
        for (index, form) in entry.split('/').enumerate() {
            let is_plural = index > 0 || tags.contains(&"many");
            nouns.entry(form.to_owned()).or_insert(Noun { tags: tags.clone(), is_plural });
        }
    }
    nouns
});

#[derive(Default)]
struct Verbs {
    forms: BTreeMap<String, Verb>,
    /// By a verb's base and any words that belong to it, such as `run away`.
    deeds: BTreeMap<String, Tag>,
}

static VERBS: LazyLock<Verbs> = LazyLock::new(|| {
    let mut verbs = Verbs::default();
    for (tags, entry) in words(include_str!("data/verbs.txt")) {
        let mut forms = entry.split('/');
        let base = forms.next().unwrap_or_default();
        verbs.deeds.entry(base.to_owned()).or_insert(tags[0]);
        if base.contains(' ') {
            continue;
        }
        let gerund = gerund(base);
        let regular_past = match base.strip_suffix('y').filter(|stem| !stem.ends_with(is_vowel)) {
            Some(stem) => format!("{stem}ied"),
            None if base.ends_with('e') => format!("{base}d"),
            None => format!("{}ed", doubled(base)),
        };
        let regular = [(base.to_owned(), Form::Base), (with_s(base), Form::Present), (gerund, Form::Gerund)];
        let pasts = forms.map(str::to_owned).chain([regular_past]).map(|past| (past, Form::Past));
        for (word, form) in pasts.chain(regular) {
            verbs.forms.entry(word).or_insert(Verb { base: base.to_owned(), form });
        }
    }
    verbs
});

#[derive(Clone, Debug)]
pub struct Noun {
    pub tags: Vec<Tag>,
    pub is_plural: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Base,
    Present,
    Past,
    Gerund,
}

#[derive(Clone, Debug)]
pub struct Verb {
    pub base: String,
    pub form: Form,
}

pub fn classes(word: &str) -> &'static [Tag] {
    CLASSES.get(word).map_or(&[], Vec::as_slice)
}

pub fn verb(word: &str) -> Option<&'static Verb> {
    VERBS.forms.get(word)
}

pub fn deed(phrase: &str) -> Option<Tag> {
    VERBS.deeds.get(phrase).copied()
}

pub fn noun(word: &str) -> Option<Noun> {
    NOUNS.get(word).cloned().or_else(|| {
        let endings = [("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man")];
        let singular =
            |(plural, one): (&str, &str)| NOUNS.get(&format!("{}{one}", word.strip_suffix(plural)?));
        endings.into_iter().find_map(singular).map(|noun| Noun { tags: noun.tags.clone(), is_plural: true })
    })
}

/// What an unlisted noun may be, by a noun that it ends in, a slip of the finger, or its suffix.
pub fn guess_noun(word: &str) -> Noun {
    const SUFFIXES: [(&[&str], &[Tag]); 3] = [
        (&["saurus", "saur", "zilla", "bot", "dactyl"], &["being", "creature", "monster"]),
        (
            &["ist", "dess", "ician", "arian", "man", "grapher", "smith", "keeper", "maker"],
            &["being", "person"],
        ),
        (
            &["ness", "tion", "sion", "ity", "ism", "ence", "ance", "hood", "ology", "itude"],
            &["idea", "mass"],
        ),
    ];
    let is_plural = word.ends_with('s') && !["ss", "us", "is"].iter().any(|end| word.ends_with(end));
    let stem = if is_plural { &word[..word.len() - 1] } else { word };
    let by_suffix = SUFFIXES.iter().find(|(suffixes, _)| suffixes.iter().any(|end| stem.ends_with(end)));
    let by_ending = || {
        let ends = stem.char_indices().skip(3).map(|(at, _)| &stem[at..]);
        ends.filter(|end| end.len() >= 4).find_map(|end| NOUNS.get(end))
    };
    let by_slip = || {
        let start: String = stem.chars().take(2).collect();
        let alike = NOUNS.range(start.clone()..).take_while(|(known, _)| known.starts_with(&start));
        let mut near = alike.filter(|(known, _)| known.len() >= 6 && strsim::osa_distance(known, stem) == 1);
        near.next().map(|(_, noun)| noun)
    };
    let tags =
        by_suffix.map(|(_, tags)| tags.to_vec()).or_else(|| Some(by_ending().or_else(by_slip)?.tags.clone()));
    Noun { tags: tags.unwrap_or_else(|| vec!["thing", "strange"]), is_plural }
}

pub fn is_vowel(letter: char) -> bool {
    "aeiou".contains(letter)
}

fn with_s(base: &str) -> String {
    match base.strip_suffix('y').filter(|stem| !stem.ends_with(is_vowel)) {
        Some(stem) => format!("{stem}ies"),
        None if base.ends_with(['s', 'x', 'z', 'o']) || base.ends_with("ch") || base.ends_with("sh") => {
            format!("{base}es")
        }
        None => format!("{base}s"),
    }
}

pub fn gerund(base: &str) -> String {
    match base.strip_suffix("ie") {
        Some(stem) => format!("{stem}ying"),
        None if base.ends_with("ee") => format!("{base}ing"),
        None => format!("{}ing", doubled(base).trim_end_matches('e')),
    }
}

/// With the last letter twice, where one short syllable calls for it: `hop`, `hopping`.
fn doubled(base: &str) -> String {
    let is_short = base.matches(is_vowel).count() == 1 && base[..base.len() - 1].ends_with(is_vowel);
    let last = base.chars().last().filter(|&last| is_short && !"wxy".contains(last));
    base.chars().chain(last).collect()
}
