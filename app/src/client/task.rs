//! Work that runs apart from the frame loop: on threads on the desktop, between frames in a browser.

use std::sync::{Arc, OnceLock};

use futures::FutureExt;
use futures::channel::oneshot;
use futures::future::Shared;

#[cfg(not(target_arch = "wasm32"))]
pub(super) use platform::block_on;
pub(super) use platform::{spawn, spawn_apart, spawn_blocking};
pub use wildsum_p2p::net::MaybeSend;

use super::{Error, Wake};

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    use std::sync::LazyLock;

    use tokio::runtime::{Builder, Runtime};

    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
        let runtime = Builder::new_multi_thread()
            .worker_threads(2)
            .thread_name("wildsum-net")
            .enable_all()
            .build();
        runtime.expect("the system cannot start a thread")
    });

    pub fn spawn(work: impl Future<Output = ()> + Send + 'static) {
        RUNTIME.spawn(work);
    }

    pub fn spawn_blocking(work: impl FnOnce() + Send + 'static) {
        RUNTIME.spawn_blocking(work);
    }

    /// On a thread of its own, so that its proofs hold up neither frames nor the network.
    pub fn spawn_apart<F: Future<Output = ()>>(work: impl FnOnce() -> F + Send + 'static) {
        std::thread::spawn(move || block_on(work()));
    }

    pub fn block_on<T>(work: impl Future<Output = T>) -> T {
        RUNTIME.block_on(work)
    }
}

#[cfg(target_arch = "wasm32")]
mod platform {
    pub use wasm_bindgen_futures::spawn_local as spawn;

    pub fn spawn_apart<F: Future<Output = ()> + 'static>(work: impl FnOnce() -> F) {
        spawn(work());
    }

    pub fn spawn_blocking(work: impl FnOnce() + 'static) {
        spawn(async { work() });
    }
}

/// An answer on its way, for a screen to look at on each frame.
pub struct Request<T> {
    answer: Arc<OnceLock<Result<T, Error>>>,
    done: Shared<oneshot::Receiver<()>>,
}

impl<T> Clone for Request<T> {
    fn clone(&self) -> Self {
        Self {
            answer: self.answer.clone(),
            done: self.done.clone(),
        }
    }
}

impl<T> Request<T> {
    /// A request that is answered already.
    pub fn ready(answer: Result<T, Error>) -> Self {
        Self {
            answer: Arc::new(OnceLock::from(answer)),
            done: oneshot::channel().1.shared(),
        }
    }

    /// `None` until the answer is in.
    pub fn get(&self) -> Option<&Result<T, Error>> {
        self.answer.get()
    }

    /// Blocks until the answer is in.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn wait(&self) -> Result<&T, Error> {
        futures::executor::block_on(self.answer())
    }

    pub(super) async fn answer(&self) -> Result<&T, Error> {
        // The sender is dropped when the work ends, however it ends.
        let _ = self.done.clone().await;
        let answer = self.get().ok_or(Error::Interrupted)?;
        answer.as_ref().map_err(Clone::clone)
    }
}

impl<T: MaybeSend + Sync + 'static> Request<T> {
    /// Runs `work` in the background, and wakes the screen when it ends.
    pub(super) fn spawn(
        wake: &Wake,
        work: impl Future<Output = Result<T, Error>> + MaybeSend + 'static,
    ) -> Self {
        let (running, done) = oneshot::channel();
        let request = Self {
            answer: Arc::default(),
            done: done.shared(),
        };
        let (answer, wake) = (request.answer.clone(), wake.clone());
        spawn(async move {
            let result = work.await;
            answer.get_or_init(|| result);
            drop(running);
            wake();
        });
        request
    }
}
