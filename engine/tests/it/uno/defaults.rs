//! The moves that are made for a person.

use wildsum_engine::catalog::uno::{Colour, Move, Uno};
use wildsum_engine::rules::{Conduct, Rules, Slot, View};

use super::position;

const UNTIL: &str = "set draw-until-playable on;";

fn made_by(policy: fn(View<'_, Uno>) -> Option<Move>, script: &str) -> Option<Move> {
    let game = position(&format!("hand P2 B1 B2 RD W4; hand P1 G1 G2 Y3; {script}"));
    policy(game.view(Some(game.state().turn())))
}

#[test]
fn a_move_is_forced_only_where_there_is_no_choice() {
    let forced = |script: &str| made_by(Uno::forced_move, script);
    assert_eq!(forced("top R5; pile Y9; P2 draw"), Some(Move::Pass));
    assert_eq!(forced("top R5; pile R9; P2 draw"), None);
    assert_eq!(
        forced(&format!("{UNTIL} top R5; pile Y9 Y8; P2 draw")),
        Some(Move::Draw)
    );
    assert_eq!(forced("top R5; P2 play RD"), Some(Move::Draw));
    assert_eq!(forced("preset official; top R5; P2 play W4 red"), None);
    assert_eq!(forced("top R5; P2 pass"), Some(Move::Pass));
    assert_eq!(forced("top B5; P2 play B2; P1 play G2"), None);
}

#[test]
fn a_turn_that_runs_out_does_the_least_allowed() {
    let timeout = |script: &str| made_by(Uno::timeout_move, script);
    let drawn = Move::Play {
        slot: Slot(7),
        colour: None,
        uno: false,
    };
    assert_eq!(timeout("top R5; pile R9"), Some(Move::Draw));
    assert_eq!(timeout("top R5; pile R9 R8; P2 draw"), Some(Move::Pass));
    assert_eq!(
        timeout(&format!("{UNTIL} top R5; pile R9 R8; P2 draw")),
        Some(drawn)
    );
    assert_eq!(
        timeout(&format!("{UNTIL} top R5; pile Y9 R8; P2 draw")),
        Some(Move::Draw)
    );
    assert_eq!(
        timeout("preset official; top R5; P2 play W4 red"),
        Some(Move::Draw)
    );
    assert_eq!(timeout("first W"), Some(Move::Colour(Colour::Blue)));
}

/// Every verifier computes these, so a change here is a change of the rules' version.
#[test]
fn the_stand_in_plays_its_lowest_face_and_keeps_wilds_for_last() {
    let stand_in = |script: &str| made_by(Uno::stand_in_move, script);
    let play = |slot, colour| {
        Some(Move::Play {
            slot: Slot(slot),
            colour,
            uno: false,
        })
    };
    assert_eq!(stand_in("top B5"), play(0, None));
    assert_eq!(stand_in("top R2"), play(2, None));
    assert_eq!(stand_in("top Y5"), play(3, Some(Colour::Blue)));
    assert_eq!(
        stand_in("preset official; top R5; P2 play W4 red"),
        Some(Move::Draw)
    );
}
