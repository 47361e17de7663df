//! Every figure that is reported.

#[derive(Clone, Copy, PartialEq)]
pub struct Metric {
    /// Its name in the JSON.
    pub key: &'static str,
    pub title: &'static str,
    pub decimals: usize,
    /// A count of faults is added up over the runs, where a median would hide one bad run.
    pub is_summed: bool,
}

const fn median(key: &'static str, title: &'static str, decimals: usize) -> Metric {
    Metric { key, title, decimals, is_summed: false }
}

const fn sum(key: &'static str, title: &'static str) -> Metric {
    Metric { key, title, decimals: 0, is_summed: true }
}

pub const CPU_PER_STROKE: Metric = median("cpu_us", "CPU per delivered stroke, µs", 2);
pub const USER_PER_STROKE: Metric = median("user_us", "… in user space, µs", 2);
pub const SYSTEM_PER_STROKE: Metric = median("system_us", "… in the kernel, µs", 2);
pub const P50: Metric = median("p50_ms", "delay p50, ms", 3);
pub const P99: Metric = median("p99_ms", "delay p99, ms", 3);
pub const STROKE_RATE: Metric = median("strokes_per_s", "strokes delivered a second", 0);
pub const GUESS_RATE: Metric = median("guesses_per_s", "guesses delivered a second", 0);
pub const SERVER_CPU: Metric = median("server_cpu_percent", "server's CPU, % of a core", 1);

pub const RSS: Metric = median("rss_mib", "RSS, MiB", 1);
pub const PEAK_RSS: Metric = median("peak_rss_mib", "peak RSS, MiB", 1);
pub const RSS_AFTER_START: Metric = median("rss_after_start_mib", "RSS after start, MiB", 1);
pub const PER_CONNECTION: Metric = median("connection_kib", "memory per connection, KiB", 2);
pub const READY: Metric = median("ready_ms", "spawn to first answer, ms", 1);

pub const ROOMS: Metric = median("rooms", "rooms", 0);
pub const CAPACITY: Metric = median("capacity", "most rooms with p99 under 50 ms", 0);
pub const TOO_MANY: Metric = median("too_many", "fewest rooms that failed", 0);

pub const EARLY_JOIN: Metric = median("join_1000_ms", "join at 1,000 ops, ms", 3);
pub const LATE_JOIN: Metric = median("join_10000_ms", "join at 10,000 ops, ms", 3);
pub const EARLY_JOIN_CPU: Metric = median("join_1000_cpu_ms", "server's CPU at 1,000 ops, ms", 3);
pub const LATE_JOIN_CPU: Metric = median("join_10000_cpu_ms", "server's CPU at 10,000 ops, ms", 3);

pub const ROOMS_PLAYED: Metric = median("rooms_played", "rooms that came and went", 0);
pub const MEAN_RSS: Metric = median("mean_rss_mib", "mean RSS after warm-up, MiB", 1);
pub const TREND: Metric = median("trend_kib_per_min", "its trend, KiB a minute", 1);
pub const GROWTH: Metric = median("growth_percent", "its growth along that trend, %", 2);

pub const HOSTILE_SOCKETS: Metric = median("hostile_sockets", "sockets that the hostile client opened", 0);
pub const PICTURES: Metric = median("pictures", "pictures that agents got", 0);
pub const BOT_GUESSES: Metric = median("bot_guesses", "guesses by bots", 0);

pub const NATS_SHARE: Metric = median("nats_percent", "NATS's part of that CPU, %", 0);
pub const RESUMED: Metric = median("resumed_s", "until every client has its picture again, s", 2);

pub const DRIVER_CPU: Metric = median("driver_cpu_percent", "driver's CPU, % of a core", 1);
pub const SEND_LAG_P50: Metric = median("send_lag_p50_ms", "driver's send lag p50, ms", 3);
pub const SEND_LAG_P99: Metric = median("send_lag_p99_ms", "driver's send lag p99, ms", 3);
pub const DISTURBED: Metric = median("disturbed_percent", "time taken by other work, % of a core", 1);
pub const DRIVER_BOUND: Metric = sum("driver_bound", "runs bound by the driver");

pub const LOST: Metric = sum("lost", "ops lost");
pub const OUT_OF_ORDER: Metric = sum("out_of_order", "ops repeated, reordered or altered");
pub const REFUSED: Metric = sum("refused", "messages refused");
pub const DROPPED: Metric = sum("dropped", "clients dropped");
