use super::*;
use crate::common::data::data_lines;

fn read(question: &str) -> Result<Reading, Unread> {
    Reader::of("en").read(question, false)
}

fn pairs(text: &str) -> impl Iterator<Item = (&str, &str)> {
    data_lines(text).map(|line| line.split_once(" => ").unwrap())
}

#[test]
fn questions_are_read_as_they_are_meant_or_not_at_all() {
    let fault = |(question, meant): (&str, &str)| {
        let shown = read(question).map_or_else(|unread| format!("{unread:?}"), |reading| reading.shown);
        (shown != meant).then(|| format!("{question} => {shown}"))
    };
    assert_none(pairs(include_str!("readings.txt")).filter_map(fault).collect());
}

#[test]
fn answers_are_those_that_anybody_would_give() {
    let fault = |(asked, meant): (&str, &str)| {
        let (thing, question) = asked.split_once(": ").unwrap();
        let answers =
            read(question).map(|reading| reading.query.answers(&TABLE, &[place_of(thing)]).unwrap());
        let answer = answers.map(|answers| answers[0].key());
        (answer != Ok(meant)).then(|| format!("{asked} => {answer:?}"))
    };
    assert_none(pairs(include_str!("answers.txt")).filter_map(fault).collect());
}

#[test]
fn nothing_is_both_bigger_and_smaller_than_another_thing() {
    let everything: Vec<usize> = (0..TABLE.things.len()).collect();
    let answers = |relation: &str, than: &str| {
        read(&format!("{relation} than {than}")).unwrap().query.answers(&TABLE, &everything).unwrap()
    };
    for than in ["an ant", "a breadbox", "a cat", "a person", "a house", "the Moon"] {
        for (more, less) in [("bigger", "smaller"), ("heavier", "lighter"), ("taller", "shorter")] {
            let mut both = answers(more, than).into_iter().zip(answers(less, than));
            assert!(
                both.all(|(a, b)| a.max(b) != Answer::Yes || a.min(b) == Answer::No),
                "{more} than {than}"
            );
        }
    }
}

#[test]
fn any_jumble_of_known_words_is_read_or_refused_alike_each_time() {
    let words =
        "is it a not or and of you to in than bigger 0 1e9 4 $ legs cat red - with letter é like . the";
    let words: Vec<&str> = words.split(' ').collect();
    let mut rng = Rng::from_number(1);
    for length in (1..40).cycle().take(200) {
        let line: Vec<&str> = (0..length).map(|_| *rng.pick(&words).unwrap()).collect();
        let reading = read(&line.join(" "));
        assert_eq!(reading, read(&line.join("  ").to_uppercase()));
        assert!(reading.ok().is_none_or(|reading| reading.query.answers(&TABLE, &[0]).is_some()));
    }
}
