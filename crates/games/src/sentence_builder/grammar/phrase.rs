//! Reading one noun phrase: `Zog`, `my grandma`, `a herd of very small cows`, `a dragon named Zog`.

use super::entity::Entity;
use super::lexicon::{self, Form, Tag};
use super::token::Token;

const MOST_MODIFIERS: usize = 2;

pub struct Phrase {
    pub entity: Entity,
    /// `the`, `a`, `his` and so on.
    pub determiner: String,
    pub end: usize,
}

/// A sentence, and what its reader knows at the point where a phrase may start.
pub struct Scan<'a> {
    pub tokens: &'a [Token],
    pub cast: &'a [Entity],
    /// What the clause's verb does, once it has been read.
    pub deed: Option<Tag>,
    /// The clause has a subject and no verb yet.
    pub expects_verb: bool,
}

impl Scan<'_> {
    /// The word after `at`, unless punctuation comes between.
    pub fn next(&self, at: usize) -> Option<&Token> {
        self.tokens.get(at + 1).filter(|_| !self.tokens[at].pauses)
    }

    pub fn is_before_verb(&self, at: usize) -> bool {
        self.next(at).is_some_and(Token::is_finite)
    }

    pub fn phrase(&self, start: usize) -> Option<Phrase> {
        let is_opener = |token: &&Token| token.is("determiner") || token.is_number();
        let openers: Vec<&Token> = self.tokens.get(start..)?.iter().take_while(is_opener).collect();
        let at = start + openers.len();
        let is_owned = start > 0 && self.tokens[start - 1].owns;
        let is_bare = openers.is_empty() && !is_owned;
        if openers.iter().any(|token| token.pauses) {
            return None;
        }
        // The adjective of "poor Ida" is dropped.
        let is_epithet = self.tokens.get(at).is_some_and(|token| token.is_adjective() && !token.is_capital)
            && self
                .next(at)
                .is_some_and(|next| (next.is_capital || next.is("name")) && next.noun().is_none());
        let named = if is_bare { self.name(at + usize::from(is_epithet)) } else { None };
        let (mut entity, mut end) = named.or_else(|| self.common(at, is_bare, &openers))?;
        if ["measure", "vessel", "group"].iter().any(|tag| entity.is(tag)) {
            let of = self.next(end - 1).filter(|token| token.word == "of").and_then(|_| self.phrase(end + 1));
            if let Some(inner) = of {
                return Some(inner);
            }
        }
        end = self.apposition(&mut entity, end).unwrap_or(end);
        let determiner = openers.iter().rfind(|token| token.is("determiner") && !token.is("amount"));
        Some(Phrase {
            entity,
            determiner: determiner.map(|token| token.word.clone()).unwrap_or_default(),
            end,
        })
    }

    pub fn common(&self, start: usize, is_bare: bool, openers: &[&Token]) -> Option<(Entity, usize)> {
        let mut head: Option<usize> = None;
        for (at, token) in self.tokens.iter().enumerate().skip(start) {
            let joins = token.word == "and" && at > start && self.next(at).is_some_and(Token::is_adjective);
            if head.is_none() && (token.is("degree") || joins) {
                continue;
            }
            let is_noun = token.noun().is_some();
            let is_stop = token.is_small() && !(is_noun && at == start && !is_bare);
            if is_stop || head.is_some_and(|head| !self.continues(head, at, openers)) {
                break;
            }
            if is_noun
                || (token.is_capital && !token.is_adjective())
                || !(token.is_adjective() || matches!(token.form(), Some(Form::Past | Form::Gerund)))
            {
                head = Some(at);
            }
            if token.owns || (token.pauses && head.is_some()) {
                break;
            }
        }
        let head = head?;
        let token = &self.tokens[head];
        let known = token.noun();
        // "A nap" and "a sigh" are deeds, not things.
        let is_deed = token.verb().is_some() && !token.is_capital;
        if (known.is_none() && is_deed) || (is_bare && !self.can_stand_bare(start, head)) {
            return None;
        }
        let noun = known.unwrap_or_else(|| lexicon::guess_noun(&token.word));
        let describing =
            self.tokens[start..head].iter().filter(|word| !word.is_small() && !word.is("passing"));
        let mut modifiers: Vec<String> = describing.map(|word| word.text.clone()).collect();
        modifiers.drain(..modifiers.len().saturating_sub(MOST_MODIFIERS));
        let is_counted =
            openers.iter().any(|word| word.is_number() && !matches!(word.word.as_str(), "one" | "1"));
        let is_plural = noun.is_plural || (noun.tags.contains(&"same") && (is_counted || openers.is_empty()));
        let mut entity = Entity {
            noun: Some(token.text.clone()),
            modifiers,
            tags: noun.tags,
            is_plural,
            ..Entity::default()
        };
        if is_plural {
            entity.tags.retain(|tag| *tag != "mass");
        } else if entity.is("strange") && openers.iter().all(|word| word.is("amount")) {
            entity.tags.push("mass");
        }
        Some((entity, head + 1))
    }

    /// With no article before it, a word is a noun only where a verb would not do as well.
    fn can_stand_bare(&self, start: usize, head: usize) -> bool {
        let (first, token) = (&self.tokens[start], &self.tokens[head]);
        let before = start.checked_sub(1).map(|at| &self.tokens[at]).filter(|before| !before.pauses);
        let follows = |class: &str| before.is_some_and(|before| before.is(class));
        let follows_verb = before.is_some_and(|before| before.form().is_some()) && self.deed.is_some();
        let is_after_to = before.is_some_and(|before| before.word == "to");
        if follows("subject") {
            return false;
        }
        if first.form().is_some() && !first.is_adjective() {
            let is_place = first.noun().is_some_and(|noun| noun.tags.contains(&"place"));
            let is_object = follows_verb || (follows("preposition") && (!is_after_to || is_place));
            let is_subject = !self.expects_verb
                && !follows("helper")
                && (self.is_before_verb(head) || self.tokens.len() == 1);
            return first.noun().is_some() && (is_object || is_subject);
        }
        if self.expects_verb && !follows("preposition") && first.noun().is_none() && !first.is_adjective() {
            return false;
        }
        match token.noun() {
            Some(_) => {
                !(token.is_adjective()
                    && (follows("be") || follows("degree") || follows_verb && self.deed == Some("feel")))
            }
            None if token.verb().is_some() || self.expects_verb => false,
            None if token.word.ends_with('s') => self.deed.is_some() || self.is_before_verb(head),
            None => {
                !is_after_to && !follows("be") && (follows("preposition") || follows_verb || head > start)
            }
        }
    }

    /// Whether the word at `at` still belongs to the phrase whose noun so far is at `head`.
    fn continues(&self, head: usize, at: usize, openers: &[&Token]) -> bool {
        let (last, token) = (&self.tokens[head], &self.tokens[at]);
        let noun = last.noun();
        let is_being = noun.as_ref().is_some_and(|noun| noun.tags.contains(&"being"))
            && !last.is_adjective()
            && last.word != "pet";
        let may_describe = noun.is_none() || last.is_adjective();
        let is_mine = openers.iter().any(|word| word.is("owner"));
        let is_their_name = token.is("name")
            || (token.is("title") && token.noun().is_none())
            || (token.is_capital && !last.is_capital)
            || (is_mine && token.is_unknown());
        let is_recipient = is_being && self.deed == Some("give");
        if noun.is_some_and(|noun| noun.is_plural)
            || token.is("time")
            || (last.is("time") && token.noun().is_none())
            || is_recipient
            || (is_being && is_their_name)
        {
            return false;
        }
        let leads_to_noun = self.next(at).is_some_and(|next| next.noun().is_some() || next.is_adjective());
        let is_noun = token.noun().is_some();
        match token.form() {
            Some(Form::Past) => false,
            Some(Form::Gerund) if !is_noun => may_describe && leads_to_noun,
            Some(_) => {
                let has_object =
                    self.next(at).is_some_and(|next| next.is("determiner") || next.is("pronoun"));
                let is_in_object = self.deed.is_some() && !has_object && !is_being;
                let is_described = may_describe && token.form() == Some(Form::Base);
                is_noun && (self.is_before_verb(at) || is_in_object || is_described)
            }
            None if is_noun => token.word != "home",
            None if token.is_adjective() => may_describe && leads_to_noun,
            None => self.is_before_verb(at) || self.deed.is_some() || !token.word.ends_with('s'),
        }
    }
}
