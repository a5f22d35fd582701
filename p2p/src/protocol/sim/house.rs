//! Uno's house rules on the network.

use std::time::Duration;

use wildsum_engine::catalog::uno::{self, Preset, Uno};
use wildsum_engine::catalog::{Listed, Move, Options};
use wildsum_engine::ledger::Round;
use wildsum_engine::rules::{Need, Rules, Seat};

use super::away::set_think;
use super::faults::{Fault, Trap, Word, game_packet};
use super::tables::finish;
use super::world::World;
use super::{casual, millis, seconds};
use crate::protocol::packet::GamePacket;
use crate::protocol::*;

fn party(people: u8, seed: u64) -> World {
    let mut world = World::new(seed);
    let settings = casual(people).with_options(Options::Uno(Preset::Party.into()));
    world.start(people.into(), settings.with_grace_seconds(60));
    world
}

fn round(world: &World, who: usize) -> Option<Round> {
    Some(world.devices[who].log()?.referee().round())
}

fn movers(world: &World, who: usize) -> Vec<Seat> {
    let mover = |(_, event): &(_, Event)| match event {
        Event::Moved(played) => Some(played.seat),
        _ => None,
    };
    world.devices[who].events.iter().filter_map(mover).collect()
}

fn was_outrun(world: &World, who: usize) -> bool {
    world.devices[who]
        .events
        .iter()
        .any(|(_, it)| *it == Event::Outrun)
}

/// The player's jump, unless it would take a choice or open a window.
fn plain_jump(world: &World, who: usize) -> Option<Move> {
    let game = world.devices[who].game()?.game;
    let view = game.view().with(Uno::of(game.view().state)?);
    let twin = view.twin()?;
    let plain = matches!(view.card(twin)?.rank(), uno::Rank::Number(1..=6 | 8 | 9));
    (plain && view.my_cards().count() > 2).then(|| Move::Uno(view.play_and_call(twin, None)))
}

/// Four people at the start of a turn, the one on turn, and another who can jump in.
fn at_a_twin() -> (World, usize, usize) {
    let jumper = |world: &World| {
        let agreed = (0..4).all(|who| round(world, who) == round(world, 0));
        let waits = agreed && matches!(round(world, 0), Some(Round::Move(_)));
        (0..4).find(|who| waits && plain_jump(world, *who).is_some())
    };
    for seed in 0..20 {
        let mut world = party(4, seed);
        if world.reaches(seconds(20), |world| jumper(world).is_some()) {
            let (Some(Round::Move(mover)), Some(jumper)) = (round(&world, 0), jumper(&world))
            else {
                unreachable!()
            };
            set_think(&mut world, seconds(20));
            let person = Command::SetPace(Pace::default());
            (0..4).for_each(|who| world.command(who, person.clone()).unwrap());
            return (world, mover.index(), jumper);
        }
    }
    panic!("nobody ever holds a twin");
}

#[test]
fn a_jump_that_is_tapped_twice_shows_everywhere_once_within_two_hops() {
    let (mut world, _, jumper) = at_a_twin();
    let (before, jump) = (movers(&world, 0), plain_jump(&world, jumper).unwrap());
    for _ in 0..2 {
        world.command(jumper, Command::Play(jump.clone())).unwrap();
    }
    for wait in [millis(101), seconds(3)] {
        world.run_for(wait);
        for who in 0..4 {
            assert_eq!(movers(&world, who)[before.len()..], [Seat(jumper as u8)]);
        }
    }
    assert!(!was_outrun(&world, jumper));
}

#[test]
fn of_two_claims_to_one_round_the_first_at_the_seat_on_turn_stands() {
    for (head_start, jump_wins) in [(0, false), (49, false), (51, true)] {
        let (mut world, mover, jumper) = at_a_twin();
        let (before, jump) = (movers(&world, 0), plain_jump(&world, jumper).unwrap());
        let hand = |world: &World| {
            let game = world.devices[jumper].game().unwrap().game;
            Uno::of(game.view().state)
                .unwrap()
                .hand(Seat(jumper as u8))
                .len()
        };
        let held = hand(&world);
        world.command(jumper, Command::Play(jump)).unwrap();
        world.run_for(millis(head_start));
        let draw = world.command(mover, Command::Play(Move::Uno(uno::Move::Draw)));
        let next_is_mover = {
            let game = world.devices[mover].game().unwrap().game;
            game.view().state.need() == Need::Move(Seat(mover as u8))
        };
        assert!(draw.is_ok() != jump_wins || next_is_mover);
        world.run_for(millis(500));
        let winner = Seat(if jump_wins { jumper } else { mover } as u8);
        assert!((0..4).all(|who| movers(&world, who)[before.len()] == winner));
        assert_eq!(was_outrun(&world, jumper), !jump_wins);
        assert_eq!(hand(&world), held - usize::from(jump_wins));
        let is_jump = |it: &Vec<u8>| matches!(game_packet(it), Some(GamePacket::Jump(_)));
        assert!(
            !world.overheard.iter().any(is_jump),
            "a card was shown to all"
        );
    }
}

#[test]
fn a_jump_that_is_lost_is_sent_again() {
    let (mut world, mover, jumper) = at_a_twin();
    let (before, jump) = (movers(&world, 0), plain_jump(&world, jumper).unwrap());
    world.broken_links.push([mover, jumper]);
    world.command(jumper, Command::Play(jump)).unwrap();
    world.run_for(millis(200));
    assert_eq!(movers(&world, mover), before);
    world.broken_links.clear();
    world.run_for(millis(500));
    assert_eq!(movers(&world, mover)[before.len()..], [Seat(jumper as u8)]);
}

#[test]
fn a_jump_into_the_turn_of_a_sleeper_is_given_up_aloud() {
    let (mut world, mover, jumper) = at_a_twin();
    let (before, jump) = (movers(&world, jumper), plain_jump(&world, jumper).unwrap());
    world.devices[mover].frozen_until = world.now + seconds(50);
    world.command(jumper, Command::Play(jump)).unwrap();
    world.run_for(seconds(25));
    assert!(was_outrun(&world, jumper) && movers(&world, jumper) == before);
}

#[test]
fn seats_that_play_themselves_and_bots_jump_into_a_slow_turn() {
    let mut world = World::new(3);
    world.start(
        3,
        casual(6).with_options(Options::Uno(Preset::Party.into())),
    );
    set_think(&mut world, seconds(3));
    finish(&mut world);
    let game = world.devices[0].game().unwrap().game;
    let events = Uno::of(game.view().state)
        .unwrap()
        .history()
        .events()
        .to_vec();
    let jumped = |seats: std::ops::Range<u8>| {
        seats
            .map(Seat)
            .any(|it| events.contains(&uno::Event::Jumped(it)))
    };
    assert!(jumped(0..3) && jumped(3..6), "{events:?}");
}

#[test]
fn an_exchange_among_ten_takes_two_hops_after_its_card() {
    let mut world = party(10, 1);
    world.run_until(|world| round(world, 0) == Some(Round::Layers));
    let is_done =
        |world: &World| (0..10).all(|who| matches!(round(world, who), Some(Round::Move(_))));
    assert!(world.reaches(millis(151), is_done));
}

#[test]
fn a_game_ends_on_one_head_whoever_drops_sleeps_or_lies_at_each_step_of_an_exchange() {
    let faults = [
        Fault::Crash { back_after: None },
        Fault::Crash {
            back_after: Some(Duration::from_secs(1)),
        },
        Fault::Freeze(seconds(15)),
        Fault::Leave,
        Fault::Lie { to_all: true },
    ];
    for word in [Word::Layers, Word::Hands] {
        for (fault, who) in faults
            .into_iter()
            .flat_map(|it| (0..3).map(move |who| (it, who)))
        {
            let mut world = party(3, 1);
            world.devices[who].trap = Some(Trap::new(word, 0, fault));
            world.run_until(|world| world.devices[who].trap.as_ref().is_some_and(|it| it.sprung));
            world.run_until(World::players_finished);
            world.run_for(seconds(2));
            world.check_outcome();
            let finished = world.devices.iter().filter_map(|it| it.finished());
            assert!(
                finished.filter(|it| !it.winners.is_empty()).count() >= 2,
                "{word:?} {fault:?}"
            );
        }
    }
}
