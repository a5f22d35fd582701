//! Seals that only a later program can check. They hold their places in their chains, and so are
//! passed on, but count for nothing until this node has been upgraded.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_p2p::wire::ranking::Coverage;

use super::tables::Table;
use super::{Index, IndexError, Result};
use crate::judge;
use crate::seal::{ChainId, Doubt, Kept, Seal, Verdict};

/// By what it is in them that is unknown.
const UNCHECKED: Table<String, Group> = Table::new(b'u');
/// The chains on which a seal turned out false once it could be checked.
const REFUTED: Table<ChainId, ()> = Table::new(b'f');

/// How many of the unknown things are named to people.
const NAMED: usize = 8;

#[derive(BorshSerialize, BorshDeserialize)]
struct Group {
    seals: u64,
    /// The offset of one of them, which stands for all.
    sample: u64,
}

/// The verdict to count. Evidence that was judged before it was stored is not judged again.
pub(super) fn reading(kept: &Kept) -> std::result::Result<Verdict, Doubt> {
    match kept.checked {
        true => kept.entry.seal.verdict(),
        false => judge::entry(&kept.entry),
    }
}

impl Index {
    /// Fails if this program makes something else of a seal than the one that stepped over it.
    pub(super) fn load_unchecked(&mut self) -> Result<()> {
        for row in self.tables.scan(UNCHECKED, &()) {
            let (unknown, Group { seals, sample }) = row?;
            if reading(&self.kept(sample)?) != Err(Doubt::Newer(unknown.clone())) {
                return Err(IndexError::Stale("more seals can be checked now"));
            }
            self.note_unchecked(unknown, seals);
        }
        let refuted = self.tables.scan(REFUTED, &()).map(|row| Ok(row?.0));
        self.refuted = refuted.collect::<Result<_>>()?;
        Ok(())
    }

    pub(super) fn step_over(&mut self, unknown: String, offset: u64) -> Result<()> {
        let before = self.tables.get(UNCHECKED, &unknown)?;
        let group = Group {
            seals: before.map_or(0, |group| group.seals) + 1,
            sample: offset,
        };
        self.tables.put(UNCHECKED, &unknown, &group);
        self.note_unchecked(unknown, 1);
        Ok(())
    }

    fn note_unchecked(&mut self, unknown: String, seals: u64) {
        let coverage = &mut self.coverage;
        coverage.partial = true;
        coverage.unchecked += seals;
        if let Err(at) = coverage.unknown.binary_search(&unknown) {
            coverage.unknown.insert(at, unknown);
            coverage.unknown.truncate(NAMED);
        }
    }

    /// Ends a chain where a node that could check it from the start would have stopped following.
    pub(super) fn refute(&mut self, chain: ChainId, number: u64, cause: &Doubt) {
        tracing::error!(witness = %chain.witness, chain = %chain.id, number, %cause, "a stored seal is false, and its chain ends before it");
        self.tables.put(REFUTED, &chain, &());
        self.refuted.insert(chain);
    }

    /// Whether the seal builds on a false one. Another that takes the false one's place does not.
    pub(super) fn is_cut_off(&self, seal: &Seal) -> Result<bool> {
        let (chain, number) = seal.place();
        if !self.refuted.contains(&chain) {
            return Ok(false);
        }
        let head = self.head(&chain)?;
        Ok(number >= head.next && (number, seal.header().previous) != (head.next, head.hash))
    }

    pub fn coverage(&self) -> &Coverage {
        &self.coverage
    }
}
