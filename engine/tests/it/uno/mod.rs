mod bots;
mod coach;
mod dealer;
mod defaults;
mod properties;
mod scenarios;

use wildsum_engine::catalog::uno::{Uno, scenario};
use wildsum_engine::rules::{Seat, SeededGame};

const P1: Seat = Seat(0);
const P2: Seat = Seat(1);
const P3: Seat = Seat(2);

/// The game after a script whose lines are separated by semicolons.
fn position(script: &str) -> SeededGame<Uno> {
    scenario::play(&script.replace(';', "\n")).unwrap()
}
