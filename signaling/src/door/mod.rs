//! The one TCP port: pages, API and libp2p's WebSocket.

mod bundle;
mod client_ip;
mod listener;
mod secure;
mod socket;

use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use prometheus_client::registry::Registry;
use serde_json::json;
use tower_http::cors::{Any, CorsLayer};
use wildsum_p2p::net::NodeInfo;
use wildsum_p2p::wire::node::{Abilities, INFO_ROUTE, Refusal, SOCKET_ROUTE};
use wildsum_p2p::wire::ranking::{ApiError, ErrorCode};

pub use self::bundle::Bundle;
pub use self::client_ip::{ClientIp, Proxies};
pub use self::listener::{Listeners, serve};
pub use self::secure::{Https, Secure};
pub use self::socket::{SocketSender, Sockets, sockets};
use crate::census::{Census, lock};
use crate::hub::Handle;
use crate::metrics::Metrics;
use crate::rate::{RateLimiter, network_of};
use crate::tls::Credentials;

/// From a request's headers to the start of its response.
const REQUEST_DEADLINE: Duration = Duration::from_secs(30);

type Missing = dyn Fn(&Uri, &HeaderMap) -> Option<Response> + Send + Sync;

/// What the front door's handlers share.
pub struct Door {
    pub info: NodeInfo,
    pub abilities: Abilities,
    /// What is wrong with the node, though it still serves.
    pub ailment: Box<dyn Fn() -> Option<String> + Send + Sync>,
    /// A page to show where there is none.
    pub missing: Box<Missing>,
    /// If it serves HTTPS itself.
    pub credentials: Option<Arc<Credentials>>,
    pub handle: Handle,
    pub sockets: SocketSender,
    /// The swarm's clients.
    pub census: Census,
    /// WebSockets, whether or not they have finished the handshake that makes them clients.
    pub socket_census: Census,
    pub proxies: Proxies,
    pub rate: Mutex<RateLimiter<IpAddr>>,
    pub bundle: Bundle,
    pub registry: Registry,
    pub metrics: Metrics,
}

/// Our routes and `more`, behind the same limits.
pub fn router(door: Arc<Door>, more: Router) -> Router {
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::CONTENT_TYPE])
        .max_age(Duration::from_secs(24 * 3600));
    Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .route(INFO_ROUTE, get(info))
        .route("/api/v1/rooms", get(rooms))
        .route(SOCKET_ROUTE, get(socket::upgrade))
        .fallback(file)
        .with_state(Arc::clone(&door))
        .merge(more)
        .layer(middleware::from_fn_with_state(door, guard))
        .layer(cors)
}

fn error(code: ErrorCode, message: &str) -> Response {
    let status = StatusCode::from_u16(code.status()).expect("every error has a real status");
    (status, Json(ApiError::new(code, message))).into_response()
}

async fn guard(State(door): State<Arc<Door>>, mut request: Request, next: Next) -> Response {
    door.metrics.http_requests.inc();
    let Some(&ClientIp(peer)) = request.extensions().get() else {
        return error(ErrorCode::BadRequest, "the request has no address");
    };
    let client = door.proxies.client(peer, request.headers());
    if !lock(&door.rate).allow(network_of(client)) {
        door.metrics.refused("http_rate");
        let refusal = error(ErrorCode::RateLimited, &Refusal::TooFast.to_string());
        return ([(header::RETRY_AFTER, "1")], refusal).into_response();
    }
    request.extensions_mut().insert(ClientIp(client));
    if door.proxies.report_https(peer, request.headers()) {
        request.extensions_mut().insert(Https);
    }
    let answered = tokio::time::timeout(REQUEST_DEADLINE, next.run(request)).await;
    let late = |_| error(ErrorCode::Unavailable, "the request took too long");
    let mut response = answered.unwrap_or_else(late);
    let nosniff = HeaderValue::from_static("nosniff");
    (response.headers_mut()).insert(header::X_CONTENT_TYPE_OPTIONS, nosniff);
    response
}

async fn file(door: State<Arc<Door>>, method: Method, uri: Uri, headers: HeaderMap) -> Response {
    let reads = method == Method::GET || method == Method::HEAD;
    let found = bundle::serve(door.clone(), method, uri.clone(), headers.clone()).await;
    match reads && found.status() == StatusCode::NOT_FOUND {
        true => (door.missing)(&uri, &headers).unwrap_or(found),
        false => found,
    }
}

async fn health(State(door): State<Arc<Door>>) -> Response {
    let uncertified = door.credentials.as_ref().and_then(|held| held.ailment());
    match (door.handle.is_running(), uncertified.or_else(&door.ailment)) {
        (false, _) => stopping(),
        (true, Some(ailment)) => error(ErrorCode::Unavailable, &ailment),
        (true, None) => "ok\n".into_response(),
    }
}

fn stopping() -> Response {
    error(ErrorCode::Unavailable, "the node is stopping")
}

async fn metrics(State(door): State<Arc<Door>>) -> Response {
    const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    let mut text = String::new();
    match prometheus_client::encoding::text::encode(&mut text, &door.registry) {
        Ok(()) => ([(header::CONTENT_TYPE, OPEN_METRICS)], text).into_response(),
        Err(_) => error(ErrorCode::Unavailable, "a metric is malformed"),
    }
}

#[derive(serde::Serialize)]
struct About {
    #[serde(flatten)]
    info: NodeInfo,
    #[serde(flatten)]
    abilities: Abilities,
}

async fn info(
    State(door): State<Arc<Door>>,
    Extension(ClientIp(client)): Extension<ClientIp>,
) -> impl IntoResponse {
    let info = NodeInfo {
        trusted: door.handle.trusted(),
        accepting: door.census.has_space(client),
        ..door.info.clone()
    };
    let abilities = door.abilities.clone();
    (
        [(header::CACHE_CONTROL, "no-store")],
        Json(About { info, abilities }),
    )
}

async fn rooms(State(door): State<Arc<Door>>) -> Response {
    let Some(listings) = door.handle.public_rooms().await else {
        return stopping();
    };
    let rooms = listings.iter().map(|room| {
        json!({
            "code": room.code.to_string(),
            "host": room.host,
            "name": room.host_name,
            "game": room.game,
            "summary": room.words(),
            "version": room.version(),
            "seats": room.seats,
            "taken": room.taken,
            "rated": room.rated,
            "locked": room.lock.is_some(),
            "started": room.started,
        })
    });
    Json(json!({ "rooms": rooms.collect::<Vec<_>>() })).into_response()
}
