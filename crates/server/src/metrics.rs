use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::cluster::Cluster;
use crate::memory::Memory;

pub struct Metrics {
    pub rooms: Gauge,
    pub connections: Gauge,
    pub sockets: Gauge,
    pub games: Counter,
    pub strokes: Counter,
    pub refusals: Counter,
    pub store_failures: Counter,
    pub commit_seconds: Histogram,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            rooms: Gauge::default(),
            connections: Gauge::default(),
            sockets: Gauge::default(),
            games: Counter::default(),
            strokes: Counter::default(),
            refusals: Counter::default(),
            store_failures: Counter::default(),
            commit_seconds: Histogram::new(exponential_buckets(0.00025, 4.0, 8)),
        }
    }
}

impl Metrics {
    /// In the OpenMetrics text format, which Prometheus scrapes.
    pub fn render(&self, memory: &Memory, cluster: Option<&Cluster>) -> String {
        let mut registry = Registry::with_prefix("parlor");
        registry.register("rooms", "Rooms in memory", self.rooms.clone());
        registry.register("connections", "Open TCP connections", self.connections.clone());
        registry.register(
            "buffered_bytes",
            "The memory budget in use",
            ConstGauge::new(memory.used() as i64),
        );
        registry.register("commit_seconds", "Time to store a room's changes", self.commit_seconds.clone());
        registry.register("sockets", "Open WebSockets", self.sockets.clone());
        registry.register("games", "Games dealt", self.games.clone());
        registry.register("strokes", "Draw messages accepted", self.strokes.clone());
        registry.register("refusals", "Socket messages refused", self.refusals.clone());
        registry.register(
            "store_failures",
            "Failed reads and writes of the store",
            self.store_failures.clone(),
        );
        if let Some(cluster) = cluster {
            let (nodes, tunnels) =
                (cluster.reports_of_others().len() + 1, cluster.switchboard.tunnel_count());
            registry.register("nodes", "Nodes that hold a lease", ConstGauge::new(nodes as i64));
            registry.register(
                "tunnels",
                "Sockets and requests to or from other nodes",
                ConstGauge::new(tunnels as i64),
            );
        }
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)
            .expect("writing to a string cannot fail");
        text
    }
}
