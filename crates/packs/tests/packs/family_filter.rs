use parlor_locales::Language;
use parlor_packs::is_rude;

#[test]
fn everyday_words_that_look_like_curses_pass() {
    for (code, text) in [
        ("de", "Ich aß, und das Ass wankte"),
        ("es", "sopa de rape"),
        ("fr", "une douche et du fromage râpé"),
        ("sl", "slutnja za prašiče"),
    ] {
        let language = [Language::best_of(code)];
        assert!(!is_rude(text, &language), "{text}");
        assert!(["wanker", "douchebag", "slut"].iter().all(|curse| is_rude(curse, &language)), "{code}");
    }
}
