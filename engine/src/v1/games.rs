//! Version 1 of [`catalog`]: Uno and 24, and no other game.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

pub use crate::catalog::UnknownGame;

use super::game::{CardId, Game, Seat, Snapshot};
use super::uno::{self, Uno};
use crate::catalog::make24::{self, Classic};
use crate::{alike, catalog};

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    BorshSerialize,
    BorshDeserialize,
    Serialize,
    Deserialize,
)]
pub enum GameKind {
    #[serde(rename = "uno")]
    Uno,
    #[serde(rename = "24")]
    Make24,
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
pub enum Options {
    #[serde(rename = "uno")]
    Uno(uno::Options),
    #[serde(rename = "24")]
    Make24(make24::Options),
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Move {
    Uno(uno::Move),
    Make24(make24::Move),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Uno(uno::Error),
    #[error(transparent)]
    Make24(make24::Error),
    #[error("that move belongs to another game")]
    OtherGame,
}

/// The public state of whichever game is being played.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(
    clippy::large_enum_variant,
    reason = "a table has one, and matches on it"
)]
pub enum AnyGame {
    Uno(Uno),
    Make24(Classic),
}

/// A move that was made, with the faces that it turned up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Played {
    pub seat: Seat,
    pub mv: Move,
    pub faces: Vec<CardId>,
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&AnyGame::describe(&self.mv, &self.faces))
    }
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Uno, Self::Make24];

    /// The game's name in commands and routes.
    pub fn name(self) -> &'static str {
        catalog::GameKind::from(self).name()
    }

    #[doc(hidden)]
    pub fn from_live(game: catalog::GameKind) -> Option<Self> {
        Some(alike!(game, catalog::GameKind => GameKind { Uno, Make24 }, _ => return None))
    }
}

impl From<GameKind> for catalog::GameKind {
    fn from(game: GameKind) -> Self {
        alike!(game, GameKind => catalog::GameKind { Uno, Make24 })
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl std::str::FromStr for GameKind {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        Self::from_live(text.parse()?).ok_or_else(|| catalog::UnknownGame(text.to_owned()))
    }
}

impl Options {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Uno(_) => GameKind::Uno,
            Self::Make24(_) => GameKind::Make24,
        }
    }

    #[doc(hidden)]
    pub fn from_live(options: &catalog::Options) -> Option<Self> {
        Some(
            alike!(options.clone(), catalog::Options => Options { Make24(options) },
            catalog::Options::Uno(options) => Self::Uno(uno::Options::from_live(options)?),
            _ => return None),
        )
    }
}

impl From<Options> for catalog::Options {
    fn from(options: Options) -> Self {
        alike!(options, Options => catalog::Options { Uno(options), Make24(options) })
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        catalog::Options::from(self.clone()).fmt(f)
    }
}

impl Move {
    #[doc(hidden)]
    pub fn from_live(mv: &catalog::Move) -> Option<Self> {
        Some(alike!(mv.clone(), catalog::Move => Move { Make24(mv) },
            catalog::Move::Uno(mv) => Self::Uno(uno::Move::from_live(mv)?),
            _ => return None))
    }
}

impl From<Move> for catalog::Move {
    fn from(mv: Move) -> Self {
        alike!(mv, Move => catalog::Move { Uno(mv), Make24(mv) })
    }
}

impl From<catalog::Error> for Error {
    fn from(error: catalog::Error) -> Self {
        alike!(error, catalog::Error => Error { Uno(why), Make24(why) }, _ => Self::OtherGame)
    }
}

impl Played {
    pub(super) fn from_live(played: catalog::Played) -> Option<Self> {
        Some(Self {
            seat: played.seat,
            mv: Move::from_live(&played.mv)?,
            faces: played.faces,
        })
    }
}

impl AnyGame {
    pub(super) fn from_live(game: &catalog::AnyGame) -> Option<Self> {
        Some(
            alike!(game.clone(), catalog::AnyGame => AnyGame { Make24(game) },
            catalog::AnyGame::Uno(game) => Self::Uno(Uno::from_live(game)?),
            _ => return None),
        )
    }

    #[doc(hidden)]
    pub fn snapshot_from_live(live: &Snapshot<catalog::AnyGame>) -> Option<Snapshot<Self>> {
        let view = live.view();
        Some(view.with(&Self::from_live(view.state)?).snapshot())
    }
}
