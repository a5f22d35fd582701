//! Things to tell the player that answer no request.

use std::fmt;

use super::{Achievement, FormatError, StoreError};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    /// Another window or tab has the profile.
    Guest,
    /// A file could not be read, and a fresh one takes its place.
    SetAside {
        /// "profile" or "identity".
        what: &'static str,
        cause: FormatError,
        kept_at: String,
    },
    /// A newer version saved the profile, so this one leaves it alone.
    NewerProfile(FormatError),
    /// A newer version saved this, so this one leaves it alone.
    NewerFile {
        /// "table", "run" or "result".
        what: &'static str,
        version: u8,
    },
    NotSaving(StoreError),
    Earned(Achievement),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guest => f.write_str(
                "Your profile is open elsewhere, so you are playing here as a guest. \
                 A guest's progress is not kept.",
            ),
            Self::SetAside {
                what,
                cause,
                kept_at,
            } => write!(
                f,
                "Your {what} could not be read ({cause}), so you have a new one. \
                 The old one is kept as {kept_at}."
            ),
            Self::NewerProfile(cause) => write!(
                f,
                "A newer version of Wildsum saved your profile. \
                 It is left as it is, and nothing is saved until you update: {cause}."
            ),
            Self::NewerFile { what, version } => write!(
                f,
                "A newer version of Wildsum saved a {what} (format {version}). \
                 It is left as it is until you update."
            ),
            Self::NotSaving(cause) => write!(f, "Your progress is not being saved: {cause}."),
            Self::Earned(achievement) => write!(f, "Achievement: {}", achievement.title()),
        }
    }
}
