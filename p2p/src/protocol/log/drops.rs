//! From a reason to drop some seats, through the survivors' stops, to the log's entry.

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::{Dropping, Entry, Evidence, Referee, SignedBy, Stop};
use wildsum_engine::rules::Seats;

use super::Follower;
use super::accusations::reach;
use super::chain::Chain;
use crate::clock::Time;
use crate::protocol::packet::{GamePacket, Item, Standstill, Verdict};

/// The set of dropped seats only grows, so an honest seat signs fewer than this in an epoch.
const STOPS_PER_SEAT: usize = 10;

/// Everyone who is out once this entry is in the log, if it is a drop.
pub(super) fn dropped_by(entry: &Entry) -> Option<Seats> {
    match entry {
        Entry::Drop(dropping) => Some(dropping.stops.first()?.value.dropped),
        _ => None,
    }
}

impl Follower {
    pub fn leaving(&self) -> Seats {
        self.leaving
    }

    /// Who is out once the current drop is done.
    pub fn dropping(&self) -> Seats {
        self.referee().dropped() | self.leaving
    }

    pub fn standstill(&self) -> Standstill {
        let at = self.referee().at();
        Standstill {
            game: at.game,
            epoch: self.referee().epoch_tag(),
            at: self.leaving.is_empty().then_some(at),
            dropping: self.dropping(),
        }
    }

    /// The seats that are leaving with no evidence against them.
    pub fn unproven(&self) -> Seats {
        self.leaving - self.evidence.keys().copied().collect::<Seats>()
    }

    /// What would convince a peer to stop for the same seats.
    pub fn reasons(&self) -> impl Iterator<Item = Item> {
        let evidence = self.evidence.values().cloned().map(Item::Evidence);
        evidence.chain(self.verdicts.iter().cloned().map(Item::Verdict))
    }

    /// Adds to the seats that are leaving, and tells whether any is new. The owner never is.
    pub fn stop_for(&mut self, seats: Seats, now: Time) -> bool {
        let new =
            (seats & self.referee().live()) - self.leaving - self.me.into_iter().collect::<Seats>();
        if new.is_empty() || self.is_over() {
            return false;
        }
        self.leaving = self.leaving | new;
        self.attendance.restart_wait(now);
        true
    }

    pub(super) fn take_evidence(&mut self, evidence: Evidence, now: Time) {
        if let Evidence::Invalid(message) = &evidence
            && self.is_repeat(message, now)
        {
            return;
        }
        if self.take_accusation(&evidence) {
            return;
        }
        if self.is_news(&evidence) && self.chains().any(|chain| chain.upholds(&evidence)) {
            self.convict(evidence, now);
        }
    }

    /// Evidence that holds in more logs replaces what is held.
    fn is_news(&self, evidence: &Evidence) -> bool {
        let innocent = |piece: &Evidence| matches!(piece, Evidence::StepAway(_));
        let seat = evidence.accused();
        let held = self.evidence.get(&seat);
        Some(seat) != self.me
            && self.referee().live().contains(seat)
            && held.is_none_or(|held| {
                reach(evidence) > reach(held) || (innocent(held) && !innocent(evidence))
            })
    }

    pub(super) fn convict(&mut self, evidence: Evidence, now: Time) {
        if self.is_news(&evidence) {
            self.stop_for(evidence.accused().into(), now);
            let replaced = self.evidence.insert(evidence.accused(), evidence.clone());
            let cause = replaced.filter(|piece| reach(piece) == 0);
            self.accusations
                .extend(cause.map(|piece| (piece.accused(), piece)));
            self.outbox
                .push((None, GamePacket::Item(Item::Evidence(evidence))));
        }
    }

    pub(super) fn take_verdict(&mut self, verdict: Verdict, now: Time) {
        // Only a seat that signed the verdict has to act on it.
        let Some(me) = self.live_seat().filter(|me| !verdict.seats.contains(*me)) else {
            return;
        };
        let Some(own) = verdict.suspects.iter().find(|suspect| suspect.seat == me) else {
            return;
        };
        let (standstill, genesis) = (own.value.standstill, self.genesis());
        let signers = verdict.suspects.iter().map(|suspect| suspect.seat);
        let known = self
            .verdicts
            .iter()
            .fold(self.referee().dropped(), |all, held| all | held.seats);
        // A verdict that was held back must not evict a seat that has played on since.
        let timely = match standstill.at {
            Some(at) => at.height >= self.referee().settled().height,
            None => !self.leaving.is_empty() || self.ends_in_drop(),
        };
        let holds = timely
            && !known.includes(verdict.seats)
            && genesis.people().includes(verdict.seats)
            && (standstill.game, standstill.epoch)
                == (self.referee().at().game, self.referee().epoch_tag())
            && signers.eq((genesis.people() - verdict.seats).iter())
            && verdict.suspects.iter().all(|suspect| {
                suspect.value.standstill == standstill
                    && suspect.value.seats.includes(verdict.seats)
                    && suspect.is_signed_at(genesis)
            });
        if holds {
            self.stop_for(verdict.seats, now);
            self.verdicts.push(verdict.clone());
            self.outbox
                .push((None, GamePacket::Item(Item::Verdict(verdict))));
        }
    }

    pub(super) fn take_stop(&mut self, stop: SignedBy<Stop>, now: Time) {
        let referee = self.referee();
        let current =
            (stop.value.at.game, stop.value.epoch) == (referee.at().game, referee.epoch_tag());
        let mut same_seat = self.stops.iter().filter(|held| held.seat == stop.seat);
        let room = same_seat.clone().count() < STOPS_PER_SEAT;
        match same_seat.find(|held| held.value.dropped == stop.value.dropped) {
            Some(held) if held.value != stop.value => {
                self.take_evidence(Evidence::TwoStops(Box::new([*held, stop])), now);
            }
            None if current && room && stop.is_signed_at(self.genesis()) => self.stops.push(stop),
            _ => {}
        }
    }

    fn current_stops(&self) -> Vec<SignedBy<Stop>> {
        let dropping = self.dropping();
        let wanted = |stop: &&SignedBy<Stop>| {
            stop.value.dropped == dropping && !dropping.contains(stop.seat)
        };
        let mut stops: Vec<_> = self.stops.iter().filter(wanted).copied().collect();
        stops.sort_by_key(|stop| stop.seat);
        stops
    }

    /// The survivors whose stops for the current drop have come.
    pub fn stopped(&self) -> Seats {
        self.current_stops().iter().map(|stop| stop.seat).collect()
    }

    /// The survivors whose stop is missing or does not count: it is malformed, or it names the
    /// furthest log and nobody has been shown that log.
    pub(super) fn awaited_stops(&self) -> Seats {
        let (survivors, stops) = (self.referee().live() - self.leaving, self.current_stops());
        let sound = stops
            .iter()
            .filter(|stop| !stop.value.plays_on || survivors.len() == 1);
        let missing = survivors - sound.map(|stop| stop.seat).collect::<Seats>();
        match Stop::best(&stops) {
            Some(best) if missing.is_empty() => best.seat.into(),
            _ => missing,
        }
    }

    /// Before a seat stops for more seats, it takes the furthest log that it has been shown, since
    /// the new evidence may hold only there.
    pub fn take_furthest_log(&mut self, now: Time) {
        let dropping = self.dropping();
        let fits = |(peer, chain): &(&PlayerKey, &Chain)| {
            let (seat, referee) = (self.genesis().seat_of(**peer), chain.referee());
            seat.is_none_or(|seat| !dropping.contains(seat))
                && referee.epoch() == self.referee().epoch()
                // The seat may have acknowledged a drop that a longer branch lacks.
                && chain.contains(self.referee().at())
                && referee.rank() > self.referee().rank()
                && dropping.includes(referee.dropped())
        };
        let branches = self.branches.iter().filter(fits).map(|(_, chain)| chain);
        let Some(chain) = branches.max_by_key(|chain| chain.order()) else {
            return;
        };
        self.adopt(chain.clone(), now);
        // An invalid message may now be one of two.
        for evidence in Vec::from_iter(self.evidence.values().cloned()) {
            self.take_evidence(evidence, now);
        }
    }

    pub(super) fn complete_drop(&mut self, now: Time) -> bool {
        if self.leaving.is_empty() || self.stopped() != self.referee().live() - self.leaving {
            return false;
        }
        let stops = self.current_stops();
        let Some(best) = Stop::best(&stops).map(|best| best.value.at) else {
            return false;
        };
        let extended = self
            .chains()
            .filter(|chain| chain.contains(best))
            .find_map(|chain| {
                let mut chain = chain.clone();
                let dropping = Dropping {
                    stops: stops.clone(),
                    evidence: Vec::new(),
                };
                let done = chain.rewind(best.height) && {
                    let entry = Entry::Drop(self.with_evidence(dropping, &chain));
                    self.permits(&entry, &chain, now) && chain.append(entry).is_ok()
                };
                done.then_some(chain)
            });
        extended.map(|chain| self.adopt(chain, now)).is_some()
    }

    /// Adds the evidence that a drop lacks and that holds at the end of `chain`.
    pub(super) fn with_evidence(&self, mut dropping: Dropping, chain: &Chain) -> Dropping {
        let out = dropping
            .stops
            .first()
            .map_or(Seats::NONE, |stop| stop.value.dropped);
        let proven: Seats = dropping.evidence.iter().map(Evidence::accused).collect();
        let held = (out - proven)
            .iter()
            .filter_map(|seat| self.proof_against(seat, chain));
        dropping.evidence.extend(held.cloned());
        dropping.evidence.sort_by_key(Evidence::accused);
        dropping
    }

    /// Forgets the reasons and stops that the log has overtaken.
    pub(super) fn expire_reasons(&mut self, before: &Referee) {
        let referee = self.referee().clone();
        self.leaving = self.leaving & referee.live();
        if referee.epoch_tag() != before.epoch_tag() || self.is_over() {
            self.leaving = Seats::NONE;
            self.stops.clear();
        }
        // Until a drop is acknowledged, a larger one may replace it and need the same reasons.
        if self.leaving.is_empty() && !self.ends_in_drop() {
            self.evidence.clear();
            self.verdicts.clear();
        }
    }

    fn ends_in_drop(&self) -> bool {
        self.chain
            .links()
            .last()
            .is_some_and(|link| dropped_by(&link.entry).is_some())
    }
}
