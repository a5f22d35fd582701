//! Bringing every device in a room to the same cards.
//!
//! A racer tells the room of each turn once. Everyone repeats a digest of the cards that they hold,
//! and whoever hears one that it has never had asks that peer for what it lacks.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use wildsum_engine::identity::PlayerKey;

use super::{RaceClock, Racing};
use crate::clock::Time;
use crate::protocol::packet::{Beat, RacePacket};
use crate::protocol::throttle::Throttle;
use crate::wire::node::MAX_CROWD;

const BEAT_EVERY: Duration = Duration::from_secs(2);
const ASK_EVERY: Duration = Duration::from_secs(1);
/// For both, while the result waits for them.
const HURRIED: Duration = Duration::from_millis(400);
/// Turns that come faster than this share a claim.
const CLAIM_EVERY: Duration = Duration::from_millis(150);

/// A peer that has been silent for this long is not waited for.
const HEARD_FOR: Duration = Duration::from_secs(5);
/// The longest that the result waits for the peers that are heard.
const FINISH_WITHIN: Duration = Duration::from_secs(5);
/// Long enough for a device that has just come back to hear a beat.
pub const CATCH_UP: Duration = Duration::from_secs(3);
/// The longest that such a device's result waits for its links.
const RECONNECT_WITHIN: Duration = Duration::from_secs(15);
/// More than honest clocks differ by.
const LAG_MILLIS: u32 = 1000;

const DIGESTS_KEPT: usize = 64;

struct Peer {
    beat: Beat,
    heard: Time,
    /// When it was last asked, and whether its answer is still to come.
    asked: Option<(Time, bool)>,
}

pub struct Gossip {
    me: PlayerKey,
    peers: BTreeMap<PlayerKey, Peer>,
    throttle: Throttle,
    asks: Throttle,
    /// This device's own, latest first. A peer with one of them knows nothing new.
    digests: VecDeque<u64>,
    /// How many of the player's turns the room has been told of.
    told: Option<u16>,
    next_claim: Time,
    next_beat: Time,
    next_ask: Time,
    ended_at: Option<Time>,
    came_back: Option<Time>,
    /// When a peer first told the time after that.
    in_touch: Option<Time>,
    /// Packets to send, to one peer or else to all.
    pub outbox: Vec<(Option<PlayerKey>, RacePacket)>,
}

impl Gossip {
    pub fn new(me: PlayerKey, now: Time) -> Self {
        Self {
            me,
            peers: BTreeMap::new(),
            throttle: Throttle::race(),
            asks: Throttle::fetches(),
            digests: VecDeque::new(),
            told: None,
            next_claim: now,
            next_beat: now,
            next_ask: now,
            ended_at: None,
            came_back: None,
            in_touch: None,
            outbox: Vec::new(),
        }
    }

    pub fn came_back(&mut self, now: Time) {
        (self.came_back, self.in_touch, self.next_beat) = (Some(now), None, now);
        self.ended_at = self.ended_at.map(|_| now);
    }

    pub fn forget(&mut self, peer: PlayerKey) {
        self.peers.remove(&peer);
    }

    /// Takes a packet from someone in the room, and tells whether a card has changed.
    pub fn handle(
        &mut self,
        racing: &mut Racing,
        from: PlayerKey,
        packet: RacePacket,
        now: Time,
    ) -> bool {
        if !self.throttle.allows(from, true, now) {
            return false;
        }
        let claims = match packet {
            RacePacket::Beat(beat) if beat.race == racing.race.id() => {
                self.hear(racing, from, beat, now);
                return false;
            }
            RacePacket::Have(race, marks) if race == racing.race.id() => {
                // The answer may be large, so everyone shares one allowance.
                if marks.len() <= MAX_CROWD && self.asks.allows(from, false, now) {
                    let news = RacePacket::News(racing.race.news_for(&marks));
                    self.outbox.push((Some(from), news));
                }
                return false;
            }
            RacePacket::Claim(claim) => vec![*claim],
            RacePacket::News(claims) if self.awaits(from) => claims,
            _ => return false,
        };
        let taken = (claims.into_iter().take(MAX_CROWD)).map(|claim| racing.race.take(claim));
        let changed = taken.filter(|taken| *taken).count() > 0;
        if changed {
            racing.look(now);
        }
        changed
    }

    fn awaits(&mut self, from: PlayerKey) -> bool {
        let asked = self.peers.get_mut(&from).and_then(|it| it.asked.as_mut());
        asked.is_some_and(|(_, awaited)| std::mem::take(awaited))
    }

    fn hear(&mut self, racing: &mut Racing, from: PlayerKey, beat: Beat, now: Time) {
        if let Some(told) = beat.since_start.filter(|_| self.came_back.is_some()) {
            self.catch_up(racing, told, now);
        }
        let asked = self.peers.remove(&from).and_then(|peer| peer.asked);
        (self.peers).retain(|_, peer| now < peer.heard + HEARD_FOR * 2);
        let heard = now;
        self.peers.insert(from, Peer { beat, heard, asked });
    }

    /// The first beats after an absence may be old ones that waited, so the latest time stands.
    fn catch_up(&mut self, racing: &mut Racing, told: u32, now: Time) {
        if self.in_touch.is_none() {
            self.ended_at = self.ended_at.map(|_| now);
        }
        let is_open = now < *self.in_touch.get_or_insert(now) + CATCH_UP;
        let behind = told.saturating_sub(racing.clock.since_start(now));
        let lag = racing.unsure_until.take().map_or(LAG_MILLIS, |_| 0);
        if is_open && behind > lag {
            racing.clock = RaceClock::new(told, now);
            racing.look(now);
        }
    }

    pub fn beat(racing: &Racing, now: Time) -> RacePacket {
        let is_sure = racing.unsure_until.is_none();
        RacePacket::Beat(Beat {
            race: racing.race.id(),
            since_start: is_sure.then(|| racing.clock.since_start(now)),
            digest: racing.race.digest(),
            ended: racing.has_ended(),
        })
    }

    pub fn drive(&mut self, racing: &Racing, now: Time) {
        let digest = racing.race.digest();
        if self.digests.front() != Some(&digest) {
            self.digests.push_front(digest);
            self.digests.truncate(DIGESTS_KEPT);
        }
        if now >= self.next_claim {
            self.tell_turns(racing, now);
        }
        if racing.has_ended() != self.ended_at.is_some() {
            (self.ended_at, self.next_beat) = (racing.has_ended().then_some(now), now);
            self.next_ask = now + HURRIED / 2;
        }
        let hurried = (racing.has_ended() && !racing.is_over).then_some(HURRIED);
        if now >= self.next_beat {
            self.next_beat = now + hurried.unwrap_or(BEAT_EVERY);
            self.outbox.push((None, Self::beat(racing, now)));
        }
        let digests = &self.digests;
        let knows_more = |(_, peer): &(&PlayerKey, &mut Peer)| {
            !digests.contains(&peer.beat.digest) && peer.asked.is_none_or(|(at, _)| at < peer.heard)
        };
        let informed = self.peers.iter_mut().filter(knows_more);
        // Taking turns keeps a peer that never answers from being the only one asked.
        let next = informed.min_by_key(|(key, peer)| (peer.asked, key.0[0] ^ self.me.0[0]));
        if let Some((key, peer)) = next.filter(|_| now >= self.next_ask) {
            (peer.asked, self.next_ask) = (Some((now, true)), now + hurried.unwrap_or(ASK_EVERY));
            let have = RacePacket::Have(racing.race.id(), racing.race.marks());
            self.outbox.push((Some(*key), have));
        }
    }

    fn untold(&self, racing: &Racing) -> bool {
        let turns = racing.race.turns_of(self.me);
        turns.is_some() && turns != self.told
    }

    pub fn tell_turns(&mut self, racing: &Racing, now: Time) {
        if self.untold(racing)
            && let Some(claim) = racing.race.claim(self.me, self.told.unwrap_or(0))
        {
            (self.told, self.next_claim) = (racing.race.turns_of(self.me), now + CLAIM_EVERY);
            self.outbox.push((None, RacePacket::Claim(Box::new(claim))));
        }
    }

    /// Whether everyone who is heard has ended on this device's cards, or has had time to.
    pub fn is_settled(&self, racing: &Racing, now: Time) -> bool {
        let (digest, mut peers) = (racing.race.digest(), self.peers.values());
        let agrees = |peer: &Peer| {
            now >= peer.heard + HEARD_FOR || (peer.beat.ended && peer.beat.digest == digest)
        };
        let is_cut_off = self.in_touch.is_none() && racing.results().any(|it| it.0 != self.me);
        let patience = if is_cut_off {
            RECONNECT_WITHIN
        } else {
            CATCH_UP
        };
        self.came_back.is_none_or(|at| now >= at + patience)
            && !self.untold(racing)
            && (self.ended_at).is_some_and(|at| now >= at + FINISH_WITHIN || peers.all(agrees))
    }

    pub fn next_wake(&self, racing: &Racing) -> Time {
        match self.untold(racing) {
            true => self.next_claim.min(self.next_beat),
            false => self.next_beat,
        }
    }
}
