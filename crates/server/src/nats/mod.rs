//! The connection to NATS, and the streams that Parlor keeps there. It uses nothing newer than NATS 2.9.

mod stream;

use std::time::Duration;

use async_nats::connection::State;
use async_nats::{Client, ConnectErrorKind, ConnectOptions, Event, ServerAddr};
use percent_encoding::percent_decode_str;
use tokio::sync::watch;

pub(crate) use self::stream::{Kept, Stream};
use crate::store::StoreError;

/// How long a node's lease outlasts its last renewal.
pub(crate) const LEASE: Duration = Duration::from_secs(5);
/// A larger body goes in pieces. NATS takes 1 MB unless it is set up otherwise.
pub(crate) const PIECE_BYTES: usize = 256 * 1024;
pub(crate) const TIMEOUT: Duration = Duration::from_secs(2);
/// Long enough for a NATS cluster that has just started to elect its leaders.
const SET_UP_WITHIN: Duration = Duration::from_secs(20);
const BUDGETS_KEPT: Duration = Duration::from_secs(2 * 24 * 3600);

/// One or more servers of one NATS cluster. The first one's user and password, or token, go for all.
#[derive(Clone)]
pub struct NatsAddress(Vec<ServerAddr>);

impl NatsAddress {
    pub fn parse(urls: &str) -> Option<Self> {
        let server = |url: &str| url.trim().parse().ok().filter(|server: &ServerAddr| !server.is_websocket());
        urls.split(',').map(server).collect::<Option<_>>().map(Self)
    }
}

/// Without any password.
impl std::fmt::Display for NatsAddress {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let servers: Vec<_> =
            self.0.iter().map(|server| format!("{}:{}", server.host(), server.port())).collect();
        f.write_str(&servers.join(", "))
    }
}

#[derive(Clone)]
pub struct Nats {
    pub(crate) client: Client,
    /// Changes each time that the connection is lost, and with it any messages on their way.
    pub(crate) outages: watch::Receiver<()>,
    pub(crate) journal: Stream,
    pub(crate) leases: Stream,
    pub(crate) owners: Stream,
    pub(crate) spending: Stream,
}

impl Nats {
    /// Connects, and makes the streams that are not there yet.
    pub async fn connect(address: &NatsAddress) -> Result<Self, StoreError> {
        let (outage, outages) = watch::channel(());
        let client = options(&address.0[0], outage).connect(&address.0[..]).await;
        let client = client.map_err(|error| match error.kind() {
            ConnectErrorKind::AuthorizationViolation => {
                StoreError::Failed("the user or password is wrong".to_owned())
            }
            _ => StoreError::Unreachable(error.to_string()),
        })?;
        let info = client.server_info();
        if !info.jetstream {
            return Err(StoreError::Failed("JetStream is off".to_owned()));
        }
        let replicas = if info.cluster.is_some() { 3 } else { 1 };
        let set_up = async || {
            let bucket = |name, kept_for| Stream::bucket(&client, name, kept_for, replicas);
            Ok(Self {
                journal: Stream::log(&client, "journal", replicas).await?,
                leases: bucket("leases", LEASE).await?,
                owners: bucket("owners", Duration::ZERO).await?,
                spending: bucket("spending", BUDGETS_KEPT).await?,
                client: client.clone(),
                outages: outages.clone(),
            })
        };
        let start = tokio::time::Instant::now();
        loop {
            match set_up().await {
                Err(_) if replicas > 1 && start.elapsed() < SET_UP_WITHIN => {
                    tokio::time::sleep(TIMEOUT / 4).await
                }
                result => return result,
            }
        }
    }

    pub(crate) fn check_connected(&self) -> Result<(), StoreError> {
        check_connected(&self.client)
    }
}

/// The client would queue a write, and send it when its caller has long been told that it failed.
fn check_connected(client: &Client) -> Result<(), StoreError> {
    match client.connection_state() {
        State::Connected => Ok(()),
        _ => Err(StoreError::Unreachable("there is no connection to NATS".to_owned())),
    }
}

fn options(server: &ServerAddr, outage: watch::Sender<()>) -> ConnectOptions {
    let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let options = match (server.username().map(decoded), server.password().map(decoded)) {
        (Some(user), Some(password)) => ConnectOptions::with_user_and_password(user, password),
        (Some(token), None) => ConnectOptions::with_token(token),
        (None, _) => ConnectOptions::new(),
    };
    options
        .name("parlor")
        .connection_timeout(TIMEOUT)
        .request_timeout(Some(TIMEOUT))
        .ping_interval(TIMEOUT)
        .reconnect_delay_callback(|attempts| {
            Duration::from_millis(50) * attempts.saturating_sub(1).min(10) as u32
        })
        .event_callback(move |event| {
            if event == Event::Disconnected {
                tracing::warn!("the connection to NATS is lost");
                outage.send_replace(());
            }
            std::future::ready(())
        })
}
