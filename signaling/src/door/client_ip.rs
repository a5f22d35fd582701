//! Whose request it is, when a proxy stands in between.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

/// The client's own address, even behind a named proxy. Every request has it as an extension.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ClientIp(pub IpAddr);

/// The proxies that the operator has named.
pub struct Proxies(pub Vec<IpNet>);

impl Proxies {
    pub fn include(&self, ip: IpAddr) -> bool {
        self.0.iter().any(|range| range.contains(&ip))
    }

    /// Whether `peer` is one of them, and says that its client came over TLS.
    pub fn report_https(&self, peer: IpAddr, headers: &HeaderMap) -> bool {
        let line = headers.get_all("x-forwarded-proto").iter().next_back();
        let last = line.and_then(|line| line.to_str().ok()?.rsplit(',').next());
        self.include(peer) && last.is_some_and(|last| last.trim().eq_ignore_ascii_case("https"))
    }

    /// Follows `X-Forwarded-For` back from `peer` for as long as our own proxies wrote it.
    /// Whatever lies further left, the client could have made up.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines
            .flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','))
            .map_while(parse);
        let mut client = peer;
        while self.include(client)
            && let Some(hop) = hops.next()
        {
            client = hop;
        }
        client
    }
}

fn parse(hop: &[u8]) -> Option<IpAddr> {
    let hop = std::str::from_utf8(hop).ok()?.trim();
    let with_port = || hop.parse().ok().map(|at: SocketAddr| at.ip());
    hop.parse()
        .ok()
        .or_else(with_port)
        .map(|ip| ip.to_canonical())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_named_proxies_are_believed() {
        let proxies = Proxies(vec!["10.0.0.0/24".parse().unwrap()]);
        for (peer, forwarded, client) in [
            ("192.0.2.1", "192.0.2.7", "192.0.2.1"),
            ("10.0.0.1", "192.0.2.7", "192.0.2.7"),
            ("10.0.0.1", "192.0.2.66, 192.0.2.7:4000", "192.0.2.7"),
            ("10.0.0.1", "junk, 192.0.2.7, 10.0.0.2", "192.0.2.7"),
            ("10.0.0.1", "192.0.2.66, unknown", "10.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            let found = proxies.client(peer.parse().unwrap(), &headers);
            assert_eq!(found.to_string(), client, "{forwarded}");
        }
    }

    #[test]
    fn only_a_named_proxy_can_vouch_for_tls() {
        let proxies = Proxies(vec!["10.0.0.0/24".parse().unwrap()]);
        for (peer, forwarded, secure) in [
            ("10.0.0.1", "https", true),
            ("10.0.0.1", "https, http", false),
            ("192.0.2.1", "https", false),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-proto", forwarded.parse().unwrap());
            assert_eq!(
                proxies.report_https(peer.parse().unwrap(), &headers),
                secure
            );
        }
    }
}
