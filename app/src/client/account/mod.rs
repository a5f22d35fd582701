//! The player's identity and profile: changing them, and moving them between devices.

mod files;
mod import;

use std::sync::{Arc, Mutex};

use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{Identity, PlayerKey};

pub(super) use files::Holder;
pub use import::{Exported, Imported};

use super::progress::Occasion;
use super::storage::Storage;
use super::{Achievement, Notice, Profile, Report, StoreError, lock, task, unix_time};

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
        profile.date_choices(&holder.profile, unix_time());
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
        self.report_result(report, None);
    }

    /// Like [`Self::report`], with the outbox's name for a result that goes to a board.
    pub(super) fn report_result(self: &Arc<Self>, report: Report, result: Option<Hash>) {
        self.earn(|profile| {
            let (device, at) = (profile.device, unix_time());
            let occasion = Occasion { device, at, result };
            profile.progress.record(report, occasion)
        });
    }

    /// An [update](Self::update) that gives achievements to tell the player of.
    pub(super) fn earn(self: &Arc<Self>, change: impl FnOnce(&mut Profile) -> Vec<Achievement>) {
        for earned in self.update(change) {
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
}

impl Drop for Account {
    fn drop(&mut self) {
        self.flush();
    }
}
