//! Timing that holds up on a busy machine.

use std::convert::Infallible;
use std::fmt;
use std::hint::black_box;

use cpu_time::ProcessTime;

const ROUNDS: usize = 7;

/// CPU time.
#[derive(Debug, Clone, Copy)]
pub struct Seconds(pub f64);

impl Seconds {
    /// What one of `repeats` runs of `work` takes.
    pub fn of<T>(repeats: u32, mut work: impl FnMut() -> T) -> Self {
        let start = ProcessTime::now();
        for _ in 0..repeats {
            black_box(work());
        }
        Self(start.elapsed().as_secs_f64() / f64::from(repeats))
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (value, unit) = match self.0 < 1e-3 {
            true => (self.0 * 1e6, "µs"),
            false => (self.0 * 1e3, "ms"),
        };
        write!(f, "{value:.*} {unit}", usize::from(value < 100.0))
    }
}

/// The best time of each side.
#[derive(Debug, Clone, Copy)]
pub struct Race {
    pub ours: Seconds,
    pub theirs: Seconds,
}

impl Race {
    /// The two sides take turns, so that both meet the same disturbances.
    pub fn try_run<E>(
        mut ours: impl FnMut() -> Seconds,
        mut theirs: impl FnMut() -> Result<Seconds, E>,
    ) -> Result<Self, E> {
        let mut best = [f64::INFINITY; 2];
        for _ in 0..ROUNDS {
            best = [best[0].min(ours().0), best[1].min(theirs()?.0)];
        }
        Ok(Self {
            ours: Seconds(best[0]),
            theirs: Seconds(best[1]),
        })
    }

    pub fn run(ours: impl FnMut() -> Seconds, mut theirs: impl FnMut() -> Seconds) -> Self {
        let Ok(race) = Self::try_run(ours, || Ok::<_, Infallible>(theirs()));
        race
    }

    pub fn speed_up(self) -> f64 {
        self.theirs.0 / self.ours.0
    }
}
