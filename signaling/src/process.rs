//! What a node's `main` sets up: its log, its threads, and the signals that stop it.

use std::io::IsTerminal;

use tracing_subscriber::EnvFilter;

use crate::config::{Args, LogFormat};

impl Args {
    /// Call it once, at the start of `main`.
    pub fn init_logs(&self) {
        let filter = EnvFilter::try_from_env("WILDSUM_LOG")
            .or_else(|_| EnvFilter::try_from_default_env())
            .unwrap_or_else(|_| EnvFilter::new("error,wildsum=info"));
        let logs = tracing_subscriber::fmt()
            .with_env_filter(filter)
            .with_writer(std::io::stderr)
            .with_ansi(std::io::stderr().is_terminal());
        match self.log_format {
            LogFormat::Text => logs.with_target(false).init(),
            LogFormat::Json => logs.json().flatten_event(true).init(),
        }
    }
}

/// Runs `node` on half the cores. Relaying is many small wake-ups, and passing them between every
/// core costs more than the work; the rest are left for proofs.
pub fn block_on<T>(node: impl Future<Output = T>) -> T {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads((cores / 2).clamp(1, 4))
        .enable_all()
        .build();
    runtime
        .expect("the system cannot start a thread")
        .block_on(node)
}

/// Waits for Ctrl-C or SIGTERM. Call it inside a runtime; it listens from the call, not the await.
pub fn stop_requested() -> impl Future<Output = ()> {
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        [SignalKind::interrupt(), SignalKind::terminate()].map(signal)
    };
    #[cfg(windows)]
    let signals = [tokio::signal::windows::ctrl_c()];
    let waits = signals.map(|signal| {
        Box::pin(async move {
            match signal {
                Ok(mut signal) => signal.recv().await,
                // The signal then has its usual effect.
                Err(_) => std::future::pending().await,
            }
        })
    });
    async { drop(futures::future::select_all(waits).await) }
}
