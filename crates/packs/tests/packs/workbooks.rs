//! What only xlsx files have.

use parlor_packs::read_words;

use crate::workbook::workbook;
use crate::{notes, open_quiz, quiz, shown, skipped};

#[test]
fn cells_read_as_a_person_means_them() {
    let sheet = "Question\tAnswer\nWhole?\t12345.0\t<t=\"e\"><v>#N/A</v>\nSum?\t0.30000000000000004\nShare?\t<s=\"1\"><v>0.07</v>\n\
        Day?\t<s=\"2\"><v>25404</v>\nNoon?\t<s=\"3\"><v>0.5</v>\nCold?\t<t=\"b\"><v>1</v>\n\
        Formula?\t<><f>1+1</f><v>2</v>\n\nError?\t<t=\"e\"><v>#DIV/0!</v>";
    let reading = open_quiz(workbook(&[("Sheet1", sheet)]));
    let wanted = [
        "Whole? | 12345*",
        "Sum? | 0.3*",
        "Share? | 7%*",
        "Day? | 1969-07-20*",
        "Noon? | 12:00*",
        "Cold? | True* | False",
        "Formula? | 2*",
    ];
    assert_eq!(shown(&reading), wanted);
    assert_eq!(skipped(&reading), ["Row 10: cell-error"]);
    assert_eq!(notes(&reading), "Dates are written as year-month-day.");
}

#[test]
fn two_right_answers_stored_as_a_decimal_are_two() {
    let sheet = "Question\tAnswer 1\tAnswer 2\tAnswer 3\tCorrect answer(s)\nOdd?\t1\t2\t3\t1.3";
    assert_eq!(shown(&quiz(workbook(&[("Sheet1", sheet)]))), ["Odd? | 1* | 2 | 3*"]);
}

#[test]
fn the_fullest_visible_sheet_is_read_and_the_others_are_named() {
    let rows = |count| format!("Question\tA\tB\tCorrect\n{}", "Pet?\tcat\tdog\tB\n".repeat(count));
    let sheets = [
        ("Cover", "Our quiz"),
        ("Empty", ""),
        ("Example", &rows(1)),
        ("Quiz", &rows(2)),
        ("hidden", &rows(3)),
    ];
    let reading = quiz(workbook(&sheets));
    assert_eq!(reading.entries.len(), 2);
    assert_eq!(
        notes(&reading),
        "The sheet “Quiz” was read. Left out: Cover, Example\nRow 3: An earlier question has the same words and answers."
    );
}

#[test]
fn a_cell_is_one_phrase_wherever_its_column_is() {
    for sheet in ["\n\t\tsalt, pepper\n\n\t\t1984", "List\nLevel\tWord\neasy\tsalt, pepper\nhard\t1984"] {
        assert_eq!(read_words(&workbook(&[("Sheet1", sheet)])).unwrap().entries, ["salt, pepper", "1984"]);
    }
}

#[test]
fn text_pasted_into_one_column_is_read_as_text() {
    let reading = quiz(workbook(&[("Sheet1", "Q: Pet? | cat* | dog\n\nQ: None? | a | b")]));
    assert_eq!(
        (shown(&reading), skipped(&reading)),
        (vec!["Pet? | cat* | dog".into()], vec!["Line 3: right-missing".into()])
    );
}
