//! The hub's shelf as a folder of JSON files.

use std::path::PathBuf;
use std::{fs, io};

use parlor_engine::msg;
use parlor_hub::{Change, Shelf};

use crate::{config, terminal, text_file};

pub struct Saves {
    folder: PathBuf,
    /// False where only the profile is read and written.
    keeps_games: bool,
    has_warned: bool,
}

impl Saves {
    pub fn new(folder: PathBuf, keeps_games: bool) -> Self {
        Self { folder, keeps_games, has_warned: false }
    }

    fn is_kept(&self, name: &str) -> bool {
        self.keeps_games || name == parlor_hub::PROFILE
    }

    /// A file that cannot be read counts as empty, so the hub sets it aside and does not replace it.
    pub fn read(&self) -> Shelf {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let documents = files.filter_map(|file| {
            let name = file.file_name().to_str()?.strip_suffix(".json")?.to_owned();
            self.is_kept(&name).then(|| (name, text_file::read(&file.path()).unwrap_or_default()))
        });
        documents.collect()
    }

    /// A folder that cannot be written does not stop play.
    pub fn write(&mut self, changes: Vec<Change>) {
        let result = changes.into_iter().try_for_each(|change| self.apply(change));
        if let Err(error) = result
            && !std::mem::replace(&mut self.has_warned, true)
        {
            let path = self.folder.display().to_string();
            eprintln!(
                "parlor: {}",
                terminal::say(&msg!("cli-saves-unwritable", path = path, detail = error.to_string()))
            );
        }
    }

    fn apply(&self, change: Change) -> io::Result<()> {
        let path = |name: &str| self.folder.join(format!("{name}.json"));
        match change {
            Change::Write { name, text } if self.is_kept(&name) => {
                config::make_private_folder(&self.folder)?;
                // A kill between these two leaves the last save whole.
                let draft = self.folder.join(format!("{name}.{}.draft", std::process::id()));
                fs::write(&draft, text)?;
                fs::rename(draft, path(&name))
            }
            Change::Remove { name } if self.is_kept(&name) && path(&name).exists() => {
                fs::remove_file(path(&name))
            }
            Change::Rename { from, to } => fs::rename(path(&from), path(&to)),
            Change::Write { .. } | Change::Remove { .. } => Ok(()),
        }
    }
}
