//! How the built-in bot's levels compare: `levels FILE`, with labelled drawings that the recogniser
//! was not trained on. Each is drawn over 20 seconds of a real turn of Sketch, in virtual time.

use std::error::Error;
use std::fs::File;
use std::io::BufReader;
use std::sync::Arc;

use parlor_ai::bot::{Bot, Brain, Player};
use parlor_ai::budget::Unlimited;
use parlor_ai::chair::{Chair, ChatLine, Move, Request, Sight};
use parlor_ai::cores::Cores;
use parlor_ai::doodles::{self, Doodle, Pen};
use parlor_ai::recognizer::concept_id;
use parlor_ai::sketch::{SketchPlayer, Vocabulary};
use parlor_engine::kit::TestTable;
use parlor_engine::{Guess, Heard, Level, Millis, Rng, Viewer};
use parlor_games::sketch::{Action, Sketch};
use parlor_locales::Language;
use serde_json::json;

const TURNS: u64 = 400;
const DRAWING_TIME: f32 = 20_000.0;
const GUESSER: Viewer = Viewer::Seat(1);

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("levels FILE")?;
    let doodles: Vec<Doodle> = doodles::read(BufReader::new(File::open(path)?))?.collect::<Result<_, _>>()?;
    println!("| level | drawing | guessed | in the first half of the turn | median |");
    for (level, is_honest) in [Level::Easy, Level::Normal, Level::Hard]
        .into_iter()
        .flat_map(|level| [(level, true), (level, false)])
    {
        let mut times = Vec::new();
        let mut turns = 0;
        for seed in 0..TURNS {
            let (mut table, mut rng) = (TestTable::<Sketch>::new(2, json!({}), seed), Rng::from_number(seed));
            let word = table.view(0).choices.unwrap_or_default().remove(0);
            let concept = Vocabulary::of(Language::ENGLISH).subject(&word).concept;
            let fitting: Vec<&Doodle> =
                doodles.iter().filter(|doodle| Some(concept_id(&doodle.word)) == concept).collect();
            let Some(&doodle) = rng.pick(&fitting) else { continue };
            let doodle = if is_honest { doodle } else { &doodles[rng.below(doodles.len())] };
            table.act(0, Action::Choose { word }).map_err(|reason| reason.key)?;
            turns += 1;
            times.extend(time_to_guess(table, doodle, level, rng).await);
        }
        times.sort();
        let [ever, early] =
            [times.len(), times.partition_point(|&time| time < 40_000)].map(|count| 100 * count / turns);
        let (drawing, median) =
            (if is_honest { "of the word" } else { "of something else" }, times.get(times.len() / 2));
        println!(
            "| {level:?} | {drawing} | {ever}% of {turns} | {early}% | {} s |",
            median.unwrap_or(&0) / 1000
        );
    }
    Ok(())
}

async fn time_to_guess(
    mut table: TestTable<Sketch>,
    doodle: &Doodle,
    level: Level,
    rng: Rng,
) -> Option<Millis> {
    let bot = Bot { brain: Brain::BuiltIn, level, purse: Arc::new(Unlimited), cores: Cores::default() };
    let (requests, mut asked) = tokio::sync::mpsc::unbounded_channel();
    tokio::spawn(SketchPlayer.play(bot, Chair { number: 0, requests }, rng));
    let mut chat = Vec::new();
    loop {
        let Request { at, wanted, reply, .. } = asked.recv().await?;
        table.wait(at.saturating_sub(table.now));
        (table.game.phase() == "drawing").then_some(())?;
        if let Move::Say(text) = wanted {
            match table.game.hear(GUESSER, &text) {
                Heard::Guess(Guess::Right(_)) => return Some(table.now),
                heard => chat.push(ChatLine::Own { text, is_warm: heard != Heard::Guess(Guess::Wrong) }),
            }
        }
        let picture =
            parlor_canvas::encode(&doodle.start(table.now as f32 / DRAWING_TIME).ops(Pen::default()));
        reply
            .send(Sight {
                now: table.now,
                view: table.game.view(GUESSER),
                picture,
                chat: chat.clone(),
                has_drawn: false,
            })
            .ok()?;
    }
}
