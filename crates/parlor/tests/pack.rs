use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

struct Run {
    status: Option<i32>,
    output: String,
    error: String,
}

fn pack(folder: &TempDir, language: &str, args: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.arg("pack").args(args.split(' ')).current_dir(folder).env_clear().env("LANG", language);
    let result = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: result.status.code(), output: text(result.stdout), error: text(result.stderr) }
}

fn check(content: &str, args: &str) -> Run {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file"), content).unwrap();
    pack(&folder, "en", &format!("check file {args}"))
}

fn parsed(run: &Run) -> Value {
    serde_json::from_str(&run.output).unwrap()
}

#[test]
fn json_lists_what_was_read_and_skipped_and_can_be_read_again() {
    let run = check("Question;A;B;Correct\nPet?;cat;dog;B\n\nSum?;1;2;", "--kind questions --json");
    let question = json!({ "question": "Pet?", "answers": ["cat", "dog"], "correct": [1], "explanation": null, "seconds": null });
    let skipped = json!({ "where": "Row 4", "reason": "No answer is marked as right." });
    assert_eq!(parsed(&run), json!({ "questions": [question], "skipped": [skipped], "notes": [] }));
    assert_eq!((run.status, run.error.as_str()), (Some(0), ""));
    assert_eq!(parsed(&check(&run.output, "--kind questions --json"))["questions"], json!([question]));
    assert_eq!(parsed(&check("cat, dog", "--kind words --json"))["words"], json!(["cat", "dog"]));
}

#[test]
fn plain_output_marks_the_right_answer_and_cannot_steer_the_terminal() {
    let run = check("Q: Pet\u{1B}[2J? | cat | dog*\nQ: Sum? | 1 | 2", "--kind questions");
    let wanted =
        "Pet[2J?\n  [ ] cat\n  [x] dog\n\nRead: 1. Skipped: 1.\nLine 2: No answer is marked as right.\n";
    assert_eq!(run.output, wanted);
}

#[test]
fn nothing_usable_is_status_1_with_the_cause_and_wrong_usage_is_2() {
    let run = check("Q: Sum? | 1 | 2", "--kind questions --json");
    assert_eq!((run.status, &parsed(&run)["skipped"][0]["where"]), (Some(1), &json!("Line 1")));
    assert!(run.error.contains("Line 1: No answer is marked"), "{}", run.error);

    let run = check("%PDF-1.7", "--kind words --json");
    assert_eq!((run.status, &parsed(&run)["words"]), (Some(1), &json!([])));
    assert!(run.error.contains("This is a PDF"), "{}", run.error);

    let run = pack(&TempDir::new().unwrap(), "en", "check missing.csv --kind words");
    assert!(run.status == Some(1) && run.error.contains("missing.csv"), "{}", run.error);
    assert_eq!(check("cat", "--kind cats").status, Some(2));
}

#[test]
fn a_template_is_in_the_users_language_and_overwrites_nothing() {
    let folder = TempDir::new().unwrap();
    for kind in ["words", "questions", "open-questions", "dilemmas"] {
        assert_eq!(pack(&folder, "de", &format!("template --kind {kind} -o {kind}.csv")).status, Some(0));
        let run = pack(&folder, "en", &format!("check {kind}.csv --kind {kind} --json"));
        assert_eq!((run.status, &parsed(&run)["skipped"]), (Some(0), &json!([])), "{kind}");
    }
    assert_eq!(pack(&folder, "en", "template --kind dilemmas -o words.csv").status, Some(1));
    assert!(fs::read_to_string(folder.path().join("words.csv")).unwrap().contains("Leuchtturm"));
}
