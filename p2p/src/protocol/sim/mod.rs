//! Real tables and a real witness on a simulated network, where one seed picks every fault.
//!
//! It lives inside the crate because its cheats forge packets and its checks read logs.

mod away;
mod checks;
mod evening;
mod evenings;
mod faults;
mod liars;
mod offline;
mod passwords;
mod plots;
mod races;
mod rated;
mod rooms;
mod seeds;
mod sleepers;
mod tables;
mod versions;
mod witness;
mod world;

use std::time::Duration;

use wildsum_engine::catalog::Options;
use wildsum_engine::catalog::{make24, uno};

use super::Settings;

fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn millis(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn classic() -> Options {
    Options::Make24(make24::Options {
        difficulty: make24::Difficulty::Easy,
        ..Default::default()
    })
}

/// A casual game of Uno that starts when it is full.
fn casual(seats: u8) -> Settings {
    Settings {
        public: true,
        start_when_full: true,
        ..Settings::new(Options::Uno(uno::Options::default()), seats)
    }
}

fn rated(seats: u8) -> Settings {
    Settings {
        witness: Some(world::node().key()),
        ..casual(seats)
    }
}
