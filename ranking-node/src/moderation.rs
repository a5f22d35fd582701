//! The operator's bans and hidden names. They change what this node takes and shows, never a rating.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::Name;
use wildsum_p2p::wire::node::Reason;

use crate::error::{At, Error};
use crate::files;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Moderation {
    pub banned: BTreeSet<PlayerKey>,
    pub hidden_names: BTreeSet<PlayerKey>,
}

impl Moderation {
    pub fn load(dir: &Path) -> Result<Self, Error> {
        Rulings::load(dir).map(|rulings| rulings.lists)
    }

    /// A running node picks the change up within a second or so.
    pub fn edit<T>(dir: &Path, change: impl FnOnce(&mut Self) -> T) -> Result<T, Error> {
        Rulings::edit(dir, |rulings| change(&mut rulings.lists))
    }

    pub fn bans(&self, player: &PlayerKey) -> bool {
        self.banned.contains(player)
    }

    pub fn hides_name(&self, player: &PlayerKey) -> bool {
        self.bans(player) || self.hidden_names.contains(player)
    }
}

/// The whole file. The first release reads the lists and passes over the rest.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rulings {
    #[serde(flatten)]
    pub lists: Moderation,
    /// What the listed players were called, since one with no result is on no board.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub names: BTreeMap<PlayerKey, Name>,
    /// What the banned are told.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub reasons: BTreeMap<PlayerKey, Reason>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ruling {
    Ban(Option<Reason>),
    Unban,
    HideName,
    ShowName,
}

impl Rulings {
    pub fn load(dir: &Path) -> Result<Self, Error> {
        files::read_json(&dir.join(files::MODERATION))
    }

    fn edit<T>(dir: &Path, change: impl FnOnce(&mut Self) -> T) -> Result<T, Error> {
        files::require_data(dir)?;
        // The page and the commands take turns, by locking a file that is never replaced.
        let key = dir.join(files::KEY);
        let turn = std::fs::File::open(&key).at(&key)?;
        turn.lock().at(&key)?;
        let edited = Self::load(dir).and_then(|mut rulings| {
            let outcome = change(&mut rulings);
            let lists = &rulings.lists;
            rulings.names.retain(|player, _| lists.hides_name(player));
            rulings.reasons.retain(|player, _| lists.bans(player));
            files::write_json(&dir.join(files::MODERATION), &rulings).map(|()| outcome)
        });
        turn.unlock().at(&key).and(edited)
    }

    /// Everyone who is banned, or whose name is hidden.
    pub fn players(&self) -> impl Iterator<Item = PlayerKey> {
        self.lists.banned.union(&self.lists.hidden_names).copied()
    }
}

impl Ruling {
    /// Stores it, and says in a sentence what has changed.
    pub fn make(
        self,
        dir: &Path,
        player: PlayerKey,
        name: Option<Name>,
    ) -> Result<&'static str, Error> {
        let (changed, done) = Rulings::edit(dir, |rulings| {
            rulings.names.extend(name.map(|name| (player, name)));
            let (banned, hidden) = (&mut rulings.lists.banned, &mut rulings.lists.hidden_names);
            match self {
                Self::Ban(reason) => {
                    let reworded = reason.is_some_and(|reason| {
                        rulings.reasons.insert(player, reason.clone()) != Some(reason)
                    });
                    (banned.insert(player) || reworded, "Banned.")
                }
                Self::Unban => (banned.remove(&player), "The ban is lifted."),
                Self::HideName => (hidden.insert(player), "The name is hidden."),
                Self::ShowName => (hidden.remove(&player), "The name is shown again."),
            }
        })?;
        Ok(if changed {
            done
        } else {
            "That was so already."
        })
    }
}
