//! Everything that can fill the window.

mod draft;
pub(super) mod home;
pub mod leaderboard;
pub mod profile;
pub mod replay;
mod rooms;
pub mod rules;
mod settings;
mod setup;
pub mod table;

pub use crate::games::make24::screens as make24;
pub use crate::games::uno::board as uno;
