//! Stopping a run's clock.

use super::{SoloRun, now, saved};
use crate::client::lock;

impl SoloRun {
    /// A ranked run is timed by its node, so it does not stop.
    pub fn set_paused(&self, paused: bool) {
        let mut state = lock(&self.0);
        if state.ticket.is_some() || state.settled || paused == state.stopwatch.is_paused() {
            return;
        }
        if paused {
            return state.stopwatch.pause(now());
        }
        state.stopwatch.unpause(now());
        let storage = state.solo.storage.clone();
        if let Some((mut header, steps)) = saved::load(&storage, state.solo.account.key()) {
            let started = state.stopwatch.started().as_millis();
            header.started = started.try_into().unwrap_or(u64::MAX);
            state.saver = saved::Saver::new(storage, &header, &steps);
        }
    }

    pub fn is_paused(&self) -> bool {
        lock(&self.0).stopwatch.is_paused()
    }
}
