//! One SQLite file, behind one thread that commits the writes of many rooms together.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::mpsc;
use std::thread::JoinHandle;

use async_trait::async_trait;
use parlor_engine::Millis;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension, TransactionBehavior, params};
use tokio::sync::oneshot;

use super::{Claimed, Position, Record, Spending, Store, StoreError};

/// Step N takes a database from format N to N + 1. A released step never changes.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        epoch INTEGER NOT NULL,
        next_sequence INTEGER NOT NULL,
        expires_at INTEGER NOT NULL,
        set_aside TEXT
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE records (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        sequence INTEGER NOT NULL,
        body BLOB NOT NULL,
        PRIMARY KEY (code, sequence)
    ) STRICT;
    CREATE TABLE spending (
        day INTEGER NOT NULL,
        class TEXT NOT NULL,
        -- Empty for the whole server.
        room TEXT NOT NULL,
        calls INTEGER NOT NULL,
        PRIMARY KEY (day, class, room)
    ) STRICT, WITHOUT ROWID;
"];
const MOST_JOBS_IN_A_COMMIT: usize = 256;

/// Runs inside the shared transaction, and returns what to do once that has committed or failed.
type Job = Box<dyn FnOnce(&mut rusqlite::Transaction) -> Reply + Send>;
type Reply = Box<dyn FnOnce(Result<(), StoreError>)>;

/// A room's first record is its snapshot, and the rest are its journal.
pub struct SqliteStore {
    jobs: mpsc::Sender<Job>,
    /// After `jobs`, whose end is what ends the thread.
    _thread: Joined,
}

/// Waits for the database to close, which moves its log into the file and syncs it.
struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        drop(self.0.take().map(JoinHandle::join));
    }
}

impl SqliteStore {
    /// Opens the file, or makes it, and proves that it can be written.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        check_log(path)?;
        let mut db = Connection::open(path)?;
        // A file that is refused must stay as it is, with its log.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        check_pages(&db)?;
        migrate(&mut db)?;
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        // Rooms in play are in memory anyway, so the cache is small.
        // NORMAL survives a kill of the process. A power cut may lose the last commits, never the file.
        db.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
             PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -256;",
        )?;
        let (jobs, queue) = mpsc::channel();
        let thread = std::thread::Builder::new().name("store".to_owned());
        let thread =
            thread.spawn(move || work(db, &queue)).map_err(|error| StoreError::Failed(error.to_string()))?;
        Ok(Self { jobs, _thread: Joined(Some(thread)) })
    }

    /// Copies the database as it is at one moment into an empty file, while a server may be using it.
    pub fn back_up(path: &Path, copy: &Path) -> Result<(), StoreError> {
        let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        check_pages(&db)?;
        db.execute("VACUUM INTO ?", [copy.to_string_lossy()])?;
        Ok(())
    }

    async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(move |transaction| {
            let result = transaction.savepoint().map_err(StoreError::from).and_then(|savepoint| {
                let value = job(&savepoint)?;
                savepoint.commit()?;
                Ok(value)
            });
            Box::new(move |committed| drop(reply.send(result.and_then(|value| committed.map(|()| value)))))
        });
        let not_run = || StoreError::Failed("the database could not begin a transaction".to_owned());
        self.jobs.send(job).map_err(|_| not_run())?;
        answer.await.map_err(|_| not_run())?
    }
}

/// SQLite would take these cases for a new database or for an empty log, and then write over the log.
fn check_log(path: &Path) -> Result<(), StoreError> {
    const MAGIC: [u8; 3] = [0x37, 0x7f, 0x06];
    let (mut log, mut start) = (path.as_os_str().to_owned(), [0; 3]);
    log.push("-wal");
    // A power cut can leave zeros where a log was about to be begun.
    if File::open(log).and_then(|mut log| log.read_exact(&mut start)).is_err() || start == [0; 3] {
        Ok(())
    } else if start != MAGIC {
        Err(StoreError::Damaged("its log has a bad header".to_owned()))
    } else if path.metadata().is_ok_and(|file| file.len() > 0) {
        Ok(())
    } else {
        Err(StoreError::Damaged("it is empty, beside a log that is not".to_owned()))
    }
}

/// Writing to a damaged file could destroy what can still be rescued from it.
fn check_pages(db: &Connection) -> Result<(), StoreError> {
    let finding: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    let last_line = finding.lines().last().unwrap_or_default();
    if finding == "ok" { Ok(()) } else { Err(StoreError::Damaged(last_line.to_owned())) }
}

fn migrate(db: &mut Connection) -> Result<(), StoreError> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let found: u32 = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let newest = MIGRATIONS.len() as u32;
    for step in MIGRATIONS.get(found as usize..).ok_or(StoreError::Newer { found, newest })? {
        transaction.execute_batch(step)?;
    }
    transaction.pragma_update(None, "user_version", newest)?;
    Ok(transaction.commit()?)
}

fn work(mut db: Connection, queue: &mpsc::Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let mut transaction = match db.transaction_with_behavior(TransactionBehavior::Immediate) {
            Ok(transaction) => transaction,
            Err(error) => {
                tracing::error!(%error, "the database could not begin a transaction");
                continue;
            }
        };
        let mut replies = Vec::new();
        for job in std::iter::once(first).chain(queue.try_iter()).take(MOST_JOBS_IN_A_COMMIT) {
            replies.push(job(&mut transaction));
            // A full disk can roll the whole transaction back. Later jobs must not commit by themselves.
            if transaction.is_autocommit() {
                break;
            }
        }
        let committed = transaction.commit().map_err(StoreError::from);
        replies.into_iter().for_each(|reply| reply(committed.clone()));
    }
}

fn insert_record(db: &Connection, room: &str, sequence: u32, body: &[u8]) -> Result<(), StoreError> {
    db.prepare_cached("INSERT INTO records VALUES (?, ?, ?)")?.execute(params![room, sequence, body])?;
    Ok(())
}

fn signed(time: Millis) -> i64 {
    i64::try_from(time).unwrap_or(i64::MAX)
}

#[async_trait]
impl Store for SqliteStore {
    async fn create(
        &self,
        room: &str,
        snapshot: Vec<u8>,
        expires_at: Millis,
    ) -> Result<Position, StoreError> {
        let room = room.to_owned();
        self.run(move |db| {
            let mut insert = db.prepare_cached("INSERT OR IGNORE INTO rooms VALUES (?, 1, 1, ?, NULL)")?;
            if insert.execute(params![room, signed(expires_at)])? == 0 {
                return Err(StoreError::Taken);
            }
            insert_record(db, &room, 0, &snapshot)?;
            Ok(Position { room, epoch: 1, sequence: 1 })
        })
        .await
    }

    async fn claim(&self, room: &str) -> Result<Option<Claimed>, StoreError> {
        let room = room.to_owned();
        self.run(move |db| {
            let row = db
                .prepare_cached(
                    "UPDATE rooms SET epoch = epoch + 1 WHERE code = ? RETURNING epoch, next_sequence",
                )?
                .query_row([&room], |row| <(u32, u32)>::try_from(row))
                .optional()?;
            let Some((epoch, sequence)) = row else { return Ok(None) };
            let mut select =
                db.prepare_cached("SELECT body FROM records WHERE code = ? ORDER BY sequence")?;
            let mut bodies = select.query_map([&room], |row| row.get(0))?;
            let snapshot = bodies.next().transpose()?.unwrap_or_default();
            let journal = bodies.collect::<Result<_, _>>()?;
            Ok(Some(Claimed { next: Position { room, epoch, sequence }, snapshot, journal }))
        })
        .await
    }

    async fn append(&self, at: &Position, record: Record, expires_at: Millis) -> Result<(), StoreError> {
        let Position { room, epoch, sequence } = at.clone();
        self.run(move |db| {
            let mut advance = db.prepare_cached(
                "UPDATE rooms SET next_sequence = next_sequence + 1, expires_at = ?, set_aside = NULL
                 WHERE code = ? AND epoch = ? AND next_sequence = ?",
            )?;
            if advance.execute(params![signed(expires_at), room, epoch, sequence])? == 0 {
                return Err(StoreError::Fenced);
            }
            if let Record::Snapshot(_) = record {
                db.prepare_cached("DELETE FROM records WHERE code = ?")?.execute([&room])?;
            }
            let (Record::Entry(body) | Record::Snapshot(body)) = record;
            insert_record(db, &room, sequence, &body)
        })
        .await
    }

    async fn delete(&self, at: &Position) -> Result<(), StoreError> {
        let Position { room, epoch, .. } = at.clone();
        self.run(move |db| {
            match db.execute("DELETE FROM rooms WHERE code = ? AND epoch = ?", params![room, epoch])? {
                0 => Err(StoreError::Fenced),
                _ => Ok(()),
            }
        })
        .await
    }

    async fn delete_expired(&self, now: Millis, keep: Vec<String>) -> Result<(), StoreError> {
        self.run(move |db| {
            let keep: HashSet<String> = keep.into_iter().collect();
            let mut select =
                db.prepare_cached("SELECT code FROM rooms WHERE expires_at < ? AND set_aside IS NULL")?;
            let expired =
                select.query_map([signed(now)], |row| row.get(0))?.collect::<Result<Vec<String>, _>>()?;
            for room in expired.iter().filter(|room| !keep.contains(*room)) {
                db.prepare_cached("DELETE FROM rooms WHERE code = ?")?.execute([room])?;
            }
            Ok(())
        })
        .await
    }

    async fn set_aside(&self, room: &str, reason: &str) -> Result<(), StoreError> {
        let values = [reason.to_owned(), room.to_owned()];
        self.run(move |db| {
            Ok(db.execute("UPDATE rooms SET set_aside = ? WHERE code = ?", values).map(drop)?)
        })
        .await
    }

    async fn spend(
        &self,
        Spending { day, room, class, calls, limits }: Spending,
    ) -> Result<bool, StoreError> {
        self.run(move |db| {
            let accounts = [(room.as_str(), limits.room), ("", limits.all)];
            let mut select =
                db.prepare_cached("SELECT calls FROM spending WHERE day = ? AND class = ? AND room = ?")?;
            for (account, limit) in accounts {
                let used = select.query_row(params![day, class.name(), account], |row| row.get(0)).optional()?;
                if used.unwrap_or(0_u32) >= limit {
                    return Ok(false);
                }
            }
            let mut count = db.prepare_cached(
                "INSERT INTO spending VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET calls = calls + excluded.calls",
            )?;
            for (account, _) in accounts.into_iter().filter(|_| calls > 0) {
                count.execute(params![day, class.name(), account, calls])?;
            }
            db.prepare_cached("DELETE FROM spending WHERE day < ?")?.execute([day])?;
            Ok(true)
        })
        .await
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Self::Damaged(error.to_string()),
            _ => Self::Failed(error.to_string()),
        }
    }
}
