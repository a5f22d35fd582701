//! Agreeing, with no witness, that some seats are late.

use std::collections::BTreeMap;

use wildsum_engine::ledger::{Genesis, SignedBy};
use wildsum_engine::rules::{Seat, Seats};

use crate::clock::Time;
use crate::protocol::log::Follower;
use crate::protocol::packet::{Standstill, Suspect, Verdict};

#[derive(Debug, Default)]
pub(super) struct Suspicion {
    /// The latest word of each seat, this one's too.
    latest: BTreeMap<Seat, SignedBy<Suspect>>,
    own: Option<Own>,
}

#[derive(Debug)]
struct Own {
    suspect: Suspect,
    /// Seats that had every reason to agree, and let a grace pass.
    dissenters: Seats,
    since: Time,
}

impl Suspicion {
    pub fn hear(&mut self, suspect: SignedBy<Suspect>, genesis: &Genesis) {
        if self.latest.get(&suspect.seat) != Some(&suspect) && suspect.is_signed_at(genesis) {
            self.latest.insert(suspect.seat, suspect);
        }
    }

    pub fn own(&self, me: Seat) -> Option<SignedBy<Suspect>> {
        self.own.as_ref().and(self.latest.get(&me).copied())
    }

    fn supporters(
        &self,
        standstill: Standstill,
        seats: Seats,
    ) -> impl Iterator<Item = &SignedBy<Suspect>> {
        self.latest.values().filter(move |suspect| {
            suspect.value.standstill == standstill
                && suspect.value.seats.includes(seats)
                && !seats.contains(suspect.seat)
        })
    }

    /// What this seat should now say, if that has changed. `late` is empty while it must not suspect.
    pub fn reconsider(
        &mut self,
        log: &Follower,
        me: Seat,
        late: Seats,
        now: Time,
    ) -> Option<Suspect> {
        let standstill = log.standstill();
        self.own
            .take_if(|own| own.suspect.standstill != standstill || late.is_empty());
        if late.is_empty() {
            return None;
        }
        let others = log.referee().live() - me;
        // The silent would never agree, so there is no point in waiting for them.
        let silent = others
            .iter()
            .filter(|seat| log.attendance.silent_at(*seat) <= now);
        let mut dissenters = self.own.as_ref().map_or(Seats::NONE, |own| own.dissenters);
        if let Some(own) = &self.own {
            // Adding only the silent ones would leave seats that disagree waiting for each other.
            let agreed = self
                .supporters(standstill, own.suspect.seats)
                .map(|suspect| suspect.seat);
            let undecided = others - own.suspect.seats - agreed.collect::<Seats>();
            let had_time = |seat: &Seat| {
                now >= own.since.max(log.overdue_for(*seat, now)) + log.attendance.grace
            };
            dissenters = dissenters | undecided.iter().filter(had_time).collect::<Seats>();
        }
        let seats = standstill.dropping | late | silent.collect::<Seats>() | dissenters;
        let suspect = Suspect { standstill, seats };
        if self.own.as_ref().is_some_and(|own| own.suspect == suspect)
            || log.would_strand(seats, now)
        {
            return None;
        }
        self.own = Some(Own {
            suspect,
            dissenters,
            since: now,
        });
        Some(suspect)
    }

    /// The fewest seats that everyone else suspects here.
    pub fn verdict(&self, log: &Follower) -> Option<Verdict> {
        let own = self.own.as_ref()?.suspect;
        let people = log.referee().genesis().people();
        let verdict = |seats: Seats| {
            let suspects: Vec<_> = self.supporters(own.standstill, seats).copied().collect();
            let unanimous = suspects.len() == (people - seats).len();
            (unanimous && !own.standstill.dropping.includes(seats))
                .then_some(Verdict { seats, suspects })
        };
        let candidates = self
            .latest
            .values()
            .map(|suspect| suspect.value.seats & own.seats);
        candidates
            .filter_map(verdict)
            .min_by_key(|verdict| verdict.seats.len())
    }
}
