//! `parlor play`: the text hub on standard input and output.

mod keyboard;
mod narrator;
mod saves;
mod screen;

use std::path::{Path, PathBuf};

use parlor_engine::{Hash, Message, Seed, Transcript, msg};
use parlor_hub::{Hub, Opening, Output};

use self::keyboard::Keyboard;
use self::narrator::Narrator;
use self::saves::Saves;
use crate::{config, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// Go straight to this game: its id, name or number
    game: Option<String>,
    /// Answer the question for a language
    #[arg(long, value_name = "L")]
    lang: Option<String>,
    /// Answer the question for a name
    #[arg(long, value_name = "N")]
    name: Option<String>,
    /// Make play repeatable. Saved games are then neither resumed nor replaced
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Set one of a game's settings, or `level` or `players`; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    set: Vec<(String, String)>,
    /// The folder for saves [default: parlor, in your user's data folder]
    #[arg(long, value_name = "DIR", env = "PARLOR_DATA")]
    data: Option<PathBuf>,
    /// The settings file, for its models and its data folder [default: parlor.toml, if there is one]
    #[arg(long, value_name = "FILE", env = "PARLOR_CONFIG")]
    config: Option<PathBuf>,
    /// Write the last game's transcript here. Leaving a game then ends it, since this shows its seed
    #[arg(long, value_name = "FILE")]
    transcript: Option<PathBuf>,
    /// Avoid emoji
    #[arg(long)]
    ascii: bool,
}

pub fn key_and_value(text: &str) -> Result<(String, String), String> {
    let (key, value) = text.split_once('=').ok_or_else(|| terminal::say(&msg!("cli-expected-setting")))?;
    Ok((key.trim().to_owned(), value.trim().to_owned()))
}

pub fn run(args: Args) -> Result<(), Message> {
    let config = config::with_data(args.config, args.data)?;
    let narrator = Narrator::new(config.options, &config.data)?;
    let mut saves = Saves::new(config.data.join("hub"), args.seed.is_none());
    let opening = Opening {
        likely_language: Some(terminal::language()),
        language: args.lang,
        name: args.name,
        game: args.game,
        settings: args.set,
        plain: args.ascii,
        ends_on_leaving: args.transcript.is_some(),
    };
    let seed_source = match args.seed {
        Some(number) => Hash::of(&[&number.to_le_bytes()]).0,
        None => parlor_server::random_bytes(),
    };
    let mut hub = Hub::open(parlor_games::catalogue(), saves.read(), opening, Seed(seed_source))?;
    if let Some(path) = &args.transcript {
        check_writable(path)?;
    }

    let mut keyboard = Keyboard::new();
    loop {
        while let Some(prompt) = hub.prompt() {
            hub.reply(narrator.as_ref().and_then(|narrator| narrator.reply(prompt)).as_deref());
        }
        let output = hub.take_output();
        if let (Some(path), Some(transcript)) = (&args.transcript, last_transcript(&output)) {
            let json = serde_json::to_string(transcript).expect("a transcript is plain data");
            std::fs::write(path, json + "\n").map_err(|error| unwritable(path, &error))?;
        }
        // A script's lines that are waiting already need no save between them.
        if hub.is_closed() || !keyboard.has_line_waiting() {
            saves.write(hub.take_changes());
        }
        if output.contains(&Output::Clear) {
            keyboard.forget();
        }
        let is_heard = screen::show(&output, keyboard.width());
        if hub.is_closed() {
            return Ok(());
        }
        match is_heard.then(|| keyboard.read()).flatten() {
            Some(line) => hub.hear(&line, None),
            None => hub.close(),
        }
    }
}

fn last_transcript(output: &[Output]) -> Option<&Transcript> {
    output.iter().rev().find_map(|one| match one {
        Output::Transcript { transcript } => Some(&**transcript),
        _ => None,
    })
}

/// Finds a bad path before the game and not after it, and leaves the file as it is.
fn check_writable(path: &Path) -> Result<(), Message> {
    let existed = path.exists();
    std::fs::File::options()
        .create(true)
        .append(true)
        .open(path)
        .map_err(|error| unwritable(path, &error))?;
    if existed { Ok(()) } else { std::fs::remove_file(path).map_err(|error| unwritable(path, &error)) }
}

fn unwritable(path: &Path, error: &std::io::Error) -> Message {
    msg!("cli-file-unwritable", path = path.display().to_string(), detail = error.to_string())
}
