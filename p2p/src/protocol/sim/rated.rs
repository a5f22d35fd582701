//! One way to steal, void or stall a rated result in each test.

use wildsum_engine::identity::Identity;
use wildsum_engine::ledger::{Anchor, Entry, Round};
use wildsum_engine::rules::{Seat, Version};

use super::away::set_think;
use super::faults::{Fault, Trap, Word, other_message, sign};
use super::liars::{Craft, NODE};
use super::tables::{finish, playing};
use super::world::{World, node};
use super::{millis, rated, seconds};
use crate::protocol::*;

const LIAR: usize = 0;
const FRIEND: usize = 1;
const VICTIM: usize = 2;

/// A rated game in each version, with the head at which the liar is on turn.
fn at_the_liars_turn(people: u8) -> [(World, Anchor); 2] {
    [Version::V1, Version::LATEST].map(|version| {
        let settings = Settings {
            version,
            ..rated(people)
        };
        let mut world = playing(people.into(), settings);
        world.run_until(|world| world.log(LIAR).referee().round() == Round::Move(Seat(0)));
        let at = world.log(LIAR).referee().at();
        (world, at)
    })
}

fn withhold(world: &mut World, word: Word) {
    world.devices[LIAR].trap = Some(Trap::new(word, 0, Fault::Withhold));
    world.run_until(|world| world.devices[LIAR].gag.is_some());
}

fn friend_leaves(world: &mut World) {
    let (at, all) = (world.log(FRIEND).referee().common(), world.everyone());
    world.gag(FRIEND, &[]);
    world.send_leave(FRIEND, at, &all);
}

#[test]
fn evidence_on_a_side_branch_neither_voids_nor_steals_the_game() {
    for (mut world, _) in at_the_liars_turn(3) {
        withhold(&mut world, Word::Move);
        friend_leaves(&mut world);
        world.run_for(millis(200));
        let after_move = world.serve(LIAR, Craft::Cut, &[Some(VICTIM)]);
        world.send_invalid(LIAR, after_move, &[Some(VICTIM)]);
        world.run_for(seconds(1));
        world.gag(LIAR, &[NODE]);
        world.finish_rated();
    }
}

/// The liar's Ack of a drop goes to all but `last`, who gets evidence from before that drop.
fn expiring_evidence(last: Option<usize>, then_heard_by: &[Option<usize>]) {
    for (mut world, before_drop) in at_the_liars_turn(4) {
        friend_leaves(&mut world);
        withhold(&mut world, Word::Ack);
        world.run_for(millis(200));
        let mut rest = world.everyone();
        rest.retain(|ear| *ear != last);
        world.release(LIAR, &rest);
        world.send_invalid(LIAR, before_drop, &[last]);
        world.gag(LIAR, then_heard_by);
        world.finish_rated();
    }
}

#[test]
fn evidence_that_has_expired_for_the_others_does_not_make_a_seat_absent() {
    expiring_evidence(Some(VICTIM), &[Some(3), NODE]);
}

#[test]
fn evidence_that_has_expired_for_the_seats_does_not_stall_the_witness() {
    expiring_evidence(NODE, &[]);
}

#[test]
fn a_drop_that_a_seat_has_acknowledged_is_not_undone_for_a_longer_branch() {
    for (mut world, _) in at_the_liars_turn(4) {
        withhold(&mut world, Word::Move);
        friend_leaves(&mut world);
        world.run_for(millis(200));
        // The seats fetch the move from the witness, and keep it as a branch.
        world.serve(LIAR, Craft::Cut, &[NODE]);
        world.run_for(seconds(2));
        let all = world.everyone();
        world.send_stop(LIAR, VICTIM, Seat(1).into(), &all);
        world.run_for(seconds(1));
        let acknowledged = world.log(VICTIM).referee().at();
        assert_eq!(world.log(VICTIM).referee().round(), Round::Ack);
        world.send_leave(LIAR, world.log(VICTIM).referee().common(), &all);
        world.finish_rated();
        assert!(world.log(VICTIM).contains(acknowledged));
    }
}

/// The liar signs two moves, and the friend has the one that a drop would go on from.
fn forked_at_a_move(seed: u64) -> Option<World> {
    let mut world = World::new(seed);
    world.start(4, rated(4));
    withhold(&mut world, Word::Move);
    world.gag(FRIEND, &[]);
    let Some(Entry::Round(messages)) = world.log(LIAR).entries().last() else {
        unreachable!("a move is a round of its own");
    };
    let other = other_message(&messages[0], &world.devices[LIAR].player.identity);
    world.send_message(LIAR, other, &[Some(FRIEND)]);
    world.release(LIAR, &[Some(VICTIM), Some(3), NODE]);
    world.run_for(millis(60));
    let [shown, kept] = [VICTIM, FRIEND].map(|who| world.log(who).referee());
    let wins = kept.rank() == shown.rank() && kept.at().head < shown.at().head;
    (wins && shown.round() == Round::Ack).then_some(world)
}

#[test]
fn two_liars_cannot_strand_the_witness_on_a_move_that_the_seats_give_up() {
    let mut world = (1..).find_map(forked_at_a_move).unwrap();
    let given_up = world.log(VICTIM).referee().at();
    world.gag(FRIEND, &[Some(VICTIM), Some(3)]);
    world.run_until(|world| (2..4).all(|who| world.log(who).is_stopped()));
    for who in [LIAR, FRIEND] {
        let identity = &world.devices[who].player.identity;
        let ack = sign(given_up, world.seat(who), &[Word::Ack as u8], identity);
        world.send_message(who, ack.unwrap(), &[NODE]);
    }
    world.gag(FRIEND, &world.everyone());
    world.finish_rated();
    assert!(!world.log(VICTIM).contains(given_up));
}

#[test]
fn a_winning_move_shown_to_the_witness_alone_is_not_sealed_over_the_tables_head() {
    let mut honest = playing(2, rated(2));
    honest.run_until(|world| (0..2).any(|who| world.log(who).referee().winners().is_some()));
    let liar = usize::from(honest.log(1).referee().winners().is_some());
    let last_turn = honest.log(1 - liar).referee().at().height;

    let mut world = playing(2, rated(2));
    world.run_until(|world| world.log(liar).referee().at().height == last_turn);
    let at = world.log(liar).referee().at();
    world.gag(liar, &[]);
    world.run_until(|world| world.log(liar).referee().winners().is_some());
    world.send_invalid(liar, at, &[Some(1 - liar)]);
    world.send_leave(
        liar,
        world.log(1 - liar).referee().common(),
        &[Some(1 - liar)],
    );
    world.weather.delay = millis(1);
    world.serve(liar, Craft::Coup, &[NODE]);
    world.finish_rated();
}

#[test]
fn a_seat_that_hid_from_a_restarted_witness_cannot_turn_the_void_into_a_forfeit() {
    let mut world = playing(2, rated(2));
    world.gag(LIAR, &[]);
    world.set_node_up(false);
    world.set_node_up(true);
    world.run_until(|world| world.log(1).is_stopped() || !world.devices[1].drops().is_empty());
    // It hears nothing of its own drop, and keeps the witness company.
    world.broken_links.push([0, 1]);
    world.devices[LIAR].table = None;
    world.run_for(millis(100));
    world.restart(LIAR);
    world.gag(LIAR, &[NODE]);
    world.finish_unharmed();
}

#[test]
fn a_restarted_witness_swears_again_once_the_table_has_played_on() {
    let mut world = playing(3, rated(3));
    world.set_node_up(false);
    world.set_node_up(true);
    world.run_for(seconds(12));
    world.gag(LIAR, &[]);
    world.finish_rated();
    assert_eq!(world.devices[VICTIM].drops(), [(0, DropCause::Absent)]);
}

#[test]
fn the_last_shuffler_cannot_void_the_game_for_a_seat_and_not_for_the_witness() {
    let (liar, victim) = (2, 0);
    let mut world = World::new(1);
    world.start(3, rated(3));
    let last_shuffle = |world: &World| {
        let log = world.devices[FRIEND].log();
        log.is_some_and(|log| log.referee().round() == Round::Shuffle(Seat(2)))
    };
    world.devices[liar].trap = Some(Trap::new(Word::Shuffle, 0, Fault::Withhold));
    world.run_until(last_shuffle);
    friend_leaves(&mut world);
    world.run_for(millis(200));
    // One stop is from before its shuffle, and its table's own from after.
    world.send_stop(liar, victim, Seat(1).into(), &[Some(victim)]);
    world.broken_links.push([victim, liar]);
    world.gag(liar, &[NODE]);
    world.release(liar, &[NODE]);
    world.finish_unharmed();
}

/// The stated limit: the draw is dealt again, and the friend pays with a loss.
#[test]
fn a_friend_who_leaves_to_undo_a_draw_takes_the_loss() {
    let mut world = playing(3, rated(3));
    withhold(&mut world, Word::Tokens);
    world.run_for(millis(200));
    let (seen, at) = (
        world.log(LIAR).referee().at(),
        world.log(VICTIM).referee().at(),
    );
    assert!(seen.height > at.height, "the liar alone has dealt the draw");
    friend_leaves(&mut world);
    world.send_stop(LIAR, VICTIM, Seat(1).into(), &world.everyone());
    world.finish_rated();
    assert!(!world.log(VICTIM).contains(seen));
    assert!(world.sealed[0].1.left.contains(Seat(1)));
}

fn tell_node(world: &mut World, who: usize, node: Option<&Identity>) {
    let table = world.devices[who].table.as_mut().unwrap();
    table.set_node_key(node.map(Identity::key), world.now);
}

#[test]
fn a_guest_signs_only_for_its_own_node() {
    let other = Identity::from_secret(&[201; 32]);
    for (own, plays) in [(node(), true), (other, false)] {
        let mut world = World::new(1);
        world.start(2, rated(2));
        tell_node(&mut world, 1, None);
        world.run_for(seconds(5));
        assert!(world.devices[0].lobby().starting);
        assert!(world.devices[1].disk.is_empty(), "a reload would sign");
        tell_node(&mut world, 1, Some(&own));
        if plays {
            finish(&mut world);
            assert_eq!(world.sealed.len(), 1);
        } else {
            world.run_for(seconds(30));
            let closed = TableView::Closed(Closed::OtherWitness);
            assert_eq!(world.devices[1].view(), closed);
            assert!(world.devices[0].log().is_none());
        }
    }
}

#[test]
fn a_casual_game_needs_no_node() {
    let mut world = World::new(1);
    world.start(2, super::casual(2));
    tell_node(&mut world, 1, None);
    finish(&mut world);
    assert!(world.devices[1].finished().is_some());
}

#[test]
fn evidence_that_only_the_witness_adds_to_a_void_drop_does_not_make_a_seat_absent() {
    let mut world = playing(3, rated(3).with_grace_seconds(10));
    set_think(&mut world, seconds(2));
    world.gag(FRIEND, &[]);
    world.set_node_up(false);
    world.set_node_up(true);
    // The witness hears the liar, and then misses its stop.
    world.run_for(seconds(6));
    world.gag(LIAR, &[Some(VICTIM)]);
    world.run_until(|world| !world.devices[VICTIM].drops().is_empty());
    assert!(!world.log(VICTIM).referee().is_ratable());
    world.send_leave(FRIEND, world.log(FRIEND).referee().common(), &[NODE]);
    world.run_for(millis(200));
    world.release(LIAR, &[NODE]);
    // The friend passes the table's rounds on, and the liar keeps the witness company.
    world.gag(FRIEND, &[NODE]);
    world.run_for(seconds(2));
    world.gag(FRIEND, &world.everyone());
    for _ in 0..30 {
        world.serve(LIAR, Craft::Whole, &[NODE]);
        world.run_for(seconds(1));
    }
    world.finish_unharmed();
}
