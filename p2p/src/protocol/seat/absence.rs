//! This seat's own going and coming back, and its word on the others'.

use std::time::Duration;

use wildsum_engine::hash::encode;
use wildsum_engine::ledger::{Evidence, Message, Round, StepAway};
use wildsum_engine::rules::{Seat, Seats};

use super::{Effect, Sitting};
use crate::clock::Time;
use crate::protocol::packet::{GamePacket, Heartbeat, Item};
use crate::protocol::{Closed, TableError};

/// What arrives this soon after waking may have been waiting in a queue all along.
const QUEUED_FOR: Duration = Duration::from_secs(1);

/// However short the grace, a silent table is waited for this long.
const LEAST_WAIT: Duration = Duration::from_secs(10);

/// Time enough to fetch the end of a game from anyone who still holds it.
const LEFT_BEHIND_AFTER: Duration = Duration::from_secs(2);

/// Covers the difference between the clocks of the seat that calls a round and the others.
const CLOCK_SLACK: Duration = Duration::from_secs(2);

/// A call that brings nobody back is repeated after twice as long each time, up to this.
const LONGEST_MUSTER_PAUSE: Duration = Duration::from_secs(32);

#[derive(Debug, Default)]
pub(super) struct Absence {
    /// When this device came back from a time in which the others could have gone on without it,
    /// until it hears that one of them has not.
    unsure_since: Option<Time>,
    pub stepped_away: bool,
    /// The last call that this seat made: whom it was about, when it may be repeated, and the
    /// pause before that.
    muster: Option<((u32, Seats), Time, Duration)>,
}

impl Absence {
    pub fn restart_doubt(&mut self, now: Time) {
        self.unsure_since = self.unsure_since.map(|_| now);
    }
}

impl Sitting {
    /// Notes that this device was asleep, cut off or closed for `time`.
    pub(super) fn was_absent(&mut self, time: Duration, now: Time) {
        let (attendance, others) = (&self.log.attendance, self.other_seats());
        // One other seat waits for the whole grace before it goes on alone, unless it gets company.
        let alone = others.len() == 1 && self.log.referee().dropped().is_empty();
        let patience = if alone {
            attendance.keep
        } else {
            attendance.silence()
        };
        if time + attendance.quiet_after() >= patience {
            self.absence.unsure_since = Some(now);
        }
        self.log.attendance.came_back(now);
    }

    pub(super) fn hear_company(&mut self, seat: Seat, beat: &Heartbeat, now: Time) {
        let with_me = self.log.referee().live().contains(seat)
            && self
                .log
                .live_seat()
                .is_some_and(|me| !beat.dropped.contains(me));
        self.absence
            .unsure_since
            .take_if(|since| with_me && now >= *since + QUEUED_FOR);
    }

    /// Whether the others' silence may mean that they finished without this seat, and so is no
    /// reason to go on without them. Nobody wins by having been absent.
    pub(super) fn is_unsure(&self) -> bool {
        self.absence.unsure_since.is_some()
            && self.log.live_seat().is_some()
            && self.log.referee().winners().is_none()
            && !self.other_seats().is_empty()
            && !self.plays_on_alone
    }

    /// Since when an unsure seat has heard neither another seat nor a witness that hears one.
    pub(super) fn stranded_since(&self, now: Time) -> Option<Time> {
        let (attendance, others) = (&self.log.attendance, self.other_seats());
        let vouched = self.awaits_absence(now)
            && (self.log.unvouched).is_some_and(|unheard| !unheard.includes(others));
        let since = self
            .absence
            .unsure_since
            .filter(|_| self.is_unsure() && !vouched && self.paused().is_none())?;
        let heard = others.iter().filter_map(|seat| attendance.last_heard(seat));
        Some(heard.fold(since, Time::max)).filter(|since| now >= *since + attendance.quiet_after())
    }

    /// Why this device should stop waiting for a table that has gone silent.
    pub fn gives_up(&self, now: Time) -> Option<Closed> {
        let attendance = &self.log.attendance;
        let silent =
            |seat| now >= attendance.last_played(seat) + (attendance.keep * 2).max(LEAST_WAIT);
        match self.stranded_since(now) {
            _ if self.is_over() || (self.contact.cut_off && self.is_seated()) => None,
            Some(since) => {
                (now >= since + attendance.keep.max(LEAST_WAIT)).then_some(Closed::Missed)
            }
            None if self.log.live_seat().is_some() => None,
            None => (self.log.referee().live().iter().all(silent)).then_some(Closed::Deserted),
        }
    }

    /// Whether the room's word that this game is over can be taken. A seat that may still be
    /// playing could otherwise be talked out of a game by its host.
    pub fn is_left_behind(&self, now: Time) -> bool {
        let attendance = &self.log.attendance;
        let stands_still = now >= attendance.since() + LEFT_BEHIND_AFTER;
        let plays = |seat| attendance.is_playing(seat, now);
        let stake = self.log.live_seat().is_some()
            && (self.log.genesis().terms.witness.is_some() || !self.is_unsure());
        stands_still
            && !stake
            && !self.other_seats().iter().any(plays)
            && !attendance.is_waking(now)
    }

    pub(super) fn can_step_away(&self) -> bool {
        self.log.referee().keeps_seats()
            && self.log.live_seat().is_some()
            && !self.other_seats().is_empty()
            && self.log.referee().winners().is_none()
            && !self.absence.stepped_away
    }

    pub fn step_away(&mut self, now: Time) -> Result<(), TableError> {
        if !self.can_step_away() {
            return Err(TableError::NotNow);
        }
        self.absence.stepped_away = true;
        self.log.attendance.beat_at_once(now);
        Ok(())
    }

    /// Says again with each heartbeat that the seat is not where its player wants it.
    pub(super) fn repeat_wish(&mut self) {
        let Some(wish) = self.wish() else { return };
        // A restart must find the log that this seat asked to come back to.
        let notes = self.log.unsaved();
        if !notes.is_empty() {
            self.effects
                .push(Effect::Append(notes.iter().flat_map(encode).collect()));
        }
        self.tell_all(wish);
    }

    fn wish(&self) -> Option<GamePacket> {
        let (referee, participant) = (self.log.referee(), self.participant.as_ref()?);
        match (self.log.live_seat(), self.absence.stepped_away) {
            _ if !referee.keeps_seats() || self.log.is_over() => None,
            (Some(_), true) => {
                let step = Evidence::StepAway(participant.sign(StepAway(referee.common())));
                Some(GamePacket::Item(Item::Evidence(step)))
            }
            (None, false) if !self.log.is_cheat(participant.seat()) => {
                Some(GamePacket::Return(referee.at()))
            }
            _ => None,
        }
    }

    /// Whether everyone else is away, so that this seat makes no move.
    pub(super) fn waits_for_company(&self) -> bool {
        self.log.referee().live().len() == 1 && !self.log.referee().away().is_empty()
    }

    fn to_replace(&self, now: Time) -> Seats {
        let referee = self.log.referee();
        match self.plays_on_alone && referee.live().len() == 1 {
            true => referee.resting(),
            false if self.contact.cut_off || self.paused().is_some() => Seats::NONE,
            false => self.log.forsaken(now),
        }
    }

    /// This seat's message about who is at the table, if the round calls for one or it should
    /// call such a round.
    pub(super) fn roll_message(&mut self, now: Time) -> Option<Message> {
        let referee = self.log.referee().clone();
        let replaced = self.to_replace(now);
        let participant = self.participant.as_mut()?;
        match referee.round() {
            Round::Attend => {
                Some(participant.attend(&referee, self.log.returning(CLOCK_SLACK, now), replaced))
            }
            Round::Rejoin => Some(participant.rejoin(&referee, !self.log.is_exposed())),
            Round::Move(_) if referee.takes_muster() => {
                let about = (
                    referee.epoch(),
                    self.log.returning(Duration::ZERO, now) | replaced,
                );
                let pause = match self.absence.muster.filter(|(last, ..)| *last == about) {
                    _ if about.1.is_empty() => return None,
                    Some((_, again, _)) if now < again => return None,
                    Some((.., pause)) => (pause * 2).min(LONGEST_MUSTER_PAUSE),
                    None => Duration::from_millis(500),
                };
                self.absence.muster = Some((about, now + pause, pause));
                Some(participant.muster(&referee))
            }
            _ => None,
        }
    }

    /// Whom this seat lets back as a deal ends.
    pub(super) fn returning(&self, now: Time) -> Seats {
        self.log.returning(CLOCK_SLACK, now)
    }
}
