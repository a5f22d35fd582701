//! The JSON files as they are stored, apart from the live model.
//!
//! A layout that has been released never changes its meaning. Version 2 may gain fields, games
//! and rules: a program that does not know one refuses the file by that name.

mod format;
mod parts;
mod progress;
mod v1;
mod v1_progress;
mod v2;

use serde::{Deserialize, Serialize};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{Identity, PlayerKey};

pub use format::FormatError;
use format::{Format, parse, version_of};

use super::Profile;

/// Far above the largest real export.
pub const MAX_EXPORT_BYTES: usize = 4 << 20;

const PROFILE: &str = "Wildsum profile";
const EXPORT: &str = "Wildsum export";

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
struct Export<P> {
    identity: StoredIdentity,
    /// A merge keeps the greater of two counts, so a changed digit would stay for good.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    checksum: Option<Hash>,
    profile: P,
}

impl<P: Format> Format for Export<P> {
    const NAME: &'static str = EXPORT;
    const VERSION: u32 = P::VERSION;
}

pub fn write_identity(identity: &Identity) -> String {
    StoredIdentity::of(identity).to_json()
}

pub fn read_identity(bytes: &[u8]) -> Result<Identity, FormatError> {
    StoredIdentity::from_json(bytes)?.open()
}

pub fn write_profile(profile: &Profile) -> String {
    v2::Profile::from(profile.clone()).to_json()
}

/// Whether writing this profile again would put it out of reach of the program that wrote it.
pub fn is_older_profile(bytes: &[u8]) -> bool {
    version_of(PROFILE, bytes).is_ok_and(|version| version < v2::Profile::VERSION)
}

pub fn read_profile(bytes: &[u8]) -> Result<Profile, FormatError> {
    if is_older_profile(bytes) {
        Ok(v1::Profile::from_json(bytes)?.into())
    } else {
        v2::Profile::from_json_whole(bytes)?.try_into()
    }
}

/// Of what a merge takes from an export, however the file is spaced and ordered.
fn checksum(export: &[u8]) -> Option<Hash> {
    let file: serde_json::Value = parse(export).ok()?;
    let merged = ["name", "name_chosen", "avatar", "avatar_chosen", "progress"];
    let mut values = serde_json::json!(merged.map(|field| &file["profile"][field]));
    values.sort_all_objects();
    Some(Hash::of("export", &values.to_string()))
}

pub fn write_export(identity: &Identity, profile: &Profile) -> String {
    let mut export = Export {
        identity: StoredIdentity::of(identity),
        checksum: None,
        profile: v2::Profile::from(profile.clone()),
    };
    export.checksum = checksum(export.to_json().as_bytes());
    export.to_json()
}

pub fn read_export(bytes: &[u8]) -> Result<(Identity, Profile), FormatError> {
    if bytes.len() > MAX_EXPORT_BYTES {
        return Err(FormatError::NotOurs(EXPORT));
    }
    if version_of(EXPORT, bytes)? < v2::Profile::VERSION {
        let export = Export::<v1::Profile>::from_json(bytes)?;
        Ok((export.identity.open()?, export.profile.into()))
    } else {
        let export = Export::<v2::Profile>::from_json_whole(bytes)?;
        let opened = (export.identity.open()?, export.profile.try_into()?);
        match export.checksum {
            Some(given) if checksum(bytes) != Some(given) => Err(FormatError::Altered),
            _ => Ok(opened),
        }
    }
}
