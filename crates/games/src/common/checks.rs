use std::collections::BTreeSet;

use parlor_engine::kit::{self, Conformance, typescript};
use parlor_engine::{Kind, Line, Message, Rules, settings};
use parlor_locales::Language;
use unicode_width::UnicodeWidthStr;

/// Arrows, shapes and emoji start here.
const FIRST_PICTURE: char = '\u{2190}';

/// What every registered game must pass.
pub fn check_game<G: Conformance>() {
    typescript::Module::default().with::<G::View>().with::<G::Action>().assert_committed(G::INFO.id);
    let rules = Rules::of::<G>();
    let mut lines: BTreeSet<Line> = kit::check::<G>().into_iter().collect();
    lines.extend(composed_messages(&rules).into_iter().map(Line::Message));
    for line in &lines {
        match line {
            Line::Literal(text) => assert!(rules.without_pictures(text).is_ascii(), "PLAIN misses {text}"),
            Line::Message(message) => check_message(&rules, message),
        }
    }
    for (picture, twin) in G::PLAIN {
        assert_eq!(picture.width(), twin.width(), "{picture} and its twin differ in width");
    }
}

/// Lines of a text face, as an English terminal prints them.
pub fn in_english(lines: Vec<Line>) -> Vec<String> {
    let say = |line| match line {
        Line::Literal(text) => text,
        Line::Message(message) => Language::ENGLISH.say(&message),
    };
    lines.into_iter().map(say).collect()
}

fn check_message(rules: &Rules, message: &Message) {
    for language in Language::all() {
        let text = language.try_say(message);
        let text = text.unwrap_or_else(|| panic!("{} cannot say {message:?}", language.code()));
        let is_plain = rules.without_pictures(&text).chars().all(|c| c < FIRST_PICTURE);
        assert!(is_plain || rules.info.kind != Kind::Classic, "PLAIN misses {text}");
    }
}

/// The messages that other code finds by the game's id.
fn composed_messages(rules: &Rules) -> Vec<Message> {
    let mut parts = ["name", "tagline", "rule-1", "rule-2", "rule-3"].map(String::from).to_vec();
    parts.extend((rules.info.kind != Kind::Drawing).then(|| "input".to_owned()));
    parts.extend(rules.info.banner.then(|| "intro".to_owned()));
    for (key, field) in settings::fields(rules.schema()).filter(|(_, field)| !settings::is_one_device(field))
    {
        parts.push(format!("setting-{key}"));
        // Languages are named by the browser.
        let options =
            field["enum"].as_array().filter(|_| field["format"] != "language").into_iter().flatten();
        parts.extend(options.filter_map(|option| Some(format!("setting-{key}-{}", option.as_str()?))));
    }
    parts.iter().map(|part| rules.info.message(part)).collect()
}
