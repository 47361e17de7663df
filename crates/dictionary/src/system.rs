//! Finds the system's Hunspell dictionaries, and keeps those that have been read.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::{env, fs};

use crate::hunspell::Hunspell;

const FOLDERS: [&str; 6] = [
    "/usr/share/hunspell",
    "/usr/local/share/hunspell",
    "/usr/share/myspell",
    "/usr/share/myspell/dicts",
    "/opt/homebrew/share/hunspell",
    "/Library/Spelling",
];

type Slot = Arc<OnceLock<Option<Arc<Hunspell>>>>;

static READ: Mutex<BTreeMap<String, Slot>> = Mutex::new(BTreeMap::new());

pub fn dictionary(language: &str) -> Option<Arc<Hunspell>> {
    // The map is let go before the read, so that one language does not hold up another.
    let slot =
        READ.lock().unwrap_or_else(PoisonError::into_inner).entry(language.to_owned()).or_default().clone();
    slot.get_or_init(|| read(&folders(), language).map(Arc::new)).clone()
}

/// `DICPATH`, which is Hunspell's own variable, replaces the usual places.
fn folders() -> Vec<PathBuf> {
    if let Some(paths) = env::var_os("DICPATH") {
        return env::split_paths(&paths).collect();
    }
    let own = env::home_dir().map(|home| home.join("Library/Spelling"));
    own.into_iter().chain(FOLDERS.map(PathBuf::from)).collect()
}

/// The first usable one. In a folder, `de_DE` comes before `de` and `de_AT`.
fn read(folders: &[PathBuf], language: &str) -> Option<Hunspell> {
    let homeland = format!("{language}_{}", language.to_uppercase());
    folders.iter().find_map(|folder| {
        let files = fs::read_dir(folder).ok()?.flatten();
        let mut names: Vec<String> = files
            .filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".dic")?.to_owned()))
            .collect();
        names.retain(|name| name.split(['_', '-']).next() == Some(language));
        names.sort_by_key(|name| (*name != homeland, name.clone()));
        names.iter().find_map(|name| {
            let file = |ending: &str| fs::read(folder.join(format!("{name}.{ending}"))).ok();
            Hunspell::new(language, &file("aff")?, &file("dic")?)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_homeland_comes_first_and_what_is_unusable_is_passed_over() {
        let folder = tempfile::tempdir().unwrap();
        let files = [
            ("fr_BE.aff", ""),
            ("fr_BE.dic", "1\nseptante"),
            ("fr_FR.aff", ""),
            ("fr_FR.dic", "1\nsoixante"),
            ("sl.dic", "1\nbrez"),
            ("sl_AT.aff", ""),
            ("sl_AT.dic", "0\n"),
            ("sl_SI.aff", ""),
            ("sl_SI.dic", "1\nmiza"),
            ("den.aff", ""),
            ("den.dic", "1\nword"),
        ];
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let folders = [folder.path().join("missing"), folder.path().to_owned()];
        assert!(read(&folders, "fr").unwrap().knows("soixante"));
        assert!(read(&folders, "sl").unwrap().knows("miza"));
        assert!(read(&folders, "de").is_none());
    }
}
