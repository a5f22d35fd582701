//! Who has been heard, and when a seat is late. Every clock here is local.

use std::collections::BTreeMap;
use std::time::Duration;

use wildsum_engine::ledger::{Referee, Round};
use wildsum_engine::rules::{Seat, WINDOW};

use crate::clock::Time;
use crate::protocol::packet::Heartbeat;

/// How long the scores of a match stay up between deals.
pub(in crate::protocol) const DEAL_PAUSE: Duration = Duration::from_secs(8);

/// The most that a face-up bot seems to think.
pub(in crate::protocol) const STAND_IN_PAUSE: Duration = Duration::from_secs(2);

/// The time for a move at a table with no turn timer.
const UNTIMED_TURN: Duration = Duration::from_secs(300);

/// An extra heartbeat this soon after the log stands still lets a peer repair a loss quickly.
const STALL_BEAT: Duration = Duration::from_millis(300);

/// A peer is quiet after this many heartbeats with no word.
const QUIET_BEATS: u32 = 3;

/// Where seats are kept, the silence after which the others play on without one.
const AWAY_AFTER: Duration = Duration::from_secs(3);

/// How much longer a seat has on its own turn, which it would lose.
const OWN_TURN: Duration = Duration::from_secs(5);

/// Where seats are kept, the longest that heartbeats alone hold a table up.
const SHORT_GRACE: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub(in crate::protocol) struct Attendance {
    /// How long the table waits for a message that is due.
    pub grace: Duration,
    /// The room's grace: how long a seat is kept for its player.
    pub keep: Duration,
    keeps_seats: bool,
    turn: Duration,
    interval: Duration,
    heard: BTreeMap<Seat, Time>,
    beats: BTreeMap<Seat, Heartbeat>,
    /// When this device last came back from sleep, a restart or being cut off.
    came_back: Option<Time>,
    /// Since when each seat that says it is out has said so.
    out_since: BTreeMap<Seat, Time>,
    /// Since when each seat has played in a log without this device. Its words there excuse nothing.
    apart_since: BTreeMap<Seat, Time>,
    /// When the current wait began.
    since: Time,
    /// Silence before this time is not held against anyone.
    counted_from: Time,
    /// Nobody is late before this time.
    excused_until: Time,
    last_tick: Time,
    just_woke: bool,
    next_beat: Time,
    stall_beat: Option<Time>,
}

impl Attendance {
    pub fn new(referee: &Referee, now: Time) -> Self {
        let (terms, keeps_seats) = (&referee.genesis().terms, referee.keeps_seats());
        let seconds = |seconds: u16| Duration::from_secs(seconds.into());
        let grace = seconds(terms.grace_seconds);
        Self {
            grace: if keeps_seats {
                grace.min(SHORT_GRACE)
            } else {
                grace
            },
            keep: grace,
            keeps_seats,
            turn: terms.turn_seconds.map_or(UNTIMED_TURN, seconds),
            interval: (grace / 5).min(Duration::from_secs(1)),
            heard: BTreeMap::new(),
            beats: BTreeMap::new(),
            came_back: None,
            out_since: BTreeMap::new(),
            apart_since: BTreeMap::new(),
            since: now,
            counted_from: now,
            excused_until: now,
            last_tick: now,
            just_woke: false,
            next_beat: now,
            stall_beat: None,
        }
    }

    /// How long a silence means that something is wrong.
    pub fn quiet_after(&self) -> Duration {
        self.interval * QUIET_BEATS
    }

    pub fn since(&self) -> Time {
        self.since
    }

    pub fn heard(&mut self, seat: Seat, now: Time) {
        self.heard.insert(seat, now);
    }

    pub fn last_heard(&self, seat: Seat) -> Option<Time> {
        self.heard.get(&seat).copied()
    }

    pub fn saw_beat(&mut self, seat: Seat, beat: Heartbeat, now: Time) {
        self.beats.insert(seat, beat);
        if beat.dropped.contains(seat) {
            self.out_since.entry(seat).or_insert(now);
        } else {
            self.out_since.remove(&seat);
        }
    }

    /// Notes whether `seat` plays in a log without this device's seat.
    pub fn set_apart(&mut self, seat: Seat, apart: bool, now: Time) {
        if apart && self.keeps_seats {
            self.apart_since.entry(seat).or_insert(now);
        } else {
            self.apart_since.remove(&seat);
        }
    }

    /// When `seat` was last known to play, as far as this device could have heard.
    pub fn last_played(&self, seat: Seat) -> Time {
        let played = self.out_since.get(&seat).copied().or(self.last_heard(seat));
        (played.max(self.came_back).unwrap_or_default()).max(self.counted_from)
    }

    pub fn came_back(&mut self, now: Time) {
        self.came_back = Some(now);
        self.beat_at_once(now);
    }

    /// Whether this device has only just come back, so that it may well have been set away.
    pub fn is_just_back(&self, now: Time) -> bool {
        self.came_back.is_some_and(|at| now < at + self.grace)
    }

    /// Whether this device came back too recently to have heard everyone's heartbeat.
    pub fn is_waking(&self, now: Time) -> bool {
        self.came_back
            .is_some_and(|at| now < at + self.quiet_after())
    }

    pub fn beat(&self, seat: Seat) -> Option<&Heartbeat> {
        self.beats.get(&seat)
    }

    pub fn hears(&self, seat: Seat, now: Time) -> bool {
        self.heard
            .get(&seat)
            .is_some_and(|at| now < *at + self.quiet_after())
    }

    /// Whether `seat` is heard, and does not take itself for dropped.
    pub fn is_playing(&self, seat: Seat, now: Time) -> bool {
        self.hears(seat, now)
            && self
                .beat(seat)
                .is_none_or(|beat| !beat.dropped.contains(seat))
    }

    pub fn restart_wait(&mut self, now: Time) {
        self.since = now;
        self.stall_beat = Some(now + STALL_BEAT);
    }

    /// Starts everyone's grace again, because the silence may have been this device's fault.
    pub fn forgive(&mut self, now: Time) {
        self.counted_from = now;
    }

    /// Call before judging anyone. It gives how long the device was asleep, if it was.
    ///
    /// Such a device first gets time to hear the others. Where the table waits out the grace, that
    /// is not so twice running, or a hidden tab with slow timers would never find anyone late.
    pub fn tick(&mut self, now: Time) -> Option<Duration> {
        let gap = now.saturating_sub(std::mem::replace(&mut self.last_tick, now));
        let slept = gap > self.quiet_after();
        if slept && (self.keeps_seats || !self.just_woke) {
            self.excused_until = now + self.silence().min(Duration::from_secs(10));
        }
        self.just_woke = slept;
        slept.then_some(gap)
    }

    /// The silence after which the others may go on without a seat.
    pub fn silence(&self) -> Duration {
        match self.keeps_seats {
            true => self.grace.min(AWAY_AFTER),
            false => self.grace,
        }
    }

    /// When `seat` will have been silent for `time`.
    pub fn silent_for(&self, seat: Seat, time: Duration) -> Time {
        let heard = self
            .apart_since
            .get(&seat)
            .copied()
            .or(self.last_heard(seat));
        let heard = heard.unwrap_or_default();
        (heard.max(self.counted_from) + time).max(self.excused_until)
    }

    /// When `seat` will have been silent for long enough to go on without it.
    pub fn silent_at(&self, seat: Seat) -> Time {
        self.silent_for(seat, self.silence())
    }

    /// When a seat that owes a message is late. Heartbeats do not excuse it for ever.
    pub fn deadline(&self, seat: Seat, round: Option<Round>) -> Time {
        let silence = match round == Some(Round::Move(seat)) {
            true => (self.silence() + OWN_TURN).min(self.grace),
            false => self.silence(),
        };
        self.silent_for(seat, silence).min(self.overdue_at(round))
    }

    /// [`Self::deadline`], by the room's whole grace.
    pub fn last_chance(&self, seat: Seat, round: Option<Round>) -> Time {
        let overdue = self.overdue_at(round) + self.keep.saturating_sub(self.grace);
        self.silent_for(seat, self.keep.max(self.grace))
            .min(overdue)
    }

    pub fn overdue_at(&self, round: Option<Round>) -> Time {
        let allowed = match round {
            Some(Round::Move(_)) => self.turn,
            Some(Round::Window) => WINDOW,
            Some(Round::Keys) => DEAL_PAUSE,
            Some(Round::StandIn(_)) => STAND_IN_PAUSE,
            _ => Duration::ZERO,
        };
        (self.since.max(self.counted_from) + allowed + self.grace).max(self.excused_until)
    }

    /// How much later than this device `seat` began to wait, as after a reload. That is only its
    /// own word, so it earns one grace at most.
    pub fn lag(&self, seat: Seat, now: Time) -> Duration {
        let waited = self.beat(seat).map(|beat| beat.waited_millis.into());
        waited.map_or(Duration::ZERO, |millis| {
            now.saturating_sub(self.since + Duration::from_millis(millis))
                .min(self.grace)
        })
    }

    /// Whether the log has stood still for longer than its seats need to drop someone.
    pub fn is_abandoned(&self, round: Round, now: Time) -> bool {
        now >= self.overdue_at(Some(round)) + self.grace * 2
    }

    pub fn next_beat(&self) -> Time {
        self.stall_beat
            .map_or(self.next_beat, |stall| stall.min(self.next_beat))
    }

    pub fn beat_at_once(&mut self, now: Time) {
        self.next_beat = now;
    }

    /// While the log waits for something that needs no thought, a peer that has missed a message
    /// has only one grace to learn of it, so the beats come faster.
    pub fn beat_is_due(&mut self, round: Round, now: Time) -> bool {
        let due = now >= self.next_beat();
        if due {
            self.stall_beat.take_if(|stall| *stall <= now);
            let stuck = !matches!(round, Round::Move(_) | Round::Over)
                && (self.since + STALL_BEAT..self.since + self.grace).contains(&now);
            let interval = if stuck {
                self.interval.min(STALL_BEAT)
            } else {
                self.interval
            };
            self.next_beat = now + interval;
        }
        due
    }
}
