//! Whom a browser may show its address, which a direct link needs.
//!
//! A room that has once been public stays so here, across reloads too: its strangers may have stayed,
//! and its host may be one.

use wildsum_engine::hash::encode;
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::protocol::RoomView;
use wildsum_p2p::wire::room::RoomCode;

use crate::client::Tables;

const PUBLIC_ROOMS: &str = "public-rooms";
const VERSION: u8 = 1;
const MAX_PUBLIC_ROOMS: usize = 256;

/// The latest last.
fn public_rooms(tables: &Tables) -> Vec<RoomCode> {
    let bytes = tables.storage.store.read(PUBLIC_ROOMS).ok().flatten();
    let read = |bytes: Vec<u8>| borsh::from_slice(bytes.strip_prefix(&[VERSION])?).ok();
    bytes.and_then(read).unwrap_or_default()
}

pub struct Exposure {
    code: RoomCode,
    public: bool,
    /// The player's word, for this stay in this room.
    pub agreed: bool,
    shown_to: Vec<PlayerKey>,
}

impl Exposure {
    pub fn new(tables: &Tables, code: RoomCode) -> Self {
        Self {
            code,
            public: public_rooms(tables).contains(&code),
            agreed: false,
            shown_to: Vec::new(),
        }
    }

    pub fn note_public(&mut self, tables: &Tables, public: bool) {
        if public
            && !std::mem::replace(&mut self.public, true)
            && cfg!(any(test, target_arch = "wasm32"))
        {
            let mut rooms = public_rooms(tables);
            rooms.push(self.code);
            let latest = &rooms[rooms.len().saturating_sub(MAX_PUBLIC_ROOMS)..];
            let storage = &tables.storage;
            storage.saved(
                storage
                    .store
                    .write(PUBLIC_ROOMS, &encode(&(VERSION, latest))),
            );
        }
    }

    /// Whether the player has agreed, where they are to be asked.
    pub fn choice(&self) -> Option<bool> {
        self.public.then_some(self.agreed)
    }

    /// Who may see the address, if that has changed. Knowing the code is not enough: the host must
    /// have let them in.
    pub fn follow(&mut self, tables: &Tables, room: &RoomView) -> Option<Vec<PlayerKey>> {
        self.note_public(tables, room.public);
        let usual = || tables.account.profile().settings.direct_links;
        let shows = self.choice().unwrap_or_else(usual);
        let people = room.people.iter().filter(|_| shows);
        let people = Vec::from_iter(people.map(|person| person.player));
        (people != self.shown_to).then(|| {
            self.shown_to.clone_from(&people);
            people
        })
    }
}

#[cfg(test)]
mod tests {
    use wildsum_engine::catalog::{GameKind, Options};
    use wildsum_p2p::clock::now;
    use wildsum_p2p::protocol::{Settings, Table};

    use super::*;
    use crate::client::Client;

    fn code() -> RoomCode {
        "K7M2QX".parse().unwrap()
    }

    fn room(client: &Client, public: bool) -> RoomView {
        let settings = Settings::new(Options::usual(GameKind::Uno), 2).with_public(public);
        let table = Table::host(
            client.tables.player(),
            settings,
            code(),
            None,
            [0; 32],
            now(),
        );
        table.unwrap().view().room().unwrap().clone()
    }

    #[test]
    fn a_room_that_has_been_public_needs_the_players_word_each_time() {
        let client = Client::in_memory();
        let (tables, everyone) = (&client.tables, Some(vec![client.key()]));
        let [private, public] = [false, true].map(|public| room(&client, public));
        let mut exposure = Exposure::new(tables, code());
        assert_eq!(exposure.follow(tables, &private), everyone);
        assert_eq!(exposure.choice(), None);
        assert_eq!(exposure.follow(tables, &public), Some(Vec::new()));
        assert_eq!(exposure.follow(tables, &private), None);
        exposure.agreed = true;
        assert_eq!(exposure.follow(tables, &private), everyone);

        let mut reloaded = Exposure::new(tables, code());
        assert_eq!(reloaded.follow(tables, &private), None);
        assert_eq!(reloaded.choice(), Some(false));
    }

    #[test]
    fn the_setting_hides_the_address_in_a_private_room() {
        let client = Client::in_memory();
        let (tables, private) = (&client.tables, room(&client, false));
        let mut exposure = Exposure::new(tables, code());
        exposure.follow(tables, &private).unwrap();
        client.update(|profile| profile.settings.direct_links = false);
        assert_eq!(exposure.follow(tables, &private), Some(Vec::new()));
    }

    #[test]
    fn the_frozen_list_still_reads() {
        let client = Client::in_memory();
        let frozen = include_bytes!("../../../tests/samples/public-rooms-v1");
        (client.tables.storage.store.write(PUBLIC_ROOMS, frozen)).unwrap();
        assert_eq!(public_rooms(&client.tables), [code()]);
    }
}
