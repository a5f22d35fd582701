//! A game on one device, in the types of version 1.

use borsh::{BorshDeserialize, BorshSerialize};

use super::message::live;
use super::{OfflineSeat, RecordError, read};
use crate::hash::Hash;
use crate::rules::{Seat, Version};
use crate::v1::game::SeededGame;
use crate::v1::games::{AnyGame, Error, Move, Options, Played};
use crate::{alike, ledger};

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Action {
    Move(Seat, Move),
    CloseWindow,
    NextDeal,
}

impl Action {
    fn from_live(action: &ledger::Action) -> Option<Self> {
        Some(
            alike!(action, ledger::Action => Action { CloseWindow, NextDeal },
            ledger::Action::Move(seat, mv) => Self::Move(*seat, Move::from_live(mv)?),
            _ => return None),
        )
    }
}

/// A seeded game that keeps its own record.
#[derive(Debug, Clone)]
pub struct OfflineGame {
    live: ledger::OfflineGame,
    dealer: SeededGame<AnyGame>,
}

fn dealer_of(live: &ledger::OfflineGame) -> Option<SeededGame<AnyGame>> {
    let state = AnyGame::from_live(live.dealer().state())?;
    Some(SeededGame::from_live(live.dealer(), state))
}

impl OfflineGame {
    fn from_live(live: ledger::OfflineGame) -> Option<Self> {
        dealer_of(&live).map(|dealer| Self { live, dealer })
    }

    pub fn new(options: Options, seats: Vec<OfflineSeat>, seed: [u8; 32]) -> Result<Self, Error> {
        match ledger::OfflineGame::new(Version::V1, options.into(), seats, seed) {
            Err(ledger::GenesisError::Rules(why)) => Err(why.into()),
            live => live.ok().and_then(Self::from_live).ok_or(Error::OtherGame),
        }
    }

    /// Plays a record again, showing `visit` the opening deal and then each action with its move.
    pub fn open(
        bytes: &[u8],
        mut visit: impl FnMut(&Self, Option<&Action>, Option<Played>),
    ) -> Result<Self, RecordError> {
        let live = ledger::OfflineGame::open(bytes, |live, action, played| {
            if let Some(game) = Self::from_live(live.clone()) {
                let action = action.and_then(Action::from_live);
                visit(&game, action.as_ref(), played.and_then(Played::from_live));
            }
        });
        read(bytes, live.map(Self::from_live))
    }

    /// A refused move changes nothing.
    pub fn act(&mut self, action: &Action) -> Result<Option<Played>, Error> {
        let played = self.live.act(&live(action))?;
        self.dealer = dealer_of(&self.live).ok_or(Error::OtherGame)?;
        Ok(played.and_then(Played::from_live))
    }

    pub fn dealer(&self) -> &SeededGame<AnyGame> {
        &self.dealer
    }

    pub fn seats(&self) -> &[OfflineSeat] {
        self.live.seats()
    }

    pub fn id(&self) -> Hash {
        self.live.id()
    }

    pub fn record(&self) -> &[u8] {
        self.live.record()
    }
}
