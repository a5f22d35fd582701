//! The Daily: one hand for each date, wherever that date is.

use std::sync::OnceLock;
use std::time::Duration;

use super::{Date, Difficulty, Hand, search};
use crate::hash::Hash;
use crate::rng::Rng;

/// How far ahead of UTC the first clocks are, and how far behind it the last.
const EARLIEST_ZONE: Duration = Duration::from_secs(14 * 3600);
const LATEST_ZONE: Duration = Duration::from_secs(12 * 3600);

/// How long after its day has ended everywhere an answer still reaches the board.
const LATE_ANSWERS: Duration = Duration::from_secs(3600);

/// The puzzle of `date`. Every solvable hand comes up once before any comes again.
pub fn daily_hand(date: Date) -> Hand {
    static CYCLE: OnceLock<Vec<Hand>> = OnceLock::new();
    let cycle = CYCLE.get_or_init(|| {
        let solvable = |hand: &Hand| !search::equations(hand).is_empty();
        let mut hands: Vec<_> = Hand::all(4, Difficulty::Hard).filter(solvable).collect();
        let mut rng = Rng::from_seed(Hash::of("daily", &()).0);
        rng.shuffle(&mut hands);
        for hand in &mut hands {
            rng.shuffle(hand.cards_mut());
        }
        hands
    });
    cycle[date.number() as usize % cycle.len()]
}

/// Whether an answer to the puzzle of `date` that arrives at this Unix time reaches its board.
pub fn daily_board_is_open(date: Date, unix: Duration) -> bool {
    date <= newest_daily(unix) && unix <= date.end() + LATEST_ZONE + LATE_ANSWERS
}

/// The latest date that has begun anywhere on Earth at this Unix time.
pub fn newest_daily(unix: Duration) -> Date {
    Date::at(unix.saturating_add(EARLIEST_ZONE))
}
