//! The identity and the profile: loading them, and moving them between devices.
//!
//! They are stored apart, so that the key, which is written once, survives a damaged profile.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_engine::text::Name;
use wildsum_p2p::entropy;

use super::format::{Format, FormatError};
use super::store::{Store, StoreError};
use super::{Client, Error, Notice, Profile, Settings, lock};

const IDENTITY: &str = "identity.json";
const PROFILE: &str = "profile.json";
const SET_ASIDE: &str = "set-aside";
const REPLACED: &str = "replaced";

/// Far above the largest real export.
pub const MAX_EXPORT_BYTES: usize = 4 << 20;

#[derive(Clone)]
pub(super) struct Account {
    pub identity: Identity,
    pub profile: Arc<Profile>,
}

/// The public key is stored too, so that a changed digit is noticed.
#[derive(Serialize, Deserialize)]
struct StoredIdentity {
    player: PlayerKey,
    secret: Hash,
}

impl Format for StoredIdentity {
    const NAME: &'static str = "Wildsum identity";
    const VERSION: u32 = 1;
}

impl StoredIdentity {
    fn of(identity: &Identity) -> Self {
        Self {
            player: identity.key(),
            secret: Hash(*identity.secret()),
        }
    }

    fn open(&self) -> Result<Identity, FormatError> {
        Some(Identity::from_secret(&self.secret.0))
            .filter(|identity| identity.key() == self.player)
            .ok_or(FormatError::WrongSecret)
    }
}

#[derive(Serialize, Deserialize)]
struct Export {
    identity: StoredIdentity,
    profile: Profile,
}

impl Format for Export {
    const NAME: &'static str = "Wildsum export";
    const VERSION: u32 = 1;
}

/// Why the saved account cannot be used, and must be left as it is.
pub(super) enum Unusable {
    Newer,
    Store(StoreError),
}

impl From<StoreError> for Unusable {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

fn parse_identity(bytes: &[u8]) -> Result<Identity, FormatError> {
    StoredIdentity::from_json(bytes)?.open()
}

fn parse_profile(bytes: &[u8]) -> Result<Profile, FormatError> {
    let mut profile = Profile::from_json(bytes)?;
    profile.settings.clamp();
    Ok(profile)
}

impl Account {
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
            identity: parse_identity(&read(IDENTITY)).unwrap_or(fresh.identity),
            profile: parse_profile(&read(PROFILE)).map_or(fresh.profile, Arc::new),
        }
    }

    /// Loads the account, and stores this one's parts in place of missing or damaged ones.
    pub fn load(self, store: &dyn Store, notices: &mut Vec<Notice>) -> Result<Self, Unusable> {
        let identity = read(store, IDENTITY, "identity", parse_identity, notices)?;
        let profile = read(store, PROFILE, "profile", parse_profile, notices)?;
        if identity.is_none() {
            self.save_identity(store)?;
        }
        if profile.is_none() {
            self.save_profile(store)?;
        }
        Ok(Self {
            identity: identity.unwrap_or(self.identity),
            profile: profile.map_or(self.profile, Arc::new),
        })
    }

    fn save_identity(&self, store: &dyn Store) -> Result<(), StoreError> {
        let text = StoredIdentity::of(&self.identity).to_json();
        store.write(IDENTITY, text.as_bytes())
    }

    pub fn save_profile(&self, store: &dyn Store) -> Result<(), StoreError> {
        store.write(PROFILE, self.profile.to_json().as_bytes())
    }

    fn export(&self) -> String {
        let export = Export {
            identity: StoredIdentity::of(&self.identity),
            profile: Profile::clone(&self.profile),
        };
        export.to_json()
    }

    fn from_export(bytes: &[u8]) -> Result<Self, FormatError> {
        if bytes.len() > MAX_EXPORT_BYTES {
            return Err(FormatError::NotOurs(Export::NAME));
        }
        let mut export = Export::from_json(bytes)?;
        export.profile.settings.clamp();
        Ok(Self {
            identity: export.identity.open()?,
            profile: Arc::new(export.profile),
        })
    }
}

fn read<T>(
    store: &dyn Store,
    name: &str,
    what: &'static str,
    parse: fn(&[u8]) -> Result<T, FormatError>,
    notices: &mut Vec<Notice>,
) -> Result<Option<T>, Unusable> {
    let Some(bytes) = store.read(name)? else {
        return Ok(None);
    };
    match parse(&bytes) {
        Ok(value) => Ok(Some(value)),
        Err(FormatError::Newer) => Err(Unusable::Newer),
        Err(cause) => {
            let kept_at = store.locate(&keep(store, SET_ASIDE, what, &bytes)?);
            notices.push(Notice::SetAside {
                what,
                cause,
                kept_at,
            });
            Ok(None)
        }
    }
}

/// Stores bytes under a name made from them, so that nothing kept is ever overwritten.
fn keep(store: &dyn Store, folder: &str, what: &str, bytes: &[u8]) -> Result<String, StoreError> {
    let mark = hex::encode(&Hash::of("kept file", bytes).0[..8]);
    let name = format!("{folder}/{what}-{mark}.json");
    store.write(&name, bytes)?;
    Ok(name)
}

/// An account that an import replaced. Importing its `export` brings it back.
#[derive(Clone)]
pub struct Replaced {
    pub player: PlayerKey,
    pub name: Name,
    pub games: usize,
    pub export: String,
}

impl Client {
    /// The identity and the progress as text. Whoever has it can play as this player.
    pub fn export(&self) -> String {
        self.account().export()
    }

    /// Whether `export` holds this same identity.
    pub fn is_own_export(&self, export: &[u8]) -> bool {
        Account::from_export(export).is_ok_and(|other| other.identity.key() == self.key())
    }

    /// Becomes the player in an [export](Self::export), and says where the account that it
    /// replaces is kept. If it fails, nothing has changed.
    pub fn import(&self, export: impl AsRef<[u8]>) -> Result<String, Error> {
        let new = Account::from_export(export.as_ref()).map_err(Error::BadImport)?;
        if self.is_guest() {
            return Err(Error::Guest);
        }
        if self.is_at_a_table() {
            return Err(Error::AtTable);
        }
        let store = &*self.0.store;
        let mut saved = lock(&self.0.saved_profile);
        let old = self.account();
        let kept = keep(store, REPLACED, "export", old.export().as_bytes())?;
        new.save_profile(store)?;
        if let Err(error) = new.save_identity(store) {
            old.save_profile(store)?;
            return Err(error.into());
        }
        *saved = new.profile.clone();
        *lock(&self.0.account) = new;
        self.wake();
        Ok(store.locate(&kept))
    }

    /// The accounts that imports have replaced on this device, one for each player.
    pub fn replaced(&self) -> Vec<Replaced> {
        let store = &self.0.store;
        let read = |name: String| {
            let account = Account::from_export(&store.read(&name).ok()??).ok()?;
            Some(Replaced {
                player: account.identity.key(),
                name: account.profile.name.clone(),
                games: account.profile.progress.games(),
                export: account.export(),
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
