use parlor_engine::{Rng, Seat, Viewer, msg};
use parlor_locales::Language;
use serde::Serialize;
use ts_rs::TS;

use super::grammar::{Chapter, Member, Role};
use super::{Author, Sentence, SentenceBuilder, sentence};

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub(super) you: Option<Seat>,
    /// Who has the pen. Null once the tale is ending.
    pub(super) turn: Option<Seat>,
    pub(super) tale: Vec<Sentence>,
    /// The language that the computer last wrote in.
    pub(super) language: String,
    /// A model is being asked for the next sentence.
    pub(super) thinking: bool,
    pub(super) over: bool,
    /// The text face shows the whole tale, and not only its last sentences.
    pub(super) whole: bool,
    pub(super) chapter: Chapter,
    /// The people, places and things so far, the latest first.
    pub(super) cast: Vec<Member>,
    /// Ways to begin the next sentence.
    pub(super) starters: Vec<String>,
    pub(super) may_end: bool,
    pub(super) may_pass: bool,
    pub(super) most_characters: usize,
    /// Seeds the grammar's choices.
    pub(super) spark: u32,
}

impl View {
    pub(super) fn of(game: &SentenceBuilder, viewer: Viewer) -> Self {
        let turn = (!game.is_ending).then_some(game.turn);
        let has_pen = turn.is_some() && turn == viewer.seat();
        let narrator = game.tale.iter().rev().find(|one| !matches!(one.by, Author::Seat(_)));
        let language = match narrator {
            Some(Sentence { by: Author::Grammar, .. }) => Language::ENGLISH,
            _ => Language::best_of(&game.language),
        };
        let (cast, chapter) = game.survey.of(&game.tale, language == Language::ENGLISH);
        // The same starters while the computer thinks as after it has answered.
        let round = game.tale.len() as u64 / 2;
        let mut rng = Rng::from_number(u64::from(game.spark) << 16 | round);
        Self {
            you: viewer.seat(),
            turn,
            tale: game.tale.clone(),
            language: language.code().to_owned(),
            thinking: game.standby.is_some(),
            over: game.is_over(),
            whole: game.is_reading || game.is_over(),
            chapter,
            starters: if has_pen { starters(&cast, language, &mut rng) } else { Vec::new() },
            cast,
            may_end: has_pen && game.tale.len() > 1,
            may_pass: has_pen && game.here.len() > 1,
            most_characters: sentence::MOST_CHARACTERS,
            spark: game.spark,
        }
    }
}

fn starters(cast: &[Member], language: Language, rng: &mut Rng) -> Vec<String> {
    let mut all = vec![
        msg!("sentence-builder-starter-suddenly"),
        msg!("sentence-builder-starter-luckily"),
        msg!("sentence-builder-starter-sadly"),
        msg!("sentence-builder-starter-meanwhile"),
        msg!("sentence-builder-starter-morning"),
        msg!("sentence-builder-starter-midnight"),
        msg!("sentence-builder-starter-door"),
        msg!("sentence-builder-starter-sky"),
        msg!("sentence-builder-starter-secret"),
        msg!("sentence-builder-starter-along"),
    ];
    rng.shuffle(&mut all);
    let characters: Vec<&Member> =
        cast.iter().filter(|one| !one.gone && matches!(one.role, Role::Person | Role::Creature)).collect();
    if let Some(character) = rng.pick(&characters) {
        let name = sentence::capitalised(&character.name);
        let mut own = [
            msg!("sentence-builder-starter-found", name = name.as_str()),
            msg!("sentence-builder-starter-shouted", name = name.as_str()),
            msg!("sentence-builder-starter-decided", name = name.as_str()),
            msg!("sentence-builder-starter-wanted", name = name.as_str()),
        ];
        rng.shuffle(&mut own);
        for (index, starter) in own.into_iter().enumerate() {
            all.insert(3 * index + 1, starter);
        }
    }
    all.iter().map(|starter| language.say(starter)).collect()
}
