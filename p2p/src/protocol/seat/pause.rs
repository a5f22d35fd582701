//! A break in a casual game. It is outside the log: the latest word of any seat holds.

use wildsum_engine::hash::encode;
use wildsum_engine::ledger::{Participant, Round};
use wildsum_engine::rules::Seat;

use super::{Effect, Sitting};
use crate::clock::Time;
use crate::protocol::TableError;
use crate::protocol::packet::{GamePacket, Pause};
use crate::protocol::saved::Note;

/// More than any device can have missed. A count that leapt to its limit could never be answered.
const LONGEST_LEAP: u64 = 1 << 16;

impl Sitting {
    /// Who has paused the game.
    pub(super) fn paused(&self) -> Option<Seat> {
        let pause = self.pause.filter(|pause| pause.count % 2 == 1)?;
        self.log.referee().winners().is_none().then_some(pause.by)
    }

    /// Whether the round waits for the pause to end. The rounds that follow a move do not.
    pub(super) fn is_held(&self) -> bool {
        let round = self.log.referee().round();
        self.paused().is_some() && matches!(round, Round::Move(_) | Round::Keys)
    }

    fn may_pause(&self, seat: Seat) -> bool {
        let referee = self.log.referee();
        referee.keeps_seats() && referee.winners().is_none() && !self.log.is_cheat(seat)
    }

    /// This seat, if it may pause or resume.
    pub(super) fn pauser(&self) -> Option<Seat> {
        let me = self.participant.as_ref().map(Participant::seat);
        me.filter(|me| self.may_pause(*me))
    }

    fn pause_count(&self) -> u64 {
        self.pause.map_or(0, |pause| pause.count)
    }

    /// Asking twice, or just after someone else, changes nothing.
    pub fn set_paused(&mut self, paused: bool, now: Time) -> Result<(), TableError> {
        let by = self.pauser().ok_or(TableError::NotNow)?;
        if paused != self.paused().is_some() {
            let (game, count) = (self.log.referee().at().game, self.pause_count() + 1);
            self.take_pause(Pause { game, count, by }, now);
            self.repeat_pause();
        }
        Ok(())
    }

    pub(super) fn hear_pause(&mut self, from: Seat, pause: Pause, now: Time) {
        let leap = pause.count.saturating_sub(self.pause_count());
        if (1..=LONGEST_LEAP).contains(&leap)
            && self.may_pause(from)
            && self
                .log
                .genesis()
                .people()
                .iter()
                .any(|seat| seat == pause.by)
        {
            self.take_pause(pause, now);
        }
    }

    fn take_pause(&mut self, pause: Pause, now: Time) {
        self.pause = Some(pause);
        if self.is_seated() {
            let note = encode(&Note::Pause(pause));
            self.effects.push(Effect::Append(note));
        }
        self.log.restart_clocks(now);
        self.absence.restart_doubt(now);
        self.turn.spent = Default::default();
        self.plan_turn();
        self.plan_jumps(now);
    }

    pub(super) fn repeat_pause(&mut self) {
        if let Some(pause) = self.pause {
            self.tell_all(GamePacket::Pause(pause));
        }
    }
}
