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

#[cfg(not(target_arch = "wasm32"))]
pub fn sleep(duration: Duration) -> impl Future<Output = ()> + Send + Unpin {
    futures_timer::Delay::new(duration)
}

/// A hidden tab may oversleep by up to a second.
#[cfg(target_arch = "wasm32")]
pub fn sleep(duration: Duration) -> impl Future<Output = ()> + Send + Unpin {
    let due = crate::clock::now() + duration;
    Box::pin(async move {
        fresh_task::next().await.ok();
        futures_timer::Delay::new(due.saturating_sub(crate::clock::now())).await;
    })
}

/// A hidden tab runs a timer that was set from another timer only once a minute. One that was set
/// while handling a message is spared, so we send ourselves a message first.
#[cfg(target_arch = "wasm32")]
mod fresh_task {
    use std::cell::RefCell;

    use futures::channel::oneshot;
    use wasm_bindgen::prelude::*;
    use web_sys::MessageChannel;

    thread_local! {
        static WAITING: RefCell<Vec<oneshot::Sender<()>>> = RefCell::default();
        static CHANNEL: Option<MessageChannel> = MessageChannel::new().ok().inspect(|channel| {
            let release = Closure::<dyn Fn()>::new(|| drop(WAITING.take())).into_js_value();
            channel.port1().set_onmessage(Some(release.unchecked_ref()));
        });
    }

    /// Ends, as cancelled, in the task that handles the message.
    pub(crate) fn next() -> oneshot::Receiver<()> {
        let (waiting, released) = oneshot::channel();
        let post = |channel: &MessageChannel| channel.port2().post_message(&JsValue::NULL).is_ok();
        if CHANNEL.with(|channel| channel.as_ref().is_some_and(post)) {
            WAITING.with_borrow_mut(|all| all.push(waiting));
        }
        released
    }
}

/// What `future` gives, unless it takes longer than `limit`.
pub async fn timeout<T>(limit: Duration, future: impl Future<Output = T>) -> Option<T> {
    match select(pin!(future), sleep(limit)).await {
        Either::Left((output, _)) => Some(output),
        Either::Right(_) => None,
    }
}
