//! Taking in an export: the player's own is merged, and another's takes the account's place.

use std::collections::BTreeMap;
use std::sync::Arc;

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::Name;

use super::{Account, Holder, files};
use crate::client::{Error, MAX_EXPORT_BYTES, Profile, lock};

const REPLACED: &str = "replaced";
/// Each merge overwrites it, which costs nothing: a merge only adds.
const BEFORE_MERGE: &str = "replaced/before-merge.json";

/// What an import did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Imported {
    /// The export was the player's own.
    pub merged: bool,
    /// Where the account as it was before is kept.
    pub kept_at: String,
}

/// An account that is not in use here. Importing its `export` takes it up.
#[derive(Clone)]
pub struct Exported {
    pub player: PlayerKey,
    pub name: Name,
    pub avatar: u16,
    pub games: usize,
    pub export: String,
}

impl Exported {
    pub(in crate::client) fn of(holder: Holder) -> Self {
        Self {
            player: holder.identity.key(),
            name: holder.profile.name.clone(),
            avatar: holder.profile.avatar,
            games: holder.profile.progress.games(),
            export: holder.export(),
        }
    }
}

impl Holder {
    fn merge(&mut self, other: &Self) {
        Arc::make_mut(&mut self.profile).merge(Profile::clone(&other.profile));
    }
}

impl Account {
    /// If it fails, the account is as it was.
    pub(in crate::client) fn import(&self, mut other: Holder) -> Result<Imported, Error> {
        let store = &*self.storage.store;
        let mut saved = lock(&self.saved);
        // Held throughout, so that a node's news is not noted in a profile that is on its way out.
        let mut holder = lock(&self.holder);
        let merged = other.identity.key() == holder.identity.key();
        let new = if merged {
            let mut both = holder.clone();
            both.merge(&other);
            both
        } else {
            if let Some(earlier) = self.kept().get(&other.identity.key()) {
                other.merge(earlier);
            }
            Arc::make_mut(&mut other.profile).move_in_over(&holder.profile);
            other
        };
        if new.export().len() > MAX_EXPORT_BYTES {
            return Err(Error::TooMuchProgress);
        }

        let before = holder.export().into_bytes();
        let kept = if merged {
            store.write(BEFORE_MERGE, &before)?;
            BEFORE_MERGE.to_owned()
        } else {
            files::keep(store, REPLACED, "export", &before)?
        };
        self.save(&mut saved, &new)?;
        if !merged && let Err(error) = new.save_identity(store) {
            self.save(&mut saved, &holder)?;
            return Err(error.into());
        }
        *holder = new;
        drop(holder);
        (self.storage.wake)();
        let kept_at = store.locate(&kept);
        Ok(Imported { merged, kept_at })
    }

    /// The accounts that imports have replaced on this device. The player's own is among them only
    /// if it has games that this one lacks, as it may where version 1 imported over it.
    pub fn replaced(&self) -> Vec<Exported> {
        let (own, mut kept) = (self.holder(), self.kept());
        if let Some(mut earlier) = kept.remove(&own.identity.key()) {
            earlier.merge(&own);
            if earlier.profile.progress.games() > own.profile.progress.games() {
                kept.insert(own.identity.key(), earlier);
            }
        }
        kept.into_values().map(Exported::of).collect()
    }

    /// All the copies of each player in one, since switching to and fro leaves several.
    fn kept(&self) -> BTreeMap<PlayerKey, Holder> {
        let store = &self.storage.store;
        let read = |name: &String| Holder::from_export(&store.read(name).ok()??).ok();
        let mut kept = BTreeMap::<_, Holder>::new();
        let names = store.list(REPLACED).unwrap_or_default();
        for copy in names.iter().filter_map(read) {
            kept.entry(copy.identity.key())
                .and_modify(|all| all.merge(&copy))
                .or_insert(copy);
        }
        kept
    }
}
