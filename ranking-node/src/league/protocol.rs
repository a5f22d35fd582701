//! What nodes ask each other. Anyone may ask, since all of it is public.

use std::collections::BTreeSet;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::{Hash, encode};
use wildsum_engine::identity::PlayerKey;

use crate::index::{self, Head, Index};
use crate::seal::{ChainId, Entry, Fork};

const VERSION: u8 = 1;
pub const HEADS_PER_REPLY: usize = 4096;
pub const ENTRIES_PER_REPLY: u32 = 512;
/// A reply stops with the entry that takes it past this.
const REPLY_BYTES: usize = 1 << 20;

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
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Response {
    Unchanged,
    Status(Status),
    Entries(Vec<Entry>),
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

pub fn pack(message: &impl BorshSerialize) -> Vec<u8> {
    encode(&(VERSION, message))
}

pub fn unpack<T: BorshDeserialize>(bytes: &[u8]) -> Option<T> {
    borsh::from_slice(bytes.strip_prefix(&[VERSION])?).ok()
}

pub fn answer(
    request: Request,
    index: &mut Index,
    mut forks: Vec<Fork>,
) -> index::Result<Response> {
    match request {
        Request::Heads {
            witnesses,
            after,
            seen,
        } => {
            let mut heads = index.heads()?;
            heads.retain(|(chain, _)| witnesses.contains(&chain.witness) && Some(*chain) > after);
            heads.truncate(HEADS_PER_REPLY);
            forks.retain(|fork| witnesses.contains(&fork.0.signer));
            let status = Status { heads, forks };
            Ok(if seen == Some(status.digest()) {
                Response::Unchanged
            } else {
                Response::Status(status)
            })
        }
        Request::Entries { chain, from, count } => {
            let (mut entries, mut bytes) = (Vec::new(), 0);
            for number in from..from.saturating_add(count.min(ENTRIES_PER_REPLY).into()) {
                let Some(entry) = index.chain_entry(chain, number)? else {
                    break;
                };
                bytes += entry.evidence.bytes.len();
                entries.push(entry);
                if bytes > REPLY_BYTES {
                    break;
                }
            }
            Ok(Response::Entries(entries))
        }
    }
}
