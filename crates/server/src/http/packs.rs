//! Reading, exporting and uploading packs and pictures.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use parlor_ai::cores::in_background;
use parlor_engine::{Hash, Line, Message, msg};
use parlor_locales::Language;
use parlor_packs::{self as packs, Export, PackKind, Reading};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use ts_rs::TS;

use super::bodies::Counted;
use super::caller::bearer_token;
use super::error::{Refusal, answer};
use super::rooms::{Code, count_misses, parse_code, read_inside};
use super::{App, AppState};
use crate::clock::Now;
use crate::ids::{RoomCode, Token};
use crate::limits;
use crate::room::{Caller, Room, pictures_in};

#[derive(Serialize, TS)]
pub struct PackReading {
    /// Words, questions or dilemmas, by the kind that was asked for.
    #[ts(type = "unknown[]")]
    entries: Value,
    skipped: Vec<SkippedEntry>,
    /// What the reader had to assume.
    notes: Vec<String>,
}

#[derive(Serialize, TS)]
struct SkippedEntry {
    #[serde(rename = "where")]
    place: String,
    reason: String,
}

impl PackReading {
    fn of(reading: Reading<impl Serialize>, language: Language) -> Result<Self, Message> {
        reading.usable()?;
        let skipped = reading.skipped.iter().map(|skipped| SkippedEntry {
            place: language.say(&skipped.place),
            reason: language.say(&skipped.reason),
        });
        let notes = reading.notes.iter().map(|note| language.say(note)).collect();
        Ok(Self { entries: json!(reading.entries), skipped: skipped.collect(), notes })
    }
}

pub async fn read(State(app): AppState, caller: Caller, Path(kind): Path<String>, body: Body) -> Response {
    let language = caller.language;
    let read = move |file: &[u8]| match kind_of(&kind)? {
        PackKind::Words => PackReading::of(packs::read_words(file)?, language),
        PackKind::Questions => PackReading::of(packs::read_questions(file, false)?, language),
        PackKind::OpenQuestions => PackReading::of(packs::read_questions(file, true)?, language),
        PackKind::Dilemmas => PackReading::of(packs::read_dilemmas(file)?, language),
    };
    answer(&caller, work_on(&app, &caller, body, packs::MAX_FILE_BYTES, read).await)
}

pub async fn export(State(app): AppState, caller: Caller, Path(kind): Path<String>, body: Body) -> Response {
    let export = move |json: &[u8]| {
        Ok(match kind_of(&kind)? {
            PackKind::Words => packs::export_words(&parse::<Vec<_>>(json)?),
            PackKind::Questions | PackKind::OpenQuestions => packs::export_questions(&parse::<Vec<_>>(json)?),
            PackKind::Dilemmas => packs::export_dilemmas(&parse::<Vec<_>>(json)?),
        })
    };
    download(&caller, "pack", work_on(&app, &caller, body, limits::PACK_BYTES, export).await)
}

pub async fn template(caller: Caller, Path(kind): Path<String>) -> Response {
    let template = kind_of(&kind).map(|kind| packs::template(kind, |message| caller.language.say(message)));
    download(&caller, "template", template)
}

/// The query holds the settings that the built-in pack depends on, such as `language`.
pub async fn built_in(
    State(app): AppState,
    caller: Caller,
    Path((game, key)): Path<(String, String)>,
    Query(typed): Query<BTreeMap<String, String>>,
) -> Response {
    let entries = app.shared.catalogue.get(&game).and_then(|rules| {
        let read = |(key, typed): (&String, &String)| Ok((key.clone(), rules.read_setting(key, typed)?));
        let chosen = typed.iter().map(read).collect::<Result<_, Message>>()?;
        let settings = rules.settings_in(caller.language.code(), Some(&chosen)).into();
        let is_pack = rules.schema()["properties"][&key]["x-pack"].is_string();
        rules.built_in(&key, &settings).filter(|_| is_pack).ok_or_else(|| msg!("route-not-found"))
    });
    answer(&caller, entries.map(|entries| json!({"entries": entries})))
}

/// Whether a room would take these settings, for a start screen that has no room yet.
pub async fn check(State(app): AppState, caller: Caller, Path(game): Path<String>, body: Body) -> Response {
    let shared = Arc::clone(&app.shared);
    let check = move |json: &[u8]| {
        let (rules, mut settings) = (shared.catalogue.get(&game)?, parse::<Map<String, Value>>(json)?);
        for picture in pictures_in(&mut settings) {
            let file = packs::picture_of_data_uri(picture.as_str().unwrap_or_default())?;
            *picture = Hash::of(&[&file]).to_string().into();
        }
        rules.deck(&rules.settings(&settings)?, &[]).map(|_| json!({}))
    };
    answer(&caller, work_on(&app, &caller, body, limits::PACK_BYTES, check).await)
}

pub async fn picture(State(app): AppState, caller: Caller, body: Body) -> Response {
    jpeg(&caller, work_on(&app, &caller, body, packs::MAX_PICTURE_BYTES, packs::reencode_picture).await)
}

/// For settings that are too large for the socket, or have pictures in them as `data:` URIs.
pub async fn upload(
    State(app): AppState,
    caller: Caller,
    code: Code,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let token = bearer_token(&headers).unwrap_or_else(|| Token::from_client(""));
    let unpack = |json: &[u8]| {
        let mut settings: Map<String, Value> = parse(json)?;
        let uris: Vec<Value> =
            pictures_in(&mut settings).map(|uri| std::mem::replace(uri, "".into())).collect();
        if uris.len() > limits::PICTURES {
            return Err(msg!("limit-pictures", limit = limits::PICTURES));
        }
        let reencode = |uri: &str| packs::reencode_picture(&packs::picture_of_data_uri(uri)?);
        Ok((settings, uris.iter().filter_map(Value::as_str).map(reencode).collect::<Result<Vec<_>, _>>()?))
    };
    let result = async {
        let (code, host) = (parse_code(code)?, token.clone());
        count_misses(&app, &caller, Ok(code.clone()), move |room| room.check_can_upload(&host)).await?;
        let (settings, jpegs) = work_on(&app, &caller, body, limits::PACK_BYTES, unpack).await?;
        app.rooms.call(&code, move |room| room.upload(&token, settings, jpegs)).await.map(|_| json!({}))
    };
    answer(&caller, result.await)
}

pub async fn stored_picture(
    State(app): AppState,
    caller: Caller,
    Path((code, id)): Path<(String, String)>,
) -> Response {
    let found = count_misses(&app, &caller, RoomCode::parse(&code), move |room| Ok(room.picture(&id))).await;
    // The same answer for a wrong code, or this would tell a right one from it at any rate.
    jpeg(&caller, found.and_then(|(picture, _)| picture).map_err(|_| msg!("route-not-found")))
}

pub async fn results(State(app): AppState, caller: Caller, code: Code, headers: HeaderMap) -> Response {
    let say = |cell| match cell {
        Line::Message(message) => caller.language.say(&message),
        Line::Literal(text) => text,
    };
    let file = read_inside(&app, &caller, code, &headers, Room::results).await.map(|rows| Export {
        extension: "csv",
        media_type: "text/csv; charset=utf-8",
        bytes: packs::csv_of(rows.into_iter().map(|row| row.into_iter().map(say))),
    });
    download(&caller, "results", file)
}

/// Takes in a large body once the caller's limit allows it, and works on it off the sockets' threads.
async fn work_on<T: Send + 'static>(
    app: &App,
    caller: &Caller,
    body: Body,
    most_bytes: usize,
    work: impl FnOnce(&[u8]) -> Result<T, Message> + Send + 'static,
) -> Result<T, Message> {
    app.pack_limit.take(caller.network, Now::read().steady)?;
    let too_large = || msg!("upload-too-large", megabytes = most_bytes >> 20);
    let bytes = Counted::read(body, most_bytes, &app.shared.memory).await?.ok_or_else(too_large)?;
    let turn = Arc::clone(&app.pack_reader).lock_owned().await;
    let done = in_background(move || (work(&bytes), turn).0).await;
    done.map_err(|_| msg!("upload-failed"))?
}

fn kind_of(name: &str) -> Result<PackKind, Message> {
    serde_json::from_value(name.into()).map_err(|_| msg!("route-not-found"))
}

fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, Message> {
    // The parser quotes its input, which may be long.
    let detail = |error: serde_json::Error| error.to_string().chars().take(300).collect::<String>();
    serde_json::from_slice(json).map_err(|error| msg!("message-malformed", detail = detail(error)))
}

fn download(caller: &Caller, name: &str, file: Result<Export, Message>) -> Response {
    let attach = |Export { extension, media_type, bytes }| {
        let disposition = format!("attachment; filename=\"{name}.{extension}\"");
        ([(header::CONTENT_TYPE, media_type.to_owned()), (header::CONTENT_DISPOSITION, disposition)], bytes)
    };
    file.map(attach).map_err(|reason| Refusal::new(reason, caller)).into_response()
}

fn jpeg(caller: &Caller, picture: Result<Vec<u8>, Message>) -> Response {
    let headers =
        [(header::CONTENT_TYPE, "image/jpeg"), (header::CACHE_CONTROL, "private, max-age=86400, immutable")];
    picture.map(|bytes| (headers, bytes)).map_err(|reason| Refusal::new(reason, caller)).into_response()
}
