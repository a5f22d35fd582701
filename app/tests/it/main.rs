//! Tests that use the app as a player or a script would.

mod account;
mod cli;
mod id;
mod solve;
mod ui;
mod uno;
