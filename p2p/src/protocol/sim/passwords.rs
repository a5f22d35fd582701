//! One password, as different keyboards spell it.

use wildsum_engine::rules::Version;

use super::world::World;
use super::{casual, seconds};
use crate::protocol::lock::Lock;
use crate::protocol::*;

const COMPOSED: &str = "caf\u{e9} cr\u{e8}me";
const DECOMPOSED: &str = "cafe\u{301} cre\u{300}me";
const MIXED: &str = "caf\u{e9} cre\u{300}me";

fn admits(version: Version, hosts: &str, guests: &str) -> bool {
    let mut world = World::new(1);
    let [host, guest] = [(); 2].map(|()| world.add(false));
    let settings = Settings {
        version,
        ..casual(3)
    };
    world.host(host, settings, Some(hosts));
    world.join(guest, Role::Play, Some(guests));
    world.run_for(seconds(8));
    match world.devices[guest].view() {
        TableView::Lobby(lobby) => lobby.me.is_some(),
        view => {
            assert_eq!(view, TableView::Closed(Closed::WrongPassword));
            false
        }
    }
}

#[test]
fn a_password_opens_the_room_however_its_accents_are_typed() {
    for version in [Version::V1, Version::LATEST] {
        for (hosts, guests) in [
            (COMPOSED, DECOMPOSED),
            (DECOMPOSED, COMPOSED),
            (COMPOSED, MIXED),
            (MIXED, MIXED),
        ] {
            assert!(admits(version, hosts, guests), "{version:?} {guests:?}");
        }
        assert!(!admits(version, "cafe creme", MIXED));
    }
    assert!(admits(Version::LATEST, "open-24 x", "ｏｐｅｎ–２４\u{a0}x"));
}

#[test]
fn version_1_makes_its_key_from_the_password_as_it_was_typed() {
    let from = super::world::node().key();
    let [one, other] = [COMPOSED, DECOMPOSED].map(|spelt| Lock::new(spelt, [7; 16], Version::V1));
    assert_eq!(
        other.open(from, [0; 24], &one.seal(from, [0; 24], b"")),
        None
    );
}
