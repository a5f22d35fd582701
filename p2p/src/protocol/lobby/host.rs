//! What only the host of a lobby does.

use std::time::Duration;

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::{GenesisError, Occupant};
use wildsum_engine::rules::{BotLevel, Seat};

use super::roster::MAX_KICKED;
use super::{Lobby, LobbyEffect};
use crate::clock::Time;
use crate::protocol::envelope::Refusal;
use crate::protocol::packet::{Presence, Roster};
use crate::protocol::{Role, Settings, TableError, bot_name};

/// Signatures that have not all come by now are asked for afresh.
const SIGNING_TIME: Duration = Duration::from_secs(10);

impl Lobby {
    pub fn host(&self) -> Option<PlayerKey> {
        self.roster.as_ref()?.host()
    }

    pub fn is_host(&self) -> bool {
        self.host() == Some(self.key())
    }

    /// Changes the roster as its host. Any change calls off a start.
    pub(super) fn amend(&mut self, now: Time, change: impl FnOnce(&mut Roster)) {
        let Some(before) = &self.roster else { return };
        let mut roster = before.clone();
        change(&mut roster);
        if roster != *before {
            roster.starting &= !before.starting;
            roster.version.revision = roster.version.revision.saturating_add(1);
            self.set_roster(roster, now);
        }
    }

    fn hosted(&self) -> Result<&Roster, TableError> {
        self.roster
            .as_ref()
            .filter(|_| self.is_host())
            .ok_or(TableError::NotHost)
    }

    pub fn start(&mut self, now: Time) -> Result<(), TableError> {
        self.hosted()?.check_start()?;
        self.ready = true;
        self.seat(self.key(), &self.presence(), now);
        self.amend(now, |roster| {
            roster.settings.seats = roster.seats.len() as u8;
            roster.starting = true;
        });
        Ok(())
    }

    pub fn add_bot(&mut self, level: BotLevel, now: Time) -> Result<(), TableError> {
        let roster = self.hosted()?;
        if roster.settings.witness.is_some() {
            return Err(GenesisError::RatedSeats.into());
        }
        if roster.is_full() {
            return Err(TableError::Full);
        }
        let name = bot_name(roster.seats.iter().map(Occupant::name));
        self.amend(now, |roster| {
            roster.seats.push(Occupant::Bot { name, level })
        });
        Ok(())
    }

    pub fn remove(&mut self, seat: Seat, now: Time) -> Result<(), TableError> {
        let occupant = self
            .hosted()?
            .seats
            .get(seat.index())
            .ok_or(TableError::NotNow)?;
        match occupant.key() {
            Some(key) if key == self.key() => return Err(TableError::NotNow),
            Some(key) => self.amend(now, |roster| {
                roster.unseat(key);
                roster.kicked.insert(0, key);
                roster.kicked.truncate(MAX_KICKED);
            }),
            None => self.amend(now, |roster| drop(roster.seats.remove(seat.index()))),
        }
        Ok(())
    }

    pub fn configure(&mut self, settings: Settings, now: Time) -> Result<(), TableError> {
        let mut roster = self.hosted()?.clone();
        roster.settings = Settings {
            version: roster.settings.version,
            ..settings
        };
        roster
            .settings
            .check(roster.people().count() < roster.seats.len())?;
        if roster.seats.len() > usize::from(roster.settings.seats) {
            return Err(TableError::TooFewSeats(roster.seats.len()));
        }
        self.amend(now, |old| *old = roster);
        Ok(())
    }

    /// Seats whoever wants a seat, and keeps their details up to date.
    pub(super) fn seat(&mut self, key: PlayerKey, presence: &Presence, now: Time) {
        let Some(roster) = &self.roster else { return };
        let place = roster.seat_of(key);
        let current = presence
            .games
            .is_none_or(|games| games == roster.version.games);
        let barred = roster.kicked.contains(&key) || roster.settings.witness == Some(key);
        if presence.role == Role::Watch || !current || barred {
            return;
        }
        if place.is_none() && roster.is_full() {
            return self.effects.push(LobbyEffect::Refuse(key, Refusal::Full));
        }
        self.heard.insert(key, now);
        let person = Occupant::Person {
            key,
            name: presence.name.clone(),
            nonce_hash: presence.nonce_hash,
        };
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
        let starting = self.roster.as_ref().filter(|roster| roster.starting);
        if let (Some(roster), Some(signature)) = (starting, presence.signature)
            && let Ok(genesis) = roster.genesis()
            && key.verify(&genesis, &signature).is_ok()
        {
            self.signatures.insert(key, signature);
        }
    }

    pub(super) fn act_as_host(&mut self, now: Time) {
        for key in self.silent(now) {
            self.amend(now, |roster| roster.unseat(key));
        }
        self.seat(self.key(), &self.presence(), now);
        let Some(roster) = &self.roster else { return };
        if roster.starting && now >= self.changed + SIGNING_TIME {
            self.amend(now, |roster| roster.starting = false);
        } else if !roster.starting
            && roster.settings.start_when_full
            && roster.is_full()
            && self.ready
        {
            let _not_yet = self.start(now);
        }
        self.seat(self.key(), &self.presence(), now);
        if let Some(roster) = self.roster.as_ref().filter(|roster| roster.starting)
            && let Some(signatures) = roster
                .people()
                .map(|key| self.signatures.get(&key).copied())
                .collect()
        {
            self.effects
                .push(LobbyEffect::Begin(roster.clone(), signatures));
        }
    }
}
