//! One promise about the witness in each test.

use wildsum_engine::ledger::Round;
use wildsum_engine::rules::Seat;

use super::away::set_think;
use super::faults::{Fault, Trap, Word, game_packet, plain};
use super::tables::{finish, hand_over_to_people, playing, status};
use super::world::{World, node};
use super::{rated, seconds};
use crate::protocol::packet::{GamePacket, Item};
use crate::protocol::*;

#[test]
fn without_the_node_play_goes_on_and_only_a_drop_voids_the_rating() {
    for vanishes in [false, true] {
        let mut world = playing(3, rated(3));
        world.set_node_up(false);
        let down = world.now;
        if vanishes {
            world.crash(2);
            world.run_until(|world| !world.devices[0].drops().is_empty());
            assert!((59..=61).contains(&(world.now - down).as_secs()));
        }
        finish(&mut world);
        assert_eq!(
            world.devices[0].finished().unwrap().witness.is_none(),
            vanishes
        );
    }
}

#[test]
fn a_leaver_loses_whether_the_leave_or_the_witness_is_heard_first() {
    for (broken, cause) in [(vec![], DropCause::Left), (vec![[0, 1]], DropCause::Absent)] {
        let mut world = playing(2, rated(2));
        hand_over_to_people(&mut world);
        world.broken_links = broken;
        world.command(1, Command::Leave).unwrap();
        world.run_for(seconds(1));
        assert_eq!(world.devices[0].drops(), [(1, cause)]);
        world.run_until(|world| !world.sealed.is_empty());
        assert_eq!(world.sealed[0].1.winners, Seat(0).into());
    }
}

#[test]
fn a_witness_back_from_an_outage_does_not_swear_to_a_seat_that_it_has_not_heard() {
    let mut world = playing(3, rated(3));
    world.set_node_up(false);
    world.crash(2);
    world.run_for(seconds(5));
    world.set_node_up(true);
    finish(&mut world);
    assert_eq!(world.devices[0].drops(), [(2, DropCause::Suspected)]);
    assert!(world.sealed.is_empty());
}

#[test]
fn a_second_witness_that_a_seat_does_not_know_of_never_finds_it_absent() {
    let mut world = playing(2, rated(2));
    let cheat = world.devices[0].key();
    // A seat's own packets are all that it needs to open one, and to keep it company.
    let mut sent = world.overheard.iter();
    let open = |packet: &Vec<u8>| {
        Witness::open(node(), WitnessConfig::default(), cheat, packet, world.now).ok()
    };
    let mut witness = sent.find_map(open).unwrap();
    let heartbeat = plain(GamePacket::Heartbeat(
        world.devices[0].log().unwrap().heartbeat(world.now),
    ));
    let key = sent.find(|packet| matches!(game_packet(packet), Some(GamePacket::Item(Item::Message(message))) if message.seat == Seat(0)));
    witness.handle_packet(cheat, key.unwrap(), world.now);
    for _ in 0..100 {
        world.now += seconds(1);
        witness.handle_packet(cheat, &heartbeat, world.now);
        while let Some(WitnessOutput::Send { packet, .. }) = witness.poll_output() {
            assert!(!matches!(game_packet(&packet), Some(GamePacket::Item(_))));
        }
    }
    assert!(!witness.hears_the_table());
}

#[test]
fn a_seat_that_will_not_speak_to_the_witness_sees_no_card_of_a_rated_game() {
    let mut world = World::new(1);
    world.start(3, rated(3));
    world.devices[2].shuns_node = true;
    world.run_until(|world| !world.devices[0].drops().is_empty());
    assert_eq!(world.devices[0].drops(), [(2, DropCause::Suspected)]);
    assert_eq!(world.devices[0].log().unwrap().referee().deals(), 0);
    finish(&mut world);
}

#[test]
fn a_witness_keeps_its_own_minimum_grace() {
    let mut world = World::new(1);
    world.witness_config.min_grace = seconds(20);
    world.start(
        2,
        Settings {
            grace_seconds: 1,
            ..rated(2)
        },
    );
    world.run_until(|world| world.devices[0].moves() > 0);
    world.crash(1);
    assert!(!world.reaches(seconds(19), World::all_finished));
    assert!(world.reaches(seconds(2), World::all_finished));
    assert_eq!(
        status(&world, 0),
        Some(Status::Over {
            winners: Seat(0).into(),
            forfeit: true
        })
    );
}

#[test]
fn a_seat_that_an_outage_cut_off_cannot_win_by_forfeit_against_those_who_played_on() {
    let mut world = playing(3, rated(3));
    // They take their time, and so are still at the table when the node returns.
    (0..2).for_each(|who| {
        let think = seconds(20);
        let pace = Pace {
            think,
            ..world.devices[2].player.pace
        };
        world.command(who, Command::SetPace(pace)).unwrap()
    });
    world.set_node_up(false);
    world.move_to_island(2, 1);
    world.run_until(|world| !world.devices[0].drops().is_empty());
    world.run_for(seconds(5));
    world.set_node_up(true);
    world.move_to_island(2, 0);
    world.run_until(World::players_finished);
    assert_eq!(world.devices[0].drops(), [(2, DropCause::Suspected)]);
    assert!(world.sealed.is_empty());
}

#[test]
fn a_witness_that_was_cut_off_does_not_swear_to_a_seat_that_it_has_not_heard_since() {
    let mut world = playing(2, rated(2));
    // Nobody moves meanwhile, so no deal can end the game before the outage does.
    for who in 0..2 {
        let pace = Pace::default().with_auto(true).with_think(seconds(20));
        world.command(who, Command::SetPace(pace)).unwrap();
        world.move_to_island(who, 1);
    }
    world.run_for(seconds(15));
    world.crash(0);
    world.move_to_island(1, 0);
    finish(&mut world);
    assert_eq!(world.devices[1].drops(), [(0, DropCause::Suspected)]);
    assert!(world.sealed.is_empty());
}

#[test]
fn a_loser_who_will_not_reveal_cannot_outwait_the_winner() {
    let settings = Settings {
        grace_seconds: 300,
        ..rated(2)
    };
    let mut world = playing(2, settings);
    world.devices[1].trap = Some(Trap::new(Word::Reveal, 0, Fault::Mute));
    world.run_until(|world| world.devices[1].dishonest);
    let winners = world.devices[0].log().unwrap().referee().winners().unwrap();
    world.crash(0);
    world.run_for(seconds(62));
    let (_, sealed) = &world.sealed[0];
    assert!(sealed.winners == winners && sealed.left.is_empty());
    world.check_outcome();
}

#[test]
fn a_seat_that_was_dropped_in_an_outage_learns_the_end_in_front_of_a_new_witness() {
    let mut world = playing(3, rated(3));
    world.set_node_up(false);
    world.crash(2);
    finish(&mut world);
    world.set_node_up(true);
    // The witness has its log before it hears the others.
    world.broken_links = vec![[0, 2], [1, 2]];
    world.restart(2);
    world.run_for(seconds(5));
    world.broken_links.clear();
    assert!(world.reaches(seconds(10), World::all_finished));
    assert_eq!(world.log(2).referee().at(), world.log(0).referee().at());
}

#[test]
fn a_seat_that_comes_back_to_nobody_does_not_wait_for_a_witness_that_cannot_swear() {
    let mut world = playing(3, rated(3));
    set_think(&mut world, seconds(20));
    world.run_until(|world| world.log(2).referee().round() == Round::Move(Seat(0)));
    world.set_node_up(false);
    world.set_node_up(true);
    world.run_for(seconds(6));
    (0..3).for_each(|who| world.crash(who));
    world.restart(2);
    world.run_for(seconds(70));
    assert_eq!(world.devices[2].view(), TableView::Closed(Closed::Missed));
}

#[test]
fn a_stop_that_the_witness_does_not_wait_for_cannot_be_withheld_for_ever() {
    let mut world = playing(3, rated(3));
    set_think(&mut world, seconds(5));
    world.run_until(|world| world.log(2).referee().round() == Round::Move(Seat(1)));
    world.devices[1].trap = Some(Trap::new(Word::Move, 0, Fault::Mute));
    world.devices[0].trap = Some(Trap::new(Word::Stop, 0, Fault::Mute));
    world.set_node_up(false);
    world.set_node_up(true);
    world.run_until(World::players_finished);
    let suspected = [0, 1].map(|seat| (seat, DropCause::Suspected));
    assert_eq!(world.devices[2].drops(), suspected);
    assert!(world.sealed.is_empty());
}
