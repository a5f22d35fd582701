//! What must hold when programs of different ages meet, or share a folder.

mod data;
mod league;
mod tables;

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::ValueEnum;

use super::lab::Lab;
use crate::run::side_by_side;

#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum Trial {
    /// Released apps do all that they could on today's node, and see only rooms that they can join
    NewNode,
    /// Today's apps play unrated and alone on a released node, and hear that rating needs an update
    OldNode,
    /// Today's guest plays at a released host's table; the other way round, the guest is told why not
    Room,
    /// A released node and today's agree on every result that both can read
    League,
    /// Today's node takes over a released node's folder and backup, and keeps a copy
    Folder,
    /// Today's app takes over a released profile in the middle of a game, and keeps a copy
    Profile,
    /// A released app refuses today's record, export and saved table, and leaves them alone
    Downgrade,
}

pub fn attempt(trials: &[Trial]) -> Result<()> {
    side_by_side(trials, |trial| {
        let lab = &Lab::new()?;
        match trial {
            Trial::NewNode => tables::new_node(lab),
            Trial::OldNode => tables::old_node(lab),
            Trial::Room => tables::room(lab),
            Trial::League => league::league(lab),
            Trial::Folder => data::folder(lab),
            Trial::Profile => data::profile(lab),
            Trial::Downgrade => data::downgrade(lab),
        }
    })
}

/// Tries for up to a minute, and gives the last failure.
fn eventually<T>(attempt: impl Fn() -> Result<T>) -> Result<T> {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        match attempt() {
            Err(_) if Instant::now() < deadline => thread::sleep(Duration::from_secs(1)),
            outcome => return outcome,
        }
    }
}
