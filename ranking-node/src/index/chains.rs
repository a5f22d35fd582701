//! Which seals of each chain are held, and where in the journal they lie.

use std::collections::BTreeMap;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_p2p::entropy;

use super::tables::Table;
use super::{Index, Result};
use crate::seal::{ChainId, Entry, Head, Seal};

const HEADS: Table<ChainId, Head> = Table::new(b'c');
/// Offsets in the journal, [`SHELF`] numbers to an entry.
const SHELVES: Table<(ChainId, u64), BTreeMap<u8, u64>> = Table::new(b'o');
const SHELF: u64 = 32;

/// A moment in the life of one opened index, from which it can tell whose heads have moved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Bookmark {
    opening: [u8; 32],
    moves: u64,
}

/// When each chain's head last moved, since the index was opened.
pub struct Moves {
    now: Bookmark,
    latest: BTreeMap<ChainId, u64>,
    in_order: BTreeMap<u64, ChainId>,
}

impl Moves {
    pub fn new() -> Self {
        Self {
            now: Bookmark {
                opening: entropy::seed(),
                moves: 0,
            },
            latest: BTreeMap::new(),
            in_order: BTreeMap::new(),
        }
    }

    fn note(&mut self, chain: ChainId) {
        if let Some(earlier) = self.latest.insert(chain, self.now.moves) {
            self.in_order.remove(&earlier);
        }
        self.in_order.insert(self.now.moves, chain);
        self.now.moves += 1;
    }
}

impl Index {
    pub fn bookmark(&self) -> Bookmark {
        self.moves.now
    }

    /// The heads that have moved, or `None` for the bookmark of another opening.
    pub fn heads_since(&self, mark: Bookmark) -> Result<Option<Vec<(ChainId, Head)>>> {
        let moved = self.moves.in_order.range(mark.moves..);
        let heads = moved.map(|(_, chain)| Ok((*chain, self.head(chain)?)));
        let is_ours = mark.opening == self.moves.now.opening;
        is_ours.then(|| heads.collect()).transpose()
    }

    /// Notes where a seal lies, unless its place is filled already.
    pub(super) fn link(&mut self, seal: &Seal, offset: u64) -> Result<bool> {
        let (chain, number) = seal.place();
        let key = (chain, number / SHELF);
        let mut shelf = self.tables.get(SHELVES, &key)?.unwrap_or_default();
        if shelf.insert((number % SHELF) as u8, offset).is_some() {
            return Ok(false);
        }
        self.tables.put(SHELVES, &key, &shelf);
        if number == self.head(&chain)?.next {
            let mut head = seal.head();
            while let Some(entry) = self.chain_entry(chain, head.next)? {
                head = entry.seal.head();
            }
            self.tables.put(HEADS, &chain, &head);
            self.moves.note(chain);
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
            .map(|offset| Ok(self.kept(offset)?.entry))
            .transpose()
    }

    fn offset(&self, chain: ChainId, number: u64) -> Result<Option<u64>> {
        let shelf = self.tables.get(SHELVES, &(chain, number / SHELF))?;
        Ok(shelf.and_then(|shelf| shelf.get(&((number % SHELF) as u8)).copied()))
    }
}
