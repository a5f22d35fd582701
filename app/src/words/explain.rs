//! Errors and notices as the window words them.

/// Something that went wrong or happened, for a player. `Display` is its English for the terminal.
pub trait Explain {
    /// One or more whole sentences.
    fn explain(&self) -> String;
}
