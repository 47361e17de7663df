//! Embeds every file under `locales/`, so that a new language is one new folder.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR").expect("cargo sets this")).join("../../locales");
    println!("cargo::rerun-if-changed={}", root.display());
    let mut table = String::from("&[\n");
    for language in sorted_entries(&root)?.iter().filter(|path| path.is_dir()) {
        for path in [sorted_entries(language)?, sorted_entries(&language.join("decks"))?].concat() {
            if path.extension().is_some_and(|extension| extension == "ftl" || extension == "txt") {
                let (language, name) = (file_name(language), file_name(&path));
                table += &format!(
                    "File {{ language: {language:?}, name: {name:?}, text: include_str!({path:?}) }},\n"
                );
            }
        }
    }
    fs::write(Path::new(&env::var("OUT_DIR").expect("cargo sets this")).join("files.rs"), table + "]")
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
