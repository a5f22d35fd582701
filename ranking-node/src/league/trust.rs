//! Whom a node trusts, and what it knows against them.

use std::collections::BTreeMap;
use std::path::Path;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::net::NodeUrl;
use wildsum_p2p::wire::ranking::hex_bytes;

use crate::error::Error;
use crate::files;
use crate::index::Policy;
use crate::seal::Fork;

pub const DEFAULT_PAIR_LIMIT: u32 = 10;
/// A witness that forks more chains than this has long since earned its removal from the list.
const MAX_FORKS_EACH: usize = 64;

/// A node whose seals count here, written `URL` or `KEY@URL`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trusted {
    pub url: NodeUrl,
    /// With no key given, the one that answers first is pinned.
    pub key: Option<PlayerKey>,
}

impl FromStr for Trusted {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (key, url) = match text.trim().split_once('@') {
            Some((key, url)) => (
                Some(
                    key.parse()
                        .map_err(|cause| format!("before the @, {cause}"))?,
                ),
                url,
            ),
            None => (None, text.trim()),
        };
        Ok(Self {
            url: url.parse().map_err(|cause| format!("{cause}"))?,
            key,
        })
    }
}

/// The content of `league.json`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct League {
    /// The settings of the last start, which the commands that work on a stopped node go by.
    pub trusted: Vec<String>,
    pub pair_limit: u32,
    /// Pins outlive a start with a shorter list.
    pub pins: BTreeMap<String, PlayerKey>,
    #[serde(flatten, with = "fork_lists")]
    pub forks: Vec<Fork>,
}

/// Proofs that the first release cannot read have a field of their own, which it passes over.
mod fork_lists {
    use super::*;

    #[derive(Default, Serialize, Deserialize)]
    #[serde(default)]
    struct Lists {
        #[serde(with = "hex_bytes")]
        forks: Vec<Fork>,
        #[serde(with = "hex_bytes", skip_serializing_if = "Vec::is_empty")]
        forks_v2: Vec<Fork>,
    }

    pub fn serialize<S: serde::Serializer>(all: &[Fork], to: S) -> Result<S::Ok, S::Error> {
        let (forks, forks_v2) = all.iter().cloned().partition(|fork| fork.place().0.is_v1());
        Lists { forks, forks_v2 }.serialize(to)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<Fork>, D::Error> {
        Lists::deserialize(from).map(|lists| [lists.forks, lists.forks_v2].concat())
    }
}

impl Default for League {
    fn default() -> Self {
        Self {
            trusted: Vec::new(),
            pair_limit: DEFAULT_PAIR_LIMIT,
            pins: BTreeMap::new(),
            forks: Vec::new(),
        }
    }
}

impl League {
    pub fn load(dir: &Path) -> Result<Self, Error> {
        files::read_json(&dir.join(files::LEAGUE))
    }

    /// A full disk must not keep a node from serving, so a failure is only logged.
    pub fn save(&self, dir: &Path) {
        if let Err(cause) = files::write_json(&dir.join(files::LEAGUE), self) {
            tracing::error!(%cause, "the league's pins and forks cannot be saved");
        }
    }

    /// Loads the file, and brings it up to date with this start's settings.
    pub fn configure(dir: &Path, trust: &[Trusted], pair_limit: u32) -> Result<Self, Error> {
        let saved = Self::load(dir)?;
        let trusted = trust.iter().map(|node| node.url.to_string()).collect();
        let mut league = Self {
            trusted,
            pair_limit,
            ..saved.clone()
        };
        league.pins.extend(
            trust
                .iter()
                .filter_map(|node| Some((node.url.to_string(), node.key?))),
        );
        if league != saved {
            league.save(dir);
        }
        Ok(league)
    }

    pub fn pin_of(&self, url: &NodeUrl) -> Option<PlayerKey> {
        self.pins.get(&url.to_string()).copied()
    }

    pub fn policy(&self, own: PlayerKey) -> Policy {
        let pinned = self
            .trusted
            .iter()
            .filter_map(|url| self.pins.get(url).copied());
        Policy {
            witnesses: pinned.chain([own]).collect(),
            pair_limit: self.pair_limit,
            cuts: self.forks.iter().map(Fork::place).collect(),
        }
    }

    /// Keeps a proof that cuts a trusted chain shorter than it was, and says whether it did.
    pub fn learn(&mut self, fork: Fork, own: PlayerKey) -> bool {
        let (chain, number) = fork.place();
        let others = |known: &Fork| known.place().0 != chain;
        let of_witness = self
            .forks
            .iter()
            .filter(|known| others(known) && known.0.witness() == chain.witness);
        let news = number < self.policy(own).allowance(&chain)
            && of_witness.count() < MAX_FORKS_EACH
            && fork.is_proof();
        if news {
            self.forks.retain(others);
            self.forks.push(fork);
        }
        news
    }
}
