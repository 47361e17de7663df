//! A JetStream stream with one subject for each key. A key-value bucket is one that keeps only the last
//! message of each.
//!
//! Every read goes to the stream's leader, and none needs a consumer. A key is removed by purging up to
//! a sequence, which leaves no marker and cannot hit a later write.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::time::Duration;

use async_nats::Client;
use async_nats::jetstream::context::PublishErrorKind;
use async_nats::jetstream::message::{PublishMessage, StreamMessage};
use async_nats::jetstream::stream::{self, Config, RawMessageError, RawMessageErrorKind};
use async_nats::jetstream::{self, Context};
use bytes::Bytes;
use futures_util::TryStreamExt;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{TIMEOUT, check_connected};
use crate::store::StoreError;

const HEAD: &str = "Parlor-Head";
const TIME_FOR_A_RIVAL: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Stream {
    client: Client,
    context: Context,
    stream: stream::Stream<()>,
    prefix: String,
}

pub struct Kept {
    pub key: String,
    pub sequence: u64,
    pub head: String,
    pub body: Bytes,
}

impl Stream {
    pub async fn log(client: &Client, name: &str, replicas: usize) -> Result<Self, StoreError> {
        let config = Config { name: format!("parlor_{name}"), num_replicas: replicas, ..Config::default() };
        Self::open(client, format!("parlor.{name}."), config).await
    }

    /// A zero `kept_for` is for ever.
    pub async fn bucket(
        client: &Client,
        name: &str,
        kept_for: Duration,
        replicas: usize,
    ) -> Result<Self, StoreError> {
        let config = Config {
            name: format!("KV_parlor_{name}"),
            max_messages_per_subject: 1,
            max_age: kept_for,
            num_replicas: replicas,
            ..Config::default()
        };
        Self::open(client, format!("$KV.parlor_{name}."), config).await
    }

    async fn open(client: &Client, prefix: String, config: Config) -> Result<Self, StoreError> {
        let mut context = jetstream::new(client.clone());
        context.set_timeout(TIMEOUT);
        let stream = context.get_stream_no_info(&config.name).await.map_err(failed)?;
        let config = Config { subjects: vec![format!("{prefix}*")], ..config };
        // Nodes that start together race to make it, and NATS may tell the loser that the subjects are taken.
        if context.get_or_create_stream(config.clone()).await.is_err() {
            tokio::time::sleep(TIME_FOR_A_RIVAL).await;
            context.get_or_create_stream(config).await.map_err(failed)?;
        }
        Ok(Self { client: client.clone(), context, stream, prefix })
    }

    /// Returns the new message's sequence. With `after`, it is [`StoreError::Fenced`] unless that is the
    /// sequence of the key's last message, or 0 for a key without one.
    pub async fn put(
        &self,
        key: &str,
        after: Option<u64>,
        head: &str,
        body: Bytes,
    ) -> Result<u64, StoreError> {
        check_connected(&self.client)?;
        let mut message = PublishMessage::build().payload(body);
        if !head.is_empty() {
            message = message.header(HEAD, head);
        }
        if let Some(sequence) = after {
            message = message.expected_last_subject_sequence(sequence);
        }
        match async { self.context.send_publish(self.subject(key), message).await?.await }.await {
            Ok(ack) => Ok(ack.sequence),
            Err(error) if error.kind() == PublishErrorKind::WrongLastSequence => Err(StoreError::Fenced),
            Err(error) if error.kind() == PublishErrorKind::Other => Err(failed(error)),
            Err(error) => Err(unreachable(error)),
        }
    }

    pub async fn last(&self, key: &str) -> Result<Option<Kept>, StoreError> {
        self.fetch(self.stream.get_last_raw_message_by_subject(&self.subject(key))).await
    }

    pub async fn at(&self, sequence: u64) -> Result<Option<Kept>, StoreError> {
        self.fetch(self.stream.get_raw_message(sequence)).await
    }

    /// A bucket's entries. One that is rewritten meanwhile moves ahead, so it is not missed.
    pub async fn entries(&self) -> Result<BTreeMap<String, Kept>, StoreError> {
        let (all, mut entries, mut next) = (format!("{}*", self.prefix), BTreeMap::new(), 1);
        while let Some(kept) = self.fetch(self.stream.get_first_raw_message_by_subject(&all, next)).await? {
            next = kept.sequence + 1;
            entries.insert(kept.key.clone(), kept);
        }
        Ok(entries)
    }

    /// How many messages each key has.
    pub async fn counts(&self) -> Result<Vec<(String, usize)>, StoreError> {
        check_connected(&self.client)?;
        let subjects =
            self.stream.info_with_subjects(format!("{}*", self.prefix)).await.map_err(unreachable)?;
        subjects
            .map_ok(|(subject, count)| (self.key(&subject), count))
            .try_collect()
            .await
            .map_err(unreachable)
    }

    /// Removes the key's messages up to and with this one.
    pub async fn purge(&self, key: &str, sequence: u64) -> Result<(), StoreError> {
        check_connected(&self.client)?;
        self.stream
            .purge()
            .filter(self.subject(key))
            .sequence(sequence + 1)
            .await
            .map(drop)
            .map_err(unreachable)
    }

    async fn fetch(
        &self,
        request: impl Future<Output = Result<StreamMessage, RawMessageError>>,
    ) -> Result<Option<Kept>, StoreError> {
        check_connected(&self.client)?;
        match request.await {
            Ok(message) => Ok(Some(Kept {
                key: self.key(&message.subject),
                sequence: message.sequence,
                head: message.headers.get(HEAD).map(ToString::to_string).unwrap_or_default(),
                body: message.payload,
            })),
            Err(error) if error.kind() == RawMessageErrorKind::NoMessageFound => Ok(None),
            Err(error) => Err(unreachable(error)),
        }
    }

    /// Any key stays one token, of the characters that buckets allow.
    fn subject(&self, key: &str) -> String {
        self.prefix.clone() + &utf8_percent_encode(key, NON_ALPHANUMERIC).to_string().replace('%', "=")
    }

    fn key(&self, subject: &str) -> String {
        let token = subject.strip_prefix(&self.prefix).unwrap_or(subject).replace('=', "%");
        percent_decode_str(&token).decode_utf8_lossy().into_owned()
    }
}

fn failed(error: impl Display) -> StoreError {
    StoreError::Failed(error.to_string())
}

fn unreachable(error: impl Display) -> StoreError {
    StoreError::Unreachable(error.to_string())
}
