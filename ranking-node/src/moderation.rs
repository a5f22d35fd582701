//! The operator's bans and hidden names. They change what this node takes and shows, never a rating.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};
use wildsum_engine::identity::PlayerKey;

use crate::error::Error;
use crate::files;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Moderation {
    pub banned: BTreeSet<PlayerKey>,
    pub hidden_names: BTreeSet<PlayerKey>,
}

impl Moderation {
    pub fn load(dir: &Path) -> Result<Self, Error> {
        files::read_json(&dir.join(files::MODERATION))
    }

    /// A running node picks the change up within a second or so.
    pub fn edit<T>(dir: &Path, change: impl FnOnce(&mut Self) -> T) -> Result<T, Error> {
        files::require_data(dir)?;
        let mut moderation = Self::load(dir)?;
        let outcome = change(&mut moderation);
        files::write_json(&dir.join(files::MODERATION), &moderation).map(|()| outcome)
    }

    pub fn bans(&self, player: &PlayerKey) -> bool {
        self.banned.contains(player)
    }

    pub fn hides_name(&self, player: &PlayerKey) -> bool {
        self.bans(player) || self.hidden_names.contains(player)
    }
}
