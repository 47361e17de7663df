use tempfile::TempDir;

use super::{Place, run_suite};
use crate::store::*;

fn open(folder: &TempDir) -> Result<SqliteStore, StoreError> {
    SqliteStore::open(&folder.path().join("parlor.db"))
}

impl Place for TempDir {
    async fn open(&self) -> Box<dyn Store> {
        Box::new(open(self).unwrap())
    }
}

run_suite!(Some(TempDir::new().unwrap()));

#[tokio::test]
async fn an_expired_room_leaves_no_record() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).unwrap();
    store.create("old", b"a secret".to_vec(), 10).await.unwrap();
    store.delete_expired(20, Vec::new()).await.unwrap();
    drop(store);
    assert!(
        !std::fs::read(folder.path().join("parlor.db")).unwrap().windows(8).any(|bytes| bytes == b"a secret")
    );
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
