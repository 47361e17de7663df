//! Rooms, and the HTTP routes and WebSocket that reach them.

mod clock;
mod http;
mod ids;
mod limits;
mod metrics;
mod options;
mod outbox;
mod protocol;
mod purse;
mod registry;
mod room;
mod site;
pub mod store;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::serve::ListenerExt;
use parlor_ai::cores::Cores;
use parlor_engine::Catalogue;
use tokio::net::TcpListener;

pub use crate::http::{Asset, GameCard};
pub use crate::ids::random_bytes;
pub use crate::options::{Options, Retention};
pub use crate::purse::RoomPurse;
use crate::registry::Registry;
#[cfg(feature = "rig")]
pub use crate::room::rig;
pub use crate::site::Site;
use crate::store::Store;

/// What every room and request needs, fixed at start.
pub(crate) struct Shared {
    pub catalogue: Catalogue,
    pub options: Options,
    pub site: Site,
    pub metrics: metrics::Metrics,
    pub bot_cores: Cores,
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
        let shared = Arc::new(Shared {
            catalogue,
            options,
            site,
            metrics: metrics::Metrics::default(),
            bot_cores: Cores::default(),
        });
        let rooms = Registry::new(Arc::clone(&shared), store);
        let routes = http::router(shared, rooms.clone(), assets);
        // Without this, small frames such as strokes wait for the previous one to be acknowledged.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let serving = axum::serve(listener, routes.into_make_service_with_connect_info::<SocketAddr>());
        tokio::select! {
            result = serving.into_future() => result?,
            () = rooms.sweep_forever() => {}
            () = stop => {}
        }
        rooms.stop().await;
        Ok(())
    }
}
