//! The games that a witness is following with every seat heard.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wildsum_engine::hash::Hash;

/// Counted, since a game can have a witness in more than one room.
#[derive(Clone, Default)]
pub struct Followed(Arc<Mutex<BTreeMap<Hash, usize>>>);

/// Keeps a game among them until it is dropped.
pub struct Following(Followed, Hash);

impl Followed {
    pub fn follow(&self, game: Hash) -> Following {
        *self.games().entry(game).or_default() += 1;
        Following(self.clone(), game)
    }

    pub fn contains(&self, game: Hash) -> bool {
        self.games().contains_key(&game)
    }

    fn games(&self) -> MutexGuard<'_, BTreeMap<Hash, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Following {
    fn drop(&mut self) {
        let mut games = self.0.games();
        if let Some(count @ 2..) = games.remove(&self.1) {
            games.insert(self.1, count - 1);
        }
    }
}
