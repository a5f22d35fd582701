//! The name under which a way to play is counted.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const MAX_BYTES: usize = 24;

/// A game's tables, or one of its solo modes. Each game names its own, and a profile keeps the
/// figures of one that this program does not have.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mode {
    bytes: [u8; MAX_BYTES],
    length: usize,
}

impl Mode {
    /// # Panics
    /// If the name is longer than 24 bytes.
    pub const fn named(name: &str) -> Self {
        let (mut bytes, length) = ([0; MAX_BYTES], name.len());
        bytes
            .split_at_mut(length)
            .0
            .copy_from_slice(name.as_bytes());
        Self { bytes, length }
    }

    pub fn name(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).expect("it was copied from text")
    }
}

impl fmt::Debug for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl Serialize for Mode {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Mode {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let name = String::deserialize(from)?;
        let is_plain = name.bytes().all(|byte| byte.is_ascii_graphic());
        if !is_plain || !(1..=MAX_BYTES).contains(&name.len()) {
            return Err(de::Error::custom("that is not the name of a mode"));
        }
        Ok(Self::named(&name))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_str, from_value, json};

    use super::*;
    use crate::client::layout::{read_profile, write_profile};

    #[test]
    fn the_figures_of_an_unknown_mode_are_kept() {
        let file = br#"{"format": "Wildsum profile", "version": 2, "name": "Ada",
            "progress": {"stats": {"race": {"best_score": 3}}}}"#;
        let written: Value = from_str(&write_profile(&read_profile(file).unwrap())).unwrap();
        assert_eq!(written["progress"]["stats"]["race"]["best_score"], 3);
    }

    #[test]
    fn a_name_that_could_not_be_shown_is_refused() {
        for name in ["", "a\nb", &"x".repeat(MAX_BYTES + 1)] {
            assert!(from_value::<Mode>(json!(name)).is_err(), "{name:?}");
        }
    }
}
