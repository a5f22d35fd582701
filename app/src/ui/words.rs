//! Numbers, times and errors as the screens word them.

use std::time::Duration;

use wildsum_engine::catalog::make24::Date;
pub use wildsum_engine::text::{capitalised, count, list};

/// An error's words as a sentence: a capital first, and a full stop last.
pub fn sentence(words: impl ToString) -> String {
    let mut sentence = capitalised(words);
    if !sentence.ends_with(['.', '!', '?', '…']) {
        sentence.push('.');
    }
    sentence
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
    format!(
        "{}.{}",
        clock(Duration::from_millis(millis)),
        millis / 100 % 10
    )
}

/// "Dec 2026".
pub fn month(date: Date) -> String {
    const MONTHS: [&str; 12] = [
        "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
    ];
    let (year, month, _) = date.year_month_day();
    format!("{} {year}", MONTHS[month as usize - 1])
}

/// "25 Dec 2026".
pub fn day(date: Date) -> String {
    format!("{} {}", date.year_month_day().2, month(date))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_become_sentences() {
        assert_eq!(sentence("the room is full"), "The room is full.");
        assert_eq!(sentence("échec?"), "Échec?");
    }

    #[test]
    fn clocks_grow_an_hour_only_when_needed() {
        assert_eq!(clock(Duration::from_secs(247)), "4:07");
        assert_eq!(clock(Duration::from_secs(3847)), "1:04:07");
    }
}
