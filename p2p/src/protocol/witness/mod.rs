//! A node's part in rated games: it follows the log, settles who was late, and holds no secret.

mod doubt;

use std::collections::VecDeque;
use std::time::Duration;

use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_engine::ledger::{Absent, Evidence, GenesisError, Verified};
use wildsum_engine::rules::{Seat, Seats};

use super::envelope::{Envelope, version_of};
use super::log::Follower;
use super::throttle::Throttle;
use crate::clock::Time;
use crate::protocol::packet::{GamePacket, Heartbeat, Item, Packet};
use doubt::Doubt;

/// A finished game is still served this long, so that a seat that comes back learns how it ended.
const LINGER: Duration = Duration::from_secs(60);

/// With no word from any seat for this long, it may be the witness that was cut off.
const OUTAGE: Duration = Duration::from_secs(10);

/// A decided game is sealed after this long, even if a seat holds up its last rounds.
const LAST_ROUNDS: Duration = Duration::from_secs(60);

/// A game is given up after this long with no word from any seat. They can ask again.
const ABANDONED_AFTER: Duration = Duration::from_secs(120);

#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct WitnessConfig {
    /// No seat is found absent sooner than this, whatever its room says.
    pub min_grace: Duration,
}

wildsum_engine::setters!(WitnessConfig {
    with_min_grace => min_grace: Duration,
});

#[derive(Debug)]
#[non_exhaustive]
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

/// The witness of one game. Like a table it does no I/O, and takes the time as an argument.
pub struct Witness {
    identity: Identity,
    log: Follower,
    doubt: Doubt,
    /// Whom its last heartbeat would not vouch for.
    reported: Seats,
    last_word: Time,
    decided: Option<Time>,
    finished: Option<Time>,
    throttle: Throttle,
    now: Time,
    outputs: VecDeque<WitnessOutput>,
}

fn read(bytes: &[u8]) -> Option<Packet> {
    match Envelope::from_bytes(bytes, version_of(bytes)?) {
        Ok(Envelope::Plain(packet)) => Some(*packet),
        _ => None,
    }
}

fn game_of(packet: &Packet) -> Option<Hash> {
    match packet {
        Packet::Witness(signed) => Some(signed.genesis().id()),
        Packet::Game(packet) => packet.game(),
        _ => None,
    }
}

impl Witness {
    /// Which game's witness a packet is for.
    pub fn game_of(packet: &[u8]) -> Option<Hash> {
        game_of(&read(packet)?)
    }

    /// Starts on a seat's request, which seats repeat until they hear from their witness.
    pub fn open(
        identity: Identity,
        config: WitnessConfig,
        from: PlayerKey,
        packet: &[u8],
        now: Time,
    ) -> Result<Self, WitnessError> {
        let Some(Packet::Witness(signed)) = read(packet) else {
            return Err(WitnessError::NotARequest);
        };
        let genesis = signed.genesis().open()?;
        let seat = genesis
            .seat_of(from)
            .filter(|_| genesis.terms.witness == Some(identity.key()));
        let seat = seat.ok_or(WitnessError::NotOurs)?;
        let mut log = Follower::new(signed, now)?;
        log.stand_witness();
        log.attendance.grace = log.attendance.grace.max(config.min_grace);
        let mut witness = Self {
            identity,
            doubt: Doubt::new(log.referee().live(), now),
            reported: Seats::NONE,
            log,
            last_word: now,
            decided: None,
            finished: None,
            throttle: Throttle::packets(),
            now,
            outputs: VecDeque::new(),
        };
        witness.hear(seat, now);
        witness.handle_timeout(now);
        Ok(witness)
    }

    pub fn handle_packet(&mut self, from: PlayerKey, packet: &[u8], now: Time) {
        let seat = self.log.genesis().seat_of(from);
        let Some(seat) = seat.filter(|_| self.throttle.allows(from, true, now)) else {
            return;
        };
        let game = self.log.referee().at().game;
        let Some(packet) = read(packet).filter(|packet| game_of(packet) == Some(game)) else {
            return;
        };
        self.hear(seat, now);
        if let Packet::Game(packet) = packet {
            self.log.handle(from, packet, now);
        }
        self.handle_timeout(now);
    }

    fn hear(&mut self, seat: Seat, now: Time) {
        // Hearing nobody at all may have been the witness's own fault.
        if now >= self.last_word + self.log.attendance.quiet_after() {
            self.log.attendance.forgive(now);
        }
        // The others may have finished the game meanwhile, and gone.
        if now >= self.last_word + OUTAGE {
            self.doubt = Doubt::new(self.log.referee().live(), now);
        }
        self.log.attendance.heard(seat, now);
        self.last_word = now;
        self.doubt.hear(seat);
        self.log.unvouched = Some(self.doubt.unvouched(&self.log, now));
    }

    pub fn handle_timeout(&mut self, now: Time) {
        self.now = now;
        self.log.attendance.tick(now);
        self.doubt.review(&self.log, now);
        self.answer_accusations(now);
        self.declare_absent(now);
        self.log.news.clear();
        let unvouched = self.doubt.unvouched(&self.log, now);
        // The seats wait for this news before they shuffle.
        if unvouched.is_empty() && !self.reported.is_empty() {
            self.log.attendance.beat_at_once(now);
        }
        if let Some(beat) = self.log.poll_heartbeat(now) {
            self.reported = unvouched;
            let beat = Heartbeat {
                unheard: unvouched,
                ..beat
            };
            self.log.outbox.push((None, GamePacket::Heartbeat(beat)));
        }
        self.send(now);

        let referee = self.log.referee();
        let deserted = now >= self.last_word + self.log.attendance.grace;
        self.decided = referee.winners().and(self.decided.or(Some(now)));
        let held_up = self.decided.is_some_and(|at| now >= at + LAST_ROUNDS);
        if self.finished.is_none() && (self.log.is_over() || deserted || held_up) {
            let verdict = referee.verdict().filter(|verified| verified.ratable);
            if let Some(verified) = verdict.map(Box::new) {
                self.finished = Some(now);
                let record = self.log.record();
                self.outputs
                    .push_back(WitnessOutput::Finished { record, verified });
            }
        }
        let done = match self.finished {
            Some(at) => now >= at + LINGER,
            None => !referee.is_ratable() || now >= self.last_word + ABANDONED_AFTER,
        };
        if done {
            self.outputs.push_back(WitnessOutput::Done);
        }
    }

    /// Whether it has heard every seat that has a say in the result. Any seat can open a second
    /// witness that has not, and show it a log of its own.
    pub fn hears_the_table(&self) -> bool {
        self.log.referee().left().includes(self.doubt.unheard())
    }

    pub fn poll_output(&mut self) -> Option<WitnessOutput> {
        self.outputs.pop_front()
    }

    pub fn poll_timeout(&self) -> Time {
        self.log.next_wake(self.now)
    }

    fn declare_absent(&mut self, now: Time) {
        let (attendance, referee) = (&self.log.attendance, self.log.referee());
        let late = self.log.late(now) - self.doubt.seats();
        let rest = referee.live() - self.log.leaving() - late;
        if late.is_empty() || !rest.iter().any(|seat| attendance.hears(seat, now)) {
            return;
        }
        // Those who have been silent as long would only hold up the drop.
        let silent = (rest - self.doubt.seats())
            .iter()
            .filter(|seat| attendance.silent_at(*seat) <= now);
        // An absence after the deciding move must not hold in a log that is cut before that move.
        let at = if referee.winners().is_some() {
            referee.at()
        } else {
            referee.common()
        };
        for seat in (late | silent.collect::<Seats>()).iter() {
            self.swear(Absent { at, seat }, now);
        }
    }

    /// The seat's own signature is the ground here, so it does not matter whether it was heard.
    fn answer_accusations(&mut self, now: Time) {
        let accused: Seats = self.log.unanswered().map(Evidence::accused).collect();
        let at = self.log.referee().common();
        for seat in (accused & self.log.referee().live()).iter() {
            self.swear(Absent { at, seat }, now);
        }
    }

    fn swear(&mut self, absent: Absent, now: Time) {
        let evidence = Evidence::Absent(absent, self.identity.signature(&absent));
        self.log.take(Item::Evidence(evidence), now);
    }

    fn send(&mut self, now: Time) {
        for (to, packet) in std::mem::take(&mut self.log.outbox) {
            let packet = Envelope::Plain(Box::new(Packet::Game(packet)))
                .into_bytes(self.log.genesis().version);
            for (seat, key) in self.log.genesis().keys() {
                let listening = self.finished.is_none() || self.log.attendance.hears(seat, now);
                if to.map_or(listening, |to| to == key) {
                    let packet = packet.clone();
                    self.outputs
                        .push_back(WitnessOutput::Send { to: key, packet });
                }
            }
        }
    }
}
