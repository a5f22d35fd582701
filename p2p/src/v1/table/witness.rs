//! The witness of a version-1 game.

use std::time::Duration;

use wildsum_engine::alike;
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_engine::record::{GenesisError, Verified};
use wildsum_engine::rules::Version;

use crate::clock::Time;
use crate::protocol as live;

#[derive(Debug, Clone, Copy, Default)]
pub struct WitnessConfig {
    /// No seat is found absent sooner than this, whatever its room says.
    pub min_grace: Duration,
}

#[derive(Debug)]
pub enum WitnessOutput {
    Send {
        to: PlayerKey,
        packet: Vec<u8>,
    },
    /// A game that can be rated has been decided. Every message in it was checked on arrival.
    Finished {
        record: Vec<u8>,
        verified: Box<Verified>,
    },
    /// The game is no longer worth following.
    Done,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WitnessError {
    #[error("the packet does not ask for a witness")]
    NotARequest,
    #[error("the game names another witness, or does not seat the sender")]
    NotOurs,
    #[error(transparent)]
    Genesis(#[from] GenesisError),
}

/// The witness of one game.
pub struct Witness(live::Witness);

impl Witness {
    pub fn game_of(packet: &[u8]) -> Option<Hash> {
        live::Witness::game_of(packet).filter(|_| live::version_of(packet) == Some(Version::V1))
    }

    pub fn open(
        identity: Identity,
        config: WitnessConfig,
        from: PlayerKey,
        packet: &[u8],
        now: Time,
    ) -> Result<Self, WitnessError> {
        Self::game_of(packet).ok_or(WitnessError::NotARequest)?;
        let config = live::WitnessConfig {
            min_grace: config.min_grace,
        };
        let opened = live::Witness::open(identity, config, from, packet, now);
        opened.map(Self).map_err(|why| {
            alike!(why, live::WitnessError => WitnessError { NotOurs, Genesis(why) },
                _ => WitnessError::NotARequest)
        })
    }

    pub fn handle_packet(&mut self, from: PlayerKey, packet: &[u8], now: Time) {
        self.0.handle_packet(from, packet, now);
    }

    pub fn handle_timeout(&mut self, now: Time) {
        self.0.handle_timeout(now);
    }

    pub fn poll_output(&mut self) -> Option<WitnessOutput> {
        std::iter::from_fn(|| self.0.poll_output()).find_map(|output| {
            Some(
                alike!(output, live::WitnessOutput => WitnessOutput { Send { to, packet }, Done },
                live::WitnessOutput::Finished { record, verified } => WitnessOutput::Finished {
                    record,
                    verified: Box::new(Verified::from_live(*verified)?),
                },
                _ => return None),
            )
        })
    }

    pub fn poll_timeout(&self) -> Time {
        self.0.poll_timeout()
    }
}
