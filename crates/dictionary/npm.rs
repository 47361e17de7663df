//! Runs Node's tools for a build script: this crate's, and `parlor-web`'s.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

pub const NEEDS_NODE: &str = "Building Parlor needs Node.js 20.19 or newer, with npm. \
                              Install it from https://nodejs.org and run cargo again";

/// Installs what the lock file in `folder` names for run time, unless that is there already.
pub fn install(folder: &Path) -> io::Result<()> {
    let (lock, installed) =
        (folder.join("package-lock.json"), folder.join("node_modules/installed-lock.json"));
    if fs::read(&installed).ok() != Some(fs::read(&lock)?) {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        run(folder, npm, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"])?;
        fs::copy(&lock, &installed)?;
    }
    Ok(())
}

pub fn run(folder: &Path, program: &str, args: &[&str]) -> io::Result<()> {
    let output = Command::new(program).args(args).current_dir(folder).output();
    let output = output.map_err(|error| io::Error::other(format!("{NEEDS_NODE} ({program}: {error})")))?;
    if output.status.success() {
        return Ok(());
    }
    for line in String::from_utf8_lossy(&output.stderr).lines() {
        println!("cargo::warning={line}");
    }
    Err(io::Error::other(format!("`{program} {}` failed; its output is above", args.join(" "))))
}
