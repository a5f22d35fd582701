//! What a player did in a solo run, and the replay that ranks it.

use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Difficulty, Equation, Mode, Outcome, Run, RunError};

/// Above the 1,362 hands of the longest Challenge.
const MAX_ACTIONS: usize = 2048;
/// The player's clock starts after the judge's, so only drift can put it ahead.
const DRIFT: Duration = Duration::from_secs(2);
/// A slow Level only hurts its own time, but a Challenge could be played on while it is "in transit".
const LEVEL_TRANSIT: Duration = Duration::from_secs(60);
const CHALLENGE_TRANSIT: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Action {
    /// A right answer.
    Answer(Equation),
    /// A wrong answer, whatever it was.
    Wrong,
    Skip,
    /// Challenge's Early Finish.
    Finish,
}

/// Up to 2,048 actions, each with its milliseconds since the start: under 29 kB.
#[derive(Debug, Clone, Default, PartialEq, Eq, BorshSerialize)]
pub struct RunLog(Vec<(u32, Action)>);

impl RunLog {
    pub(super) fn actions(&self) -> &[(u32, Action)] {
        &self.0
    }

    /// A run that outgrows its log goes on, but replays as unfinished.
    pub(super) fn push(&mut self, millis: u32, action: Action) {
        if self.0.len() < MAX_ACTIONS {
            self.0.push((millis, action));
        }
    }
}

impl BorshDeserialize for RunLog {
    fn deserialize_reader<R: std::io::Read>(reader: &mut R) -> std::io::Result<Self> {
        let count = u32::deserialize_reader(reader)?;
        if count as usize > MAX_ACTIONS {
            return Err(std::io::Error::other("the run has too many actions"));
        }
        let actions = (0..count).map(|_| BorshDeserialize::deserialize_reader(reader));
        actions.collect::<Result<_, _>>().map(Self)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    #[error("action {number} of the run is refused: {cause}")]
    Refused { number: usize, cause: RunError },
    #[error("the run is not finished")]
    Unfinished,
    #[error("the run claims more time than has passed since its ticket")]
    AheadOfClock,
    #[error("the run arrived too long after its own clock stopped")]
    Late,
}

/// Judges a run of [`Run::new`] that arrives `elapsed` after its seed was issued, by the judge's
/// own clock. Level is ranked by that time, not by the player's.
pub fn replay(
    mode: Mode,
    difficulty: Difficulty,
    seed: [u8; 32],
    log: &RunLog,
    elapsed: Duration,
) -> Result<Outcome, ReplayError> {
    let mut run = Run::new(mode, difficulty, seed);
    for (number, &(millis, action)) in (1..).zip(&log.0) {
        run.act(action, Duration::from_millis(millis.into()))
            .map_err(|cause| ReplayError::Refused { number, cause })?;
    }
    let furthest = elapsed.saturating_add(DRIFT);
    if run.latest() > furthest {
        return Err(ReplayError::AheadOfClock);
    }
    run.tick(furthest);
    run.ending().ok_or(ReplayError::Unfinished)?;
    let due = match (mode, run.deadline()) {
        (_, Some(deadline)) => deadline.max(run.latest()) + CHALLENGE_TRANSIT,
        (Mode::Level, None) => run.latest() + LEVEL_TRANSIT,
        (_, None) => Duration::MAX,
    };
    if elapsed > due {
        return Err(ReplayError::Late);
    }
    Ok(run.outcome_after(elapsed))
}
