//! The rooms that the player has been in lately, which can be opened again with their standings.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::GameKind;
use wildsum_engine::hash::encode;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::Name;
use wildsum_p2p::protocol::{self, TableView};
use wildsum_p2p::wire::room::RoomCode;

use super::saved::Place;
use crate::client::{Tables, unix_time};

const FILE: &str = "rooms";
const VERSION: u8 = 1;
const MAX_ROOMS: usize = 5;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecentRoom {
    pub code: RoomCode,
    pub game: GameKind,
    /// The others who have played there, or were about to.
    pub names: Vec<Name>,
    /// In seconds since 1970.
    pub when: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Visit {
    player: PlayerKey,
    pub place: Place,
    when: u64,
    game: String,
    names: Vec<Name>,
    /// What [`protocol::Table::reopen`] takes.
    pub keepsake: Vec<u8>,
}

fn read(file: &[u8]) -> Option<Vec<Visit>> {
    borsh::from_slice(file.strip_prefix(&[VERSION])?).ok()
}

/// What a room is remembered by, which changes only between games.
#[derive(PartialEq, Eq)]
pub struct Gist {
    game: GameKind,
    names: Vec<Name>,
    games: u32,
}

impl Gist {
    /// `None` for a room in which the player has only been a spectator, or has been alone.
    pub fn of(view: &TableView) -> Option<Self> {
        let game = match view {
            TableView::Lobby(lobby) => lobby.settings.options.kind(),
            TableView::Game(table) => table.settings.options.kind(),
            _ => GameKind::Make24,
        };
        let room = view.room()?;
        let played = room.standings.iter().map(|line| (line.player, &line.name));
        let newcomers = room.people.iter().filter(|person| {
            person.place != protocol::Place::Watching
                && !room
                    .standings
                    .iter()
                    .any(|line| line.player == person.player)
        });
        let everyone = played.chain(newcomers.map(|person| (person.player, &person.name)));
        let (own, others): (Vec<_>, Vec<_>) = everyone.partition(|(key, _)| *key == room.me);
        ((!own.is_empty() || room.host == room.me) && !others.is_empty()).then(|| Self {
            game,
            names: others
                .into_iter()
                .take(9)
                .map(|(_, name)| name.clone())
                .collect(),
            games: room.games,
        })
    }
}

impl Tables {
    /// The latest first.
    pub fn recent(&self) -> Vec<RecentRoom> {
        let room = |visit: Visit| {
            Some(RecentRoom {
                code: visit.place.code,
                game: visit.game.parse().ok()?,
                names: visit.names,
                when: visit.when,
            })
        };
        self.own_visits().filter_map(room).collect()
    }

    pub fn forget_recent(&self, code: RoomCode) {
        self.replace_visit(code, None);
    }

    pub(super) fn visit(&self, code: RoomCode) -> Option<Visit> {
        self.own_visits().find(|visit| visit.place.code == code)
    }

    pub(super) fn note_visit(&self, place: &Place, gist: &Gist, keepsake: Vec<u8>) {
        let visit = Visit {
            player: self.account.key(),
            place: place.clone(),
            when: unix_time(),
            game: gist.game.to_string(),
            names: gist.names.clone(),
            keepsake,
        };
        self.replace_visit(place.code, Some(visit));
    }

    fn own_visits(&self) -> impl Iterator<Item = Visit> {
        let visits = self.visits().into_iter().flatten();
        visits.filter(|visit| visit.player == self.account.key())
    }

    /// `None` if the list is a newer program's, and must be left alone.
    fn visits(&self) -> Option<Vec<Visit>> {
        let file = self.storage.store.read(FILE).ok()?.unwrap_or_default();
        let visits = read(&file).unwrap_or_default();
        file.first()
            .is_none_or(|version| *version <= VERSION)
            .then_some(visits)
    }

    fn replace_visit(&self, code: RoomCode, latest: Option<Visit>) {
        if let Some(mut visits) = self.visits() {
            visits.retain(|visit| visit.place.code != code);
            visits.splice(..0, latest);
            visits.truncate(MAX_ROOMS);
            let written = self.storage.store.write(FILE, &encode(&(VERSION, visits)));
            self.storage.saved(written);
        }
    }
}

#[cfg(test)]
mod tests {
    use wildsum_engine::identity::Identity;
    use wildsum_p2p::clock::Time;
    use wildsum_p2p::protocol::{Player, Table};

    use super::*;

    #[test]
    fn the_frozen_room_still_opens_with_its_standings() {
        let [visit] = &read(include_bytes!("../../../tests/samples/rooms-v1")).unwrap()[..] else {
            panic!("one room was saved");
        };
        let player = Player::new(Identity::from_secret(&[7; 32]), "Ada".parse().unwrap());
        let table = Table::reopen(player, &visit.keepsake, None, [1; 32], Time::ZERO).unwrap();
        let view = table.view();
        let room = view.room().unwrap();
        assert_eq!((table.code(), room.games), (Some(visit.place.code), 2));
        assert!(room.standings.len() == 2 && room.standings.iter().all(|line| line.games == 2));
    }
}
