//! One promise about a running table in each test.

use wildsum_engine::catalog::uno;
use wildsum_engine::catalog::{AnyGame, Move, Options};
use wildsum_engine::identity::Identity;
use wildsum_engine::ledger::SignedBy;
use wildsum_engine::rules::{Need, Rules, Seat, Version};

use super::faults::{Fault, Trap, Word, game_packet, plain, plain_in};
use super::liars::Craft;
use super::world::World;
use super::{casual, classic, millis, rated, seconds};
use crate::protocol::packet::{GamePacket, Item, Suspect, Verdict};
use crate::protocol::*;

pub fn playing(people: usize, settings: Settings) -> World {
    let mut world = World::new(1);
    world.start(people, settings);
    world.run_until(|world| world.devices.iter().all(|device| device.moves() >= 3));
    world
}

pub fn finish(world: &mut World) {
    world.run_until(World::all_finished);
    world.run_for(seconds(2));
    world.check_outcome();
}

pub fn status(world: &World, who: usize) -> Option<Status> {
    world.devices[who].game().map(|game| game.status)
}

/// Stops every seat from playing itself, and gives the device whose turn it then is.
pub fn hand_over_to_people(world: &mut World) -> usize {
    for who in 0..world.devices.len() {
        world
            .command(who, Command::SetPace(Pace::default()))
            .unwrap();
    }
    // Long enough for any forced moves and windows to play out.
    world.run_for(seconds(10));
    match world.devices[0].game().unwrap().game.view().state.need() {
        Need::Move(seat) => seat.index(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_rated_table_outlives_its_host_who_takes_the_loss() {
    for options in [casual(3).options, classic()] {
        let mut world = playing(
            3,
            Settings {
                options,
                ..rated(3)
            },
        );
        world.crash(0);
        world.run_for(seconds(10));
        let waiting = world.devices[1].game().unwrap().seats[0]
            .awaited_until
            .unwrap();
        assert!((19..=20).contains(&(waiting - world.now).as_secs()));
        finish(&mut world);
        assert_eq!(world.devices[1].drops(), [(0, DropCause::Absent)]);
        let (record, sealed) = &world.sealed[0];
        assert_eq!(*record, world.devices[2].finished().unwrap().record);
        assert!(sealed.left == Seat(0).into() && !sealed.winners.contains(Seat(0)));
        assert_eq!(world.listing.unwrap().host, world.devices[1].key());
    }
}

#[test]
fn the_bots_host_and_another_seat_can_go_at_once() {
    // A grace that runs out before any deal could end.
    let mut world = playing(4, casual(6).with_grace_seconds(8));
    world.crash(0);
    world.crash(2);
    let crashed = world.now;
    world.run_until(|world| world.devices[1].drops().len() == 2);
    assert!(world.now < crashed + seconds(10));
    finish(&mut world);
}

#[test]
fn a_seat_that_restarts_or_freezes_within_the_grace_keeps_its_hand() {
    let mut world = playing(3, rated(3));
    let mover = hand_over_to_people(&mut world);
    let before = world.devices[mover].game().unwrap();
    world.crash(mover);
    world.run_for(seconds(15));
    // The crash tore a note that was being appended.
    world.devices[mover].disk.extend([1, 0, 7]);
    world.restart(mover);
    world.run_for(seconds(2));
    let after = world.devices[mover].game().unwrap();
    assert_eq!(after.game, before.game);
    assert!(after.deadline.unwrap().abs_diff(before.deadline.unwrap()) < millis(200));
    for who in 0..3 {
        world
            .command(
                who,
                Command::SetPace(Pace {
                    auto: true,
                    ..Pace::default()
                }),
            )
            .unwrap();
    }
    world.devices[1].frozen_until = world.now + seconds(20);
    finish(&mut world);
    assert!(world.devices.iter().all(|device| device.drops().is_empty()));
    assert!(world.sealed[0].1.left.is_empty());
}

#[test]
fn each_kind_of_lie_is_dropped_on_evidence_that_stays_in_the_record() {
    for word in [Word::Shuffle, Word::Ack, Word::Tokens, Word::Move] {
        let mut world = World::new(2);
        world.start(
            3,
            Settings {
                options: classic(),
                ..rated(3)
            },
        );
        let to_all = word == Word::Shuffle;
        world.devices[1].trap = Some(Trap::new(word, 0, Fault::Lie { to_all }));
        finish(&mut world);
        assert_eq!(
            world.devices[0].drops(),
            [(1, DropCause::Cheated)],
            "{word:?}"
        );
        // A game counts from its last opening shuffle.
        assert_eq!(world.sealed.len(), usize::from(word != Word::Shuffle));
    }
}

#[test]
fn heartbeats_do_not_excuse_a_seat_that_will_not_move_acknowledge_or_reveal() {
    for (word, patience) in [(Word::Move, 60), (Word::Ack, 30), (Word::Reveal, 30)] {
        let mut world = World::new(3);
        world.start(2, rated(2));
        world.devices[1].trap = Some(Trap::new(word, 0, Fault::Mute));
        world.run_until(|world| world.devices[1].dishonest);
        let muted = world.now;
        world.run_until(World::all_finished);
        assert!(
            (patience - 1..=patience + 1).contains(&(world.now - muted).as_secs()),
            "{word:?}"
        );
        finish(&mut world);
        assert_eq!(world.sealed[0].1.left.is_empty(), word == Word::Reveal);
    }
}

#[test]
fn a_verdict_that_was_held_back_does_not_evict_a_seat_that_has_played_on() {
    let mut world = playing(3, casual(3));
    let standstill = world.devices[0].log().unwrap().standstill();
    let seats = Seat(2).into();
    let sign = |who: usize| {
        SignedBy::new(
            &world.devices[who].player.identity,
            Seat(who as u8),
            Suspect { standstill, seats },
        )
    };
    let verdict = Item::Verdict(Verdict {
        seats,
        suspects: vec![sign(0), sign(1)],
    });
    world.run_until(|world| world.devices[0].moves() >= 6);
    world.inject(world.devices[1].key(), 0, &plain(GamePacket::Item(verdict)));
    finish(&mut world);
    assert!(world.devices[0].drops().is_empty());
}

#[test]
fn a_leaver_who_is_heard_by_one_survivor_only_cannot_part_them() {
    let settings = Settings {
        grace_seconds: 10,
        turn_seconds: Some(60),
        ..casual(3)
    };
    let mut world = playing(3, settings);
    let mover = hand_over_to_people(&mut world);
    let beat = world.devices[mover].log().unwrap().heartbeat(world.now);
    let (cheat, beat) = (
        world.devices[mover].key(),
        plain(GamePacket::Heartbeat(beat)),
    );
    world.crash(mover);
    for _ in 0..100 {
        world.inject(cheat, (mover + 1) % 3, &beat);
        world.run_for(seconds(1));
    }
    assert_only_dropped(&world, mover);
}

#[test]
fn survivors_who_last_heard_a_leaver_at_different_times_stay_together() {
    for version in [Version::V1, Version::LATEST] {
        let mut world = World::new(1);
        world.start(
            3,
            Settings {
                version,
                grace_seconds: 10,
                ..casual(3)
            },
        );
        let crash = Fault::Crash { back_after: None };
        world.devices[2].trap = Some(Trap::new(Word::Ack, 3, crash));
        world.run_until(|world| world.devices[2].moves() > 0);
        let beat = plain_in(
            version,
            GamePacket::Heartbeat(world.devices[2].log().unwrap().heartbeat(world.now)),
        );
        world.run_until(|world| world.devices[2].table.is_none());
        for _ in 0..12 {
            world.run_for(seconds(2));
            world.inject(world.devices[2].key(), 0, &beat);
        }
        world.run_for(seconds(40));
        assert_only_dropped(&world, 2);
    }
}

/// The cheat's own log goes further than the drop, and must not be taken when a second seat goes.
#[test]
fn a_cheat_cannot_part_the_survivors_with_the_ending_that_it_held_back() {
    // The ending reaches one of them before the drop, or just after it has acknowledged that.
    for told in [&[Some(1)][..], &[Some(0), Some(1)]] {
        let mut world = playing(3, casual(3));
        world.devices[2].trap = Some(Trap::new(Word::Reveal, 0, Fault::Withhold));
        world.run_until(|world| world.devices[2].finished().is_some());
        world.run_for(millis(100));
        let at = world.log(0).referee().at();
        world.send_invalid(2, at, told);
        world.run_for(millis(20));
        world.serve(2, Craft::Whole, &[Some(1)]);
        finish(&mut world);
        assert_eq!(world.log(0).referee().at(), world.log(1).referee().at());
    }
}

#[test]
fn a_cheat_is_dropped_only_once() {
    for (lie, second) in [
        (Word::Ack, Word::Stop),
        (Word::Ack, Word::Shuffle),
        (Word::Tokens, Word::Stop),
    ] {
        let mut world = playing(
            4,
            Settings {
                version: Version::V1,
                ..casual(4)
            },
        );
        world.devices[1].trap = Some(Trap::new(lie, 0, Fault::Lie { to_all: true }));
        world.devices[2].trap = Some(Trap::new(second, 0, Fault::Crash { back_after: None }));
        finish(&mut world);
        for survivor in [0, 3] {
            let drops = world.devices[survivor].drops();
            assert_eq!(
                drops,
                [(1, DropCause::Cheated), (2, DropCause::Suspected)],
                "{lie:?} {second:?}"
            );
        }
    }
}

#[test]
fn a_survivor_who_reloads_while_waiting_for_a_leaver_keeps_its_seat() {
    for (version, reloads_after) in [(Version::V1, 25), (Version::LATEST, 2)] {
        let mut world = World::new(1);
        world.start(
            3,
            Settings {
                version,
                ..casual(3)
            },
        );
        let crash = Fault::Crash { back_after: None };
        world.devices[2].trap = Some(Trap::new(Word::Ack, 3, crash));
        world.run_until(|world| world.devices[2].table.is_none());
        world.run_for(seconds(reloads_after));
        world.crash(1);
        world.run_for(seconds(20));
        world.restart(1);
        world.run_for(seconds(60));
        assert_only_dropped(&world, 2);
    }
}

#[test]
fn a_turn_that_runs_out_during_a_drop_is_not_played_until_the_drop_is_done() {
    let mut world = playing(3, casual(3));
    let mover = hand_over_to_people(&mut world);
    let (leaver, slow) = ((mover + 1) % 3, (mover + 2) % 3);
    let deadline = world.devices[mover].game().unwrap().deadline.unwrap();
    world.run_for(deadline - world.now - seconds(2));
    world.devices[slow].frozen_until = deadline + seconds(2);
    world.command(leaver, Command::Leave).unwrap();
    let moves = world.devices[mover].moves();
    world.run_for(seconds(3));
    assert!(world.devices[mover].log().unwrap().is_stopped());
    assert_eq!(world.devices[mover].moves(), moves);
    finish(&mut world);
}

#[track_caller]
fn assert_only_dropped(world: &World, leaver: usize) {
    for survivor in world.devices.iter().filter(|device| device.table.is_some()) {
        assert_eq!(survivor.departures(), [leaver as u8]);
        assert!(
            survivor
                .drops()
                .iter()
                .all(|drop| drop.1 == DropCause::Suspected)
        );
    }
}

#[test]
fn a_seat_that_reaches_nobody_suspects_nobody_but_may_play_on_alone() {
    let mut world = playing(2, rated(2));
    assert_eq!(
        world.command(1, Command::PlayOnAlone),
        Err(TableError::NotNow)
    );
    world.move_to_island(1, 1);
    world.run_for(seconds(200));
    assert_eq!(status(&world, 1), Some(Status::Reconnecting));
    assert!(world.devices[1].drops().is_empty());
    let moves = world.devices[1].moves();
    world.command(1, Command::PlayOnAlone).unwrap();
    finish(&mut world);
    assert!(
        world.devices[1].moves() > moves && world.devices[1].finished().unwrap().witness.is_none()
    );
    assert_eq!(world.sealed[0].1.winners, Seat(0).into());
}

#[test]
fn a_casual_table_that_stays_split_goes_on_as_two() {
    let mut world = playing(4, casual(4));
    world.move_to_island(2, 1);
    world.move_to_island(3, 1);
    finish(&mut world);
    let head = |who: usize| world.devices[who].finished().unwrap().head;
    assert!(head(0) == head(1) && head(2) == head(3) && head(0) != head(2));
}

#[test]
fn one_seat_cannot_end_the_game_for_the_others_by_dropping_them() {
    for settings in [casual(3), rated(3)] {
        let mut world = playing(3, settings.clone());
        world.devices[0].dishonest = true;
        world.move_to_island(0, 1);
        world.run_for(seconds(4));
        world.command(0, Command::PlayOnAlone).unwrap();
        world.move_to_island(0, 0);
        finish(&mut world);
        assert!(
            world.devices[1..]
                .iter()
                .all(|device| device.departures() == [0])
        );
        assert_eq!(world.sealed.len(), usize::from(settings.witness.is_some()));
    }
}

#[test]
fn in_version_1_a_dropped_player_watches_until_the_next_deal() {
    let mut options = uno::Options::default();
    options.length = uno::Length::Match;
    let options = Options::Uno(options);
    let mut world = playing(
        2,
        Settings {
            options,
            grace_seconds: 5,
            version: Version::V1,
            ..casual(3)
        },
    );
    world.crash(1);
    world.run_until(|world| !world.devices[0].drops().is_empty());
    world.restart(1);
    let seat = |world: &World| world.devices[1].game().unwrap().game.view().seat;
    world.run_until(|world| seat(world).is_none());
    world.run_until(|world| seat(world).is_some());
    assert_eq!(world.devices[1].log().unwrap().referee().deals(), 1);
    finish(&mut world);
    assert!(world.devices[0].log().unwrap().referee().left().is_empty());
}

#[test]
fn an_idle_player_blocks_the_others_for_two_turns_only() {
    let mut world = playing(
        2,
        Settings {
            options: classic(),
            ..casual(2)
        },
    );
    world.command(1, Command::SetPace(Pace::default())).unwrap();
    let idle_from = world.now;
    world.run_until(|world| world.devices[1].game().unwrap().away);
    assert!((60..63).contains(&(world.now - idle_from).as_secs()));
    world.command(1, Command::Back).unwrap();
    assert!(!world.reaches(seconds(29), World::all_finished));
    finish(&mut world);
    assert!(world.devices[0].drops().is_empty());
}

#[test]
fn an_illegal_move_is_refused_with_its_reason_and_changes_nothing() {
    let mut world = playing(2, casual(2));
    let mover = hand_over_to_people(&mut world);
    let (before, sent) = (world.devices[1 - mover].view(), world.overheard.len());
    let refusal = world.command(1 - mover, Command::Play(Move::Uno(uno::Move::Draw)));
    assert!(refusal.unwrap_err().to_string().contains("turn"));
    assert_eq!(
        (world.devices[1 - mover].view(), world.overheard.len()),
        (before, sent)
    );
}

#[test]
fn floods_of_junk_and_replayed_packets_stall_nothing() {
    let mut world = playing(2, rated(2));
    let (genuine, seated) = (world.overheard.clone(), world.devices[1].key());
    for round in 0..20_000usize {
        let mut packet = world.rng.pick(&genuine).unwrap().clone();
        let place = world.rng.below(packet.len());
        match round % 4 {
            0 => packet.truncate(place),
            1 => packet[place] ^= 1 << (round % 7),
            2 => packet[place] = 0xff,
            _ => {}
        }
        let stranger = Identity::from_secret(&world.rng.bytes());
        // Junk in a seat's name must not be held against it either, since anyone can relay it.
        let from = if round % 10 < 2 && game_packet(&packet).is_some() {
            seated
        } else {
            stranger.key()
        };
        world.inject(from, 0, &packet);
        world.run_for(millis(1));
    }
    world.inject(seated, 0, &vec![1; 1 << 20]);
    finish(&mut world);
    assert!(world.devices[0].drops().is_empty());
}

/// The clock here is simulated, so these count hops of 50 ms and not processor time.
#[test]
fn a_move_takes_one_hop_a_draw_two_and_a_deal_or_a_drop_under_a_second() {
    let mut world = World::new(1);
    world.start(
        4,
        Settings {
            grace_seconds: 40,
            version: Version::V1,
            turn_seconds: None,
            ..casual(4)
        },
    );
    world.run_until(|world| status(world, 0).is_some());
    let began = world.now;
    let all_playing = |world: &World| {
        (0..4).all(|who| status(world, who).is_none_or(|status| status == Status::Playing))
    };
    world.run_until(all_playing);
    // An opening card that is a +2 or a +4 takes one more hop.
    assert!([millis(350), millis(400)].contains(&(world.now - began)));

    let mover = hand_over_to_people(&mut world);
    let hand = |world: &World| {
        let game = world.devices[mover].game().unwrap().game;
        let AnyGame::Uno(state) = game.view().state else {
            panic!()
        };
        game.view().with(state).my_cards().count()
    };
    let (clicked, held, moves) = (world.now, hand(&world), world.devices[0].moves());
    world
        .command(mover, Command::Play(Move::Uno(uno::Move::Draw)))
        .unwrap();
    world.run_until(|world| world.devices.iter().all(|device| device.moves() > moves));
    assert_eq!(world.now - clicked, millis(50));
    world.run_until(|world| hand(world) > held);
    assert_eq!(world.now - clicked, millis(100));

    world.crash(mover);
    let survivor = (mover + 1) % 4;
    world.run_for(seconds(20));
    let deadline = world.devices[survivor].game().unwrap().seats[mover]
        .awaited_until
        .unwrap();
    world.run_until(|world| !world.devices[survivor].drops().is_empty());
    world.run_until(all_playing);
    assert_eq!(world.now - deadline, millis(450));
}

#[test]
#[should_panic(expected = "undid an acknowledged move")]
fn the_checks_catch_a_device_that_sends_without_saving() {
    let mut world = World::new(1);
    world.start(2, casual(2));
    world.devices[1].forgetful = true;
    world.devices[1].trap = Some(Trap::new(
        Word::Move,
        2,
        Fault::Crash {
            back_after: Some(millis(10)),
        },
    ));
    finish(&mut world);
}
