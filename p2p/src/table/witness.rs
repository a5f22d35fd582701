//! A node's part in rated games: it follows the log, settles who was late, and holds no secret.

use std::collections::VecDeque;
use std::time::Duration;

use wildsum_engine::game::Seats;
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_engine::record::{Absent, Evidence, GenesisError, SignedGenesis, Verified};

use super::log::Follower;
use super::throttle::Throttle;
use crate::clock::Time;
use crate::wire::table::{Envelope, GamePacket, Heartbeat, Item, Packet};

/// The games of one room that are followed at once: a rematch can overlap the game before it.
const MAX_GAMES: usize = 4;

/// A finished game is still served this long, so that a seat that comes back learns how it ended.
const LINGER: Duration = Duration::from_secs(60);

/// A game is given up after this long with no word from any seat. They can ask again.
const ABANDONED_AFTER: Duration = Duration::from_secs(120);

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
    /// Nothing is left to follow.
    Done,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum WitnessError {
    #[error("the packet does not ask for a witness")]
    NotARequest,
    #[error("the game names another witness, or does not seat the sender")]
    NotOurs,
    #[error("the room has too many games")]
    Busy,
    #[error(transparent)]
    Genesis(#[from] GenesisError),
}

/// The witness of one room. Like a table it does no I/O, and takes the time as an argument.
pub struct Witness {
    identity: Identity,
    config: WitnessConfig,
    games: Vec<Watch>,
    throttle: Throttle,
    now: Time,
    outputs: VecDeque<WitnessOutput>,
}

struct Watch {
    log: Follower,
    /// The seats not heard since the witness was itself away, whose absence it cannot swear to.
    unheard: Seats,
    last_word: Time,
    finished: Option<Time>,
}

fn read(bytes: &[u8]) -> Option<Packet> {
    match Envelope::from_bytes(bytes) {
        Ok(Envelope::Plain(packet)) => Some(*packet),
        _ => None,
    }
}

impl Witness {
    /// Starts on a seat's request, which seats repeat until they hear from their witness.
    pub fn open(
        identity: Identity,
        config: WitnessConfig,
        from: PlayerKey,
        packet: &[u8],
        now: Time,
    ) -> Result<Self, WitnessError> {
        let Some(Packet::Witness { genesis, fresh }) = read(packet) else {
            return Err(WitnessError::NotARequest);
        };
        let mut witness = Self {
            identity,
            config,
            games: Vec::new(),
            throttle: Throttle::packets(),
            now,
            outputs: VecDeque::new(),
        };
        witness.watch(from, genesis, fresh, now)?;
        witness.handle_timeout(now);
        Ok(witness)
    }

    fn watch(
        &mut self,
        from: PlayerKey,
        signed: SignedGenesis,
        fresh: bool,
        now: Time,
    ) -> Result<(), WitnessError> {
        let genesis = &signed.genesis;
        let seat = genesis
            .seat_of(from)
            .filter(|_| genesis.witness == Some(self.identity.key()));
        let seat = seat.ok_or(WitnessError::NotOurs)?;
        if self
            .games
            .iter()
            .any(|watch| watch.log.genesis().genesis == *genesis)
        {
            return Ok(());
        }
        if self.games.len() >= MAX_GAMES {
            let finished = self.games.iter().position(|watch| watch.finished.is_some());
            self.games.remove(finished.ok_or(WitnessError::Busy)?);
        }
        let unheard = if fresh {
            Seats::NONE
        } else {
            genesis.people() - seat
        };
        let mut log = Follower::new(signed, now)?;
        log.attendance.grace = log.attendance.grace.max(self.config.min_grace);
        log.attendance.heard(seat, now);
        self.games.push(Watch {
            log,
            unheard,
            last_word: now,
            finished: None,
        });
        Ok(())
    }

    pub fn handle_packet(&mut self, from: PlayerKey, packet: &[u8], now: Time) {
        let member = self
            .games
            .iter()
            .any(|watch| watch.log.genesis().genesis.seat_of(from).is_some());
        if !self.throttle.allows(from, member, now) {
            return;
        }
        match read(packet) {
            Some(Packet::Witness { genesis, fresh }) => {
                if let Err(why) = self.watch(from, genesis, fresh, now) {
                    tracing::debug!(%why, "a game is not witnessed");
                }
            }
            Some(Packet::Game(packet)) => {
                let game = packet.game();
                let concerned =
                    |watch: &&mut Watch| game.is_none_or(|id| id == watch.log.referee().at().game);
                for watch in self.games.iter_mut().filter(concerned) {
                    watch.handle(from, packet.clone(), now);
                }
            }
            _ => return,
        }
        self.handle_timeout(now);
    }

    pub fn handle_timeout(&mut self, now: Time) {
        self.now = now;
        let followed = !self.games.is_empty();
        self.games
            .retain_mut(|watch| watch.drive(&self.identity, &mut self.outputs, now));
        if followed && self.games.is_empty() {
            self.outputs.push_back(WitnessOutput::Done);
        }
    }

    pub fn poll_output(&mut self) -> Option<WitnessOutput> {
        self.outputs.pop_front()
    }

    pub fn poll_timeout(&self) -> Option<Time> {
        self.games
            .iter()
            .map(|watch| watch.log.next_wake(self.now))
            .min()
    }
}

impl Watch {
    fn handle(&mut self, from: PlayerKey, packet: GamePacket, now: Time) {
        let Some(seat) = self.log.genesis().genesis.seat_of(from) else {
            return;
        };
        // Hearing nobody at all may have been the witness's own outage.
        if now >= self.last_word + self.log.attendance.quiet_after() {
            self.log.attendance.forgive(now);
        }
        self.last_word = now;
        self.unheard.remove(seat);
        self.log.unvouched = Some(self.unheard);
        self.log.handle(from, packet, now);
    }

    /// Does what is due, and tells whether the game is still worth following.
    fn drive(
        &mut self,
        identity: &Identity,
        outputs: &mut VecDeque<WitnessOutput>,
        now: Time,
    ) -> bool {
        self.log.attendance.tick(now);
        self.declare_absent(identity, now);
        self.log.news.clear();
        if let Some(beat) = self.log.poll_heartbeat(now) {
            let beat = Heartbeat {
                unheard: self.unheard,
                ..beat
            };
            self.log.outbox.push((None, GamePacket::Heartbeat(beat)));
        }
        self.send(outputs, now);

        let referee = self.log.referee();
        let deserted = now >= self.last_word + self.log.attendance.grace;
        if self.finished.is_none() && (self.log.is_over() || deserted) {
            let verdict = referee.verdict().filter(|verified| verified.ratable);
            if let Some(verified) = verdict.map(Box::new) {
                self.finished = Some(now);
                outputs.push_back(WitnessOutput::Finished {
                    record: self.log.record(),
                    verified,
                });
            }
        }
        match self.finished {
            Some(at) => now < at + LINGER,
            None => referee.is_ratable() && now < self.last_word + ABANDONED_AFTER,
        }
    }

    /// Signs at the witness's own head, so that no shorter log can use the signature.
    fn declare_absent(&mut self, identity: &Identity, now: Time) {
        let late = self.log.late(now) - self.unheard;
        if late.is_empty() {
            return;
        }
        let rest = self.log.referee().live() - self.log.leaving() - late;
        if !rest.iter().any(|seat| self.log.attendance.hears(seat, now)) {
            return;
        }
        // Those who have been silent as long would only hold up the drop.
        let silent = (rest - self.unheard)
            .iter()
            .filter(|seat| self.log.attendance.silent_at(*seat) <= now);
        let at = self.log.referee().at();
        for seat in (late | silent.collect::<Seats>()).iter() {
            let absent = Absent { at, seat };
            self.log.take(
                Item::Evidence(Evidence::Absent(absent, identity.signature(&absent))),
                now,
            );
        }
    }

    fn send(&mut self, outputs: &mut VecDeque<WitnessOutput>, now: Time) {
        for (to, packet) in std::mem::take(&mut self.log.outbox) {
            let packet = Envelope::Plain(Box::new(Packet::Game(packet))).to_bytes();
            for (seat, key) in self.log.genesis().genesis.keys() {
                let listening = self.finished.is_none() || self.log.attendance.hears(seat, now);
                if to.map_or(listening, |to| to == key) {
                    outputs.push_back(WitnessOutput::Send {
                        to: key,
                        packet: packet.clone(),
                    });
                }
            }
        }
    }
}
