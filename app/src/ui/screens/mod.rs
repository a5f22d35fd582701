//! Everything that can fill the window.

pub(super) mod home;
pub mod rules;
pub mod settings;
pub mod uno;
