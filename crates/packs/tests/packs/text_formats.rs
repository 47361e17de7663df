//! Questions in lines and in JSON.

use crate::{notes, open_quiz, quiz, shown, skipped};

#[test]
fn pipes() {
    let reading = quiz(
        "Friday quiz\n# a comment\nQ: Sign? | + | ** | 2*3 | a\\|b\nq2: Even? | 2* | 3 | 4* |\nUnlabelled? | *x | y\n\
        Q: Five? | a | b | c | d | e*\nQ: Short? | a* | b | | | Why\nQ: Three? | a | b* | c | It is the second.\n\
        Q: Who? | Ann* | Bo | Martin Luther King Jr.\nQ: Ice is cold. | true\n\nQ: No star? | a | b\nQ: Open? | yes*\nstray",
    );
    let wanted = [
        "Sign? | + | ** | 2*3 | a|b",
        "Even? | 2* | 3 | 4*",
        "Unlabelled? | x* | y",
        "Five? | a | b | c | d | e*",
        "Short? | a* | b (Why)",
        "Three? | a | b* | c (It is the second.)",
        "Who? | Ann* | Bo | Martin Luther King Jr.",
        "Ice is cold. | True* | False",
    ];
    assert_eq!(shown(&reading), wanted);
    assert_eq!(reading.entries[0].answers[1], "*");
    assert_eq!(
        skipped(&reading),
        ["Line 12: right-missing", "Line 13: answers-one", "Line 14: answers-none"]
    );
    assert!(notes(&reading).contains("Line 8: “It is the second.” was taken as the explanation."));
    assert_eq!(shown(&quiz("Quiz\nby me\nQ: Sum? | 1 | 2*")), ["Sum? | 1 | 2*"]);
    assert_eq!(shown(&open_quiz("Q: Open? | yes*\nQ: Bare? | no")), ["Open? | yes*", "Bare? | no*"]);
}

#[test]
fn pipes_that_went_through_a_spreadsheet_or_a_chat() {
    let files = [
        r#""Q: Say ""hi""? | a | b*""#,
        r#""Q: Say ""hi""? "| a | b*"#,
        "Quiz;;\n\"Q: Say \"\"hi\"\"?\";a;b*",
        "Say \"hi\"?\ta\tb*",
        "```text\nQ: Say \"hi\"? | a | b*\n| |\n```",
    ];
    for file in files {
        let reading = quiz(file);
        assert_eq!(
            (shown(&reading), skipped(&reading)),
            (vec!["Say \"hi\"? | a | b*".into()], vec![]),
            "{file}"
        );
    }
}

#[test]
fn aiken() {
    let reading = quiz(
        "Friday quiz\n\nA.D. 1861: Lincoln was\nwhat?\na. king\nb. president\nanswer: b\nExplanation: The 16th.\n\
        Note?\nA) B\nB) A\nANSWER: A\nNo key?\nA) x\nB) y\nFar?\nA) x\nB) y\nANSWER: E\n\nFrage: Beide?\n(A) x\n(B) y\nAntwort: A, B",
    );
    assert_eq!(
        shown(&reading),
        [
            "A.D. 1861: Lincoln was what? | king | president* (The 16th.)",
            "Note? | B* | A",
            "Beide? | x* | y*"
        ]
    );
    assert_eq!(skipped(&reading), ["Line 13: right-missing", "Line 16: right-unknown"]);
    assert_eq!(
        shown(&open_quiz("Q: Legs?\nA: 8\nQ: Capital?\nAnswer: Paris")),
        ["Legs? | 8*", "Capital? | Paris*"]
    );
}

#[test]
fn gift() {
    let reading = quiz(
        "$CATEGORY: top\n\n::a\\:b:: Ice is cold.{T}\nIce is hot. {FALSE#no#yes}\n\n\
        Two is {~odd =even#It halves.} always.\n\n\
        ::b::[html]<p>Is 1 &lt; 2 \\{really\\}?</p>{\n// hm\n=<b>1+1\\=2</b>\n~x = 5#no\n####So it is.\n}\n\n\
        Both? {~%50%a ~%50%b ~%-100%c}\n\nPart? {=a ~%50%b}\n\n\
        Match {=a -> b =c -> d}\n\nYear? {#1822:5}\n\nEssay {}\n\nOpen? {=a ~b\n\nShort? {=four =4}",
    );
    let wanted = [
        "Ice is cold. | True* | False",
        "Ice is hot. | True | False*",
        "Two is _____ always. | odd | even* (It halves.)",
        "Is 1 < 2 {really}? | 1+1=2* | x = 5 (So it is.)",
        "Both? | a* | b* | c",
        "Part? | a* | b",
    ];
    assert_eq!(shown(&reading), wanted);
    let wanted = [
        "Line 19: gift-kind",
        "Line 21: gift-kind",
        "Line 23: gift-kind",
        "Line 25: brace-unclosed",
        "Line 27: answers-one",
    ];
    assert_eq!(skipped(&reading), wanted);
    assert_eq!(shown(&open_quiz("Short? {=four =4}")), ["Short? | four*"]);
}

#[test]
fn open_trivia_db_is_decoded_once_in_each_of_its_encodings() {
    let reading = quiz(
        r#"{"results": [
        {"type": "boolean", "question": "&amp;lt; isn&#039;t &lt;b&gt;", "correct_answer": "False", "incorrect_answers": ["True"]},
        {"type": "multiple", "question": "Which%20caf%C3%A9%3F", "correct_answer": "b%20b", "incorrect_answers": ["a"]},
        {"type": "bXVsdGlwbGU=", "question": "V2h5Pw==", "correct_answer": "YQ==", "incorrect_answers": ["Yg=="]},
        {"question": "Half?", "correct_answer": "a"}, 7]}"#,
    );
    assert_eq!(
        shown(&reading),
        ["&lt; isn't <b> | True | False*", "Which café? | a | b b*", "Why? | a* | b"]
    );
    assert_eq!(skipped(&reading), ["Entry 4: json-field", "Entry 5: json-field"]);
}

#[test]
fn parlors_own_json_is_not_decoded_and_takes_no_link_as_a_picture() {
    let reading = quiz(
        r#"[{"question": "&amp;\u001b?", "answers": [1, 2.0], "correct": 1, "explanation": null},
        {"question": "Far?", "answers": ["a", "b"], "correct": [2]},
        {"question": "Link?", "answers": ["a", "b"], "correct": [0], "picture": "https://pictures.example/a.png"}]"#,
    );
    assert_eq!(shown(&reading), ["&amp;? | 1 | 2*"]);
    assert_eq!(skipped(&reading), ["Entry 2: right-unknown", "Entry 3: picture-not-embedded"]);
}

#[test]
fn a_wrapped_question_a_starred_last_field_and_a_repeat_are_read_with_a_note() {
    let reading = quiz(
        "Q: Which city is the capital\nof France? | Paris* | Nice\n\
        Q: Italy? | Milan | Turin | Pisa | Bari | It is Rome*\nQ: Which city is the capital of France? | Paris | Nice*",
    );
    assert_eq!(shown(&reading)[0], "Which city is the capital of France? | Paris* | Nice");
    assert_eq!(
        notes(&reading).lines().collect::<Vec<_>>(),
        [
            "Line 1: Several lines were joined into one question.",
            "Line 3: “It is Rome*” was taken as an answer, not as the explanation.",
            "Line 4: An earlier question has the same words and answers."
        ]
    );
}
