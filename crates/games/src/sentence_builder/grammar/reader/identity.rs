//! Learning who or what somebody is from the words around them.

use super::super::lexicon;
use super::super::phrase::Phrase;
use super::{Clause, Reader};

impl Reader<'_> {
    /// Takes in `her name was Ida`.
    pub(super) fn take_naming(&mut self, phrase: &Phrase) -> Option<usize> {
        let [link, name, ..] = &self.tokens[phrase.end..] else { return None };
        if phrase.entity.noun.as_deref() != Some("name") || !link.is("be") || name.is_small() {
            return None;
        }
        let who = self.story.resolve(&phrase.determiner, None).or(self.reading.mentions.last().copied())?;
        Some(self.christen(who, phrase.end + 1))
    }

    /// Takes in `named him Toast`.
    pub(super) fn take_christening(&mut self, at: usize) -> Option<usize> {
        let [verb, object, name, ..] = &self.tokens[at..] else { return None };
        let is_naming = verb.verb().is_some_and(|verb| matches!(verb.base.as_str(), "name" | "call"));
        if !is_naming
            || !matches!(object.word.as_str(), "him" | "her" | "it")
            || object.pauses
            || name.is_small()
        {
            return None;
        }
        // "Called her mother" is a telephone call.
        if verb.word.starts_with("call") && object.word == "her" && name.noun().is_some() {
            return None;
        }
        let who = self.story.resolve(&object.word, self.clause.subject)?;
        Some(self.christen(who, at + 2))
    }

    /// Gives the name that starts at `at`, and returns where it ends.
    fn christen(&mut self, who: usize, at: usize) -> usize {
        let (name, end) = self.scan(at).given_name(at);
        let entity = &mut self.story.cast[who];
        (entity.name, entity.pronoun) = (Some(name), None);
        if entity.is("voice") {
            entity.recast(&["being", "person"]);
        } else if entity.is("thing") && !entity.is("vehicle") {
            entity.recast(&["being", "creature"]);
        }
        self.take(who, end);
        self.record(who, "got", "name");
        end
    }

    /// Takes in `Zog was a dragon` and `she turned into a frog`, which bring in nobody new.
    pub(super) fn describes_subject(&mut self, phrase: &Phrase) -> bool {
        let Clause {
            subject: Some(who),
            deed,
            object: None,
            preposition: None,
            is_unreal: false,
            has_subject: true,
            ..
        } = self.clause
        else {
            return false;
        };
        let subject = &mut self.story.cast[who];
        if deed == Some("be")
            && phrase.entity.name.is_some()
            && subject.name.is_none()
            && subject.is("person")
        {
            subject.name.clone_from(&phrase.entity.name);
            return true;
        }
        let is_kind = phrase.entity.noun.is_some() && phrase.entity.name.is_none() && subject.is("being");
        if !is_kind || !(deed == Some("become") || (deed == Some("be") && phrase.entity.is("being"))) {
            return false;
        }
        if subject.name.is_some() && subject.noun.is_none() && phrase.entity.is("being") {
            subject.recast(&phrase.entity.tags);
            subject.noun.clone_from(&phrase.entity.noun);
        }
        self.reading.quality = Some((who, phrase.entity.indefinite()));
        self.record(who, "did", if deed == Some("be") { "reveal" } else { "transform" });
        true
    }

    /// Tells what an unlisted word is from the company that it keeps.
    pub(super) fn infer_kind(&mut self, who: usize, preposition: Option<&str>) {
        let entity = &mut self.story.cast[who];
        let is_dish = entity.noun.as_ref().is_some_and(|noun| lexicon::classes(noun).contains(&"edible"));
        if is_dish && entity.since == self.story.line && matches!(self.clause.deed, Some("eat" | "cook")) {
            entity.recast(&["thing", "food"]);
        }
        if !entity.is("strange") {
            return;
        }
        let is_named = entity.name.is_some();
        match (self.clause.deed, preposition) {
            (
                Some("go" | "fly" | "run" | "leave" | "return" | "arrive" | "ride" | "swim"),
                Some("to" | "into" | "through" | "in"),
            )
            | (Some("live"), Some("in" | "on" | "at")) => entity.recast(&["place"]),
            (_, Some("in")) if is_named => entity.recast(&["place"]),
            (Some("eat" | "cook"), None) if !is_named => entity.recast(&["thing", "food"]),
            (Some("drink"), None) => entity.recast(&["thing", "drink"]),
            (Some("meet" | "marry" | "kill" | "ask"), None) if !is_named => {
                entity.recast(&["being", "creature"])
            }
            (Some("wear"), None) => entity.recast(&["thing", "item", "clothing"]),
            _ => {}
        }
    }
}
