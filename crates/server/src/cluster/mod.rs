//! Several nodes as one server. Each holds a lease in a key-value bucket, and each room in memory has a key
//! that names its node. The store's fence is what keeps a room sound; leases only say where to find it.

mod owners;
mod tunnel;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bytes::Bytes;
use parlor_engine::{Message, msg};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep_until};

pub use self::owners::Tenure;
pub use self::tunnel::{Switchboard, Tunnel};
use crate::ids::random_bytes;
use crate::memory::Memory;
use crate::nats::{LEASE, Nats};
use crate::store::StoreError;

const RENEW_EVERY: Duration = Duration::from_secs(1);
/// A node lets go of its rooms this long before the others can see its lease end.
const MARGIN: Duration = Duration::from_millis(500);

/// Random, and new at each start.
pub type NodeId = String;

pub struct Cluster {
    pub node: NodeId,
    pub switchboard: Arc<Switchboard>,
    nats: Nats,
    term: Mutex<Term>,
    /// What each node that has a lease wrote into it.
    nodes: Mutex<BTreeMap<NodeId, Bytes>>,
}

/// A stretch of time in which this node has held its lease without a break.
#[derive(Clone, Copy)]
struct Term {
    number: u64,
    ends_at: Instant,
}

impl Cluster {
    pub async fn join(nats: Nats, memory: Memory) -> Result<Arc<Self>, StoreError> {
        let node = hex::encode(&random_bytes()[..8]);
        let switchboard = Switchboard::new(nats.client.clone(), node.clone(), memory);
        let term = Mutex::new(Term { number: 0, ends_at: Instant::now() });
        let cluster = Self { node, switchboard, nats, term, nodes: Mutex::default() };
        cluster.renew(Bytes::new()).await?;
        Ok(Arc::new(cluster))
    }

    /// Keeps the lease, with `report` in it, and calls `on_lapse` each time that it has run out. Never returns.
    pub async fn keep_lease(&self, report: impl Fn() -> Bytes, on_lapse: impl Fn()) {
        let renewing = every(RENEW_EVERY, || self.renew(report()));
        let looking = every(RENEW_EVERY / 2, || self.look_at_nodes());
        let watching = async {
            let mut lapsed = 0;
            loop {
                let term = *lock(&self.term);
                let last_over = if term.ends_at <= Instant::now() { term.number } else { term.number - 1 };
                if std::mem::replace(&mut lapsed, last_over) != last_over {
                    tracing::warn!("this node's lease ran out, so it gives up its rooms");
                    on_lapse();
                }
                sleep_until(term.ends_at.clamp(Instant::now() + MARGIN / 10, Instant::now() + MARGIN)).await;
            }
        };
        let hanging_up = async {
            let mut outages = self.nats.outages.clone();
            while outages.changed().await.is_ok() {
                self.switchboard.hang_up(|_, _| true);
            }
        };
        tokio::join!(renewing, looking, watching, hanging_up);
    }

    async fn renew(&self, report: Bytes) -> Result<(), StoreError> {
        let asked_at = Instant::now();
        self.nats.leases.put(&self.node, None, "", report).await?;
        let mut term = lock(&self.term);
        let number = term.number + u64::from(term.ends_at <= Instant::now());
        *term = Term { number, ends_at: asked_at + LEASE - MARGIN };
        Ok(())
    }

    async fn look_at_nodes(&self) -> Result<(), StoreError> {
        let asked_at = Instant::now();
        let leases = self.nats.leases.entries().await?;
        self.switchboard.hang_up(|peer, opened_at| opened_at < asked_at && !leases.contains_key(peer));
        *lock(&self.nodes) = leases.into_iter().map(|(node, lease)| (node, lease.body)).collect();
        Ok(())
    }

    /// Lets the others take over at once. The rooms must have been saved and closed.
    pub async fn leave(&self) {
        if let Ok(Some(lease)) = self.nats.leases.last(&self.node).await {
            drop(self.nats.leases.purge(&self.node, lease.sequence).await);
        }
    }

    pub fn reports_of_others(&self) -> Vec<Bytes> {
        lock(&self.nodes)
            .iter()
            .filter(|(node, _)| **node != self.node)
            .map(|(_, report)| report.clone())
            .collect()
    }

    /// Whether chores that one node does for all fall to this one. For a moment, two may think so.
    pub fn is_first(&self) -> bool {
        lock(&self.nodes).keys().next() == Some(&self.node)
    }

    /// What to tell a player whose room has been lost sight of.
    pub fn why_cut_off(&self) -> Message {
        if self.nats.check_connected().is_ok() { msg!("room-moved") } else { msg!("store-unreachable") }
    }

    fn current_term(&self) -> Option<u64> {
        let term = *lock(&self.term);
        (Instant::now() < term.ends_at).then_some(term.number)
    }
}

async fn every<Done: Future>(period: Duration, chore: impl Fn() -> Done) {
    let mut ticks = interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        chore().await;
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
