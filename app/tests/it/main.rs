//! Tests that use the app as a player or a script would.

mod account;
mod away;
mod cli;
mod daily;
mod evening;
mod events;
mod games;
mod id;
mod merging;
mod moves;
mod placing;
mod process;
mod progress;
mod quick;
mod sessions;
mod solo;
mod solve;
mod survival;
mod ui;
mod uno;
mod versions;
mod words;
