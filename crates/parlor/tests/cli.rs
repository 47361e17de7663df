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
    assert!(
        banner(parlor(&folder, &["serve"]).env("PARLOR_PUBLIC_URL", "")).contains("https://file.example/")
    );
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
    for game in games.as_array().unwrap() {
        assert!(game["minutes"].as_u64().unwrap() > 0, "{} does not say how long it takes", game["id"]);
    }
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

const ENVELOPE: &str =
    r#"{"word": 7, "drawing": [[[0, 255, 255, 0, 0], [0, 0, 150, 150, 0]], [[0, 128, 255], [0, 90, 0]]]}"#;

fn printed(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn recognize_prints_a_line_for_each_drawing_from_plain_text_or_gzip() {
    let folder = TempDir::new().unwrap();
    let text = format!("\u{feff}{ENVELOPE}\r\n\r\n{{\"drawing\": []}}");
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut packer, text.as_bytes()).unwrap();
    for bytes in [text.into_bytes(), packer.finish().unwrap()] {
        fs::write(folder.path().join("doodles"), bytes).unwrap();
        let lines = printed(parlor(&folder, &["recognize", "doodles", "--top", "3"]));
        let lines: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let [best, second, _] = &lines[0]["guesses"].as_array().unwrap()[..] else { panic!("{lines:?}") };
        assert_eq!((&best["word"], &lines[1..]), (&json!("envelope"), &[json!({"guesses": []})][..]));
        assert!(best["p"].as_f64() > second["p"].as_f64());
    }
}

#[test]
fn recognize_names_the_line_and_the_cause_of_a_bad_drawing() {
    let folder = TempDir::new().unwrap();
    let cases: [(&[u8], &str); 6] = [
        (b"\n{\"drawing\": [[[1, 2], [1]]]}", "line 2 of bad is not a drawing: stroke 1 is not"),
        (b"{\"drawing\": [[[1e30], [1]]]}", "past"),
        (b"{\"word\": \"cat\"}", "missing field `drawing`"),
        (b"\xff\xfe{\0", "UTF-8"),
        (b"\x1f\x8b\x08\0\0", "line 1 of bad"),
        (&[b' '; 2_000_000], "over 1 MB"),
    ];
    for (bytes, cause) in cases {
        fs::write(folder.path().join("bad"), bytes).unwrap();
        let error = refusal(parlor(&folder, &["recognize", "bad"]));
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_bot_benchmark_counts_its_words_and_writes_them_to_a_sheet_as_text() {
    let folder = TempDir::new().unwrap();
    let report = printed(parlor(&folder, &["bench-bot", "--words", "envelope,<i>joy"]));
    assert!(report.contains("drew 1 of 2 words") && report.contains("gate: 1."), "{report}");
    let sheet = fs::read_to_string(folder.path().join("contact-sheet.html")).unwrap();
    assert!(sheet.matches("<img").count() == 2 && sheet.contains("&lt;i&gt;joy"));
}

#[test]
fn the_example_settings_are_valid_and_offer_the_models_whose_keys_are_set() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("parlor.toml"), include_str!("../../../parlor.example.toml")).unwrap();
    let mut command = parlor(&folder, &["bench-bot", "--model", "none"]);
    command.envs(["DEEPSEEK", "GEMINI", "OPENAI", "ANTHROPIC"].map(|name| (format!("{name}_API_KEY"), "k")));
    assert!(refusal(command).contains("built-in, deepseek, gemini, gpt, claude"));
}
