//! Choosing what to write about, and the pattern to write it with.

use parlor_engine::Rng;

use super::entity::{Entity, Fate};
use super::lexicon::Tag;
use super::pattern::{Filler, PATTERNS, Pattern};
use super::plot::{FOES, Foe, Plot};
use super::story::{OBJECT, Story};
use crate::sentence_builder::Sentence;

/// Whatever has gone unnamed for this many sentences is worth bringing back.
const FORGOTTEN_AFTER: usize = 4;
/// How far chance can lift a pattern over a better one.
const WHIM: usize = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Answer,
    Close,
}

/// One thing that the sentence could be about, and who else would be at hand.
struct Scene<'a> {
    story: &'a Story,
    focus: Option<usize>,
    tags: Vec<String>,
    slots: Vec<(char, Filler<'a>)>,
}

pub fn sentence(story: &Story, tale: &[Sentence], aim: Aim, rng: &mut Rng) -> String {
    let told: Vec<String> = tale.iter().map(|one| one.text.to_lowercase()).collect();
    let foe = story.plot.foe.unwrap_or_else(|| next_foe(story, rng));
    let villain = foe.entity();
    let narrator =
        Entity { noun: Some("narrator".to_owned()), tags: vec!["being", "person"], ..Entity::default() };
    let focuses = match aim {
        Aim::Answer => story.reading.mentions.clone(),
        Aim::Close => story
            .cast
            .iter()
            .position(|one| one.is("being") && one.is_here() && !one.is("foe"))
            .into_iter()
            .collect(),
    };
    let focuses = focuses.into_iter().map(Some).chain([None]);
    let scenes: Vec<Scene> =
        focuses.map(|focus| Scene::new(story, focus, aim, &villain, &narrator)).collect();

    let mut best: Option<(i64, &Scene, &Pattern)> = None;
    for scene in &scenes {
        for pattern in PATTERNS.iter().filter(|pattern| scene.suits(pattern, aim)) {
            // A used pattern comes again only when all are used, and then the oldest first.
            let used = told.iter().rposition(|text| text.contains(&pattern.mark));
            let score =
                scene.merit(pattern) + rng.below(WHIM) as i64 - used.map_or(0, |at| 1000 + 10 * at as i64);
            if best.is_none_or(|(most, ..)| score > most) {
                best = Some((score, scene, pattern));
            }
        }
    }
    let (_, scene, pattern) = best.expect("some patterns need nothing");
    pattern.fill(|slot| scene.filler(slot), foe, rng)
}

fn next_foe(story: &Story, rng: &mut Rng) -> &'static Foe {
    let is_unmet = |foe: &&Foe| story.cast.iter().all(|one| one.name.as_deref() != Some(foe.name));
    rng.pick(&FOES.iter().filter(is_unmet).collect::<Vec<_>>()).copied().unwrap_or(&FOES[0])
}

impl<'a> Scene<'a> {
    fn new(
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
                (
                    'p',
                    tagged("place")
                        .max_by_key(|&index| (reading.mentions.contains(&index), story.cast[index].since)),
                ),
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

    fn filler(&self, slot: char) -> Option<Filler<'a>> {
        self.slots.iter().find(|(letter, _)| *letter == slot).map(|(_, filler)| *filler)
    }

    fn has(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }

    /// Nobody writes "I and Zog" or "Zog and we".
    fn has_awkward_pair(&self) -> bool {
        let is_awkward = |entity: &Entity| entity.is("voice") && entity.pronoun != Some("I");
        self.has("voice")
            || matches!(self.filler('h'), Some(Filler::Entity { entity, .. }) if is_awkward(entity))
    }

    fn suits(&self, pattern: &Pattern, aim: Aim) -> bool {
        let holds = |tag: &Tag| match tag.strip_prefix('!') {
            Some(tag) => !self.has(tag),
            None => matches!(*tag, "any" | "close") || self.has(tag),
        };
        // Those who are no longer here appear only in patterns that say so.
        pattern.tags.contains(&"close") == (aim == Aim::Close)
            && pattern.tags.iter().all(holds)
            && pattern.tags.contains(&"absent") == self.has("absent")
            && pattern.slots.contains(&'x') == self.focus.is_some()
            && !(pattern.text.contains("} and {") && self.has_awkward_pair())
            && !(self.has("foe") && pattern.slots.contains(&'v'))
            && pattern.slots.iter().all(|&slot| self.filler(slot).is_some())
    }

    fn merit(&self, pattern: &Pattern) -> i64 {
        let line = self.story.line;
        let tags = pattern.tags.iter().map(|&tag| match tag {
            "did:die" | "got:kill" | "did:revive" => 70,
            "did:leave" | "did:vanish" | "did:explode" | "did:return" | "foreign" | "noise" => 45,
            "absent" => 15,
            "question" => 55,
            "speech" | "foe" | "threat" => 22,
            _ if Plot::is_beat(tag) => {
                self.story.plot.due(line).map_or(0, |(_, late)| 18 + 16 * late.min(2) as i64)
            }
            _ if tag.starts_with("got:") => 34,
            _ if tag.starts_with("did:") || tag.starts_with("ask:") => 28,
            "any" | "being" | "thing" | "place" | "one" | "new" | "known" | "close" => 0,
            _ if tag.starts_with('!') => 0,
            _ => 4,
        });
        let slots = pattern.slots.iter().map(|&slot| match (slot, self.filler(slot)) {
            ('x', Some(Filler::Entity { entity, .. })) if self.has("new") => 40 + interest(entity),
            ('x', _) => 25,
            ('o' | 't' | 'f', Some(Filler::Entity { entity, .. })) => {
                (2 * line.saturating_sub(entity.seen)).min(16) as i64 - 4
            }
            ('v', _) => 0,
            ('w', _) => 12,
            ('c', _) => 36,
            (_, Some(Filler::Entity { entity, .. })) if !entity.is("voice") && entity.since == line => 16,
            (_, Some(Filler::Entity { entity, .. })) if entity.seen == line => 5,
            ('q', _) => 30,
            ('g' | 'j', _) => 22,
            _ => 0,
        });
        let is_fresh = |entity: &Entity| entity.since == line && !entity.is("voice");
        let takes_up = |&slot: &char| matches!(self.filler(slot), Some(Filler::Entity { entity, .. }) if is_fresh(entity));
        let is_deaf = !pattern.slots.iter().any(takes_up) && self.story.cast.iter().any(is_fresh);
        tags.chain(slots).sum::<i64>() - if is_deaf { 30 } else { 0 }
    }
}

/// Who reacts: the doer of the last sentence, or else somebody that the writers care about.
fn company(story: &Story, focus: Option<usize>, beings: impl Iterator<Item = usize>) -> Option<usize> {
    let is_named_now = |index: &usize| story.reading.mentions.contains(index);
    let has_voice = focus.is_some_and(|index| story.cast[index].is("voice"));
    let fits = |index: &usize| {
        let one = &story.cast[*index];
        !one.is("voice") || (!has_voice && (is_named_now(index) || one.pronoun == Some("I")))
    };
    beings.filter(fits).max_by_key(|index| {
        let one = &story.cast[*index];
        let standing = one.told.0 + 6 * usize::from(one.name.is_some() || one.is("voice") || one.is("kin"));
        (story.reading.subject == Some(*index), is_named_now(index), !one.is("foe"), standing)
    })
}

/// A newcomer with a name or a description matters more to its writer than a passing noun.
fn interest(entity: &Entity) -> i64 {
    let kind = match () {
        () if entity.is("being") => 14,
        () if entity.is("thing") || entity.is("place") => 4,
        () => -6,
    };
    kind + 8 * i64::from(entity.told.1 >= OBJECT)
        + 6 * i64::from(entity.name.is_some())
        + 4 * i64::from(!entity.modifiers.is_empty())
}

fn tags_of(story: &Story, focus: Option<usize>, villain: &Entity) -> Vec<String> {
    let mut tags: Vec<&str> = story.reading.utterance.tags.clone();
    tags.extend(story.plot.due(story.line).map(|(beat, _)| beat));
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
