//! Wildsum's app: the [`client`] that both programs share, and the window on top of it.

pub mod client;
pub mod sound;
pub mod ui;
#[cfg(target_arch = "wasm32")]
mod web;
