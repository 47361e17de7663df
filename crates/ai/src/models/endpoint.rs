//! A provider's HTTP endpoint. The key stays in this file: nothing that leaves it may hold the key.

use std::error::Error;
use std::time::Duration;

use async_trait::async_trait;
use parlor_engine::{Message, msg};
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue, RETRY_AFTER};
use reqwest::{Client, Response, StatusCode, Url, redirect};
use serde::Deserialize;
use serde_json::{Map, Value};
use tokio::sync::OnceCell;

use super::{Failure, Prompt, Provider, anthropic, openai};

const MOST_REPLY_BYTES: usize = 1024 * 1024;
/// A shorter key is a placeholder for a local server, and may well occur in an honest reply.
const SHORTEST_SECRET: usize = 8;

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Api {
    #[default]
    OpenAi,
    Anthropic,
}

pub struct Endpoint {
    api: Api,
    url: Url,
    model: String,
    key: Option<String>,
    headers: HeaderMap,
    /// With thinking off, and on.
    extras: [Map<String, Value>; 2],
    client: OnceCell<Client>,
}

impl Endpoint {
    pub fn new(
        api: Api,
        mut url: Url,
        model: String,
        key: Option<String>,
        extras: [Map<String, Value>; 2],
    ) -> Result<Self, Message> {
        let mut headers =
            HeaderMap::from_iter([(CONTENT_TYPE, HeaderValue::from_static("application/json"))]);
        let (path, key_header, scheme) = match api {
            Api::OpenAi => ("/chat/completions", AUTHORIZATION.as_str(), "Bearer "),
            Api::Anthropic => {
                headers.insert("anthropic-version", HeaderValue::from_static(anthropic::VERSION));
                ("/v1/messages", "x-api-key", "")
            }
        };
        if let Some(key) = &key {
            let mut value =
                HeaderValue::from_str(&format!("{scheme}{key}")).map_err(|_| msg!("cli-model-key"))?;
            value.set_sensitive(true);
            headers.insert(key_header, value);
        }
        // Providers' docs give the address with more or less of this path.
        let given = url.path().trim_end_matches('/');
        let base =
            (0..=path.len()).rev().find_map(|length| given.strip_suffix(&path[..length])).unwrap_or(given);
        url.set_path(&format!("{base}{path}"));
        Ok(Self { api, url, model, key, headers, extras, client: OnceCell::new() })
    }

    /// Built on first use, since it reads the system's certificates.
    async fn client(&self) -> Result<&Client, Failure> {
        let is_local = matches!(self.url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
        let is_plain = self.url.scheme() == "http";
        let build = move || {
            // This fails only where it has been done already.
            #[allow(
                deprecated,
                reason = "the other provider is a large C library that every host would build"
            )]
            drop(rustls::crypto::ring::default_provider().install_default());
            // A redirect could carry the key to another host.
            let builder = Client::builder().redirect(redirect::Policy::none());
            let builder = if is_plain { builder.tls_certs_only([]) } else { builder };
            if is_local { builder.no_proxy() } else { builder }.build().map_err(unreachable)
        };
        let stopped = |_| Err(Failure::Down("the server is stopping".to_owned()));
        self.client
            .get_or_try_init(async || tokio::task::spawn_blocking(build).await.unwrap_or_else(stopped))
            .await
    }

    async fn read(&self, mut response: Response) -> Result<String, Failure> {
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(unreachable)? {
            bytes.extend(chunk);
            if bytes.len() > MOST_REPLY_BYTES {
                return Err(Failure::Malformed("it is over 1 MB".to_owned()));
            }
        }
        let text = String::from_utf8_lossy(&bytes);
        let secret = self.key.as_ref().filter(|key| key.len() >= SHORTEST_SECRET);
        Ok(secret.map_or_else(|| text.to_string(), |key| text.replace(key, "[key]")))
    }
}

#[async_trait]
impl Provider for Endpoint {
    async fn complete(&self, prompt: &Prompt) -> Result<String, Failure> {
        let mut body = match self.api {
            Api::OpenAi => openai::request(&self.model, prompt),
            Api::Anthropic => anthropic::request(&self.model, prompt),
        };
        for (name, value) in &self.extras[usize::from(prompt.thinks)] {
            body[name] = value.clone();
        }
        let request = self.client().await?.post(self.url.clone()).headers(self.headers.clone());
        let response = request.body(body.to_string()).send().await.map_err(unreachable)?;
        let status = response.status();
        match status {
            StatusCode::TOO_MANY_REQUESTS => {
                return Err(Failure::Busy { retry_after: retry_after(&response) });
            }
            // Such an answer may quote part of the key.
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => {
                return Err(Failure::Down(format!("{status}: the key was not accepted")));
            }
            _ => {}
        }
        let text = self.read(response).await?;
        if !status.is_success() {
            let cause = format!("{status}: {}", text.chars().take(300).collect::<String>());
            let is_about_the_request = matches!(status.as_u16(), 400 | 413 | 422);
            return Err(if is_about_the_request { Failure::Rejected(cause) } else { Failure::Down(cause) });
        }
        let reply =
            serde_json::from_str(&text).map_err(|_| Failure::Down("its answer is not JSON".to_owned()))?;
        match self.api {
            Api::OpenAi => openai::text_of(&reply),
            Api::Anthropic => anthropic::text_of(&reply),
        }
    }
}

fn retry_after(response: &Response) -> Option<Duration> {
    Duration::try_from_secs_f64(response.headers().get(RETRY_AFTER)?.to_str().ok()?.parse().ok()?).ok()
}

/// Names the deepest cause, and not the address, which may hold a gateway's secret.
fn unreachable(error: reqwest::Error) -> Failure {
    let error = error.without_url();
    let causes = std::iter::successors(Some(&error as &dyn Error), |error| (*error).source());
    Failure::Down(causes.last().map(ToString::to_string).unwrap_or_default())
}
