use parlor_packs::read_dilemmas;

use crate::skipped;
use crate::workbook::workbook;

fn pairs(file: impl AsRef<[u8]>) -> (Vec<String>, Vec<String>) {
    let reading = read_dilemmas(file.as_ref()).unwrap();
    (reading.entries.iter().map(|pair| format!("{}/{}", pair.a, pair.b)).collect(), skipped(&reading))
}

#[test]
fn every_layout_gives_the_same_two() {
    let layouts = [
        "fly | swim\nsing | dance",
        "fly,swim\nsing,dance",
        "1;fly;swim\n2;sing;dance",
        "Friday\n\nOPTION B\tOption A\nswim\tfly\ndance\tsing",
        "Would you rather fly, or swim?\nWould you rather sing, or dance?",
        "Would you rather...\n1. fly or swim?\n2. sing OR dance",
        "# mine\nWould you rather fly | swim?\n\nsing or dance",
        "\"Would you rather fly, or swim?\"\n\"sing or dance\"",
        r#"{"dilemmas": [{"a": "fly", "b": "swim"}, {"a": "sing", "b": "dance"}], "skipped": []}"#,
    ];
    let wanted = (vec!["fly/swim".to_owned(), "sing/dance".to_owned()], vec![]);
    for text in layouts {
        assert_eq!(pairs(text), wanted, "{text:?}");
    }
    assert_eq!(pairs(workbook(&[("Sheet1", "\tfly\tswim\n\tsing or dance")])), wanted);
}

#[test]
fn each_language_divides_by_its_own_or() {
    let text = "Würdest du lieber fliegen oder schwimmen?\n¿Preferirías plata u oro?\n\
        Tu préfères un lingot en or ou un diamant ?\nAli bi raje bral o morju ali plaval?\nmeet Ali or meet Bo";
    let wanted = [
        "fliegen/schwimmen",
        "plata/oro",
        "un lingot en or/un diamant",
        "bral o morju/plaval",
        "meet Ali/meet Bo",
    ];
    assert_eq!(pairs(text).0, wanted);
}

#[test]
fn columns_keep_an_or_inside_an_option() {
    assert_eq!(
        pairs("rain or shine | snow\ntea | milk or juice").0,
        ["rain or shine/snow", "tea/milk or juice"]
    );
    assert_eq!(pairs("tea;milk or juice").0, ["tea/milk or juice"]);
}

#[test]
fn a_line_that_is_not_two_options_is_skipped() {
    let (entries, skipped) = pairs("fly or swim\nred or green or blue\n\njust this\na | b | c\nTea | tea");
    assert_eq!(entries, ["fly/swim"]);
    let reasons: Vec<&str> = skipped.iter().map(|entry| entry.split_once(' ').unwrap().1).collect();
    assert_eq!(reasons, ["2: or-twice", "4: options-not-two", "5: options-not-two", "6: options-same"]);
}
