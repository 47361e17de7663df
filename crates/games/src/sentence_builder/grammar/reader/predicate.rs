//! Verbs, and what is said of a subject.

use super::super::lexicon::{self, Form, Tag};
use super::super::token::Token;
use super::Reader;

impl Reader<'_> {
    pub(super) fn take_predicate(&mut self, at: usize) -> usize {
        let token = &self.tokens[at];
        let mood = lexicon::classes(&token.word).iter().find_map(|tag| tag.strip_prefix("mood:"));
        let is_quality =
            self.clause.is_linked && self.clause.object.is_none() && self.clause.preposition.is_none();
        if mood.is_some() && (is_quality || token.form().is_none())
            || is_quality && (token.is_adjective() || token.form().is_none())
        {
            if let Some(who) = self.clause.subject.filter(|_| !self.clause.is_unreal) {
                match mood {
                    Some(mood) => self.record(who, "did", mood),
                    None => self.reading.quality = Some((who, token.word.clone())),
                }
            }
            if is_quality {
                (self.clause.deed, self.clause.is_linked) = (Some("start"), false);
            }
            return at + 1;
        }
        let is_first_verb = self.clause.has_subject && self.clause.deed.is_none() && token.is_unknown();
        let Some(form) =
            token.form().or((is_first_verb && token.word.ends_with('s')).then_some(Form::Present))
        else {
            return at + 1;
        };
        let (deed, length) = self.deed_at(at);
        let is_passive = self.clause.is_linked && form == Form::Past;
        // Being told to go, or trying to, is not going.
        let is_infinitive = self.clause.preposition.as_deref() == Some("to") && form == Form::Base;
        let is_wish = is_infinitive && !matches!(self.clause.deed, Some("start" | "have" | "go"));
        let clause = &mut self.clause;
        clause.is_unreal |= is_wish;
        clause.is_passive = is_passive;
        (clause.deed, clause.object, clause.preposition) = (Some(deed), None, None);
        clause.is_linked = matches!(deed, "feel" | "get" | "become");
        if let Some(who) = clause.subject.filter(|_| !clause.is_unreal) {
            let subject = &mut self.story.cast[who];
            if subject.is("strange")
                && subject.name.is_none()
                && !is_passive
                && lexicon::classes(deed).contains(&"alive")
            {
                subject.recast(&["being", "creature"]);
            }
            self.record(who, if is_passive { "got" } else { "did" }, deed);
            if is_passive && deed != "act" {
                self.reading.subject = self.story.resolve("somebody", None);
            }
            if deed == "act" && !is_passive {
                self.reading.doing = gerund_of(token).map(|doing| (who, doing));
            }
        }
        at + length
    }

    /// The longest listed phrase that starts with the verb at `at`, and its length.
    fn deed_at(&self, at: usize) -> (Tag, usize) {
        let Some(verb) = self.tokens[at].verb() else { return ("act", 1) };
        let longest = (1..=4).rev().find_map(|length| {
            let rest = self.tokens.get(at + 1..at + length)?.iter().map(|token| token.word.as_str());
            let phrase = [verb.base.as_str()].into_iter().chain(rest).collect::<Vec<_>>().join(" ");
            Some((lexicon::deed(&phrase)?, length))
        });
        longest.unwrap_or(("act", 1))
    }
}

fn gerund_of(token: &Token) -> Option<String> {
    let word = &token.word;
    match (token.verb(), token.form()) {
        (Some(verb), _) => Some(lexicon::gerund(&verb.base)),
        (None, Some(Form::Gerund)) => Some(word.clone()),
        (None, Some(_)) => word
            .strip_suffix("ied")
            .map(|stem| format!("{stem}ying"))
            .or_else(|| Some(format!("{}ing", word.strip_suffix("ed")?))),
        (None, None) => None,
    }
}
