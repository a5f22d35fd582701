//! Who is let back to a table that keeps seats, and whose seat goes to a bot.

use std::collections::BTreeMap;
use std::time::Duration;

use wildsum_engine::ledger::{Anchor, DropCause};
use wildsum_engine::rules::{Seat, Seats};

use super::Follower;
use crate::clock::Time;

/// A seat that asks from further back would hold the table up while it catches up.
const MOST_BEHIND: u32 = 64;

/// How long after its last return a seat may come back again, by how many it has made in a row.
const PAUSES: [u64; 7] = [0, 0, 0, 10, 20, 40, 60];

/// A seat that has stayed this long starts afresh.
const SETTLED_AFTER: Duration = Duration::from_secs(60);

#[derive(Debug, Default)]
pub(super) struct Returns {
    /// When each seat that is out last asked to come back.
    asked: BTreeMap<Seat, Time>,
    /// When each seat that is out was last heard before it went.
    went: BTreeMap<Seat, Time>,
    /// When each seat last came back, and how many times in a row it has.
    made: BTreeMap<Seat, (Time, usize)>,
    /// Those who have said, while out, that they are not coming back.
    pub goodbyes: Seats,
}

impl Follower {
    /// Keeps the clocks of the seats that have gone or come since `before`.
    pub(super) fn note_comings_and_goings(&mut self, before: Seats, now: Time) {
        let live = self.referee().live();
        let Returns {
            asked, went, made, ..
        } = &mut self.returns;
        for seat in (before - live).iter() {
            went.insert(seat, self.attendance.last_heard(seat).unwrap_or(now));
            if made
                .get(&seat)
                .is_some_and(|(at, _)| now >= *at + SETTLED_AFTER)
            {
                made.remove(&seat);
            }
        }
        for seat in (live - before).iter() {
            asked.remove(&seat);
            made.insert(
                seat,
                (now, made.get(&seat).map_or(1, |(_, times)| times + 1)),
            );
            self.attendance.heard(seat, now);
        }
        if !before.includes(live) {
            live.iter()
                .for_each(|seat| self.attendance.set_apart(seat, false, now));
        }
    }

    /// The network vouches for who asks. A request from before the seat last went is an old one.
    pub(super) fn hear_return(&mut self, seat: Seat, at: Anchor, now: Time) {
        let (referee, exit) = (self.referee(), self.chain.roll().exits.get(&seat));
        if referee.dropped().contains(seat)
            && exit.is_some_and(|exit| at.height > exit.height)
            && at.height.saturating_add(MOST_BEHIND) >= referee.at().height
            && self.chain.contains(at)
        {
            self.returns.asked.insert(seat, now);
        }
    }

    pub fn hear_goodbye(&mut self, seat: Seat) {
        self.returns.goodbyes = self.returns.goodbyes | seat;
    }

    /// Gives every turn and every kept seat its whole time again.
    pub fn restart_clocks(&mut self, now: Time) {
        self.attendance.restart_wait(now);
        self.attendance.forgive(now);
        self.returns.went.values_mut().for_each(|at| *at = now);
    }

    pub fn is_cheat(&self, seat: Seat) -> bool {
        self.chain.roll().cheats.contains(seat)
    }

    /// Those who are out and may come back, `slack` from now at the latest.
    pub fn returning(&self, slack: Duration, now: Time) -> Seats {
        let referee = self.referee();
        let asks = |seat: &Seat| match referee.keeps_seats() {
            true => self
                .returns
                .asked
                .get(seat)
                .is_some_and(|at| now < *at + self.attendance.quiet_after()),
            false => {
                let beat = self.attendance.beat(*seat);
                self.attendance.hears(*seat, now)
                    && beat.is_some_and(|beat| beat.dropped.contains(*seat))
            }
        };
        let rested = |seat: &Seat| {
            self.returns.made.get(seat).is_none_or(|(at, times)| {
                now + slack >= *at + Duration::from_secs(PAUSES[(*times).min(PAUSES.len() - 1)])
            })
        };
        let welcome = referee.dropped() - self.chain.roll().cheats - self.returns.goodbyes;
        welcome.iter().filter(asks).filter(rested).collect()
    }

    /// When a bot takes the seat of someone who is away.
    pub fn kept_until(&self, seat: Seat) -> Time {
        let cause = self.chain.roll().exits.get(&seat).map(|exit| exit.cause);
        let since = self.returns.went.get(&seat).copied().unwrap_or_default();
        match cause == Some(DropCause::Suspected) && !self.returns.goodbyes.contains(seat) {
            true => since + self.attendance.keep,
            false => since,
        }
    }

    /// Those who are out, and whose seats have been kept for long enough.
    pub fn forsaken(&self, now: Time) -> Seats {
        let resting = self.referee().resting().iter();
        resting
            .filter(|seat| self.kept_until(*seat) <= now)
            .collect()
    }

    /// Whether dropping `seats` would leave the owner alone too soon. A table of two simply waits.
    pub fn would_strand(&self, seats: Seats, now: Time) -> bool {
        let referee = self.referee();
        let mut awaited = ((seats & referee.live()) - self.leaving).iter();
        referee.keeps_seats()
            && (referee.live() - seats).len() == 1
            && self.returning(Duration::ZERO, now).is_empty()
            && awaited.any(|seat| now < self.last_chance(seat))
    }

    /// When the owner gives up on `seat` even if that leaves it alone.
    pub fn last_chance(&self, seat: Seat) -> Time {
        self.attendance.last_chance(seat, self.awaited_round())
    }
}
