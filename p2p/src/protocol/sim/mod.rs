//! Real tables and a real witness on a simulated network, where one seed picks every fault.
//!
//! It lives inside the crate because its cheats forge packets and its checks read logs.

mod away;
mod checks;
mod evening;
mod evenings;
mod faults;
mod hosts;
mod house;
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
use wildsum_engine::rules::Version;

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

/// The presets that can be rated, and played under version 1.
const PLAIN: &[uno::Preset] = &[uno::Preset::Stacking, uno::Preset::Official];

/// Gives some seeds' games house rules, where their terms allow any.
fn perhaps_a_party(mut settings: Settings, seed: u64) -> Settings {
    let casual = settings.witness.is_none() && settings.version > Version::V1;
    if let Options::Uno(options) = &mut settings.options
        && casual
        && seed.is_multiple_of(3)
    {
        (options.seven_zero, options.jump_in, options.multi_play) = (true, true, true);
        options.stacking = true;
    }
    settings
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
