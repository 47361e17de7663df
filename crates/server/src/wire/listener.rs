//! Accepts connections, as many as the limits allow, and speaks HTTP on each.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use parlor_engine::{Message, msg};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;

use crate::{Shared, limits};

/// For a request's head, and so also for an idle connection. nginx reuses one for 60 seconds.
const HEAD_TIMEOUT: Duration = Duration::from_secs(75);
/// So many connections over a limit are told why at a time, each within this time. The rest are closed.
const REFUSALS: (usize, Duration) = (32, Duration::from_secs(2));
/// For the database, the refusals and the calls to models.
const SPARE_FILES: usize = 128;

/// In each request's extensions. The connection counts as open for as long as this is held.
pub struct Peer {
    pub address: IpAddr,
    /// Set where the connection is over a limit.
    pub refusal: Option<Message>,
    door: Arc<Door>,
}

struct Door {
    shared: Arc<Shared>,
    most: usize,
    by_network: Mutex<HashMap<IpAddr, usize>>,
}

impl Door {
    fn admit(self: &Arc<Self>, address: IpAddr) -> Peer {
        let options = &self.shared.options;
        let is_limited =
            options.rate_limits && !options.trusted_proxies.iter().any(|proxy| proxy.contains(&address));
        let open = self.shared.metrics.connections.inc() as usize;
        let mut by_network = self.by_network();
        let count = by_network.entry(limits::network_of(address)).or_default();
        let refusal = if open >= self.most {
            Some(msg!("limit-connections"))
        } else {
            (is_limited && *count >= limits::NETWORK_CONNECTIONS)
                .then(|| msg!("limit-network-connections", seconds = 10))
        };
        *count += 1;
        Peer { address, refusal, door: Arc::clone(self) }
    }

    fn by_network(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.by_network.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        self.door.shared.metrics.connections.dec();
        let (mut by_network, network) = (self.door.by_network(), limits::network_of(self.address));
        if let Some(count) = by_network.remove(&network).filter(|&count| count > 1) {
            by_network.insert(network, count - 1);
        }
    }
}

/// Never returns.
pub async fn serve(listener: TcpListener, routes: Router, shared: Arc<Shared>) {
    let most = limits::CONNECTIONS.min(most_open_files().saturating_sub(SPARE_FILES).max(1));
    let door = Arc::new(Door { shared, most, by_network: Mutex::default() });
    let refusals = Arc::new(Semaphore::new(REFUSALS.0));
    loop {
        let (stream, address) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "a connection could not be accepted");
                tokio::time::sleep(Duration::from_millis(50)).await;
                continue;
            }
        };
        let peer = door.admit(address.ip().to_canonical());
        if peer.refusal.is_none() {
            tokio::spawn(converse(stream, peer, routes.clone()));
        } else if let Ok(turn) = Arc::clone(&refusals).try_acquire_owned() {
            let refusing = tokio::time::timeout(REFUSALS.1, converse(stream, peer, routes.clone()));
            tokio::spawn(async move { drop((refusing.await, turn)) });
        }
    }
}

async fn converse(stream: TcpStream, peer: Peer, routes: Router) {
    // Without this, small frames such as strokes wait for the previous one to be acknowledged.
    drop(stream.set_nodelay(true));
    let (keep_alive, peer, routes) =
        (peer.refusal.is_none(), Arc::new(peer), TowerToHyperService::new(routes));
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(Arc::clone(&peer));
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIMEOUT)
        .max_buf_size(limits::HTTP_HEAD_BYTES)
        .keep_alive(keep_alive)
        .serve_connection(TokioIo::new(stream), service);
    drop(connection.with_upgrades().await);
}

/// Raises the soft limit first, which is often only 1,024.
#[cfg(unix)]
fn most_open_files() -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    // The second is the most that macOS grants.
    let wishes = [(limits::CONNECTIONS + SPARE_FILES) as u64, 10_240];
    let current = current.unwrap_or(u64::MAX);
    let granted = wishes.into_iter().map(|wish| wish.min(maximum.unwrap_or(wish))).find(|&wish| {
        wish <= current || setrlimit(Resource::Nofile, Rlimit { current: Some(wish), maximum }).is_ok()
    });
    granted.unwrap_or(current) as usize
}

#[cfg(not(unix))]
fn most_open_files() -> usize {
    usize::MAX
}
