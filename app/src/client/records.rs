//! The records of the latest games, kept for replays.

use std::sync::Arc;

use wildsum_engine::hash::Hash;

use super::{Account, Storage};

const RECORDS: &str = "records";

fn name_of(game: Hash) -> String {
    format!("{RECORDS}/{game}")
}

/// The records on this device.
#[derive(Clone)]
pub struct Records {
    storage: Arc<Storage>,
    account: Arc<Account>,
}

impl Records {
    /// A browser allows about five megabytes, and a running table needs its share.
    pub const KEPT: usize = if cfg!(target_arch = "wasm32") {
        12
    } else {
        200
    };

    pub(super) fn new(storage: Arc<Storage>, account: Arc<Account>) -> Self {
        Self { storage, account }
    }

    /// The record of a game in the history, if it is still kept.
    pub fn get(&self, game: Hash) -> Option<Vec<u8>> {
        self.storage.store.read(&name_of(game)).ok()?
    }

    /// The games for which there is a [record](Self::get).
    pub fn games(&self) -> Vec<Hash> {
        let names = self.storage.store.list(RECORDS).unwrap_or_default();
        let game = |name: &String| name.rsplit('/').next()?.parse().ok();
        names.iter().filter_map(game).collect()
    }

    pub(super) fn keep(&self, game: Hash, record: &[u8]) {
        self.thin(Self::KEPT - 1);
        self.storage
            .saved(self.storage.store.write(&name_of(game), record));
    }

    /// Deletes the oldest records until `keep` are left.
    pub(super) fn thin(&self, keep: usize) {
        let (profile, mut games) = (self.account.profile(), self.games());
        let history = &profile.progress.history;
        games.sort_by_cached_key(|game| history.iter().position(|line| line.game == Some(*game)));
        for game in games.into_iter().rev().skip(keep) {
            // One that stays is tried again after the next game.
            let _ = self.storage.store.remove(&name_of(game));
        }
    }
}
