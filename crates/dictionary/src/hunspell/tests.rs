use super::Hunspell;

fn dictionary(language: &str, aff: &str, stems: &str) -> Hunspell {
    let (aff, dic) = (format!("SET UTF-8\n{aff}"), format!("9\n{}", stems.replace(' ', "\n")));
    Hunspell::new(language, aff.as_bytes(), dic.as_bytes()).unwrap()
}

#[track_caller]
fn check(dictionary: &Hunspell, known: &str, unknown: &str) {
    for word in known.split(' ') {
        assert!(dictionary.knows(word), "{word} is refused");
    }
    for word in unknown.split(' ') {
        assert!(!dictionary.knows(word), "{word} is accepted");
    }
}

#[test]
fn both_files_are_read_in_the_encoding_that_the_rules_name() {
    let aff = b"SET ISO8859-2\r\nSFX A Y 1\r\nSFX A ka \xe8ica ka\r\n";
    let slovene = Hunspell::new("sl", aff, b"2\r\n\xbeaba\r\nroka/A\r\n").unwrap();
    check(&slovene, "žaba roka ročica", "zaba rocica žabčica");
    assert!(Hunspell::new("sl", b"SET EBCDIC", b"1\nroka").is_none());
}

#[test]
fn an_affix_needs_its_flag_and_its_condition() {
    let aff = "SFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [aeiou]y\nSFX D N 1\nSFX D 0 ed .\n\
               PFX R Y 1\nPFX R 0 re [^r]";
    let english = dictionary("en", aff, "try/SR play/SDR ray/SR shy");
    check(
        &english,
        "try tries plays played replay replays retries",
        "trys plaies shies reshy reray replayed ies ",
    );
}

#[test]
fn flags_may_be_pairs_numbers_or_aliases_and_suffixes_may_stack() {
    let rules = |first: &str, second: &str, gives: &str| {
        format!("SFX {first} Y 1\nSFX {first} 0 er/{gives} .\nSFX {second} Y 1\nSFX {second} 0 s .")
    };
    let styles = [
        (format!("FLAG long\n{}", rules("Aa", "Ab", "Ab")), "sing/ZzAa talk/ZAab"),
        (format!("FLAG num\n{}", rules("12", "7", "7")), "sing/3,12 talk/1,2"),
        (format!("AF 2\nAF AZ\nAF B\n{}", rules("A", "B", "2")), "sing/1 talk/5"),
    ];
    for (aff, stems) in styles {
        check(&dictionary("en", &aff, stems), "sing singer singers talk", "sings singser talker");
    }
}

#[test]
fn half_made_and_forbidden_words_are_refused() {
    let aff = "NEEDAFFIX n\nFORBIDDENWORD !\nCIRCUMFIX c\nSFX E Y 1\nSFX E 0 en .\n\
               PFX G Y 1\nPFX G 0 ge/c .\nSFX T Y 1\nSFX T 0 t/cG .";
    check(&dictionary("de", aff, "sag/nET tu/E tuen/!"), "sagen gesagt tu", "sag sagt gesag tuen");
}

#[test]
fn compounds_join_by_their_flags() {
    let aff = "COMPOUNDBEGIN x\nCOMPOUNDMIDDLE y\nCOMPOUNDEND z\nONLYINCOMPOUND o\nCOMPOUNDPERMITFLAG c\n\
               SFX F Y 1\nSFX F 0 s/xoc .\nSFX N Y 1\nSFX N 0 en .";
    let german = dictionary("de", aff, "Arbeit/F Haus/xy Tür/xzN Ei/xz");
    check(&german, "haustür haustüren arbeitstür türhaustür", "türhaus arbeits arbeittür türentür hausei");
}

#[test]
fn names_and_abbreviations_are_no_words_and_stand_ins_are_understood() {
    check(&dictionary("fr", "", "cœur Paris ADN moelle"), "cœur coeur moelle", "paris adn mœlle");
    check(&dictionary("de", "", "Straße Wasser PKW"), "straße strasse wasser", "waßer pkw");
}

#[test]
fn a_broken_rule_is_passed_over() {
    let aff = "SFX\nSFX A Y\nSFX A 0 s [^\nFLAG\nCOMPOUNDMIN many\nCOMPOUNDFLAG\nPFX B 0";
    check(&dictionary("en", aff, "/ /A cat/A"), "cat cats", "s dog");
}
