//! Walking through a sentence, clause by clause.

mod identity;
mod predicate;

use super::lexicon::Tag;
use super::phrase::{Phrase, Scan};
use super::reading::{Act, Reading};
use super::story::{OBJECT, SUBJECT, Story};
use super::token::Token;

#[derive(Default)]
struct Clause {
    subject: Option<usize>,
    deed: Option<Tag>,
    object: Option<usize>,
    preposition: Option<String>,
    has_subject: bool,
    /// After `was` or `got`.
    is_linked: bool,
    is_passive: bool,
    /// Denied, wished for or only tried.
    is_unreal: bool,
}

pub struct Reader<'a> {
    tokens: &'a [Token],
    story: &'a mut Story,
    reading: Reading,
    clause: Clause,
}

impl Reader<'_> {
    pub fn read(tokens: &[Token], story: &mut Story, reading: Reading) -> Reading {
        let mut reader = Reader { tokens, story, reading, clause: Clause::default() };
        let mut at = 0;
        while at < tokens.len() {
            at = reader.step(at);
            if tokens[at - 1].pauses && (reader.clause.deed.is_some() || !reader.clause.has_subject) {
                reader.start_clause();
            }
        }
        reader.reading
    }

    /// Reads what starts at `at`, and returns where the next thing starts.
    fn step(&mut self, at: usize) -> usize {
        let token = &self.tokens[at];
        if let Some(phrase) = self.scan(at).phrase(at) {
            return self.take_phrase(phrase, at);
        }
        let is_degree = token.word == "so" && self.clause.is_linked && self.clause.object.is_none();
        if token.in_speech || is_degree {
            return at + 1;
        }
        if let Some(end) = self.take_christening(at) {
            return end;
        }
        if token.is("pronoun") {
            let subject = self.clause.subject.filter(|_| self.clause.deed.is_some() && !token.is("subject"));
            match self.story.resolve(&token.word, subject).filter(|_| !self.is_empty_it(at)) {
                Some(who) => self.take(who, at + 1),
                None if subject.is_none() => self.clause.subject = None,
                None => {}
            }
            self.clause.has_subject = true;
        } else if token.is("conjunction") {
            if self.clause.deed.is_some() || token.word != "and" {
                self.start_clause();
            }
            if self.is_relative(at) {
                self.clause.subject = self.reading.mentions.last().copied();
            }
        } else if token.is("doubt") {
            self.clause.is_unreal = true;
        } else if token.is("be") {
            self.clause.is_unreal |= self.clause.deed == Some("want");
            self.clause.preposition.take_if(|word| word == "to");
            (self.clause.is_linked, self.clause.deed) = (true, Some("be"));
        } else if token.is("preposition") {
            self.clause.preposition = Some(token.word.clone());
        } else if !token.is_small() {
            return self.take_predicate(at);
        }
        at + 1
    }

    /// The `it` of `it was getting late`, which stands for nothing.
    fn is_empty_it(&self, at: usize) -> bool {
        let is_filler = |token: &&Token| token.is_small() || token.is_finite() || token.word == "getting";
        let said = self.tokens[at + 1..].iter().find(|token| !is_filler(token));
        self.tokens[at].word == "it" && said.is_some_and(|token| token.is("time") || token.is("climate"))
    }

    /// The `that` of `a cat that sings`.
    fn is_relative(&self, at: usize) -> bool {
        matches!(self.tokens[at].word.as_str(), "who" | "that" | "which")
            && at > 0
            && self.tokens[at - 1].noun().is_some()
    }

    fn scan(&self, at: usize) -> Scan<'_> {
        let is_joined = at > 0 && self.tokens[at - 1].is("conjunction");
        let is_verb_due = || self.tokens[at].form().is_some() || self.is_relative(at - 1);
        let awaits = if is_joined { is_verb_due() } else { self.clause.has_subject };
        let expects_verb = self.clause.deed.is_none() && awaits;
        Scan { tokens: self.tokens, cast: &self.story.cast, deed: self.clause.deed, expects_verb }
    }

    /// The subject carries over until another is named.
    fn start_clause(&mut self) {
        self.clause = Clause { subject: self.clause.subject, ..Clause::default() };
    }

    fn take_phrase(&mut self, mut phrase: Phrase, start: usize) -> usize {
        let end = phrase.end;
        if phrase.entity.is("vague") {
            self.clause.preposition = None;
            return self.take_naming(&phrase).unwrap_or(end);
        }
        let is_personal = phrase.entity.is("being") || phrase.entity.is("body");
        phrase.entity.owner = match phrase.determiner.as_str() {
            _ if self.tokens[start].in_speech => None,
            "my" | "our" | "your" => Some(phrase.determiner.clone()),
            "his" | "her" | "its" if is_personal => {
                self.story.resolve(&phrase.determiner, None).map(|who| self.story.cast[who].possessive(false))
            }
            _ if start > 0 && self.tokens[start - 1].owns => {
                // In "the keeper's daughter", the keeper need not be there at all.
                let owner = if is_personal {
                    self.reading.mentions.pop()
                } else {
                    self.reading.mentions.last().copied()
                };
                owner.map(|who| self.story.cast[who].possessive(false))
            }
            _ => None,
        };
        if self.describes_subject(&phrase) {
            return end;
        }
        let is_lacking = phrase.determiner == "no";
        let who = self.story.admit(phrase);
        if self.tokens[start].in_speech || is_lacking {
            self.mention(who, 0);
            self.record(who, "got", if is_lacking { "lack" } else { "talk" });
        } else if self.tokens[end - 1].owns {
            self.mention(who, 0);
        } else {
            self.take(who, end);
        }
        end
    }

    fn take(&mut self, who: usize, end: usize) {
        let leads_verb =
            !self.tokens[end - 1].pauses && self.tokens.get(end).is_some_and(|next| next.is_finite());
        if leads_verb && self.clause.deed.is_some() && self.clause.preposition.is_none() {
            self.start_clause();
        }
        let (preposition, deed) = (self.clause.preposition.take(), self.clause.deed);
        self.infer_kind(who, preposition.as_deref());
        if preposition.is_none() && deed.is_none() {
            (self.clause.subject, self.clause.has_subject) = (Some(who), true);
            self.reading.subject.get_or_insert(who);
            return self.mention(who, SUBJECT);
        }
        self.mention(who, if preposition.is_none() { OBJECT } else { end });
        match preposition.as_deref() {
            Some("by") if self.clause.is_passive => self.reading.subject = Some(who),
            // The tale follows those who say where they are going.
            Some("to" | "into") => self.reading.acts.retain(|act| act.deed != "leave"),
            _ => {}
        }
        let Some(deed) = deed.filter(|_| preposition.is_none() && self.clause.object.is_none()) else {
            return;
        };
        self.clause.object = Some(who);
        self.reading.doing = None;
        let (subject, is_place) = (self.clause.subject, self.story.cast[who].is("place"));
        // Leaving a hat, or sinking a ship, does not remove the one who does it.
        if matches!(deed, "explode" | "break" | "burn" | "hide" | "fly" | "grow" | "shrink")
            || (deed == "leave" && !is_place)
        {
            self.reading.acts.retain(|act| Some(act.who) != subject || act.deed != deed);
        }
        match deed {
            "be" | "become" if self.clause.is_unreal => self.record(who, "got", "talk"),
            "have" if self.clause.is_unreal => self.record(who, "got", "lack"),
            _ if !self.clause.is_unreal => self.record(who, "got", deed),
            _ => {}
        }
    }

    fn mention(&mut self, who: usize, prominence: usize) {
        let entity = &mut self.story.cast[who];
        (entity.seen, entity.told) = (self.story.line, entity.told.max((self.story.line, prominence)));
        if !self.reading.mentions.contains(&who) {
            self.reading.mentions.push(who);
        }
    }

    fn record(&mut self, who: usize, side: Tag, deed: Tag) {
        self.reading.acts.push(Act { who, side, deed });
    }
}
