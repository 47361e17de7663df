//! Telling names from other words, with or without their capitals.

use super::entity::Entity;
use super::lexicon::Form;
use super::phrase::Scan;
use super::token::Token;
use crate::sentence_builder::sentence::capitalised;

const LONGEST_NAME: usize = 4;

impl Scan<'_> {
    pub fn name(&self, at: usize) -> Option<(Entity, usize)> {
        let token = self.tokens.get(at)?;
        let noun = token.noun();
        let has = |tag: &str| noun.as_ref().is_some_and(|noun| noun.tags.contains(&tag) && !noun.is_plural);
        let is_titled = token.is("title")
            && self.next(at).is_some_and(|next| {
                self.is_name_part(next)
                    || (!next.is_small()
                        && (noun.is_none() || (next.form().is_none() && next.noun().is_some())))
            });
        let is_in_cast = self
            .cast
            .iter()
            .filter_map(|one| one.name.as_ref())
            .any(|name| name.to_lowercase().split(' ').any(|part| part == token.word));
        let is_plain_word =
            noun.is_some() || token.verb().is_some() || token.is_small() || token.is_adjective();
        let is_subject = self.deed.is_none() && !self.expects_verb;
        let leads_capital =
            token.form().is_none() && !token.owns && self.next(at).is_some_and(|next| next.is_capital);
        let is_name = match () {
            () if is_titled || has("proper") || has("kin") => true,
            () if token.is("time") => false,
            () if token.is_capital => !token.is_small() || token.is("name"),
            () if at == 0 && leads_capital && (has("person") || !is_plain_word) => true,
            () if token.is("name") || is_in_cast => {
                !is_plain_word || (is_subject && (token.owns || self.is_before_verb(at)))
            }
            () => token.is_unknown() && !is_plain_word && token.form().is_none() && self.is_used_as_name(at),
        };
        if !is_name {
            return None;
        }
        let (name, end) = self.name_from(at, is_titled);
        let mut entity = Entity::person(name);
        let last = self.tokens[end - 1].noun().filter(|noun| noun.tags.contains(&"place") || has("proper"));
        match last.or(noun.filter(|_| end == at + 1 && !token.is("name"))) {
            Some(noun) => (entity.tags, entity.is_plural) = (noun.tags, noun.is_plural),
            None if !token.is("name") && !is_titled => entity.tags.push("strange"),
            None => {}
        }
        entity.tags.extend(["he", "she"].into_iter().filter(|sex| token.is(sex)));
        Some((entity, end))
    }

    /// For a word that is in no list and has no telling capital.
    fn is_used_as_name(&self, at: usize) -> bool {
        let token = &self.tokens[at];
        let next = self.next(at);
        let follows = |class: &str| at > 0 && self.tokens[at - 1].is(class);
        let is_plural =
            next.is_some_and(|next| matches!(next.word.as_str(), "are" | "were")) && !follows("conjunction");
        if is_plural
            || ["ness", "tion", "ity"].iter().any(|end| token.word.len() > 6 && token.word.ends_with(end))
        {
            return false;
        }
        let is_company =
            matches!(self.deed, Some("meet" | "say" | "ask" | "love" | "marry" | "fight" | "help"))
                && !token.word.ends_with('s')
                && next.is_none_or(Token::is_small);
        let leads = |next: &Token| {
            next.is_finite()
                || next.is("adverb")
                || next.word.ends_with("ly")
                || matches!(next.word.as_str(), "and" | "the")
        };
        let is_subject = (self.deed.is_none() && !self.expects_verb && next.is_some_and(leads))
            || (follows("conjunction") && self.is_before_verb(at));
        token.owns || is_company || is_subject
    }

    fn is_name_part(&self, token: &Token) -> bool {
        let is_bare_word = token.is_unknown() && token.form().is_none() && !token.is_small();
        token.is_capital || (token.is("name") && token.verb().is_none() && !token.is_small()) || is_bare_word
    }

    /// The name that is known to start at `at`, whatever words it is made of.
    pub fn given_name(&self, at: usize) -> (String, usize) {
        self.name_from(at, self.tokens[at].is("title") && self.next(at).is_some_and(|next| !next.is_small()))
    }

    fn name_from(&self, at: usize, is_titled: bool) -> (String, usize) {
        let mut end = at + 1 + usize::from(is_titled);
        let goes_on = |end: usize| {
            let is_part = |next: &Token| {
                next.is_capital
                    || (self.is_name_part(next) && self.is_before_verb(end) && !next.word.ends_with('s'))
            };
            !self.tokens[end - 1].owns && self.next(end - 1).is_some_and(is_part)
        };
        while end - at < LONGEST_NAME && goes_on(end) {
            end += 1;
        }
        let words = self.tokens[at..end].iter().flat_map(|token| token.text.split(' '));
        (words.map(capitalised).collect::<Vec<_>>().join(" "), end)
    }

    /// Takes in `named Zog`, `Rex` after `my dog`, or `the dragon` after `Zog`.
    pub fn apposition(&self, entity: &mut Entity, at: usize) -> Option<usize> {
        let (before, token) = (&self.tokens[at - 1], self.tokens.get(at)?);
        if before.owns {
            return None;
        }
        if entity.name.is_some() {
            let is_described = token.word == "the" && entity.is("being") && self.deed != Some("give");
            let (described, end) = self.common(at + 1, false, &[]).filter(|_| is_described)?;
            let fits = described.is("being") || (self.deed.is_none() && !before.pauses);
            return (fits && !described.is_plural && !before.pauses).then(|| {
                entity.recast(if described.is("being") { &described.tags } else { &["being", "creature"] });
                (entity.noun, entity.modifiers) = (described.noun, described.modifiers);
                end
            });
        }
        let rest = &self.tokens[at..];
        let lead = rest.iter().take_while(|word| {
            matches!(word.word.as_str(), "who" | "whose" | "that" | "name") || word.is("be")
        });
        let lead: Vec<&Token> = lead.collect();
        let is_called =
            rest.get(lead.len()).is_some_and(|word| matches!(word.word.as_str(), "named" | "called"));
        let start = at + lead.len() + usize::from(is_called);
        let first = self.tokens.get(start)?;
        let is_announced = is_called || lead.iter().any(|word| word.word == "name");
        let may_be_name = self.is_name_part(first)
            || first.is("title")
            || (first.form() == Some(Form::Base) && self.is_before_verb(start));
        let is_set_off = first.is_capital && self.tokens[self.given_name(start).1 - 1].pauses;
        let is_beside =
            lead.is_empty() && entity.is("being") && (!before.pauses || is_set_off) && may_be_name;
        let is_phone_call = rest[0].word == "called"
            && self.deed.is_none()
            && !self.is_before_verb(start)
            && !self.tokens[start..].iter().any(Token::is_finite);
        let is_verb = !is_announced
            && !first.is_capital
            && first.word.ends_with('s')
            && !self.is_before_verb(start)
            && self.deed.is_none();
        if !(is_announced || is_beside) || is_phone_call || is_verb || (first.is_small() && !first.is("name"))
        {
            return None;
        }
        let (name, end) = self.given_name(start);
        entity.name = Some(name);
        if !(entity.is("being") || entity.is("place") || entity.is("vehicle")) {
            entity.recast(&["being", "creature"]);
        }
        entity.tags.extend(["he", "she"].into_iter().filter(|sex| first.is(sex)));
        Some(end)
    }
}
