//! `parlor bench-bot`: a bot draws words as it would in play, and the recogniser judges them afresh.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parlor_ai::artist::{self, PATIENCE, Subject};
use parlor_ai::bot::{Bot, Brain};
use parlor_ai::budget::Unlimited;
use parlor_ai::cores::Cores;
use parlor_ai::models::BUILT_IN;
use parlor_ai::recognizer::{Category, Judgement, Look};
use parlor_ai::sketch::Vocabulary;
use parlor_canvas::Op;
use parlor_engine::{Level, Message, Rng, msg};
use parlor_locales::Language;

use crate::terminal::{print, say};
use crate::{config, contact_sheet};

#[derive(clap::Args)]
pub struct Args {
    /// built-in, or the id of a model in parlor.toml. A model's calls count against no budget here
    #[arg(long, value_name = "ID", default_value = BUILT_IN)]
    model: String,
    /// How many of the built-in words that the recogniser knows; the same ones for every model
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,
    /// Every such word
    #[arg(long, conflicts_with = "count")]
    all: bool,
    /// These words instead
    #[arg(long, value_name = "A,B", value_delimiter = ',', conflicts_with_all = ["count", "all"])]
    words: Vec<String>,
    /// Picks the drawings' variation and the judge's rivals
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Write the drawings to this HTML file
    #[arg(long, value_name = "FILE", default_value = "contact-sheet.html")]
    sheet: PathBuf,
    /// The settings file [default: parlor.toml, if there is one here]
    #[arg(long, env = "PARLOR_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
}

pub struct Trial {
    pub word: String,
    pub drawing: Result<Vec<Op>, String>,
    /// `None` with no drawing, or for a word that the recogniser does not know.
    pub judgement: Option<Judgement>,
    pub wait: Duration,
}

pub fn run(args: Args) -> Result<(), Message> {
    let bot = Bot {
        brain: brain(&args)?,
        level: Level::Normal,
        purse: Arc::new(Unlimited),
        cores: Cores::default(),
    };
    let unwritable = |error: std::io::Error| {
        msg!("cli-file-unwritable", path = args.sheet.display().to_string(), detail = error.to_string())
    };
    // Tried first, so that a bad path costs no paid calls.
    std::fs::File::options().create(true).append(true).open(&args.sheet).map_err(unwritable)?;
    let runtime =
        tokio::runtime::Runtime::new().map_err(|error| msg!("cli-failed", detail = error.to_string()))?;
    let mut rng = Rng::from_number(args.seed);
    let mut trials = Vec::new();
    for subject in subjects(&args) {
        let trial = runtime.block_on(try_word(&bot, subject, &mut rng));
        print(&say(&msg!("cli-bench-word", word = trial.word.as_str(), verdict = trial.verdict())));
        trials.push(trial);
    }
    let summary = say(&summary(&args.model, &trials));
    std::fs::write(&args.sheet, contact_sheet::page(&summary, &trials)).map_err(unwritable)?;
    print(&summary);
    print(&say(&msg!("cli-bench-sheet", path = args.sheet.display().to_string())));
    Ok(())
}

fn brain(args: &Args) -> Result<Brain, Message> {
    if args.model == BUILT_IN {
        return Ok(Brain::BuiltIn);
    }
    let models = config::models_in(args.config.as_deref())?;
    let known: Vec<&str> =
        [BUILT_IN].into_iter().chain(models.iter().map(|model| model.id.as_str())).collect();
    let model = models.iter().find(|model| model.id == args.model).cloned();
    model
        .map(Brain::Model)
        .ok_or_else(|| msg!("bot-model-unknown", model = args.model.as_str(), known = known.join(", ")))
}

fn subjects(args: &Args) -> Vec<Subject> {
    let vocabulary = Vocabulary::of(Language::ENGLISH);
    if !args.words.is_empty() {
        return args.words.iter().map(|word| vocabulary.subject(word.trim())).collect();
    }
    let mut known: Vec<Subject> =
        vocabulary.deck().iter().filter(|word| category_of(word).is_some()).cloned().collect();
    if !args.all {
        Rng::from_number(0).shuffle(&mut known);
        known.truncate(args.count.into());
    }
    known
}

fn category_of(subject: &Subject) -> Option<Category> {
    Category::of_concept(subject.concept.as_ref()?)
}

async fn try_word(bot: &Bot, subject: Subject, rng: &mut Rng) -> Trial {
    // One failure should not also cost the next words their turn.
    while matches!(&bot.brain, Brain::Model(model) if model.is_resting()) {
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
    let start = Instant::now();
    let drawing = artist::draw(bot, &subject, PATIENCE, rng).await.map_err(|cause| cause.to_string());
    let wait = start.elapsed();
    let look = drawing.as_deref().ok().and_then(Look::at);
    let judgement = look.zip(category_of(&subject)).map(|(look, word)| look.judge(word, rng));
    Trial { word: subject.word, drawing, judgement, wait }
}

impl Trial {
    pub fn verdict(&self) -> Message {
        let seconds = format!("{:.2}", self.wait.as_secs_f64());
        match (&self.drawing, self.judgement) {
            (Err(cause), _) => msg!("cli-bench-failed", cause = cause.as_str(), seconds = seconds),
            (Ok(_), None) => msg!("cli-bench-unjudged", seconds = seconds),
            (Ok(_), Some(judgement)) => msg!(
                "cli-bench-judged",
                result = if judgement.is_recognized() {
                    "passed"
                } else if judgement.is_top {
                    "top"
                } else {
                    "missed"
                },
                percent = (judgement.score * 100.0) as u32,
                rival = judgement.closest_rival.name(),
                seconds = seconds
            ),
        }
    }
}

fn summary(model: &str, trials: &[Trial]) -> Message {
    let judgements = || trials.iter().filter_map(|trial| trial.judgement);
    let mut waits: Vec<Duration> =
        trials.iter().filter(|trial| trial.drawing.is_ok()).map(|trial| trial.wait).collect();
    waits.sort();
    let seconds =
        |wait: Option<&Duration>| wait.map_or("-".to_owned(), |wait| format!("{:.2}", wait.as_secs_f64()));
    msg!(
        "cli-bench-summary",
        model = model,
        words = trials.len(),
        drawn = waits.len(),
        top = judgements().filter(|judgement| judgement.is_top).count(),
        passed = judgements().filter(Judgement::is_recognized).count(),
        median = seconds(waits.get(waits.len() / 2)),
        longest = seconds(waits.last())
    )
}
