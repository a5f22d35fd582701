//! One promise about going away and coming back in each test.

use std::time::Duration;

use wildsum_engine::catalog::{Listed, Options, uno};
use wildsum_engine::ledger::{Dropping, Entry, Referee, SignedBy};
use wildsum_engine::rules::{CardId, Conduct, Need, Rules, Seat, Seats};

use super::faults::{Fault, Trap, Word, plain};
use super::tables::{finish, playing, status};
use super::world::World;
use super::{casual, classic, millis, rated, seconds};
use crate::clock::Time;
use crate::protocol::packet::{GamePacket, Heartbeat};
use crate::protocol::*;

/// A long game at a table that keeps its seats for three minutes, at a move in two seconds.
fn friends(people: usize) -> World {
    let long = Options::Uno(uno::Options::default().with_length(uno::Length::Match));
    let mut world = playing(
        people,
        casual(people as u8)
            .with_options(long)
            .with_grace_seconds(180),
    );
    set_think(&mut world, seconds(2));
    world
}

pub fn set_think(world: &mut World, think: Duration) {
    for who in 0..world.devices.len() {
        let pace = world.devices[who].player.pace.with_think(think);
        world.command(who, Command::SetPace(pace)).unwrap();
    }
}

/// Waits for the start of a turn, and gives its seat and the one that is furthest from it.
fn at_a_turn(world: &mut World) -> (usize, usize) {
    let moves = world.devices[0].moves();
    world.run_until(|world| world.devices[0].moves() > moves);
    world.run_for(millis(300));
    loop {
        let game = world.devices[0].game().unwrap().game;
        if let (Need::Move(seat), Some(uno)) =
            (game.view().state.need(), Listed::of(game.view().state))
        {
            let next = uno::Uno::next_seat(uno);
            let other =
                (1..world.devices.len()).find(|who| ![seat.index(), next.index()].contains(who));
            return (seat.index(), other.unwrap_or(0));
        }
        world.run_for(millis(100));
    }
}

fn hand(world: &World, who: usize) -> Vec<CardId> {
    let game = world.devices[who].game().unwrap().game;
    game.view().faces(game.view().state.held(Seat(who as u8)))
}

fn news(world: &World, who: usize) -> Vec<Event> {
    let about_seats = |event: &&Event| {
        matches!(
            event,
            Event::Away { .. } | Event::Back { .. } | Event::Dropped { .. }
        )
    };
    world.devices[who]
        .events
        .iter()
        .map(|(_, event)| event)
        .filter(about_seats)
        .cloned()
        .collect()
}

fn plays_without(world: &World, away: usize) -> bool {
    (0..world.devices.len())
        .filter(|who| *who != away)
        .all(|who| {
            let game = world.devices[who].game().unwrap();
            game.status == Status::Playing && game.seats[away].away
        })
}

#[test]
fn a_locked_phone_holds_the_others_up_briefly_and_once_and_is_soon_playing_again() {
    let mut world = friends(4);
    let (_, sleeper) = at_a_turn(&mut world);
    let (before, locked) = (hand(&world, sleeper), world.now);
    world.lock(sleeper);
    world.run_until(|world| plays_without(world, sleeper));
    assert!(world.now - locked < seconds(4), "{:?}", world.now - locked);
    let (watcher, seat) = ((sleeper + 1) % 4, Seat(sleeper as u8));
    let moves = world.devices[watcher].moves();
    world.run_for(seconds(20));
    assert!(world.devices[watcher].moves() >= moves + 8);

    at_a_turn(&mut world);
    let woke = world.now;
    world.unlock(sleeper);
    world.run_until(|world| world.has_gathered(4));
    assert!(world.now - woke < millis(1500), "{:?}", world.now - woke);
    let after = hand(&world, sleeper);
    let kept = before.iter().filter(|card| after.contains(card)).count();
    let back = Event::Back {
        seat,
        kept,
        dealt: after.len() - kept,
    };
    assert!(kept > before.len() / 2);
    for who in 0..4 {
        assert_eq!(news(&world, who), [Event::Away { seat }, back.clone()]);
    }
}

#[test]
fn a_seat_has_longer_on_its_own_turn() {
    let mut world = friends(3);
    let (mover, _) = at_a_turn(&mut world);
    world.lock(mover);
    assert!(!world.reaches(seconds(7), |world| plays_without(world, mover)));
    assert!(world.reaches(seconds(2), |world| plays_without(world, mover)));
}

#[test]
fn stepping_away_takes_under_a_second_and_lasts_until_the_player_is_back() {
    let mut world = friends(4);
    let (mover, _) = at_a_turn(&mut world);
    world.command(mover, Command::StepAway).unwrap();
    assert_eq!(
        world.command(mover, Command::StepAway),
        Err(TableError::NotNow)
    );
    assert!(world.reaches(millis(700), |world| plays_without(world, mover)));
    assert!(!world.reaches(seconds(20), |world| world.has_gathered(4)));
    assert!(world.devices[mover].game().unwrap().stepped_away);
    world.command(mover, Command::Back).unwrap();
    assert!(world.reaches(seconds(2), |world| world.has_gathered(4)));

    let mut world = playing(3, rated(3));
    assert_eq!(world.command(0, Command::StepAway), Err(TableError::NotNow));
}

#[test]
fn a_table_of_two_waits_for_the_whole_grace() {
    for steps_away in [false, true] {
        let mut world = friends(2);
        match steps_away {
            true => world.command(1, Command::StepAway).unwrap(),
            false => world.lock(1),
        }
        world.run_for(seconds(10));
        let moves = world.devices[0].moves();
        world.run_for(seconds(165));
        assert_eq!(world.devices[0].moves(), moves);
        let until = world.devices[0].game().unwrap().seats[1]
            .awaited_until
            .unwrap();
        assert!(until - world.now < seconds(6));
        world.run_for(seconds(15));
        assert_eq!(world.devices[0].drops(), [(1, DropCause::Suspected)]);
        assert!(world.devices[0].moves() > moves);
    }
}

#[test]
fn a_seat_that_wakes_gives_company_to_one_that_waits_for_a_third() {
    let mut world = friends(3);
    world.lock(2);
    world.run_until(|world| plays_without(world, 2));
    world.lock(1);
    world.run_for(seconds(30));
    assert_eq!(news(&world, 0).len(), 1);
    world.unlock(2);
    assert!(world.reaches(seconds(3), |world| plays_without(world, 1)
        && world.is_playing(2)));
}

#[test]
fn a_player_takes_the_seat_back_from_a_bot_in_mid_deal() {
    let mut world = friends(3);
    set_think(&mut world, seconds(25));
    world.lock(0);
    world.run_until(|world| !world.devices[1].drops().is_empty());
    world.run_for(seconds(1));
    world.unlock(0);
    assert!(world.reaches(seconds(3), |world| world.has_gathered(3)));
    let (seat, dealt) = (Seat(0), hand(&world, 0).len());
    assert_eq!(
        news(&world, 0).last(),
        Some(&Event::Back {
            seat,
            kept: 0,
            dealt
        })
    );
    assert_eq!(world.devices[0].log().unwrap().referee().deals(), 1);
}

#[test]
fn a_bot_takes_the_seat_at_once_of_someone_who_leaves_from_the_table_or_from_afar() {
    for steps_away in [false, true] {
        let mut world = friends(3);
        if steps_away {
            world.command(2, Command::StepAway).unwrap();
            world.run_for(seconds(3));
        }
        world.command(2, Command::Leave).unwrap();
        world.run_for(seconds(4));
        assert_eq!(world.devices[0].drops(), [(2, DropCause::Left)]);
        assert_eq!(news(&world, 0).len(), 1 + usize::from(steps_away));
    }
}

#[test]
fn a_split_heals_towards_more_people_and_then_the_lowest_seat() {
    for (people, parted, stays) in [(5, [0, 1], 2), (4, [1, 2], 0)] {
        let mut world = friends(people);
        parted.iter().for_each(|who| world.move_to_island(*who, 1));
        world.run_for(seconds(30));
        let settled = |who: usize| world.devices[who].log().unwrap().referee().settled();
        let (goes_on, given_up) = (settled(stays), settled(parted[0]));
        parted.iter().for_each(|who| world.move_to_island(*who, 0));
        assert!(
            world.reaches(seconds(7), |world| world.has_gathered(people)),
            "{}",
            world.describe()
        );
        let log = world.devices[parted[0]].log().unwrap();
        assert!(log.contains(goes_on) && !log.contains(given_up));
        world.crash(parted[0]);
        world.restart(parted[0]);
        assert!(world.devices[parted[0]].log().unwrap().contains(goes_on));
    }
}

#[test]
fn a_split_heals_towards_a_side_that_has_only_since_become_the_larger() {
    let mut world = friends(5);
    world.crash(4);
    world.run_for(seconds(15));
    (2..5).for_each(|who| world.move_to_island(who, 1));
    world.run_for(seconds(15));
    world.restart(4);
    world.run_for(seconds(15));
    let larger = world.log(4).referee().clone();
    assert_eq!(larger.live().len(), 3);
    (2..5).for_each(|who| world.move_to_island(who, 0));
    assert!(world.reaches(seconds(30), |world| world.has_gathered(5)));
    assert!(world.log(0).contains(larger.settled()));
}

#[test]
fn two_sides_do_not_both_give_way_when_one_shrinks_as_they_meet() {
    for meets_after in (2000..5000).step_by(500) {
        let mut world = friends(6);
        (3..6).for_each(|who| world.move_to_island(who, 1));
        world.run_until(|world| [0, 3].iter().all(|who| news(world, *who).len() == 3));
        world.run_for(seconds(2));
        world.lock(1);
        world.run_for(millis(meets_after));
        (3..6).for_each(|who| world.move_to_island(who, 0));
        let together = |world: &World| {
            [0, 2, 3, 4, 5].iter().all(|who| {
                world.is_playing(*who)
                    && world.devices[*who].log().unwrap().referee().live().len() == 5
            })
        };
        assert!(
            world.reaches(seconds(20), together),
            "{meets_after}\n{}",
            world.describe()
        );
    }
}

#[test]
fn nobody_goes_over_to_a_seat_that_restarts_with_an_old_log() {
    let mut world = friends(3);
    world.crash(2);
    world.run_until(|world| plays_without(world, 2));
    let beat = world.devices[0].log().unwrap().heartbeat(world.now);
    world.crash(0);
    world.restart(2);
    world.run_until(|world| world.is_playing(2));
    world.command(1, Command::StepAway).unwrap();
    world.run_until(|world| !world.is_playing(1));
    // It is heard for a while before it has caught up.
    let (key, beat) = (world.devices[0].key(), plain(GamePacket::Heartbeat(beat)));
    for _ in 0..4 {
        world.run_for(seconds(1));
        world.inject(key, 2, &beat);
    }
    world.restart(0);
    world.run_for(seconds(10));
    let went = |event: &&Event| matches!(event, Event::Away { seat: Seat(2) });
    assert_eq!(news(&world, 2).iter().filter(went).count(), 1);
    assert!(world.is_playing(0) && world.is_playing(2));
}

#[test]
fn a_seat_that_is_away_follows_its_table_to_the_other_side_of_a_split() {
    let mut world = friends(5);
    (3..5).for_each(|who| world.move_to_island(who, 1));
    world.run_until(|world| [0, 3].iter().all(|who| news(world, *who).len() >= 2));
    world.command(4, Command::StepAway).unwrap();
    world.run_for(seconds(3));
    world.lock(4);
    world.move_to_island(3, 0);
    world.run_until(|world| world.has_gathered(4));
    world.unlock(4);
    world.command(4, Command::Back).unwrap();
    assert!(
        world.reaches(seconds(10), |world| world.has_gathered(5)),
        "{}",
        world.describe()
    );
}

#[test]
fn a_seat_that_revealed_its_key_across_a_split_gets_fresh_cards() {
    let mut world = friends(4);
    set_think(&mut world, seconds(25));
    [2, 3]
        .into_iter()
        .for_each(|who| world.move_to_island(who, 1));
    world.run_until(|world| [0, 2].iter().all(|who| news(world, *who).len() == 2));
    for who in [2, 3] {
        let quick = world.devices[who].player.pace.with_think(millis(10));
        world.command(who, Command::SetPace(quick)).unwrap();
    }
    world.run_until(|world| world.devices[2].log().unwrap().referee().deals() == 2);
    world.crash(3);
    world.restart(3);
    [2, 3]
        .into_iter()
        .for_each(|who| world.move_to_island(who, 0));
    world.run_until(|world| world.has_gathered(4));
    let backs = news(&world, 0)
        .into_iter()
        .filter(|event| matches!(event, Event::Back { kept: 0, .. }));
    assert_eq!(backs.count(), 2);
}

#[test]
fn a_return_that_is_forged_or_replayed_is_refused() {
    let mut world = friends(3);
    world.command(2, Command::StepAway).unwrap();
    world.run_until(|world| plays_without(world, 2));
    let request = |world: &World| {
        plain(GamePacket::Return(
            world.devices[0].log().unwrap().referee().at(),
        ))
    };
    let (old, returner) = (request(&world), world.devices[2].key());
    world.command(2, Command::Back).unwrap();
    world.run_until(|world| world.has_gathered(3));
    world.lock(2);
    world.run_until(|world| plays_without(world, 2));
    for _ in 0..10 {
        for (who, other) in [(0, 1), (1, 0)] {
            world.inject(returner, who, &old);
            world.inject(world.devices[other].key(), who, &request(&world));
        }
        world.run_for(seconds(1));
        assert!(
            world.devices[0]
                .log()
                .unwrap()
                .referee()
                .away()
                .contains(Seat(2))
        );
    }
}

/// The `liars` show every other device a log in which they dropped all the rest at `state`.
fn serve_a_drop(world: &mut World, liars: &[usize], state: &Referee) {
    let staying: Seats = liars.iter().map(|who| Seat(*who as u8)).collect();
    let stop = state.stop(state.live() - staying, false);
    let sign =
        |who: &usize| SignedBy::new(&world.devices[*who].player.identity, Seat(*who as u8), stop);
    let entry = Entry::Drop(Dropping {
        stops: liars.iter().map(sign).collect(),
        evidence: Vec::new(),
    });
    let at = state.after(&entry, |_| None).unwrap().0.at();
    let own = world
        .devices
        .last()
        .unwrap()
        .log()
        .unwrap()
        .heartbeat(world.now);
    let beat = GamePacket::Heartbeat(Heartbeat {
        at,
        dropped: stop.dropped,
        ..own
    });
    let log = GamePacket::Log {
        from: state.at(),
        entries: vec![entry],
        items: Vec::new(),
    };
    for victim in stop.dropped.iter() {
        for packet in [&beat, &log] {
            world.inject(
                world.devices[liars[0]].key(),
                victim.index(),
                &plain(packet.clone()),
            );
        }
    }
}

#[test]
fn a_seat_that_has_come_back_cannot_rewind_the_game_to_when_it_went() {
    let mut world = friends(2);
    at_a_turn(&mut world);
    let before = world.devices[0].log().unwrap().referee().clone();
    world.command(0, Command::StepAway).unwrap();
    world.run_for(seconds(2));
    world.command(0, Command::Back).unwrap();
    world.run_for(seconds(10));
    let settled = world.devices[1].log().unwrap().referee().settled();
    // The claim is repeated until it would be believed, with nothing else heard from the liar.
    world.crash(0);
    for _ in 0..4 {
        serve_a_drop(&mut world, &[0], &before);
        world.run_for(seconds(1));
    }
    assert!(world.is_playing(1) && world.devices[1].log().unwrap().contains(settled));
}

#[test]
fn two_friends_cannot_set_three_who_are_playing_away() {
    let mut world = friends(5);
    at_a_turn(&mut world);
    let state = world.devices[0].log().unwrap().referee().clone();
    serve_a_drop(&mut world, &[0, 1], &state);
    assert!((2..5).all(|who| world.is_playing(who)));
    // The same from three of the five is followed.
    world.run_for(millis(250));
    serve_a_drop(&mut world, &[0, 1, 2], &state);
    assert!(!world.is_playing(3));
}

#[test]
fn cards_that_were_played_on_the_other_side_of_a_split_do_not_come_back() {
    let mut world = friends(4);
    [2, 3]
        .into_iter()
        .for_each(|who| world.move_to_island(who, 1));
    let played = |(at, event): &(Time, Event), since| {
        *at > since
            && matches!(event, Event::Moved(played) if played.seat == Seat(2) && !played.faces.is_empty())
    };
    let since = world.now + seconds(10);
    world.run_until(|world| {
        world.devices[2]
            .events
            .iter()
            .any(|event| played(event, since))
    });
    world.run_for(seconds(1));
    [2, 3]
        .into_iter()
        .for_each(|who| world.move_to_island(who, 0));
    world.run_until(|world| world.has_gathered(4));
    let fresh = |event: &Event| {
        matches!(
            event,
            Event::Back {
                seat: Seat(2),
                kept: 0,
                dealt: 1..
            }
        )
    };
    assert!(news(&world, 0).iter().any(fresh));
}

#[test]
fn a_convicted_cheat_never_returns() {
    let mut world = friends(3);
    world.devices[2].trap = Some(Trap::new(Word::Ack, 0, Fault::Lie { to_all: true }));
    world.run_until(|world| !world.devices[0].drops().is_empty());
    set_think(&mut world, millis(100));
    while world.devices[0].log().unwrap().referee().deals() < 2 {
        for who in [0, 1] {
            let at = world.devices[who].log().unwrap().referee().at();
            world.inject(world.devices[2].key(), who, &plain(GamePacket::Return(at)));
        }
        world.run_for(millis(500));
    }
    assert_eq!(
        news(&world, 0),
        [Event::Dropped {
            seat: Seat(2),
            cause: DropCause::Cheated
        }]
    );
}

#[test]
fn a_seat_that_flaps_is_let_back_ever_more_slowly() {
    let mut world = friends(3);
    let (began, moves) = (world.now, world.devices[0].moves());
    while world.now < began + seconds(100) {
        let _already = world.command(2, Command::StepAway);
        world.run_for(millis(500));
        world.command(2, Command::Back).unwrap();
        world.run_for(millis(500));
    }
    // It may go again before it has its cards, so each going after the first counts a return.
    let is_going = |event: &Event| matches!(event, Event::Away { .. });
    let returns = news(&world, 0).into_iter().filter(is_going).count() - 1;
    assert!((4..=7).contains(&returns), "{returns}");
    assert!(world.devices[0].moves() > moves + 25);
}

#[test]
fn nobody_wins_by_having_slept_through_the_end() {
    for settings in [casual(2), casual(3), rated(2)] {
        let people = usize::from(settings.seats);
        let mut world = playing(people, settings.with_options(classic()));
        world.lock(0);
        world.run_until(|world| world.devices[1].finished().is_some());
        (1..people).for_each(|who| world.crash(who));
        world.run_for(seconds(100));
        world.unlock(0);
        assert!(world.reaches(seconds(5), |world| status(world, 0)
            == Some(Status::Stranded)));
        world.run_until(World::all_finished);
        assert_eq!(world.devices[0].view(), TableView::Closed(Closed::Missed));
        assert!(world.devices[0].finished().is_none() && world.devices[0].drops().is_empty());
    }
}

#[test]
fn a_sealed_record_tells_a_sleeper_how_its_game_ended() {
    let mut world = playing(2, rated(2));
    let mut other = World::new(2);
    other.start(2, rated(2));
    finish(&mut other);
    world.lock(0);
    world.run_until(|world| !world.sealed.is_empty());
    world.crash(1);
    world.run_for(seconds(100));
    world.unlock(0);
    for (record, why) in [
        (vec![1; 99], TableError::Damaged),
        (other.sealed[0].0.clone(), TableError::NotNow),
    ] {
        assert_eq!(world.command(0, Command::Conclude(record)), Err(why));
    }
    world
        .command(0, Command::Conclude(world.sealed[0].0.clone()))
        .unwrap();
    let game = world.devices[0].game().unwrap();
    assert_eq!(
        game.status,
        Status::Over {
            winners: Seat(1).into(),
            forfeit: true
        }
    );
    assert!(game.seats[0].dropped && world.devices[0].disk.is_empty());
    assert_eq!(
        world.devices[0].finished().unwrap().record,
        world.sealed[0].0
    );
}

/// On an overloaded machine each process stands still for longer than the grace, by turns.
#[test]
fn survivors_who_stall_by_turns_end_on_one_head() {
    for seed in 0..4 {
        let mut world = World::new(seed);
        world.start(3, casual(3).with_grace_seconds(3));
        world.run_until(|world| world.devices.iter().all(|device| device.moves() >= 3));
        world.crash(0);
        for _ in 0..12 {
            let who = 1 + world.rng.below(2);
            world.devices[who].frozen_until =
                world.now + millis(1500 + world.rng.below(3000) as u64);
            world.run_for(millis(1500));
        }
        finish(&mut world);
        let head = |who: usize| world.devices[who].finished().unwrap().head;
        assert_eq!(head(1), head(2), "seed {seed}");
    }
}
