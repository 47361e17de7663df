//! Weighing every pattern against everything that the sentence could be about.

use parlor_engine::Rng;

use super::entity::Entity;
use super::lexicon::Tag;
use super::pattern::{Filler, PATTERNS, Pattern};
use super::plot::{FOES, Foe, Plot};
use super::scene::Scene;
use super::story::{OBJECT, Story};
use crate::sentence_builder::Sentence;

/// How far chance can lift a pattern over a better one.
const WHIM: usize = 18;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Answer,
    Close,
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
            let merit = if aim == Aim::Close {
                i64::from(scene.focus.is_some()) * 20 + pattern.slots.len() as i64
            } else {
                scene.merit(pattern)
            };
            let score = merit + rng.below(WHIM) as i64 - used.map_or(0, |at| 1000 + 10 * at as i64);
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

impl Scene<'_> {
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
            "got:talk" => -45,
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
                (2 * line.saturating_sub(entity.seen)).min(10) as i64 - 4
            }
            ('v', _) if self.focus.is_none() => -12,
            ('v', _) => 0,
            ('w', _) => 12,
            ('c', _) => 36,
            (_, Some(Filler::Entity { entity, .. })) if !entity.is("voice") && entity.since == line => 16,
            (_, Some(Filler::Entity { entity, .. })) if entity.seen == line => 5,
            ('q', _) => 30,
            ('g' | 'j', _) => 22,
            _ => 0,
        });
        let is_hearsay = |entity: &Entity| !entity.is_here() && self.has("speech");
        let is_fresh = |entity: &Entity| entity.since == line && !entity.is("voice") && !is_hearsay(entity);
        let takes_up = |&slot: &char| matches!(self.filler(slot), Some(Filler::Entity { entity, .. }) if is_fresh(entity));
        let is_farewell = self.has("being") && (self.has("dead") || self.has("gone"));
        let is_deaf =
            !is_farewell && !pattern.slots.iter().any(takes_up) && self.story.cast.iter().any(is_fresh);
        tags.chain(slots).sum::<i64>() - if is_deaf { 30 } else { 0 }
    }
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
