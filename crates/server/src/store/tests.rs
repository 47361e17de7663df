use tempfile::TempDir;

use super::*;

fn open(folder: &TempDir) -> Result<SqliteStore, StoreError> {
    SqliteStore::open(&folder.path().join("parlor.db"))
}

async fn append(store: &dyn Store, at: &mut Position, record: Record) {
    store.append(at, record, 100).await.unwrap();
    at.sequence += 1;
}

#[tokio::test]
async fn a_room_comes_back_as_its_last_snapshot_and_the_journal_since() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).unwrap();
    let mut at = store.create("A", vec![0], 100).await.unwrap();
    assert_eq!(store.create("A", vec![9], 100).await, Err(StoreError::Taken));
    for record in
        [Record::Entry(vec![1]), Record::Snapshot(vec![2]), Record::Entry(vec![3]), Record::Entry(vec![4])]
    {
        append(&store, &mut at, record).await;
    }
    let claimed = open(&folder).unwrap().claim("A").await.unwrap().unwrap();
    assert_eq!((claimed.snapshot, claimed.journal), (vec![2], vec![vec![3], vec![4]]));
    assert_eq!(store.claim("B").await, Ok(None));
}

#[tokio::test]
async fn only_the_latest_owner_can_write_and_only_in_sequence() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).unwrap();
    let old = store.create("A", vec![0], 100).await.unwrap();
    let new = store.claim("A").await.unwrap().unwrap().next;
    assert_eq!(store.append(&old, Record::Snapshot(vec![1]), 100).await, Err(StoreError::Fenced));
    assert_eq!(store.delete(&old).await, Err(StoreError::Fenced));
    assert_eq!(store.append(&new, Record::Entry(vec![2]), 100).await, Ok(()));
    assert_eq!(store.append(&new, Record::Entry(vec![3]), 100).await, Err(StoreError::Fenced));
    let claimed = store.claim("A").await.unwrap().unwrap();
    assert_eq!((claimed.snapshot, claimed.journal), (vec![0], vec![vec![2]]));
}

#[tokio::test]
async fn expiry_spares_rooms_in_use_and_those_set_aside() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).unwrap();
    for (room, expires_at) in [("old", 10), ("in use", 10), ("damaged", 10), ("new", 30)] {
        store.create(room, vec![0], expires_at).await.unwrap();
    }
    store.set_aside("damaged", "why").await.unwrap();
    store.delete_expired(20, vec!["in use".into()]).await.unwrap();
    let db = rusqlite::Connection::open(folder.path().join("parlor.db")).unwrap();
    let kept: String =
        db.query_row("SELECT group_concat(code ORDER BY code) FROM records", [], |row| row.get(0)).unwrap();
    assert_eq!(kept, "damaged,in use,new");
}

#[test]
fn a_newer_or_foreign_file_is_refused_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("parlor.db");
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let before = std::fs::read(&path).unwrap();
    assert_eq!(open(&folder).err(), Some(StoreError::Newer { found: 99, newest: 1 }));
    assert_eq!(std::fs::read(&path).unwrap(), before);

    std::fs::write(&path, "not a database, though long enough to be taken for one").unwrap();
    assert!(matches!(open(&folder), Err(StoreError::Damaged(_))));
    assert!(std::fs::read_to_string(&path).unwrap().starts_with("not a database"));
}

#[tokio::test]
async fn budgets_hold_for_a_room_and_for_all_across_a_restart_until_the_next_day() {
    let folder = TempDir::new().unwrap();
    let spend = async |day, room: &str, class, calls| {
        let spending = Spending { day, room: room.into(), class, calls, limits: Limits { room: 2, all: 3 } };
        open(&folder).unwrap().spend(spending).await.unwrap()
    };
    let mut granted = Vec::new();
    for (room, calls) in [("A", 0), ("A", 1), ("A", 1), ("A", 1), ("A", 0), ("B", 1), ("B", 1)] {
        granted.push(spend(7, room, Class::Premium, calls).await);
    }
    assert_eq!(granted, [true, true, true, false, false, true, false]);
    assert!(spend(7, "A", Class::Standard, 1).await);
    assert!(spend(8, "A", Class::Premium, 1).await);
}
