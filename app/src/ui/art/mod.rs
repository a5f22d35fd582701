//! Everything that is drawn as vectors: icons, suits and cards.

pub mod card;
mod faces;
mod icon;
mod numerals;
pub mod pen;
pub mod portrait;
pub mod reaction;
pub mod suit;

pub use icon::Icon;
