//! The routes that take something in.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use axum::body::{Body, HttpBody};
use axum::extract::Extension;
use axum::routing::{MethodRouter, post};
use axum::{Json, Router};
use futures::StreamExt;
use tokio::sync::{Semaphore, SemaphorePermit};
use wildsum_p2p::wire::ranking::{ApiError, ErrorCode, MAX_MOVE_BYTES};
use wildsum_signal::{ClientIp, network_of};

use super::Refusal;
use super::address::Segment;
use crate::desk::Desk;
use crate::limits::{RECORD_BYTES, SIGNED_BODY_BYTES, UPLOAD_BYTES, UPLOAD_BYTES_PER_ADDRESS};
use crate::metrics;
use crate::store::unavailable;

pub fn routes(desk: Arc<Desk>) -> Router {
    // Apart, so that slow records never hold up a Challenge, which has seconds to arrive in.
    let [records, signed, moves] =
        [RECORD_BYTES, SIGNED_BODY_BYTES, MAX_MOVE_BYTES].map(|limit| Door {
            desk: desk.clone(),
            limit,
            memory: Arc::new(Semaphore::new(UPLOAD_BYTES)),
            shares: Arc::default(),
        });
    let hold = |desk: Arc<Desk>, from, id: Segment, body| async move {
        desk.hold_move(from, id.parse("move")?, body)
    };
    Router::new()
        .route("/api/v1/moves/{move}", moves.takes_named(hold))
        .route("/api/v1/games", records.takes(Desk::take_record))
        .route("/api/v1/tickets", signed.takes(Desk::issue_ticket))
        .route("/api/v1/runs", signed.takes(Desk::take_run))
        .route("/api/v1/daily", signed.takes(Desk::take_daily))
        .route("/api/v1/names", signed.takes(Desk::take_rename))
        .route("/api/v1/reports", signed.takes(Desk::take_report))
}

#[derive(Clone)]
struct Door {
    desk: Arc<Desk>,
    /// The largest body.
    limit: usize,
    /// A permit for each byte of all the bodies in memory.
    memory: Arc<Semaphore>,
    /// The same for each address, for as long as it has a request under way.
    shares: Arc<Mutex<HashMap<IpAddr, Weak<Semaphore>>>>,
}

impl Door {
    fn takes<T, F>(&self, take: fn(Arc<Desk>, IpAddr, Vec<u8>) -> F) -> MethodRouter
    where
        T: serde::Serialize + 'static,
        F: Future<Output = Result<T, ApiError>> + Send + 'static,
    {
        self.takes_named(move |desk, from, _, body| take(desk, from, body))
    }

    /// For a route with a variable part.
    fn takes_named<T, F>(
        &self,
        take: impl Fn(Arc<Desk>, IpAddr, Segment, Vec<u8>) -> F + Copy + Send + Sync + 'static,
    ) -> MethodRouter
    where
        T: serde::Serialize + 'static,
        F: Future<Output = Result<T, ApiError>> + Send + 'static,
    {
        let door = self.clone();
        post(
            move |Extension(ClientIp(from)): Extension<ClientIp>, name: Segment, body: Body| async move {
                let taken = async {
                    let share = door.share(from);
                    let (bytes, _memory) = read(body, door.limit, [&share, &door.memory]).await?;
                    take(door.desk.clone(), from, name, bytes).await
                };
                taken
                    .await
                    .map(Json)
                    .map_err(|error| door.refuse(from, error))
            },
        )
    }

    fn refuse(&self, from: IpAddr, error: ApiError) -> Refusal {
        tracing::debug!(%from, code = ?error.code, cause = ?error.message, "refused a submission");
        metrics::count(&self.desk.metrics.refused, "code", error.code);
        Refusal(error)
    }

    fn share(&self, from: IpAddr) -> Arc<Semaphore> {
        let mut shares = self.shares.lock().unwrap_or_else(PoisonError::into_inner);
        shares.retain(|_, share| share.strong_count() > 0);
        let known = shares.entry(network_of(from)).or_default();
        let share = known
            .upgrade()
            .unwrap_or_else(|| Arc::new(Semaphore::new(UPLOAD_BYTES_PER_ADDRESS)));
        *known = Arc::downgrade(&share);
        share
    }
}

/// Reads a body, and holds a permit from each of `budgets` for each of its bytes.
async fn read(
    body: Body,
    limit: usize,
    budgets: [&Semaphore; 2],
) -> Result<(Vec<u8>, [SemaphorePermit<'_>; 2]), ApiError> {
    let too_large = || {
        ApiError::new(
            ErrorCode::TooLarge,
            format!("the body is over {limit} bytes"),
        )
    };
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large());
    }
    let reserve = |bytes: usize| match budgets.map(|budget| budget.try_acquire_many(bytes as u32)) {
        [Ok(first), Ok(second)] => Ok([first, second]),
        _ => Err(unavailable("the node is busy with other uploads")),
    };
    let (mut bytes, mut held, mut chunks) = (Vec::new(), reserve(0)?, body.into_data_stream());
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|_| unavailable("the body broke off"))?;
        if bytes.len() + chunk.len() > limit {
            return Err(too_large());
        }
        for (held, more) in held.iter_mut().zip(reserve(chunk.len())?) {
            held.merge(more);
        }
        bytes.extend(chunk);
    }
    Ok((bytes, held))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn an_address_that_has_used_its_share_leaves_room_for_others() {
        let [all, greedy, other] = [30, 10, 10].map(Semaphore::new);
        let upload = |share| read(vec![0; 8].into(), 9, [share, &all]);
        let first = upload(&greedy).await.unwrap();
        assert_eq!(
            upload(&greedy).await.unwrap_err().code,
            ErrorCode::Unavailable
        );
        assert!(upload(&other).await.is_ok());
        drop(first);
        assert_eq!(all.available_permits(), 30);
    }
}
