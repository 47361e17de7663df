//! Cleans names and chat for showing. Markup is left alone: it is text like any other.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

/// Enough for Tibetan or pointed Hebrew, and too few to pile marks over the lines above.
const MAX_MARKS_IN_A_ROW: usize = 4;
/// The longest family emoji has 10 code points.
const MAX_CHARS_IN_A_GRAPHEME: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    Blank,
    TooLong,
}

/// One trimmed line of at most `max_length` characters as a reader counts them, with nothing in it
/// that could steer a terminal or reorder the text around it.
pub fn clean_line(text: &str, max_length: usize) -> Result<String, Unusable> {
    if text.len() > max_length * MAX_CHARS_IN_A_GRAPHEME * 4 {
        return Err(Unusable::TooLong);
    }
    // Packs have up to 10,000 entries, and a room checks them on its own task.
    let is_plain = text.bytes().all(|byte| (b' '..=b'~').contains(&byte));
    if is_plain && (1..=max_length).contains(&text.len()) && text.split(' ').all(|word| !word.is_empty()) {
        return Ok(text.to_owned());
    }
    let mut marks = 0;
    let kept = text.nfc().filter(|&c| c.is_whitespace() || !steers(c)).filter(|&c| {
        marks = if is_mark(c) { marks + 1 } else { 0 };
        marks <= MAX_MARKS_IN_A_ROW
    });
    let kept: String = kept.map(|c| if is_blank_glyph(c) { ' ' } else { c }).collect();
    let line = kept.split_whitespace().collect::<Vec<_>>().join(" ");
    if !line.chars().any(is_visible) {
        return Err(Unusable::Blank);
    }
    let fits = line.chars().count() <= max_length || graphemes(&line).count() <= max_length;
    if fits { Ok(line) } else { Err(Unusable::TooLong) }
}

/// The characters as a reader counts them.
pub fn graphemes(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

pub fn is_right_to_left(text: &str) -> bool {
    unicode_bidi::get_base_direction(text) == unicode_bidi::Direction::Rtl
}

/// What follows a list's bullet or number, if the line has one.
pub(crate) fn without_list_mark(line: &str) -> Option<&str> {
    let (mark, rest) = line.split_once(char::is_whitespace)?;
    let is_number = mark.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u16>().is_ok());
    (is_number || ["-", "*", "•", "–"].contains(&mark)).then(|| rest.trim_start())
}

pub(crate) fn is_mark(c: char) -> bool {
    c >= '\u{300}' && c.general_category_group() == GeneralCategoryGroup::Mark
}

/// Letters and symbols by category that paint nothing: the Hangul fillers, and so on.
pub(crate) fn is_blank_glyph(c: char) -> bool {
    matches!(c, '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{2800}' | '\u{1D159}' | '\u{FFFC}')
}

/// Controls and invisible formatting. Joiners and tags stay, since emoji and Persian need them.
fn steers(c: char) -> bool {
    let needed = matches!(c, '\u{200C}' | '\u{200D}' | '\u{E0020}'..='\u{E007F}');
    c.is_control() || (!c.is_ascii() && c.general_category() == GeneralCategory::Format && !needed)
}

fn is_visible(c: char) -> bool {
    use GeneralCategoryGroup::{Letter, Number, Punctuation, Symbol};
    matches!(c.general_category_group(), Letter | Number | Punctuation | Symbol)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_to_see_is_blank() {
        for text in
            ["", " \t\n", "\u{200B}\u{200D}", "\u{3164}", "\u{2800}\u{FE0F}", "\u{301}", "\u{202E}\u{A0}"]
        {
            assert_eq!(clean_line(text, 24), Err(Unusable::Blank), "{text:?}");
        }
    }

    #[test]
    fn ordinary_names_and_markup_are_kept_as_written() {
        for text in ["Zoë", "<b>Al</b> & 'co'", "李", "👨‍👩‍👧‍👦", "❤️", "می‌خواهم", "{ $name }"]
        {
            assert_eq!(clean_line(text, 24).as_deref(), Ok(text));
        }
    }

    #[test]
    fn controls_overrides_and_piles_of_marks_go() {
        assert_eq!(clean_line(" A\u{1B}[2J\u{202E}b \r\n c\0", 24).unwrap(), "A[2Jb c");
        assert_eq!(clean_line(&format!("x{}", "\u{301}".repeat(50)), 24).unwrap().chars().count(), 5);
    }

    #[test]
    fn plain_text_is_cleaned_as_any_other() {
        for text in (0..128_u8)
            .map(char::from)
            .flat_map(|c| [format!("{c}"), format!("a{c}{c}b"), format!("abcd{c}")])
        {
            // The zero-width space is dropped, but only on the long way.
            assert_eq!(clean_line(&text, 4), clean_line(&format!("{text}\u{200B}"), 4), "{text:?}");
        }
    }

    #[test]
    fn length_is_what_a_reader_counts() {
        assert!(clean_line(&"🇸🇮".repeat(24), 24).is_ok());
        assert_eq!(clean_line(&"a".repeat(25), 24), Err(Unusable::TooLong));
        assert_eq!(clean_line(&format!("a{}", "\u{200D}".repeat(999)), 24), Err(Unusable::TooLong));
    }
}
