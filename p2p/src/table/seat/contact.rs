//! Whom this device can reach, and so whether it may hold silence against anyone.

use std::time::Duration;

use wildsum_engine::game::Seats;
use wildsum_engine::identity::PlayerKey;

use super::{Effect, Sitting};
use crate::clock::Time;
use crate::wire::table::{Heartbeat, Packet};

#[derive(Debug)]
pub(super) struct Contact {
    node_reachable: bool,
    /// It reaches neither the node nor another seat.
    pub cut_off: bool,
    /// When it last regained contact.
    began: Time,
    /// The witness's last heartbeat.
    witness: Option<(Time, Heartbeat)>,
    /// The game has just begun, and the witness has not been heard in it.
    pub fresh: bool,
}

impl Contact {
    pub fn new(now: Time) -> Self {
        Self {
            node_reachable: true,
            cut_off: false,
            began: now,
            witness: None,
            fresh: true,
        }
    }
}

impl Sitting {
    pub fn set_node_reachable(&mut self, reachable: bool) {
        self.contact.node_reachable = reachable;
    }

    /// The witness, while it has a part to play.
    pub(super) fn witness(&self) -> Option<PlayerKey> {
        let referee = self.log.referee();
        referee.genesis().witness.filter(|_| referee.is_ratable())
    }

    pub(super) fn hear_witness(&mut self, beat: Heartbeat, now: Time) {
        self.contact.witness = Some((now, beat));
        self.contact.fresh = false;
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
        self.log.attendance.tick(now);
        let (attendance, referee) = (&self.log.attendance, self.log.referee());
        let others = referee.live() - self.log.live_seat().into_iter().collect::<Seats>();
        let reaches =
            self.contact.node_reachable || others.iter().any(|seat| attendance.hears(seat, now));
        let cut_off = !reaches && !others.is_empty() && !self.log.is_over();
        if cut_off || self.contact.cut_off {
            self.log.attendance.forgive(now);
            self.contact.began = now;
        }
        self.contact.cut_off = cut_off;

        let present = self.witness().is_some()
            && self.witness_silent_for(now) < self.log.attendance.grace * 2;
        let unheard = self
            .contact
            .witness
            .map_or(Seats::NONE, |(_, beat)| beat.unheard);
        self.log.unvouched = (present && self.is_seated()).then_some(unheard);
    }

    /// The late seats, unless it is for the witness to find them late.
    pub(super) fn suspects(&self, now: Time) -> Seats {
        let late = self.log.late(now);
        let decided = self.log.referee().winners().is_some();
        match self.log.unvouched {
            _ if self.contact.cut_off => Seats::NONE,
            Some(unheard) if !decided && (late & unheard).is_empty() => Seats::NONE,
            _ => late,
        }
    }

    /// Asks the node to witness, until it is heard.
    pub(super) fn call_witness(&mut self, now: Time) {
        let quiet = self
            .contact
            .witness
            .is_none_or(|(at, _)| now >= at + self.log.attendance.quiet_after());
        if quiet && !self.log.is_over() && self.witness().is_some() {
            let genesis = self.log.genesis().clone();
            let fresh = self.contact.fresh && now < self.contact.began + self.log.attendance.grace;
            self.effects.push(Effect::Send(
                self.witness(),
                Packet::Witness { genesis, fresh },
            ));
        }
    }
}
