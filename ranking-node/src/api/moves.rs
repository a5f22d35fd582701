//! The routes that hand a sealed profile on. `submit` has the one that takes it in.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use wildsum_p2p::wire::ranking::MoveStatus;

use super::address::Segment;
use super::{Refusal, Reply, not_found};
use crate::desk::Desk;

pub fn routes(desk: Arc<Desk>) -> Router {
    Router::new()
        .route("/api/v1/moves/{move}", get(status))
        .route("/api/v1/moves/{move}/take", post(take))
        .with_state(desk)
}

async fn status(State(desk): State<Arc<Desk>>, id: Segment) -> Reply<MoveStatus> {
    Ok(Json(desk.moves().status(id.parse("move")?, Instant::now())))
}

async fn take(State(desk): State<Arc<Desk>>, id: Segment) -> Result<Vec<u8>, Refusal> {
    let sealed = desk.moves().take(id.parse("move")?, Instant::now());
    Ok(sealed.ok_or_else(|| not_found("such move waiting"))?)
}
