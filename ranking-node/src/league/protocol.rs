//! What nodes ask each other. Anyone may ask, since all of it is public.
//!
//! A reply has the version of its request. Version 1 has no `Moved`, and a node that asks in it
//! cannot read a later seal, so it hears nothing of the chains that hold them.

use std::collections::BTreeSet;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::{Hash, encode};
use wildsum_engine::identity::PlayerKey;

use crate::index::{self, Bookmark, Index};
use crate::seal::{ChainId, Entry, Fork, Head};

pub const HEADS_PER_REPLY: usize = 4096;
pub const ENTRIES_PER_REPLY: u32 = 512;
/// A reply stops with the entry that takes it past this.
const REPLY_BYTES: usize = 1 << 20;

/// The first byte of a message.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[borsh(use_discriminant = true)]
pub enum Version {
    V1 = 1,
    V2 = 2,
}

impl Version {
    const LATEST: Self = Self::V2;

    /// The latest that we share with the node that gave this reply to a [`hello`].
    pub fn shared(reply: &[u8]) -> Option<Self> {
        borsh::from_slice(&[*reply.first()?.min(&(Self::LATEST as u8))]).ok()
    }

    fn carries(self, chain: &ChainId) -> bool {
        self != Self::V1 || chain.is_v1()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Request {
    /// How far the chains of these witnesses go.
    Heads {
        witnesses: BTreeSet<PlayerKey>,
        after: Option<ChainId>,
        /// The [`Status::digest`] of the last reply that the asker has dealt with.
        seen: Option<Hash>,
    },
    Entries {
        chain: ChainId,
        from: u64,
        count: u32,
    },
    /// Like `Heads`, but only those that have moved since an earlier reply's bookmark.
    Moved {
        witnesses: BTreeSet<PlayerKey>,
        since: Option<Bookmark>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Response {
    Unchanged,
    Status(Status),
    Entries(Vec<Entry>),
    /// With no status if the node cannot tell what has moved, or too much has.
    Moved(Bookmark, Option<Status>),
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Status {
    pub heads: Vec<(ChainId, Head)>,
    pub forks: Vec<Fork>,
}

impl Status {
    pub fn digest(&self) -> Hash {
        Hash::of("league/status", self)
    }
}

/// Gossiped when a node has something new, so that the others need not wait to ask.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct News {
    /// Keeps gossip from taking it for a repeat.
    pub nonce: [u8; 32],
}

pub fn pack(version: Version, message: &impl BorshSerialize) -> Vec<u8> {
    encode(&(version, message))
}

pub fn unpack<T: BorshDeserialize>(bytes: &[u8]) -> Option<(Version, T)> {
    borsh::from_slice(bytes).ok()
}

/// Sent in version 1, and answered in the latest that a node knows. The first release ignores a
/// version that it does not know, and takes this for a request for nobody's chains.
pub fn hello() -> Request {
    Request::Heads {
        witnesses: BTreeSet::new(),
        after: None,
        seen: Some(Hash::of("league/hello", &())),
    }
}

/// The bytes to send back.
pub fn reply(
    (version, request): (Version, Request),
    index: &mut Index,
    forks: Vec<Fork>,
) -> index::Result<Vec<u8>> {
    Ok(match request == hello() {
        true => pack(Version::LATEST, &Response::Unchanged),
        false => pack(version, &answer(version, request, index, forks)?),
    })
}

fn answer(
    version: Version,
    request: Request,
    index: &mut Index,
    mut forks: Vec<Fork>,
) -> index::Result<Response> {
    let mut status = |witnesses: BTreeSet<PlayerKey>, mut heads: Vec<(ChainId, Head)>| {
        let wanted = |chain: &ChainId| witnesses.contains(&chain.witness) && version.carries(chain);
        heads.retain(|(chain, _)| wanted(chain));
        heads.truncate(HEADS_PER_REPLY);
        forks.retain(|fork| wanted(&fork.place().0));
        let forks = std::mem::take(&mut forks);
        Status { heads, forks }
    };
    match request {
        Request::Moved { witnesses, since } => {
            let moved = since.map(|since| index.heads_since(since)).transpose()?;
            let few = moved
                .flatten()
                .filter(|heads| heads.len() <= HEADS_PER_REPLY);
            let status = few.map(|heads| status(witnesses, heads));
            Ok(Response::Moved(index.bookmark(), status))
        }
        Request::Heads {
            witnesses,
            after,
            seen,
        } => {
            let mut heads = index.heads()?;
            heads.retain(|(chain, _)| Some(*chain) > after);
            let status = status(witnesses, heads);
            Ok(if seen == Some(status.digest()) {
                Response::Unchanged
            } else {
                Response::Status(status)
            })
        }
        Request::Entries { chain, .. } if !version.carries(&chain) => {
            Ok(Response::Entries(Vec::new()))
        }
        Request::Entries { chain, from, count } => {
            let (mut entries, mut bytes) = (Vec::new(), 0);
            for number in from..from.saturating_add(count.min(ENTRIES_PER_REPLY).into()) {
                let Some(entry) = index.chain_entry(chain, number)? else {
                    break;
                };
                bytes += entry.evidence.len() + borsh::object_length(&entry.seal)?;
                entries.push(entry);
                if bytes > REPLY_BYTES {
                    break;
                }
            }
            Ok(Response::Entries(entries))
        }
    }
}
