//! Whom this device can reach, and so whether it may hold silence against anyone.

use std::time::Duration;

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rules::Seats;

use super::{Effect, Sitting};
use crate::clock::Time;
use crate::protocol::packet::{GamePacket, Heartbeat, Item, Packet};

const WITNESS_WAIT: Duration = Duration::from_secs(3);

#[derive(Debug)]
pub(super) struct Contact {
    node_reachable: bool,
    /// It reaches neither the node nor another seat.
    pub cut_off: bool,
    /// When it was last not cut off.
    reached: Time,
    /// When it last regained contact.
    began: Time,
    /// The witness's last heartbeat.
    witness: Option<(Time, Heartbeat)>,
    /// That came within the last grace.
    witness_follows: bool,
}

impl Contact {
    pub fn new(now: Time) -> Self {
        Self {
            node_reachable: true,
            cut_off: false,
            reached: now,
            began: now,
            witness: None,
            witness_follows: false,
        }
    }
}

impl Sitting {
    pub fn set_node_reachable(&mut self, reachable: bool) {
        self.contact.node_reachable = reachable;
    }

    /// The witness, while it has a part to play. The seats of a void game neither speak nor listen
    /// to it, or it could find them late in the log that they have left. But a witness may stand
    /// behind every drop of a game that was void from its opening, and is served until it goes.
    pub(super) fn witness(&self) -> Option<PlayerKey> {
        let referee = self.log.referee();
        let owed = || self.contact.witness_follows && self.log.drops_are_proven();
        let witness = referee.genesis().terms.witness;
        witness.filter(|_| referee.is_ratable() || owed())
    }

    pub(super) fn other_seats(&self) -> Seats {
        self.log.referee().live() - self.log.live_seat().into_iter().collect::<Seats>()
    }

    fn is_opening(&self) -> bool {
        self.log.referee().deals() == 0
    }

    /// How long to hold back the first key. A seat that the witness never heard could void the
    /// game by vanishing, so no card is shuffled until the witness has heard them all. One that
    /// does not answer at all is only waited for briefly.
    pub(super) fn opening_pause(&self) -> Option<Duration> {
        match (self.log.unvouched, self.contact.witness) {
            (Some(_), None) => Some(WITNESS_WAIT),
            (Some(unheard), _) if !(unheard & self.other_seats()).is_empty() => None,
            _ => Some(Duration::ZERO),
        }
    }

    pub(super) fn hear_witness(&mut self, beat: Heartbeat, now: Time) {
        self.contact.witness = Some((now, beat));
    }

    fn witness_silent_for(&self, now: Time) -> Duration {
        let heard = self.contact.witness.map(|(at, _)| at).unwrap_or_default();
        now.saturating_sub(heard.max(self.contact.began))
    }

    /// How much longer than the room's grace the witness waits.
    pub(super) fn witness_patience(&self) -> Duration {
        let beat = self
            .contact
            .witness
            .filter(|_| self.log.unvouched.is_some());
        let grace = beat.map_or(0, |(_, beat)| beat.grace_seconds);
        Duration::from_secs(grace.into()).saturating_sub(self.log.attendance.grace)
    }

    pub(super) fn check_contact(&mut self, now: Time) {
        if let Some(slept) = self.log.attendance.tick(now) {
            self.was_absent(slept, now);
        }
        let attendance = &self.log.attendance;
        let others = self.other_seats();
        let reaches =
            self.contact.node_reachable || others.iter().any(|seat| attendance.hears(seat, now));
        let cut_off = !reaches && !others.is_empty() && !self.log.is_over();
        if cut_off || self.contact.cut_off {
            self.log.attendance.forgive(now);
            self.contact.began = now;
        }
        if std::mem::replace(&mut self.contact.cut_off, cut_off) && !cut_off {
            self.was_absent(now.saturating_sub(self.contact.reached), now);
        }
        if self.paused().is_some() {
            self.log.attendance.forgive(now);
        }
        if !cut_off {
            self.contact.reached = now;
        }

        let grace = self.log.attendance.grace;
        self.contact.witness_follows = self.contact.witness.is_some_and(|(at, _)| now < at + grace);
        let present = self.log.referee().is_ratable() && self.witness_silent_for(now) < grace * 2;
        let unheard = self
            .contact
            .witness
            .map_or(Seats::NONE, |(_, beat)| beat.unheard);
        self.log.unvouched = (present && self.is_seated()).then_some(unheard);
        self.log.may_be_out = self.is_unsure();
        if self.log.unvouched.is_none() {
            self.log.act_on_accusations(others, now);
        }
    }

    /// Whether the witness will find the late seats absent. It does not for one that it cannot swear
    /// to, and it waits for no stops where such a seat is dropped on suspicion.
    pub(super) fn awaits_absence(&self, now: Time) -> bool {
        let unswearable = |unheard| (self.log.late(now) | self.log.unproven()) & unheard;
        (self.log.unvouched).is_some_and(|unheard| unswearable(unheard).is_empty())
    }

    /// The late seats, unless it is for the witness to find them late.
    pub(super) fn suspects(&self, now: Time) -> Seats {
        let late = self.log.late(now);
        let others = self.other_seats();
        let decided = self.log.referee().winners().is_some();
        match self.log.unvouched {
            _ if self.contact.cut_off || self.is_unsure() || self.paused().is_some() => Seats::NONE,
            Some(unheard)
                if self.is_opening()
                    && now >= self.log.attendance.since() + self.log.attendance.grace =>
            {
                late | (unheard & others)
            }
            Some(_) if !decided && self.awaits_absence(now) => Seats::NONE,
            _ => late,
        }
    }

    /// Asks the node to witness until it is heard, and repeats the accusations that it owes an answer.
    pub(super) fn call_witness(&mut self, now: Time) {
        if !self.log.referee().is_ratable() || self.log.is_over() {
            return;
        }
        for evidence in self.log.unanswered() {
            let packet = Packet::Game(GamePacket::Item(Item::Evidence(evidence.clone())));
            self.effects.push(Effect::Send(self.witness(), packet));
        }
        let quiet = self
            .contact
            .witness
            .is_none_or(|(at, _)| now >= at + self.log.attendance.quiet_after());
        if quiet {
            let genesis = self.log.signed_genesis().clone();
            self.effects
                .push(Effect::Send(self.witness(), Packet::Witness(genesis)));
        }
    }
}
