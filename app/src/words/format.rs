//! Lists, dates, times and difficulties.

use std::time::Duration;

use wildsum_engine::catalog::make24::{Date, Difficulty};

use super::t;

/// "Ada", "Ada and Bob", or "Ada, Bob and Cy".
pub fn list(names: impl IntoIterator<Item = impl ToString>) -> String {
    let mut names = Vec::from_iter(names.into_iter().map(|name| name.to_string()));
    let Some(last) = names.pop() else {
        return t!("list-empty").to_owned();
    };
    let more = |most: String, next: String| t!("list-more", most, next);
    match names.into_iter().reduce(more) {
        Some(most) => t!("list-end", most, last),
        None => last,
    }
}

/// "4:07", or "1:04:07" from an hour up.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// "1:07.3".
pub fn stopwatch(millis: u64) -> String {
    let clock = clock(Duration::from_millis(millis));
    t!("time-with-tenths", clock, tenths = millis / 100 % 10)
}

/// "Dec 2026".
pub fn month(date: Date) -> String {
    let (year, month, _) = date.year_month_day();
    t!("date-month", year, month)
}

/// "25 Dec 2026".
pub fn day(date: Date) -> String {
    let (year, month, day) = date.year_month_day();
    t!("date-day", year, month, day)
}

/// "25 Dec".
pub fn day_of_month(date: Date) -> String {
    let (_, month, day) = date.year_month_day();
    t!("date-day-of-month", month, day)
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => t!("difficulty-easy"),
        Difficulty::Normal => t!("difficulty-normal"),
        Difficulty::Hard => t!("difficulty-hard"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_end_with_and() {
        let names = ["Ada", "Bob", "Cy"];
        let lists = [0, 1, 2, 3].map(|count| list(&names[..count]));
        assert_eq!(lists, ["nobody", "Ada", "Ada and Bob", "Ada, Bob and Cy"]);
    }

    #[test]
    fn clocks_grow_an_hour_only_when_needed() {
        assert_eq!(clock(Duration::from_secs(247)), "4:07");
        assert_eq!(clock(Duration::from_secs(3847)), "1:04:07");
        assert_eq!(stopwatch(67_380), "1:07.3");
    }

    #[test]
    fn dates_name_their_month() {
        let date = "2026-12-25".parse().unwrap();
        assert_eq!([day(date), month(date)], ["25 Dec 2026", "Dec 2026"]);
    }
}
