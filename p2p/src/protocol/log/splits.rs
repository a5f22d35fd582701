//! Healing a split, where seats are kept.
//!
//! Two groups that cannot reach each other each set the other away, and play on. When they meet,
//! the smaller takes the other's log, in which it is away, and comes back like anyone else.

use std::cmp::Reverse;
use std::time::Duration;

use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::Anchor;
use wildsum_engine::ledger::{Entry, Message};
use wildsum_engine::rules::{Seat, Seats};

use super::Follower;
use super::chain::Chain;
use crate::clock::Time;

/// How long the other side must seem the larger. A side that has only just lost a seat then first
/// hears whether the other is already coming over, so that they do not both give way.
const OUTWEIGHED_FOR: Duration = Duration::from_secs(2);

/// More people go on, and then those with the lowest seat.
pub(super) fn weight(group: Seats) -> (usize, Reverse<Option<Seat>>) {
    (group.len(), Reverse(group.first()))
}

impl Follower {
    /// The live seats, less those that are leaving or say they have gone over. Someone who only follows the log
    /// also leaves out the silent, since it has no game of its own to keep.
    fn own_side(&self, now: Time) -> Seats {
        let me: Seats = self.live_seat().into_iter().collect();
        let stays = |seat: &Seat| match self.attendance.beat(*seat) {
            _ if me.contains(*seat) => true,
            _ if !self.attendance.hears(*seat, now) => !me.is_empty(),
            Some(beat) if self.chain.contains(beat.at) => true,
            // One that has gone over and is back at that table plays with someone who is out here.
            Some(beat) if me.is_empty() && !beat.dropped.includes(self.referee().dropped()) => {
                false
            }
            Some(beat) => (beat.dropped & (me | *seat)).is_empty(),
            None => true,
        };
        (self.referee().live() - self.leaving)
            .iter()
            .filter(stays)
            .collect()
    }

    /// Whether `seat` says that it plays on in a log that should replace this one. Its side is
    /// counted as it counts itself.
    fn claims_more(&self, seat: Seat, now: Time) -> bool {
        let (Some(beat), true) = (self.attendance.beat(seat), self.referee().keeps_seats()) else {
            return false;
        };
        let has_gone_over = |other: &Seat| {
            let beat = self.attendance.beat(*other);
            self.attendance.hears(*other, now)
                && beat.is_some_and(|beat| {
                    beat.dropped.contains(*other) || beat.dropped.contains(seat)
                })
        };
        let claimed = (self.genesis().people() - beat.dropped - beat.leaving).iter();
        let (side, rivals) = (
            self.own_side(now),
            claimed.filter(|other| !has_gone_over(other)),
        );
        beat.dropped.includes(side) && weight(rivals.collect()) > weight(side)
    }

    /// Call with each heartbeat of `seat`.
    pub(super) fn weigh_claim(&mut self, seat: Seat, now: Time) {
        if self.claims_more(seat, now) {
            self.outweighed_since.entry(seat).or_insert(now);
        } else {
            self.outweighed_since.remove(&seat);
        }
    }

    pub(super) fn is_outweighed_by(&self, peer: PlayerKey, now: Time) -> bool {
        self.genesis().seat_of(peer).is_some_and(|seat| {
            let since = self.outweighed_since.get(&seat);
            since.is_some_and(|since| now >= *since + OUTWEIGHED_FOR) && self.claims_more(seat, now)
        })
    }

    /// Where to ask `peer` to start, if its log does not have this one's end.
    pub(super) fn fallback_for(&self, peer: PlayerKey, now: Time) -> Anchor {
        let out = self
            .genesis()
            .seat_of(peer)
            .filter(|seat| !self.chain.roll().signers.contains(*seat));
        let exit = out.and_then(|seat| self.chain.roll().exits.get(&seat));
        match exit.filter(|_| self.is_outweighed_by(peer, now)) {
            Some(exit) => exit.base,
            None => self.chain.floor(),
        }
    }

    /// Whether to give up settled rounds for the log that `peer` has shown.
    pub(super) fn yields_to(&self, chain: &Chain, peer: PlayerKey, now: Time) -> bool {
        let side = self.own_side(now);
        let (out, roll) = (chain.referee().dropped(), self.chain.roll());
        // Whoever has played here since the logs parted could have made the other up afterwards.
        let fork = self.chain.shared_with(chain) as u32;
        let stayed_apart = |seat: &Seat| {
            roll.exits
                .get(seat)
                .is_some_and(|exit| exit.base.height <= fork)
        };
        let rivals = chain.roll().signers - roll.signers - roll.cheats;
        // A side that has settled nothing of its own is only behind, and will catch up.
        self.is_outweighed_by(peer, now)
            && !self.chain.contains(chain.floor())
            && self.me.is_none_or(|me| out.contains(me))
            && out.includes(side)
            && weight(rivals.iter().filter(stayed_apart).collect()) > weight(side)
    }

    pub(super) fn go_over_to(&mut self, chain: Chain, now: Time) {
        if let Some(me) = self.me {
            let given_up = &self.chain.links()[self.chain.shared_with(&chain)..];
            let stays = given_up.iter().filter_map(|link| link.roll.stays.get(&me));
            let mut spent = Vec::from_iter(stays.copied());
            // The side that it leaves has seen the cards that it played or handed over there.
            let handed = given_up.iter().any(|link| {
                matches!(&link.entry, Entry::Round(said) if said.iter().any(Message::is_of_handover))
            }) || self.pending().any(Message::is_of_handover);
            let mut played = given_up.iter().flat_map(|link| &link.played);
            if handed || played.any(|played| played.seat == me && !played.faces.is_empty()) {
                spent.push(chain.referee().key_salt(me));
            }
            spent.into_iter().for_each(|spent| self.spend(spent));
        }
        self.leaving = Seats::NONE;
        self.stops.clear();
        self.evidence.clear();
        self.verdicts.clear();
        self.early.clear();
        self.outweighed_since.clear();
        self.adopt(chain, now);
    }

    /// Notes a key, by its salt, or a stay that the owner must never take up again.
    pub fn spend(&mut self, spent: Hash) {
        self.spent.entry(spent).or_insert(false);
    }

    /// Whether the owner's cards under its last key may be known to others.
    pub fn is_exposed(&self) -> bool {
        self.me
            .is_some_and(|me| self.spent.contains_key(&self.referee().key_salt(me)))
    }

    /// Whether this log has led back into a stay that the owner gave up, where it may already
    /// have signed. It then signs nothing, is set away, and comes back afresh. The last seat
    /// has nobody to set it away, and must go on.
    pub fn is_in_spent_stay(&self) -> bool {
        let stay = self
            .live_seat()
            .and_then(|me| self.chain.roll().stays.get(&me));
        stay.is_some_and(|stay| self.spent.contains_key(stay)) && self.referee().live().len() > 1
    }
}
