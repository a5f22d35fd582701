//! How long to wait before trying again.

use std::time::Duration;

const FIRST: Duration = Duration::from_millis(250);
/// Well inside a seat's grace, so that a network which comes back is noticed in time.
const LONGEST: Duration = Duration::from_secs(5);

#[derive(Debug, Default, Clone, Copy)]
pub struct Backoff {
    failures: u32,
}

impl Backoff {
    /// Doubles each time, less up to a quarter, so that a node's clients do not all return at once.
    pub fn pause(&mut self) -> Duration {
        let full = (FIRST * (1 << self.failures.min(8))).min(LONGEST);
        self.failures = self.failures.saturating_add(1);
        full - full * u32::from(crate::entropy::seed()[0]) / 1024
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pauses_grow_and_then_level_off() {
        let mut backoff = Backoff::default();
        let pauses: Vec<_> = (0..40).map(|_| backoff.pause()).collect();
        assert!(pauses[0] <= FIRST && pauses[..5].is_sorted());
        let level = LONGEST * 3 / 4..=LONGEST;
        assert!(pauses[5..].iter().all(|pause| level.contains(pause)));
    }
}
