//! What only the host of a lobby does.

use std::time::Duration;

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::{GenesisError, Occupant};
use wildsum_engine::rules::{BotLevel, Seat};

use super::roster::MAX_KICKED;
use super::{Lobby, LobbyEffect};
use crate::clock::Time;
use crate::protocol::packet::{Presence, Roster};
use crate::protocol::{Manners, Settings, TableError, bot_name};

/// Signatures that have not all come by now are asked for afresh.
const SIGNING_TIME: Duration = Duration::from_secs(10);

impl Lobby {
    pub fn host(&self) -> Option<PlayerKey> {
        self.roster.as_ref()?.host()
    }

    pub fn is_host(&self) -> bool {
        self.host() == Some(self.key())
    }

    /// Changes the roster as its host. A change to the table calls off a start.
    pub(super) fn amend(&mut self, now: Time, change: impl FnOnce(&mut Roster)) {
        let Some(before) = &self.roster else { return };
        let mut roster = before.clone();
        change(&mut roster);
        if roster != *before {
            roster.starting &= !before.starting || before.starts_like(&roster);
            roster.version.revision = roster.version.revision.saturating_add(1);
            self.set_roster(roster, now);
        }
    }

    pub(super) fn hosted(&self) -> Result<&Roster, TableError> {
        self.roster
            .as_ref()
            .filter(|_| self.is_host())
            .ok_or(TableError::NotHost)
    }

    fn hosted_between_games(&self) -> Result<&Roster, TableError> {
        let roster = self.hosted()?;
        match roster.company.running {
            None => Ok(roster),
            Some(_) => Err(TableError::NotNow),
        }
    }

    /// The roster, if `key` is another person in a room that this device hosts.
    fn hosted_with(&self, key: PlayerKey) -> Result<&Roster, TableError> {
        let roster = self.hosted()?;
        let is_guest = key != self.key() && roster.member(key).is_some();
        is_guest.then_some(roster).ok_or(TableError::NotNow)
    }

    pub fn start(&mut self, now: Time) -> Result<(), TableError> {
        match self.is_lasting() {
            true => self.ask_to_start(now),
            false => self.start_with_all(now),
        }
    }

    pub fn add_bot(&mut self, level: BotLevel, now: Time) -> Result<(), TableError> {
        let roster = self.hosted_between_games()?;
        if roster.settings.witness.is_some() {
            return Err(GenesisError::RatedSeats.into());
        }
        if !roster.has_room() {
            return Err(TableError::Full);
        }
        let name = bot_name(roster.seats.iter().map(Occupant::name));
        self.amend(now, |roster| {
            roster.seats.push(Occupant::Bot { name, level })
        });
        Ok(())
    }

    pub fn remove(&mut self, seat: Seat, now: Time) -> Result<(), TableError> {
        let occupant = self.hosted_between_games()?.seats.get(seat.index());
        match occupant.ok_or(TableError::NotNow)?.key() {
            Some(key) => return self.expel(key, now),
            None => self.amend(now, |roster| drop(roster.seats.remove(seat.index()))),
        }
        Ok(())
    }

    pub fn expel(&mut self, key: PlayerKey, now: Time) -> Result<(), TableError> {
        let roster = self.hosted()?;
        let is_seated = roster.seat_of(key).is_some() && !self.is_race();
        let plays = roster.company.running.is_some() && is_seated;
        if roster.kicked.contains(&key) {
            return Ok(());
        } else if key == self.key() || plays || !roster.present().any(|other| other == key) {
            return Err(TableError::NotNow);
        }
        self.amend(now, |roster| {
            let named = roster.member(key).map(|member| (key, member.name.clone()));
            roster.company.removed.splice(..0, named);
            roster.company.removed.truncate(MAX_KICKED);
            roster.kicked.insert(0, key);
            roster.kicked.truncate(MAX_KICKED);
            roster.dismiss(key);
        });
        Ok(())
    }

    pub fn readmit(&mut self, key: PlayerKey, now: Time) -> Result<(), TableError> {
        self.hosted()?;
        self.amend(now, |roster| {
            roster.kicked.retain(|kicked| *kicked != key);
            roster
                .company
                .removed
                .retain(|(removed, _)| *removed != key);
        });
        Ok(())
    }

    pub fn mute(&mut self, key: PlayerKey, muted: bool, now: Time) -> Result<(), TableError> {
        self.hosted_with(key)?;
        self.amend(now, |roster| {
            let list = &mut roster.company.muted;
            list.retain(|other| *other != key);
            list.splice(..0, muted.then_some(key));
            list.truncate(MAX_KICKED);
        });
        Ok(())
    }

    pub fn set_manners(&mut self, manners: Manners, now: Time) -> Result<(), TableError> {
        if !self.is_lasting() {
            return Err(TableError::NotNow);
        }
        self.hosted()?;
        self.amend(now, |roster| roster.company.manners = manners);
        Ok(())
    }

    pub fn hand_over(&mut self, key: PlayerKey, now: Time) -> Result<(), TableError> {
        if let Some(member) = self
            .hosted_with(key)?
            .member(key)
            .filter(|member| member.away)
        {
            return Err(TableError::NotReady(member.name.clone()));
        }
        self.give_room_to(key, now);
        Ok(())
    }

    pub fn configure(&mut self, settings: Settings, now: Time) -> Result<(), TableError> {
        let mut roster = self.hosted_between_games()?.clone();
        roster.settings = Settings {
            version: self.version,
            ..settings
        };
        let size = usize::from(roster.settings.capacity());
        while self.is_lasting() && roster.seats.len() > size {
            if !roster.unseat_bot() {
                roster.seats.pop();
            }
        }
        roster
            .settings
            .check(roster.people().count() < roster.seats.len())?;
        if roster.seats.len() > size {
            return Err(TableError::TooFewSeats(roster.seats.len()));
        }
        self.amend(now, |old| *old = roster);
        Ok(())
    }

    /// The host has more in mind than a rematch, so the game waits for its word.
    pub fn hold_start(&mut self, now: Time) {
        if self.is_lasting() && self.is_host() {
            self.amend(now, |roster| roster.settings.start_when_full = false);
        }
    }

    pub(super) fn take_signature(&mut self, key: PlayerKey, presence: &Presence) {
        let starting = self.roster.as_ref().filter(|roster| roster.starting);
        if let (Some(roster), Some(signature)) = (starting, presence.signature)
            && !self.signatures.contains_key(&key)
            && let Ok(genesis) = roster.genesis()
            && key.verify(&genesis, &signature).is_ok()
        {
            self.signatures.insert(key, signature);
        }
    }

    /// Begins the game once everyone has signed it.
    pub(super) fn collect_signatures(&mut self, now: Time) {
        self.take_signature(self.key(), &self.presence());
        let Some(roster) = self.roster.as_ref().filter(|roster| roster.starting) else {
            return;
        };
        let signed = |key| self.signatures.get(&key).copied();
        match roster.people().map(signed).collect() {
            Some(signatures) => self
                .effects
                .push(LobbyEffect::Begin(roster.clone(), signatures)),
            None if now >= self.changed + SIGNING_TIME => {
                self.amend(now, |roster| roster.starting = false)
            }
            None => {}
        }
    }
}
