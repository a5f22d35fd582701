//! The list of who sits in a lobby, and the game that it stands for.

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::{GenesisError, Occupant, StoredGenesis};
use wildsum_engine::rules::{MAX_SEATS, Seat};

use crate::protocol::TableError;
use crate::protocol::packet::{Member, Presence, Roster, RosterVersion};
use crate::wire::node::MAX_CROWD;
use crate::wire::room::{Listing, RoomCode};

/// The oldest is forgiven when one more is kicked.
pub(super) const MAX_KICKED: usize = 32;

/// As many as a node lets into one room.
pub(super) const MAX_PEOPLE: usize = MAX_CROWD + MAX_SEATS as usize;

impl Presence {
    pub(super) fn occupant(&self, key: PlayerKey) -> Occupant {
        Occupant::Person {
            key,
            name: self.name.clone(),
            nonce_hash: self.nonce_hash,
        }
    }

    pub(super) fn is_about(&self, roster: &Roster) -> bool {
        self.games.is_none_or(|games| games == roster.version.games)
    }
}

impl Roster {
    pub(in crate::protocol) fn genesis(&self) -> Result<StoredGenesis, GenesisError> {
        self.settings.genesis(self.seats.clone())
    }

    pub(in crate::protocol) fn people(&self) -> impl Iterator<Item = PlayerKey> {
        self.seats.iter().filter_map(Occupant::key)
    }

    pub(in crate::protocol) fn host(&self) -> Option<PlayerKey> {
        self.company.host.or_else(|| self.people().next())
    }

    pub(in crate::protocol) fn member(&self, key: PlayerKey) -> Option<&Member> {
        self.company.members.iter().find(|member| member.key == key)
    }

    /// Everyone who is in the room.
    pub(super) fn present(&self) -> impl Iterator<Item = PlayerKey> {
        let seated = self.people().filter(|_| self.company.host.is_none());
        seated.chain(self.company.members.iter().map(|member| member.key))
    }

    /// Whether `key` has a part in the room, which a stranger cannot give itself.
    pub(super) fn is_regular(&self, key: PlayerKey) -> bool {
        self.seat_of(key).is_some()
            || self.company.standings.has(key)
            || [self.company.host, self.company.owner].contains(&Some(key))
    }

    /// Whether both collect the same signatures.
    pub(super) fn starts_like(&self, other: &Self) -> bool {
        self.starting
            && other.starting
            && (&self.seats, &self.settings, &self.ready)
                == (&other.seats, &other.settings, &other.ready)
    }

    pub(in crate::protocol) fn seat_of(&self, key: PlayerKey) -> Option<Seat> {
        let place = self.seats.iter().position(|seat| seat.key() == Some(key))?;
        Some(Seat(place as u8))
    }

    pub(super) fn is_full(&self) -> bool {
        self.seats.len() >= usize::from(self.settings.seats)
    }

    pub(super) fn has_room(&self) -> bool {
        self.seats.len() < usize::from(self.settings.capacity())
    }

    /// Whether it is sound, and not that of a race.
    pub(in crate::protocol) fn is_table(&self) -> bool {
        self.is_sound() && self.settings.race.is_none()
    }

    /// Whether a roster from a peer is within every bound.
    pub(in crate::protocol) fn is_sound(&self) -> bool {
        self.settings.check(false).is_ok()
            && self.host().is_some()
            && self.seats.len() <= usize::from(self.settings.capacity())
            && self.ready.len() <= usize::from(self.settings.capacity().max(MAX_SEATS))
            && self.kicked.len() <= MAX_KICKED
            && self.company.members.len() <= MAX_PEOPLE
            && self.company.muted.len() <= MAX_KICKED
            && self.company.removed.len() <= MAX_KICKED
            && self.company.standings.is_sound()
    }

    /// Whether the game could start, if its host wanted it to.
    pub(super) fn check_start(&self) -> Result<(), TableError> {
        if self.seats.len() < 2 {
            return Err(TableError::Alone);
        }
        self.genesis()?.open()?.check()?;
        let guests = self.seats.iter().filter(|seat| seat.key() != self.host());
        let unready = guests
            .into_iter()
            .find(|seat| seat.key().is_some_and(|key| !self.ready.contains(&key)));
        unready.map_or(Ok(()), |seat| {
            Err(TableError::NotReady(seat.name().clone()))
        })
    }

    pub(in crate::protocol) fn unseat(&mut self, key: PlayerKey) {
        self.seats.retain(|seat| seat.key() != Some(key));
        self.ready.retain(|ready| *ready != key);
    }

    /// Takes someone out of the room. The seats of a running game stay as they were signed.
    pub(super) fn dismiss(&mut self, key: PlayerKey) {
        self.company.members.retain(|member| member.key != key);
        if self.company.owner == Some(key) {
            self.company.owner = self.company.host;
        }
        if self.company.running.is_none() {
            self.unseat(key);
        }
    }

    /// Frees the seat of the last bot, if there is one.
    pub(super) fn unseat_bot(&mut self) -> bool {
        let bot = self.seats.iter().rposition(|seat| seat.key().is_none());
        bot.map(|place| self.seats.remove(place)).is_some()
    }

    /// Turns from the game that has been played to the next.
    pub(super) fn next_game(&mut self) {
        self.version = RosterVersion {
            games: self.version.games.saturating_add(1),
            ..RosterVersion::default()
        };
        self.settings.start_when_full = true;
        self.starting = false;
        self.ready.clear();
        self.company.running = None;
        (self.company.members.iter_mut()).for_each(|member| member.ready = false);
    }

    pub(in crate::protocol) fn listing(
        &self,
        code: RoomCode,
        lock: Option<[u8; 16]>,
        started: bool,
    ) -> Option<Listing> {
        let host = self.host()?;
        let seated = || Some(self.seats[self.seat_of(host)?.index()].name());
        let host_name = self.member(host).map(|host| &host.name).or_else(seated)?;
        // Whoever may take the room over must be able to take its listing over.
        let others = self.present().filter(|key| self.seat_of(*key).is_none());
        let players = self
            .people()
            .chain(others.filter(|key| self.is_regular(*key)));
        let (game, summary) = Listing::describe(&self.settings)?;
        Some(Listing {
            code,
            host,
            host_name: host_name.clone(),
            game,
            summary,
            seats: self.settings.capacity(),
            taken: self.seats.len() as u8,
            players: players.take(MAX_SEATS.into()).collect(),
            rated: self.settings.witness.is_some(),
            public: self.settings.public,
            lock,
            started,
        })
    }
}
