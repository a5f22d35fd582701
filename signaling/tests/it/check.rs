//! What `check` says of nodes, and of what stands in their place.

use std::time::{Duration, SystemTime};

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::{TcpListener, UdpSocket};
use wildsum_p2p::net::{NodeUrl, http};
use wildsum_signal::check;

use crate::authority::{Authority, Mood};
use crate::door::assert_has;
use crate::fixture::*;
use crate::tls;

async fn finds(url: &NodeUrl, faults: usize, parts: &[&str]) {
    let report = check(url).await;
    assert_has(&report.to_string(), parts);
    assert_eq!(report.faults(), faults, "{report}");
}

/// A server that gives `answer` for the node's description, and is healthy.
async fn stand_in(answer: impl Fn() -> Response + Clone + Send + Sync + 'static) -> NodeUrl {
    let listener = TcpListener::bind((LOOPBACK, 0)).await.unwrap();
    let url = listener.local_addr().unwrap().into();
    let routes = Router::new()
        .route("/api/v1/node", get(move || std::future::ready(answer())))
        .route("/healthz", get("ok"));
    tokio::spawn(axum::serve(listener, routes).into_future());
    url
}

fn with_tls(url: &NodeUrl) -> NodeUrl {
    url.to_string().replace("http:", "https:").parse().unwrap()
}

#[tokio::test]
async fn a_sound_node_passes_and_an_ailing_or_stopped_one_does_not() {
    let node = start(config()).await;
    let url = node.url();
    let passed = [
        "ok    WebSocket",
        "QUIC answers",
        "STUN answers",
        "ok    Clock",
        "ok    Version",
        "No fault",
    ];
    finds(&url, 0, &passed).await;
    finds(&with_tls(&url), 1, &["does not speak TLS"]).await;
    node.stop().await;
    finds(&url, 1, &["Nothing is listening", "no further"]).await;

    let mut server = bind(config()).await;
    server.watch_health(|| Some("the disk is\x1b[2J full".to_owned()));
    let node = server.start(Router::new());
    finds(&node.url(), 1, &[r"not well: the disk is\u{1b}[2J full"]).await;
}

#[tokio::test]
async fn what_answers_in_a_nodes_place_is_named() {
    let answers: [(fn() -> Response, _); 4] = [
        (|| "<html>".into_response(), "not a Wildsum node"),
        (
            || StatusCode::BAD_GATEWAY.into_response(),
            "502 Bad Gateway in its place",
        ),
        (
            || Redirect::to("https://a.example/api/v1/node").into_response(),
            "to https://a.example,",
        ),
        (
            || Json(json!({ "protocol": 9 })).into_response(),
            "protocol 9",
        ),
    ];
    for (answer, said) in answers {
        finds(&stand_in(answer).await, 1, &[said]).await;
    }
}

#[tokio::test]
async fn an_old_node_with_a_wrong_clock_behind_a_poor_proxy_has_every_fault_listed() {
    let node = start(config()).await;
    let about = http::get(node.url().join("api/v1/node")).await.unwrap();
    let mut about: Value = serde_json::from_slice(&about.body).unwrap();
    let silent = UdpSocket::bind((LOOPBACK, 0)).await.unwrap();
    let port = silent.local_addr().unwrap().port();
    (about["quic_port"], about["stun_port"], about["rules"]) = (port.into(), port.into(), 1.into());
    let url = stand_in(move || {
        let date = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(3 * 3600));
        ([("date", date)], Json(about.clone())).into_response()
    });
    let said = [
        "FAULT Version",
        "3 hours ahead",
        "FAULT WebSocket",
        "QUIC does not answer",
        "STUN does not answer",
        &format!("Open UDP port {port}"),
        "note  Address",
        "note  Browsers",
    ];
    finds(&url.await, 5, &said).await;
}

#[tokio::test]
async fn a_missing_expired_or_untrusted_certificate_is_a_fault() {
    for (mood, health, said) in [
        (Mood::Down, "is down", "has none to show"),
        (Mood::Late, "has expired", "has expired"),
        (
            Mood::Willing,
            "ok\n",
            "not from an authority that this machine trusts",
        ),
    ] {
        let (authority, data) = (Authority::start(mood).await, tempfile::tempdir().unwrap());
        let node = tls::node("127.0.0.1", &authority, data.path()).await;
        tls::comes_to_say(&node, "healthz", health).await;
        finds(
            &with_tls(&node.local_url()),
            1,
            &["FAULT Certificate", said],
        )
        .await;
    }
}
