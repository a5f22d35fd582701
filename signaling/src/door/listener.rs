//! Takes TCP connections, within bounds on their number and on how long they may stay silent.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinSet;

use super::{ClientIp, Door, Https, Secure};
use crate::census::Census;
use crate::config::Limits;

/// For a TLS handshake; and for a request's headers, and so also for an idle connection.
const HEADER_DEADLINE: Duration = Duration::from_secs(15);
/// Ends a download that is never read. A WebSocket is not bound by it.
const CONNECTION_LIFETIME: Duration = Duration::from_secs(600);
/// How long requests under way get to finish when the node stops.
const DRAIN: Duration = Duration::from_secs(3);
const BUSY: &[u8] = b"HTTP/1.1 429 Too Many Requests\r\nretry-after: 5\r\nconnection: close\r\n\
    content-type: application/json\r\naccess-control-allow-origin: *\r\n\r\n\
    {\"error\":\"rate_limited\",\"message\":\"the node has too many connections open\"}";

/// The first byte from a client that speaks TLS.
const HANDSHAKE: u8 = 22;

pub struct Listeners {
    pub main: TcpListener,
    /// For a node with its own certificate, which also has a port for plain HTTP.
    pub secure: Option<(Secure, TcpListener)>,
}

/// What a connection is offered.
enum Welcome {
    Plain(Router),
    /// The site over TLS. Without it, only this machine and named proxies get more than a redirect.
    Secure {
        secure: Secure,
        site: Router,
    },
}

impl Listeners {
    async fn accept(&self, site: &Router) -> io::Result<(TcpStream, SocketAddr, Welcome)> {
        let site = site.clone();
        let (accepted, welcome) = match &self.secure {
            None => (self.main.accept().await, Welcome::Plain(site)),
            Some((secure, http)) => tokio::select! {
                accepted = self.main.accept() => (accepted, Welcome::Secure { secure: secure.clone(), site }),
                accepted = http.accept() => (accepted, Welcome::Plain(secure.signpost.clone())),
            },
        };
        accepted.map(|(stream, peer)| (stream, peer, welcome))
    }
}

/// Serves until `stop`'s sender is dropped.
pub async fn serve(
    listeners: Listeners,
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
            accepted = listeners.accept(&router) => accepted,
            Some(_) = connections.join_next() => continue,
            _ = stop.changed() => break,
        };
        let (stream, peer, welcome) = match accepted {
            Ok((stream, peer, welcome)) => (stream, peer.ip().to_canonical(), welcome),
            Err(error) => {
                tracing::warn!(%error, "cannot take a connection");
                tokio::time::sleep(Duration::from_millis(250)).await;
                continue;
            }
        };
        let is_proxy = door.proxies.include(peer);
        let census = if is_proxy { &proxied } else { &direct };
        let Some(place) = census.admit(peer) else {
            door.metrics.refused("http_connections");
            if let Ok(mut stream) = stream.into_std() {
                std::io::Write::write(&mut stream, BUSY).ok();
            }
            continue;
        };
        let talking = greet(stream, peer, is_proxy, welcome, stop.clone());
        connections.spawn(async move {
            if let Ok(Err(error)) = tokio::time::timeout(CONNECTION_LIFETIME, talking).await {
                tracing::trace!(%peer, %error, "an HTTP connection broke");
            }
            drop(place);
        });
    }
    drop(listeners);
    let drained = async { while connections.join_next().await.is_some() {} };
    tokio::time::timeout(DRAIN, drained).await.ok();
}

async fn greet(
    stream: TcpStream,
    peer: IpAddr,
    is_proxy: bool,
    welcome: Welcome,
    stop: watch::Receiver<()>,
) -> io::Result<()> {
    // A move is a small write that must not wait for the one before it to be acknowledged.
    stream.set_nodelay(true).ok();
    let plain = match welcome {
        Welcome::Plain(router) => router,
        Welcome::Secure { secure, site } => {
            let mut first = [0];
            in_time(stream.peek(&mut first), stop.clone()).await?;
            if first == [HANDSHAKE] {
                let stream = in_time(secure.acceptor.accept(stream), stop.clone()).await?;
                return talk(stream, peer, Some(Https), site, stop).await;
            }
            let is_local = stream.local_addr()?.ip().to_canonical() == peer;
            if is_local || is_proxy {
                site
            } else {
                secure.signpost
            }
        }
    };
    talk(stream, peer, None, plain, stop).await
}

async fn in_time<T>(
    step: impl Future<Output = io::Result<T>>,
    mut stop: watch::Receiver<()>,
) -> io::Result<T> {
    tokio::select! {
        done = tokio::time::timeout(HEADER_DEADLINE, step) => done?,
        _ = stop.changed() => Err(io::ErrorKind::Interrupted.into()),
    }
}

async fn talk(
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    peer: IpAddr,
    https: Option<Https>,
    router: Router,
    mut stop: watch::Receiver<()>,
) -> io::Result<()> {
    let routes = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(ClientIp(peer));
        if let Some(https) = https {
            request.extensions_mut().insert(https);
        }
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
    ended.map_err(io::Error::other)
}
