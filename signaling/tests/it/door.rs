//! The HTTP side.

use std::fs;

use axum::routing::get;
use axum::{Extension, Router};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use wildsum_signal::{ClientIp, Config, Running, Server, StartError};

use crate::fixture::*;

/// The whole response to a GET with this extra header.
async fn fetch(node: &Running, path: &str, header: &str) -> String {
    let address = (LOOPBACK, port_of(&node.local_url()));
    let mut stream = TcpStream::connect(address).await.unwrap();
    let request =
        format!("GET {path} HTTP/1.1\r\nhost: a\r\nconnection: close\r\n{header}\r\n\r\n");
    stream.write_all(request.as_bytes()).await.unwrap();
    let mut response = String::new();
    soon(stream.read_to_string(&mut response)).await.unwrap();
    response
}

#[track_caller]
pub fn assert_has(response: &str, parts: &[&str]) {
    for part in parts {
        assert!(response.contains(part), "no {part:?} in {response}");
    }
}

#[tokio::test]
async fn the_node_describes_itself() {
    let public_url = Some("https://play.example.org".parse().unwrap());
    let server = bind(Config {
        public_url,
        ..config()
    })
    .await;
    server.handle().set_trusted(vec![identity(5).key()]);
    let node = server.start(Router::new());
    assert_has(&node.banner(), &["share: https://play.example.org"]);
    assert_has(&fetch(&node, "/healthz", "a: b").await, &["200 OK"]);
    assert_has(
        &fetch(&node, "/api/v1/node", "origin: http://elsewhere").await,
        &[
            &format!(r#""key":"{}","protocol":1"#, identity(0).key()),
            &format!(r#""trusted":["{}"]"#, identity(5).key()),
            r#""addresses":["/dns/play.example.org/tcp/443/tls/"#,
            "access-control-allow-origin: *",
        ],
    );
    let missing = fetch(&node, "/api/v1/nothing", "a: b").await;
    assert_has(&missing, &["404", r#"{"error":"not_found""#]);
}

#[tokio::test]
async fn limits_go_by_the_forwarded_address_only_behind_a_named_proxy() {
    let whoami = async |Extension(ClientIp(ip)): Extension<ClientIp>| format!("you are {ip}");
    let routes = Router::new().route("/whoami", get(whoami));
    let (ada, bo) = ("x-forwarded-for: 192.0.2.1", "x-forwarded-for: 192.0.2.2");
    let open = bind(config()).await.start(routes.clone());
    assert_has(&fetch(&open, "/whoami", ada).await, &["you are 127.0.0.1"]);

    let mut config = config();
    config.proxies.push(LOOPBACK.into());
    config.limits.per_address = 1;
    let node = bind(config).await.start(routes);
    let mut answered = 0;
    let refusal = loop {
        let response = fetch(&node, "/whoami", ada).await;
        if !response.ends_with("you are 192.0.2.1") || answered == 500 {
            break response;
        }
        answered += 1;
    };
    assert!(answered >= 16);
    assert_has(&refusal, &["429", "retry-after: 1", "too many requests"]);
    assert_has(&fetch(&node, "/whoami", bo).await, &["you are 192.0.2.2"]);
}

#[tokio::test]
async fn the_bundle_is_served_precompressed_with_cache_headers() {
    let folder = tempfile::tempdir().unwrap();
    let dist = folder.path().join("dist");
    let config = Config {
        web_dir: Some(dist.clone()),
        ..config()
    };
    let unbuilt = Server::bind(config.clone(), &identity(0)).await;
    assert!(matches!(unbuilt, Err(StartError::WebDir(_))));
    fs::create_dir_all(dist.join("assets")).unwrap();
    for (name, text) in [
        ("index.html", "<canvas>"),
        ("assets/app-1f.wasm", "plain"),
        ("assets/app-1f.wasm.br", "smallest"),
        ("assets/app-1f.wasm.gz", "smaller"),
        ("../outside", "private"),
    ] {
        fs::write(dist.join(name), text).unwrap();
    }
    let node = start(config).await;

    for (accepted, parts) in [
        ("gzip, br", ["content-encoding: br", "smallest"]),
        ("gzip, br;q=0", ["content-encoding: gzip", "smaller"]),
        ("identity", ["content-length: 5", "plain"]),
    ] {
        let header = format!("accept-encoding: {accepted}");
        let response = fetch(&node, "/assets/app-1f.wasm", &header).await;
        assert_has(&response, &parts);
        assert_has(
            &response,
            &["application/wasm", "immutable", "accept-encoding"],
        );
    }
    let page = fetch(&node, "/", "a: b").await;
    assert_has(&page, &["<canvas>", "cache-control: no-cache"]);
    let tag = page.lines().find_map(|l| l.strip_prefix("etag: ")).unwrap();
    let unchanged = format!("if-none-match: {tag}");
    assert_has(&fetch(&node, "/", &unchanged).await, &["304"]);
    fs::write(dist.join("index.html"), "<canvas id=new>").unwrap();
    assert_has(&fetch(&node, "/", &unchanged).await, &["200 OK", "id=new"]);
    assert_has(&fetch(&node, "/../outside", "a: b").await, &["404"]);
}

#[tokio::test]
async fn a_missing_page_can_be_given_a_face() {
    use axum::response::IntoResponse;
    let mut server = bind(config()).await;
    server.on_missing(|uri, _| (uri.path() != "/api").then(|| "lost?".into_response()));
    let node = server.start(Router::new());
    assert_has(&fetch(&node, "/nowhere", "a: b").await, &["lost?"]);
    assert_has(&fetch(&node, "/api", "a: b").await, &["not_found"]);
    assert!(!fetch(&node, "/", "a: b").await.contains("lost?"));
}

#[tokio::test]
async fn a_port_in_use_is_named() {
    let node = start(config()).await;
    let port = port_of(&node.url());
    let second = Server::bind(Config::new(LOOPBACK, port), &identity(1)).await;
    let message = second.err().unwrap().to_string();
    assert!(message.starts_with(&format!("cannot listen on 127.0.0.1:{port}: ")));
}
