//! Everything that can fill the window.

pub(super) mod home;
pub mod make24;
pub mod rules;
pub mod settings;
pub mod uno;
