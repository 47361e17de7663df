//! `parlor serve`

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;

use parlor_engine::{Message, msg};
use parlor_server::store::{JetStreamStore, SqliteStore, Store, StoreError};
use parlor_server::{Nats, Server, Site};
use tokio::net::TcpListener;
use tokio::runtime::Builder;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::config::{self, Config, ServeArgs};
use crate::{banner, terminal};

pub const DATABASE: &str = "parlor.db";

pub fn run(args: ServeArgs) -> Result<(), Message> {
    let config = args.resolve()?;
    // The NATS client reports each try to connect, and the server says what matters itself.
    let levels = Targets::new().with_default(LevelFilter::INFO).with_target("async_nats", LevelFilter::OFF);
    tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).finish().with(levels).init();
    // With one core, a scheduler that shares work between threads is only overhead.
    let has_one_core = std::thread::available_parallelism().is_ok_and(|cores| cores.get() == 1);
    let mut runtime = if has_one_core { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    runtime.enable_all().build().map_err(failed)?.block_on(serve(config))
}

async fn serve(
    Config { listen_on, data, nats, base_path, public_url, options }: Config,
) -> Result<(), Message> {
    let listener = TcpListener::bind(listen_on).await.map_err(|error| cannot_listen(listen_on, &error))?;
    let (store, kept_in, nats): (Arc<dyn Store>, _, _) = match nats {
        None => (Arc::new(open_store(&data)?), data.display().to_string(), None),
        Some(address) => {
            let refusal = |error: StoreError| {
                msg!("cli-nats-failed", address = address.to_string(), detail = error.to_string())
            };
            let nats = Nats::connect(&address).await.map_err(refusal)?;
            (Arc::new(JetStreamStore::new(&nats)), format!("NATS ({address})"), Some(nats))
        }
    };
    let site = Site { listening_on: listener.local_addr().map_err(failed)?, base_path, public_url };
    let stop = stop_signal().map_err(failed)?;
    terminal::print(&banner::text(&site, &kept_in));
    let server =
        Server { catalogue: parlor_games::catalogue(), options, site, store, assets: parlor_web::ASSETS };
    match nats {
        None => server.run(listener, stop).await,
        Some(nats) => server.run_as_node(nats, listener, stop).await,
    }
    .map_err(failed)
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> Message {
    let port = address.port().to_string();
    match error.kind() {
        ErrorKind::AddrInUse => {
            msg!(
                "cli-port-in-use",
                port = port,
                other = address.port().checked_add(1).unwrap_or(8787).to_string()
            )
        }
        ErrorKind::PermissionDenied => msg!("cli-port-forbidden", port = port),
        _ => msg!("cli-cannot-listen", address = address.to_string(), detail = error.to_string()),
    }
}

pub fn open_store(folder: &Path) -> Result<SqliteStore, Message> {
    let unwritable =
        |detail: String| msg!("cli-data-unwritable", path = folder.display().to_string(), detail = detail);
    config::make_private_folder(folder).map_err(|error| unwritable(error.to_string()))?;

    let file = folder.join(DATABASE);
    // SQLite's own errors do not say why a file will not open.
    std::fs::File::options()
        .create(true)
        .append(true)
        .open(&file)
        .map_err(|error| unwritable(error.to_string()))?;
    let path = file.display().to_string();
    SqliteStore::open(&file).map_err(|error| match error {
        StoreError::Newer { found, newest } => {
            msg!("cli-data-newer", path = path, format = found, newest = newest)
        }
        StoreError::Damaged(detail) => msg!("cli-data-damaged", path = path, detail = detail),
        other => unwritable(other.to_string()),
    })
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // Once caught, a limit on file size is an error like a full disk, and no longer ends the process.
    drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

fn failed(error: io::Error) -> Message {
    msg!("cli-failed", detail = error.to_string())
}
