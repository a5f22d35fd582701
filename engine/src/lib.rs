//! The rules of Wildsum's games, and everything needed to check a finished one.
//!
//! Nothing here does I/O, reads a clock or asks the system for randomness, so the same
//! inputs give the same bytes on every platform.

pub mod deck;
pub mod game;
pub mod games;
pub mod hash;
pub mod identity;
pub mod make24;
pub mod record;
pub mod replay;
pub mod rng;
pub mod text;
pub mod uno;
