//! The records of the latest games, kept for replays.

use wildsum_engine::hash::Hash;

use super::Client;

const RECORDS: &str = "records";

/// A browser allows about five megabytes, and a running table needs its share.
const KEPT: usize = if cfg!(target_arch = "wasm32") {
    12
} else {
    200
};

fn name_of(game: Hash) -> String {
    format!("{RECORDS}/{game}")
}

impl Client {
    /// The record of a game in the history, if it is still kept.
    pub fn record(&self, game: Hash) -> Option<Vec<u8>> {
        self.0.store.read(&name_of(game)).ok()?
    }

    /// The games for which there is a [record](Self::record).
    pub fn recorded_games(&self) -> Vec<Hash> {
        let names = self.0.store.list(RECORDS).unwrap_or_default();
        let game = |name: &String| name.rsplit('/').next()?.parse().ok();
        names.iter().filter_map(game).collect()
    }

    pub(super) fn keep_record(&self, game: Hash, record: &[u8]) {
        self.thin_records(KEPT - 1);
        self.0.saved(self.0.store.write(&name_of(game), record));
    }

    /// Deletes the oldest records until `keep` are left.
    pub(super) fn thin_records(&self, keep: usize) {
        let (profile, mut games) = (self.profile(), self.recorded_games());
        let history = &profile.progress.history;
        games.sort_by_cached_key(|game| history.iter().position(|line| line.game == Some(*game)));
        for game in games.into_iter().rev().skip(keep) {
            // One that stays is tried again after the next game.
            let _ = self.0.store.remove(&name_of(game));
        }
    }
}
