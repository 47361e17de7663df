//! Questions in columns.

use crate::{notes, open_quiz, quiz, shown, skipped};

#[test]
fn every_layout_gives_the_same_question() {
    let layouts = [
        "Question,A,B,C,Correct\nCapital?,Lyon,Paris,Nice,b",
        "CORRECT ANSWER\tc\tQUESTION\ta\tb\n2\tNice\tCapital?\tLyon\tParis",
        "sep=;\nquestion_text;option1;option2;option3;answer\nCapital?;Lyon;Paris;Nice;paris",
        "Quiz, round 1\n\n\nFrage;Antwort 1;Antwort 2;Antwort 3;Lösung\n;;;;\nCapital?;Lyon;Paris;Nice;2.0",
        "Pregunta,Opción A,Opción B,Opción C,Respuesta correcta\nCapital?,Lyon,Paris,Nice,B) Paris",
        "Question;Réponse 1;Réponse 2;Réponse 3;Bonne réponse\nCapital?;Lyon;Paris;Nice;Réponse 2",
        "Št.;Vprašanje;A;B;C;Pravilni odgovor\n1;Capital?;Lyon;Paris;Nice;(B)\n2;;;;;",
        "#,Question,Answer,Answer,Answer,Right\n#1,Capital?,Lyon,Paris,Nice,2",
        "Question, A, B, C\n\"Capital?\", Lyon, Paris*, Nice",
        "Question,1,2,3,4,Correct\n# easy ones\nCapital?,Lyon,,Paris,Nice,3",
        "| Question | A | B | C | Answer |\n|---|:-:|---|---|---|\n| Capital? | Lyon | Paris | Nice | B |",
        "\"Question,A,B,C,Correct\"\n\"\"\"Capital?\"\",Lyon,Paris,Nice,B\"",
        "Capital?;Lyon;Paris;Nice;B",
    ];
    for text in layouts {
        let reading = quiz(text);
        assert_eq!(
            (shown(&reading), skipped(&reading)),
            (vec!["Capital? | Lyon | Paris* | Nice".into()], vec![]),
            "{text:?}"
        );
    }
}

#[test]
fn a_quizizz_template_loses_its_instructions_and_its_poll() {
    let reading = quiz(
        "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct Answer,Time in seconds,Image Link,Answer explanation\n\
        \"Text of the question\n\n(required)\n\",Question Type,Text for option 1,Text for option 2,,,,The correct option choice (between 1-5).,Time in seconds,,\n\
        One plus two?,Multiple Choice,4,3,2,1,,2,45,https://pictures.example/a.png,Count.\n\
        Even?,Checkbox,1,2,3,4,6,\"2,4,5\",900,,\n\
        Fun?,Poll,Yes,No,,,,,,,\n\
        ,Multiple Choice,,,,,,,30,,",
    );
    assert_eq!(shown(&reading), ["One plus two? | 4 | 3* | 2 | 1 (Count.)", "Even? | 1 | 2* | 3 | 4* | 6*"]);
    assert_eq!(skipped(&reading), ["Row 5: right-missing"]);
    assert_eq!([reading.entries[0].seconds, reading.entries[1].seconds], [Some(45), None]);
    let notes = notes(&reading);
    assert!(
        ["Row 2: The template’s", "Image Link", "Row 4: The time limit “900”"]
            .iter()
            .all(|part| notes.contains(part)),
        "{notes}"
    );
}

#[test]
fn a_cell_with_two_meanings_is_settled_by_the_header_or_the_column_or_skipped() {
    let read =
        |header: &str, others: &str| quiz(format!("Question,A,B,C,D,{header}\nSum?,4,3,2,1,2\n{others}"));
    let (by_number, by_text) = ("Sum? | 4 | 3* | 2 | 1", "Sum? | 4 | 3 | 2* | 1");
    let (number_row, text_row) = ("Pet?,cat,dog,,,1\n", "Pet?,cat,dog,,,cat\n");
    assert_eq!(shown(&read("Correct answer(s) - choose at least one", ""))[0], by_number);
    assert_eq!(shown(&read("Correct answer (text)", ""))[0], by_text);
    assert_eq!(shown(&read("Correct", number_row))[0], by_number);
    assert_eq!(shown(&read("Correct", text_row))[0], by_text);
    assert!(notes(&read("Correct", number_row)).starts_with("Row 2: The right answer “2” could be"));
    for others in ["", "Pet?,cat,dog,,,A", &format!("{number_row}{text_row}")] {
        assert_eq!(skipped(&read("Correct", others)), ["Row 2: right-ambiguous"], "{others}");
    }
    assert_eq!(skipped(&quiz("Question,1,2,3,Correct\nNote?,C,A,B,A")), ["Row 2: right-ambiguous"]);
    assert_eq!(shown(&quiz("Question,A,B,Correct\nSum?,1,2,2")), ["Sum? | 1 | 2*"]);
}

#[test]
fn indexes_from_zero_are_noticed_and_a_single_zero_is_a_slip() {
    let reading = quiz("Question,A,B,Correct\nA?,x,y,0\nB?,x,y,1\nC?,x,y,0");
    assert_eq!(shown(&reading), ["A? | x* | y", "B? | x | y*", "C? | x* | y"]);
    assert!(notes(&reading).contains("counted from 0"));
    assert_eq!(skipped(&quiz("Question,A,B,Correct\nA?,x,y,0\nB?,x,y,2")), ["Row 2: right-unknown"]);
}

#[test]
fn a_bad_row_is_named_as_a_spreadsheet_numbers_it_and_the_rest_loads() {
    let reading = quiz(
        "sep=,\nQuiz\n\nQuestion,A,B,C,Correct\n\"Two\nlines?\",x,y,,A\n\nNo key?,x,y,z,\nGap?,x,y,,C\n,x,y,z,A\n\
        \"Unclosed?,x,y,z,A\nStray, comma?,x,y,z,A\nTwice?,x,x,z,A\nRound 2\nQuestion,A,B,C,Correct\n\"Jaws\" is a?,\"fish, big\",y,z,A",
    );
    assert_eq!(shown(&reading), ["Two lines? | x* | y", "\"Jaws\" is a? | fish, big* | y | z"]);
    let wanted = [
        "Row 6: right-missing",
        "Row 7: right-unknown",
        "Row 8: question-blank",
        "Row 9: quote-unclosed",
        "Row 10: row-wide",
        "Row 11: answer-twice",
        "Row 12: answers-none",
    ];
    assert_eq!(skipped(&reading), wanted);
}

#[test]
fn a_lone_answer_needs_an_open_quiz() {
    for text in ["Question;Answer\nSymbol of fluorine?;F\nLegs?;8", "Symbol of fluorine?\tF\nLegs?\t8"] {
        assert_eq!(shown(&open_quiz(text)), ["Symbol of fluorine? | F*", "Legs? | 8*"]);
        assert!(skipped(&quiz(text)).iter().map(|entry| entry.ends_with("answers-one")).eq([true, true]));
    }
}

#[test]
fn true_or_false_becomes_two_answers_in_the_files_language() {
    let cases = [
        ("Question,Answer\nIce is cold.,TRUE\nIce is hot.,false", "True", "False"),
        ("Statement,True/False\nIce is cold.,T\nIce is hot.,0", "True", "False"),
        ("Frage;Antwort\nIce is cold.;WAHR\nIce is hot.;FALSE", "Wahr", "Falsch"),
        ("Pregunta;Correcta\nIce is cold.;V\nIce is hot.;F", "Verdadero", "Falso"),
        ("Question;Réponse\nIce is cold.;VRAI\nIce is hot.;Faux", "Vrai", "Faux"),
        ("Trditev;Odgovor\nIce is cold.;drži\nIce is hot.;ne drži", "Drži", "Ne drži"),
    ];
    for (text, yes, no) in cases {
        let reading = quiz(text);
        assert_eq!(
            shown(&reading),
            [format!("Ice is cold. | {yes}* | {no}"), format!("Ice is hot. | {yes} | {no}*")]
        );
        assert!(reading.entries.iter().map(|entry| entry.truth()).eq([Some(true), Some(false)]));
    }
}

#[test]
fn with_columns_of_wrong_answers_the_right_one_is_not_always_first() {
    let reading =
        quiz("Question,Correct answer,Incorrect answer 1,Incorrect answer 2\nSum?,10,9,100\nPet?,dog,cat,");
    assert_eq!(shown(&reading), ["Sum? | 9 | 10* | 100", "Pet? | cat | dog*"]);
}
