//! A table as a state machine with no I/O.
//!
//! `handle_*` takes input with the time, and `poll_*` gives what to do and when to call again. The
//! simulator and the real network drive the same code.

mod api;
mod envelope;
mod lobby;
mod lock;
mod log;
mod offline;
mod packet;
mod pilot;
mod race;
mod room;
mod saved;
mod seat;
pub(crate) mod settings;
#[cfg(test)]
mod sim;
mod standings;
mod throttle;
mod view;
mod window;
mod witness;

use std::collections::VecDeque;

use wildsum_engine::catalog::make24::race::Challenge;
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::{OfflineGame, RecordError};
use wildsum_engine::rules::{BotLevel, Version};
use wildsum_engine::text::Name;

pub use api::{
    Avatar, Closed, Command, DropCause, Event, Finished, Manners, Output, Pace, Player, Reaction,
    Role, TableError, Wish,
};
pub(crate) use envelope::version_of;
pub use race::{RaceClock, RaceView, Stage};
pub use settings::Settings;
pub use standings::Standing;
pub use view::{GameView, LobbyView, PersonView, Place, RoomView, SeatView, Status, TableView};
pub use witness::{Witness, WitnessConfig, WitnessError, WitnessOutput};

use crate::clock::Time;
use crate::wire::room::{Listing, RoomCode};
use lobby::Lobby;
use lock::Lock;
use offline::Offline;
use race::{Alone, Racing};
use room::Room;
use saved::{Note, Saved};

/// One player's place at a table. Each constructor takes a fresh secret `seed` from the system.
pub struct Table {
    state: State,
    outputs: VecDeque<Output>,
}

enum State {
    Offline(Box<Offline>),
    Race(Box<Alone>),
    Online(Box<Room>),
    Closed(Closed),
}

impl Table {
    /// A game against bots on this device. The player has the first seat.
    pub fn offline(
        player: Player,
        settings: Settings,
        bots: &[BotLevel],
        seed: [u8; 32],
        now: Time,
    ) -> Result<Self, TableError> {
        if let Some(options) = settings.race.clone() {
            let seats = bots.len().saturating_add(1).try_into();
            settings.with_seats(seats.unwrap_or(u8::MAX)).check(true)?;
            let race = Alone::against(player, options, bots, seed, now);
            return Ok(Self::new(State::Race(Box::new(race)), now));
        }
        let table = Offline::new(player, settings, bots, seed, now)?;
        Ok(Self::new(State::Offline(Box::new(table)), now))
    }

    /// A Sprint on this device, against the pace of whoever sent the challenge.
    pub fn challenge(player: Player, challenge: &Challenge, now: Time) -> Self {
        let racing = Racing::new(challenge.race(player.starter()), 0, now);
        Self::new(State::Race(Box::new(Alone::new(player, racing))), now)
    }

    pub fn host(
        player: Player,
        settings: Settings,
        code: RoomCode,
        password: Option<&str>,
        seed: [u8; 32],
        now: Time,
    ) -> Result<Self, TableError> {
        settings.check(false)?;
        if settings.capacity() < 2 {
            return Err(TableError::Alone);
        }
        let salt = Hash::of("salt", &seed).0;
        let salt = std::array::from_fn(|i| salt[i]);
        let lock = password.map(|password| Lock::new(password, salt, settings.version));
        let (version, secret) = (settings.version, Hash::of("seat", &seed).0);
        let mut lobby = Lobby::new(player, Role::Play, version, Vec::new(), secret, now);
        lobby.open(settings, now);
        Ok(Self::online(
            Room::new(code, version, lock, lobby, seed, now),
            now,
        ))
    }

    /// Knocks at a listed room. If it is turned away, the table closes with the reason.
    pub fn join(
        player: Player,
        listing: &Listing,
        role: Role,
        password: Option<&str>,
        seed: [u8; 32],
        now: Time,
    ) -> Self {
        let Some(version) = Version::new(listing.version()) else {
            return Self::closed(Closed::WrongVersion(listing.version()));
        };
        let lock = match (listing.lock, password) {
            (Some(salt), Some(password)) => Some(Lock::new(password, salt, version)),
            (Some(_), None) => return Self::closed(Closed::NeedsPassword),
            (None, _) => None,
        };
        let known = [&[listing.host], &listing.players[..]].concat();
        let lobby = Lobby::new(player, role, version, known, Hash::of("seat", &seed).0, now);
        Self::online(
            Room::new(listing.code, version, lock, lobby, seed, now),
            now,
        )
    }

    /// Takes up a table from what it last asked to have saved.
    pub fn resume(
        player: Player,
        saved: &[u8],
        seed: [u8; 32],
        now: Time,
    ) -> Result<Self, TableError> {
        Self::resume_up_to(Version::LATEST, player, saved, seed, now)
    }

    pub(crate) fn resume_up_to(
        newest: Version,
        player: Player,
        saved: &[u8],
        seed: [u8; 32],
        now: Time,
    ) -> Result<Self, TableError> {
        Ok(match Saved::from_bytes(saved, newest)? {
            (Saved::Offline { settings, record }, _) => {
                let game = OfflineGame::open(&record, |_, _, _| {}).map_err(|why| match why {
                    RecordError::Genesis(why) if why.is_newer() => why.into(),
                    _ => TableError::Damaged,
                })?;
                let table = Offline::resume(player, settings, game, seed, now);
                Self::new(State::Offline(Box::new(table)), now)
            }
            (Saved::Race(note), _) => {
                let race = Alone::resume(player, &note, now)?;
                Self::new(State::Race(Box::new(race)), now)
            }
            (Saved::Room(saved), notes) => {
                Self::online(Room::resume(player, *saved, notes, seed, now)?, now)
            }
        })
    }

    /// Whether these saved bytes hold a game that has not ended, and not just a place in a room.
    pub fn is_mid_game(saved: &[u8]) -> bool {
        let races = |note: &Note| matches!(note, Note::Race(race) if !race.is_over);
        match Saved::from_bytes(saved, Version::LATEST) {
            Ok((Saved::Room(room), notes)) => room.signatures.is_some() || notes.iter().any(races),
            _ => true,
        }
    }

    /// What [`Self::reopen`] needs to open this room again, once the player has left it.
    pub fn keepsake(&self) -> Option<Vec<u8>> {
        match &self.state {
            State::Online(room) => room.keepsake(),
            State::Offline(_) | State::Race(_) | State::Closed(_) => None,
        }
    }

    /// Goes back to a room with its code, password and standings: to the people in `listing`, or
    /// with none as the host.
    pub fn reopen(
        player: Player,
        keepsake: &[u8],
        listing: Option<&Listing>,
        seed: [u8; 32],
        now: Time,
    ) -> Result<Self, TableError> {
        let (Saved::Room(saved), notes) = Saved::from_bytes(keepsake, Version::LATEST)? else {
            return Err(TableError::Damaged);
        };
        let room = Room::reopen(player, *saved, notes, listing, seed, now)?;
        Ok(Self::online(room, now))
    }

    /// Tells the table whom its node lists in the room, who may all have come while it was away.
    pub fn handle_listing(&mut self, listing: &Listing) {
        if let State::Online(room) = &mut self.state {
            room.handle_listing(listing);
        }
    }

    pub(crate) fn closed(why: Closed) -> Self {
        Self {
            outputs: [Output::Event(Event::Closed(why.clone()))].into(),
            state: State::Closed(why),
        }
    }

    fn online(room: Room, now: Time) -> Self {
        Self::new(State::Online(Box::new(room)), now)
    }

    fn new(state: State, now: Time) -> Self {
        let mut table = Self {
            state,
            outputs: VecDeque::new(),
        };
        table.handle_timeout(now);
        table
    }

    /// The room, if the table is online.
    pub fn code(&self) -> Option<RoomCode> {
        match &self.state {
            State::Online(room) => Some(room.code()),
            State::Offline(_) | State::Race(_) | State::Closed(_) => None,
        }
    }

    /// A refused command changes nothing.
    pub fn handle_command(&mut self, command: Command, now: Time) -> Result<(), TableError> {
        let result = match &mut self.state {
            State::Offline(table) => table.handle_command(command, now),
            State::Race(race) => race.handle_command(command, now),
            State::Online(room) => room.handle_command(command, now),
            State::Closed(_) => Err(TableError::NotNow),
        };
        self.collect();
        result
    }

    /// Takes any bytes from anyone. The network must vouch for `from`.
    pub fn handle_packet(&mut self, from: PlayerKey, packet: &[u8], now: Time) {
        if let State::Online(room) = &mut self.state {
            room.handle_packet(from, packet, now);
        }
        self.collect();
    }

    /// A table that reaches neither its node nor another seat holds nobody's silence against them.
    pub fn set_node_reachable(&mut self, reachable: bool, now: Time) {
        if let State::Online(room) = &mut self.state {
            room.set_node_reachable(reachable, now);
        }
        self.collect();
    }

    /// Names the node to which this player hands in results, or `None` while its key is not known.
    /// From then on the seat signs no game that has another witness. Call it before any packet.
    pub fn set_node_key(&mut self, key: Option<PlayerKey>, now: Time) {
        if let State::Online(room) = &mut self.state {
            room.set_node_key(key, now);
        }
        self.collect();
    }

    /// Does what is due. It may be called early, late or often.
    pub fn handle_timeout(&mut self, now: Time) {
        match &mut self.state {
            State::Offline(table) => table.handle_timeout(now),
            State::Race(race) => race.handle_timeout(now),
            State::Online(room) => room.handle_timeout(now),
            State::Closed(_) => {}
        }
        self.collect();
    }

    fn collect(&mut self) {
        let outputs = match &mut self.state {
            State::Offline(table) => std::mem::take(&mut table.outputs),
            State::Race(race) => std::mem::take(&mut race.outputs),
            State::Online(room) => std::mem::take(&mut room.outputs),
            State::Closed(_) => return,
        };
        for output in outputs {
            self.outputs.push_back(output);
            if let Some(Output::Event(Event::Closed(why))) = self.outputs.back() {
                self.state = State::Closed(why.clone());
                return;
            }
        }
    }

    pub fn poll_output(&mut self) -> Option<Output> {
        self.outputs.pop_front()
    }

    /// When to call [`Self::handle_timeout`] next.
    pub fn poll_timeout(&self) -> Option<Time> {
        match &self.state {
            State::Offline(table) => table.poll_timeout(),
            State::Race(race) => race.poll_timeout(),
            State::Online(room) => room.poll_timeout(),
            State::Closed(_) => None,
        }
    }

    pub fn view(&self) -> TableView {
        match &self.state {
            State::Offline(table) => TableView::Game(Box::new(table.view())),
            State::Race(race) => TableView::Race(Box::new(race.view())),
            State::Online(room) => room.view(),
            State::Closed(why) => TableView::Closed(why.clone()),
        }
    }
}

/// A name for a bot that nobody at the table has.
fn bot_name<'a>(taken: impl Iterator<Item = &'a Name> + Clone) -> Name {
    const NAMES: [&str; 10] = [
        "Maple", "Comet", "Pixel", "Mango", "Clover", "Tofu", "Pebble", "Biscuit", "Juniper",
        "Nimbus",
    ];
    let named = NAMES.iter().map(|name| format!("{name} Bot"));
    let mut names = named.chain((NAMES.len() + 1..).map(|number| format!("Bot {number}")));
    let free = names.find(|name| !taken.clone().any(|taken| taken.as_str() == name));
    Name::new(free.as_deref().unwrap_or("Bot")).expect("the names are short")
}
