use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use super::{Place, append, run_suite};
use crate::store::*;
use crate::{Nats, NatsAddress};

struct Server {
    process: Child,
    address: NatsAddress,
    _folder: TempDir,
}

impl Server {
    /// `None` where there is no `nats-server`, which in CI is a failure.
    async fn start() -> Option<Self> {
        let folder = TempDir::new().unwrap();
        let spawn = |program| {
            let mut command = Command::new(program);
            command.args(["-js", "-a", "127.0.0.1", "-p", "-1", "-sd"]).arg(folder.path());
            command.arg("--ports_file_dir").arg(folder.path()).stderr(Stdio::null()).spawn().ok()
        };
        let Some(mut process) = ["nats-server", "/usr/sbin/nats-server"].into_iter().find_map(spawn) else {
            assert!(std::env::var_os("CI").is_none(), "nats-server is not installed");
            eprintln!("skipped: nats-server is not installed");
            return None;
        };
        let ports = folder.path().join(format!("nats-server_{}.ports", process.id()));
        loop {
            if let Ok(ports) = serde_json::from_slice::<Value>(&std::fs::read(&ports).unwrap_or_default()) {
                let address = NatsAddress::parse(ports["nats"][0].as_str().unwrap()).unwrap();
                return Some(Self { process, address, _folder: folder });
            }
            assert_eq!(process.try_wait().unwrap(), None, "nats-server has ended");
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    async fn connect(&self) -> Nats {
        Nats::connect(&self.address).await.unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop((self.process.kill(), self.process.wait()));
    }
}

impl Place for Server {
    async fn open(&self) -> Box<dyn Store> {
        Box::new(JetStreamStore::new(&self.connect().await))
    }
}

run_suite!(Server::start().await);

#[tokio::test]
async fn nodes_that_start_together_share_the_making_of_their_streams() {
    let Some(server) = Server::start().await else { return };
    let starts = (0..8).map(|_| Nats::connect(&server.address));
    let failures: Vec<_> =
        futures_util::future::join_all(starts).await.into_iter().filter_map(Result::err).collect();
    assert!(failures.is_empty(), "{failures:?}");
}

/// Format 1 as it was released, with a snapshot and an entry that their writers left unfinished.
#[tokio::test]
async fn a_stream_of_format_1_reads_back_without_its_torn_records() {
    let Some(server) = Server::start().await else { return };
    let (nats, mut after) = (server.connect().await, 0);
    for (kind, piece, epoch, next, body) in [
        ("snapshot", "1,2", 1, 1, "who"),
        ("snapshot", "2,2", 1, 1, "le"),
        ("entry", "1,1", 1, 2, "first"),
        ("snapshot", "1,3", 1, 2, "to"),
        ("snapshot", "2,3", 1, 2, "rn"),
        ("mark", "1,1", 2, 2, ""),
        ("entry", "1,2", 2, 2, "sec"),
        ("entry", "2,2", 2, 3, "ond"),
        ("entry", "1,2", 2, 3, "torn"),
    ] {
        let head = format!(
            r#"{{"format":1,"kind":"{kind}","after":{after},"piece":[{piece}],"epoch":{epoch},"next_sequence":{next},"expires_at":9,"set_aside":false}}"#
        );
        after = nats.journal.put("A", Some(after), &head, body.into()).await.unwrap();
    }
    let next = Position { room: "A".into(), epoch: 3, sequence: 3 };
    let expected =
        Claimed { next, snapshot: b"whole".into(), journal: vec![b"first".into(), b"second".into()] };
    assert_eq!(server.open().await.claim("A").await, Ok(Some(expected)));

    nats.journal.purge("A", 1).await.unwrap();
    assert_eq!(server.open().await.claim("A").await, Err(StoreError::Damaged("message 1 is missing".into())));
    nats.journal.put("B", None, r#"{"format":2}"#, "new".into()).await.unwrap();
    let store = server.open().await;
    store.delete_expired(u64::MAX, Vec::new()).await.unwrap();
    assert_eq!(store.claim("B").await, Err(StoreError::Newer { found: 2, newest: 1 }));
}

#[tokio::test]
async fn a_snapshot_and_a_deletion_leave_no_old_message() {
    let Some(server) = Server::start().await else { return };
    let (store, journal) = (server.open().await, server.connect().await.journal);
    let mut at = store.create("A", vec![0], 100).await.unwrap();
    for record in [Record::Entry(vec![1]), Record::Snapshot(vec![2]), Record::Entry(vec![3])] {
        append(&*store, &mut at, record).await;
    }
    assert_eq!(journal.counts().await.unwrap(), [("A".into(), 2)]);
    store.delete(&at).await.unwrap();
    assert_eq!(journal.counts().await.unwrap(), []);
}
