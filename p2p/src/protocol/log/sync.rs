//! Heartbeats, and fetching what they show to be missing.

use std::time::Duration;

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::{Anchor, Entry, Evidence, Message, Round, SignedBy, Stop};
use wildsum_engine::rules::{Seat, Seats};

use super::Follower;
use super::chain::Chain;
use super::drops::dropped_by;
use super::splits::weight;
use crate::clock::Time;
use crate::protocol::packet::{GamePacket, Heartbeat, Item};

const FETCH_EVERY: Duration = Duration::from_millis(200);

/// Leaves room under the packet limit. The largest entry, a re-key of ten seats, is 120 kB.
const REPLY_BYTES: usize = 200 << 10;

impl Follower {
    /// The heartbeat to send now, if one is due.
    pub fn poll_heartbeat(&mut self, now: Time) -> Option<Heartbeat> {
        let round = self.referee().round();
        self.attendance
            .beat_is_due(round, now)
            .then(|| self.heartbeat(now))
    }

    pub fn heartbeat(&self, now: Time) -> Heartbeat {
        let waited = now.saturating_sub(self.attendance.since());
        Heartbeat {
            at: self.referee().at(),
            waited_millis: u32::try_from(waited.as_millis()).unwrap_or(u32::MAX),
            messages: self.pending.keys().copied().collect(),
            dropped: self.referee().dropped(),
            leaving: self.leaving,
            stops: self.stopped(),
            unheard: Seats::NONE,
            grace_seconds: self.attendance.grace.as_secs() as u16,
        }
    }

    pub(super) fn handle_heartbeat(&mut self, from: PlayerKey, beat: Heartbeat, now: Time) {
        let own = self.heartbeat(now);
        if let Some(seat) = self.genesis().seat_of(from) {
            self.attendance.saw_beat(seat, beat, now);
            let apart = self.live_seat().is_some_and(|me| beat.dropped.contains(me))
                && !self.chain.contains(beat.at);
            self.attendance.set_apart(seat, apart, now);
            self.weigh_claim(seat, now);
        }
        let me: Seats = self.me.into_iter().collect();
        let same_drop = beat.dropped | beat.leaving == self.dropping();
        let has_ended = |chain: &Chain| {
            (chain.referee().at(), chain.referee().round()) == (beat.at, Round::Over)
                && self.prefers(chain, from)
        };
        let missing = !self.chains().any(|chain| chain.contains(beat.at))
            || self.branches.values().any(has_ended)
            || (!self.is_stopped() && beat.at.height > own.at.height)
            || (beat.at == own.at && !own.messages.includes(beat.messages))
            || !(self.dropping() | me).includes(beat.leaving)
            || (same_drop && !self.leaving.is_empty() && !own.stops.includes(beat.stops));
        if missing && !self.is_over() {
            self.fetch(from, now);
        }
    }

    /// Asks a peer for whatever it has that is missing here.
    pub fn fetch(&mut self, from: PlayerKey, now: Time) {
        if self
            .asked
            .get(&from)
            .is_none_or(|(at, _)| now >= *at + FETCH_EVERY)
        {
            self.asked.insert(from, (now, true));
            let (at, settled) = (self.referee().at(), self.fallback_for(from, now));
            self.outbox
                .push((Some(from), GamePacket::Fetch { at, settled }));
        }
    }

    pub(super) fn answer_fetch(&mut self, to: PlayerKey, at: Anchor, settled: Anchor) {
        // Someone who is ahead gets no entries, only the loose items.
        let starts = [at, settled]
            .into_iter()
            .find(|start| self.chain.contains(*start));
        let from = starts.unwrap_or(self.referee().at());
        let mut bytes = 0;
        let mut fits = |length: std::io::Result<usize>| {
            bytes += length.unwrap_or(REPLY_BYTES);
            bytes <= REPLY_BYTES
        };
        let entries = self.chain.links()[from.height as usize..]
            .iter()
            .map(|link| &link.entry);
        let entries = entries
            .take_while(|entry| fits(borsh::object_length(entry)))
            .cloned()
            .collect();
        let items = self
            .items()
            .take_while(|item| fits(borsh::object_length(item)))
            .collect();
        self.outbox.push((
            Some(to),
            GamePacket::Log {
                from,
                entries,
                items,
            },
        ));
    }

    pub(super) fn handle_log(
        &mut self,
        peer: PlayerKey,
        from: Anchor,
        entries: Vec<Entry>,
        items: Vec<Item>,
        now: Time,
    ) {
        let asked = self
            .asked
            .get_mut(&peer)
            .is_some_and(|(_, awaited)| std::mem::take(awaited));
        if !asked || self.is_over() {
            return;
        }
        let before = self.referee().at();
        if let Some(chain) = self.rebuild(peer, from, entries, now) {
            if !chain.contains(self.chain.floor()) {
                if self.yields_to(&chain, peer, now) {
                    self.go_over_to(chain, now);
                }
            } else if self.prefers(&chain, peer) {
                self.adopt(chain, now);
            } else if !self.chain.contains(chain.referee().at()) {
                self.branches.insert(peer, chain);
            }
        }
        for item in items {
            self.take_from(peer, item, now);
        }
        self.make_progress(now);
        let behind = self
            .genesis()
            .seat_of(peer)
            .and_then(|seat| self.attendance.beat(seat));
        let at = self.referee().at();
        if at != before && behind.is_some_and(|beat| beat.at.height > at.height) {
            self.asked.remove(&peer);
            self.fetch(peer, now);
        }
    }

    /// The peer's log, as far as it holds.
    fn rebuild(
        &mut self,
        peer: PlayerKey,
        from: Anchor,
        entries: Vec<Entry>,
        now: Time,
    ) -> Option<Chain> {
        let known = self.branches.get(&peer).into_iter().chain([&self.chain]);
        let mut chain = known
            .into_iter()
            .find(|chain| chain.contains(from))?
            .clone();
        for (height, entry) in (from.height..).zip(entries) {
            if chain
                .links()
                .get(height as usize)
                .is_some_and(|link| says_the_same(&link.entry, &entry))
            {
                continue;
            }
            let mut next = chain.clone();
            if !next.rewind(height) {
                break;
            }
            let entry = self.examine(entry, &next, now);
            // The other side of a split is weighed as it is now, and may have been smaller once.
            let is_rival = !next.contains(self.chain.floor()) && self.is_outweighed_by(peer, now);
            if !(is_rival || self.permits(&entry, &next, now)) || next.append(entry).is_err() {
                break;
            }
            chain = next;
        }
        Some(chain)
    }

    /// Looks for double signatures in an entry, and completes its evidence if it is a drop.
    fn examine(&mut self, entry: Entry, chain: &Chain, now: Time) -> Entry {
        let seats = self.genesis().seats.len();
        match entry {
            Entry::Round(messages) => {
                for message in messages.iter().take(seats) {
                    self.is_repeat(message, now);
                }
                Entry::Round(messages)
            }
            Entry::Drop(dropping) => {
                for stop in dropping.stops.iter().take(seats) {
                    self.take_stop(*stop, now);
                }
                Entry::Drop(self.with_evidence(dropping, chain))
            }
            other => other,
        }
    }

    /// Any one seat can sign a valid drop of all the others. So someone who did not sign a drop
    /// follows it only with evidence, or once nothing is left of the table that it was following.
    pub(super) fn permits(&self, entry: &Entry, chain: &Chain, now: Time) -> bool {
        let (Entry::Drop(dropping), Some(out)) = (entry, dropped_by(entry)) else {
            return true;
        };
        let me: Seats = self.me.into_iter().collect();
        let proven: Seats = dropping.evidence.iter().map(Evidence::accused).collect();
        let unproven = (out & chain.referee().live()) - proven;
        let signed = self.live_seat().is_some_and(|seat| !out.contains(seat));
        // Until everyone has signed after it, the deciding move may be one of two.
        let agreed = chain.result_is_settled()
            || (self.chain.result_is_settled() && chain.contains(self.referee().settled()));
        let decided = chain.referee().winners().is_some() && (agreed || self.unvouched.is_none());
        if signed || decided {
            return true;
        }
        if let Some(unvouched) = self.unvouched {
            // A witness that cannot swear to the others may have missed their drop of this seat.
            let doubted = (unvouched & self.referee().live()) - me;
            let missed = self.may_be_out && !(unproven & me).is_empty() && !doubted.is_empty();
            let excused = unvouched.includes(unproven);
            if excused || !missed {
                return excused;
            }
        }
        // Where seats are kept, it also follows the side that a split would heal towards, or any
        // after an absence of its own. A seat that is far ahead has long come back.
        let referee = chain.referee();
        let (lenient, height) = (referee.keeps_seats(), referee.at().height);
        let is_ahead = |seat: Seat| {
            let beat = self.attendance.beat(seat);
            beat.is_some_and(|beat| beat.at.height > height + 2 && !self.chain.contains(beat.at))
        };
        let stays =
            |seat: &Seat| self.attendance.is_playing(*seat, now) && !(lenient && is_ahead(*seat));
        let still_here: Seats = (unproven - me).iter().filter(stays).collect();
        let outweighed = weight(referee.live() - out) > weight(still_here | (me & unproven));
        still_here.is_empty()
            || (lenient && (outweighed || self.attendance.is_just_back(now)))
            || !(me & proven).is_empty()
            || self.attendance.is_abandoned(self.referee().round(), now)
    }

    /// Whether to leave this log for a valid one from `peer`.
    fn prefers(&self, chain: &Chain, peer: PlayerKey) -> bool {
        let (own, other) = (self.referee(), chain.referee());
        if self.chain.contains(other.at()) {
            return false;
        }
        let further = chain.order() > self.chain.order();
        let extends = chain.contains(own.at());
        let drops_more =
            other.dropped() != own.dropped() && other.dropped().includes(own.dropped());
        let Some(me) = self.live_seat() else {
            return extends
                || drops_more
                || (further && (other.dropped() == own.dropped() || other.epoch() > own.epoch()));
        };
        let seat = self.genesis().seat_of(peer);
        let trusted = seat.is_none_or(|seat| !self.dropping().contains(seat));
        if other.dropped().contains(me) || (other.epoch() > own.epoch() && self.is_stopped()) {
            trusted
        } else if other.round() == Round::Over && further {
            // Another survivor may hold this seat's acknowledgement of a drop that the ending
            // lacks. That drop can be given up only once one of them has ended without it.
            other.dropped().includes(own.dropped()) || (trusted && seat.is_some())
        } else if self.is_stopped() {
            other.dropped().includes(self.dropping())
        } else {
            extends
        }
    }
}

/// Signatures and evidence are left out, since they can differ without changing the head.
fn says_the_same(a: &Entry, b: &Entry) -> bool {
    match (a, b) {
        (Entry::Round(a), Entry::Round(b)) => {
            let word = |message: &Message| (message.seat, message.vouch().value);
            a.iter().map(word).eq(b.iter().map(word))
        }
        (Entry::Drop(a), Entry::Drop(b)) => {
            let word = |stop: &SignedBy<Stop>| (stop.seat, stop.value);
            a.stops.iter().map(word).eq(b.stops.iter().map(word))
        }
        _ => false,
    }
}
