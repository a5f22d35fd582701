//! The screens, driven through their accessibility labels.

mod away;
mod club;
mod corners;
mod device;
mod direct;
mod evening;
mod frames;
mod home;
mod house_rules;
mod invite;
mod layout;
mod leaderboard;
mod make24;
mod make24_boards;
mod make24_table;
mod moves;
mod placing;
mod profile;
mod pseudo;
mod race;
mod reading;
mod replay;
mod settings;
mod table;
mod taps;
mod training;
mod trouble;
mod uno_board;
mod window;

pub use window::{Window, at_every_size};
