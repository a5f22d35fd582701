//! A lobby of version 1. It knows only those who are seated, the first of them is its host, and it
//! is silent during a game.

use wildsum_engine::identity::PlayerKey;

use super::{LEAST_PATIENCE, Lobby, LobbyEffect, QUIET_AFTER};
use crate::clock::Time;
use crate::protocol::envelope::Refusal;
use crate::protocol::packet::{LobbyPacket, Presence, Roster};
use crate::protocol::{Closed, Role, TableError};

impl Lobby {
    pub(super) fn handle_presence(&mut self, from: PlayerKey, presence: Presence, now: Time) {
        if !self.is_host() {
            return;
        }
        let (newcomer, before) = (presence.games.is_none(), self.roster.clone());
        self.seat(from, &presence, now);
        if let Some(roster) =
            before.filter(|before| newcomer && Some(before) == self.roster.as_ref())
        {
            self.effects
                .push(LobbyEffect::Send(Some(from), LobbyPacket::Roster(roster)));
        }
    }

    pub(super) fn handle_roster(&mut self, from: PlayerKey, roster: Roster, now: Time) {
        if roster.host() != Some(from) || !self.knows(from) || !roster.is_sound() {
            return;
        }
        let believed = self.roster.as_ref().is_none_or(|own| {
            // A guest cannot take the lobby from a host who is there.
            let vacant = match own.host() {
                Some(host) if host == self.key() => {
                    self.returned.is_some_and(|at| now < at + LEAST_PATIENCE)
                }
                host => host
                    .and_then(|host| self.heard.get(&host))
                    .is_none_or(|at| now >= *at + QUIET_AFTER),
            };
            let heir = own.seat_of(from).is_some() || own.people().count() == 1;
            roster.version > own.version && (own.host() == Some(from) || (vacant && heir))
        });
        if believed && roster.kicked.contains(&self.key()) {
            self.effects.push(LobbyEffect::Close(Closed::Kicked));
        } else if believed {
            self.set_roster(roster, now);
        }
    }

    /// The host unseats someone who has gone. If it is the host who has, everyone does, and the
    /// next person takes over.
    pub(super) fn handle_departure(&mut self, key: PlayerKey, now: Time) {
        let hosted = self
            .roster
            .clone()
            .filter(|roster| roster.host() == Some(key));
        if let Some(mut roster) = hosted {
            roster.unseat(key);
            roster.starting = false;
            roster.version.term = roster.version.term.saturating_add(1);
            roster.version.revision = 0;
            self.set_roster(roster, now);
        } else if self.is_host() {
            self.amend(now, |roster| roster.unseat(key));
        }
    }

    /// Seats whoever wants a seat, and keeps their details up to date.
    fn seat(&mut self, key: PlayerKey, presence: &Presence, now: Time) {
        let Some(roster) = &self.roster else { return };
        let place = roster.seat_of(key);
        let barred = roster.kicked.contains(&key) || roster.settings.witness == Some(key);
        if presence.role == Role::Watch || !presence.is_about(roster) || barred {
            return;
        }
        if place.is_none() && roster.is_full() {
            return self.effects.push(LobbyEffect::Refuse(key, Refusal::Full));
        }
        self.heard.insert(key, now);
        let person = presence.occupant(key);
        self.amend(now, |roster| {
            match place {
                Some(seat) => roster.seats[seat.index()] = person,
                None => roster.seats.push(person),
            }
            if !presence.ready {
                roster.ready.retain(|ready| *ready != key);
            } else if !roster.ready.contains(&key) {
                roster.ready.push(key);
            }
        });
        self.take_signature(key, presence);
    }

    /// Everyone must be ready, and the empty seats are taken away.
    pub(super) fn start_with_all(&mut self, now: Time) -> Result<(), TableError> {
        self.hosted()?.check_start()?;
        self.ready = true;
        self.seat(self.key(), &self.presence(), now);
        self.amend(now, |roster| {
            roster.settings.seats = roster.seats.len() as u8;
            roster.starting = true;
        });
        Ok(())
    }

    pub(super) fn drive_seats(&mut self, now: Time) {
        match self.host() {
            None => self.effects.push(LobbyEffect::Close(Closed::Deserted)),
            Some(host) if self.silent(now).contains(&host) => self.handle_departure(host, now),
            Some(_) => {}
        }
        if self.is_host() {
            for key in self.silent(now) {
                self.amend(now, |roster| roster.unseat(key));
            }
            self.seat(self.key(), &self.presence(), now);
            let is_due = |roster: &Roster| {
                !roster.starting && roster.settings.start_when_full && roster.is_full()
            };
            if self.ready && self.roster.as_ref().is_some_and(is_due) {
                let _not_yet = self.start_with_all(now);
            }
            self.collect_signatures(now);
        }
    }

    pub(super) fn first_word(&self) -> LobbyPacket {
        match self.roster.as_ref().filter(|_| self.is_host()) {
            Some(roster) => LobbyPacket::Roster(roster.clone()),
            None => LobbyPacket::Presence(self.presence()),
        }
    }

    /// Opens the lobby that follows a game, without those who were dropped from it.
    pub fn reopen(&mut self, gone: impl Iterator<Item = PlayerKey>, seed: [u8; 32], now: Time) {
        self.renew(seed);
        self.heard.clear();
        if let Some(mut roster) = self.roster.take() {
            roster.next_game();
            gone.for_each(|key| roster.unseat(key));
            self.set_roster(roster, now);
        }
    }
}
