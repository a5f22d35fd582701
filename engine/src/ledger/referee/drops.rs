//! Judging evidence, and going on without the seats that are dropped.

use std::sync::Arc;

use super::{Referee, Refusal, Round};
use crate::hash::{Hash, encode};
use crate::identity::Signable;
use crate::ledger::{Anchor, Dropping, Evidence, SignedBy, Stop};
use crate::rules::{Rules, Seats};

impl Referee {
    /// A survivor's stop at the end of this log.
    pub fn stop(&self, dropped: Seats, plays_on: bool) -> Stop {
        Stop {
            at: self.at,
            rank: self.rank,
            epoch: self.epoch_tag,
            dropped,
            plays_on,
        }
    }

    /// Whether `evidence` convicts a live seat here. `head_at` gives this log's earlier heads.
    pub fn upholds(&self, evidence: &Evidence, head_at: impl Fn(u32) -> Option<Hash>) -> bool {
        let current = |at: Anchor| at.game == self.at.game && at.height >= self.epoch;
        let in_log = |at: Anchor| {
            current(at) && at.height <= self.at.height && head_at(at.height) == Some(at.head)
        };
        // Evidence tied to a later head could be lost with its branch, and the rating with it.
        let settled = |at: Anchor| at.height <= self.settled.height.max(self.epoch) && in_log(at);
        self.live.contains(evidence.accused())
            && match evidence {
                Evidence::Leave(leave) => {
                    settled(leave.value.0) && leave.is_signed_at(&self.genesis)
                }
                Evidence::StepAway(step) => {
                    self.keeps_seats() && settled(step.value.0) && step.is_signed_at(&self.genesis)
                }
                Evidence::Absent(absent, signature) => {
                    let holds =
                        settled(absent.at) || (self.winners().is_some() && in_log(absent.at));
                    let witness = self.genesis.terms.witness.filter(|_| holds);
                    witness.is_some_and(|key| key.verify(absent, signature).is_ok())
                }
                Evidence::Invalid(message) => {
                    let mut states =
                        std::iter::successors(Some(self), |state| state.before_drop.as_deref());
                    states.any(|state| state.accept(message).is_err_and(|why| why.convicts()))
                }
                Evidence::TwoMessages(both) => {
                    let [a, b] = both.map(|vouch| vouch.value);
                    a.at == b.at && current(a.at) && self.contradicts(both)
                }
                Evidence::TwoStops(both) => {
                    let [a, b] =
                        both.map(|stop| (stop.value.at.game, stop.value.epoch, stop.value.dropped));
                    a == b && (a.0, a.1) == (self.at.game, self.epoch_tag) && self.contradicts(both)
                }
            }
    }

    fn contradicts<T: Signable + PartialEq>(&self, [a, b]: &[SignedBy<T>; 2]) -> bool {
        let genuine = || a.is_signed_at(&self.genesis) && b.is_signed_at(&self.genesis);
        a.seat == b.seat && a.value != b.value && genuine()
    }

    /// The state after a drop. `head_at` gives this log's earlier heads.
    pub(crate) fn after_drop(
        &self,
        dropping: &Dropping,
        head_at: impl Fn(u32) -> Option<Hash>,
    ) -> Result<Self, Refusal> {
        let stop = self.check_stops(&dropping.stops).ok_or(Refusal::BadStops)?;
        let gone = stop.dropped & self.live;
        let evidence = &dropping.evidence;
        let sound = evidence.is_sorted_by(|a, b| a.accused() < b.accused())
            && (evidence.iter())
                .all(|piece| gone.contains(piece.accused()) && self.upholds(piece, &head_at));
        if !sound {
            return Err(Refusal::BadEvidence);
        }

        let mut next = self.clone();
        next.before_drop = Some(Arc::new(self.clone()));
        if self.winners().is_none() && !self.keeps_seats() {
            next.left = self.left | gone;
            next.ratable &= self.counts && evidence.len() == gone.len() && !stop.plays_on;
        }
        next.remove(gone, stop.plays_on);
        let stops: Vec<_> = dropping
            .stops
            .iter()
            .map(|stop| (stop.seat, stop.value))
            .collect();
        // The evidence differs between peers, so it must not decide when a log is too large.
        next.advance(
            Hash::of("drop", &(self.at.head, stops)),
            encode(&dropping.stops).len(),
        );
        Ok(next)
    }

    /// The stop that names this log, if every survivor stopped for the same seats and none has a
    /// log that goes further.
    fn check_stops<'a>(&self, stops: &'a [SignedBy<Stop>]) -> Option<&'a Stop> {
        let best = &Stop::best(stops)?.value;
        let survivors = self.live - best.dropped;
        let agrees = |stop: &SignedBy<Stop>| {
            let Stop {
                at,
                epoch,
                dropped,
                plays_on,
                ..
            } = stop.value;
            (at.game, epoch, dropped) == (self.at.game, self.epoch_tag, best.dropped)
                && (!plays_on || survivors.len() == 1)
                && stop.is_signed_at(&self.genesis)
        };
        let valid = self.round != Round::Over
            && *best == self.stop(best.dropped, best.plays_on)
            && best.dropped == self.genesis.people() - survivors
            && survivors != self.live
            && stops.iter().map(|stop| stop.seat).eq(survivors.iter())
            && stops.iter().all(agrees);
        valid.then_some(best)
    }

    fn remove(&mut self, gone: Seats, plays_on: bool) {
        let mut emptied = (gone.iter()).fold(gone, |seats, keeper| seats | self.kept_by(keeper));
        (self.live, self.joining) = (self.live - gone, self.joining - gone);
        self.bot_keeper =
            (self.bot_keeper.filter(|seat| !gone.contains(*seat))).or(self.live.first());
        if self.keeps_seats() {
            (self.attendance_due, self.unplaced) = (true, self.unplaced | gone);
            emptied = emptied - gone;
        } else {
            self.replaced = self.replaced | gone;
        }
        self.drops += gone.len() as u32;
        self.rated &= !plays_on;
        self.unacknowledged = true;
        if self.rated && self.live.len() == 1 {
            self.cut_short = Some(self.live);
            return;
        }
        if self.is_mid_deal() {
            if self.keeps_seats() {
                self.deck.park(gone);
            }
            self.start_rekey(gone);
        }
        self.game.set_absent(self.replaced, emptied);
    }

    pub(super) fn start_rekey(&mut self, gone: Seats) {
        self.deck.start_rekey(gone);
        let has_pile = !self.deck.pile().is_empty();
        self.shufflers = if has_pile { self.live } else { Seats::NONE };
        self.rekey = self.deck.has_hands().then_some(Round::Blind);
    }
}
