//! The monotonic time that drivers hand to a table and screens count down from.

use std::sync::OnceLock;
use std::time::Duration;

use web_time::Instant;

/// Time since an arbitrary origin.
pub type Time = Duration;

/// The time since this process first asked.
pub fn now() -> Time {
    static ORIGIN: OnceLock<Instant> = OnceLock::new();
    ORIGIN.get_or_init(Instant::now).elapsed()
}
