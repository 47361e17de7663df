use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const LOOPBACK: [&str; 2] = ["--bind", "127.0.0.1"];

fn parlor(folder: &TempDir, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.args(args).current_dir(folder).env_clear().env("HOME", folder.path());
    command
}

/// Checks for one line on standard error, nothing on standard output and status 1.
#[track_caller]
fn refusal(mut command: Command) -> String {
    let output = command.output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), output.stdout.len(), error.lines().count()),
        (Some(1), 0, 1),
        "{error}"
    );
    error
}

/// Starts the server, and ends it once it has said where it listens.
fn banner(command: &mut Command) -> String {
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut text = String::new();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    while !text.contains("Listening on") && output.read_line(&mut text).unwrap() > 0 {}
    child.kill().unwrap();
    child.wait().unwrap();
    text
}

#[test]
fn with_no_command_it_prints_a_link_and_a_qr_code_and_makes_its_database() {
    let folder = TempDir::new().unwrap();
    let text = banner(parlor(&folder, &LOOPBACK).args(["--port", "0"]));
    assert!(text.starts_with("Parlor is ready: http://localhost:"), "{text}");
    assert!(
        text.lines().filter(|line| line.starts_with("████")).count() > 12 && !text.contains('\x1b'),
        "{text}"
    );
    let data = text.split("saved in ").nth(1).unwrap().split(". Ctrl").next().unwrap();
    assert!(
        data.starts_with(folder.path().to_str().unwrap()) && fs::exists(format!("{data}/parlor.db")).unwrap()
    );
}

#[test]
fn a_flag_beats_a_variable_which_beats_the_file() {
    let folder = TempDir::new().unwrap();
    let file = "bind = '127.0.0.1'\nport = 0\npublic-url = 'https://file.example/'\nbase_path = 'games'\ndata = 'kept'";
    fs::write(folder.path().join("parlor.toml"), file).unwrap();
    let variable = ("PARLOR_PUBLIC_URL", "https://variable.example");
    assert!(banner(&mut parlor(&folder, &["serve"])).contains("ready: https://file.example/games/\n"));
    assert!(banner(parlor(&folder, &["serve"]).envs([variable])).contains("https://variable.example/games/"));
    let flag = ["serve", "--public-url", "https://flag.example/own"];
    assert!(banner(parlor(&folder, &flag).envs([variable])).contains("https://flag.example/own/\n"));
    assert!(folder.path().join("kept/parlor.db").exists());
}

#[test]
fn a_port_in_use_gets_its_cause_and_mend() {
    let (folder, taken) = (TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port().to_string();
    let error = refusal(parlor(&folder, &[&LOOPBACK[..], &["--port", &port]].concat()));
    assert!(error.contains(&format!("port {port} is in use")) && error.contains("--port"), "{error}");
}

#[test]
fn an_unusable_data_folder_gets_its_cause_and_mend() {
    let folder = TempDir::new().unwrap();
    let serve_in =
        |data| refusal(parlor(&folder, &[&LOOPBACK[..], &["--port", "0", "--data", data]].concat()));
    // Permissions would not stop root, so these are unwritable in other ways.
    fs::write(folder.path().join("file"), "").unwrap();
    fs::create_dir_all(folder.path().join("blocked/parlor.db")).unwrap();
    for data in ["file/below", "blocked"] {
        let error = serve_in(data);
        assert!(
            error.contains(&format!("cannot write to the data folder {data}: ")) && error.contains("--data"),
            "{error}"
        );
    }
    fs::write(folder.path().join("parlor.db"), "This is somebody's shopping list, and not a database.")
        .unwrap();
    assert!(serve_in(".").contains("is damaged"));
}

#[test]
fn a_bad_settings_file_names_the_key_or_the_line() {
    let folder = TempDir::new().unwrap();
    for (text, cause) in
        [("prot = 1", "prot"), ("port = 'x'", "port"), ("keep_away = 'soon'", "10m"), ("\nport =", "line 2")]
    {
        fs::write(folder.path().join("bad.toml"), text).unwrap();
        let error = refusal(parlor(&folder, &[&LOOPBACK[..], &["--config", "bad.toml"]].concat()));
        assert!(error.contains(cause), "{error}");
    }
    assert!(refusal(parlor(&folder, &["--config", "missing.toml"])).contains("cannot read missing.toml"));
}

#[test]
fn wrong_usage_is_status_2() {
    let folder = TempDir::new().unwrap();
    for args in
        [&["--port", "70000"][..], &["--base-path", "/a b"], &["--trusted-proxy", "proxy"], &["dance"]]
    {
        assert_eq!(parlor(&folder, args).output().unwrap().status.code(), Some(2), "{args:?}");
    }
}

#[test]
fn the_catalogue_comes_as_json() {
    let output = parlor(&TempDir::new().unwrap(), &["games", "--json"]).output().unwrap();
    let games: Value = serde_json::from_slice(&output.stdout).unwrap();
    let fields = ["id", "name", "kind", "min_players", "max_players"].map(|field| games[0][field].clone());
    assert_eq!(json!(fields), json!(["sketch", "Sketch", "drawing", 2, 40]));
}

/// These were saved from real games, and never change: a later version must still verify them.
#[test]
fn released_transcripts_verify_and_a_changed_one_does_not() {
    let folder = TempDir::new().unwrap();
    let paths: Vec<_> =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap().collect();
    assert!(paths.len() >= parlor_games::catalogue().iter().count());
    for path in paths.into_iter().map(|entry| entry.unwrap().path()) {
        assert!(parlor(&folder, &["verify"]).arg(&path).output().unwrap().status.success(), "{path:?}");

        let mut transcript: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        transcript["outcome"]["scores"][0] = 12_345.into();
        fs::write(folder.path().join("changed.json"), transcript.to_string()).unwrap();
        assert!(refusal(parlor(&folder, &["verify", "changed.json"])).contains("another outcome"));
    }
}
