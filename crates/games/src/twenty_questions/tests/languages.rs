use super::super::reader::FILES;
use super::*;
use crate::common::data::entries;

fn faults_in_every_language(faults: impl Fn(Language, &Reader) -> Vec<String>) {
    let of = |language: Language| {
        faults(language, Reader::of(language.code()))
            .into_iter()
            .map(move |fault| format!("{}: {fault}", language.code()))
    };
    assert_none(Language::all().flat_map(of).collect());
}

/// The `key = value` lines of one of a language's files.
fn lines(language: Language, file: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    entries(language.deck(file).unwrap_or_default())
}

#[test]
fn every_language_has_its_files_and_names_every_thing_and_yardstick() {
    faults_in_every_language(|language, reader| {
        let ids = FACTS.things.iter().map(|thing| thing.id).chain(FACTS.yardsticks.iter().map(|one| one.0));
        let files = FILES.into_iter().filter(|file| language.deck(file).is_none());
        files.chain(ids.filter(|id| reader.name(id).is_none())).map(|id| format!("{id} is missing")).collect()
    });
}

#[test]
fn every_shown_question_reads_back_as_its_property() {
    faults_in_every_language(|_, reader| {
        let fault = |&(id, _): &(&str, _)| {
            let Some(question) = reader.question(id) else {
                return (!FACTS.extras.contains(&id)).then(|| format!("{id} has no question"));
            };
            let query = reader.read(question, false).map(|reading| reading.query);
            (query != Ok(Query::Has(id.to_owned()))).then(|| format!("{id}: {question} reads as {query:?}"))
        };
        FACTS.properties.iter().filter_map(fault).collect()
    });
}

#[test]
fn every_name_of_a_thing_is_a_guess_at_it() {
    faults_in_every_language(|language, reader| {
        let mut faults = Vec::new();
        for (id, names) in
            lines(language, FILES[2]).filter(|(id, _)| FACTS.things.iter().any(|one| one.id == *id))
        {
            let others = names.split_once('|').into_iter().flat_map(|(_, others)| others.split(','));
            for guess in reader.guess(id).into_iter().chain(others.map(String::from)) {
                let names = reader.read(&guess, true).map(|reading| reading.names);
                if names != Ok(Some(id.to_owned())) {
                    faults.push(format!("{id}: {guess} names {names:?}"));
                }
            }
        }
        faults
    });
}

#[test]
fn every_question_with_a_slot_reads_back_as_itself() {
    faults_in_every_language(|language, reader| {
        let value =
            |key: &str| lines(language, FILES[0]).find(|line| line.0 == key).map_or("", |line| line.1);
        let count = format!("4 {}", value("unit 1legs").split(' ').next().unwrap_or_default().to_lowercase());
        let thing = super::super::table::with_article(reader.name("suitcase").unwrap_or_default());
        let is_question = |(key, value): &(&str, &str)| value.contains('?') && !key.starts_with("show-");
        let keys = lines(Language::ENGLISH, FILES[0]).filter(is_question).map(|line| line.0);
        let fault = |key: &str| {
            let x = if ["exactly", "more", "fewer", "at-least"].contains(&key) { &count } else { &thing };
            let question = value(key).split('|').next().unwrap_or_default().trim().replace("{x}", x);
            let question = question.replacen("{letter}", "B", 1).replace("{letter}", "K");
            let shown = reader.read(&question, false).map(|reading| reading.shown);
            (shown.as_ref() != Ok(&question)).then(|| format!("{key}: {question} reads as {shown:?}"))
        };
        keys.filter_map(fault).collect()
    });
}

#[test]
fn every_letter_of_every_name_is_in_its_alphabet() {
    faults_in_every_language(|language, reader| {
        let alphabet = lines(language, FILES[0]).find(|line| line.0 == "alphabet").map_or("", |line| line.1);
        let names = Deck::pack(reader).unpack().unwrap().things.into_iter().map(|thing| thing.spelling());
        names.filter(|name| name.chars().any(|c| c.is_alphabetic() && !alphabet.contains(c))).collect()
    });
}
