//! The end of a game: by this device's own log, or by the record that its witness sealed.

use wildsum_engine::catalog::AnyGame;
use wildsum_engine::ledger::Verified;
use wildsum_engine::ledger::replay::Replay;
use wildsum_engine::rules::Snapshot;

use super::{Effect, Sitting};
use crate::clock::Time;
use crate::protocol::packet::GamePacket;
use crate::protocol::standings::Outcome;
use crate::protocol::{Event, Finished, TableError};

/// How a game ended that this device did not see to its end.
pub(super) struct Sealed {
    pub verdict: Verified,
    pub position: Snapshot<AnyGame>,
}

impl Sitting {
    pub fn is_over(&self) -> bool {
        self.log.is_over() || self.sealed.is_some()
    }

    /// What the game adds to the room's standings, once it is over.
    pub fn outcome(&self) -> Outcome {
        let referee = self.log.referee();
        let (state, winners, left) = match &self.sealed {
            Some(Sealed { verdict, position }) => {
                (position.view().state, verdict.winners, verdict.left)
            }
            None => {
                let winners = referee.winners().unwrap_or_default();
                (referee.game(), winners, referee.replaced())
            }
        };
        let seats = referee.genesis().seats.len();
        Outcome::new(self.id(), state, seats, winners, left)
    }

    pub(super) fn announce_end(&mut self, now: Time) {
        let referee = self.log.referee();
        if self.log.is_over() && !std::mem::replace(&mut self.announced_end, true) {
            let finished = Finished {
                game: referee.at().game,
                head: referee.at().head,
                winners: referee.winners().unwrap_or_default(),
                witness: referee
                    .genesis()
                    .terms
                    .witness
                    .filter(|_| referee.is_ratable()),
                record: self.log.record(),
            };
            self.effects
                .push(Effect::Event(Event::Over(Box::new(finished))));
            self.tell_all(GamePacket::Heartbeat(self.log.heartbeat(now)));
        }
    }

    pub fn conclude(&mut self, record: Vec<u8>) -> Result<(), TableError> {
        let mut replay = Replay::open(&record).map_err(|_| TableError::Damaged)?;
        let is_this =
            |verdict: &Verified| verdict.ratable && verdict.game == self.log.referee().at().game;
        let (Some(verdict), Some(last)) = (replay.verified.filter(is_this), replay.steps.pop())
        else {
            return Err(TableError::NotNow);
        };
        self.announced_end = true;
        self.effects
            .push(Effect::Event(Event::Over(Box::new(Finished {
                game: verdict.game,
                head: verdict.head,
                winners: verdict.winners,
                witness: verdict.genesis.terms.witness,
                record,
            }))));
        self.sealed = Some(Sealed {
            verdict,
            position: last.game,
        });
        Ok(())
    }
}
