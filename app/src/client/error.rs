//! What can go wrong for a player, in plain words.

use super::{FormatError, StoreError};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("that cannot be imported: {0}")]
    BadImport(FormatError),
    #[error("the profile is open elsewhere: close the other window first")]
    Guest,
    #[error("could not save: {0}")]
    Store(#[from] StoreError),
    #[error("the request was interrupted")]
    Interrupted,
}
