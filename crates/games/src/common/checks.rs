use parlor_engine::kit::{self, Conformance, typescript};
use parlor_engine::{Message, Rules, settings};
use parlor_locales::Language;

/// What every registered game must pass.
pub fn check_game<G: Conformance>() {
    let id = G::INFO.id;
    let mut messages = kit::check::<G>();

    let mut keys: Vec<String> =
        ["name", "tagline", "rule-1", "rule-2", "rule-3"].map(|part| format!("{id}-{part}")).into();
    for (key, field) in settings::fields(Rules::of::<G>().schema()) {
        keys.push(format!("{id}-setting-{key}"));
        // Languages are named by the browser.
        let options =
            field["enum"].as_array().filter(|_| field["format"] != "language").into_iter().flatten();
        keys.extend(
            options.filter_map(|option| option.as_str()).map(|option| format!("{id}-setting-{key}-{option}")),
        );
    }
    messages.extend(keys.iter().map(|key| Message::new(key)));
    for language in Language::all() {
        for message in &messages {
            assert!(language.try_say(message).is_some(), "{} cannot say {message:?}", language.code());
        }
    }

    typescript::Module::default().with::<G::View>().with::<G::Action>().assert_committed(id);
}
