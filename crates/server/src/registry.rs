//! The rooms in memory. A stored room is loaded when it is first asked for.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use parlor_engine::{Message, msg};
use tokio::sync::{mpsc, oneshot};

use crate::clock::Now;
use crate::cluster::Cluster;
use crate::http::Listing;
use crate::ids::RoomCode;
use crate::protocol::Admission;
use crate::room::task::{Input, RoomTask};
use crate::room::{Journal, Room, Visitor};
use crate::store::{Store, StoreError};
use crate::{Shared, limits};

/// A socket that sends faster than its room can take waits, and holds up nobody else.
const INBOX_SIZE: usize = 128;
const SWEEP_EVERY: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Registry {
    shared: Arc<Shared>,
    store: Arc<dyn Store>,
    cluster: Option<Arc<Cluster>>,
    rooms: Arc<Mutex<HashMap<RoomCode, Slot>>>,
    /// Set aside until the next start, when another version may be able to open them.
    broken: Arc<Mutex<HashSet<RoomCode>>>,
    is_stopping: Arc<AtomicBool>,
}

struct Slot {
    handle: RoomHandle,
    listing: Option<Listing>,
}

#[derive(Clone)]
pub struct RoomHandle {
    pub inbox: mpsc::Sender<Input>,
    /// Why the task ended, unless it merely unloaded the room.
    fate: Arc<OnceLock<Message>>,
}

impl Registry {
    pub fn new(shared: Arc<Shared>, store: Arc<dyn Store>) -> Self {
        Self {
            shared,
            store,
            cluster: None,
            rooms: Arc::default(),
            broken: Arc::default(),
            is_stopping: Arc::default(),
        }
    }

    #[must_use]
    pub fn in_cluster(self, cluster: Arc<Cluster>) -> Self {
        Self { cluster: Some(cluster), ..self }
    }

    pub fn cluster(&self) -> Option<&Cluster> {
        self.cluster.as_deref()
    }

    /// Without a game, the room has the first in the catalogue.
    pub async fn create(
        &self,
        game: Option<&str>,
        name: &str,
        visitor: &Visitor,
    ) -> Result<Admission, Message> {
        let first_game = self.shared.catalogue.iter().next().map(|rules| rules.info.id);
        let game = self.shared.catalogue.get(game.or(first_game).unwrap_or_default())?.info.id;
        loop {
            self.check_capacity(&self.rooms())?;
            let (code, now) = (RoomCode::random(), Now::read());
            let reached_at = visitor.caller.reached_at.clone();
            let mut room = Room::new(Arc::clone(&self.shared), code.clone(), game, reached_at, now);
            room.set_language(visitor.caller.language);
            let admission = room.handle(now, |room| room.join(name, visitor))?;
            let snapshot = room.take_snapshot();
            let snapshot_bytes = snapshot.len();
            let position = match self.store.create(code.as_str(), snapshot, room.expires_at()).await {
                Err(StoreError::Taken) => continue,
                other => other.map_err(|error| self.store_failed(&error))?,
            };
            let journal = Journal::new(&room, Arc::clone(&self.store), position, (snapshot_bytes, 0));
            let task = RoomTask { room, journal };
            self.rooms()
                .entry(code.clone())
                .or_insert_with(|| self.launch(code, Box::pin(async { Ok(task) })));
            if self.cluster.is_some() {
                // The room has its key once it answers, so the next request finds it from any node.
                self.call(&admission.code, |_| Ok(())).await?;
            }
            return Ok(admission);
        }
    }

    /// Runs `call` on a room, and answers once what it changed is journaled.
    pub async fn call<T: Send + 'static>(
        &self,
        code: &RoomCode,
        call: impl FnOnce(&mut Room) -> Result<T, Message> + Clone + Send + 'static,
    ) -> Result<(T, RoomHandle), Message> {
        loop {
            let (handle, call) = (self.handle(code)?, call.clone());
            let (reply, answer) = oneshot::channel();
            let input = Input::Call(Box::new(move |room| {
                let result = call(room);
                Box::new(move || drop(reply.send(result)))
            }));
            if handle.inbox.send(input).await.is_ok()
                && let Ok(result) = answer.await
            {
                return result.map(|value| (value, handle));
            }
            // The task is ending. With no fate it was only unloading the room, which can be loaded again.
            handle.inbox.closed().await;
            if let Some(fate) = handle.fate.get() {
                return Err(fate.clone());
            }
        }
    }

    pub fn has(&self, code: &RoomCode) -> bool {
        self.rooms().contains_key(code)
    }

    /// Has each room look at its tenure. One with a full inbox is about to anyway.
    pub fn rouse(&self) {
        for slot in self.rooms().values() {
            drop(slot.handle.inbox.try_send(Input::Call(Box::new(|_| Box::new(|| ())))));
        }
    }

    pub fn listings(&self) -> Vec<Listing> {
        self.rooms().values().filter_map(|slot| slot.listing.clone()).collect()
    }

    /// Deletes expired rooms that are not in memory. Those that are see to it themselves.
    pub async fn sweep_forever(&self) {
        loop {
            // Sleeping first gives the clients of a restarted server time to come back.
            tokio::time::sleep(SWEEP_EVERY).await;
            let sweeping = async {
                let in_memory = match &self.cluster {
                    None => self.rooms().keys().map(RoomCode::to_string).collect(),
                    Some(cluster) if cluster.is_first() => cluster.rooms_in_use().await?,
                    Some(_) => return Ok(()),
                };
                self.store.delete_expired(Now::read().wall, in_memory).await
            };
            if let Err(error) = sweeping.await {
                self.store_failed(&error);
            }
        }
    }

    /// Has every room save itself and close its sockets.
    pub async fn stop(&self) {
        self.is_stopping.store(true, Ordering::SeqCst);
        let handles: Vec<RoomHandle> = self.rooms().values().map(|slot| slot.handle.clone()).collect();
        let stop = async |handle: RoomHandle| {
            if handle.inbox.send(Input::Stop).await.is_ok() {
                handle.inbox.closed().await;
            }
        };
        futures_util::future::join_all(handles.into_iter().map(stop)).await;
    }

    fn handle(&self, code: &RoomCode) -> Result<RoomHandle, Message> {
        let mut rooms = self.rooms();
        if !rooms.contains_key(code) {
            self.check_capacity(&rooms)?;
            rooms.insert(code.clone(), self.launch(code.clone(), Box::pin(self.clone().load(code.clone()))));
        }
        Ok(rooms[code].handle.clone())
    }

    async fn load(self, code: RoomCode) -> Result<RoomTask, Message> {
        if self.broken().contains(&code) {
            return Err(msg!("room-damaged"));
        }
        let claimed = match self.store.claim(code.as_str()).await {
            Ok(claimed) => claimed.ok_or_else(|| msg!("room-not-found"))?,
            Err(cause @ StoreError::Damaged(_)) => {
                return Err(self.set_aside(&code, &cause.to_string()).await);
            }
            Err(error) => return Err(self.store_failed(&error)),
        };
        match Room::load(Arc::clone(&self.shared), &claimed.snapshot, &claimed.journal, Now::read()) {
            Ok(room) => {
                let sizes = (claimed.snapshot.len(), claimed.journal.iter().map(Vec::len).sum());
                Ok(RoomTask { journal: Journal::new(&room, self.store, claimed.next, sizes), room })
            }
            Err(cause) => Err(self.set_aside(&code, &cause.to_string()).await),
        }
    }

    fn launch(&self, code: RoomCode, task: BoxFuture<'static, Result<RoomTask, Message>>) -> Slot {
        let (sender, mut inbox) = mpsc::channel(INBOX_SIZE);
        let handle = RoomHandle { inbox: sender, fate: Arc::default() };
        let (registry, fate) = (self.clone(), Arc::clone(&handle.fate));
        tokio::spawn(async move {
            registry.shared.metrics.rooms.inc();
            let list = |view| {
                if let Some(slot) = registry.rooms().get_mut(&code) {
                    slot.listing = Some(Listing::of(view));
                }
            };
            let mut tenure = None;
            let life = std::panic::AssertUnwindSafe(async {
                if let Some(cluster) = &registry.cluster {
                    let acquired = Box::pin(cluster.acquire(&code)).await;
                    let acquired = acquired.map_err(|error| registry.store_failed(&error))?;
                    tenure = Some(acquired.ok_or_else(|| msg!("room-not-found"))?);
                }
                task.await?.run(&mut inbox, tenure.as_ref(), list).await
            });
            // A panic ends this room and no other.
            let ending = match life.catch_unwind().await {
                Ok(ending) => ending,
                Err(_) => Err(registry.set_aside(&code, "its task panicked").await),
            };
            if let Err(reason) = ending {
                fate.get_or_init(|| reason);
            }
            // A node that stops gives up all its rooms at once, with its lease.
            if let Some(tenure) = tenure.filter(|_| !registry.is_stopping.load(Ordering::SeqCst)) {
                Box::pin(tenure.release()).await;
            }
            registry.rooms().remove(&code);
            registry.shared.metrics.rooms.dec();
        });
        Slot { handle, listing: None }
    }

    async fn set_aside(&self, code: &RoomCode, cause: &str) -> Message {
        tracing::error!(room = %code, cause, "a room was set aside");
        self.broken().insert(code.clone());
        match self.store.set_aside(code.as_str(), cause).await {
            Ok(()) => msg!("room-damaged"),
            Err(error) => self.store_failed(&error),
        }
    }

    pub fn store(&self) -> &Arc<dyn Store> {
        &self.store
    }

    pub fn store_failed(&self, error: &StoreError) -> Message {
        self.shared.note_store_failure(error);
        error.reason()
    }

    fn broken(&self) -> MutexGuard<'_, HashSet<RoomCode>> {
        self.broken.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<RoomCode, Slot>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn check_capacity(&self, rooms: &HashMap<RoomCode, Slot>) -> Result<(), Message> {
        if self.is_stopping.load(Ordering::SeqCst) {
            Err(msg!("server-stopping"))
        } else if rooms.len() >= limits::OPEN_ROOMS {
            Err(msg!("limit-server-full", limit = limits::OPEN_ROOMS))
        } else if self.shared.memory.is_full() {
            Err(msg!("limit-memory"))
        } else {
            Ok(())
        }
    }
}
