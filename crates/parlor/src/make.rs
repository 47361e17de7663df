//! `parlor make`
//!
//! The arcade games are TypeScript, and so are their settings, the simulation that judges those, and the
//! code that writes a file. This runs that same code, so that the maker's page cannot disagree with it.

use std::io::Write;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use parlor_engine::{Message, msg};
use parlor_locales::Language;
use parlor_packs::{Question, picture_of_data_uri, read_questions, reencode_picture};
use rquickjs::{CatchResultExt, Context, Function, Object, Runtime};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::terminal::{self, say};

#[derive(clap::Args)]
pub struct Args {
    /// reaction, sumo, tug-of-war, tower-defense, quiz or farm
    game: String,
    /// Set a setting. Every game takes title and language
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = crate::play::key_and_value)]
    settings: Vec<(String, String)>,
    /// The quiz's questions, in any format that `parlor pack check` reads
    #[arg(long, value_name = "FILE")]
    pack: Option<PathBuf>,
    /// The HTML file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Answer {
    Made { html: String, warnings: Vec<String> },
    Refused { problem: String },
}

pub fn run(Args { game, mut settings, pack, output }: Args) -> Result<(), Message> {
    let catalogue = parlor_games::catalogue();
    let known: Vec<&str> = catalogue.in_page().iter().map(|info| info.id).collect();
    let parts = asset(&format!("offline.{game}")).filter(|_| known.contains(&game.as_str()));
    let parts =
        parts.ok_or_else(|| msg!("cli-make-unknown", game = game.as_str(), known = known.join(", ")))?;
    let language = take_language(&mut settings)?;
    let trivia = catalogue.get("trivia")?;
    let request = json!({
        "game": game,
        "typed": settings,
        "pack": pack.as_deref().map(read_pack).transpose()?,
        "built_in": trivia.built_in("choice_questions", &trivia.settings_in(language.code(), None).into()),
        "language": language.code(),
        "languages": Language::all().map(Language::code).collect::<Vec<_>>(),
        "parts": serde_json::from_slice::<Value>(parts).expect("the build writes JSON"),
    });
    match run_script(&request, language).map_err(|detail| msg!("cli-make-failed", detail = detail))? {
        Answer::Refused { problem } => Err(msg!("cli-as-written", text = problem)),
        Answer::Made { html, warnings } => {
            write(&output, &html)?;
            warnings.into_iter().for_each(|text| warn(&msg!("cli-as-written", text = text)));
            let (path, kilobytes) = (output.display().to_string(), html.len().div_ceil(1000));
            terminal::print(&say(&msg!("cli-made", path = path, kilobytes = kilobytes)));
            Ok(())
        }
    }
}

/// By its name before the hash that the build adds.
fn asset(stem: &str) -> Option<&'static [u8]> {
    let start = format!("assets/{stem}-");
    parlor_web::ASSETS.iter().find(|asset| asset.name.starts_with(&start)).map(|asset| asset.plain)
}

fn take_language(settings: &mut Vec<(String, String)>) -> Result<Language, Message> {
    let Some((_, code)) = settings.extract_if(.., |(key, _)| key == "language").last() else {
        return Ok(terminal::language());
    };
    Language::all().find(|language| language.code().eq_ignore_ascii_case(code.trim())).ok_or_else(|| {
        let codes: Vec<&str> = Language::all().map(Language::code).collect();
        msg!("setting-choice", key = "language", options = codes.join(", "))
    })
}

fn read_pack(path: &Path) -> Result<Vec<Question>, Message> {
    let mut reading = read_questions(&crate::pack::read(path)?, false)?;
    reading.usable()?;
    reading.notes.iter().for_each(warn);
    for skipped in reading.skipped {
        warn(&msg!("cli-make-skipped", place = skipped.place, reason = skipped.reason));
    }
    for uri in reading.entries.iter_mut().filter_map(|question| question.picture.as_mut()) {
        let jpeg = reencode_picture(&picture_of_data_uri(uri)?)?;
        *uri = format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg));
    }
    Ok(reading.entries)
}

fn run_script(request: &Value, language: Language) -> Result<Answer, String> {
    let script = asset("command").expect("the build writes the script");
    let translate = move |message: String| {
        serde_json::from_str(&message).map_or(message, |message| language.say(&message))
    };
    let context =
        Runtime::new().and_then(|runtime| Context::full(&runtime)).map_err(|error| error.to_string())?;
    let answer = context.with(|js| {
        let call = || -> rquickjs::Result<String> {
            js.eval::<(), _>(script)?;
            let make: Function = js.globals().get::<_, Object>("parlor")?.get("make")?;
            make.call((request.to_string(), Function::new(js.clone(), translate)?))
        };
        call().catch(&js).map_err(|error| error.to_string())
    })?;
    serde_json::from_str(&answer).map_err(|error| error.to_string())
}

/// Whole or not at all, so that a full disk does not cost last week's file.
fn write(path: &Path, html: &str) -> Result<(), Message> {
    let draft = path.with_added_extension(format!("{}.part", std::process::id()));
    let is_device = path.metadata().is_ok_and(|found| !found.is_file());
    let written = if is_device {
        std::fs::write(path, html)
    } else {
        std::fs::write(&draft, html).and_then(|()| std::fs::rename(&draft, path))
    };
    written.map_err(|error| {
        let _ = std::fs::remove_file(&draft);
        msg!("cli-file-unwritable", path = path.display().to_string(), detail = error.to_string())
    })
}

fn warn(message: &Message) {
    let _ = writeln!(std::io::stderr(), "parlor: {}", say(&msg!("cli-warning", text = message.clone())));
}
