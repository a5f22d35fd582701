mod classic;
mod daily;
mod equations;
mod races;
mod runs;
mod solver;

use wildsum_engine::catalog::make24::Hand;

fn hand(cards: &str) -> Hand {
    cards.parse().unwrap()
}
