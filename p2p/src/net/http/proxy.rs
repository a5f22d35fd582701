//! The HTTP proxy that `HTTPS_PROXY` or its kin names, for requests and the WebSocket alike.

use std::fmt::Display;
use std::io;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use ureq::http::Uri;
use ureq::{Proxy, ProxyProtocol};

use crate::net::{NodeUrl, Reach};

const MAX_REPLY_BYTES: usize = 16 * 1024;

pub fn for_url(url: &str) -> Option<Proxy> {
    Proxy::try_from_env().filter(|proxy| carries(proxy, url))
}

/// A proxy cannot reach this device or its network.
fn carries(proxy: &Proxy, url: &str) -> bool {
    let Ok(uri) = url.parse::<Uri>() else {
        return false;
    };
    let host = uri.host().and_then(|host| host.parse::<NodeUrl>().ok());
    proxy.protocol() == ProxyProtocol::Http
        && host.is_some_and(|host| host.reach() == Reach::Anywhere)
        && !proxy.is_no_proxy(&uri)
}

/// Names the proxy, and not its password.
pub fn blame(proxy: &Proxy, error: impl Display) -> String {
    let (host, port) = (proxy.host(), proxy.port());
    format!("through the proxy at {host}:{port}: {error}")
}

/// `host` is a name or a bare IP address.
pub async fn connect(host: &str, port: u16) -> io::Result<TcpStream> {
    let target = match host.contains(':') {
        true => format!("[{host}]:{port}"),
        false => format!("{host}:{port}"),
    };
    match for_url(&format!("http://{target}")) {
        Some(proxy) => (tunnel(&proxy, &target).await)
            .map_err(|error| io::Error::new(error.kind(), blame(&proxy, error))),
        None => TcpStream::connect((host, port)).await,
    }
}

async fn tunnel(proxy: &Proxy, target: &str) -> io::Result<TcpStream> {
    let mut request = format!("CONNECT {target} HTTP/1.1\r\nHost: {target}\r\n");
    if let Some(user) = proxy.username() {
        let login = format!("{user}:{}", proxy.password().unwrap_or_default());
        let login = BASE64_STANDARD.encode(login);
        request += &format!("Proxy-Authorization: Basic {login}\r\n");
    }
    let mut stream = TcpStream::connect(format!("{}:{}", proxy.host(), proxy.port())).await?;
    stream.write_all((request + "\r\n").as_bytes()).await?;
    // A byte at a time, since what follows the reply is the node's.
    let mut reply = Vec::new();
    while !reply.ends_with(b"\r\n\r\n") {
        if reply.len() == MAX_REPLY_BYTES {
            return Err(io::Error::other("its reply is too long"));
        }
        reply.push(stream.read_u8().await?);
    }
    let reply = String::from_utf8_lossy(&reply);
    match reply.split_whitespace().nth(1).and_then(|s| s.parse().ok()) {
        Some(200..=299_u16) => Ok(stream),
        Some(status) => Err(io::Error::other(format!("it answered {status}"))),
        None => Err(io::Error::other("it does not speak HTTP")),
    }
}

#[cfg(test)]
mod tests {
    use tokio::net::TcpListener;

    use super::*;

    #[test]
    fn only_what_is_on_the_internet_goes_through_a_proxy() {
        let proxy = Proxy::builder(ProxyProtocol::Http).host("proxy.example");
        let proxy = proxy.no_proxy("near.example").build().unwrap();
        for far in ["https://a.example/healthz", "http://[2001:db8::1]:2424"] {
            assert!(carries(&proxy, far), "{far}");
        }
        for near in ["localhost", "[::1]", "10.0.0.2", "a.local", "near.example"] {
            assert!(!carries(&proxy, &format!("http://{near}:1/a")), "{near}");
        }
        let socks = Proxy::new("socks5://proxy.example").unwrap();
        assert!(!carries(&socks, "https://a.example"));
    }

    /// What a proxy that gives this reply was asked, and what came out of the tunnel.
    async fn through(reply: &str) -> (String, Result<String, String>) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let proxy = format!("http://ann:secret@{}", listener.local_addr().unwrap());
        let serve = async {
            let (mut stream, mut asked) = (listener.accept().await.unwrap().0, String::new());
            while !asked.ends_with("\r\n\r\n") {
                asked.push(stream.read_u8().await.unwrap().into());
            }
            stream.write_all(reply.as_bytes()).await.unwrap();
            asked
        };
        let dial = async {
            let mut stream = tunnel(&Proxy::new(&proxy).unwrap(), "a.example:443").await?;
            let mut heard = String::new();
            stream.read_to_string(&mut heard).await.map(|_| heard)
        };
        let (asked, heard) = tokio::join!(serve, dial);
        (asked, heard.map_err(|error| error.to_string()))
    }

    #[tokio::test]
    async fn a_tunnel_logs_in_and_loses_nothing_or_says_why_it_failed() {
        let (asked, heard) = through("HTTP/1.1 200 OK\r\nVia: x\r\n\r\nhello").await;
        assert!(asked.starts_with("CONNECT a.example:443 HTTP/1.1\r\n"));
        assert!(asked.contains("Proxy-Authorization: Basic YW5uOnNlY3JldA==\r\n"));
        assert_eq!(heard.as_deref(), Ok("hello"));
        for (reply, fault) in [
            ("HTTP/1.1 407 Who?\r\n\r\n", "it answered 407"),
            ("SSH-2.0\r\n\r\n", "it does not speak HTTP"),
            (&"x".repeat(MAX_REPLY_BYTES), "its reply is too long"),
        ] {
            assert_eq!(through(reply).await.1, Err(fault.to_owned()));
        }
    }
}
