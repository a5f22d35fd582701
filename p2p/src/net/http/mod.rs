//! Plain HTTP requests with a deadline, on both platforms.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod proxy;

use std::time::Duration;

#[cfg(not(target_arch = "wasm32"))]
use self::native as platform;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use self::native::{exchange, trusted_roots};

const DEADLINE: Duration = Duration::from_secs(8);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Response {
    pub status: u16,
    pub body: Vec<u8>,
}

/// No response came. A response with any status is not an error.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HttpError {
    #[error("it did not answer in time")]
    Timeout,
    #[error("{0}")]
    Failed(String),
}

/// The failures that we put into words ourselves, so that the app can translate them.
#[doc(hidden)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("its name was not found")]
    UnknownName,
    #[error("nothing is listening there")]
    NotListening,
    #[error("it is down, or this device is offline")]
    DownOrOffline,
    #[error("it redirects elsewhere, so check for http:// or https://")]
    Redirects,
    #[error("its server says that it is down")]
    ServerError,
}

impl From<Cause> for HttpError {
    fn from(cause: Cause) -> Self {
        Self::Failed(cause.to_string())
    }
}

impl HttpError {
    /// `None` for a timeout, and for the system's own words.
    #[doc(hidden)]
    pub fn known_cause(&self) -> Option<Cause> {
        use Cause::*;
        let all = [
            UnknownName,
            NotListening,
            DownOrOffline,
            Redirects,
            ServerError,
        ];
        all.into_iter().find(|cause| *self == Self::from(*cause))
    }
}

pub async fn get(url: impl Into<String>) -> Result<Response, HttpError> {
    fetch(url.into(), None).await
}

pub async fn post(
    url: impl Into<String>,
    content_type: &'static str,
    body: Vec<u8>,
) -> Result<Response, HttpError> {
    fetch(url.into(), Some((content_type, body))).await
}

type Upload = Option<(&'static str, Vec<u8>)>;

async fn fetch(url: String, upload: Upload) -> Result<Response, HttpError> {
    let answer = super::timeout(DEADLINE, platform::fetch(url, upload)).await;
    answer.unwrap_or(Err(HttpError::Timeout))
}

#[cfg(target_arch = "wasm32")]
mod platform {
    use super::{Cause, HttpError, Response, Upload};

    pub(crate) async fn fetch(url: String, upload: Upload) -> Result<Response, HttpError> {
        let request = match upload {
            Some((kind, body)) => {
                let headers = ehttp::Headers::new(&[("Content-Type", kind)]);
                ehttp::Request::post(url, body).with_headers(headers)
            }
            None => ehttp::Request::get(url),
        };
        // Browsers keep the cause from the page.
        let unknown = |_| HttpError::from(Cause::DownOrOffline);
        let response = ehttp::fetch_async(request).await.map_err(unknown)?;
        Ok(Response {
            status: response.status,
            body: response.bytes,
        })
    }
}
