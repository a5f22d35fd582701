//! Rooms and programs of different versions.

use wildsum_engine::catalog::{GameKind, Options, uno};
use wildsum_engine::rules::Version;

use super::tables::{finish, playing};
use super::world::World;
use super::{casual, rated, seconds};
use crate::protocol::*;
use crate::table as released;

#[test]
fn a_guest_and_the_witness_follow_the_version_of_the_room() {
    for version in [Version::V1, Version::LATEST] {
        let mut world = playing(
            2,
            Settings {
                version,
                ..rated(2)
            },
        );
        finish(&mut world);
        assert_eq!(world.sealed[0].1.genesis.version, version);
        let prefix = version.number().to_le_bytes();
        assert!(
            world
                .overheard
                .iter()
                .all(|packet| packet.starts_with(&prefix))
        );
    }
}

#[test]
fn a_listing_gives_its_options_in_every_version() {
    let long = uno::Options::from(uno::Preset::Official).with_length(uno::Length::Match);
    for options in [Options::Uno(long), Options::usual(GameKind::Make24)] {
        for version in [Version::V1, Version::LATEST] {
            let mut world = World::new(1);
            let host = world.add(false);
            world.host(
                host,
                Settings {
                    version,
                    ..casual(2).with_options(options.clone())
                },
                None,
            );
            let listing = world.listing.unwrap();
            assert_eq!(listing.version(), version.number());
            assert_eq!(
                (listing.words(), listing.options()),
                (options.to_string(), Some(options.clone()))
            );
        }
    }
}

fn open_room() -> (World, usize) {
    let mut world = World::new(1);
    let (host, guest) = (world.add(true), world.add(true));
    world.host(host, casual(3), None);
    (world, guest)
}

#[test]
fn a_room_of_a_newer_version_is_refused_by_its_number() {
    let (mut world, guest) = open_room();
    let listing = world.listing.as_mut().unwrap();
    listing.summary = "v3 stacking".parse().unwrap();
    assert_eq!(listing.options(), None);
    world.join(guest, Role::Play, None);
    assert_eq!(
        world.devices[guest].view(),
        TableView::Closed(Closed::WrongVersion(3))
    );
}

#[test]
fn a_room_with_an_unknown_rule_is_refused_by_its_name() {
    let (mut world, guest) = open_room();
    world.join(guest, Role::Play, None);
    world.run_for(seconds(1));
    let mut roster = world.overheard[0].clone();
    let rule = roster
        .windows(8)
        .position(|part| part == b"stacking")
        .unwrap();
    roster[rule..][..8].copy_from_slice(b"no-mercy");
    world.inject(world.devices[0].key(), guest, &roster);
    let TableView::Closed(why) = world.devices[guest].view() else {
        panic!()
    };
    assert!(why.to_string().contains("no-mercy"), "{why}");
}

#[test]
fn the_released_table_turns_away_from_a_later_room() {
    let (world, guest) = open_room();
    let Player { identity, name, .. } = world.devices[guest].player.clone();
    let player = released::Player {
        identity,
        name,
        pace: Default::default(),
    };
    let table = released::Table::join(
        player,
        &world.listing.unwrap(),
        Role::Play,
        None,
        [1; 32],
        world.now,
    );
    assert_eq!(
        table.view(),
        released::TableView::Closed(released::Closed::WrongVersion(2))
    );
}
