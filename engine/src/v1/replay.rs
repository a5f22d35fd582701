//! Version 1 of [`ledger::replay`](crate::ledger::replay).

pub use live::ReplaySeat;

use super::games::{AnyGame, Options, Played};
use super::record::{self, RecordError, Verified};
use crate::hash::Hash;
use crate::ledger::replay as live;
use crate::rules::{Seats, Snapshot};

/// The position once a move, or a new deal, has had its effects.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// `None` for a new deal.
    pub played: Option<Played>,
    pub game: Snapshot<AnyGame>,
    /// The people whom a bot has replaced.
    pub dropped: Seats,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    pub game: Hash,
    pub options: Options,
    pub seats: Vec<ReplaySeat>,
    /// At least one. Those after the first 10,000 are left out.
    pub steps: Vec<Step>,
    pub winners: Seats,
    /// What the signatures and proofs show. An offline game has none.
    pub verified: Option<Verified>,
}

impl Replay {
    /// Opens and checks the record of a finished game, online or offline.
    pub fn open(bytes: &[u8]) -> Result<Self, RecordError> {
        record::read(bytes, live::Replay::open(bytes).map(Self::from_live))
    }

    fn from_live(live: live::Replay) -> Option<Self> {
        let step = |step: live::Step| {
            Some(Step {
                played: step.played.and_then(Played::from_live),
                game: AnyGame::snapshot_from_live(&step.game)?,
                dropped: step.dropped,
            })
        };
        Some(Self {
            game: live.game,
            options: Options::from_live(&live.options)?,
            seats: live.seats,
            steps: live.steps.into_iter().map(step).collect::<Option<_>>()?,
            winners: live.winners,
            verified: match live.verified {
                Some(verified) => Some(Verified::from_live(verified)?),
                None => None,
            },
        })
    }
}
