//! Wildsum's app: the [`client`] that both programs share, and the window on top of it.
//!
//! It is a library only so that its programs and tests can share it, and none of it is API.

#![doc(hidden)]

pub mod client;
pub mod games;
mod sound;
pub mod ui;
#[cfg(target_arch = "wasm32")]
mod web;
pub mod words;
