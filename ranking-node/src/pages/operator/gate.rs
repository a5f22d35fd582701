//! Who may see the operator's page: a browser that has given the secret, on a line that nobody can
//! overhear, and only by going there itself.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{AppendHeaders, IntoResponse, Response};
use maud::html;
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::entropy;
use wildsum_signal::{ClientIp, Https};

use crate::pages::Sheet;

const SESSION: Duration = Duration::from_secs(12 * 3600);
const MAX_SESSIONS: usize = 64;

/// The game's page has the same origin, so it must not frame this one or hold its window either.
const SHIELD: [(&str, &str); 5] = [
    ("cache-control", "no-store"),
    ("x-frame-options", "DENY"),
    ("cross-origin-opener-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-robots-tag", "noindex"),
];

const OVERHEARD: &str = "Over plain HTTP, others could overhear the secret. Open this page at \
    http://localhost on the node's own machine, or give the node an https address with --tls.";
pub const FOREIGN: &str = "This page answers only its own links and forms. Open it again.";

pub fn closed(why: &str) -> Response {
    let title = "The operator's page is closed";
    let content = html! { h1 { (title) } p.muted { (why) } };
    (StatusCode::FORBIDDEN, Sheet::new(title, "", content)).into_response()
}

pub async fn guard(request: Request, next: Next) -> Response {
    let response = if !is_private(&request) {
        closed(OVERHEARD)
    } else if !is_own(&request) {
        closed(FOREIGN)
    } else {
        next.run(request).await
    };
    (AppendHeaders(SHIELD), response).into_response()
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    Some(headers.get(name)?.to_str().unwrap_or_default())
}

/// A proxy that the operator has not named comes from loopback too, but shows in the headers.
fn is_private(request: &Request) -> bool {
    let (extensions, headers) = (request.extensions(), request.headers());
    let host = text(headers, "host").and_then(|host| host.parse::<Authority>().ok());
    let names_this_machine = host.is_some_and(|host| {
        let address = host.host().trim_matches(['[', ']']).parse::<IpAddr>();
        host.host().eq_ignore_ascii_case("localhost") || address.is_ok_and(|ip| ip.is_loopback())
    });
    let proxied = ["forwarded", "x-forwarded-for", "x-real-ip", "via"];
    extensions.get::<Https>().is_some()
        || (extensions
            .get()
            .is_some_and(|ClientIp(ip)| ip.is_loopback())
            && names_this_machine
            && !proxied.iter().any(|name| headers.contains_key(*name)))
}

/// Refuses scripts, the game's own included, and the forms of other sites.
fn is_own(request: &Request) -> bool {
    let said = |name| text(request.headers(), name);
    let from_here = match (said("sec-fetch-site"), said("origin")) {
        (Some(site), _) => site == "same-origin",
        (None, Some(origin)) => origin.split_once("://").map(|(_, host)| host) == said("host"),
        (None, None) => true,
    };
    said("sec-fetch-mode").is_none_or(|mode| mode == "navigate")
        && (from_here || request.method() == Method::GET)
}

struct Session {
    /// The hash of its cookie and of the secret that it gave, so that a new secret ends it.
    id: Hash,
    until: Instant,
    /// What its last form did.
    news: Option<News>,
}

pub type News = Result<String, String>;

/// A browser that is signed in.
#[derive(Clone, Copy)]
pub struct Pass(Hash);

impl Pass {
    /// What its forms carry, which no other page can know.
    pub fn token(self) -> Hash {
        Hash::of("operator's form", &self.0)
    }
}

pub struct Sessions {
    /// Cookies know nothing of ports, so each node on a machine has its own name for one.
    cookie: String,
    open: Mutex<VecDeque<Session>>,
}

impl Sessions {
    pub fn new(node: PlayerKey) -> Self {
        Self {
            cookie: format!("operator-{node:?}"),
            open: Mutex::default(),
        }
    }

    fn open(&self) -> MutexGuard<'_, VecDeque<Session>> {
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        open.retain(|session| Instant::now() < session.until);
        open
    }

    /// Gives the cookie to set. With no path, it goes to this folder alone, under a proxy's too.
    pub fn start(&self, secret: Hash, https: bool) -> String {
        let (value, mut open) = (Hash(entropy::seed()).to_string(), self.open());
        open.truncate(MAX_SESSIONS - 1);
        open.push_front(Session {
            id: id_of(&value, secret),
            until: Instant::now() + SESSION,
            news: None,
        });
        let secure = if https { "; Secure" } else { "" };
        format!("{}={value}; HttpOnly; SameSite=Strict{secure}", self.cookie)
    }

    pub fn pass(&self, headers: &HeaderMap, secret: Hash) -> Option<Pass> {
        let lines = headers.get_all(header::COOKIE).iter();
        let cookies = lines.flat_map(|line| line.to_str().unwrap_or_default().split(';'));
        let values =
            cookies.filter_map(|it| it.trim().strip_prefix(&self.cookie)?.strip_prefix('='));
        let (mut ids, open) = (values.map(|value| id_of(value, secret)), self.open());
        ids.find(|id| open.iter().any(|session| session.id == *id))
            .map(Pass)
    }

    pub fn end(&self, pass: Pass) {
        self.open().retain(|session| session.id != pass.0);
    }

    /// Leaves news for the next page, and gives what was left before.
    pub fn swap_news(&self, pass: Pass, news: Option<News>) -> Option<News> {
        let mut open = self.open();
        let session = open.iter_mut().find(|session| session.id == pass.0)?;
        std::mem::replace(&mut session.news, news)
    }
}

fn id_of(cookie: &str, secret: Hash) -> Hash {
    Hash::of("operator's session", &(cookie, secret))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_machine_needs_https_whatever_host_it_names() {
        let from = |ip: &str| {
            let request = Request::builder().header("host", "[::1]:2424");
            request.extension(ClientIp(ip.parse().unwrap()))
        };
        let requests = [
            from("::1"),
            from("192.0.2.1"),
            from("192.0.2.1").extension(Https),
        ];
        let private = requests.map(|it| is_private(&it.body(Default::default()).unwrap()));
        assert_eq!(private, [true, false, true]);
    }
}
