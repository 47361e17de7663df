//! Rooms, and the HTTP routes and WebSocket that reach them.

mod clock;
mod cluster;
mod http;
mod ids;
mod limits;
mod memory;
mod metrics;
mod nats;
mod options;
mod protocol;
mod purse;
mod registry;
mod room;
mod site;
pub mod store;
mod wire;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parlor_ai::cores::Cores;
use parlor_engine::Catalogue;
use tokio::net::TcpListener;

use crate::cluster::Cluster;
use crate::http::{App, Lobby};
pub use crate::http::{Asset, GameCard};
pub use crate::ids::random_bytes;
use crate::memory::Memory;
pub use crate::nats::{Nats, NatsAddress};
pub use crate::options::{Options, Retention};
pub use crate::purse::RoomPurse;
use crate::registry::Registry;
#[cfg(feature = "rig")]
pub use crate::room::rig;
pub use crate::site::Site;
use crate::store::{Store, StoreError};

/// What every room and request needs, fixed at start.
pub(crate) struct Shared {
    pub catalogue: Catalogue,
    pub options: Options,
    pub site: Site,
    pub metrics: metrics::Metrics,
    pub memory: Memory,
    pub bot_cores: Cores,
    /// The second, by the steady clock, in which a failure of the store was last logged.
    failure_logged_in: AtomicU64,
}

impl Shared {
    pub fn new(catalogue: Catalogue, options: Options, site: Site) -> Arc<Self> {
        let (metrics, memory) = (metrics::Metrics::default(), Memory::new(options.memory_budget));
        Arc::new(Self {
            catalogue,
            options,
            site,
            metrics,
            memory,
            bot_cores: Cores::default(),
            failure_logged_in: u64::MAX.into(),
        })
    }

    /// Logs one a second at most: every client tries again, and the disk may be full as it is.
    pub fn note_store_failure(&self, error: &StoreError) {
        // Two nodes that reach for one room are no failure.
        if *error == StoreError::Fenced {
            return;
        }
        self.metrics.store_failures.inc();
        let second = clock::Now::read().steady / 1000;
        if self.failure_logged_in.swap(second, Ordering::Relaxed) != second {
            tracing::error!(%error, "the store failed");
        }
    }
}

pub struct Server {
    pub catalogue: Catalogue,
    pub options: Options,
    pub site: Site,
    pub store: Arc<dyn Store>,
    pub assets: &'static [Asset],
}

impl Server {
    /// Serves until `stop` resolves, and then saves every room.
    pub async fn run(self, listener: TcpListener, stop: impl Future<Output = ()>) -> std::io::Result<()> {
        let Self { catalogue, options, site, store, assets } = self;
        let shared = Shared::new(catalogue, options, site);
        let rooms = Registry::new(Arc::clone(&shared), store);
        let routes = http::router(App::new(Arc::clone(&shared), rooms.clone(), assets));
        tokio::select! {
            () = wire::listener::serve(listener, routes, shared) => {}
            () = rooms.sweep_forever() => {}
            () = stop => {}
        }
        rooms.stop().await;
        Ok(())
    }

    /// The same as one node of several, whose store must be in the same NATS.
    pub async fn run_as_node(
        self,
        nats: Nats,
        listener: TcpListener,
        stop: impl Future<Output = ()>,
    ) -> std::io::Result<()> {
        /// For the rooms' last words to get through their tunnels.
        const FAREWELL: Duration = Duration::from_millis(100);

        let Self { catalogue, options, site, store, assets } = self;
        let shared = Shared::new(catalogue, options, site);
        let cluster = Cluster::join(nats, shared.memory.clone()).await.map_err(std::io::Error::other)?;
        let rooms = Registry::new(Arc::clone(&shared), store).in_cluster(Arc::clone(&cluster));
        let app = App::new(Arc::clone(&shared), rooms.clone(), assets);
        let routes = http::router(Arc::clone(&app));
        let for_tunnels = routes.clone();
        let on_tunnel = move |tunnel| {
            drop(tokio::spawn(http::serve_tunnel(Arc::clone(&app), for_tunnels.clone(), tunnel)))
        };
        let switchboard = tokio::spawn(Arc::clone(&cluster.switchboard).run(on_tunnel));

        let serving = async {
            tokio::select! {
                () = wire::listener::serve(listener, routes, shared) => {}
                () = rooms.sweep_forever() => {}
                () = stop => {}
            }
            rooms.stop().await;
        };
        let report =
            || serde_json::to_vec(&Lobby::of(rooms.listings())).expect("a lobby is plain data").into();
        tokio::select! {
            () = cluster.keep_lease(report, || rooms.rouse()) => {}
            () = serving => {}
            _ = switchboard => return Err(std::io::Error::other("NATS takes no subscription")),
        }
        tokio::join!(cluster.leave(), tokio::time::sleep(FAREWELL));
        Ok(())
    }
}
