use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// Returns the exit status, standard output and standard error.
fn run(folder: &TempDir, args: &str, input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.args(args.split(' ')).current_dir(folder).env_clear().env("HOME", folder.path());
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A refused command does not read its input.
    drop(child.stdin.take().unwrap().write_all(input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_seed_repeats_play_and_the_transcript_verifies() {
    let folder = TempDir::new().unwrap();
    let play = |seed| {
        let args = format!("play dice-duel --lang en --name Ada --seed {seed} --transcript game.json");
        run(&folder, &args, b"roll\r\n\xFF\xFE\nroll")
    };
    let first = play(7);
    assert_eq!((first.0, first.2.as_str(), first.1.contains('\x1b')), (0, "", false));
    assert_eq!(first, play(7));
    assert_ne!(first, play(8));
    let (status, verdict, _) = run(&folder, "verify game.json", b"");
    assert_eq!((status, verdict.contains("of dice-duel replay")), (0, true), "{verdict}");
}

#[test]
fn the_end_of_input_saves_the_game_and_a_seeded_run_leaves_that_save_alone() {
    let folder = TempDir::new().unwrap();
    run(&folder, "play --data kept --set opener=player", b"en\nAda\n1\nB2\n");
    let save = fs::read(folder.path().join("kept/hub/tic-tac-toe.json")).unwrap();
    run(&folder, "play 1 --data kept --seed 1", b"\n\nrestart\nfinish\n");
    assert_eq!(fs::read(folder.path().join("kept/hub/tic-tac-toe.json")).unwrap(), save);
    let (status, text, _) = run(&folder, "play 1 --data kept --ascii", b"\n\n");
    assert!(
        status == 0 && text.contains("Hello, Ada!") && text.contains("saved game") && text.contains(" X "),
        "{text}"
    );
}

#[test]
fn a_bad_flag_is_refused_before_play_with_its_cause() {
    let folder = TempDir::new().unwrap();
    for (args, cause) in [
        ("chess", "no game “chess”"),
        ("sketch", "browser"),
        ("--lang xx", "English (en)"),
        ("minesweeper --set level=hard", "no setting “level”"),
        ("--set colour=red", "no game takes colour=red"),
        ("--transcript missing/game.json", "cannot write missing/game.json"),
    ] {
        let (status, text, error) = run(&folder, &format!("play {args}"), b"");
        assert!(status == 1 && text.is_empty() && error.contains(cause), "{args}: {error}");
    }
    assert_eq!(run(&folder, "play --set hard", b"").0, 2);
}

#[test]
fn a_data_folder_that_cannot_be_made_is_said_once_and_play_goes_on() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let (status, text, error) = run(&folder, "play coin-flip --data file --lang en --name Ada", b"flip\n");
    assert!(status == 0 && text.contains('🪙') && error.lines().count() == 1, "{text}{error}");
}

#[test]
fn solve_scores_each_position_and_names_a_bad_line() {
    let folder = TempDir::new().unwrap();
    // The mover wins with their fourth stone; then the mover cannot stop an open three.
    let (status, text, error) =
        run(&folder, "solve connect-four", b"\xEF\xBB\xBF121212 99\r\n\n27374\r1111111\n4\n");
    assert_eq!((status, text.as_str()), (1, "121212 18\n27374 -18\n"));
    assert!(error.contains("line 4"), "{error}");
    assert_eq!(run(&folder, "solve chess", b"").0, 2);
}
