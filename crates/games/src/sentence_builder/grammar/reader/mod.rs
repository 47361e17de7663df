//! Walking through a sentence, clause by clause.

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
        if token.in_speech {
            return at + 1;
        }
        if token.is("pronoun") {
            let subject = self.clause.subject.filter(|_| self.clause.deed.is_some() && !token.is("subject"));
            if let Some(who) = self.story.resolve(&token.word, subject) {
                self.take(who, at + 1);
            }
            self.clause.has_subject = true;
        } else if token.is("conjunction") {
            if self.clause.deed.is_some() || token.word != "and" {
                self.start_clause();
            }
        } else if token.is("doubt") {
            self.clause.is_unreal = true;
        } else if token.is("be") {
            (self.clause.is_linked, self.clause.deed) = (true, Some("be"));
        } else if token.is("preposition") {
            self.clause.preposition = Some(token.word.clone());
        } else if !token.is_small() {
            return self.take_predicate(at);
        }
        at + 1
    }

    fn scan(&self, at: usize) -> Scan<'_> {
        let is_joined = at > 0 && self.tokens[at - 1].is("conjunction");
        let awaits = if is_joined { self.tokens[at].form().is_some() } else { self.clause.has_subject };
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

    /// Takes in `her name was Ida`.
    fn take_naming(&mut self, phrase: &Phrase) -> Option<usize> {
        let [link, name, ..] = &self.tokens[phrase.end..] else { return None };
        if phrase.entity.noun.as_deref() != Some("name") || !link.is("be") || name.is_small() {
            return None;
        }
        let who = self.story.resolve(&phrase.determiner, None).or(self.reading.mentions.last().copied())?;
        let (name, end) = self.scan(phrase.end).given_name(phrase.end + 1);
        let entity = &mut self.story.cast[who];
        (entity.name, entity.pronoun) = (Some(name), None);
        if entity.is("voice") {
            entity.recast(&["being", "person"]);
        }
        self.take(who, end);
        self.record(who, "got", "name");
        Some(end)
    }

    /// Takes in `Zog was a dragon` and `she turned into a frog`, which bring in nobody new.
    fn describes_subject(&mut self, phrase: &Phrase) -> bool {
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
            "have" if self.clause.is_unreal => self.record(who, "got", "lack"),
            _ if deed == "want" || !self.clause.is_unreal => self.record(who, "got", deed),
            _ => {}
        }
    }

    /// Tells what an unlisted word is from the company that it keeps.
    fn infer_kind(&mut self, who: usize, preposition: Option<&str>) {
        let entity = &mut self.story.cast[who];
        if !entity.is("strange") {
            return;
        }
        let is_named = entity.name.is_some();
        match (self.clause.deed, preposition) {
            (
                Some("go" | "fly" | "run" | "leave" | "arrive" | "ride" | "swim"),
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
