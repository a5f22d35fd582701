//! Uno.

pub mod board;
pub(crate) mod cues;
