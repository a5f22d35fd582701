//! The player's identity and profile: changing them, and moving them between devices.

mod files;

use std::cmp::Reverse;
use std::sync::{Arc, Mutex};

use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_engine::text::Name;

pub(super) use files::Holder;

use super::storage::Storage;
use super::{Error, Notice, Profile, Report, StoreError, lock, task, unix_time};

const REPLACED: &str = "replaced";

pub struct Account {
    storage: Arc<Storage>,
    guest: bool,
    holder: Mutex<Holder>,
    /// Held while writing, so that saves keep their order.
    saved: Mutex<Saved>,
}

/// The profile as the store has it.
struct Saved {
    profile: Arc<Profile>,
    /// This program has yet to write it, so it may be in an older format.
    as_found: bool,
}

/// An account that an import replaced. Importing its `export` brings it back.
#[derive(Clone)]
pub struct Replaced {
    pub player: PlayerKey,
    pub name: Name,
    pub games: usize,
    pub export: String,
}

impl Account {
    pub(super) fn new(storage: Arc<Storage>, holder: Holder, guest: bool) -> Self {
        let saved = Saved {
            profile: holder.profile.clone(),
            as_found: true,
        };
        Self {
            storage,
            guest,
            holder: Mutex::new(holder),
            saved: Mutex::new(saved),
        }
    }

    fn holder(&self) -> Holder {
        lock(&self.holder).clone()
    }

    pub fn identity(&self) -> Identity {
        self.holder().identity
    }

    pub fn key(&self) -> PlayerKey {
        lock(&self.holder).identity.key()
    }

    /// Whether another window or tab had the profile first.
    pub fn is_guest(&self) -> bool {
        self.guest
    }

    pub fn profile(&self) -> Arc<Profile> {
        lock(&self.holder).profile.clone()
    }

    /// Changes the profile and saves it in the background. `change` must not call the account.
    pub fn update<R>(self: &Arc<Self>, change: impl FnOnce(&mut Profile) -> R) -> R {
        let mut holder = lock(&self.holder);
        let mut profile = Profile::clone(&holder.profile);
        let result = change(&mut profile);
        profile.settings.clamp();
        if profile != *holder.profile {
            holder.profile = Arc::new(profile);
            drop(holder);
            let account = Arc::downgrade(self);
            task::spawn_blocking(move || account.upgrade().iter().for_each(|own| own.flush()));
            (self.storage.wake)();
        }
        result
    }

    /// Counts something that the player did. A table's session reports its own games.
    pub fn report(self: &Arc<Self>, report: Report) {
        for earned in self.update(|profile| profile.progress.record(report, unix_time())) {
            self.storage.notify(Notice::Earned(earned));
        }
    }

    /// Waits until the profile is saved. Call it before the program ends.
    pub fn flush(&self) {
        let mut saved = lock(&self.saved);
        let holder = self.holder();
        if !Arc::ptr_eq(&saved.profile, &holder.profile) {
            self.storage.saved(self.save(&mut saved, &holder));
        }
    }

    fn save(&self, saved: &mut Saved, holder: &Holder) -> Result<(), StoreError> {
        let store = &*self.storage.store;
        if saved.as_found {
            files::keep_older_profile(store)?;
        }
        holder.save_profile(store)?;
        *saved = Saved {
            profile: holder.profile.clone(),
            as_found: false,
        };
        Ok(())
    }

    /// The identity and the progress as text. Whoever has it can play as this player.
    pub fn export(&self) -> String {
        self.holder().export()
    }

    /// Whether `export` holds this same identity.
    pub fn is_own_export(&self, export: &[u8]) -> bool {
        Holder::from_export(export).is_ok_and(|other| other.identity.key() == self.key())
    }

    /// Becomes `new`, and says where the account that it replaces is kept.
    pub(super) fn replace(&self, new: Holder) -> Result<String, Error> {
        let store = &*self.storage.store;
        let mut saved = lock(&self.saved);
        let old = self.holder();
        let kept = files::keep(store, REPLACED, "export", old.export().as_bytes())?;
        self.save(&mut saved, &new)?;
        if let Err(error) = new.save_identity(store) {
            self.save(&mut saved, &old)?;
            return Err(error.into());
        }
        *lock(&self.holder) = new;
        (self.storage.wake)();
        Ok(store.locate(&kept))
    }

    /// The accounts that imports have replaced on this device, one for each player.
    pub fn replaced(&self) -> Vec<Replaced> {
        let store = &self.storage.store;
        let read = |name: String| {
            let holder = Holder::from_export(&store.read(&name).ok()??).ok()?;
            Some(Replaced {
                player: holder.identity.key(),
                name: holder.profile.name.clone(),
                games: holder.profile.progress.games(),
                export: holder.export(),
            })
        };
        let names = store.list(REPLACED).unwrap_or_default();
        let mut replaced = Vec::from_iter(names.into_iter().filter_map(read));
        // Switching to and fro leaves several copies of one player: offer the furthest on.
        replaced.sort_by_key(|old| (old.player, Reverse(old.games)));
        replaced.dedup_by_key(|old| old.player);
        let games = self.profile().progress.games();
        replaced.retain(|old| old.player != self.key() || old.games > games);
        replaced
    }
}

impl Drop for Account {
    fn drop(&mut self) {
        self.flush();
    }
}
