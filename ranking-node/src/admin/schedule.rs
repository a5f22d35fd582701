//! Backups that a running node makes by itself, and rotates.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

use wildsum_engine::catalog::make24::Date;
use wildsum_p2p::wire::ranking::UnixMillis;
use wildsum_signal::atomic_file;

use crate::clock::unix_time;
use crate::error::{At, Error};
use crate::files;
use crate::metrics::Metrics;
use crate::store::Store;

const LOOK_EVERY: Duration = Duration::from_secs(60);
const RETRY: Duration = Duration::from_secs(15 * 60);
/// Left free on the backups' disk, which may be the node's own.
const RESERVE_BYTES: u64 = 64 << 20;

/// A schedule of backups.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Backups {
    /// Made if it is missing. Several nodes can share it.
    pub folder: PathBuf,
    pub every: Duration,
    /// How many of the newest to keep.
    pub keep: usize,
}

impl Backups {
    /// One a day, kept for a week.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
            every: Duration::from_secs(24 * 3600),
            keep: 7,
        }
    }

    pub(crate) async fn run(self, data: PathBuf, store: Store, metrics: Metrics) {
        loop {
            // Not a blocking task, which would keep a stopping node waiting for a large backup.
            let (done, outcome) = tokio::sync::oneshot::channel();
            let (plan, data) = (self.clone(), data.clone());
            let work = move || drop(done.send(plan.catch_up(&data, SystemTime::now())));
            let outcome = match std::thread::Builder::new().spawn(work) {
                Ok(_) => outcome
                    .await
                    .unwrap_or(Err(Error::Storage("it was cut short".into()))),
                Err(cause) => Err(Error::Thread(cause)),
            };
            let outcome = outcome.map(|made| {
                let made = made
                    .duration_since(SystemTime::UNIX_EPOCH)
                    .unwrap_or_default();
                metrics.last_backup.set(made.as_secs() as i64);
                made.as_millis() as UnixMillis
            });
            let wait = match &outcome {
                Ok(_) => LOOK_EVERY,
                Err(cause) => {
                    tracing::error!(%cause, "the scheduled backup failed");
                    RETRY
                }
            };
            store.note_backup(outcome.map_err(|cause| cause.to_string()));
            tokio::time::sleep(wait.min(self.every)).await;
        }
    }

    /// Makes a backup if one is due, and gives the time of the newest.
    fn catch_up(&self, data: &Path, now: SystemTime) -> Result<SystemTime, Error> {
        let prefix = format!("wildsum-{}-", &super::key(data)?.to_string()[..6]);
        let mut made = self.made(&prefix).at(&self.folder)?;
        if let Some((_, newest)) = made.last() {
            let time = newest
                .metadata()
                .and_then(|file| file.modified())
                .at(newest)?;
            // One from the future was made by a wrong clock, and must not hold up the next.
            let age = now
                .duration_since(time)
                .unwrap_or_else(|ahead| ahead.duration());
            if age < self.every {
                return Ok(time);
            }
        }
        let journal = data.join(files::JOURNAL);
        let size = journal.metadata().at(&journal)?.len();
        if fs2::available_space(&self.folder).is_ok_and(|free| free < size + RESERVE_BYTES) {
            let cause = format!("its disk has no room for another {size} bytes");
            return Err(io::Error::other(cause)).at(&self.folder);
        }
        let number = made
            .last()
            .map_or(1, |(number, _)| number.saturating_add(1));
        let name = format!("{prefix}{number:05}-{}.backup", Date::at(unix_time()));
        let file = self.folder.join(name);
        let copied = super::backup(data, &file, &|_, _, _| ())?;
        tracing::info!(file = %file.display(), seals = copied.entries, "made a backup");
        made.push((number, file));
        // An old backup may be the only copy of what is missing.
        if copied.loss.is_none() {
            for (_, old) in made.iter().rev().skip(self.keep.max(1)) {
                fs::remove_file(old).at(old)?;
            }
        }
        Ok(now)
    }

    /// This node's backups, by their numbers, which no clock can put out of order.
    /// Drafts that a killed node left are removed.
    fn made(&self, prefix: &str) -> io::Result<Vec<(u64, PathBuf)>> {
        fs::create_dir_all(&self.folder)?;
        let mut made = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            let (name, path) = (entry.file_name(), entry.path());
            let rest = name.to_str().and_then(|name| name.strip_prefix(prefix));
            let number = rest.and_then(|rest| rest.split_once('-')?.0.parse().ok());
            let Some(number) = number else { continue };
            if path == path.with_extension("backup") {
                made.push((number, path));
            } else if path == atomic_file::draft_of(&path.with_extension("")) {
                fs::remove_file(path)?;
            }
        }
        made.sort();
        Ok(made)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::acknowledged::Acknowledged;
    use crate::admin::{accept_loss, key, synthesize};

    #[test]
    fn backups_are_made_when_due_and_rotated_unless_something_is_missing() {
        let dir = tempfile::tempdir().unwrap();
        let (data, mut plan) = (
            dir.path().join("data"),
            Backups::new(dir.path().join("backups")),
        );
        plan.keep = 2;
        synthesize(&data, 5, 9).unwrap();
        let count = Acknowledged::survey(&data, key(&data).unwrap()).unwrap();
        count.save(&data).unwrap();
        let numbers_at = |time| {
            plan.catch_up(&data, time).unwrap();
            let made = plan.made(&format!("wildsum-{}-", &count.key.to_string()[..6]));
            Vec::from_iter(made.unwrap().into_iter().map(|(number, _)| number))
        };
        let (now, day) = (SystemTime::now(), plan.every);
        assert_eq!(numbers_at(now), [1]);
        fs::write(plan.folder.join("notes.backup"), "not ours").unwrap();
        assert_eq!(numbers_at(now + day / 2), [1]);
        assert_eq!(numbers_at(now + 2 * day), [1, 2]);
        assert_eq!(numbers_at(now - 365 * day), [2, 3]);

        fs::write(data.join(files::JOURNAL), crate::journal::JOURNAL).unwrap();
        assert_eq!(numbers_at(now + 2 * day), [2, 3, 4]);
        assert_eq!(accept_loss(&data).unwrap().unwrap().seals, 9);
        assert_eq!(numbers_at(now + 2 * day), [4, 5]);
        assert!(plan.folder.join("notes.backup").exists());
    }
}
