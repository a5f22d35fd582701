//! The monotonic time that drivers hand to a table and screens count down from.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use web_time::{Instant, SystemTime};

/// Time since an arbitrary origin.
pub type Time = Duration;

/// The wall clock gains less than this by being corrected, and more by a suspension.
const LEAST_SUSPENSION: Duration = Duration::from_secs(2);

/// Most systems stop their monotonic clock while the device is suspended. A table must know that
/// it was absent, so that time is taken from the wall clock.
struct Clock {
    time: Time,
    read_at: (Instant, SystemTime),
}

impl Clock {
    fn read(&mut self, steady: Instant, wall: SystemTime) -> Time {
        let before = std::mem::replace(&mut self.read_at, (steady, wall));
        let awake = steady.saturating_duration_since(before.0);
        let passed = wall.duration_since(before.1).ok();
        let with_suspension = passed.filter(|passed| *passed > awake + LEAST_SUSPENSION);
        self.time += with_suspension.unwrap_or(awake);
        self.time
    }
}

/// The time since this process first asked, including any for which the device was suspended.
pub fn now() -> Time {
    static CLOCK: LazyLock<Mutex<Clock>> = LazyLock::new(|| {
        Mutex::new(Clock {
            time: Time::ZERO,
            read_at: (Instant::now(), SystemTime::now()),
        })
    });
    let mut clock = CLOCK.lock().unwrap_or_else(PoisonError::into_inner);
    clock.read(Instant::now(), SystemTime::now())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suspension_counts_and_a_corrected_wall_clock_does_not() {
        let (steady, wall) = (Instant::now(), SystemTime::now());
        let mut clock = Clock {
            time: Time::ZERO,
            read_at: (steady, wall + Duration::from_secs(100)),
        };
        let times = [(1, 101), (2, 103), (3, 163), (4, 0), (5, 1)].map(|(ticks, shown)| {
            let [ticks, shown] = [ticks, shown].map(Duration::from_secs);
            clock.read(steady + ticks, wall + shown).as_secs()
        });
        assert_eq!(times, [1, 2, 62, 63, 64]);
    }
}
