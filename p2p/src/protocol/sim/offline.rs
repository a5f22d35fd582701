//! Tables on one device.

use wildsum_engine::catalog::uno;
use wildsum_engine::catalog::{AnyGame, Move, Options};
use wildsum_engine::ledger::replay::Replay;
use wildsum_engine::ledger::{self, RecordError};
use wildsum_engine::rules::{BotLevel, Conduct, Need, Rules, Seat};

use super::world::World;
use super::{casual, classic, millis, seconds};
use crate::protocol::*;

fn offline(seed: u64, auto: bool, options: Options, bots: &[BotLevel]) -> World {
    let mut world = World::new(seed);
    let me = world.add(auto);
    let settings = casual(2).with_options(options).with_turn_seconds(None);
    let table = Table::offline(
        world.devices[me].player.clone(),
        settings,
        bots,
        world.rng.bytes(),
        world.now,
    );
    world.open(me, table.unwrap());
    world
}

#[test]
fn a_game_survives_a_restart_and_ends_in_a_record_that_replays() {
    let long = Options::Uno(uno::Options::default().with_length(uno::Length::Match));
    for options in [long, classic()] {
        let mut world = offline(1, true, options, &[BotLevel::Easy; 3]);
        world.run_until(|world| world.devices[0].moves() >= 9);
        let before = world.devices[0].game().unwrap().game;
        world.restart(0);
        assert_eq!(world.devices[0].game().unwrap().game, before);
        world.run_until(|world| world.devices[0].finished().is_some());
        let finished = world.devices[0].finished().unwrap().clone();
        let replay = Replay::open(&finished.record).unwrap();
        assert_eq!((replay.winners, replay.verified), (finished.winners, None));
        assert_eq!(
            replay
                .steps
                .iter()
                .filter(|step| step.played.is_some())
                .count(),
            world.devices[0].moves()
        );
        assert_eq!(ledger::verify(&finished.record), Err(RecordError::Offline));
        assert!(world.devices[0].disk.is_empty());
        world.command(0, Command::Rematch).unwrap();
        assert_eq!(world.devices[0].game().unwrap().status, Status::Playing);
    }
}

#[test]
fn a_catch_waits_for_the_first_second_of_the_window() {
    let bot_forgot = |world: &World| {
        let game = world.devices[0].game().unwrap().game;
        matches!(game.view().state, AnyGame::Uno(state) if matches!(state.phase(), uno::Phase::Window { seat: Seat(1), .. }))
    };
    let catch = Command::Play(Move::Uno(uno::Move::Catch));
    for seed in 0..50 {
        let mut world = offline(seed, false, casual(2).options, &[BotLevel::Easy]);
        while !world.reaches(seconds(5), bot_forgot) {
            let game = world.devices[0].game().unwrap().game;
            match AnyGame::timeout_move(game.view()) {
                Some(mv) if game.view().state.need() == Need::Move(Seat(0)) => {
                    world.command(0, Command::Play(mv)).unwrap()
                }
                _ if world.devices[0].finished().is_some() => break,
                _ => {}
            }
        }
        if bot_forgot(&world) {
            world.run_for(millis(999));
            assert_eq!(world.command(0, catch.clone()), Err(TableError::TooEarly));
            world.run_for(millis(1));
            world.command(0, catch).unwrap();
            let game = world.devices[0].game().unwrap().game;
            assert!(
                matches!(game.view().state, AnyGame::Uno(state) if state.hand(Seat(1)).len() == 3)
            );
            return;
        }
    }
    panic!("the bot never forgot to call");
}

#[test]
fn a_damaged_or_foreign_save_is_refused_by_name() {
    let mut world = World::new(1);
    world.start(2, casual(2));
    world.run_for(seconds(3));
    let resume = |who: usize, bytes: &[u8]| {
        Table::resume(world.devices[who].player.clone(), bytes, [0; 32], world.now).err()
    };
    let saved = &world.devices[0].disk;
    assert_eq!(resume(0, saved), None);
    assert_eq!(resume(1, saved), Some(TableError::OtherIdentity));
    assert_eq!(resume(0, &saved[..60]), Some(TableError::Damaged));
    let mut newer = saved.clone();
    newer[14] = 3;
    assert_eq!(resume(0, &newer), Some(TableError::Version(3)));
    let rule = saved
        .windows(8)
        .position(|part| part == b"stacking")
        .unwrap();
    let mut newer = saved.clone();
    newer[rule..][..8].copy_from_slice(b"no-mercy");
    let why = resume(0, &newer).unwrap();
    assert!(
        why.is_newer() && why.to_string().contains("no-mercy"),
        "{why}"
    );
}

#[test]
fn tables_saved_in_format_2_still_resume() {
    let resumed = |saved: &[u8]| {
        let mut world = World::new(1);
        let who = world.add(false);
        world.devices[who].disk = saved.to_vec();
        world.restart(who);
        world.devices[who].game().unwrap()
    };
    let offline = resumed(include_bytes!("../../../tests/saved/v2-offline.table"));
    assert_eq!(offline.game.view().state.held(Seat(0)).len(), 6);
    let online = resumed(include_bytes!("../../../tests/saved/v2-online.table"));
    let away = Vec::from_iter(online.seats.iter().map(|seat| seat.away));
    assert_eq!(
        (online.me, away, online.settings.grace_seconds),
        (Some(Seat(0)), vec![false, true, false], 180)
    );
}

#[test]
fn tables_saved_in_format_1_still_resume() {
    let mut world = World::new(1);
    let (first, second) = (world.add(false), world.add(false));
    world.devices[first].disk = include_bytes!("../../../tests/saved/v1-offline.table").to_vec();
    world.devices[second].disk = include_bytes!("../../../tests/saved/v1-online.table").to_vec();
    world.restart(first);
    world.restart(second);
    let (offline, online) = (
        world.devices[first].game().unwrap(),
        world.devices[second].game().unwrap(),
    );
    let (AnyGame::Uno(uno), AnyGame::Make24(classic)) =
        (offline.game.view().state, online.game.view().state)
    else {
        panic!("the wrong games");
    };
    assert_eq!(
        (
            offline.game.view().with(uno).my_cards().count(),
            uno.pile_size()
        ),
        (6, 81)
    );
    assert_eq!(
        (online.game.view().seat, classic.turns().len()),
        (Some(Seat(2)), 3)
    );
    assert_eq!(classic.score(Seat(2)), 7);
}
