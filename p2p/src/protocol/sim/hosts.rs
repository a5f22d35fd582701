//! Who hosts a room, and whose word on it is believed.

use wildsum_engine::rules::{Seat, Version};

use super::evening::{evening, friendly};
use super::seconds;
use super::world::World;
use crate::protocol::envelope::Envelope;
use crate::protocol::packet::{Company, GamePacket, LobbyPacket, Packet, Pause, Roster};
use crate::protocol::*;

fn sheet(bytes: impl AsRef<[u8]>) -> Option<(Roster, Box<Company>)> {
    match Envelope::from_bytes(bytes.as_ref(), Version::LATEST) {
        Ok(Envelope::Plain(packet)) => match *packet {
            Packet::Lobby(LobbyPacket::Sheet(roster, company)) => Some((roster, company)),
            _ => None,
        },
        _ => None,
    }
}

#[test]
fn the_room_is_handed_over_for_good_and_only_lent_to_a_stand_in() {
    let mut world = evening(3, friendly(4));
    world.devices[0].frozen_until = world.now + seconds(30);
    world.run_for(seconds(15));
    assert_eq!(world.room(2).host, world.key(1));
    assert!(world.room(2).people[0].away);
    world.run_for(seconds(20));
    assert!((0..3).all(|who| world.room(who).host == world.key(0)));

    assert_eq!(
        world.command(1, Command::HandOver(world.key(2))),
        Err(TableError::NotHost)
    );
    world.act(0, Command::HandOver(world.key(2)));
    world.run_for(seconds(20));
    assert!((0..3).all(|who| world.room(who).host == world.key(2)));
    world.act(2, Command::AddBot(BotLevel::Easy));
    assert_eq!(world.players(0).len(), 4);
}

#[test]
fn packets_that_come_late_do_not_take_a_guest_out_of_the_lobby() {
    let mut world = evening(1, friendly(3));
    let earlier = world.overheard.clone();
    let guest = world.arrive(Role::Play);
    for packet in earlier.iter().rev() {
        world.inject(world.key(0), guest, packet);
    }
    assert_eq!(world.devices[guest].lobby().seats.len(), 2);
}

#[test]
fn a_former_hosts_late_roster_does_not_undo_a_game() {
    let mut world = evening(2, friendly(2));
    let (roster, company) = world.overheard.iter().find_map(sheet).unwrap();
    let queued = world.arrive(Role::Play);
    world.finish_game(1, 0);
    world.act(0, Command::HandOver(world.key(1)));
    (0..2).for_each(|who| world.devices[who].frozen_until = world.now + seconds(20));
    world.run_for(seconds(5));
    let late = Packet::Lobby(LobbyPacket::Sheet(roster, company));
    world.forge(0, queued, late);
    let room = world.room(queued);
    assert_eq!((room.host, room.games), (world.key(1), 1));
}

#[test]
fn a_guest_who_missed_two_changes_of_host_asks_the_node_and_finds_the_room() {
    let mut world = World::new(1);
    let host = world.add_friend();
    world.host(host, friendly(2).with_start_when_full(false), None);
    let [heir, last_host, guest] = [(); 3].map(|()| world.arrive(Role::Play));
    (world.broken_links).extend([host, heir, last_host].map(|who| [who, guest]));
    world.act(host, Command::Leave);
    world.act(heir, Command::Leave);
    world.broken_links.clear();
    world.run_for(seconds(10));
    assert_eq!(world.room(guest).host, world.key(last_host));
}

#[test]
fn two_sides_that_have_forgotten_each_other_join_the_host_whom_the_node_lists() {
    let mut world = evening(2, friendly(4));
    world.broken_links = vec![[0, 1], [0, 3], [2, 1], [2, 3]];
    world.run_for(seconds(70));
    // Each is now a host, and seats a friend whom the other has never seen.
    for who in 0..2 {
        world.act(who, Command::Configure(friendly(3)));
        let friend = world.arrive(Role::Play);
        assert_eq!(world.room(friend).host, world.key(who));
    }
    world.broken_links.clear();
    world.run_for(seconds(20));
    for who in 0..4 {
        let room = world.room(who);
        assert_eq!((room.host, room.people.len()), (world.key(1), 4));
    }
}

#[test]
fn a_spectator_cannot_take_the_room_change_its_standings_or_pause_its_game() {
    let mut world = evening(2, friendly(2));
    let liar = world.arrive(Role::Watch);
    world.finish_game(1, 0);
    world.rematch(0..2);
    let before = world.room(1);
    let (mut roster, mut company) = world.overheard.iter().rev().find_map(sheet).unwrap();
    let game = company.running.unwrap();
    (company.host, company.standings.games) = (Some(world.key(liar)), 9);
    roster.version.term += 1;
    world.devices[0].frozen_until = world.now + seconds(6);
    world.run_for(seconds(5));
    let (count, by) = (1, Seat(0));
    for packet in [
        Packet::Lobby(LobbyPacket::Standings(company.standings.clone())),
        Packet::Lobby(LobbyPacket::Sheet(roster, company)),
        Packet::Game(GamePacket::Pause(Pause { game, count, by })),
    ] {
        (0..2).for_each(|who| world.forge(liar, who, packet.clone()));
    }
    assert_eq!(
        world.command(liar, Command::Pause(true)),
        Err(TableError::NotNow)
    );
    for who in 0..2 {
        let room = world.room(who);
        assert_eq!((room.host, room.games), (before.host, 1));
        assert_eq!(world.devices[who].game().unwrap().paused, None);
    }
}

#[test]
fn the_queue_waits_for_a_sleeping_heir_when_the_host_leaves_but_not_for_ever() {
    for (sleep, stays) in [(20, true), (200, false)] {
        let mut world = World::new(1);
        let host = world.add_friend();
        world.host(host, friendly(2).with_start_when_full(false), None);
        let [heir, queued] = [(); 2].map(|()| world.arrive(Role::Play));
        world.devices[heir].frozen_until = world.now + seconds(sleep);
        world.act(host, Command::Leave);
        world.run_for(seconds(90));
        let view = world.devices[queued].view();
        match stays {
            true => assert_eq!(world.room(queued).host, world.key(heir)),
            false => assert_eq!(view, TableView::Closed(Closed::Deserted)),
        }
    }
}
