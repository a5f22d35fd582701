//! The list of who sits in a lobby, and the game that it stands for.

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::{GenesisError, Occupant, StoredGenesis};
use wildsum_engine::rules::{MAX_SEATS, Seat};

use crate::protocol::TableError;
use crate::protocol::packet::{Roster, RosterVersion};
use crate::wire::room::{Listing, RoomCode};

/// The oldest is forgiven when one more is kicked.
pub(super) const MAX_KICKED: usize = 32;

impl Roster {
    pub(in crate::protocol) fn genesis(&self) -> Result<StoredGenesis, GenesisError> {
        self.settings.genesis(self.seats.clone())
    }

    pub(in crate::protocol) fn people(&self) -> impl Iterator<Item = PlayerKey> {
        self.seats.iter().filter_map(Occupant::key)
    }

    pub(in crate::protocol) fn host(&self) -> Option<PlayerKey> {
        self.people().next()
    }

    pub(in crate::protocol) fn seat_of(&self, key: PlayerKey) -> Option<Seat> {
        let place = self.seats.iter().position(|seat| seat.key() == Some(key))?;
        Some(Seat(place as u8))
    }

    pub(super) fn is_full(&self) -> bool {
        self.seats.len() >= usize::from(self.settings.seats)
    }

    /// Whether a roster from a peer is within every bound.
    pub(in crate::protocol) fn is_sound(&self) -> bool {
        self.settings.check(false).is_ok()
            && self.host().is_some()
            && self.seats.len() <= usize::from(self.settings.seats)
            && self.ready.len() <= usize::from(MAX_SEATS)
            && self.kicked.len() <= MAX_KICKED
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

    /// The lobby that follows this one's game, without those who were dropped from it.
    pub(super) fn for_rematch(&self, gone: impl Iterator<Item = PlayerKey>) -> Self {
        let mut next = self.clone();
        next.version = RosterVersion {
            games: self.version.games.saturating_add(1),
            ..RosterVersion::default()
        };
        next.settings.start_when_full = true;
        next.starting = false;
        next.ready.clear();
        gone.for_each(|key| next.unseat(key));
        next
    }

    pub(in crate::protocol) fn listing(
        &self,
        code: RoomCode,
        lock: Option<[u8; 16]>,
        started: bool,
    ) -> Option<Listing> {
        let host = self.seats.iter().find(|seat| seat.key().is_some())?;
        let (game, summary) = Listing::describe(self.settings.version, &self.settings.options)?;
        Some(Listing {
            code,
            host: host.key()?,
            host_name: host.name().clone(),
            game,
            summary,
            seats: self.settings.seats,
            taken: self.seats.len() as u8,
            players: self.people().collect(),
            rated: self.settings.witness.is_some(),
            public: self.settings.public,
            lock,
            started,
        })
    }
}
