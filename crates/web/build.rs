//! Builds `web/` with Node in a copy under `OUT_DIR`, so that the source tree is never written to.

#[path = "../dictionary/npm.rs"]
mod npm;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const INPUTS: [&str; 9] = [
    "locales",
    "web/src",
    "web/scripts/offline-games.ts",
    "web/.npmrc",
    "web/index.html",
    "web/package.json",
    "web/package-lock.json",
    "web/tsconfig.json",
    "web/vite.config.ts",
];

fn main() {
    if let Err(error) = build() {
        println!("cargo::error={error}");
    }
}

fn build() -> io::Result<()> {
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("cargo sets this"));
    let (root, out) = (folder("CARGO_MANIFEST_DIR").join("../.."), folder("OUT_DIR"));
    for input in INPUTS {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
        if out.join(input).is_dir() {
            fs::remove_dir_all(out.join(input))?;
        }
        copy(&root.join(input), &out.join(input))?;
    }

    let web = out.join("web");
    npm::run(
        &web,
        "node",
        &["-e", "const [a, b] = process.versions.node.split('.'); process.exit(+(a * 1e3 + +b < 20019))"],
    )
    .map_err(|_| io::Error::other(npm::NEEDS_NODE))?;
    npm::install(&web)?;
    npm::run(&web, "node", &["node_modules/vite/bin/vite.js", "build", "--logLevel", "warn"])?;
    fs::write(out.join("assets.rs"), asset_table(&web.join("dist"))?)
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        return fs::read_dir(from)?.try_for_each(|entry| {
            let name = entry?.file_name();
            copy(&from.join(&name), &to.join(&name))
        });
    }
    fs::create_dir_all(to.parent().expect("a file is in a folder"))?;
    fs::write(to, fs::read(from)?)
}

fn asset_table(dist: &Path) -> io::Result<String> {
    let mut names = vec!["index.html".to_owned()];
    for entry in fs::read_dir(dist.join("assets"))? {
        names.push(format!("assets/{}", entry?.file_name().to_string_lossy()));
    }
    names.retain(|name| !name.ends_with(".gz") && !name.ends_with(".br"));
    names.sort();
    let row = |name: &String| {
        let [plain, gzip, brotli] =
            ["", ".gz", ".br"].map(|end| format!("include_bytes!({:?})", dist.join(name.clone() + end)));
        format!("Asset {{ name: {name:?}, plain: {plain}, gzip: {gzip}, brotli: {brotli} }},\n")
    };
    Ok(format!("&[\n{}]", names.iter().map(row).collect::<String>()))
}
