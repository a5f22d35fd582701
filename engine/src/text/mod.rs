//! Text that one player writes and another reads, and wording that every front end shares.

mod likeness;
mod printable;
mod typed;

use borsh::{BorshDeserialize, BorshSerialize};

pub use likeness::{Likeness, tag, told_apart};
#[doc(hidden)]
#[doc(hidden)]
pub use printable::printable;
#[doc(hidden)]
pub use typed::{plain, spellings};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    #[error("it is empty")]
    Empty,
    #[error("it is longer than {0} characters")]
    TooLong(usize),
    #[error("it contains a control character")]
    Control,
}

/// One trimmed line of at most `MAX` characters, with nothing in it that could steer a terminal
/// or reorder the text around it. Markup is left alone: escape it where it is shown.
#[derive(
    Debug,
    Clone,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    BorshSerialize,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(try_from = "String")]
pub struct Line<const MAX: usize>(String);

pub type Name = Line<24>;
pub type ChatText = Line<280>;

impl<const MAX: usize> Line<MAX> {
    pub const MAX_CHARS: usize = MAX;

    /// A line that someone has typed, of which something must be visible.
    pub fn new(text: &str) -> Result<Self, TextError> {
        let blank = |c: char| c.is_whitespace() || typed::is_invisible(c);
        match text.chars().all(blank) {
            true => Err(TextError::Empty),
            false => Self::stored(text),
        }
    }

    /// A line that was stored or signed. This rule is part of every format, so it does not follow
    /// Unicode's tables: programs of all ages must accept the same records.
    #[doc(hidden)]
    pub fn stored(text: &str) -> Result<Self, TextError> {
        let text = text.trim();
        if text.chars().all(|c| c.is_whitespace() || is_filler(c)) {
            Err(TextError::Empty)
        } else if text.chars().count() > MAX {
            Err(TextError::TooLong(MAX))
        } else if text.chars().any(steers_layout) {
            Err(TextError::Control)
        } else {
            Ok(Self(text.to_owned()))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn is_filler(c: char) -> bool {
    matches!(
        c,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{3164}' | '\u{feff}'
    )
}

fn steers_layout(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl<const MAX: usize> TryFrom<String> for Line<MAX> {
    type Error = TextError;

    fn try_from(text: String) -> Result<Self, TextError> {
        Self::stored(&text)
    }
}

impl<const MAX: usize> std::str::FromStr for Line<MAX> {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::new(text)
    }
}

impl<const MAX: usize> std::fmt::Display for Line<MAX> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&self.0)
    }
}

impl<const MAX: usize> BorshDeserialize for Line<MAX> {
    fn deserialize_reader<R: std::io::Read>(reader: &mut R) -> std::io::Result<Self> {
        let text = String::deserialize_reader(reader)?;
        // Trimming here would give signed bytes a second encoding.
        Self::stored(&text)
            .ok()
            .filter(|line| line.0 == text)
            .ok_or_else(|| std::io::Error::other("not a plain line of text"))
    }
}

pub fn capitalised(words: impl ToString) -> String {
    let words = words.to_string();
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// "1 card" or "2 cards".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "Ada", "Ada and Bob", or "Ada, Bob and Cy".
pub fn list(items: impl Iterator<Item = impl ToString>) -> String {
    match &Vec::from_iter(items.map(|item| item.to_string()))[..] {
        [] => "nobody".to_owned(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hash::encode;

    #[test]
    fn names_are_single_visible_lines() {
        assert_eq!(Name::new("  李雷 <b> ").unwrap().as_str(), "李雷 <b>");
        assert_eq!(Name::new(" \u{200b} "), Err(TextError::Empty));
        assert_eq!(Name::new(&"é".repeat(25)), Err(TextError::TooLong(24)));
        assert_eq!(Name::new("a\u{1b}[2J"), Err(TextError::Control));
        assert_eq!(Name::new("a\u{202e}b"), Err(TextError::Control));
    }

    #[test]
    fn an_invisible_name_cannot_be_typed_but_a_stored_one_opens() {
        for blank in ["\u{ad}", "\u{2800}", "\u{115f} \u{fe0f}", "\u{e0041}"] {
            assert_eq!(blank.parse::<Name>(), Err(TextError::Empty));
            let stored: Name = borsh::from_slice(&encode(blank)).unwrap();
            assert_eq!(encode(&stored), encode(blank));
            assert_eq!(Name::try_from(blank.to_owned()), Ok(stored));
        }
    }

    #[test]
    fn decoding_applies_the_same_rules() {
        assert!(borsh::from_slice::<Name>(&encode("Ada")).is_ok());
        assert!(borsh::from_slice::<Name>(&encode(" Ada")).is_err());
        assert!(borsh::from_slice::<Name>(&encode("A\nda")).is_err());
    }
}
