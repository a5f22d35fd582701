//! Gathering the messages of a round.

use wildsum_engine::ledger::{Accepted, Entry, Evidence, Message, Refusal};

use super::Follower;
use crate::clock::Time;

/// Nobody can be further ahead than a few rounds, and what does not fit is fetched.
const EARLY_PER_SEAT: usize = 4;

impl Follower {
    pub(super) fn take_message(&mut self, message: Message, now: Time) {
        if self.is_repeat(&message, now) {
            return;
        }
        match self.referee().accept(&message) {
            Ok(accepted) => {
                self.attendance.heard(message.seat, now);
                self.pending.insert(message.seat, accepted);
            }
            Err(Refusal::OtherHead) => self.keep_early(message),
            Err(why) if why.convicts() => {
                tracing::warn!(%why, seat = %message.seat, "a signed message is refused");
                self.take_evidence(Evidence::Invalid(Box::new(message)), now);
            }
            Err(_) => {}
        }
    }

    /// Whether the seat has already spoken at that head. If it said something else, it is convicted.
    pub(super) fn is_repeat(&mut self, message: &Message, now: Time) -> bool {
        let held = [&self.evidence, &self.accusations].map(|held| held.get(&message.seat));
        let invalid = held.into_iter().filter_map(|piece| match piece {
            Some(Evidence::Invalid(invalid)) => Some(&**invalid),
            _ => None,
        });
        let unlogged = self.pending().chain(invalid);
        let earlier = (self
            .chains()
            .filter_map(|chain| chain.message(message.at, message.seat)))
        .chain(unlogged.filter(|known| (known.at, known.seat) == (message.at, message.seat)));
        let earlier: Vec<_> = earlier.collect();
        let repeat = !earlier.is_empty() && !self.lacks(message);
        if let Some(other) = earlier.into_iter().find(|known| *known != message) {
            let both = Box::new([other.vouch(), message.vouch()]);
            self.take_evidence(Evidence::TwoMessages(both), now);
        }
        repeat
    }

    /// Whether this round or a later one may need a message that only a branch has.
    fn lacks(&self, message: &Message) -> bool {
        let convicted = self.evidence.contains_key(&message.seat);
        let at = self.referee().at();
        let known = message.at == at && self.pending.contains_key(&message.seat);
        message.at.height >= at.height && !known && !convicted
    }

    fn keep_early(&mut self, message: Message) {
        let at = self.referee().at();
        let ahead = message.at.game == at.game && message.at.height > at.height;
        let kept = self.early.iter().filter(|early| early.seat == message.seat);
        if ahead
            && kept.count() < EARLY_PER_SEAT
            && !self.early.contains(&message)
            && message.vouch().is_signed_at(self.genesis())
        {
            self.early.push(message);
        }
    }

    /// Takes the early messages whose height has come, and tells whether there were any.
    pub(super) fn take_early(&mut self, now: Time) -> bool {
        let height = self.referee().at().height;
        let due: Vec<_> = self
            .early
            .extract_if(.., |early| early.at.height <= height)
            .collect();
        let any = !due.is_empty();
        for message in due {
            self.take_message(message, now);
        }
        any
    }

    pub(super) fn complete_round(&mut self, now: Time) -> bool {
        let before = self.referee().clone();
        if self.is_stopped() || self.is_over() || self.pending.len() < before.owed().len() {
            return false;
        }
        let accepted: Vec<_> = self.pending.values().collect();
        let Ok((next, played)) = before.after_round(&accepted) else {
            return false;
        };
        let entry = Entry::Round(
            accepted
                .into_iter()
                .map(Accepted::message)
                .cloned()
                .collect(),
        );
        self.chain.push(entry, played, next);
        self.moved_on(before.at().height as usize, &before, now);
        true
    }
}
