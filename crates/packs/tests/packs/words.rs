use parlor_packs::{Reading, read_words};

use crate::{notes, skipped};

fn read(text: &str) -> Reading<String> {
    read_words(text.as_bytes()).unwrap()
}

#[test]
fn every_layout_gives_the_same_three() {
    let layouts = [
        "ice cream\n\ncat\ndog",
        "ice cream\n\ncat, dog",
        "ice cream,cat;\tdog\nCAT\n",
        "# pets, mostly\nice cream # cold\ncat, # no, not that\ndog",
        "\"ice cream\", \"cat\" ,\"dog\"",
        "sep=;\nice cream;cat;dog",
        "Word\nice cream\ncat\ndog",
        "Words\nice cream, cat, dog",
        "Friday\n\nWÖRTER\nice cream\ncat\ndog",
        "Friday words\n\nice cream\ncat\ndog",
        "For Friday:\nice cream\ncat\ndog",
        "Party;;\n\nice cream;cat;dog",
        "Party\n#;Category;Word\n1;food, cold;ice cream\n2;pet;cat\n3;pet;dog\n4;;",
        "mot,notes\nice cream,x\ncat,\ndog,y",
        "| Word | Hint |\n|---|---|\n| ice cream | cold |\n| cat | |\n| dog | |",
        "Word,\nice cream,cold\ncat,a pet\ndog,",
        ",Word\n7,ice cream\n8,cat\n9,dog",
        "1,ice cream\n2,cat\n3,dog",
        "1. ice cream\n2. cat\n3. dog",
        "- ice cream\n- cat\n- dog",
        r#"["ice cream", "cat", "dog"]"#,
    ];
    for text in layouts {
        let reading = read(text);
        assert_eq!(
            (reading.entries.join("/"), skipped(&reading)),
            ("ice cream/cat/dog".into(), vec![]),
            "{text:?}"
        );
    }
}

#[test]
fn what_only_resembles_a_header_a_comment_or_markup_is_a_word() {
    assert_eq!(read("cat\nword\ndog").entries, ["cat", "word", "dog"]);
    assert_eq!(read("word, cat").entries, ["word", "cat"]);
    assert_eq!(read("question, answer, cat").entries, ["question", "answer", "cat"]);
    assert_eq!(read("a, b, cat").entries, ["a", "b", "cat"]);
    assert_eq!(
        read("C# major\n\"salt, pepper\"\n<b>x</b>\n'tis").entries,
        ["C# major", "salt, pepper", "<b>x</b>", "'tis"]
    );
}

#[test]
fn a_header_and_unused_columns_are_noted() {
    assert_eq!(
        notes(&read("Word,Level\ncat,easy")),
        "Row 1: “Word” was taken as the header.\nColumns left out: Level"
    );
    assert!(notes(&read("Word,\ndog,\ncat,a pet")).ends_with("Columns left out: a pet"));
    assert_eq!(
        notes(&read("C\nc\nC++")),
        "Line 3: “C++” was left out, since a guess cannot tell it from “C”."
    );
    assert!(notes(&read("cat,Katze\ndog,Hund")).starts_with("Every column was read."));
}

#[test]
fn an_unplayable_word_is_skipped_by_its_line() {
    let reading = read(&format!("cat\n\n?!, dog\n{}\n\"fish\nbird", "x".repeat(41)));
    assert_eq!(reading.entries, ["cat", "dog", "bird"]);
    assert_eq!(
        skipped(&reading),
        ["Line 3: phrase-no-letters", "Line 4: phrase-long", "Line 5: quote-unclosed"]
    );
}
