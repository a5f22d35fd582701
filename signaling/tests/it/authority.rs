//! An ACME authority on loopback. It checks challenges but no signatures; `cargo xtask netns tls`
//! uses a real one.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use axum::{Json, Router};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio_rustls::rustls::RootCertStore;
use wildsum_p2p::net::http;
use x509_parser::prelude::{FromDer, X509CertificationRequest};

use crate::fixture::*;

const DAY: Duration = Duration::from_secs(24 * 3600);

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Willing,
    /// Its certificates are due for renewal from the start.
    Stingy,
    /// Its certificates have expired from the start.
    Late,
    /// It wants every certificate replaced.
    Recalling,
    Down,
    Limiting,
    Refusing,
    /// Its challenge reaches some other server.
    Misled,
    /// Its certificates are for another host.
    Confused,
}

#[derive(Default)]
pub struct Books {
    pub mood: Mood,
    /// Where challenges are fetched.
    pub http_port: Option<u16>,
    pub orders: Vec<Value>,
    pub issued: Vec<String>,
    status: &'static str,
}

pub struct Authority {
    url: String,
    issuer: CertifiedIssuer<'static, KeyPair>,
    pub books: watch::Sender<Books>,
}

impl Authority {
    pub async fn start(mood: Mood) -> Arc<Self> {
        let listener = TcpListener::bind((LOOPBACK, 0)).await.unwrap();
        let mut root = CertificateParams::default();
        root.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        let authority = Arc::new(Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            issuer: CertifiedIssuer::self_signed(root, KeyPair::generate().unwrap()).unwrap(),
            books: watch::Sender::default(),
        });
        authority.turn(mood);
        let routes = Router::new().route("/{*route}", any(answer));
        tokio::spawn(axum::serve(listener, routes.with_state(authority.clone())).into_future());
        authority
    }

    pub fn turn(&self, mood: Mood) {
        self.books.send_modify(|books| books.mood = mood);
    }

    pub fn at(&self, route: &str) -> String {
        format!("{}/{route}", self.url)
    }

    pub fn roots(&self) -> RootCertStore {
        let mut roots = RootCertStore::empty();
        roots.add(self.issuer.der().clone()).unwrap();
        roots
    }

    async fn challenge_is_answered(&self) -> bool {
        let mut books = self.books.subscribe();
        let port = books
            .wait_for(|books| books.http_port.is_some())
            .await
            .unwrap()
            .http_port;
        let url = format!(
            "http://{LOOPBACK}:{}/.well-known/acme-challenge/token",
            port.unwrap()
        );
        http::get(url)
            .await
            .is_ok_and(|answer| answer.body.starts_with(b"token."))
    }

    fn issue(&self, request: &[u8], books: &Books) -> String {
        let (_, request) = X509CertificationRequest::from_der(request).unwrap();
        let key = request
            .certification_request_info
            .subject_pki
            .subject_public_key;
        let host = match books.mood {
            Mood::Confused => "elsewhere.example",
            _ => books.orders.last().unwrap()["identifiers"][0]["value"]
                .as_str()
                .unwrap(),
        };
        let until = match books.mood {
            Mood::Stingy => SystemTime::now() + Duration::from_secs(600),
            Mood::Late => SystemTime::now() - DAY / 2,
            _ => SystemTime::now() + 90 * DAY,
        };
        let mut terms = CertificateParams::new([host.to_owned()]).unwrap();
        (terms.not_before, terms.not_after) = ((SystemTime::now() - DAY).into(), until.into());
        terms.use_authority_key_identifier_extension = true;
        terms
            .signed_by(&Subject(key.data.into()), &self.issuer)
            .unwrap()
            .pem()
    }
}

struct Subject(Vec<u8>);

impl rcgen::PublicKeyData for Subject {
    fn der_bytes(&self) -> &[u8] {
        &self.0
    }

    fn algorithm(&self) -> &'static rcgen::SignatureAlgorithm {
        &rcgen::PKCS_ECDSA_P384_SHA384
    }
}

fn decode(field: &Value) -> Vec<u8> {
    BASE64_URL_SAFE_NO_PAD
        .decode(field.as_str().unwrap_or_default())
        .unwrap()
}

fn problem(kind: &str, detail: &str) -> Value {
    json!({ "type": format!("urn:ietf:params:acme:error:{kind}"), "detail": detail })
}

async fn answer(
    State(own): State<Arc<Authority>>,
    Path(route): Path<String>,
    body: String,
) -> Response {
    let signed: Value = serde_json::from_str(&body).unwrap_or_default();
    let asked: Value = serde_json::from_slice(&decode(&signed["payload"])).unwrap_or_default();
    let mood = own.books.borrow().mood;
    let refuse = |status, kind, detail| {
        (
            status,
            [("retry-after", "7200")],
            Json(problem(kind, detail)),
        )
            .into_response()
    };
    match (mood, route.as_str()) {
        (Mood::Down, _) => return StatusCode::BAD_GATEWAY.into_response(),
        (Mood::Limiting, "new-order") => {
            return refuse(StatusCode::TOO_MANY_REQUESTS, "rateLimited", "too many");
        }
        (Mood::Refusing, "new-order") => {
            return refuse(StatusCode::FORBIDDEN, "rejectedIdentifier", "not\x1b\nthat");
        }
        (_, "new-order") => own.books.send_modify(|books| {
            books.orders.push(asked);
            books.status = "pending";
        }),
        (_, "challenge") => {
            let proven = own.challenge_is_answered().await && mood != Mood::Misled;
            own.books
                .send_modify(|books| books.status = if proven { "ready" } else { "invalid" });
        }
        (_, "finalize") => own.books.send_modify(|books| {
            books.issued.push(own.issue(&decode(&asked["csr"]), books));
            books.status = "valid";
        }),
        _ => {}
    }
    let books = own.books.borrow();
    let challenge = |error: Option<Value>| json!({ "type": "http-01", "url": own.at("challenge"), "token": "token", "status": "pending", "error": error });
    let reply = match route.as_str() {
        "certificate" => return books.issued.last().unwrap().clone().into_response(),
        "directory" => json!({
            "newNonce": own.at("nonce"), "newAccount": own.at("account"), "newOrder": own.at("new-order"),
            "renewalInfo": own.at("advice"), "meta": { "profiles": { "shortlived": "" } },
        }),
        "authorization" => json!({
            "identifier": books.orders.last().unwrap()["identifiers"][0], "status": "pending",
            "challenges": [challenge((books.status == "invalid").then(|| problem("unauthorized", "it got 404")))],
        }),
        "challenge" => challenge(None),
        advice if advice.starts_with("advice/") => {
            let from = if mood == Mood::Recalling {
                "2001-01-01T00:00:00Z"
            } else {
                "2999-01-01T00:00:00Z"
            };
            json!({ "suggestedWindow": { "start": from, "end": from } })
        }
        _ => json!({
            "status": books.status, "authorizations": [own.at("authorization")],
            "finalize": own.at("finalize"), "certificate": own.at("certificate"),
        }),
    };
    let headers = [
        ("replay-nonce", "nonce"),
        ("location", &own.at("order")),
        ("retry-after", "0"),
    ];
    (headers, Json(reply)).into_response()
}
