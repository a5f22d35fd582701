//! Tests that use the app as a player or a script would.

mod account;
mod away;
mod cli;
mod club;
mod daily;
mod evening;
mod events;
mod games;
mod hosting;
mod id;
mod merging;
mod moves;
mod placing;
mod process;
mod progress;
mod quick;
mod race;
mod sessions;
mod shipping;
mod solo;
mod solve;
mod survival;
mod ui;
mod uno;
mod versions;
mod words;
