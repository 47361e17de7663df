//! `parlor backup`

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;

use parlor_engine::{Message, msg};
use parlor_server::store::{SqliteStore, StoreError};

use crate::serve::DATABASE;
use crate::{config, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// The file to write, which must not exist
    file: PathBuf,
    /// The server's data folder [default: parlor, in your user's data folder]
    #[arg(long, env = "PARLOR_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
    /// The settings file [default: parlor.toml, if there is one here]
    #[arg(long, env = "PARLOR_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<(), Message> {
    let database = config::with_data(args.config, args.data)?.data.join(DATABASE);
    let (source, path) = (database.display().to_string(), args.file.display().to_string());
    let failed = |detail: String| msg!("cli-backup-failed", path = path.as_str(), detail = detail);
    if matches!(database.try_exists(), Ok(false)) {
        return Err(msg!("cli-backup-no-database", path = source));
    }
    let mut options = File::options();
    // It holds the seeds of running games.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let copy = options.write(true).create_new(true).open(&args.file).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => msg!("cli-backup-exists", path = path.as_str()),
        _ => failed(error.to_string()),
    })?;
    let copied = SqliteStore::back_up(&database, &args.file).map_err(|error| match error {
        StoreError::Damaged(detail) => msg!("cli-data-damaged", path = source, detail = detail),
        other => failed(other.to_string()),
    });
    let synced = copied.and_then(|()| copy.sync_all().map_err(|error| failed(error.to_string())));
    synced.inspect_err(|_| drop(fs::remove_file(&args.file)))?;
    terminal::print(&terminal::say(&msg!("cli-backup-done", path = path)));
    Ok(())
}
