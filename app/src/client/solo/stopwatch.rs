//! A run's clock, which only a pause stops: not a sleeping device, nor a restart.

use std::time::Duration;

/// One moment by both of the device's clocks.
#[derive(Clone, Copy)]
pub struct Moment {
    /// Cannot be set back, but starts again with the program.
    pub monotonic: Duration,
    /// Since 1970. It runs on through sleep, but can be set back.
    pub wall: Duration,
}

#[derive(Clone, Copy)]
pub struct Stopwatch {
    /// By the wall clock.
    started: Duration,
    elapsed: Duration,
    /// When `elapsed` was read, by the monotonic clock.
    read_at: Duration,
    paused: bool,
}

impl Stopwatch {
    pub fn start(now: Moment) -> Self {
        Self::resume(now.wall, Duration::ZERO, now)
    }

    /// One that an earlier program started, and last read as `elapsed`.
    pub fn resume(started: Duration, elapsed: Duration, now: Moment) -> Self {
        Self {
            started,
            elapsed,
            read_at: now.monotonic,
            paused: false,
        }
    }

    pub fn started_millis(&self) -> u64 {
        self.started.as_millis().try_into().unwrap_or(u64::MAX)
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn pause(&mut self, now: Moment) {
        self.read(now);
        self.paused = true;
    }

    /// Goes on from where it was paused, as if it had started that much later.
    pub fn unpause(&mut self, now: Moment) {
        *self = Self::resume(now.wall.saturating_sub(self.elapsed), self.elapsed, now);
    }

    /// The time since the start by whichever clock says more. It never runs backwards.
    pub fn read(&mut self, now: Moment) -> Duration {
        if self.paused {
            return self.elapsed;
        }
        let monotonic = self.elapsed + now.monotonic.saturating_sub(self.read_at);
        self.elapsed = monotonic.max(now.wall.saturating_sub(self.started));
        self.read_at = now.monotonic;
        self.elapsed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(monotonic: u64, wall: u64) -> Moment {
        Moment {
            monotonic: Duration::from_secs(monotonic),
            wall: Duration::from_secs(wall),
        }
    }

    #[test]
    fn sleep_counts_and_setting_the_clock_back_gains_nothing() {
        let mut watch = Stopwatch::start(at(5, 1000));
        let (awake, slept, set_back) = (at(15, 1010), at(16, 1611), at(20, 900));
        let seconds = [awake, slept, set_back].map(|now| watch.read(now).as_secs());
        assert_eq!(seconds, [10, 611, 615]);
    }

    #[test]
    fn a_pause_is_left_out_by_both_clocks_and_after_a_restart() {
        let mut watch = Stopwatch::start(at(5, 1000));
        watch.pause(at(15, 1010));
        assert_eq!(watch.read(at(75, 1070)).as_secs(), 10);
        watch.unpause(at(80, 1600));
        assert_eq!(watch.read(at(83, 1603)).as_secs(), 13);
        let mut later = Stopwatch::resume(watch.started, Duration::ZERO, at(0, 1610));
        assert_eq!(later.read(at(0, 1610)).as_secs(), 20);
    }

    #[test]
    fn a_resumed_stopwatch_has_run_on_and_is_never_behind_its_last_reading() {
        let (started, elapsed) = (Duration::from_secs(1000), Duration::from_secs(30));
        let read = |now| Stopwatch::resume(started, elapsed, now).read(now).as_secs();
        assert_eq!([at(2, 1100), at(2, 500)].map(read), [100, 30]);
    }
}
