//! The rules of Wildsum's games, and everything needed to check a finished one.
//!
//! Nothing here does I/O, reads a clock or asks the system for randomness, so the same
//! inputs give the same bytes on every platform.

pub mod catalog;
pub mod deck;
pub mod hash;
pub mod identity;
pub mod ledger;
pub mod rng;
pub mod rules;
pub mod text;
