//! What the targets and their seeds share. It is all deterministic, so that a recorded packet
//! still carries a good signature when the fuzzer sends it again.

use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::Options;
use wildsum_engine::catalog::make24::Hand;
use wildsum_engine::hash::encode;
use wildsum_engine::identity::Identity;
use wildsum_engine::text::Name;
use wildsum_p2p::protocol::{Pace, Player, Settings, Table};
use wildsum_p2p::wire::room::RoomCode;

pub const HOST: u8 = 1;
pub const GUEST: u8 = 2;
pub const WITNESS: u8 = 3;

pub fn identity(who: u8) -> Identity {
    Identity::from_secret(&[who; 32])
}

pub fn player(who: u8) -> Player {
    let pace = Pace::default().with_think(Duration::ZERO).with_auto(true);
    Player::new(identity(who), Name::new("Ada").unwrap()).with_pace(pace)
}

/// A rated room of 24, whose small deck keeps the proofs quick.
pub fn host() -> Table {
    let settings = Settings::new(Options::Make24(Default::default()), 2)
        .with_witness(Some(identity(WITNESS).key()))
        .with_turn_seconds(Some(60))
        .with_start_when_full(true);
    let code = RoomCode::from_seed([0; 32]);
    Table::host(
        player(HOST),
        settings,
        code,
        None,
        [HOST; 32],
        Duration::ZERO,
    )
    .unwrap()
}

pub fn hand() -> Hand {
    Hand::new(&[3, 3, 8, 8]).unwrap()
}

/// Decodes, and insists that the value has no second encoding, since signatures rest on that.
pub fn decode<T: BorshSerialize + BorshDeserialize>(bytes: &[u8]) -> Option<T> {
    let value = borsh::from_slice(bytes).ok()?;
    assert_eq!(encode(&value), bytes);
    Some(value)
}
