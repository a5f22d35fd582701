//! What a node with its own certificate adds: TLS on its port, and a plain port that leads there.

use std::sync::Arc;

use axum::Router;
use axum::extract::Path;
use axum::http::{StatusCode, Uri};
use axum::response::Redirect;
use axum::routing::get;
use tokio_rustls::TlsAcceptor;
use wildsum_p2p::net::NodeUrl;

use crate::tls::Credentials;

/// An extension of every request that its client sent over TLS, to us or to a named proxy.
#[doc(hidden)]
#[derive(Debug, Clone, Copy)]
pub struct Https;

#[derive(Clone)]
pub struct Secure {
    pub acceptor: TlsAcceptor,
    /// For plain HTTP: the authority's challenge, and a redirect for all else.
    pub signpost: Router,
}

impl Secure {
    pub fn new(credentials: Arc<Credentials>, url: NodeUrl) -> Self {
        let acceptor = Arc::clone(&credentials).acceptor();
        let challenge = move |Path(token): Path<String>| {
            std::future::ready(credentials.answer(&token).ok_or(StatusCode::NOT_FOUND))
        };
        // To our own URL, whatever host the request names.
        let redirect = move |asked: Uri| {
            let page = asked.path_and_query().map_or("", |page| page.as_str());
            std::future::ready(Redirect::permanent(&url.join(page)))
        };
        let signpost = Router::new()
            .route("/.well-known/acme-challenge/{token}", get(challenge))
            .fallback(redirect);
        Self { acceptor, signpost }
    }
}
