//! Everything that can fill the window.

mod draft;
pub(crate) mod home;
pub mod leaderboard;
mod looks;
pub(super) mod overlay;
pub mod profile;
mod recent;
pub mod replay;
pub mod report;
mod rooms;
pub mod rules;
pub(crate) mod settings;
mod setup;
pub mod table;
