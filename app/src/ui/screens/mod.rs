//! Everything that can fill the window.

mod draft;
pub(super) mod home;
pub mod leaderboard;
pub mod make24;
pub mod profile;
pub mod replay;
mod rooms;
pub mod rules;
mod settings;
mod setup;
pub mod table;
pub mod uno;
