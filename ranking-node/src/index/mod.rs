//! The boards and look-ups, in sled. All of it can be rebuilt from the journal.
//!
//! The index depends on which seals the journal holds, and never on the order they came in.

mod boards;
mod chains;
mod games;
mod lookups;
mod people;
mod periods;
mod profiles;
mod ranks;
mod roll;
mod scores;
mod tables;
mod unchecked;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::wire::ranking::{Coverage, UnixMillis};

pub use self::boards::{Ladder, Paging};
pub use self::chains::Bookmark;
use self::chains::Moves;
pub use self::periods::Contest;
use self::periods::Periods;
use self::ranks::Ranks;
use self::roll::Roll;
use self::scores::Score;
pub use self::scores::ScoreBoard;
use self::tables::{Table, Tables};
use crate::error::Error;
use crate::journal::{FIRST_FRAME, JOURNAL, Mark, Reader};
use crate::moderation::Moderation;
use crate::seal::{ChainId, Doubt, Entry, Kept, Outcome, Seal, Verdict};

/// An index of another version is rebuilt.
const VERSION: u32 = 2;
/// Long jobs commit whenever this many entries have changed, which bounds their memory.
const BATCH: usize = 20_000;
/// A build from nothing keeps this many entries in memory, about 300 MB, since sled is slow to
/// find and change them at random. The fold only grows at its end, and is written as it goes.
const FIRST_BUILD_BATCH: usize = 2_000_000;
/// Indexing this much of the journal can take seconds.
const NOTICEABLE_BYTES: u64 = 16 << 20;

const META: Table<(), Meta> = Table::new(b'm');
const SUBJECTS: Table<Hash, Counted> = Table::new(b's');

pub type Result<T> = std::result::Result<T, IndexError>;

#[derive(Debug, thiserror::Error)]
pub enum IndexError {
    #[error("the journal cannot be read: {0}")]
    Journal(#[from] std::io::Error),
    #[error("the index failed: {0}")]
    Sled(#[from] sled::Error),
    #[error("the index is damaged: {0}")]
    Damaged(&'static str),
    #[error("the index is out of date: {0}")]
    Stale(&'static str),
}

impl From<IndexError> for Error {
    fn from(cause: IndexError) -> Self {
        Self::Storage(cause.to_string())
    }
}

/// Runs `work`, and takes a panic for damage, since that is how sled reports some of it.
pub fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work))
        .unwrap_or(Err(IndexError::Damaged("reading it panicked")))
}

/// Everything but the seals that decides what the boards show.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Policy {
    /// This node and those it trusts.
    pub witnesses: BTreeSet<PlayerKey>,
    pub pair_limit: u32,
    /// The first ignored number of each forked chain.
    pub cuts: BTreeMap<ChainId, u64>,
}

impl Policy {
    /// How many of a chain's seals may count.
    pub fn allowance(&self, chain: &ChainId) -> u64 {
        match self.witnesses.contains(&chain.witness) {
            true => self.cuts.get(chain).copied().unwrap_or(u64::MAX),
            false => 0,
        }
    }
}

#[derive(BorshSerialize, BorshDeserialize)]
struct Meta {
    version: u32,
    pair_limit: u32,
    cuts: BTreeMap<ChainId, u64>,
    /// Each witness met in the journal, and whether it was trusted.
    met: BTreeMap<PlayerKey, bool>,
    /// The last frame taken in.
    cursor: Option<Mark>,
    seals: u64,
    /// How many games are folded.
    games: u32,
    players: u32,
    /// The time of the oldest seal that counts.
    earliest: UnixMillis,
}

/// The seal at which a subject counts: its earliest.
#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
struct Counted {
    time: UnixMillis,
    offset: u64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Totals {
    pub seals: u64,
    pub games: u32,
    pub players: u32,
}

pub struct Index {
    tables: Tables,
    journal: Reader,
    meta: Meta,
    policy: Policy,
    moderation: Moderation,
    /// Complete once [`Self::moderate`] has been called.
    roll: Roll,
    /// The boards whose order has been loaded.
    ladders: BTreeMap<boards::Ranked, Ranks>,
    periods: Periods,
    moves: Moves,
    coverage: Coverage,
    refuted: BTreeSet<ChainId>,
}

impl Index {
    /// Opens the index in `folder` if it suits the journal and the policy, and otherwise builds
    /// it anew. `progress` hears how far into the journal it has got.
    pub fn open(
        folder: &Path,
        journal: &Path,
        policy: &Policy,
        progress: &dyn Fn(u64),
    ) -> Result<Self> {
        Reader::open(journal, JOURNAL)?;
        guarded(|| Self::load(folder, journal, policy, progress)).or_else(|cause| {
            tracing::warn!(%cause, "rebuilding the index from the journal");
            Self::rebuild(folder, journal, policy, progress)
        })
    }

    pub fn rebuild(
        folder: &Path,
        journal: &Path,
        policy: &Policy,
        progress: &dyn Fn(u64),
    ) -> Result<Self> {
        if folder.exists() {
            std::fs::remove_dir_all(folder).map_err(sled::Error::Io)?;
        }
        guarded(|| Self::load(folder, journal, policy, progress))
    }

    /// Like [`Self::open`], but fails where that would rebuild.
    pub fn load(
        folder: &Path,
        journal: &Path,
        policy: &Policy,
        progress: &dyn Fn(u64),
    ) -> Result<Self> {
        let tables = Tables::open(folder)?;
        let other_layout = |_| IndexError::Stale("another version wrote it, or it is damaged");
        let meta = tables.get(META, &()).map_err(other_layout)?;
        let meta = meta.unwrap_or_else(|| Meta {
            version: VERSION,
            pair_limit: policy.pair_limit,
            cuts: policy.cuts.clone(),
            met: BTreeMap::new(),
            cursor: None,
            seals: 0,
            games: 0,
            players: 0,
            earliest: UnixMillis::MAX,
        });
        let mut index = Self {
            tables,
            journal: Reader::open(journal, JOURNAL)?,
            meta,
            policy: policy.clone(),
            moderation: Moderation::default(),
            roll: Roll::default(),
            ladders: BTreeMap::new(),
            periods: Periods::default(),
            moves: Moves::new(),
            coverage: Coverage::default(),
            refuted: BTreeSet::new(),
        };
        index.adopt(policy)?;
        if let Some(cursor) = index.meta.cursor
            && !index.journal.holds(cursor)
        {
            return Err(IndexError::Stale("it was built from another journal"));
        }
        // A small index is checked whole before it is trusted; a large one while it serves.
        index.scrub(5 * BATCH)?;
        index.load_unchecked()?;
        let mut frames = Reader::open(journal, JOURNAL)?.frames(index.end())?;
        let behind = frames.limit().saturating_sub(index.end());
        if behind > NOTICEABLE_BYTES {
            tracing::info!(megabytes = behind >> 20, "indexing the journal");
        }
        // An index that holds nothing yet has nothing to lose to a commit that is not atomic.
        let first_build = index.meta.cursor.is_none();
        while let Some((mark, payload)) = frames.next_frame()? {
            index.add(mark, &Kept::from_bytes(&payload)?)?;
            if !first_build {
                index.commit_if_large()?;
            } else if index.tables.staged() >= FIRST_BUILD_BATCH {
                index.commit_in_order()?;
            } else if index.tables.staged_in(games::FOLDED) >= BATCH {
                index.tables.write_ahead(games::FOLDED)?;
            }
            progress(mark.end());
        }
        if first_build {
            index.commit_in_order()?;
        }
        index.settle()?;
        Ok(index)
    }

    /// Goes on under `policy`, unless that would have treated some seal so far differently.
    pub fn adopt(&mut self, policy: &Policy) -> Result<()> {
        let Meta {
            version,
            pair_limit,
            cuts,
            met,
            ..
        } = &self.meta;
        if *version != VERSION {
            Err(IndexError::Stale("another version wrote it"))
        } else if *pair_limit != policy.pair_limit {
            Err(IndexError::Stale("the pair limit has changed"))
        } else if *cuts != policy.cuts {
            Err(IndexError::Stale("a chain has forked"))
        } else if met
            .iter()
            .any(|(key, trusted)| policy.witnesses.contains(key) != *trusted)
        {
            Err(IndexError::Stale("the trusted witnesses have changed"))
        } else {
            self.policy = policy.clone();
            Ok(())
        }
    }

    /// Takes in the journal's next frame. Call [`Self::commit`] or [`Self::settle`] before reading.
    pub fn add(&mut self, mark: Mark, kept: &Kept) -> Result<()> {
        self.add_as(mark, &kept.entry.seal, || unchecked::reading(kept))
    }

    fn add_as(
        &mut self,
        mark: Mark,
        seal: &Seal,
        read: impl FnOnce() -> std::result::Result<Verdict, Doubt>,
    ) -> Result<()> {
        let (chain, number) = seal.place();
        self.meta.cursor = Some(mark);
        self.meta.met.insert(
            chain.witness,
            self.policy.witnesses.contains(&chain.witness),
        );
        if number >= self.policy.allowance(&chain) || self.is_cut_off(seal)? {
            return Ok(());
        }
        match read() {
            Ok(verdict) if self.link(seal, mark.offset)? => {
                self.count(seal, verdict, mark.offset)?
            }
            Err(Doubt::Newer(unknown)) if self.link(seal, mark.offset)? => {
                self.step_over(unknown, mark.offset)?
            }
            // Its place is filled already.
            Ok(_) | Err(Doubt::Newer(_)) => {}
            Err(cause) => self.refute(chain, number, &cause),
        }
        Ok(())
    }

    fn count(&mut self, seal: &Seal, verdict: Verdict, offset: u64) -> Result<()> {
        let (Verdict { subject, outcome }, time) = (verdict, seal.header().time);
        self.meta.seals += 1;
        self.meta.earliest = self.meta.earliest.min(time);
        for named in outcome.players() {
            self.name(named, time)?;
        }
        let earliest = self.claim_subject(&subject, seal, offset)?;
        match outcome {
            Outcome::Game { kind, ref seats } if earliest => {
                self.add_game(games::Game::new(subject, seal, offset, kind, seats))
            }
            Outcome::Daily {
                ref by,
                date,
                score,
            } if earliest => self.add_daily(by.player, date, score, time),
            // Only a player's best run shows, so a repeat changes nothing.
            Outcome::Run {
                ref by,
                mode,
                difficulty,
                score,
                points,
            } => {
                let run = Score {
                    score,
                    tiebreak: points,
                    time,
                };
                self.add_run(by.player, (mode, difficulty), run)
            }
            _ => Ok(()),
        }
    }

    /// Notes the seal as the one that counts, if it is its subject's earliest.
    fn claim_subject(&mut self, subject: &Hash, seal: &Seal, offset: u64) -> Result<bool> {
        let order = |seal: &Seal| (seal.header().time, seal.hash());
        let other = self.counted_entry(subject)?;
        let earliest = other.is_none_or(|other| order(seal) < order(&other.seal));
        if earliest {
            let time = seal.header().time;
            self.tables
                .put(SUBJECTS, subject, &Counted { time, offset });
        }
        Ok(earliest)
    }

    pub fn counted_entry(&mut self, subject: &Hash) -> Result<Option<Entry>> {
        let counted = self.tables.get(SUBJECTS, subject)?;
        counted
            .map(|counted| Ok(self.kept(counted.offset)?.entry))
            .transpose()
    }

    fn kept(&mut self, offset: u64) -> Result<Kept> {
        let frame = self.journal.frame(offset)?;
        let (_, payload) = frame.ok_or(IndexError::Damaged("it points at a damaged frame"))?;
        Ok(Kept::from_bytes(&payload)?)
    }

    pub fn commit(&mut self) -> Result<()> {
        self.tables.put(META, &(), &self.meta);
        self.tables.commit()
    }

    fn commit_in_order(&mut self) -> Result<()> {
        self.tables.put(META, &(), &self.meta);
        self.tables.commit_in_order()
    }

    fn commit_if_large(&mut self) -> Result<()> {
        match self.tables.staged() >= BATCH {
            true => self.commit(),
            false => Ok(()),
        }
    }

    /// The end of the last frame taken in.
    pub fn end(&self) -> u64 {
        self.meta.cursor.map_or(FIRST_FRAME, Mark::end)
    }

    pub fn totals(&self) -> Totals {
        let Meta {
            seals,
            games,
            players,
            ..
        } = self.meta;
        Totals {
            seals,
            games,
            players,
        }
    }

    pub fn scrub(&mut self, entries: usize) -> Result<bool> {
        self.tables.scrub(entries)
    }

    pub fn close(self, folder: &Path) -> Result<()> {
        self.tables.close(folder)
    }

    /// A hash of every name, rating and score. Nodes that agree have the same one.
    pub fn digest(&self) -> Result<Hash> {
        fn chained<T: BorshSerialize>(
            start: Hash,
            mut rows: impl Iterator<Item = Result<T>>,
        ) -> Result<Hash> {
            rows.try_fold(start, |hash, row| Ok(Hash::of("boards", &(hash, row?))))
        }
        let people = chained(Hash::default(), self.tables.scan(people::PEOPLE, &()))?;
        chained(people, self.tables.scan(scores::SCORES, &()))
    }
}

#[cfg(test)]
mod tests;
