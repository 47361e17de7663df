use super::*;

fn id(property: usize) -> &'static str {
    FACTS.properties[property].0
}

#[test]
fn the_table_is_large_and_survives_packing() {
    assert!(TABLE.things.len() >= 300 && worded_properties().len() >= 250);
    assert_eq!(TABLE.things.len(), FACTS.things.len());
    for (thing, row) in TABLE.things.iter().zip(&FACTS.things) {
        assert_eq!((thing.id.as_str(), thing.amounts, &thing.answers), (row.id, row.amounts, &row.answers));
    }
    let size = serde_json::to_string(&Deck::pack(Reader::of("en"))).unwrap().len();
    assert!(size < 40_000, "the deck takes {size} bytes");
}

#[test]
fn no_answers_contradict_each_other() {
    let mut faults = Vec::new();
    for thing in &FACTS.things {
        for &(first, follows, is_sure) in &FACTS.implications {
            if is_sure && thing.answers[follows] < thing.answers[first] {
                faults.push(format!("{} is {} but not {}", thing.id, id(first), id(follows)));
            }
        }
        for group in &FACTS.apart {
            let held: Vec<_> = group.iter().filter(|&&one| thing.answers[one] != Answer::No).collect();
            if held.len() > 1 && held.iter().any(|&&one| thing.answers[one] == Answer::Yes) {
                faults.push(format!(
                    "{} is {:?}",
                    thing.id,
                    held.iter().map(|&&one| id(one)).collect::<Vec<_>>()
                ));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn every_property_is_true_of_something() {
    let is_idle = |&property: &usize| FACTS.things.iter().all(|thing| thing.answers[property] != Answer::Yes);
    assert_none(
        (0..worded_properties().len()).filter(is_idle).map(|property| id(property).to_owned()).collect(),
    );
}

#[test]
fn for_any_two_things_some_property_is_yes_for_one_and_no_for_the_other() {
    let (mut faults, worded) = (Vec::new(), worded_properties().len());
    for (place, one) in FACTS.things.iter().enumerate() {
        for other in &FACTS.things[..place] {
            let mut pairs = one.answers[..worded].iter().zip(&other.answers);
            if !pairs.any(|(&a, &b)| (a as u8).abs_diff(b as u8) == 2) {
                faults.push(format!("{} and {}", one.id, other.id));
            }
        }
    }
    assert_none(faults);
}

/// How many questions each candidate takes, the guess included, for one who always asks the first idea.
fn questions_needed(candidates: &[usize]) -> Vec<usize> {
    let Some(&property) = ideas::questions(&TABLE, candidates).first() else {
        assert!(candidates.len() <= 1, "nothing tells {candidates:?} apart");
        return vec![1; candidates.len()];
    };
    let after = |answer| {
        let left =
            candidates.iter().copied().filter(|&thing| TABLE.things[thing].answers[property] == answer);
        questions_needed(&left.collect::<Vec<_>>())
    };
    [Answer::Yes, Answer::Maybe, Answer::No].into_iter().flat_map(after).map(|count| count + 1).collect()
}

#[test]
fn a_perfect_asker_names_every_thing_within_twenty_questions() {
    let counts = questions_needed(&(0..TABLE.things.len()).collect::<Vec<_>>());
    assert_eq!(counts.len(), TABLE.things.len());
    let (most, sum) = (*counts.iter().max().unwrap(), counts.iter().sum::<usize>());
    println!("at most {most} questions, and {:.1} on average", sum as f64 / counts.len() as f64);
    assert!(most <= QUESTIONS);
}
