//! All that leaves the game. It is built from what the hero has found, and is the same for every viewer.

use parlor_engine::{Message, msg};
use serde::Serialize;
use ts_rs::TS;

use super::action::{AFTER_DEFEAT, Action, letter};
use super::board::{self, Board, Page, Section};
use super::prose::{Note, Voice};
use super::rules::*;
use super::setup::Question;
use super::{Closure, Story};
use crate::common::alphabet::capitalised;

#[derive(Debug, Default, PartialEq, Serialize, TS)]
pub struct View {
    /// Whether this viewer can act.
    pub playing: bool,
    /// Goes up with each new page.
    pub step: u32,
    pub name: String,
    /// The opening question that is being asked.
    pub question: Option<Question>,
    pub asides: Vec<Message>,
    pub scene: Vec<String>,
    /// The language of `scene`.
    pub language: String,
    /// What the last turn changed.
    pub notes: Vec<Note>,
    pub surroundings: Option<Surroundings>,
    pub choices: Vec<Choice>,
    /// Legal, but not put forward.
    pub more: Vec<Choice>,
    pub board: Option<Board>,
    pub level: Level,
    /// A model is writing, and nothing can be done until it has.
    pub thinking: bool,
    /// The ending, or why the story was lost.
    pub headline: Option<Message>,
    pub over: bool,
    /// The lore that was never found, once a lost story is given up.
    pub missed: Option<Section>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Choice {
    pub key: String,
    pub label: Message,
    /// Such as `go`, `talk` or `try`; for an opening question, the answer's name.
    pub kind: String,
    /// Other words by which it can be asked for.
    #[serde(skip)]
    #[ts(skip)]
    pub about: String,
    pub skill: Option<Skill>,
    pub odds: Option<Odds>,
    /// Where it leads, if it is a journey.
    pub place: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Surroundings {
    pub genre: Genre,
    pub place: String,
    pub at: usize,
    pub day: u32,
    pub days: u32,
    pub health: i32,
    pub most_health: i32,
    pub money: i32,
    pub missions: Vec<Errand>,
    pub map: Vec<Spot>,
    /// Empty until the suspects are named.
    pub suspects: Vec<Suspect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Errand {
    pub title: String,
    pub place: String,
    pub due: Option<u32>,
}

/// A place that the hero knows of.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Spot {
    pub place: usize,
    pub name: String,
    /// Its eighth of the circle around the inn, which has none.
    pub bearing: Option<usize>,
    pub visited: bool,
    pub wanted: bool,
    /// Known once it has been visited.
    pub roads: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Suspect {
    pub name: String,
    pub fit: Fit,
    /// Whether each mark matches its clue, where both are known.
    pub matches: Vec<Option<bool>>,
}

impl Surroundings {
    pub fn of(voice: Voice) -> Self {
        let tale = voice.tale;
        let errand = |mission| Errand {
            title: voice.title(mission),
            place: voice.place(tale.next_place(mission)),
            due: tale.missions[mission].due.map(day_of),
        };
        let spot = |place: usize| Spot {
            place,
            name: capitalised(&voice.place(place)),
            bearing: tale.world.ring.iter().position(|&other| other == place),
            visited: tale.places[place].visited,
            wanted: tale.active().any(|mission| tale.next_place(mission) == place),
            roads: (0..PLACES)
                .filter(|&to| tale.places[place].visited && tale.world.has_road(place, to))
                .collect(),
        };
        let suspect = |suspect| Suspect {
            name: voice.person(suspect, 1),
            fit: tale.fit(suspect),
            matches: (0..MARKS).map(|mark| tale.matches(suspect, mark)).collect(),
        };
        Self {
            genre: tale.genre,
            place: capitalised(&voice.place(tale.at)),
            at: tale.at,
            day: day_of(tale.tick).min(LAST_DAY),
            days: LAST_DAY,
            health: tale.hero.health,
            most_health: MOST_HEALTH,
            money: tale.hero.money,
            missions: tale.active().filter(|_| tale.ending.is_none()).map(errand).collect(),
            map: (0..PLACES).filter(|&place| tale.places[place].known).map(spot).collect(),
            suspects: (0..SUSPECTS).filter(|_| tale.chapter() > 0).map(suspect).collect(),
        }
    }
}

pub fn lettered(options: Vec<(String, Message)>) -> Vec<Choice> {
    let choice = |(index, (kind, label))| Choice {
        key: letter(index),
        label,
        kind,
        about: String::new(),
        skill: None,
        odds: None,
        place: None,
    };
    options.into_iter().enumerate().map(choice).collect()
}

impl View {
    pub fn of(story: &Story, playing: bool) -> Self {
        let mut view = Self::from_books(story, playing, story.page);
        story.glossary.apply(&mut view);
        view
    }

    /// Without the glossary.
    pub fn from_books(story: &Story, playing: bool, page: Option<Page>) -> Self {
        let mut view = Self {
            playing: playing && story.closure.is_none(),
            step: story.step,
            name: story.wishes.name.clone(),
            asides: story.asides.clone(),
            language: "en".to_owned(),
            level: story.level,
            thinking: story.request.is_some(),
            over: story.closure.is_some(),
            headline: (story.closure == Some(Closure::Stopped)).then(|| msg!("story-stopped")),
            ..Self::default()
        };
        let Some(now) = &story.now else {
            view.question = story.wishes.question().filter(|_| !view.over);
            view.choices = lettered(view.question.map(|it| it.options(&view.name)).unwrap_or_default());
            return view;
        };
        let (scene, voice) = (&now.scene, now.teller.voice(&now.tale));
        view.scene = scene.retelling.as_ref().unwrap_or(&scene.paragraphs).clone();
        if scene.retelling.is_some() {
            view.language.clone_from(&story.language);
        }
        view.notes.clone_from(&scene.notes);
        view.surroundings = Some(scene.surroundings.clone());
        view.board = page.map(|page| Board::of(story, voice, page));
        view.headline = now.tale.ending.map(|ending| headline(voice, ending)).or(view.headline);
        match story.closure {
            None if story.defeat().is_some() => {
                let option = |name: &str| (name.to_owned(), msg!("story-after-defeat", option = name));
                view.choices = lettered(AFTER_DEFEAT.map(option).to_vec());
            }
            None => (view.choices, view.more) = (scene.choices.clone(), scene.more.clone()),
            Some(Closure::Won) => {}
            Some(closure) => {
                let World { culprit, motive, .. } = now.tale.world;
                view.scene = vec![voice.say(&Cue::new(format!("motive.{motive}.truth")).who(culprit))];
                (view.notes, view.language) = (Vec::new(), "en".to_owned());
                view.missed = (closure == Closure::Revealed).then(|| board::missed(voice));
            }
        }
        view
    }

    pub fn offers(&self) -> Vec<Action> {
        if !self.playing {
            return Vec::new();
        }
        let choose = |choice: &Choice| Action::Choose { key: choice.key.clone() };
        let choices = self.choices.iter().map(choose);
        match self.board.as_ref().map(|board| board.page) {
            _ if self.question.is_some() => choices.chain([Action::Skip, Action::Begin]).collect(),
            None => choices.collect(),
            Some(Page::More) => self.more.iter().map(choose).chain([Action::Return]).collect(),
            Some(_) => {
                Page::ALL.map(|page| Action::Open { page }).into_iter().chain([Action::Return]).collect()
            }
        }
    }
}

fn headline(voice: Voice, ending: Ending) -> Message {
    if ending.is_defeat() {
        msg!("story-defeat", ending = word(ending))
    } else {
        msg!("story-ending", title = voice.say(&voice.tale.ending_line(ending)))
    }
}
