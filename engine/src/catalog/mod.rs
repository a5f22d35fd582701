//! The games, and enums over them that let one log, table and witness serve them all.
//!
//! A game is a module here and a line in the list below.

mod dispatch;
mod spec;

pub mod make24;
pub mod uno;

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

pub use spec::{Spec, Unknown};

use crate::rng::Rng;
use crate::rules::{
    Answer, BotLevel, CardId, Conduct, Correction, Named, Need, RuleList, Rules, Seat, Seats, Slot,
    UnknownRule, Version, View,
};

// A move is signed with its game's place in this list, so add at the end.
dispatch::games! {
    Uno: uno::Uno = "uno",
    Make24: make24::Classic = "24",
}

/// A game of the list, which can be picked out of the enums and put into them.
pub trait Listed: Conduct {
    const KIND: GameKind;

    fn of(game: &AnyGame) -> Option<&Self>;
    fn options_of(options: &Options) -> Option<&Self::Options>;
    fn move_of(mv: &Move) -> Option<&Self::Move>;
    fn error_of(error: &Error) -> Option<&Self::Error>;
    fn any_options(options: Self::Options) -> Options;
    fn any_move(mv: Self::Move) -> Move;
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a game: write {names}", names = Vec::from_iter(GameKind::ALL.iter().map(|game| game.name())).join(" or "))]
pub struct UnknownGame(pub(crate) String);

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl std::str::FromStr for GameKind {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        let named = Self::ALL
            .iter()
            .copied()
            .find(|kind| kind.name().eq_ignore_ascii_case(text));
        named.ok_or_else(|| UnknownGame(text.to_owned()))
    }
}

/// A move that was made, with the faces that it turned up.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    pub seat: Seat,
    pub mv: Move,
    pub faces: Vec<CardId>,
}

impl Played {
    pub fn new(seat: Seat, mv: Move, faces: Vec<CardId>) -> Self {
        Self { seat, mv, faces }
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&AnyGame::describe(&self.mv, &self.faces))
    }
}
