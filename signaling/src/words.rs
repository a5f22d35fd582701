//! Bits of what an operator is told.

use std::time::Duration;

use wildsum_engine::text::{count, printable};

/// Another server's words, on one line and with nothing that a terminal would obey.
pub fn quoted(text: &str) -> String {
    printable(Vec::from_iter(text.split_whitespace()).join(" "))
}

/// In the largest unit of which it has two.
pub fn span(time: Duration) -> String {
    let units = [(24 * 3600, "day"), (3600, "hour"), (60, "minute")];
    let fits = units
        .into_iter()
        .find(|(size, _)| time.as_secs() >= 2 * size);
    let (size, unit) = fits.unwrap_or((1, "second"));
    count((time.as_secs_f64() / size as f64).round() as usize, unit)
}
