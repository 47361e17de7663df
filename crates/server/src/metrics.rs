use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;

#[derive(Default)]
pub struct Metrics {
    pub rooms: Gauge,
    pub sockets: Gauge,
    pub games: Counter,
    pub strokes: Counter,
    pub refusals: Counter,
    pub store_failures: Counter,
}

impl Metrics {
    /// In the OpenMetrics text format, which Prometheus scrapes.
    pub fn render(&self) -> String {
        let mut registry = Registry::with_prefix("parlor");
        registry.register("rooms", "Rooms in memory", self.rooms.clone());
        registry.register("sockets", "Open WebSockets", self.sockets.clone());
        registry.register("games", "Games dealt", self.games.clone());
        registry.register("strokes", "Draw messages accepted", self.strokes.clone());
        registry.register("refusals", "Socket messages refused", self.refusals.clone());
        registry.register(
            "store_failures",
            "Failed reads and writes of the store",
            self.store_failures.clone(),
        );
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)
            .expect("writing to a string cannot fail");
        text
    }
}
