//! The routes that take something in.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::extract::Extension;
use axum::routing::{MethodRouter, post};
use axum::{Json, Router};
use futures::StreamExt;
use tokio::sync::{Semaphore, SemaphorePermit};
use wildsum_p2p::wire::ranking::{ApiError, ErrorCode};
use wildsum_signal::ClientIp;

use super::Refusal;
use crate::desk::Desk;
use crate::limits::{RECORD_BYTES, SIGNED_BODY_BYTES, UPLOAD_BYTES};
use crate::metrics;
use crate::store::unavailable;

pub fn routes(desk: Arc<Desk>) -> Router {
    let door = Door {
        desk,
        memory: Arc::new(Semaphore::new(UPLOAD_BYTES)),
    };
    Router::new()
        .route("/api/v1/games", door.takes(RECORD_BYTES, Desk::take_record))
        .route(
            "/api/v1/tickets",
            door.takes(SIGNED_BODY_BYTES, Desk::issue_ticket),
        )
        .route(
            "/api/v1/runs",
            door.takes(SIGNED_BODY_BYTES, Desk::take_run),
        )
        .route(
            "/api/v1/daily",
            door.takes(SIGNED_BODY_BYTES, Desk::take_daily),
        )
        .route(
            "/api/v1/names",
            door.takes(SIGNED_BODY_BYTES, Desk::take_rename),
        )
}

#[derive(Clone)]
struct Door {
    desk: Arc<Desk>,
    /// A permit for each byte of all the bodies in memory.
    memory: Arc<Semaphore>,
}

impl Door {
    fn takes<T, F>(&self, limit: usize, take: fn(Arc<Desk>, IpAddr, Vec<u8>) -> F) -> MethodRouter
    where
        T: serde::Serialize + 'static,
        F: Future<Output = Result<T, ApiError>> + Send + 'static,
    {
        let door = self.clone();
        post(
            move |Extension(ClientIp(from)): Extension<ClientIp>, body: Body| async move {
                let taken = async {
                    let (bytes, _memory) = door.read(body, limit).await?;
                    take(door.desk.clone(), from, bytes).await
                };
                taken.await.map(Json).map_err(|error| {
                tracing::debug!(%from, code = ?error.code, cause = ?error.message, "refused a submission");
                metrics::count(&door.desk.metrics.refused, "code", error.code);
                Refusal(error)
            })
            },
        )
    }

    async fn read(
        &self,
        body: Body,
        limit: usize,
    ) -> Result<(Vec<u8>, SemaphorePermit<'_>), ApiError> {
        let too_large = || {
            ApiError::new(
                ErrorCode::TooLarge,
                format!("the body is over {limit} bytes"),
            )
        };
        if body.size_hint().lower() > limit as u64 {
            return Err(too_large());
        }
        let reserve = |bytes: usize| {
            let permit = self.memory.try_acquire_many(bytes as u32);
            permit.map_err(|_| unavailable("the node is busy with other uploads"))
        };
        let (mut bytes, mut held, mut chunks) = (Vec::new(), reserve(0)?, body.into_data_stream());
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|_| unavailable("the body broke off"))?;
            if bytes.len() + chunk.len() > limit {
                return Err(too_large());
            }
            held.merge(reserve(chunk.len())?);
            bytes.extend(chunk);
        }
        Ok((bytes, held))
    }
}
