//! Lobbies, passwords, chat, spectators and rematches.

use wildsum_engine::ledger::GenesisError;
use wildsum_engine::rules::{BotLevel, Seat, Version};

use super::world::World;
use super::{casual, classic, millis, rated, seconds};
use crate::protocol::envelope::Envelope;
use crate::protocol::packet::Packet;
use crate::protocol::*;

/// A lobby that waits for its host's word, with people in its first seats.
fn lobby(people: usize, settings: Settings, password: Option<&str>) -> World {
    let mut world = World::new(1);
    let host = world.add(false);
    world.host(
        host,
        Settings {
            start_when_full: false,
            ..settings
        },
        password,
    );
    for _ in 1..people {
        knock(&mut world, Role::Play, password);
    }
    world
}

fn knock(world: &mut World, role: Role, password: Option<&str>) -> usize {
    let guest = world.add(false);
    world.join(guest, role, password);
    world.run_for(seconds(1));
    guest
}

fn names(world: &World, who: usize) -> Vec<String> {
    world.devices[who]
        .lobby()
        .seats
        .iter()
        .map(|seat| seat.name.to_string())
        .collect()
}

fn act(world: &mut World, who: usize, command: Command) {
    world.command(who, command).unwrap();
    world.run_for(seconds(1));
}

fn start(world: &mut World, people: usize) {
    for who in 0..people {
        act(
            world,
            who,
            Command::SetPace(Pace {
                auto: true,
                ..Pace::default()
            }),
        );
        act(world, who, Command::Ready(true));
    }
    act(world, 0, Command::Start);
}

fn chat(world: &World, who: usize) -> Vec<String> {
    let line = |(_, event): &(_, Event)| match event {
        Event::Chat { name, text, .. } => Some(format!("{name}: {text}")),
        _ => None,
    };
    world.devices[who].events.iter().filter_map(line).collect()
}

fn released(seats: u8) -> Settings {
    Settings {
        version: Version::V1,
        ..casual(seats)
    }
}

#[test]
fn a_host_of_version_1_arranges_the_table_and_starts_when_everyone_is_ready_for_its_terms() {
    let mut world = lobby(3, released(5), None);
    assert_eq!(world.command(1, Command::Start), Err(TableError::NotHost));
    assert_eq!(
        world.command(0, Command::Start).unwrap_err().to_string(),
        "P1 is not ready"
    );
    act(&mut world, 0, Command::AddBot(BotLevel::Hard));
    act(&mut world, 0, Command::AddBot(BotLevel::Easy));
    assert_eq!(
        world.command(0, Command::AddBot(BotLevel::Easy)),
        Err(TableError::Full)
    );
    assert_eq!(
        world.command(0, Command::Configure(rated(5))),
        Err(GenesisError::RatedSeats.into())
    );
    assert_eq!(
        world.command(0, Command::Configure(casual(4))),
        Err(TableError::TooFewSeats(5))
    );
    act(&mut world, 0, Command::Remove(Seat(3)));
    act(&mut world, 0, Command::Remove(Seat(2)));
    assert_eq!(world.devices[2].view(), TableView::Closed(Closed::Kicked));
    world.join(2, Role::Play, None);
    act(&mut world, 1, Command::Ready(true));
    assert_eq!(world.devices[2].view(), TableView::Closed(Closed::Kicked));
    assert_eq!(names(&world, 1), ["P0", "P1", "Comet Bot"]);

    let terms = Settings {
        options: classic(),
        start_when_full: false,
        ..released(4)
    };
    act(&mut world, 0, Command::Configure(terms.clone()));
    assert_eq!(world.devices[1].lobby().settings, terms);
    assert_eq!(
        world.devices[1].lobby().cannot_start.unwrap().to_string(),
        "P1 is not ready"
    );
    start(&mut world, 2);
    assert_eq!(world.devices[1].game().unwrap().seats.len(), 3);
    assert!(world.listing.unwrap().started);
}

#[test]
fn each_refusal_has_its_own_reason() {
    let mut world = lobby(2, casual(2), Some("sesame"));
    let turned_away = |world: &mut World, password| {
        let guest = knock(world, Role::Play, password);
        world.devices[guest].view()
    };
    assert_eq!(
        turned_away(&mut world, None),
        TableView::Closed(Closed::NeedsPassword)
    );
    assert_eq!(
        turned_away(&mut world, Some("Sesame")),
        TableView::Closed(Closed::WrongPassword)
    );
    assert_eq!(
        turned_away(&mut world, Some("sesame")),
        TableView::Closed(Closed::Full)
    );
    start(&mut world, 2);
    assert_eq!(
        turned_away(&mut world, Some("sesame")),
        TableView::Closed(Closed::Started)
    );

    let guest = world.add(false);
    world.join(guest, Role::Watch, Some("sesame"));
    let stranger = world.devices[2].key();
    world.inject(stranger, guest, &[9, 0]);
    assert_eq!(world.devices[guest].view(), TableView::Joining);
    world.inject(world.devices[0].key(), guest, &[9, 0]);
    assert_eq!(
        world.devices[guest].view(),
        TableView::Closed(Closed::WrongVersion(9))
    );
}

#[test]
fn a_locked_room_is_witnessed_while_its_password_and_chat_stay_secret() {
    let mut world = lobby(
        2,
        Settings {
            options: classic(),
            ..rated(2)
        },
        Some("sesame"),
    );
    start(&mut world, 2);
    let spectator = knock(&mut world, Role::Watch, Some("sesame"));
    let outsider = knock(&mut world, Role::Watch, Some("guess"));
    act(&mut world, 1, Command::Chat("good luck".parse().unwrap()));
    world.run_until(|world| world.all_finished() && !world.sealed.is_empty());
    world.check_outcome();
    assert_eq!(chat(&world, spectator), ["P1: good luck"]);
    assert_eq!(world.devices[outsider].events.len(), 1);
    assert_eq!(
        world.devices[spectator].finished().unwrap().head,
        world.sealed[0].1.head
    );
    for secret in [&b"sesame"[..], b"good luck"] {
        assert!(
            !world
                .overheard
                .iter()
                .any(|packet| packet.windows(secret.len()).any(|part| part == secret))
        );
    }
}

#[test]
fn chat_is_shown_once_and_limited_in_rate() {
    let mut world = lobby(2, casual(2), None);
    world.weather.repeats = 100;
    let results: Vec<_> = (0..6)
        .map(|n| world.command(1, Command::Chat(n.to_string().parse().unwrap())))
        .collect();
    world.run_for(seconds(1));
    assert_eq!(results[5], Err(TableError::TooFast));
    assert_eq!(
        chat(&world, 0),
        ["P1: 0", "P1: 1", "P1: 2", "P1: 3", "P1: 4"]
    );
    assert_eq!(chat(&world, 0), chat(&world, 1));
}

#[test]
fn the_next_person_takes_over_from_a_host_who_leaves_or_vanishes() {
    [released(4), casual(4)]
        .into_iter()
        .for_each(lose_two_hosts);
}

fn lose_two_hosts(settings: Settings) {
    let mut world = lobby(4, settings, None);
    act(&mut world, 0, Command::Leave);
    assert_eq!(world.devices[0].view(), TableView::Closed(Closed::Left));
    assert_eq!(names(&world, 3), ["P1", "P2", "P3"]);
    world.move_to_island(1, 1);
    world.run_for(seconds(32));
    assert_eq!(names(&world, 3), ["P2", "P3"]);
    assert_eq!(world.listing.as_ref().unwrap().host, world.devices[2].key());
    world.move_to_island(1, 0);
    world.run_for(seconds(3));
    assert!((1..4).all(|who| names(&world, who) == ["P2", "P3", "P1"]));
}

#[test]
fn a_guest_waits_for_a_host_whose_phone_has_dropped_the_link() {
    let mut world = lobby(1, casual(2), None);
    world.crash(0);
    let guest = knock(&mut world, Role::Play, None);
    world.run_for(seconds(280));
    assert_eq!(world.devices[guest].view(), TableView::Joining);
    world.restart(0);
    world.run_for(seconds(2));
    assert_eq!(names(&world, guest), ["P0", "P1"]);
}

#[test]
fn an_idle_room_closes_itself_and_an_empty_one_gives_no_answer() {
    let mut world = lobby(2, casual(3), None);
    world.run_for(seconds(31 * 60));
    assert!(
        world.devices.iter().all(
            |device| device.view() == TableView::Closed(Closed::Idle) && device.disk.is_empty()
        )
    );
    let guest = knock(&mut world, Role::Play, None);
    world.run_for(seconds(300));
    assert_eq!(
        world.devices[guest].view(),
        TableView::Closed(Closed::NoAnswer)
    );
}

#[test]
fn a_rematch_starts_when_everyone_has_asked_and_is_a_new_game() {
    let mut world = World::new(1);
    world.start(
        2,
        Settings {
            options: classic(),
            ..rated(2)
        },
    );
    let spectator = knock(&mut world, Role::Watch, None);
    world.run_until(World::all_finished);
    let first = world.devices[0].finished().unwrap().game;
    act(&mut world, 1, Command::Rematch);
    assert_eq!(names(&world, 1), ["P0", "P1"]);
    let asked: Vec<_> = world.devices[0]
        .game()
        .unwrap()
        .seats
        .iter()
        .map(|seat| seat.ready)
        .collect();
    assert_eq!(asked, [false, true]);
    act(&mut world, 0, Command::Rematch);
    world.run_until(|world| world.all_finished() && world.sealed.len() == 2);
    assert_ne!(world.sealed[1].1.game, first);
    assert_eq!(
        world.devices[spectator].finished().unwrap().game,
        world.sealed[1].1.game
    );

    world.command(0, Command::Leave).unwrap();
    assert!(world.reaches(seconds(1), |world| world.devices[0].view()
        == TableView::Closed(Closed::Left)));
}

#[test]
fn a_spectator_catches_up_at_once_and_is_told_when_the_players_have_gone() {
    let mut world = World::new(1);
    world.start(2, casual(2));
    world.run_until(|world| world.devices[0].moves() >= 5);
    let spectator = world.add(false);
    world.join(spectator, Role::Watch, None);
    assert!(world.reaches(millis(200), |world| world.devices[spectator].moves() >= 5));
    world.crash(0);
    world.crash(1);
    world.run_for(seconds(62));
    assert_eq!(
        world.devices[spectator].view(),
        TableView::Closed(Closed::Deserted)
    );
}

#[test]
fn a_guest_cannot_break_up_a_lobby_with_a_game_that_its_host_once_signed() {
    let mut earlier = World::new(2);
    earlier.start(2, casual(2));
    earlier.run_for(seconds(1));
    let mut world = lobby(3, casual(3), None);
    for packet in &earlier.overheard {
        for who in [0, 2] {
            let begins = matches!(Envelope::from_bytes(packet, Version::LATEST), Ok(Envelope::Plain(packet)) if matches!(*packet, Packet::Begin(..)));
            begins.then(|| world.inject(world.devices[1].key(), who, packet));
        }
    }
    assert!(
        [0, 2]
            .into_iter()
            .all(|who| names(&world, who) == ["P0", "P1", "P2"])
    );
}
