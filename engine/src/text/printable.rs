//! Messages that quote what came from a file, a peer or a keyboard.

use super::steers_layout;

/// Longer than a path, an invite or a key.
const WORD_CHARS: usize = 300;
const MESSAGE_CHARS: usize = 1000;
/// What is kept of each end of something too long.
const END_CHARS: usize = 30;

/// The message with nothing left in it that steers a terminal, and with long quotations cut short.
#[doc(hidden)]
pub fn printable(message: impl ToString) -> String {
    let escape = |c: char| match steers_layout(c) && c != '\n' {
        true => c.escape_unicode().to_string(),
        false => c.to_string(),
    };
    let escaped = String::from_iter(message.to_string().chars().map(escape));
    let words = escaped
        .split(' ')
        .map(|word| shortened(word, WORD_CHARS, END_CHARS));
    shortened(&Vec::from_iter(words).join(" "), MESSAGE_CHARS, WORD_CHARS)
}

/// Cuts from the middle, since the cause is named before or after the quotation.
fn shortened(text: &str, limit: usize, kept: usize) -> String {
    let length = text.chars().count();
    if length <= limit {
        return text.to_owned();
    }
    let (start, end) = (text.chars().take(kept), text.chars().skip(length - kept));
    start.chain(['…']).chain(end).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotations_are_escaped_and_cut_and_the_rest_stays() {
        let plain = "C:\\Zoë\\李.json, line 2: \"🐱\" is not a card\n  Use 1 to 13";
        assert_eq!(printable(plain), plain);
        assert_eq!(
            printable("a\x1b[2J\r\u{9b}\u{202e}"),
            r"a\u{1b}[2J\u{d}\u{9b}\u{202e}"
        );
        let ends = "é".repeat(END_CHARS);
        let word = printable(format!("unknown word {} here", "é".repeat(900_000)));
        assert_eq!(word, format!("unknown word {ends}…{ends} here"));
        let words = printable(format!("line 1: {}is no card", "R5 ".repeat(9_000)));
        assert!(words.starts_with("line 1: R5") && words.ends_with("R5 is no card"));
        assert_eq!(words.chars().count(), 2 * WORD_CHARS + 1);
    }
}
