//! What is true of a focus, and what would fill each slot of a pattern about it.

use super::choice::Aim;
use super::entity::{Entity, Fate};
use super::lexicon::Tag;
use super::pattern::Filler;
use super::story::Story;

/// Whatever has gone unnamed for this many sentences is worth bringing back.
const FORGOTTEN_AFTER: usize = 4;

/// One thing that the sentence could be about, and who else would be at hand.
pub struct Scene<'a> {
    pub story: &'a Story,
    pub focus: Option<usize>,
    tags: Vec<String>,
    slots: Vec<(char, Filler<'a>)>,
}

impl<'a> Scene<'a> {
    pub fn new(
        story: &'a Story,
        focus: Option<usize>,
        aim: Aim,
        villain: &'a Entity,
        narrator: &'a Entity,
    ) -> Self {
        let reading = &story.reading;
        let mut scene = Self { story, focus, tags: tags_of(story, focus, villain), slots: Vec::new() };
        let at_hand = |index: &usize| {
            let one = &story.cast[*index];
            one.is_here() && Some(*index) != focus && (one.name.is_none() || one.name != villain.name)
        };
        let others: Vec<usize> = (0..story.cast.len()).filter(at_hand).collect();
        let tagged = |tag: Tag| others.iter().copied().filter(move |&index| story.cast[index].is(tag));
        let seen = |index: &usize| story.cast[*index].seen;
        let is_old = |index: &usize| aim == Aim::Close || seen(index) + FORGOTTEN_AFTER <= story.line;
        let hero = company(story, focus, tagged("being"));
        let here = tagged("place").max_by_key(|&index| story.cast[index].told);
        let cast =
            [
                ('x', focus),
                ('h', hero),
                (
                    'o',
                    tagged("being")
                        .filter(|&index| Some(index) != hero && !story.cast[index].is("voice"))
                        .filter(is_old)
                        .min_by_key(seen),
                ),
                ('t', tagged("item").filter(is_old).min_by_key(seen)),
                ('f', tagged("food").filter(is_old).min_by_key(seen)),
                ('p', if aim == Aim::Close { tagged("place").next() } else { here }),
                (
                    'y',
                    reading.mentions.iter().copied().filter(at_hand).find(|&index| {
                        story.cast[index].is("thing") && story.cast[index].since == story.line
                    }),
                ),
            ];
        for (slot, index) in cast {
            let entity = index.map(|index| &story.cast[index]).or((slot == 'h').then_some(narrator));
            let in_full = |entity: &Entity| {
                (entity.since == story.line && reading.quality.is_none())
                    || entity.name.is_none() && slot != 'h' && slot != 'x'
            };
            scene
                .slots
                .extend(entity.map(|entity| (slot, Filler::Entity { entity, is_new: in_full(entity) })));
        }
        scene.slots.push(('v', Filler::Entity { entity: villain, is_new: false }));
        let own = |said: &'a Option<(usize, String)>| {
            said.as_ref().filter(|(who, _)| Some(*who) == focus).map(|(_, words)| words)
        };
        let words = [
            ('q', reading.utterance.quote.as_ref()),
            ('w', reading.utterance.keyword.as_ref()),
            ('c', reading.utterance.clause.as_ref()),
            ('g', own(&reading.doing)),
            ('j', own(&reading.quality)),
        ];
        scene.slots.extend(words.into_iter().filter_map(|(slot, words)| Some((slot, Filler::Words(words?)))));
        scene
    }

    pub fn filler(&self, slot: char) -> Option<Filler<'a>> {
        self.slots.iter().find(|(letter, _)| *letter == slot).map(|(_, filler)| *filler)
    }

    pub fn has(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }
}

/// Who reacts: the doer of the last sentence, or else somebody that the writers care about.
fn company(story: &Story, focus: Option<usize>, beings: impl Iterator<Item = usize>) -> Option<usize> {
    let is_named_now = |index: &usize| story.reading.mentions.contains(index);
    // Nobody remarks on a sentence about themselves.
    let is_remarked_on = focus.is_none() && story.reading.utterance.clause.is_some();
    let has_voice = focus.is_some_and(|index| story.cast[index].is("voice"));
    let fits = |index: &usize| {
        let one = &story.cast[*index];
        let may_speak = !one.is("voice")
            || (!has_voice && (story.reading.subject == Some(*index) || one.pronoun == Some("I")));
        may_speak && !(is_remarked_on && is_named_now(index))
    };
    beings.filter(fits).max_by_key(|index| {
        let one = &story.cast[*index];
        let standing = one.told.0 + 6 * usize::from(one.name.is_some() || one.is("voice") || one.is("kin"));
        (story.reading.subject == Some(*index), is_named_now(index), !one.is("foe"), standing)
    })
}

fn tags_of(story: &Story, focus: Option<usize>, villain: &Entity) -> Vec<String> {
    let mut tags: Vec<&str> = story.reading.utterance.tags.clone();
    tags.extend(story.plot.due(story.line).map(|(beat, _)| beat));
    tags.extend(
        story.reading.mentions.iter().any(|&index| story.cast[index].is("place")).then_some("somewhere"),
    );
    tags.extend(story.plot.foe.map(|_| "threat"));
    if let Some(entity) = focus.map(|index| &story.cast[index]) {
        let is_at_large = entity.name == villain.name;
        tags.extend(entity.tags.iter().filter(|&&tag| tag != "foe"));
        let facts = [
            ("foe", is_at_large),
            ("new", entity.since == story.line && !entity.is("voice")),
            ("known", entity.since != story.line || entity.is("voice")),
            ("named", entity.name.is_some()),
            ("owned", entity.owner.is_some()),
            ("many", entity.is_plural),
            (
                "one",
                !entity.is_plural && !entity.is("mass") && !matches!(entity.pronoun, Some("we" | "they")),
            ),
            ("doer", story.reading.subject == focus),
            ("speaker", story.reading.subject == focus && tags.contains(&"speech")),
            ("absent", !entity.is_here()),
            ("dead", entity.fate == Fate::Dead),
            ("gone", entity.fate == Fate::Gone),
        ];
        tags.extend(facts.into_iter().filter_map(|(tag, holds)| holds.then_some(tag)));
    }
    let acts = story.reading.acts.iter().filter(|act| Some(act.who) == focus);
    tags.into_iter().map(str::to_owned).chain(acts.map(|act| format!("{}:{}", act.side, act.deed))).collect()
}
