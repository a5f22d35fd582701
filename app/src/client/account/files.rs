//! The identity and the profile in the store.
//!
//! They are stored apart, so that the key, which is written once, survives a damaged profile.

use std::sync::Arc;

use wildsum_engine::hash::Hash;
use wildsum_engine::identity::Identity;
use wildsum_p2p::entropy;

use crate::client::layout::{self, FormatError};
use crate::client::store::{Store, StoreError};
use crate::client::{Notice, Profile, Settings};

const IDENTITY: &str = "identity.json";
const PROFILE: &str = "profile.json";
const SET_ASIDE: &str = "set-aside";
const OLDER: &str = "before-v2";

/// Whose account it is.
#[derive(Clone)]
pub struct Holder {
    pub identity: Identity,
    pub profile: Arc<Profile>,
}

impl Holder {
    pub fn fresh(settings: Settings) -> Self {
        Self {
            identity: Identity::from_secret(&entropy::seed()),
            profile: Arc::new(Profile::new(settings)),
        }
    }

    /// As much of a store's account as can be read, with nothing written.
    pub fn glimpse(store: &dyn Store) -> Self {
        let read = |name| store.read(name).ok().flatten().unwrap_or_default();
        let fresh = Self::fresh(Settings::default());
        Self {
            identity: layout::read_identity(&read(IDENTITY)).unwrap_or(fresh.identity),
            profile: layout::read_profile(&read(PROFILE)).map_or(fresh.profile, Arc::new),
        }
    }

    /// Loads the account, and stores this one's parts in place of missing or damaged ones.
    /// The error says why the store must be left as it is.
    pub fn load(self, store: &dyn Store, notices: &mut Vec<Notice>) -> Result<Self, Notice> {
        let identity = read(store, IDENTITY, "identity", layout::read_identity, notices)?;
        let profile = read(store, PROFILE, "profile", layout::read_profile, notices)?;
        if identity.is_none() {
            self.save_identity(store).map_err(Notice::NotSaving)?;
        }
        if profile.is_none() {
            self.save_profile(store).map_err(Notice::NotSaving)?;
        }
        Ok(Self {
            identity: identity.unwrap_or(self.identity),
            profile: profile.map_or(self.profile, Arc::new),
        })
    }

    pub fn save_identity(&self, store: &dyn Store) -> Result<(), StoreError> {
        store.write(IDENTITY, layout::write_identity(&self.identity).as_bytes())
    }

    pub fn save_profile(&self, store: &dyn Store) -> Result<(), StoreError> {
        store.write(PROFILE, layout::write_profile(&self.profile).as_bytes())
    }

    pub fn export(&self) -> String {
        layout::write_export(&self.identity, &self.profile)
    }

    pub fn from_export(bytes: &[u8]) -> Result<Self, FormatError> {
        let (identity, profile) = layout::read_export(bytes)?;
        let profile = Arc::new(profile);
        Ok(Self { identity, profile })
    }
}

/// Copies a stored profile of an older version, which is the way back to the older program.
pub fn keep_older_profile(store: &dyn Store) -> Result<(), StoreError> {
    match store.read(PROFILE)? {
        Some(old) if layout::is_older_profile(&old) => {
            keep(store, OLDER, "profile", &old).map(drop)
        }
        _ => Ok(()),
    }
}

fn read<T>(
    store: &dyn Store,
    name: &str,
    what: &'static str,
    parse: fn(&[u8]) -> Result<T, FormatError>,
    notices: &mut Vec<Notice>,
) -> Result<Option<T>, Notice> {
    let Some(bytes) = store.read(name).map_err(Notice::NotSaving)? else {
        return Ok(None);
    };
    match parse(&bytes) {
        Ok(value) => Ok(Some(value)),
        Err(cause) if cause.is_newer() => Err(Notice::NewerProfile(cause)),
        Err(cause) => {
            let kept = keep(store, SET_ASIDE, what, &bytes).map_err(Notice::NotSaving)?;
            notices.push(Notice::SetAside {
                what,
                cause,
                kept_at: store.locate(&kept),
            });
            Ok(None)
        }
    }
}

/// Stores bytes under a name made from them, so that nothing kept is ever overwritten.
pub fn keep(
    store: &dyn Store,
    folder: &str,
    what: &str,
    bytes: &[u8],
) -> Result<String, StoreError> {
    let mark = hex::encode(&Hash::of("kept file", bytes).0[..8]);
    let name = format!("{folder}/{what}-{mark}.json");
    store.write(&name, bytes)?;
    Ok(name)
}
