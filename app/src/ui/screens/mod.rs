//! Everything that can fill the window.

pub(super) mod challenge;
mod draft;
pub(crate) mod home;
pub mod leaderboard;
mod looks;
pub(super) mod overlay;
pub mod profile;
mod race_options;
mod recent;
pub mod replay;
pub mod report;
mod rooms;
pub mod rules;
pub(crate) mod settings;
pub(crate) mod setup;
pub mod table;
