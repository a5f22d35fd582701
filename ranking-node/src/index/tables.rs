//! Typed tables in one sled tree, written in atomic batches and covered by one checksum.

use std::collections::{BTreeMap, HashMap};
use std::marker::PhantomData;
use std::ops::Range;
use std::path::Path;

use borsh::{BorshDeserialize, BorshSerialize};
use sled::IVec;
use wildsum_engine::hash::encode;

use super::{IndexError, Result};

/// sled counts serialised bytes, and takes about three times as much memory.
const CACHE_BYTES: u64 = 24 << 20;
/// Sorts before every table, and is the one entry that the checksum leaves out.
const CHECKSUM: &[u8] = &[0];
/// Stands in for the checksum during a commit that is not atomic.
const UNFINISHED: &[u8] = &[];
const FIRST_KEY: &[u8] = &[1];

/// Keys of type `K` under a one-letter prefix, with values of type `V`.
pub struct Table<K, V>(u8, PhantomData<(K, V)>);

impl<K: BorshSerialize, V> Table<K, V> {
    pub const fn new(prefix: u8) -> Self {
        Self(prefix, PhantomData)
    }

    fn key(&self, key: &impl BorshSerialize) -> IVec {
        encode(&(self.0, key))[..].into()
    }
}

/// `None` removes the key. There can be millions, so none keeps [`encode`]'s buffer of a kilobyte.
type Changes = HashMap<IVec, Option<Vec<u8>>>;

pub struct Tables {
    db: sled::Db,
    /// Written but not committed, by table.
    staged: BTreeMap<u8, Changes>,
    /// The sum of [`weight`] over all entries.
    checksum: u64,
    scrub: Option<Scrub>,
}

/// sled can open a damaged folder and silently show old pages. So after opening, everything is
/// read once, a little at a time between other work, and compared with the checksum.
struct Scrub {
    next: Vec<u8>,
    /// The sum over the keys before `next`, kept up to date as they change.
    sum: u64,
}

impl Tables {
    pub fn open(path: &Path) -> Result<Self> {
        let config = sled::Config::new().path(path).cache_capacity(CACHE_BYTES);
        Self::over(config.open()?)
    }

    fn over(db: sled::Db) -> Result<Self> {
        let checksum = match db.get(CHECKSUM)?.as_deref() {
            None => 0,
            Some(UNFINISHED) => return Err(IndexError::Stale("its build was interrupted")),
            Some(bytes) => decode(bytes)?,
        };
        let scrub = Some(Scrub {
            next: FIRST_KEY.to_vec(),
            sum: 0,
        });
        Ok(Self {
            db,
            staged: BTreeMap::new(),
            checksum,
            scrub,
        })
    }

    pub fn get<K: BorshSerialize, V: BorshDeserialize>(
        &self,
        table: Table<K, V>,
        key: &K,
    ) -> Result<Option<V>> {
        let key = table.key(key);
        match self
            .staged
            .get(&table.0)
            .and_then(|staged| staged.get(&key))
        {
            Some(staged) => staged.as_deref().map(decode).transpose(),
            None => self.db.get(key)?.as_deref().map(decode).transpose(),
        }
    }

    /// For a key that another entry refers to.
    pub fn require<K: BorshSerialize, V: BorshDeserialize>(
        &self,
        table: Table<K, V>,
        key: &K,
    ) -> Result<V> {
        self.get(table, key)?
            .ok_or(IndexError::Damaged("an entry is missing"))
    }

    pub fn put<K: BorshSerialize, V: BorshSerialize>(
        &mut self,
        table: Table<K, V>,
        key: &K,
        value: &V,
    ) {
        let staged = self.staged.entry(table.0).or_default();
        // In place: freeing entries at random makes every allocation slower as the index grows.
        let bytes = staged.entry(table.key(key)).or_default();
        encode(value)[..].clone_into(bytes.get_or_insert_default());
    }

    pub fn remove<K: BorshSerialize, V>(&mut self, table: Table<K, V>, key: &K) {
        let staged = self.staged.entry(table.0).or_default();
        staged.insert(table.key(key), None);
    }

    /// The committed entries whose keys begin with the fields of `start`, in the order of their bytes.
    pub fn scan<K, V, P>(
        &self,
        table: Table<K, V>,
        start: &P,
    ) -> impl Iterator<Item = Result<(K, V)>> + use<K, V, P>
    where
        K: BorshSerialize + BorshDeserialize,
        V: BorshDeserialize,
        P: BorshSerialize,
    {
        self.db.scan_prefix(table.key(start)).map(decode_entry)
    }

    /// The committed entries from one key up to another, in the order of their bytes.
    pub fn range<K, V>(
        &self,
        table: Table<K, V>,
        keys: Range<K>,
    ) -> impl Iterator<Item = Result<(K, V)>> + use<K, V>
    where
        K: BorshSerialize + BorshDeserialize,
        V: BorshDeserialize,
    {
        let keys = table.key(&keys.start)..table.key(&keys.end);
        self.db.range(keys).map(decode_entry)
    }

    pub fn staged(&self) -> usize {
        self.staged.values().map(Changes::len).sum()
    }

    pub fn staged_in<K, V>(&self, table: Table<K, V>) -> usize {
        self.staged.get(&table.0).map_or(0, Changes::len)
    }

    pub fn commit(&mut self) -> Result<()> {
        let mut batch = None::<sled::Batch>;
        for (key, value) in std::mem::take(&mut self.staged).into_values().flatten() {
            let old = self.db.get(&key)?;
            if old.as_deref() == value.as_deref() {
                continue;
            }
            self.account(&key, old.as_deref(), value.as_deref());
            let batch = batch.get_or_insert_default();
            match value {
                Some(value) => batch.insert(key, value),
                None => batch.remove(key),
            }
        }
        let Some(mut batch) = batch else {
            return Ok(());
        };
        batch.insert(CHECKSUM, encode(&self.checksum));
        Ok(self.db.apply_batch(batch)?)
    }

    /// Commits in the order of the keys, which reads each of sled's pages once where a batch takes
    /// them at random. It is not atomic: a crash midway leaves tables that refuse to open.
    pub fn commit_in_order(&mut self) -> Result<()> {
        for changes in std::mem::take(&mut self.staged).into_values() {
            self.write_in_order(changes)?;
        }
        self.db.insert(CHECKSUM, encode(&self.checksum))?;
        // Left to sled's timer, the disk could stay midway after the node has begun to serve.
        self.db.flush()?;
        Ok(())
    }

    /// One table's part of the next [`Self::commit_in_order`].
    pub fn write_ahead<K, V>(&mut self, table: Table<K, V>) -> Result<()> {
        let changes = self.staged.remove(&table.0);
        self.write_in_order(changes.unwrap_or_default())
    }

    fn write_in_order(&mut self, changes: Changes) -> Result<()> {
        let mut staged = Vec::from_iter(changes);
        staged.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
        self.db.insert(CHECKSUM, UNFINISHED)?;
        for (key, value) in staged {
            let old = match &value {
                Some(value) => self.db.insert(&key, &value[..])?,
                None => self.db.remove(&key)?,
            };
            self.account(&key, old.as_deref(), value.as_deref());
        }
        Ok(())
    }

    /// Keeps the sums up with a change to one entry.
    fn account(&mut self, key: &[u8], old: Option<&[u8]>, new: Option<&[u8]>) {
        let [old, new] = [old, new].map(|value| value.map_or(0, |value| weight(key, value)));
        let change = new.wrapping_sub(old);
        self.checksum = self.checksum.wrapping_add(change);
        if let Some(scrub) = self.scrub.as_mut().filter(|scrub| *key < *scrub.next) {
            scrub.sum = scrub.sum.wrapping_add(change);
        }
    }

    /// Checks up to `entries` more entries, and says whether all have now been checked.
    pub fn scrub(&mut self, entries: usize) -> Result<bool> {
        let Some(scrub) = &mut self.scrub else {
            return Ok(true);
        };
        for (seen, entry) in self.db.range(scrub.next.clone()..).enumerate() {
            let (key, value) = entry?;
            if seen == entries {
                scrub.next = key.to_vec();
                return Ok(false);
            }
            scrub.sum = scrub.sum.wrapping_add(weight(&key, &value));
        }
        if scrub.sum != self.checksum {
            return Err(IndexError::Damaged("its checksum is wrong"));
        }
        self.scrub = None;
        Ok(true)
    }

    pub fn close(self, path: &Path) -> Result<()> {
        self.db.flush()?;
        drop(self);
        // sled reads all that was written since it was last opened, and only then takes a
        // snapshot. Doing that now keeps the next start short, and failing to costs only time.
        let _ = Self::open(path);
        Ok(())
    }
}

fn weight(key: &[u8], value: &[u8]) -> u64 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(key);
    hasher.update(value);
    hasher.finalize().into()
}

fn decode_entry<K: BorshDeserialize, V: BorshDeserialize>(
    entry: sled::Result<(IVec, IVec)>,
) -> Result<(K, V)> {
    let (key, value) = entry?;
    Ok((decode(&key[1..])?, decode(&value)?))
}

fn decode<T: BorshDeserialize>(bytes: &[u8]) -> Result<T> {
    borsh::from_slice(bytes).map_err(|_| IndexError::Damaged("an entry cannot be read"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SQUARES: Table<u8, u32> = Table::new(b's');

    fn squares(path: &Path) -> Tables {
        let mut tables = Tables::open(path).unwrap();
        (0..100).for_each(|n| tables.put(SQUARES, &n, &u32::from(n).pow(2)));
        tables.commit().unwrap();
        tables
    }

    #[test]
    fn writes_on_either_side_of_the_scrub_do_not_alarm_it() {
        let dir = tempfile::tempdir().unwrap();
        let mut tables = squares(dir.path());
        let mut steps = 0;
        while !tables.scrub(7).unwrap() {
            steps += 1;
            tables.put(SQUARES, &(steps * 7), &0);
            tables.put(SQUARES, &(99 - steps), &1);
            tables.remove(SQUARES, &steps);
            tables.commit().unwrap();
        }
        assert_eq!(steps, 14);
    }

    #[test]
    fn a_commit_in_order_keeps_the_checksum_and_an_unfinished_one_is_refused() {
        let dir = tempfile::tempdir().unwrap();
        let mut tables = squares(dir.path());
        tables.put(SQUARES, &7, &0);
        tables.put(SQUARES, &200, &0);
        tables.remove(SQUARES, &9);
        tables.commit_in_order().unwrap();
        assert!(tables.scrub(1000).unwrap());
        tables.db.insert(CHECKSUM, UNFINISHED).unwrap();
        let refusal = Tables::over(tables.db).err().unwrap();
        assert!(refusal.to_string().contains("interrupted"), "{refusal}");
    }

    #[test]
    fn a_commit_in_order_outlives_a_kill_that_follows_it_at_once() {
        let (dir, left) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let mut tables = squares(dir.path());
        tables.put(SQUARES, &7, &1);
        tables.commit_in_order().unwrap();
        // A kill leaves the files as they are while the tables are still open.
        for file in ["conf", "db"] {
            std::fs::copy(dir.path().join(file), left.path().join(file)).unwrap();
        }
        let mut found = Tables::open(left.path()).unwrap();
        assert_eq!(found.get(SQUARES, &7).unwrap(), Some(1));
        assert!(found.scrub(1000).unwrap());
    }

    #[test]
    fn the_scrub_finds_an_entry_that_went_missing() {
        let dir = tempfile::tempdir().unwrap();
        let mut tables = squares(dir.path());
        tables.db.remove(SQUARES.key(&50u8)).unwrap();
        assert!(matches!(tables.scrub(1000), Err(IndexError::Damaged(_))));
    }
}
