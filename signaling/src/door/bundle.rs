//! Serves the browser client, precompressed, from the binary or from a folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use wildsum_engine::hash::Hash;
use wildsum_p2p::wire::ranking::ErrorCode;

use super::{Door, error};
use crate::StartError;
use crate::client_build::folder_beside;

static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/bundle.rs"));

const INDEX: &str = "index.html";
/// Files here have their content's hash in their names.
const HASHED: &str = "assets/";
/// Each encoding with its files' suffix, best first.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

pub enum Bundle {
    /// What is inside the program at this path, or has been built beside it.
    Own(Option<PathBuf>),
    Folder(PathBuf),
}

impl Bundle {
    pub fn open(web_dir: Option<PathBuf>) -> Result<Self, StartError> {
        match web_dir {
            Some(dir) if dir.join(INDEX).is_file() => Ok(Self::Folder(dir)),
            Some(dir) => Err(StartError::WebDir(dir)),
            None => Ok(Self::Own(std::env::current_exe().ok())),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.folder().is_none() && EMBEDDED.is_empty()
    }

    /// Looked for each time, since `cargo play` builds the client while the node runs.
    fn folder(&self) -> Option<PathBuf> {
        match self {
            Self::Own(program) => built_beside(program.as_ref()?, !EMBEDDED.is_empty()),
            Self::Folder(dir) => Some(dir.clone()),
        }
    }

    async fn read(&self, name: &str) -> Option<Bytes> {
        match self.folder() {
            None => {
                let (_, bytes) = EMBEDDED.iter().find(|(embedded, _)| *embedded == name)?;
                Some(Bytes::from_static(bytes))
            }
            Some(dir) => {
                let path = dir.join(name);
                let read = tokio::task::spawn_blocking(|| std::fs::read(path)).await;
                Some(read.ok()?.ok()?.into())
            }
        }
    }

    /// The smallest form of a file that the client can read, and its encoding.
    async fn best(&self, name: &str, request: &HeaderMap) -> Option<(Bytes, Option<&'static str>)> {
        for (encoding, suffix) in ENCODINGS {
            if accepts(request, encoding)
                && let Some(bytes) = self.read(&format!("{name}{suffix}")).await
            {
                return Some((bytes, Some(encoding)));
            }
        }
        Some((self.read(name).await?, None))
    }
}

/// The client beside `program`, unless that has a later one inside it.
fn built_beside(program: &Path, embeds: bool) -> Option<PathBuf> {
    let written = |file: &Path| file.metadata().and_then(|file| file.modified()).ok();
    let folder = folder_beside(program);
    let built = written(&folder.join(INDEX))?;
    (!embeds || Some(built) > written(program)).then_some(folder)
}

pub async fn serve(
    State(door): State<Arc<Door>>,
    method: Method,
    uri: Uri,
    request: HeaderMap,
) -> Response {
    let not_found = || error(ErrorCode::NotFound, "there is no such page");
    let name = file_name(uri.path()).filter(|_| method == Method::GET || method == Method::HEAD);
    let Some(name) = name else {
        return not_found();
    };
    let Some((bytes, encoding)) = door.bundle.best(name, &request).await else {
        return match name {
            INDEX => Html(include_str!("no_bundle.html")).into_response(),
            _ => not_found(),
        };
    };
    let mut headers = HeaderMap::new();
    let mut set = |name, value| headers.insert(name, HeaderValue::from_static(value));
    set(header::CONTENT_TYPE, content_type(name));
    set(header::VARY, "accept-encoding");
    if let Some(encoding) = encoding {
        set(header::CONTENT_ENCODING, encoding);
    }
    if name.starts_with(HASHED) {
        set(header::CACHE_CONTROL, "public, max-age=31536000, immutable");
        return (headers, bytes).into_response();
    }
    set(header::CACHE_CONTROL, "no-cache");
    let tag = format!("\"{}\"", Hash::of("etag", &bytes[..]));
    let cached = request.get(header::IF_NONE_MATCH);
    let fresh = cached.is_some_and(|tags| tags.to_str().is_ok_and(|tags| tags.contains(&tag)));
    let tag = [(header::ETAG, tag)];
    match fresh {
        true => (StatusCode::NOT_MODIFIED, headers, tag).into_response(),
        false => (headers, tag, bytes).into_response(),
    }
}

/// The file that a path asks for, if it is a plain name that stays inside the bundle.
fn file_name(path: &str) -> Option<&str> {
    let plain = |part: &str| {
        let allowed = |c: char| c.is_ascii_alphanumeric() || "._-".contains(c);
        part.starts_with(|c: char| c.is_ascii_alphanumeric()) && part.chars().all(allowed)
    };
    match path.strip_prefix('/')? {
        "" => Some(INDEX),
        name => name.split('/').all(plain).then_some(name),
    }
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let lines = request.get_all(header::ACCEPT_ENCODING).iter();
    let mut offers = lines.flat_map(|line| line.to_str().unwrap_or_default().split(','));
    offers.any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let refused = weight.trim().strip_prefix("q=").map(str::parse) == Some(Ok(0.0));
        name.trim().eq_ignore_ascii_case(encoding) && !refused
    })
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "webmanifest" => "application/manifest+json",
        "json" => "application/json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_beside_the_program_counts_once_whole_and_unless_a_later_one_is_inside() {
        let programs = tempfile::tempdir().unwrap();
        let program = programs.path().join("wildsum");
        let folder = folder_beside(&program);
        let write = |file: &Path, day: u64| {
            let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(day * 86_400);
            let file = std::fs::File::create(file).unwrap();
            file.set_modified(time).unwrap();
        };
        write(&program, 2);
        std::fs::create_dir(&folder).unwrap();
        assert_eq!(built_beside(&program, false), None);
        write(&folder.join(INDEX), 1);
        assert_eq!(built_beside(&program, false), Some(folder.clone()));
        assert_eq!(built_beside(&program, true), None);
        write(&folder.join(INDEX), 3);
        assert_eq!(built_beside(&program, true), Some(folder));
    }

    #[test]
    fn no_path_leaves_the_bundle() {
        assert_eq!(file_name("/"), Some(INDEX));
        assert_eq!(file_name("/assets/a-1.js"), Some("assets/a-1.js"));
        for path in [
            "/../a",
            "/a/../../b",
            "//a",
            "/%2e%2e/a",
            "/a\\b",
            "/C:/a",
            "/.git",
        ] {
            assert_eq!(file_name(path), None, "{path}");
        }
    }
}
