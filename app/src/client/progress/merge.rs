//! Making one of two copies of a player's progress.
//!
//! Every part merges by a union, a least or a greatest, so the order and the number of merges make
//! no difference. Totals are never stored: they are worked out from the parts.

use std::collections::BTreeMap;

use super::{Counts, Figures, Progress};

/// The equations of the latest days. Every day's score is kept.
const EQUATIONS_KEPT: usize = 7;

/// The union of two maps, with `pick` settling a key that both have.
pub fn unite<K: Ord, V>(own: &mut BTreeMap<K, V>, other: BTreeMap<K, V>, pick: fn(V, V) -> V) {
    for (key, theirs) in other {
        let value = match own.remove(&key) {
            Some(ours) => pick(ours, theirs),
            None => theirs,
        };
        own.insert(key, value);
    }
}

impl Figures {
    fn merged(mut self, other: Self) -> Self {
        let latest = |one: Counts, other| one.with(other, u32::max);
        unite(&mut self.devices, other.devices, latest);
        unite(&mut self.past.unlisted, other.past.unlisted, latest);
        // The two differ if only one heard a seal, and that nearly always takes a win away.
        unite(&mut self.past.listed, other.past.listed, Ord::max);
        self.time(other.best_millis);
        self.best_score = self.best_score.max(other.best_score);
        self.best_streak = self.best_streak.max(other.best_streak);
        self.last_streak = self.last_streak.max(other.last_streak);
        self
    }
}

impl Progress {
    pub(in crate::client) fn merge(&mut self, other: Self) {
        unite(&mut self.stats, other.stats, Figures::merged);
        unite(&mut self.reached, other.reached, Ord::max);
        unite(&mut self.earned, other.earned, Ord::min);
        unite(&mut self.overruled, other.overruled, Ord::max);
        unite(&mut self.level_records, other.level_records, Ord::min);
        unite(
            &mut self.challenge_records,
            other.challenge_records,
            Ord::max,
        );
        unite(&mut self.dailies, other.dailies, Ord::max);
        unite(
            &mut self.daily_equations,
            other.daily_equations,
            |one, other| std::cmp::max_by_key(one, other, |made| (made.score(), made.to_string())),
        );
        unite(&mut self.other_dailies, other.other_dailies, Ord::max);
        self.bridged_dailies.extend(other.bridged_dailies);
        self.training.merge(other.training);
        self.claims.extend(other.claims);
        self.classic_records.extend(other.classic_records);
        self.history.extend(other.history);
        self.tidy();
    }

    /// Brings the lists into their one order and within their bounds.
    pub(in crate::client) fn tidy(&mut self) {
        self.tidy_history();
        self.training.tidy();
        let records = &mut self.classic_records;
        records.sort_by_key(|(options, points)| (options.difficulty, options.hand, !points));
        records.dedup_by_key(|(options, _)| *options);
        while self.daily_equations.len() > EQUATIONS_KEPT {
            self.daily_equations.pop_first();
        }
    }
}

#[cfg(test)]
mod tests;
