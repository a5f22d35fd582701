//! The screens, driven through their accessibility labels.

mod make24;
mod settings;
mod window;

pub use window::{Window, at_every_size};
mod uno_board;
