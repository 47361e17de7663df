//! A turn as the player sees it: the paragraphs, what changed, and the choices.

use parlor_engine::{Message, msg};
use serde::Serialize;
use ts_rs::TS;

use super::{Teller, Voice};
use crate::common::alphabet::capitalised;
use crate::story::action::letter;
use crate::story::rules::*;
use crate::story::view::{Choice, Surroundings};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub paragraphs: Vec<String>,
    /// A model's version of them.
    pub retelling: Option<Vec<String>>,
    pub notes: Vec<Note>,
    pub choices: Vec<Choice>,
    pub more: Vec<Choice>,
    pub surroundings: Surroundings,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Note {
    pub mood: Mood,
    pub text: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    Good,
    Bad,
    Found,
    Plain,
}

pub fn prose(text: impl Into<String>) -> Message {
    msg!("story-prose", text = text.into())
}

impl Scene {
    pub fn of(tale: &Tale, teller: &mut Teller) -> Self {
        let paragraphs = teller.tell(tale);
        let voice = teller.voice(tale);
        let notes = tale.changes.iter().map(|&change| note(voice, change)).collect();
        let surroundings = Surroundings::of(voice);
        let mut scene =
            Self { paragraphs, retelling: None, notes, choices: vec![], more: vec![], surroundings };
        scene.relist(tale, teller);
        scene
    }

    pub fn relist(&mut self, tale: &Tale, teller: &Teller) {
        let (voice, (first, rest)) = (teller.voice(tale), tale.deeds());
        let keyed = |deeds: Vec<Deed>, key: fn(usize) -> String| {
            deeds.into_iter().enumerate().map(|(index, deed)| choice(voice, key(index), deed)).collect()
        };
        self.choices = keyed(first, letter);
        self.more = keyed(rest, |index| (index + 1).to_string());
    }
}

fn choice(voice: Voice, key: String, deed: Deed) -> Choice {
    let tale = voice.tale;
    let name = word(deed);
    let verb = name.split('(').next().unwrap_or_default();
    let plain = Cue::new(format!("label.{verb}"));
    let mut about = String::new();
    let cue = match deed {
        Deed::Go(place) => {
            let known = (0..PEOPLE).filter(|&person| tale.home(person) == place && tale.is_known(person));
            about = known.map(|person| voice.person(person, 0)).collect::<Vec<_>>().join(" ");
            errand(tale, place).place(place)
        }
        Deed::Try(skill) => {
            tale.approach(skill).unwrap_or_else(|| Cue::new(format!("improvise.{}", word(skill))))
        }
        Deed::Avoid if tale.is_ambushed() => Cue::new("label.pay-off"),
        Deed::TurnTo(mission) | Deed::Accept(mission) => plain.quoting(tale.line(mission, "title")),
        Deed::Side(side) => match tale.focus {
            Focus::Dilemma(mission) => tale.decision(mission, side),
            _ => plain,
        },
        Deed::Search => plain.place(tale.at),
        Deed::Study => plain.factions(&[tale.places[tale.at].holder]),
        Deed::Test(lore) => plain.quoting(tale.entry(lore)),
        Deed::Drink => plain.item(Item::Tonic),
        Deed::Make(item) | Deed::Buy(item) | Deed::Sell(item) => plain.item(item),
        Deed::Leave if tale.focus == Focus::Accusing => Cue::new("label.not-yet"),
        Deed::End(ending) => tale.ending_line(ending).part(2).who(tale.world.culprit),
        _ => Cue { who: deed.person(), ..plain },
    };
    if let Some(person) = deed.person() {
        about = format!("{} {}", voice.person(person, 0), voice.person(person, 3));
    }
    let mut label = voice.say(&cue);
    // After other business, a way through a scene needs reminding of.
    if let (Deed::Try(_), Focus::Stage(mission)) = (deed, tale.focus)
        && !tale.trial().is_some_and(|(scene, _)| tale.cues.iter().any(|cue| cue.key.starts_with(&scene.key)))
    {
        label = format!("{}: {label}", voice.title(mission));
    }
    if let Some(sum) = tale.sum_for(deed) {
        label = format!("{label} for {sum} {}", voice.line("story.money".into()));
    }
    let (skill, odds) = tale.odds(deed).unzip();
    let place = if let Deed::Go(place) = deed { Some(place) } else { None };
    Choice { key, label: prose(label), kind: verb.to_owned(), about, skill, odds, place }
}

/// The label of a journey, which says why it might be worth making.
fn errand(tale: &Tale, place: usize) -> Cue {
    let mut residents = (0..PEOPLE).filter(|&person| tale.home(person) == place);
    let is_unquestioned =
        place.checked_sub(1).filter(|&it| it < SUSPECTS && tale.is_known(it) && !tale.people[it].talked);
    if let Some(person) = residents.find(|&person| tale.is_in_danger(person)) {
        Cue::new("label.go-warn").who(person)
    } else if let Some(mission) = tale.active().find(|&mission| tale.next_place(mission) == place) {
        Cue::new("label.go-mission").quoting(tale.line(mission, "title"))
    } else if let Some(suspect) = is_unquestioned {
        Cue::new("label.go-call").who(suspect)
    } else {
        Cue::new("label.go")
    }
}

fn note(voice: Voice, change: Change) -> Note {
    let skill = |skill: Skill| msg!("story-skill", skill = word(skill));
    let signed = |amount: i32| format!("{amount:+}");
    let by_sign = |is_good: bool| if is_good { Mood::Good } else { Mood::Bad };
    let title = |lore| voice.say(&voice.tale.entry(lore));
    let (mood, text) = match change {
        Change::Checked(tested, grade) => {
            (by_sign(grade.passes()), msg!("story-checked", skill = skill(tested), grade = word(grade)))
        }
        Change::Skill(grown, value) => {
            (Mood::Plain, msg!("story-skill-grew", skill = skill(grown), value = value))
        }
        Change::Knack(of) => {
            (Mood::Found, msg!("story-knack-gained", knack = msg!("story-knack", skill = word(of))))
        }
        Change::Health(amount) => {
            (by_sign(amount > 0), msg!("story-health-changed", change = signed(amount)))
        }
        Change::Money(amount) => (by_sign(amount > 0), msg!("story-money-changed", change = signed(amount))),
        Change::Standing(faction, amount) => {
            let faction = capitalised(&voice.faction(faction));
            (by_sign(amount > 0), msg!("story-standing-changed", faction = faction, change = signed(amount)))
        }
        Change::Gained(item) => (Mood::Good, msg!("story-item-gained", item = voice.item(item))),
        Change::Lost(item) => (Mood::Plain, msg!("story-item-lost", item = voice.item(item))),
        Change::Remembers(person) => (Mood::Plain, msg!("story-remembers", name = voice.person(person, 1))),
        Change::Learned(lore) => (Mood::Found, msg!("story-lore-found", title = title(lore))),
        Change::Exposed(lore) => (Mood::Found, msg!("story-lore-exposed", title = title(lore))),
        Change::Mission(mission, progress) => (
            if progress == Progress::Failed { Mood::Bad } else { Mood::Found },
            msg!("story-mission-changed", state = word(progress), title = voice.title(mission)),
        ),
        Change::Died(person) => (Mood::Bad, msg!("story-died", name = voice.person(person, 1))),
    };
    Note { mood, text }
}
