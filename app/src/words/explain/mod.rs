//! Errors and notices as the window words them.

mod engine;
mod network;
mod table;

use std::fmt::Display;

use super::t;

/// Something that went wrong or happened, for a player. `Display` is its English for the terminal.
pub trait Explain {
    /// One or more whole sentences.
    fn explain(&self) -> String;
}

/// For a variant that an open enum has gained, and that has no sentence of its own yet.
pub fn unforeseen(error: &impl Display) -> String {
    t!("error-unforeseen", detail = error.to_string())
}
