//! The screens, driven through their accessibility labels.

mod home;
mod leaderboard;
mod make24;
mod profile;
mod replay;
mod settings;
mod table;
mod trouble;
mod uno_board;
mod window;

pub use window::{Window, at_every_size};
