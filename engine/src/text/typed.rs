//! The many ways in which keyboards and messengers spell one text.

use icu_properties::props::{BinaryProperty, Dash, DefaultIgnorableCodePoint};
use unicode_normalization::UnicodeNormalization;

/// It leaves no ink, though Unicode counts it as a symbol.
const BLANK_BRAILLE: char = '\u{2800}';

pub(super) fn is_invisible(c: char) -> bool {
    !c.is_ascii() && (DefaultIgnorableCodePoint::for_char(c) || c == BLANK_BRAILLE)
}

/// The text in one spelling: composed, of ordinary width, with plain dashes and nothing invisible.
pub fn plain(text: &str) -> String {
    let visible = text.chars().filter(|&c| !is_invisible(c));
    let dashed = |c| if Dash::for_char(c) { '-' } else { c };
    visible.nfkc().map(dashed).collect()
}

/// The text as it was typed, and then composed and decomposed where those differ.
pub fn spellings(text: &str) -> Vec<String> {
    let mut all = vec![text.to_owned()];
    for other in [text.nfc().collect(), text.nfd().collect()] {
        if !all.contains(&other) {
            all.push(other);
        }
    }
    all
}
