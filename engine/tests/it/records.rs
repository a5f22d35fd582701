//! Frozen records of each format, which every later version must open.

use wildsum_engine::ledger::replay::Replay;
use wildsum_engine::ledger::verify;
use wildsum_engine::rules::{Seat, Seats};

#[test]
fn a_rated_game_of_uno_with_a_leaver_still_verifies() {
    let verified = verify(include_bytes!("../records/v1-uno-rated-with-drop.record")).unwrap();
    let head = "48e0c38db11cc4c09478e1b12efa0b014c292cccce89a818555603d609c1ccb7";
    assert_eq!(verified.head.to_string(), head);
    assert_eq!(
        (verified.winners, verified.left, verified.ratable),
        (Seat(2).into(), Seat(0).into(), true)
    );
}

#[test]
fn a_casual_game_of_24_with_a_bot_still_verifies() {
    let verified = verify(include_bytes!("../records/v1-24-with-bot.record")).unwrap();
    let head = "3b7508c2157af769b5058d53992373d13398271fa24aadb8b5cb409a158f28f1";
    assert_eq!(verified.head.to_string(), head);
    assert_eq!(
        (verified.winners, verified.left, verified.ratable),
        (Seat(2).into(), Seats::NONE, false)
    );
}

#[test]
fn an_offline_game_still_replays() {
    let replay = Replay::open(include_bytes!("../records/v1-uno.offline")).unwrap();
    let game = "ff888a800801db1ef11440fa812c78b8247f007707118d541ed16d8014688ee4";
    assert_eq!(replay.game.to_string(), game);
    assert_eq!((replay.winners, replay.steps.len()), (Seat(0).into(), 69));
}
