//! Addresses that name no page: those with a slash too many, and the rest.

use axum::http::{HeaderMap, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use wildsum_p2p::wire::node::Club;

use super::{Sorry, words};
use crate::api::not_found;

const SECTIONS: [&str; 5] = ["leaderboard", "daily", "players", "games", "operator"];

/// `None` leaves a program its JSON.
pub fn missing(club: &Club, uri: &Uri, headers: &HeaderMap) -> Option<Response> {
    let path = uri.path().strip_prefix('/')?;
    let root = format!("./{}", "../".repeat(path.matches('/').count()));
    let first = path.split('/').next()?;
    let is_ours = SECTIONS.contains(&first);
    if is_ours && path.ends_with('/') {
        let query = uri.query().map_or(String::new(), |it| format!("?{it}"));
        let page = path.trim_end_matches('/');
        return Some(Redirect::temporary(&format!("{root}{page}{query}")).into_response());
    }
    let accepted = headers.get(header::ACCEPT).and_then(|it| it.to_str().ok());
    let is_browser = accepted.is_some_and(|kinds| kinds.contains("text/html"));
    (is_ours || (is_browser && first != "api")).then(|| {
        words::speaking(headers, || {
            let (status, sheet) = Sorry(not_found("such page")).sheet();
            (status, sheet.page(club, &root)).into_response()
        })
    })
}
