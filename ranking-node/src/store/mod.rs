//! Storage: one thread writes the journal and then the index, and anyone may read the index.

mod health;
mod keeper;
mod upgrade;
mod writer;

use std::sync::mpsc::{self, SyncSender, TrySendError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{Semaphore, oneshot, watch};
use wildsum_engine::identity::Identity;
use wildsum_p2p::wire::ranking::{ApiError, Coverage, ErrorCode, UnixMillis};

pub use self::health::Health;
use self::writer::Writer;
use crate::error::Error;
use crate::files::DataDir;
use crate::index::{self, Index, Policy};
use crate::metrics::Metrics;
use crate::seal::{Claim, Kept, Seal};

/// Writes that may wait for the disk. More are refused, and their senders retry.
const QUEUE: usize = 512;

type Reply<T> = oneshot::Sender<Result<T, ApiError>>;

enum Job {
    Seal(Claim, Reply<Seal>),
    Admit(Vec<Kept>, Reply<()>),
    Settle(Reply<()>),
    Adopt(Policy, Reply<()>),
    Stop(Reply<()>),
}

pub fn unavailable(cause: &str) -> ApiError {
    ApiError::new(
        ErrorCode::Unavailable,
        format!("{cause}; try again shortly"),
    )
}

/// The index, or nothing while it is being rebuilt.
#[derive(Default)]
struct SharedIndex(Mutex<Option<Index>>);

impl SharedIndex {
    fn slot(&self) -> MutexGuard<'_, Option<Index>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// An index that fails in any way is thrown out, and the writer builds another.
    fn with<T>(&self, work: impl FnOnce(&mut Index) -> index::Result<T>) -> Result<T, ApiError> {
        let rebuilding = || unavailable("the node is rebuilding its boards");
        let mut slot = self.slot();
        let index = slot.as_mut().ok_or_else(rebuilding)?;
        index::guarded(|| work(index)).map_err(|cause| {
            tracing::warn!(%cause, "the index will be rebuilt from the journal");
            let failed = slot.take();
            let _ = index::guarded(|| {
                drop(failed);
                Ok(())
            });
            rebuilding()
        })
    }
}

#[derive(Clone)]
pub struct Store {
    jobs: SyncSender<Job>,
    index: Arc<SharedIndex>,
    /// Readers queue here, not on threads.
    reading: Arc<Semaphore>,
    appended: watch::Receiver<()>,
    coverage: watch::Receiver<Coverage>,
    health: watch::Sender<Health>,
}

impl Store {
    /// Blocks until the index has caught up with the journal.
    pub fn open(
        dir: Arc<DataDir>,
        identity: Identity,
        policy: Policy,
        metrics: Metrics,
    ) -> Result<Self, Error> {
        let (jobs, queue) = mpsc::sync_channel(QUEUE);
        let (announce, appended) = watch::channel(());
        let index = Arc::<SharedIndex>::default();
        let writer = Writer::open(dir, identity, policy, index.clone(), announce, metrics)?;
        let (coverage, health) = (writer.coverage(), writer.health.clone());
        let thread = std::thread::Builder::new().name("storage".into());
        thread
            .spawn(move || writer.run(&queue))
            .map_err(Error::Thread)?;
        Ok(Self {
            jobs,
            index,
            reading: Arc::new(Semaphore::new(2)),
            appended,
            coverage,
            health,
        })
    }

    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Index) -> index::Result<T> + Send + 'static,
    ) -> Result<T, ApiError> {
        let (turn, index) = (
            self.reading.clone().acquire_owned().await,
            self.index.clone(),
        );
        let read = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            index.with(query)
        });
        read.await.unwrap_or_else(|_| Err(stopping()))
    }

    /// Seals the claim, unless its subject is sealed already, and gives the seal that counts. By
    /// then that seal is on the disk and on the boards.
    pub async fn seal(&self, claim: Claim) -> Result<Seal, ApiError> {
        self.ask(|reply| Job::Seal(claim, reply)).await
    }

    /// Stores entries from another node. Late games among them wait for [`Self::settle`].
    pub async fn admit(&self, entries: Vec<Kept>) -> Result<(), ApiError> {
        self.ask(|reply| Job::Admit(entries, reply)).await
    }

    pub async fn settle(&self) -> Result<(), ApiError> {
        self.ask(Job::Settle).await
    }

    pub async fn adopt(&self, policy: Policy) -> Result<(), ApiError> {
        self.ask(|reply| Job::Adopt(policy, reply)).await
    }

    /// Changes whenever the journal has grown.
    pub fn appended(&self) -> watch::Receiver<()> {
        self.appended.clone()
    }

    /// What the boards leave out.
    pub fn coverage(&self) -> Coverage {
        self.coverage.borrow().clone()
    }

    pub fn health(&self) -> Health {
        self.health.borrow().clone()
    }

    pub fn note_backup(&self, outcome: Result<UnixMillis, String>) {
        self.health
            .send_modify(|health| health.backup = Some(outcome));
    }

    /// Finishes the writes that are queued, and closes the files.
    pub async fn stop(&self) {
        let (reply, stopped) = oneshot::channel();
        let jobs = self.jobs.clone();
        tokio::task::spawn_blocking(move || jobs.send(Job::Stop(reply)).is_ok());
        let _ = stopped.await;
    }

    async fn ask<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> Result<T, ApiError> {
        let (reply, answer) = oneshot::channel();
        match self.jobs.try_send(job(reply)) {
            Ok(()) => answer.await.unwrap_or_else(|_| Err(stopping())),
            Err(TrySendError::Full(_)) => Err(unavailable("the node's disk is busy")),
            Err(TrySendError::Disconnected(_)) => Err(stopping()),
        }
    }
}

pub fn stopping() -> ApiError {
    unavailable("the node is stopping")
}
