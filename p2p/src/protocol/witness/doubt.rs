//! Whom a witness cannot swear against.
//!
//! Seats that have no witness for a late seat drop it on suspicion, and then leave the witness's log
//! for a void one. A witness that may have missed this must not take their silence for absence.

use wildsum_engine::rules::{Seat, Seats};

use crate::clock::Time;
use crate::protocol::log::Follower;

pub(super) struct Doubt {
    /// The seats that have not spoken to this witness since it began, or since an outage. It never
    /// finds them absent, or anyone could open a second witness that they do not know of.
    unheard: Seats,
    /// The seats that may have stopped on suspicion.
    unsure: Seats,
    /// When the seats last had cause to do without the witness.
    since: Time,
    /// A height beyond which no seat has signed a suspicion for that cause.
    mark: Option<u32>,
}

impl Doubt {
    /// For a witness that has just begun, or is back from an outage.
    pub fn new(live: Seats, now: Time) -> Self {
        Self {
            unheard: live,
            unsure: live,
            since: now,
            mark: None,
        }
    }

    pub fn hear(&mut self, seat: Seat) {
        self.unheard.remove(seat);
    }

    pub fn unheard(&self) -> Seats {
        self.unheard
    }

    pub fn seats(&self) -> Seats {
        self.unheard | self.unsure
    }

    /// Whom the seats must drop without the witness, if at all.
    pub fn unvouched(&self, log: &Follower, now: Time) -> Seats {
        match log.referee().at().height {
            0 => self.seats(),
            _ => self.unheard | (self.unsure & log.late(now)),
        }
    }

    pub fn review(&mut self, log: &Follower, now: Time) {
        let (referee, attendance) = (log.referee(), &log.attendance);
        let (live, height) = (referee.live(), referee.at().height);
        let claims = |seat: Seat| attendance.beat(seat).map(|beat| beat.at.height);
        if height == 0 {
            // A game that has not begun has no result to steal.
            let waiting = live.iter().filter(|seat| claims(*seat) == Some(0));
            self.unsure = self.unsure - waiting.collect::<Seats>();
            self.since = now;
        } else if !(self.unvouched(log, now) & live).is_empty() {
            (self.unsure, self.since, self.mark) = (live, now, None);
        } else if let Some(mark) = self.mark {
            // A drop that has gained its evidence here may still be void for those who signed it.
            // They no longer speak to the witness, though anyone can pass their rounds on.
            let stands_by_drops = |seat: Seat| {
                let dropped = attendance.beat(seat).map(|beat| beat.dropped);
                dropped.unwrap_or_default().includes(referee.dropped())
            };
            // A verdict is too old for a seat that has seen a later head settled.
            if referee.common().height > mark && live.iter().all(stands_by_drops) {
                self.unsure = Seats::NONE;
            }
        } else {
            // A seat's word that it is further is believed for one grace.
            let behind = live.iter().any(|seat| claims(seat) > Some(height));
            let wait = match behind {
                true => attendance.grace,
                false => attendance.quiet_after(),
            };
            self.mark = (now >= self.since + wait).then_some(height);
        }
    }
}
