//! A bot's turn to draw.

use std::time::Duration;

use parlor_canvas::Op;
use parlor_engine::{Millis, Rng};
use parlor_games::sketch::Action;

use super::{View, act};
use crate::artist::{self, NoDrawing, PATIENCE, Subject};
use crate::bot::{Bot, Brain};
use crate::chair::{Chair, Excuse, Move, Sight};

/// Long enough to see whose turn it is.
const FIRST_PAUSE: Millis = 500;
/// The word is chosen this long before the game would pick one.
const CHOOSING_MARGIN: Millis = 3_000;

pub async fn take_turn(bot: &Bot, chair: &Chair, sight: &Sight, view: &View, rng: &mut Rng) -> Option<()> {
    if sight.has_drawn {
        return Some(());
    }
    let start = view.began_at() + FIRST_PAUSE;
    let pass = async |excuse: Option<Excuse>| {
        chair.ask(start, Move::Excuse(excuse)).await?;
        chair.play(act(&Action::Pass)).await.map(drop)
    };
    if let Some(excuse) = bot.excuse().await {
        return pass(Some(excuse)).await;
    }
    let offered = view.choices.iter().chain(&view.word).map(|word| view.vocabulary().subject(word));
    let (subject, from_library) = simplest(bot, offered.collect(), rng).await?;
    let mut choice = view.word.is_none().then(|| act(&Action::Choose { word: subject.word.clone() }));

    let choose_by = view.ends_at - CHOOSING_MARGIN;
    let patience = PATIENCE.min(Duration::from_millis(match &bot.brain {
        // One that has been failing gets a try, but none that costs a word or the guessers' time.
        Brain::Model(model) if model.is_failing() => choose_by.saturating_sub(sight.now + FIRST_PAUSE),
        _ => view.drawing_time / 2,
    }));
    let mut drawing = std::pin::pin!(async {
        match (&from_library, &bot.brain) {
            (Some(ops), Brain::BuiltIn) => Ok(ops.clone()),
            _ => artist::draw(bot, &subject, patience, rng).await,
        }
    });
    // The work begins while the bot is still "picking", which costs the guessers none of their time.
    let drawing = tokio::select! {
        biased;
        drawing = &mut drawing => drawing,
        _ = chair.look_at(choose_by), if choice.is_some() => {
            chair.play(choice.take()?).await?;
            drawing.await
        }
    };
    let excuse = if let Err(NoDrawing::Failed(failure)) = &drawing { failure.excuse() } else { None };
    // A bot that draws is not said to sit out. If its model is still down, its next turn says so.
    let all_clear = excuse.is_none().then_some(Move::Excuse(None));
    // Once the guessers are waiting, the library's drawing is better than none.
    let Some(ops) = drawing.ok().or_else(|| from_library.clone().filter(|_| choice.is_none())) else {
        return pass(excuse).await;
    };
    for wanted in all_clear.into_iter().chain(choice).chain([Move::Draw(ops)]) {
        chair.ask(start, wanted).await?;
    }
    Some(())
}

/// The word whose drawing from the library is recognised with the least ink, and that drawing.
/// Words that the library lacks come last, the shortest first.
async fn simplest(bot: &Bot, offered: Vec<Subject>, rng: &mut Rng) -> Option<(Subject, Option<Vec<Op>>)> {
    let mut ranked = Vec::new();
    for subject in offered {
        let drawing = artist::from_library(bot, &subject, rng).await;
        let rank = match &drawing {
            Some(ops) => {
                let judgement = artist::judge(bot, &subject, ops, rng).await;
                (u8::from(judgement.is_some_and(|judgement| !judgement.is_recognized())), ops.len())
            }
            None => (2, subject.word.chars().count()),
        };
        ranked.push((rank, subject, drawing));
    }
    ranked.into_iter().min_by_key(|(rank, ..)| *rank).map(|(_, subject, drawing)| (subject, drawing))
}
