//! Both formats, over HTTP, against a fake that refuses what the published APIs refuse.

use std::sync::Arc;

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use serde_json::{Value, json};

use super::*;

const KEY: &str = "sk-secret-0123456789";
const APIS: [&str; 2] = ["openai", "anthropic"];

/// The first part of the path says how to behave.
fn mishap(mood: &str) -> Option<Response> {
    let json = [("content-type", "application/json")];
    Some(match mood {
        "busy" => (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "7")], "{}").into_response(),
        "broken" => (json, r#"{"choices": [{"mess"#).into_response(),
        "empty" => (json, "{}").into_response(),
        "huge" => (json, " ".repeat(2_000_000)).into_response(),
        "leaky" => (StatusCode::INTERNAL_SERVER_ERROR, format!("bad things befell {KEY}")).into_response(),
        "prudish" => (StatusCode::BAD_REQUEST, "content_policy_violation").into_response(),
        "moved" => (StatusCode::TEMPORARY_REDIRECT, [("location", "/well/v1/messages")]).into_response(),
        _ => return None,
    })
}

async fn answer(mood: &str, is_authorized: bool, is_valid: bool, reply: Value) -> Response {
    if mood == "slow" {
        std::future::pending::<()>().await;
    }
    match (is_authorized, is_valid) {
        (false, _) => (StatusCode::UNAUTHORIZED, "Incorrect API key provided: sk-wr***89").into_response(),
        (_, false) => (StatusCode::BAD_REQUEST, "invalid_request_error").into_response(),
        _ => mishap(mood).unwrap_or_else(|| Json(reply).into_response()),
    }
}

/// Answers with the request, so that a test can read it.
async fn chat_completions(Path(mood): Path<String>, headers: HeaderMap, Json(body): Json<Value>) -> Response {
    let is_part = |part: &Value| match part["type"].as_str() {
        Some("text") => part["text"].is_string(),
        Some("image_url") => {
            part["image_url"]["url"].as_str().is_some_and(|url| url.starts_with("data:image/png;base64,"))
        }
        _ => false,
    };
    let is_message = |message: &Value| {
        ["system", "user"].iter().any(|role| message["role"] == *role)
            && (message["content"].is_string()
                || message["content"].as_array().is_some_and(|parts| parts.iter().all(is_part)))
    };
    let is_valid =
        body["model"] == "m" && body["messages"].as_array().is_some_and(|all| all.iter().all(is_message));
    let message = match mood.as_str() {
        "refusing" => json!({"role": "assistant", "content": null, "refusal": "No."}),
        _ => json!({"role": "assistant", "content": body.to_string(), "refusal": null}),
    };
    let reply = json!({"object": "chat.completion", "choices": [{"index": 0, "message": message, "finish_reason": "stop"}]});
    answer(
        &mood,
        headers.get("authorization").is_some_and(|key| *key == format!("Bearer {KEY}")),
        is_valid,
        reply,
    )
    .await
}

async fn messages(Path(mood): Path<String>, headers: HeaderMap, Json(body): Json<Value>) -> Response {
    let is_block = |block: &Value| match block["type"].as_str() {
        Some("text") => block["text"].is_string(),
        Some("image") => block["source"]["type"] == "base64" && block["source"]["media_type"] == "image/png",
        _ => false,
    };
    let most = body["max_tokens"].as_u64().unwrap_or(0);
    let thinking = &body["thinking"];
    let is_valid = headers.get("anthropic-version").is_some_and(|version| version == "2023-06-01")
        && body["model"] == "m"
        && most > 0
        && (thinking["type"] == "disabled"
            || thinking["budget_tokens"].as_u64().is_some_and(|n| (1024..most).contains(&n)))
        && body["messages"][0]["role"] == "user"
        && body["messages"][0]["content"].as_array().is_some_and(|blocks| blocks.iter().all(is_block));
    let reply = match mood.as_str() {
        "refusing" => json!({"type": "message", "content": [], "stop_reason": "refusal"}),
        _ => json!({"type": "message", "stop_reason": "end_turn", "content": [
            {"type": "thinking", "thinking": "Hmm.", "signature": "s"}, {"type": "text", "text": body.to_string()}]}),
    };
    answer(&mood, headers.get("x-api-key").is_some_and(|key| key == KEY), is_valid, reply).await
}

async fn fake() -> String {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let routes = Router::new()
        .route("/{mood}/v1/chat/completions", post(chat_completions))
        .route("/{mood}/v1/messages", post(messages));
    tokio::spawn(axum::serve(listener, routes).into_future());
    address
}

fn entry(api: &str, url: &str, more: Value) -> Entry {
    let mut entry = json!({"id": "x", "api": api, "url": url, "model": "m", "key_env": "KEY"});
    entry.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    serde_json::from_value(entry).unwrap()
}

fn model(entry: Entry, key: &str) -> Arc<Model> {
    set_up(vec![entry], |_| Some(key.to_owned())).unwrap().0.remove(0)
}

fn prompt(thinks: bool) -> Prompt {
    Prompt { instructions: "Rules", text: "Question".into(), png: Some(b"PNG".to_vec()), thinks }
}

#[tokio::test]
async fn text_a_picture_and_the_switch_for_thinking_arrive_in_both_formats() {
    let url = format!("{}/well/v1", fake().await);
    for (api, thinks) in APIS.into_iter().flat_map(|api| [(api, false), (api, true)]) {
        let model = model(entry(api, &url, json!({"quick": {"seed": 0}, "careful": {"seed": 1}})), KEY);
        let sent = model.ask(&prompt(thinks)).await.unwrap();
        assert!(["Rules", "Question", "UE5H"].iter().all(|part| sent.contains(part)), "{sent}");
        let sent: Value = serde_json::from_str(&sent).unwrap();
        assert_eq!(sent["seed"], u8::from(thinks));
        assert_eq!(sent["thinking"]["type"] == "enabled", thinks && api == "anthropic");
    }
}

#[tokio::test]
async fn an_address_may_be_given_with_any_part_of_its_path() {
    let address = fake().await;
    for (api, path) in [
        ("openai", "/v1/"),
        ("openai", "/v1/chat/completions"),
        ("anthropic", ""),
        ("anthropic", "/v1/messages"),
    ] {
        let model = model(entry(api, &format!("{address}/well{path}"), json!({})), KEY);
        assert!(model.ask(&prompt(false)).await.is_ok(), "{api} {path}");
    }
}

#[tokio::test]
async fn each_mishap_is_named_without_the_key_and_only_an_outage_starts_a_rest() {
    let address = fake().await;
    let down = |cause: &str| Failure::Down(cause.into());
    let cases = [
        ("busy", KEY, Failure::Busy { retry_after: Some(Duration::from_secs(7)) }),
        ("slow", KEY, down("no answer in 200ms")),
        ("refusing", KEY, Failure::Refused),
        ("broken", KEY, down("its answer is not JSON")),
        ("empty", KEY, Failure::Malformed("it has no text".into())),
        ("huge", KEY, Failure::Malformed("it is over 1 MB".into())),
        ("leaky", KEY, down("500 Internal Server Error: bad things befell [key]")),
        ("prudish", KEY, Failure::Rejected("400 Bad Request: content_policy_violation".into())),
        ("moved", KEY, down("307 Temporary Redirect: ")),
        ("well", "sk-wrong-0123456789", down("401 Unauthorized: the key was not accepted")),
    ];
    for (api, (mood, key, expected)) in APIS.into_iter().flat_map(|api| cases.clone().map(|case| (api, case)))
    {
        let timeout = json!({"timeout_seconds": if mood == "slow" { 0.2 } else { 60.0 }});
        let model = model(entry(api, &format!("{address}/{mood}/v1"), timeout), key);
        assert_eq!(model.ask(&prompt(false)).await, Err(expected.clone()), "{api} {mood}");
        assert_eq!(
            model.is_failing(),
            matches!(expected, Failure::Busy { .. } | Failure::Down(_)),
            "{api} {mood}"
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_rest_is_as_long_as_asked_for_or_else_doubles_until_an_answer_comes() {
    let (down, busy) =
        (Err(Failure::Down("x".into())), Err(Failure::Busy { retry_after: Some(Duration::from_secs(77)) }));
    let lines = [down.clone(), down.clone(), busy, Ok(""), down].map(|reply| (0, reply));
    let model = Model::new("x", crate::testing::Script::new(&lines, &[]));
    for expected in [5, 10, 77, 0, 5] {
        drop(model.ask(&prompt(false)).await);
        let start = Instant::now();
        while model.is_resting() {
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        assert_eq!(start.elapsed().as_secs(), expected);
    }
}

#[tokio::test(start_paused = true)]
async fn calls_that_fail_together_are_one_outage() {
    let model =
        Model::new("x", crate::testing::Script::new(&vec![(1, Err(Failure::Down("x".into()))); 7], &[]));
    let question = prompt(false);
    futures_util::future::join_all((0..7).map(|_| model.ask(&question))).await;
    assert!(model.is_resting());
    tokio::time::sleep(FIRST_REST).await;
    assert!(!model.is_resting());
}

#[test]
fn a_model_without_its_key_is_left_out_and_a_bad_entry_is_refused_by_its_cause() {
    let with = |more| set_up(vec![entry("openai", "https://example.org", more)], |_| None);
    let (models, notes) = with(json!({})).unwrap();
    assert_eq!((models.len(), notes[0].key.as_str()), (0, "cli-model-no-key"));
    let cases = [
        (json!({"id": "built-in"}), "cli-model-id-taken"),
        (json!({"id": "a b"}), "cli-model-id\""),
        (json!({"url": "file:///etc"}), "cli-model-url"),
        (json!({"name": " "}), "cli-model-name"),
        (json!({"timeout_seconds": -1}), "cli-model-timeout"),
        (json!({"key_env": KEY}), "cli-model-key-env"),
    ];
    for (more, cause) in cases {
        let reason = format!("{:?}", with(more).err().unwrap());
        assert!(reason.contains(cause) && !reason.contains(KEY), "{reason}");
    }
}
