//! Which node has which room. A room's key counts for as long as the lease of the node that it names.

use std::sync::Arc;

use parlor_engine::Message;

use super::{Cluster, NodeId};
use crate::ids::RoomCode;
use crate::store::StoreError;

/// This node's right to run a room.
pub struct Tenure {
    cluster: Arc<Cluster>,
    code: RoomCode,
    term: u64,
    revision: u64,
}

impl Tenure {
    /// Fails for good once the lease has had a break, in which another node may have taken the room.
    pub fn check(&self) -> Result<(), Message> {
        if self.cluster.current_term() == Some(self.term) { Ok(()) } else { Err(self.cluster.why_cut_off()) }
    }

    /// If this fails, requests still come to this node, which then loads the room again.
    pub async fn release(self) {
        drop(self.cluster.nats.owners.purge(self.code.as_str(), self.revision).await);
    }
}

impl Cluster {
    /// The other node that has the room, if one does.
    pub async fn other_owner(&self, code: &RoomCode) -> Result<Option<NodeId>, StoreError> {
        Ok(self.look_up(code).await?.0)
    }

    /// [`StoreError::Fenced`] where another node has the room, or gets it first. `None` for no such room.
    pub async fn acquire(self: &Arc<Self>, code: &RoomCode) -> Result<Option<Tenure>, StoreError> {
        let term = self
            .current_term()
            .ok_or_else(|| StoreError::Unreachable("this node has no lease".to_owned()))?;
        let (None, revision) = self.look_up(code).await? else { return Err(StoreError::Fenced) };
        if self.nats.journal.last(code.as_str()).await?.is_none() {
            return Ok(None);
        }
        // Written even where it names this node, to shut out one that saw the lease in a break.
        let revision =
            self.nats.owners.put(code.as_str(), Some(revision), "", self.node.clone().into()).await?;
        Ok(Some(Tenure { cluster: Arc::clone(self), code: code.clone(), term, revision }))
    }

    /// The rooms that some node has. It clears away the keys of nodes that are gone.
    pub async fn rooms_in_use(&self) -> Result<Vec<String>, StoreError> {
        // In this order, so that the node of every key has had time to be in the leases.
        let owners = self.nats.owners.entries().await?;
        let (leases, mut in_use) = (self.nats.leases.entries().await?, Vec::new());
        for (room, owner) in owners {
            if leases.contains_key(&*String::from_utf8_lossy(&owner.body)) {
                in_use.push(room);
            } else {
                self.nats.owners.purge(&room, owner.sequence).await?;
            }
        }
        Ok(in_use)
    }

    /// With the revision of the room's key.
    async fn look_up(&self, code: &RoomCode) -> Result<(Option<NodeId>, u64), StoreError> {
        let Some(owner) = self.nats.owners.last(code.as_str()).await? else { return Ok((None, 0)) };
        let node = String::from_utf8_lossy(&owner.body).into_owned();
        let holds = node != self.node && self.nats.leases.last(&node).await?.is_some();
        Ok((holds.then_some(node), owner.sequence))
    }
}
