//! The games, each in a module of its own.

pub mod make24;
pub mod uno;
