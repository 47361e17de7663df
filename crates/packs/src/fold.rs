use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use crate::text::{is_blank_glyph, is_mark};

/// The letters and digits of `text` in a form for comparing, never for showing.
///
/// Case, spacing, punctuation, invisible marks and Unicode form go, and so do the diacritics that
/// people leave off. Marks that make another word, as in Hindi, Thai and Japanese, stay.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect();
    }
    let mut folded = String::new();
    // The letter that the next mark would sit on.
    let mut base = None;
    for c in text.nfkd().default_case_fold().nfkd() {
        if is_mark(c) {
            if base.is_some_and(|base| mark_matters(base, c)) {
                folded.push(c);
            }
        } else if c.is_alphanumeric() && !is_blank_glyph(c) && !is_ornament(c) {
            base = Some(c);
            match plain_spelling(c) {
                Some(plain) => folded.push_str(plain),
                None => folded.push(c),
            }
        } else if !matches!(c, '\u{200C}' | '\u{200D}') {
            base = None;
        }
    }
    folded.nfc().collect()
}

fn mark_matters(base: char, mark: char) -> bool {
    let invisible =
        matches!(mark, '\u{34F}' | '\u{180B}'..='\u{180F}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..);
    // й, ў and ї are letters of their own, which nobody types as и, у and і.
    let own_letter = matches!((base, mark), ('и' | 'у', '\u{306}') | ('і', '\u{308}'));
    // Latin, Greek, Cyrillic, Hebrew and Arabic, with their extensions.
    let optional = matches!(base, '\0'..='\u{52F}' | '\u{590}'..='\u{6FF}' | '\u{750}'..='\u{77F}' | '\u{1E00}'..='\u{1FFF}');
    own_letter || !(invisible || optional)
}

/// Letters by category that are not spelling: the Arabic tatweel, and apostrophe look-alikes.
fn is_ornament(c: char) -> bool {
    matches!(c, '\u{640}' | '\u{2B9}'..='\u{2BF}')
}

/// Letters whose diacritic is part of the code point, and variants that keyboards mix up.
fn plain_spelling(c: char) -> Option<&'static str> {
    Some(match c {
        'æ' => "ae",
        'œ' => "oe",
        'ø' => "o",
        'ł' => "l",
        'đ' | 'ð' => "d",
        'ħ' => "h",
        'ı' => "i",
        'þ' => "th",
        'ٱ' => "ا",
        'ة' => "ه",
        'ى' | 'ی' => "ي",
        'ک' => "ك",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::fold;

    #[test]
    fn what_people_leave_off_does_not_count() {
        let pairs = [
            ("Ice Cream", " icecream! "),
            ("t-shirt", "T shirt"),
            ("jack-o’-lantern", "jack o' lantern"),
            ("café", "cafe\u{301}"),
            ("café", "ＣＡＦＥ"),
            ("piñata", "pi\u{200B}na\u{AD}ta\u{FE0F}"),
            ("Straße", "STRASSE"),
            ("Łódź", "lodz"),
            ("œuf", "oeuf"),
            ("İstanbul", "ıstanbul"),
            ("phở", "pho"),
            ("čebela", "cebela"),
            ("ήλιος", "ΗΛΙΟΣ"),
            ("ёлка", "Елка"),
            ("שָׁלוֹם", "שלום"),
            ("أَسَد", "اسـد"),
            ("ガム", "ｶﾞﾑ"),
            ("葛", "葛\u{E0100}"),
        ];
        for (word, guess) in pairs {
            assert_eq!(fold(word), fold(guess), "{word} and {guess}");
            assert!(!fold(word).is_empty());
        }
    }

    #[test]
    fn ascii_folds_alike_beside_other_text() {
        let ascii: String = (0..128_u8).map(char::from).collect();
        assert_eq!(fold(&format!("{ascii}é")), fold(&ascii) + "e");
    }

    #[test]
    fn marks_that_make_another_word_stay() {
        for (word, other) in
            [("काम", "कम"), ("कुल", "कल"), ("ข้าว", "ขาว"), ("かぎ", "かき"), ("パン", "バン"), ("мой", "мои")]
        {
            assert_ne!(fold(word), fold(other), "{word} and {other}");
        }
    }
}
