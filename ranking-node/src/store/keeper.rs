//! Keeping the journal's count true: at the start, with every write, and on a slow patrol for rot.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use wildsum_engine::identity::PlayerKey;

use crate::acknowledged::Acknowledged;
use crate::admin::mend_signature;
use crate::error::{At, Error};
use crate::files;
use crate::journal::{FIRST_FRAME, Frames, JOURNAL, Reader};

/// A journal up to this size is read whole before the node starts, and a larger one while it serves.
const SMALL_BYTES: u64 = 64 << 20;
const PATROL_EVERY: Duration = Duration::from_secs(6 * 3600);
const PATROL_STEP_BYTES: u64 = 128 << 10;

pub struct Keeper {
    dir: PathBuf,
    pub count: Acknowledged,
    /// With how many frames it has yet to find.
    patrol: Option<(Frames, u64)>,
    next_patrol: Instant,
}

impl Keeper {
    /// Removes an index that shows what the journal no longer holds.
    pub fn open(dir: &Path, key: PlayerKey) -> Result<Self, Error> {
        let journal = dir.join(files::JOURNAL);
        let length = journal.metadata().at(&journal)?.len();
        let is_current = |count: &Acknowledged| {
            count.last.is_some_and(|last| last.end() == length) && count.ends_whole(dir)
        };
        let stored = Acknowledged::load(dir)?;
        let (count, wait) = match stored {
            Some(count) if length > SMALL_BYTES && is_current(&count) => (count, Duration::ZERO),
            _ => {
                let count = Acknowledged::survey(dir, key)?;
                let index = dir.join(files::INDEX);
                if count.loss() != stored.and_then(|stored| stored.loss()) && index.exists() {
                    std::fs::remove_dir_all(&index).at(&index)?;
                }
                (count, PATROL_EVERY)
            }
        };
        let keeper = Self {
            dir: dir.to_owned(),
            count,
            patrol: None,
            next_patrol: Instant::now() + wait,
        };
        keeper.save();
        Ok(keeper)
    }

    /// Counts the journal again, after a sign of damage.
    pub fn survey(&mut self) -> Result<(), Error> {
        self.save();
        mend_signature(&self.dir)?;
        (self.count, self.patrol) = (Acknowledged::survey(&self.dir, self.count.key)?, None);
        self.save();
        Ok(())
    }

    /// A count that lags the journal does no harm, so a failure is only logged.
    pub fn save(&self) {
        if let Err(cause) = self.count.save(&self.dir) {
            tracing::error!(%cause, "the count of acknowledged seals cannot be saved");
        }
    }

    pub fn is_on_patrol(&self) -> bool {
        self.patrol.is_some()
    }

    /// Reads a little more of the journal. False if it has turned out to hold less than it should.
    pub fn patrol(&mut self) -> bool {
        if Instant::now() >= self.next_patrol {
            self.next_patrol = Instant::now() + PATROL_EVERY;
            let journal = Reader::open(&self.dir.join(files::JOURNAL), JOURNAL);
            let frames = journal.and_then(|journal| journal.frames(FIRST_FRAME));
            self.patrol = frames.ok().map(|frames| (frames, self.count.held()));
        }
        let Some((frames, expected)) = &mut self.patrol else {
            return true;
        };
        let stop = frames.end + PATROL_STEP_BYTES;
        while frames.end < stop {
            let Ok(Some(_)) = frames.next_frame() else {
                return self.patrol.take().is_some_and(|(_, unfound)| unfound == 0);
            };
            *expected = expected.saturating_sub(1);
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::journal::Appender;
    use crate::seal::Kept;
    use crate::testing::*;

    #[test]
    fn a_patrol_finds_rot_that_nothing_reads() {
        let (dir, mut sealer) = (tempfile::tempdir().unwrap(), sealer(1, 0));
        let journal = dir.path().join(files::JOURNAL);
        let seals = (0..1000).map(|id| Kept::checked(sealer.seal(win(id, 1, &[1, 2]))).to_bytes());
        Appender::create(&journal, JOURNAL).unwrap();
        let mut appender = Appender::resume(&journal, FIRST_FRAME).unwrap();
        appender.append(&Vec::from_iter(seals)).unwrap();
        let mut keeper = Keeper::open(dir.path(), identity(1).key()).unwrap();
        let finds_all = |keeper: &mut Keeper| {
            keeper.next_patrol = Instant::now();
            let mut is_whole = keeper.patrol();
            assert!(keeper.is_on_patrol(), "it takes more than one step");
            while keeper.is_on_patrol() {
                is_whole &= keeper.patrol();
            }
            is_whole
        };
        assert!(finds_all(&mut keeper));

        let mut bytes = std::fs::read(&journal).unwrap();
        bytes[200_000] ^= 4;
        std::fs::write(&journal, bytes).unwrap();
        assert!(keeper.count.ends_whole(dir.path()) && !finds_all(&mut keeper));
        keeper.survey().unwrap();
        assert_eq!(keeper.count.loss().unwrap().own, 1);
        assert!(finds_all(&mut keeper), "a known loss is not found again");
    }
}
