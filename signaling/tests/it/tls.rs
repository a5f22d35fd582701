//! A node that gets its own certificate.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use axum::routing::get;
use axum::{Extension, Router};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;
use tokio_rustls::rustls::{ClientConfig, crypto::aws_lc_rs};
use wildsum_p2p::net::http;
use wildsum_signal::{Extras, Https, Running, Server, TLS_FILE, Tls};

use crate::authority::{Authority, Mood};
use crate::door::assert_has;
use crate::fixture::*;

const HOST: &str = "play.example.org";

pub async fn node(host: &str, authority: &Authority, data: &Path) -> Running {
    let (mut config, mut extras, mut tls) = (config(), Extras::default(), Tls::new(data));
    config.public_url = Some(format!("https://{host}").parse().unwrap());
    config.proxies.push("127.0.0.3/32".parse().unwrap());
    (tls.acme_directory, tls.http_port) = (authority.at("directory"), 0);
    extras.tls = Some(tls);
    let scheme = async |https: Option<Extension<Https>>| format!("secure: {}", https.is_some());
    let server = Server::bind_with(config, extras, &identity(0))
        .await
        .unwrap();
    let node = server.start(Router::new().route("/scheme", get(scheme)));
    authority
        .books
        .send_modify(|books| books.http_port = node.http_port());
    node
}

/// Waits for a page to have `part` in it, and gives the page.
pub async fn comes_to_say(node: &Running, route: &str, part: &str) -> String {
    soon(async {
        loop {
            let page = http::get(node.local_url().join(route)).await.unwrap().body;
            match String::from_utf8(page).unwrap() {
                page if page.contains(part) => return page,
                _ => tokio::time::sleep(Duration::from_millis(20)).await,
            }
        }
    })
    .await
}

/// Fails unless the node shows a certificate for `host` from this authority.
async fn connect(
    node: &Running,
    host: &str,
    authority: &Authority,
) -> std::io::Result<TlsStream<TcpStream>> {
    let config = ClientConfig::builder_with_provider(Arc::new(aws_lc_rs::default_provider()))
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(authority.roots())
        .with_no_client_auth();
    let stream = TcpStream::connect((LOOPBACK, node.local_url().port())).await?;
    let host = host.to_owned().try_into().unwrap();
    TlsConnector::from(Arc::new(config))
        .connect(host, stream)
        .await
}

fn shown(stream: &TlsStream<TcpStream>) -> Vec<u8> {
    stream.get_ref().1.peer_certificates().unwrap()[0].to_vec()
}

async fn ask(mut stream: impl AsyncRead + AsyncWrite + Unpin, path: &str) -> String {
    let request =
        format!("GET {path} HTTP/1.1\r\nhost: other.example\r\nconnection: close\r\n\r\n");
    stream.write_all(request.as_bytes()).await.unwrap();
    let mut response = String::new();
    soon(stream.read_to_string(&mut response)).await.unwrap();
    response
}

#[tokio::test]
async fn a_certificate_is_got_for_a_name_or_an_address_and_kept_privately() {
    let (authority, data) = (
        Authority::start(Mood::Willing).await,
        tempfile::tempdir().unwrap(),
    );
    for (host, bare, profile) in [
        (HOST, HOST, None),
        ("203.0.113.9", "203.0.113.9", Some("shortlived")),
        ("[2001:db8::9]", "2001:db8::9", Some("shortlived")),
    ] {
        let first = node(host, &authority, data.path()).await;
        comes_to_say(&first, "healthz", "ok\n").await;
        let stream = connect(&first, bare, &authority).await.unwrap();
        let certificate = shown(&stream);
        assert_has(&ask(stream, "/scheme").await, &["secure: true"]);
        let order = authority.books.borrow().orders.last().unwrap().clone();
        assert_eq!(order["profile"].as_str(), profile);
        first.stop().await;

        let again = node(host, &authority, data.path()).await;
        assert_eq!(
            shown(&connect(&again, bare, &authority).await.unwrap()),
            certificate
        );
        again.stop().await;
    }
    assert_eq!(authority.books.borrow().orders.len(), 3);
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&data.path().join(TLS_FILE).metadata().unwrap())
            & 0o77,
        0
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn plain_http_is_redirected_but_for_this_machine_and_a_proxy() {
    let (authority, data) = (
        Authority::start(Mood::Down).await,
        tempfile::tempdir().unwrap(),
    );
    let node = node(HOST, &authority, data.path()).await;
    let (main, plain) = (node.local_url().port(), node.http_port().unwrap());
    let moved = "location: https://play.example.org/scheme?a=b\r";
    for (from, port, path, answer) in [
        (1, plain, "/scheme?a=b", moved),
        (2, main, "/scheme?a=b", moved),
        (
            2,
            plain,
            "//other.example/",
            "location: https://play.example.org/other.example/\r",
        ),
        (2, plain, "/.well-known/acme-challenge/guess", "404"),
        (1, main, "/scheme", "secure: false"),
        (3, main, "/scheme", "secure: false"),
    ] {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, from], 0).into()).unwrap();
        let stream = socket.connect((LOOPBACK, port).into()).await.unwrap();
        assert_has(&ask(stream, path).await, &[answer]);
    }
}

#[tokio::test]
async fn the_old_certificate_serves_until_the_authority_is_back_and_no_connection_breaks() {
    let (authority, data) = (
        Authority::start(Mood::Stingy).await,
        tempfile::tempdir().unwrap(),
    );
    let first = node(HOST, &authority, data.path()).await;
    comes_to_say(&first, "healthz", "ok\n").await;
    first.stop().await;

    authority.turn(Mood::Down);
    let node = node(HOST, &authority, data.path()).await;
    comes_to_say(&node, "metrics", "wildsum_certificate_failures_total 1").await;
    let old = connect(&node, HOST, &authority).await.unwrap();
    authority.turn(Mood::Willing);
    soon(async {
        while shown(&connect(&node, HOST, &authority).await.unwrap()) == shown(&old) {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    })
    .await;
    assert_has(&ask(old, "/healthz").await, &["200 OK"]);
    assert_eq!(authority.books.borrow().issued.len(), 2);
}

#[tokio::test]
async fn a_fresh_certificate_is_replaced_if_it_is_recalled_or_from_another_authority() {
    let (staging, real) = (
        Authority::start(Mood::Willing).await,
        Authority::start(Mood::Willing).await,
    );
    let data = tempfile::tempdir().unwrap();
    for (authority, mood, count) in [
        (&staging, Mood::Willing, 1),
        (&staging, Mood::Recalling, 2),
        (&real, Mood::Willing, 1),
    ] {
        let stored = || std::fs::read(data.path().join(TLS_FILE)).unwrap_or_default();
        authority.turn(mood);
        let node = node(HOST, authority, data.path()).await;
        let before = stored();
        soon(async {
            while stored() == before {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        })
        .await;
        connect(&node, HOST, authority).await.unwrap();
        assert_eq!(authority.books.borrow().issued.len(), count);
        node.stop().await;
    }
}

#[tokio::test]
async fn each_way_of_getting_no_certificate_is_told_apart() {
    for (mood, said) in [
        (
            Mood::Down,
            "cannot be reached, or is down (502 Bad Gateway)",
        ),
        (Mood::Limiting, "limits how often we may ask (too many)"),
        (Mood::Refusing, r"refused (not\\u{1b} that)"),
        (Mood::Misled, "TCP port 80 open to --http-port (it got 404)"),
        (Mood::Confused, "it is for another host"),
    ] {
        let (authority, data) = (Authority::start(mood).await, tempfile::tempdir().unwrap());
        let node = node(HOST, &authority, data.path()).await;
        assert_has(
            &comes_to_say(&node, "healthz", "no certificate yet: ").await,
            &[said],
        );
        assert!(connect(&node, HOST, &authority).await.is_err());
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_program_logs_a_limit_and_waits_as_long_as_it_is_asked_to() {
    use std::io::{BufRead, BufReader};
    let (authority, data) = (
        Authority::start(Mood::Limiting).await,
        tempfile::tempdir().unwrap(),
    );
    let mut program = Command::new(env!("CARGO_BIN_EXE_wildsum-signal"))
        .args("--listen 127.0.0.1 --port 0 --http-port 0 --public-url https://localhost".split(' '))
        .args(["--acme-directory", &authority.at("directory")])
        .envs([("WILDSUM_TLS", "1"), ("WILDSUM_LOG", "wildsum=warn")])
        .current_dir(&data)
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let said = BufReader::new(program.stderr.take().unwrap())
        .lines()
        .next();
    program.kill().and_then(|()| program.wait()).unwrap();
    assert_has(
        &said.unwrap().unwrap(),
        &["limits how often", r#"retry_in="2 hours""#],
    );
}
