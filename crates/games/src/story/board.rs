//! The command board. Its pages list only what has been found.

use parlor_engine::{Message, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Story;
use super::prose::{Voice, prose};
use super::rules::*;
use crate::common::alphabet::capitalised;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Page {
    Character,
    Missions,
    Lore,
    Relations,
    World,
    Discoveries,
    Settings,
    /// The numbered actions.
    More,
}

impl Page {
    pub const ALL: [Self; 8] = {
        use Page::*;
        [Character, Missions, Lore, Relations, World, Discoveries, Settings, More]
    };
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Board {
    pub page: Page,
    pub sections: Vec<Section>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Section {
    pub title: Message,
    pub entries: Vec<Entry>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Entry {
    pub name: Message,
    pub tag: Option<Message>,
    pub details: Vec<Message>,
    /// From 0 to 100.
    pub meter: Option<i32>,
    /// False, dead, failed or ruled out. The tag says which.
    pub struck: bool,
}

fn entry(name: &str, tag: Option<Message>, details: impl IntoIterator<Item = Message>) -> Entry {
    Entry {
        name: prose(capitalised(name)),
        tag,
        details: details.into_iter().collect(),
        meter: None,
        struck: false,
    }
}

fn section(name: &str, entries: impl IntoIterator<Item = Entry>) -> Section {
    Section { title: msg!("story-section", section = name), entries: entries.into_iter().collect() }
}

fn out_of(count: usize, total: usize) -> Message {
    msg!("story-out-of", count = count, total = total)
}

impl Board {
    pub fn of(story: &Story, voice: Voice, page: Page) -> Self {
        let tale = voice.tale;
        let known = |is_evidence: bool| {
            let entries = tale.lore.iter().filter(move |lore| lore.is_evidence() == is_evidence);
            entries.map(move |&found| lore(voice, found, tale.exposed.contains(&found)))
        };
        let sections = match page {
            Page::Character => character(voice),
            Page::Missions => missions(voice),
            Page::Lore => vec![section("lore", known(false).rev())],
            Page::Relations => relations(voice),
            Page::World => world(voice),
            Page::Discoveries => vec![suspects(voice), section("clues", known(true))],
            Page::Settings => vec![statistics(story, tale)],
            Page::More => Vec::new(),
        };
        Self { page, sections }
    }
}

fn lore(voice: Voice, lore: Lore, is_false: bool) -> Entry {
    let cue = voice.tale.entry(lore);
    let text = prose(voice.say(&cue.clone().part(1)));
    Entry { struck: is_false, ..entry(&voice.say(&cue), is_false.then(|| msg!("story-false")), [text]) }
}

pub fn missed(voice: Voice) -> Section {
    let unknown = Lore::all().filter(|&lore| !voice.tale.knows(lore));
    section("missed", unknown.map(|missed| lore(voice, missed, voice.tale.disproof(missed).is_some())))
}

fn character(voice: Voice) -> Vec<Section> {
    let Tale { hero, world, .. } = voice.tale;
    let name = |skill: Skill| msg!("story-skill", skill = word(skill));
    let skill = |skill: Skill| {
        let (value, knack) = (hero.skills[skill as usize], msg!("story-knack", skill = word(skill)));
        let details = vec![msg!("story-knack-at", at = KNACK_AT, knack = knack)];
        Entry {
            name: name(skill),
            tag: Some(out_of(value as usize, 100)),
            details,
            meter: Some(value),
            struck: false,
        }
    };
    let item = |&item: &Item| {
        let (kind, skill) = match item {
            Item::Gear(skill) => ("gear".to_owned(), skill),
            Item::Part(_) => ("part".to_owned(), Skill::Craft),
            other => (word(other), Skill::Craft),
        };
        let purpose = msg!("story-item-use", kind = kind, amount = item.power(), skill = name(skill));
        entry(&voice.item(item), None, [purpose])
    };
    let ties = [world.friend, world.rival].map(|tied| person(voice, tied));
    vec![
        section("skills", Skill::ALL.map(skill)),
        section("pack", hero.pack.iter().map(item)),
        section("ties", ties),
    ]
}

fn missions(voice: Voice) -> Vec<Section> {
    let tale = voice.tale;
    let active = tale.active().map(|mission| {
        let place = voice.place(tale.next_place(mission));
        let next = match tale.missions[mission].due {
            Some(due) => msg!("story-mission-next-due", place = place, day = day_of(due)),
            None => msg!("story-mission-next", place = place),
        };
        let kind = msg!("story-mission-kind", kind = word(tale.kind(mission)));
        entry(&voice.title(mission), Some(kind), [prose(voice.say(&tale.line(mission, "brief"))), next])
    });
    let closed =
        tale.missions.iter().enumerate().filter(|(_, it)| matches!(it.stand, Stand::Done | Stand::Failed));
    let closed = closed.map(|(mission, state)| {
        let deed = state
            .side
            .map(|side| voice.say(&Cue::new("finale.summary").quoting(tale.decision(mission, side).part(2))));
        let stand = msg!("story-mission-state", state = word(state.stand));
        Entry {
            struck: state.stand == Stand::Failed,
            ..entry(&voice.title(mission), Some(stand), deed.map(prose))
        }
    });
    vec![section("active", active), section("closed", closed)]
}

fn person(voice: Voice, who: usize) -> Entry {
    let state = &voice.tale.people[who];
    let attitude = match state.trust {
        _ if state.dead => "dead",
        ..0 => "grudge",
        0 => "none",
        1.. => "trust",
    };
    let recall = |&memory| Cue::new("finale.summary").quoting(voice.tale.recollection(who, memory));
    let cues = [Cue::new("label.role").who(who)].into_iter().chain(state.memories.iter().map(recall));
    let tag = msg!("story-attitude", attitude = attitude);
    Entry {
        struck: state.dead,
        ..entry(&voice.person(who, 0), Some(tag), cues.map(|cue| prose(voice.say(&cue))))
    }
}

fn relations(voice: Voice) -> Vec<Section> {
    let tale = voice.tale;
    let is_known = |&faction: &usize| {
        tale.standing[faction] != 0
            || tale.places.iter().any(|place| place.visited && place.holder == faction)
    };
    let factions = (0..FACTIONS).filter(is_known).map(|faction| {
        let value = tale.standing[faction];
        let band = msg!("story-band", band = word(Band::of(value)), value = value);
        let about = prose(voice.line(format!("faction.{faction}.about")));
        Entry { meter: Some((value + 100) / 2), ..entry(&voice.faction(faction), Some(band), [about]) }
    });
    let people = (0..PEOPLE).filter(|&who| tale.is_known(who)).map(|who| person(voice, who));
    vec![section("factions", factions), section("people", people)]
}

fn world(voice: Voice) -> Vec<Section> {
    let tale = voice.tale;
    let places = tale.places.iter().enumerate().filter(|(_, place)| place.known).map(|(number, place)| {
        let here = (number == tale.at).then(|| msg!("story-you-are-here"));
        let holder = place.visited.then(|| msg!("story-held-by", faction = voice.faction(place.holder)));
        entry(&voice.place(number), here.or((!place.visited).then(|| msg!("story-unvisited"))), holder)
    });
    let events = tale
        .history
        .iter()
        .map(|(tick, _, cue)| entry(&voice.say(cue), Some(msg!("story-on-day", day = day_of(*tick))), []));
    vec![section("places", places), section("events", events)]
}

fn suspects(voice: Voice) -> Section {
    let tale = voice.tale;
    let suspect = |who: usize| {
        let seen = (0..MARKS).filter(|&mark| tale.has_seen_mark(who, mark));
        let marks =
            seen.map(|mark| prose(voice.line(format!("mark.{mark}.{}.name", tale.world.mark(who, mark)))));
        let tag = msg!("story-fit", fit = word(tale.fit(who)));
        Entry { struck: tale.fit(who) == Fit::Cleared, ..entry(&voice.person(who, 0), Some(tag), marks) }
    };
    section("suspects", (0..SUSPECTS).filter(|_| tale.chapter() > 0).map(suspect))
}

fn statistics(story: &Story, tale: &Tale) -> Section {
    let done = tale.missions.iter().filter(|mission| mission.stand == Stand::Done).count();
    let figures = [
        ("turns", prose(tale.turns.to_string())),
        ("checks", out_of(tale.checks.iter().filter(|grade| grade.passes()).count(), tale.checks.len())),
        ("missions", out_of(done, tale.missions.len())),
        ("lore", out_of(tale.lore.len(), Lore::all().count())),
        ("places", out_of(tale.places.iter().filter(|place| place.visited).count(), PLACES)),
        ("rewinds", prose(story.rewinds.to_string())),
    ];
    let mut entries: Vec<Entry> = figures
        .map(|(name, figure)| Entry {
            name: msg!("story-statistic", statistic = name),
            ..entry("", Some(figure), [])
        })
        .into();
    entries.extend(story.save_point.iter().map(|saved| {
        let day = msg!("story-on-day", day = saved.scene.surroundings.day);
        Entry {
            name: msg!("story-save-point"),
            ..entry("", Some(day), [prose(&saved.scene.surroundings.place)])
        }
    }));
    section("statistics", entries)
}
