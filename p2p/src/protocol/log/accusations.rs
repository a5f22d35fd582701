//! Evidence that holds in some logs only.
//!
//! A stop cannot be taken back, but an invalid message or a leave can be lost with its branch or
//! overtaken by the next round. So while a witness is present nobody stops for such an accusation.
//! The witness answers it with an absence, which holds in every log that the table can go on from.

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::{Entry, Evidence};
use wildsum_engine::rules::{Seat, Seats};

use super::Follower;
use super::chain::Chain;
use crate::clock::Time;
use crate::protocol::packet::{GamePacket, Item};

/// Greater for evidence that holds in more logs.
pub(super) fn reach(evidence: &Evidence) -> u8 {
    match evidence {
        Evidence::TwoMessages(_) | Evidence::TwoStops(_) => 2,
        Evidence::Absent(..) => 1,
        _ => 0,
    }
}

impl Follower {
    /// Keeps `evidence` as an accusation if it is no more than that, and tells whether it is.
    pub(super) fn take_accusation(&mut self, evidence: &Evidence) -> bool {
        if self.unvouched.is_none() || reach(evidence) > 0 {
            return false;
        }
        // What a seat has seen settled is in every log that it will go on from.
        let is_leave = matches!(evidence, Evidence::Leave(_));
        let (seat, seated) = (evidence.accused(), self.me.is_some());
        if is_leave && seated && !self.evidence.contains_key(&seat) && self.chain.upholds(evidence)
        {
            return false;
        }
        let known = self.accusations.contains_key(&seat) || Some(seat) == self.me;
        if !known && self.holds_where_it_counts(evidence) {
            self.accusations.insert(seat, evidence.clone());
            if seated {
                let item = Item::Evidence(evidence.clone());
                self.outbox.push((None, GamePacket::Item(item)));
            }
        }
        true
    }

    fn holds_where_it_counts(&self, evidence: &Evidence) -> bool {
        let holds = |chain: &Chain| chain.referee().is_ratable() && chain.upholds(evidence);
        self.chains().any(holds)
    }

    /// The accusations that the witness has yet to answer.
    pub fn unanswered(&self) -> impl Iterator<Item = &Evidence> {
        let open = |piece: &&Evidence| !self.evidence.contains_key(&piece.accused());
        self.accusations.values().filter(open)
    }

    /// Stops for the accusations against `seats`, since no absence will come for them.
    pub fn act_on_accusations(&mut self, seats: Seats, now: Time) {
        let against = |piece: &&Evidence| seats.contains(piece.accused());
        for evidence in Vec::from_iter(self.unanswered().filter(against).cloned()) {
            self.convict(evidence, now);
            self.make_progress(now);
        }
    }

    /// A witness of the first release stops for an accusation and passes it on, with no absence.
    pub(super) fn take_from(&mut self, peer: PlayerKey, item: Item, now: Time) {
        let by_witness = self.genesis().terms.witness == Some(peer);
        let upheld = match &item {
            Item::Evidence(piece) if by_witness && reach(piece) == 0 => piece.accused().into(),
            _ => Seats::NONE,
        };
        self.take(item, now);
        self.act_on_accusations(upheld, now);
    }

    /// What a drop at the end of `chain` can show against `seat`. An absence says least about why.
    pub(super) fn proof_against(&self, seat: Seat, chain: &Chain) -> Option<&Evidence> {
        let mut held = [self.evidence.get(&seat), self.accusations.get(&seat)];
        held.sort_by_key(|piece| matches!(piece, Some(Evidence::Absent(..))));
        held.into_iter()
            .flatten()
            .find(|piece| chain.upholds(piece))
    }

    pub(super) fn expire_accusations(&mut self) {
        let mut accusations = std::mem::take(&mut self.accusations);
        accusations.retain(|seat, piece| {
            self.evidence.contains_key(seat) || self.holds_where_it_counts(piece)
        });
        self.accusations = accusations;
    }

    /// Whether every drop in the log came with evidence, and none gave up a forfeit.
    pub fn drops_are_proven(&self) -> bool {
        let drops = self
            .chain
            .links()
            .iter()
            .filter_map(|link| match &link.entry {
                Entry::Drop(dropping) => Some(dropping),
                _ => None,
            });
        let claimed =
            drops.filter(|dropping| !dropping.stops.iter().any(|stop| stop.value.plays_on));
        let proofs: usize = claimed.map(|dropping| dropping.evidence.len()).sum();
        proofs == self.referee().dropped().len()
    }
}
