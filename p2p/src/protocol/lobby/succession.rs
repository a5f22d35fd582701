//! Who hosts a lasting room: handing it over, standing in for a host who has gone quiet, and
//! settling between two who both think that they host.

use std::time::Duration;

use wildsum_engine::identity::PlayerKey;

use super::greeting::Arrival;
use super::{LEAST_PATIENCE, Lobby, LobbyEffect, QUIET_AFTER};
use crate::clock::Time;
use crate::protocol::Closed;
use crate::protocol::packet::{Hello, Roster};

/// How long each heir waits for the one before it to take over.
const HEIRS_TURN: Duration = Duration::from_secs(2);

const LOOK_UP_EVERY: Duration = Duration::from_secs(5);

/// How long two hosts have to settle it by their players, before the node's listing does.
const STANDOFF: Duration = Duration::from_secs(9);

/// Someone whom the node lists as the host of the room that this device hosts.
pub(super) struct Rival {
    key: PlayerKey,
    since: Time,
    latest: Time,
}

impl Lobby {
    pub(super) fn handle_sheet(&mut self, from: PlayerKey, roster: Roster, now: Time) {
        if roster.company.host != Some(from) || !roster.is_sound() {
            return;
        } else if !self.believes(from, &roster, now) {
            return self.ask_about(from, now);
        }
        // A host has no say over a game that is being played.
        let is_removed =
            roster.kicked.contains(&self.key()) && (!self.evening.plays || self.is_race());
        let own = self.roster.as_ref().map(|own| &own.company.standings);
        if let Some(own) = own.filter(|own| own.follows(&roster.company.standings)) {
            self.evening.offer = Some((own.clone(), now + LEAST_PATIENCE));
        }
        let evening = &mut self.evening;
        evening.removed_at = evening.removed_at.or(Some(now)).filter(|_| is_removed);
        (evening.hosted_at, evening.host_has_left, evening.hands_over) = (now, false, false);
        if self.roster.as_ref() != Some(&roster) {
            self.set_roster(roster, now);
        }
    }

    fn believes(&self, from: PlayerKey, roster: &Roster, now: Time) -> bool {
        let Some((own, host)) = self.roster.as_ref().zip(self.host()) else {
            return self.knows(from);
        };
        if host == from {
            // A host may have lost its latest roster, but an earlier one is more often just late.
            let is_settled = roster.version == own.version || now >= self.changed + QUIET_AFTER;
            let word = self.word_of(from, now).filter(|_| is_settled);
            let is_current = word.is_some_and(|word| word.version == roster.version);
            return roster.version > own.version
                || is_current
                || self.evening.arrival != Arrival::Inside;
        }
        // An earlier roster that its host no longer names is only late.
        let is_named = |word: &Hello| (word.host, word.version) == (Some(from), roster.version);
        let is_current = self.word_of(from, now).is_some_and(is_named);
        if roster.version < own.version && self.knows(from) && !is_current {
            return false;
        }
        if self.is_host() && self.is_outlisted_by(from, now) {
            return true;
        }
        let (theirs, ours) = (
            self.support(own, from, now),
            1 + self.support(own, host, now),
        );
        let is_vacant =
            !self.is_host() && (self.word_of(host, now).is_none() || self.follows(host, from));
        let wins_tie = self.is_host() && (roster.version, from) > (own.version, host);
        let is_vouched = theirs > usize::from(own.is_regular(from)) || self.knows(from);
        is_vouched && (is_vacant || theirs > ours || (theirs == ours && wins_tie))
    }

    /// The node can tell whether a stranger who hosts in place of a silent host was seated
    /// meanwhile, and which of two hosts the room's link leads to.
    fn ask_about(&mut self, claimant: PlayerKey, now: Time) {
        let is_quiet = now >= self.evening.hosted_at + QUIET_AFTER;
        let is_in_doubt = self.is_host() || (is_quiet && !self.knows(claimant));
        if is_in_doubt && now >= self.evening.next_look_up {
            self.evening.next_look_up = now + LOOK_UP_EVERY;
            self.effects.push(LobbyEffect::LookUp);
        }
    }

    pub fn note_listed(&mut self, host: PlayerKey, now: Time) {
        let is_rival = self.is_host() && host != self.key();
        let same = |rival: &Rival| rival.key == host && now < rival.latest + LOOK_UP_EVERY * 2;
        let earlier = self.evening.rival.take().filter(same);
        self.evening.rival = is_rival.then(|| Rival {
            key: host,
            since: earlier.map_or(now, |rival| rival.since),
            latest: now,
        });
    }

    /// After a long split each host counts only the players that it knows, so both may stay.
    fn is_outlisted_by(&self, key: PlayerKey, now: Time) -> bool {
        let is_kicked = (self.roster.as_ref()).is_some_and(|own| own.kicked.contains(&key));
        let has_lasted = |rival: &Rival| {
            rival.key == key
                && rival.latest >= rival.since + STANDOFF
                && now < rival.latest + LOOK_UP_EVERY
        };
        !is_kicked && self.evening.rival.as_ref().is_some_and(has_lasted)
    }

    /// How many of the other regulars say that `host` is their host.
    fn support(&self, roster: &Roster, host: PlayerKey, now: Time) -> usize {
        let others = self.evening.words.keys().filter(|key| **key != self.key());
        let heard =
            others.filter(|key| roster.is_regular(**key) && self.word_of(**key, now).is_some());
        heard.filter(|key| self.follows(**key, host)).count()
    }

    /// Takes the room over if its host has gone, and nobody with a better claim does.
    pub(super) fn watch_host(&mut self, now: Time) {
        let Some(roster) = self.roster.as_ref().filter(|_| !self.is_host()) else {
            return;
        };
        let unseated = roster
            .present()
            .filter(|key| roster.seat_of(*key).is_none());
        let heirs = roster
            .people()
            .chain(unseated.filter(|key| self.knows(*key)));
        let earlier = heirs
            .take_while(|key| *key != self.key())
            .filter(|key| Some(*key) != roster.host() && self.word_of(*key, now).is_some());
        let turn = HEIRS_TURN * earlier.count() as u32;
        let is_due = match self.evening.host_has_left {
            true => now >= self.evening.hosted_at + turn,
            false => self.has_waited(self.evening.hosted_at, LEAST_PATIENCE + turn, now),
        };
        match self.knows(self.key()) {
            true if is_due => self.take_over(false, now),
            false if self.is_deserted(roster, now) => {
                self.effects.push(LobbyEffect::Close(Closed::Deserted))
            }
            _ => {}
        }
    }

    /// Whether all who could host have left, or have been silent for longer than a place is kept.
    fn is_deserted(&self, roster: &Roster, now: Time) -> bool {
        let heirs = roster.present().filter(|key| self.knows(*key));
        match heirs.filter_map(|key| self.heard.get(&key)).max() {
            None if self.evening.host_has_left => true,
            heard => {
                let since = self.evening.hosted_at.max(*heard.unwrap_or(&Time::ZERO));
                self.has_waited(since, self.patience(), now)
            }
        }
    }

    /// Becomes the host: for good if `keeps`, and else until the room's owner is back.
    pub(super) fn take_over(&mut self, keeps: bool, now: Time) {
        let Some(mut roster) = self.roster.clone() else {
            return;
        };
        let owner = roster
            .company
            .owner
            .filter(|owner| !keeps && roster.member(*owner).is_some());
        (roster.company.host, roster.company.owner) =
            (Some(self.key()), owner.or(Some(self.key())));
        roster.starting = false;
        roster.version.term = roster.version.term.saturating_add(1);
        roster.version.revision = 0;
        let evening = &mut self.evening;
        (evening.played_at, evening.host_has_left, evening.hands_over) = (now, false, false);
        self.set_roster(roster, now);
        self.arrange(now);
    }

    /// From now on this device's greetings name `heir`, who takes over on hearing one.
    pub(super) fn give_room_to(&mut self, heir: PlayerKey, now: Time) {
        if let Some(mut roster) = self.roster.clone() {
            (roster.company.host, roster.starting) = (Some(heir), false);
            (self.evening.hands_over, self.evening.hosted_at) = (true, now);
            self.set_roster(roster, now);
        }
    }

    pub(super) fn give_room_back(&mut self, now: Time) {
        let roster = self.roster.as_ref().filter(|roster| !roster.starting);
        let owner = roster.and_then(|roster| roster.company.owner);
        let is_back = |owner: &PlayerKey| {
            *owner != self.key()
                && self.word_of(*owner, now).is_some()
                && self.follows(*owner, self.key())
        };
        if let Some(owner) = owner.filter(is_back) {
            self.give_room_to(owner, now);
        }
    }

    /// Whether this device speaks for the room to its node.
    pub fn lists(&self) -> bool {
        self.is_host() || self.evening.hands_over
    }

    /// Comes back to a room that this player had left, as the guest of `host` or else as its host.
    pub fn revisit(&mut self, mut roster: Roster, host: Option<PlayerKey>, now: Time) {
        self.get_to_know(roster.people().chain([self.key()]));
        roster.next_game();
        roster.settings.start_when_full = false;
        roster.seats.retain(|seat| seat.key().is_none());
        roster.company.members.clear();
        roster.company.host = host.or(Some(self.key()));
        self.set_roster(roster, now);
        if self.is_host() {
            self.take_over(true, now);
        }
    }
}
