//! Which seals of each chain are held, and where in the journal they lie.

use std::collections::BTreeMap;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::Hash;

use super::tables::Table;
use super::{Index, Result};
use crate::seal::{ChainId, Entry, Seal};

const HEADS: Table<ChainId, Head> = Table::new(b'c');
/// Offsets in the journal, [`SHELF`] numbers to an entry.
const SHELVES: Table<(ChainId, u64), BTreeMap<u8, u64>> = Table::new(b'o');
const SHELF: u64 = 32;

/// How much of a chain is held with no gap.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Head {
    /// The first number that is missing.
    pub next: u64,
    /// The hash of the seal before it.
    pub hash: Hash,
}

impl Index {
    /// Notes where a seal lies, unless its place is filled already.
    pub(super) fn link(&mut self, chain: ChainId, seal: &Seal, offset: u64) -> Result<bool> {
        let key = (chain, seal.number / SHELF);
        let mut shelf = self.tables.get(SHELVES, &key)?.unwrap_or_default();
        if shelf.insert((seal.number % SHELF) as u8, offset).is_some() {
            return Ok(false);
        }
        self.tables.put(SHELVES, &key, &shelf);
        if seal.number == self.head(&chain)?.next {
            let mut head = Head {
                next: seal.number + 1,
                hash: seal.hash(),
            };
            while let Some(entry) = self.chain_entry(chain, head.next)? {
                head = Head {
                    next: head.next + 1,
                    hash: entry.seal.value.hash(),
                };
            }
            self.tables.put(HEADS, &chain, &head);
        }
        Ok(true)
    }

    pub fn head(&self, chain: &ChainId) -> Result<Head> {
        Ok(self.tables.get(HEADS, chain)?.unwrap_or_default())
    }

    /// In the order of their ids.
    pub fn heads(&self) -> Result<Vec<(ChainId, Head)>> {
        self.tables.scan(HEADS, &()).collect()
    }

    pub fn holds(&self, chain: ChainId, number: u64) -> Result<bool> {
        Ok(self.offset(chain, number)?.is_some())
    }

    pub fn chain_entry(&mut self, chain: ChainId, number: u64) -> Result<Option<Entry>> {
        self.offset(chain, number)?
            .map(|offset| self.entry(offset))
            .transpose()
    }

    fn offset(&self, chain: ChainId, number: u64) -> Result<Option<u64>> {
        let shelf = self.tables.get(SHELVES, &(chain, number / SHELF))?;
        Ok(shelf.and_then(|shelf| shelf.get(&((number % SHELF) as u8)).copied()))
    }
}
