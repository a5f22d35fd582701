//! Tasks and timers that work under tokio and in a browser alike.

use std::pin::pin;
use std::time::Duration;

use futures::future::{Either, select};

/// `Send`, except in the browser, which has one thread.
#[cfg(not(target_arch = "wasm32"))]
pub trait MaybeSend: Send {}
#[cfg(not(target_arch = "wasm32"))]
impl<T: Send> MaybeSend for T {}

/// `Send`, except in the browser, which has one thread.
#[cfg(target_arch = "wasm32")]
pub trait MaybeSend {}
#[cfg(target_arch = "wasm32")]
impl<T> MaybeSend for T {}

/// Runs `task` in the background. On the desktop, call it inside a tokio runtime.
pub fn spawn(task: impl Future<Output = ()> + MaybeSend + 'static) {
    #[cfg(not(target_arch = "wasm32"))]
    tokio::spawn(task);
    #[cfg(target_arch = "wasm32")]
    wasm_bindgen_futures::spawn_local(task);
}

/// A hidden tab may oversleep by up to a minute.
pub fn sleep(duration: Duration) -> impl Future<Output = ()> + Send + Unpin {
    futures_timer::Delay::new(duration)
}

/// What `future` gives, unless it takes longer than `limit`.
pub async fn timeout<T>(limit: Duration, future: impl Future<Output = T>) -> Option<T> {
    match select(pin!(future), sleep(limit)).await {
        Either::Left((output, _)) => Some(output),
        Either::Right(_) => None,
    }
}
