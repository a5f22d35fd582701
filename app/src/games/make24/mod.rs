//! The 24 puzzle.

pub mod screens;
