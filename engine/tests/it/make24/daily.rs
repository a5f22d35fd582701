use std::collections::BTreeSet;
use std::time::Duration;

use wildsum_engine::catalog::make24::{Date, NotADate, daily_board_is_open, daily_hand, solve};
use wildsum_engine::hash::Hash;

const MILLI: Duration = Duration::from_millis(1);
const HOUR: Duration = Duration::from_secs(3600);

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn days_from(text: &str) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(date(text)), |day| day.next())
}

#[test]
fn dates_follow_the_calendar() {
    assert_eq!(date("1970-01-01").number(), 0);
    assert_eq!(date("2000-03-01").number(), 11_017);
    assert_eq!(date("2028-02-28").next(), Some(date("2028-02-29")));
    assert_eq!(date("2100-03-01").previous(), Some(date("2100-02-28")));
    assert_eq!(date("9999-12-31").next(), None);
    assert_eq!(Date::at(Duration::MAX).to_string(), "9999-12-31");
    for day in days_from("1999-01-01").take(40_000) {
        assert_eq!(day.to_string().parse(), Ok(day));
    }
    for bad in [
        "2027-02-29",
        "2027-13-01",
        "2027-00-10",
        "1969-12-31",
        "2027-1-5",
        "2027-01-05-",
        "",
    ] {
        assert_eq!(bad.parse::<Date>(), Err(NotADate), "{bad}");
    }
    assert!(borsh::from_slice::<Date>(&[255; 4]).is_err());
}

#[test]
fn the_day_turns_at_midnight_utc_in_every_time_zone() {
    let midnight = Duration::from_secs(1_798_761_600);
    assert_eq!(Date::at(midnight - MILLI), date("2026-12-31"));
    assert_eq!(Date::at(midnight), date("2027-01-01"));
    // The new year comes to Kiritimati 14 hours earlier, and to Honolulu 10 hours later.
    assert_eq!(Date::at(midnight - 14 * HOUR), date("2026-12-31"));
    assert_eq!(Date::at(midnight + 10 * HOUR - MILLI), date("2027-01-01"));
}

#[test]
fn a_board_is_open_while_its_date_is_anywhere_and_for_an_hour_more() {
    let day = date("2027-01-01");
    let (kiribati, baker_island) = (day.start() - 14 * HOUR, day.end() + 12 * HOUR);
    assert!(!daily_board_is_open(day, kiribati - MILLI));
    assert!(daily_board_is_open(day, kiribati));
    assert!(daily_board_is_open(day, baker_island + HOUR));
    assert!(!daily_board_is_open(day, baker_island + HOUR + MILLI));
}

#[test]
fn no_puzzle_repeats_within_1362_days() {
    let hands = days_from("2027-06-15").take(1362).map(daily_hand);
    let solvable = hands.filter(|hand| solve(hand).is_some());
    assert_eq!(
        solvable
            .map(|hand| hand.sorted())
            .collect::<BTreeSet<_>>()
            .len(),
        1362
    );
}

/// Players on different versions must get the same puzzle.
#[test]
fn a_year_of_puzzles_is_frozen() {
    let year = days_from("2027-01-01").take(365).map(daily_hand);
    let cards: Vec<Vec<u8>> = year.map(Vec::from).collect();
    assert_eq!(
        Hash::of("test", &cards).to_string(),
        "e05f299b51ed8a58605b97a700ad0ab172ccc33844860942a2f034a54a61f592"
    );
}
