//! Rooms, and the HTTP routes and WebSocket that reach them.

mod clock;
mod http;
mod ids;
mod limits;
mod memory;
mod metrics;
mod options;
mod protocol;
mod purse;
mod registry;
mod room;
mod site;
pub mod store;
mod wire;

use std::sync::Arc;

use parlor_ai::cores::Cores;
use parlor_engine::Catalogue;
use tokio::net::TcpListener;

pub use crate::http::{Asset, GameCard};
pub use crate::ids::random_bytes;
use crate::memory::Memory;
pub use crate::options::{Options, Retention};
pub use crate::purse::RoomPurse;
use crate::registry::Registry;
pub use crate::site::Site;
use crate::store::Store;

/// What every room and request needs, fixed at start.
pub(crate) struct Shared {
    pub catalogue: Catalogue,
    pub options: Options,
    pub site: Site,
    pub metrics: metrics::Metrics,
    pub memory: Memory,
    pub bot_cores: Cores,
}

impl Shared {
    pub fn new(catalogue: Catalogue, options: Options, site: Site) -> Arc<Self> {
        let (metrics, memory) = (metrics::Metrics::default(), Memory::new(options.memory_budget));
        Arc::new(Self { catalogue, options, site, metrics, memory, bot_cores: Cores::default() })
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
        let routes = http::router(Arc::clone(&shared), rooms.clone(), assets);
        tokio::select! {
            () = wire::listener::serve(listener, routes, shared) => {}
            () = rooms.sweep_forever() => {}
            () = stop => {}
        }
        rooms.stop().await;
        Ok(())
    }
}
