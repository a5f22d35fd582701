//! Carrying the packets of a crowded room, so that its members need no circuits.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use libp2p::PeerId;
use wildsum_engine::identity::{PlayerKey, Signed};
use wildsum_p2p::wire::node::{Addressee, Ask, MAX_CROWD, MAX_PACKET_BYTES, Parcel, Refusal};

use super::{Rooms, push};
use crate::hub::Swarm;
use crate::rate::{Rate, RateLimiter};

/// A request costs far more than its bytes, so each member gets its parcels in batches.
const GATHER_FOR: Duration = Duration::from_millis(100);

/// A token is one copy of a parcel, or of each kilobyte of one. That is twelve broadcasts a second
/// to a full race, above what a bot with no delay sends.
const RATE: Rate = Rate {
    burst: 40_000,
    per_second: 480,
};
const BYTES_PER_TOKEN: usize = 1024;
/// A parcel's signer, signature, room and length.
const WRAPPING_BYTES: usize = 106;

pub struct Post {
    /// Each member's parcels, and their size.
    bags: HashMap<PeerId, (Vec<Signed<Parcel>>, usize)>,
    due: Option<Instant>,
    rate: RateLimiter<PlayerKey>,
}

impl Default for Post {
    fn default() -> Self {
        Self {
            bags: HashMap::new(),
            due: None,
            rate: RATE.into(),
        }
    }
}

impl Rooms {
    pub(super) fn spread(
        &mut self,
        swarm: &mut Swarm,
        from: PlayerKey,
        to: &[Addressee],
        parcel: Signed<Parcel>,
        now: Instant,
    ) -> Result<(), Refusal> {
        let Parcel { room, packet } = &parcel.value;
        let is_sound = parcel.signer == from
            && self.directory.room_of(from) == Some(*room)
            && to.len() <= 2 * MAX_CROWD
            && packet.len() <= MAX_PACKET_BYTES;
        if !is_sound {
            return Err(Refusal::Unexpected);
        }
        let mut members = self.directory.members(*room);
        members.retain(|key| *key != from && to.contains(&(*key).into()));
        let size = packet.len() + WRAPPING_BYTES;
        let cost = members.len() * size.div_ceil(BYTES_PER_TOKEN);
        if !self.post.rate.spend(from, cost as u32, now) {
            return Err(Refusal::TooFast);
        }
        for member in members.iter().filter_map(|key| self.present.get(key)) {
            let bag = self.post.bags.entry(member.peer).or_default();
            if bag.1 + size > MAX_PACKET_BYTES && !bag.0.is_empty() {
                push(swarm, member.peer, Ask::Parcels(std::mem::take(bag).0));
            }
            bag.0.push(parcel.clone());
            bag.1 += size;
        }
        self.post.due.get_or_insert(now + GATHER_FOR);
        Ok(())
    }

    pub fn post_is_due(&self) -> Option<Instant> {
        self.post.due
    }

    pub fn send_post(&mut self, swarm: &mut Swarm) {
        self.post.due = None;
        for (peer, (parcels, _)) in self.post.bags.drain() {
            push(swarm, peer, Ask::Parcels(parcels));
        }
    }
}
