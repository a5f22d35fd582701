//! Requests from a desktop or a node.

use std::io::ErrorKind;
use std::sync::LazyLock;
use std::time::Duration;

use ureq::http::{self, Method, Request, header};
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, Proxy};
use webpki_root_certs::TLS_SERVER_ROOT_CERTS;

use super::{Cause, DEADLINE, HttpError, Response, Upload, proxy};
use crate::net::stack::system_roots;

const MAX_BODY_BYTES: u64 = 32 << 20;

/// The system's authorities and Mozilla's, in DER, as the WebSocket trusts. Windows lists only
/// those that its own programs have met so far.
pub fn trusted_roots() -> &'static [Vec<u8>] {
    static ROOTS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
        let mozilla = TLS_SERVER_ROOT_CERTS.iter().map(|root| root.to_vec());
        system_roots().iter().cloned().chain(mozilla).collect()
    });
    &ROOTS
}

pub(super) async fn fetch(url: String, upload: Upload) -> Result<Response, HttpError> {
    let request = match upload {
        Some((kind, body)) => Request::post(url)
            .header(header::CONTENT_TYPE, kind)
            .body(body),
        None => Request::get(url).body(Vec::new()),
    };
    let request = request.map_err(|error| HttpError::Failed(error.to_string()))?;
    let response = exchange(request, DEADLINE).await?;
    Ok(Response {
        status: response.status().as_u16(),
        body: response.into_body(),
    })
}

/// On a thread of its own, since tokio would wait for a blocking task before the program exits.
pub async fn exchange(
    request: Request<Vec<u8>>,
    deadline: Duration,
) -> Result<http::Response<Vec<u8>>, HttpError> {
    let (reply, answer) = futures::channel::oneshot::channel();
    let work = move || {
        let proxy = proxy::for_url(&request.uri().to_string());
        let response = send(request, proxy.clone(), deadline).map_err(|error| match proxy {
            Some(proxy) => HttpError::Failed(proxy::blame(&proxy, explain(error))),
            None => explain(error),
        });
        drop(reply.send(response));
    };
    let spawned = std::thread::Builder::new().spawn(work);
    spawned.map_err(|error| HttpError::Failed(error.to_string()))?;
    answer.await.unwrap_or(Err(HttpError::Timeout))
}

fn send(
    request: Request<Vec<u8>>,
    proxy: Option<Proxy>,
    deadline: Duration,
) -> Result<http::Response<Vec<u8>>, ureq::Error> {
    let mut tls = TlsConfig::builder();
    if request.uri().scheme_str() == Some("https") {
        let roots = trusted_roots().iter().map(|der| Certificate::from_der(der));
        tls = tls.root_certs(RootCerts::from(roots));
    }
    // The game's own connection follows no redirects, so this must not.
    let agent = Agent::config_builder()
        .proxy(proxy)
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_global(Some(deadline))
        .tls_config(tls.build())
        .build()
        .new_agent();
    let response = match request.method() == Method::POST {
        true => agent.run(request)?,
        false => agent.run(request.map(drop))?,
    };
    let (head, body) = response.into_parts();
    let body = body.into_with_config().limit(MAX_BODY_BYTES);
    Ok(http::Response::from_parts(head, body.read_to_vec()?))
}

fn explain(error: ureq::Error) -> HttpError {
    match error {
        ureq::Error::Timeout(_) => HttpError::Timeout,
        ureq::Error::HostNotFound => Cause::UnknownName.into(),
        ureq::Error::Io(error) if error.kind() == ErrorKind::ConnectionRefused => {
            Cause::NotListening.into()
        }
        ureq::Error::Io(error) => HttpError::Failed(error.to_string()),
        error => HttpError::Failed(error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bundled_authorities_are_trusted_beside_the_system_s() {
        let (system, bundled) = trusted_roots().split_at(system_roots().len());
        assert_eq!(system, system_roots());
        let is_lets_encrypt = |der: &Vec<u8>| der.windows(12).any(|name| name == b"ISRG Root X1");
        assert!(bundled.iter().any(is_lets_encrypt));
    }
}
