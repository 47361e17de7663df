//! Rooms on their real tasks and a real store.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use async_trait::async_trait;
use parlor_engine::Millis;
use tempfile::TempDir;

use super::party::{shared, visitor};
use crate::ids::RoomCode;
use crate::protocol::Admission;
use crate::registry::Registry;
use crate::room::task::Input;
use crate::store::{Claimed, Position, Record, Spending, SqliteStore, Store, StoreError};
use crate::wire::{Frame, Outbox};

/// A store whose disk can be made full.
struct Disk {
    store: SqliteStore,
    full: AtomicBool,
    _folder: TempDir,
}

#[async_trait]
impl Store for Disk {
    async fn append(&self, at: &Position, record: Record, expires_at: Millis) -> Result<(), StoreError> {
        if self.full.load(Ordering::SeqCst) {
            return Err(StoreError::Failed("the disk is full".into()));
        }
        self.store.append(at, record, expires_at).await
    }
    async fn create(
        &self,
        room: &str,
        snapshot: Vec<u8>,
        expires_at: Millis,
    ) -> Result<Position, StoreError> {
        self.store.create(room, snapshot, expires_at).await
    }
    async fn claim(&self, room: &str) -> Result<Option<Claimed>, StoreError> {
        self.store.claim(room).await
    }
    async fn delete(&self, at: &Position) -> Result<(), StoreError> {
        self.store.delete(at).await
    }
    async fn delete_expired(&self, now: Millis, keep: Vec<String>) -> Result<(), StoreError> {
        self.store.delete_expired(now, keep).await
    }
    async fn set_aside(&self, room: &str, reason: &str) -> Result<(), StoreError> {
        self.store.set_aside(room, reason).await
    }
    async fn spend(&self, spending: Spending) -> Result<bool, StoreError> {
        self.store.spend(spending).await
    }
}

async fn room_on_disk() -> (Registry, Arc<Disk>, Admission) {
    let folder = TempDir::new().unwrap();
    let store = SqliteStore::open(&folder.path().join("parlor.db")).unwrap();
    let disk = Arc::new(Disk { store, full: AtomicBool::new(false), _folder: folder });
    let rooms = Registry::new(shared(), disk.clone());
    let host = rooms.create(None, "Host", &visitor("host", 0)).await.unwrap();
    (rooms, disk, host)
}

async fn names(rooms: &Registry, code: &RoomCode) -> Result<Vec<String>, String> {
    let view = rooms.call(code, |room| Ok(room.public_view())).await.map_err(|why| why.key)?.0;
    Ok(view.players.into_iter().map(|player| player.name).collect())
}

async fn connect(rooms: &Registry, host: &Admission) -> (Outbox, impl AsyncFn(&str)) {
    let (token, outbox) = (host.token.clone(), Outbox::default());
    let socket = outbox.clone();
    let (link, room) = rooms
        .call(&host.code, move |room| room.connect(&token, visitor("", 0).caller, socket))
        .await
        .unwrap();
    outbox.take();
    let send = async move |text: &str| {
        drop(room.inbox.send(Input::Message(link, Frame::Text(text.into()), Default::default())).await)
    };
    (outbox, send)
}

/// All that a socket is sent until it is closed.
async fn last_words(outbox: &Outbox) -> String {
    let mut frames = Vec::new();
    while !frames.contains(&Frame::Close) {
        outbox.rung().await;
        frames.extend(outbox.take());
    }
    format!("{frames:?}")
}

#[tokio::test]
async fn what_could_not_be_stored_is_shown_to_nobody_and_does_not_count() {
    let (rooms, disk, host) = room_on_disk().await;
    let (outbox, send) = connect(&rooms, &host).await;
    disk.full.store(true, Ordering::SeqCst);
    send(r#"{"id": 1, "type": "add_seat", "name": "Unsaved"}"#).await;
    let heard = last_words(&outbox).await;
    assert!(heard.contains("store-failed") && !heard.contains("Unsaved") && !heard.contains("ok"), "{heard}");
    assert_eq!(names(&rooms, &host.code).await, Err("store-failed".into()));

    disk.full.store(false, Ordering::SeqCst);
    assert_eq!(names(&rooms, &host.code).await.unwrap(), ["Host"]);
}

#[tokio::test]
async fn a_panic_ends_only_its_own_room() {
    let (rooms, disk, host) = room_on_disk().await;
    let other = rooms.create(None, "Other", &visitor("other", 0)).await.unwrap();
    let (outbox, _send) = connect(&rooms, &host).await;
    let result = rooms.call::<()>(&host.code, |_| panic!("a bug in a game")).await;
    assert_eq!(result.err().unwrap().key, "room-damaged");
    assert!(last_words(&outbox).await.contains("room-damaged"));
    assert_eq!(names(&rooms, &host.code).await, Err("room-damaged".into()));
    assert_eq!(names(&rooms, &other.code).await.unwrap(), ["Other"]);
    assert_eq!(
        names(&Registry::new(shared(), disk), &host.code).await.unwrap(),
        ["Host"],
        "a restart tries again"
    );
}

#[tokio::test]
async fn a_room_that_does_not_read_back_is_set_aside() {
    let (rooms, disk, _) = room_on_disk().await;
    let code = RoomCode::random();
    disk.create(code.as_str(), b"{\"format\": 1, \"room\": 7}".to_vec(), 0).await.unwrap();
    assert_eq!(names(&rooms, &code).await, Err("room-damaged".into()));
    disk.delete_expired(1, Vec::new()).await.unwrap();
    assert!(
        disk.claim(code.as_str()).await.unwrap().unwrap().snapshot.ends_with(b"7}"),
        "it is kept as it was"
    );
}

#[tokio::test]
async fn a_long_journal_is_replaced_by_a_snapshot_that_loses_nothing() {
    let (rooms, disk, host) = room_on_disk().await;
    let (_outbox, send) = connect(&rooms, &host).await;
    let words: Vec<String> = (0..5000).map(|number| format!("a rather long word number {number}")).collect();
    let configure = serde_json::json!({"id": 1, "type": "configure", "settings": {"custom_words": words}});
    send(&configure.to_string()).await;
    names(&rooms, &host.code).await.unwrap();
    send(r#"{"id": 2, "type": "add_seat", "name": "Second"}"#).await;
    rooms.stop().await;
    assert_eq!(disk.claim(host.code.as_str()).await.unwrap().unwrap().journal.len(), 1);

    let restarted = Registry::new(shared(), disk);
    let view = restarted.call(&host.code, |room| Ok(room.public_view())).await.unwrap().0;
    assert_eq!((view.players.len(), &view.settings["custom_words"]), (2, &5000.into()));
}

/// The test's one thread runs every room, so any work of a bot's on it would hang here.
#[tokio::test]
async fn rooms_answer_while_all_of_the_bots_cores_are_busy() {
    let (_, disk, _) = room_on_disk().await;
    let shared = shared();
    let rooms = Registry::new(shared.clone(), disk);
    let (mut releases, mut hogs) = (Vec::new(), tokio::task::JoinSet::new());
    for _ in 0..std::thread::available_parallelism().unwrap().get() {
        let ((release, wait), cores) = (std::sync::mpsc::channel::<()>(), shared.bot_cores.clone());
        releases.push(release);
        hogs.spawn(async move { cores.run(move || wait.recv().is_err()).await });
    }
    let host = rooms.create(None, "Host", &visitor("host", 0)).await.unwrap();
    let other = rooms.create(None, "Other", &visitor("other", 0)).await.unwrap();
    let (outbox, send) = connect(&rooms, &host).await;
    send(r#"{"id": 1, "type": "add_bot"}"#).await;
    send(r#"{"id": 2, "type": "configure", "settings": {"custom_words": ["cat", "dog", "pig", "cow", "bee"]}}"#).await;
    send(r#"{"id": 3, "type": "start"}"#).await;
    send(r#"{"id": 4, "type": "act", "action": {"type": "pass"}}"#).await;
    let phase = async || rooms.call(&host.code, |room| Ok(room.public_view().phase)).await.unwrap().0;
    tokio::time::sleep(std::time::Duration::from_secs(1)).await;
    assert_eq!(
        (phase().await, names(&rooms, &other.code).await.unwrap()),
        ("choosing", vec!["Other".into()])
    );

    releases.clear();
    // An appended stroke is a binary frame that starts with 1.
    while !outbox.take().iter().any(|frame| matches!(frame, Frame::Binary(bytes) if bytes[0] == 1)) {
        outbox.rung().await;
    }
    assert_eq!(phase().await, "drawing");
}
