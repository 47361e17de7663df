use std::sync::Arc;
use std::time::Duration;

use ipnet::IpNet;
use parlor_ai::budget::Budgets;
use parlor_ai::models::Model;

#[derive(Clone)]
pub struct Options {
    /// Peers whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    pub rate_limits: bool,
    pub retention: Retention,
    /// In bytes: for rooms by their stored size, uploads and unsent output.
    pub memory_budget: usize,
    /// What a host can pick for a bot, besides the built-in one.
    pub models: Vec<Arc<Model>>,
    pub budgets: Budgets,
}

/// How long a room and its data are kept with nobody in it.
#[derive(Clone, Copy, Debug)]
pub struct Retention {
    pub after_all_left: Duration,
    pub with_all_away: Duration,
    /// For an unfinished game on one device.
    pub resumable: Duration,
}

impl Default for Options {
    fn default() -> Self {
        const HOUR: u64 = 3600;
        let retention = Retention {
            after_all_left: Duration::from_secs(10 * 60),
            with_all_away: Duration::from_secs(6 * HOUR),
            resumable: Duration::from_secs(30 * 24 * HOUR),
        };
        Self {
            trusted_proxies: Vec::new(),
            rate_limits: true,
            retention,
            memory_budget: crate::limits::MEMORY_BYTES,
            models: Vec::new(),
            budgets: Budgets::default(),
        }
    }
}
