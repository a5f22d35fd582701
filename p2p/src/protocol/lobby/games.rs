//! A lasting room from one game to the next: who is in it, and what it adds to the standings.

use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;

use super::greeting::Arrival;
use super::{LEAST_PATIENCE, Lobby};
use crate::clock::Time;
use crate::protocol::packet::Roster;
use crate::protocol::saved::RoomNote;
use crate::protocol::standings::{Outcome, Standings};
use crate::protocol::{TableError, Wish};

impl Lobby {
    pub fn running(&self) -> Option<Hash> {
        self.roster.as_ref()?.company.running
    }

    pub fn set_wish(&mut self, wish: Wish) -> Result<(), TableError> {
        let roster = self.roster.as_ref().filter(|_| self.is_lasting());
        let games = roster.ok_or(TableError::NotNow)?.version.games;
        self.evening.sits_out = games.saturating_add(self.running().is_some().into());
        self.ready &= wish == Wish::Play;
        if std::mem::replace(&mut self.wish, wish) != wish && wish == Wish::Play {
            self.join_next_game();
        }
        Ok(())
    }

    /// A rated game always takes the player's own word.
    pub(super) fn join_next_game(&mut self) {
        let roster = self.roster.as_ref();
        self.ready |= roster.is_some_and(|roster| roster.settings.witness.is_none());
    }

    /// Whether a game that this device has no seat in is the room's. Each seat's nonce serves one
    /// game, so an old game, or one signed among friends, has other seats.
    pub fn expects(&self, game: Hash, begun: &Roster) -> bool {
        let is_seen = self
            .evening
            .outcome
            .as_ref()
            .is_some_and(|last| last.game == game);
        let is_next = |own: &Roster| match own.company.running {
            Some(running) => running == game,
            None => (own.version.games, &own.seats) == (begun.version.games, &begun.seats),
        };
        !is_seen && self.roster.as_ref().is_some_and(is_next)
    }

    /// This device now follows `game`, from a seat if it `plays`.
    pub fn note_begun(&mut self, game: Hash, begun: &Roster, plays: bool, now: Time) {
        let evening = &mut self.evening;
        (evening.follows, evening.plays, evening.asked_to_start) = (Some(game), plays, None);
        self.ready &= !plays;
        let Some(mut roster) = self.roster.clone() else {
            return;
        };
        if self.wish == Wish::SitOut && roster.version.games >= evening.sits_out {
            self.wish = Wish::Play;
        }
        if roster.company.running != Some(game) {
            (roster.company.running, roster.starting) = (Some(game), false);
            roster.seats.clone_from(&begun.seats);
            roster.settings.clone_from(&begun.settings);
            roster.ready.clear();
            match self.is_host() {
                true => self.amend(now, |old| *old = roster),
                false => self.set_roster(roster, now),
            }
        }
    }

    /// Whether the room is running this race, and this device has not seen it end.
    pub fn awaits_race(&self, race: Hash) -> bool {
        self.is_race() && self.running() == Some(race) && self.uncounted().is_none()
    }

    pub(super) fn is_race(&self) -> bool {
        (self.roster.as_ref()).is_some_and(|roster| roster.settings.race.is_some())
    }

    /// This device now follows `race`. Anyone may still join it, so all count as playing.
    pub fn note_racing(&mut self, race: Hash) {
        let evening = &mut self.evening;
        (evening.follows, evening.plays, evening.asked_to_start) = (Some(race), true, None);
        self.ready = false;
        let games = self.roster.as_ref().map_or(0, |it| it.version.games);
        if self.wish == Wish::SitOut && games >= evening.sits_out {
            self.wish = Wish::Play;
        }
    }

    /// This device no longer follows a game. With no outcome it has missed the end.
    pub fn note_ended(&mut self, outcome: Option<Outcome>, seed: [u8; 32]) {
        self.evening.follows = None;
        if std::mem::take(&mut self.evening.plays) {
            self.renew(seed);
        }
        match outcome {
            Some(outcome) => self.evening.outcome = Some(outcome),
            None => self.join_next_game(),
        }
    }

    /// Whether the host has gone on to a later game than `begun`.
    pub fn has_moved_on(&self, begun: &Roster) -> bool {
        let roster = self.roster.as_ref();
        roster.is_some_and(|roster| roster.version.games > begun.version.games)
            && self.running() != self.evening.follows
    }

    /// As the host, counts the running game once it has ended, or forgets one that nobody plays.
    pub(super) fn settle_game(&mut self, now: Time) {
        let Some((roster, game)) = self.roster.as_ref().zip(self.running()) else {
            return;
        };
        let is_followed = self.evening.follows == Some(game);
        let others = roster
            .people()
            .filter(|key| *key != self.key() && !is_followed);
        let words = Vec::from_iter(others.filter_map(|key| self.word_of(key, now)));
        let told = words.iter().filter_map(|word| word.outcome.as_ref());
        let mut outcomes = self.evening.outcome.iter().chain(told);
        let outcome = outcomes.find(|outcome| outcome.game == game).cloned();
        if is_followed || words.iter().any(|word| word.follows == Some(game)) {
            self.evening.played_at = now;
        }
        if outcome.is_some() || self.has_waited(self.evening.played_at, LEAST_PATIENCE, now) {
            self.amend(now, |roster| {
                if let Some(outcome) = &outcome {
                    roster.company.standings.add(&roster.seats, outcome);
                }
                roster.next_game();
            });
        }
    }

    /// A host who has been away takes the later games from someone it has played with.
    pub(super) fn take_standings(&mut self, from: PlayerKey, standings: Standings, now: Time) {
        let own = self.hosted().map(|roster| &roster.company.standings);
        if own.is_ok_and(|own| own.has(from) && standings.is_sound() && standings.follows(own)) {
            self.amend(now, |roster| roster.company.standings = standings);
        }
    }

    /// With the game that has just ended here, which the host may not have counted yet.
    pub fn standings(&self, roster: &Roster) -> Standings {
        let mut standings = roster.company.standings.clone();
        if let Some(outcome) = self.uncounted() {
            standings.add(&roster.seats, outcome);
        }
        standings
    }

    pub(super) fn uncounted(&self) -> Option<&Outcome> {
        let outcome = self.evening.outcome.as_ref();
        outcome.filter(|outcome| Some(outcome.game) == self.running())
    }

    pub fn note(&self) -> Option<RoomNote> {
        let roster = self.roster.as_ref().filter(|_| self.is_lasting())?;
        Some(RoomNote {
            version: roster.version,
            kicked: roster.kicked.clone(),
            company: roster.company.clone(),
            wish: self.wish,
            ready: self.ready,
            outcome: self.uncounted().cloned(),
        })
    }

    /// Puts what was saved beside `roster` back.
    pub fn restore(&mut self, roster: &mut Roster, note: Option<RoomNote>) {
        self.evening.arrival = Arrival::Inside;
        self.get_to_know(roster.people());
        match note {
            Some(note) => {
                (roster.version, roster.kicked, roster.company) =
                    (note.version, note.kicked, note.company);
                (self.wish, self.ready, self.evening.outcome) =
                    (note.wish, note.ready, note.outcome);
                let is_running = roster.company.running.is_some();
                self.evening.sits_out = roster.version.games.saturating_add(is_running.into());
            }
            None => {
                self.ready |= roster.ready.contains(&self.key());
                roster.company.host = roster.host().filter(|_| self.is_lasting());
            }
        }
    }
}
