//! Takes TCP connections, within bounds on their number and on how long they may stay silent.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinSet;

use super::{ClientIp, Door};
use crate::census::Census;
use crate::config::Limits;

/// For a request's headers, and so also for an idle connection.
const HEADER_DEADLINE: Duration = Duration::from_secs(15);
/// Ends a download that is never read. A WebSocket is not bound by it.
const CONNECTION_LIFETIME: Duration = Duration::from_secs(600);
/// How long requests under way get to finish when the node stops.
const DRAIN: Duration = Duration::from_secs(3);
const BUSY: &[u8] = b"HTTP/1.1 429 Too Many Requests\r\nretry-after: 5\r\nconnection: close\r\n\
    content-type: application/json\r\naccess-control-allow-origin: *\r\n\r\n\
    {\"error\":\"rate_limited\",\"message\":\"the node has too many connections open\"}";

/// Serves until `stop`'s sender is dropped.
pub async fn serve(
    listener: TcpListener,
    door: Arc<Door>,
    router: Router,
    limits: Limits,
    mut stop: watch::Receiver<()>,
) {
    let limits = limits.http_connections();
    let direct = Census::new(limits);
    // A proxy speaks for everyone.
    let proxied = Census::new(Limits {
        per_address: limits.clients,
        ..limits
    });
    let mut connections = JoinSet::new();
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(_) = connections.join_next() => continue,
            _ = stop.changed() => break,
        };
        let (stream, peer) = match accepted {
            Ok((stream, peer)) => (stream, peer.ip().to_canonical()),
            Err(error) => {
                tracing::warn!(%error, "cannot take a connection");
                tokio::time::sleep(Duration::from_millis(250)).await;
                continue;
            }
        };
        let census = match door.proxies.include(peer) {
            true => &proxied,
            false => &direct,
        };
        let Some(place) = census.admit(peer) else {
            door.metrics.refused("http_connections");
            if let Ok(mut stream) = stream.into_std() {
                std::io::Write::write(&mut stream, BUSY).ok();
            }
            continue;
        };
        let talking = talk(stream, peer, router.clone(), stop.clone());
        connections.spawn(async move {
            tokio::time::timeout(CONNECTION_LIFETIME, talking)
                .await
                .ok();
            drop(place);
        });
    }
    drop(listener);
    let drained = async { while connections.join_next().await.is_some() {} };
    tokio::time::timeout(DRAIN, drained).await.ok();
}

async fn talk(stream: TcpStream, peer: IpAddr, router: Router, mut stop: watch::Receiver<()>) {
    // A move is a small write that must not wait for the one before it to be acknowledged.
    stream.set_nodelay(true).ok();
    let routes = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(ClientIp(peer));
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_DEADLINE)
        .max_buf_size(64 * 1024)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    let ended = tokio::select! {
        ended = connection.as_mut() => ended,
        _ = stop.changed() => {
            connection.as_mut().graceful_shutdown();
            connection.await
        }
    };
    if let Err(error) = ended {
        tracing::trace!(%peer, %error, "an HTTP connection broke");
    }
}
