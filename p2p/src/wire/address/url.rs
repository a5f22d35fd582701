//! A node's URL as text. app/build.rs includes this file, so it uses no crate but thiserror.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

const MAX_URL_BYTES: usize = 512;
/// What the path of each of a node's own pages starts with.
const PAGES: [&str; 7] = [
    "api",
    "daily",
    "games",
    "healthz",
    "leaderboard",
    "metrics",
    "players",
];

/// Who can open an address, from fewest to most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    ThisDevice,
    ThisNetwork,
    Anywhere,
}

impl Reach {
    pub fn of(ip: IpAddr) -> Self {
        let private = match ip.to_canonical() {
            ip if ip.is_loopback() || ip.is_unspecified() => return Self::ThisDevice,
            IpAddr::V4(ip) => {
                let carrier_grade = matches!(ip.octets(), [100, 64..=127, ..]);
                ip.is_private() || ip.is_link_local() || carrier_grade
            }
            IpAddr::V6(ip) => ip.is_unique_local() || ip.is_unicast_link_local(),
        };
        if private {
            Self::ThisNetwork
        } else {
            Self::Anywhere
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Host {
    Ip(IpAddr),
    Name(String),
}

/// A node's plain URL, such as `https://play.example.org` or `http://192.168.1.5:2424`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeUrl {
    pub(crate) secure: bool,
    pub(crate) host: Host,
    pub(crate) port: u16,
    /// Empty, or the folder that a proxy serves the node under, with no slash at the end.
    pub(crate) path: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadNodeUrl {
    #[error("a node's address starts with http:// or https://")]
    Scheme,
    #[error("a node's address looks like https://play.example.org or http://192.168.1.5:2424")]
    Shape,
    #[error("the port in a node's address is a number from 1 to 65535")]
    Port,
}

impl NodeUrl {
    /// The URL of `route` on this node.
    pub fn join(&self, route: &str) -> String {
        format!("{self}/{}", route.trim_start_matches('/'))
    }

    pub fn reach(&self) -> Reach {
        match &self.host {
            Host::Ip(ip) => Reach::of(*ip),
            Host::Name(name) => match name.rsplit_once('.') {
                _ if name == "localhost" => Reach::ThisDevice,
                Some((_, "localhost")) => Reach::ThisDevice,
                None | Some((_, "local" | "lan" | "home" | "internal" | "arpa")) => {
                    Reach::ThisNetwork
                }
                Some(_) => Reach::Anywhere,
            },
        }
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// The nodes of which this may be a page, as `HOST/leaderboard` is of `HOST`, nearest first.
    /// A node may also live under such a path, so only asking can tell.
    #[doc(hidden)]
    pub fn nodes_above(&self) -> impl Iterator<Item = Self> {
        let starts_page = |at: &usize| {
            let first = self.path[at + 1..].split('/').next();
            first.is_some_and(|first| PAGES.contains(&first))
        };
        let slashes = self.path.rmatch_indices('/').map(|(at, _)| at);
        slashes.filter(starts_page).take(3).map(|at| Self {
            path: self.path[..at].to_owned(),
            ..self.clone()
        })
    }

    /// Reads whole URLs with commas or spaces between them. The error has the entry at fault.
    #[doc(hidden)]
    pub fn list(text: &str) -> Result<Vec<Self>, (&str, BadNodeUrl)> {
        let entries = text.split(|c: char| c == ',' || c.is_whitespace());
        let entries = entries.filter(|entry| !entry.is_empty());
        // With the scheme guessed, any stray word would pass for a host.
        let read = entries.map(|entry| match entry.contains("://") {
            true => entry.parse().map_err(|cause| (entry, cause)),
            false => Err((entry, BadNodeUrl::Scheme)),
        });
        read.collect()
    }

    fn usual_port(secure: bool) -> u16 {
        if secure { 443 } else { 80 }
    }
}

impl From<SocketAddr> for NodeUrl {
    fn from(address: SocketAddr) -> Self {
        Self {
            secure: false,
            host: Host::Ip(address.ip()),
            port: address.port(),
            path: String::new(),
        }
    }
}

impl FromStr for NodeUrl {
    type Err = BadNodeUrl;

    /// Takes any page of the node's client, and guesses a missing scheme as a browser would.
    fn from_str(text: &str) -> Result<Self, BadNodeUrl> {
        let named = node_in_query(text);
        let text = named.as_deref().unwrap_or(text);
        let text = text.trim().split(['#', '?']).next().unwrap_or_default();
        if text.len() > MAX_URL_BYTES {
            return Err(BadNodeUrl::Shape);
        }
        let (secure, rest) = match text.split_once("://") {
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("http") => (Some(false), rest),
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("https") => (Some(true), rest),
            Some(_) => return Err(BadNodeUrl::Scheme),
            None => (None, text),
        };
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (host, port) = parse_authority(authority)?;
        let path = path.trim_end_matches("/index.html").trim_end_matches('/');
        if !made_of(path, "/-._~%") {
            return Err(BadNodeUrl::Shape);
        }
        let secure = secure.unwrap_or(match (&host, port) {
            (_, Some(port)) => port == 443,
            (Host::Name(name), None) => name.contains('.') && !name.ends_with(".local"),
            (Host::Ip(_), None) => false,
        });
        Ok(Self {
            secure,
            host,
            port: port.unwrap_or(Self::usual_port(secure)),
            path: path.to_owned(),
        })
    }
}

/// What follows `node=` in the link of a page that is served from elsewhere than its node.
pub(crate) fn node_in_query(link: &str) -> Option<String> {
    let (_, query) = link.split('#').next()?.split_once('?')?;
    let mut pairs = query.split('&');
    let node = pairs.find_map(|pair| pair.strip_prefix("node="))?;
    // Messengers that add to a query write all of it anew.
    let escapes = [("%3A", ":"), ("%2F", "/"), ("%5B", "["), ("%5D", "]")];
    Some(escapes.iter().fold(node.to_owned(), |node, (code, sign)| {
        node.replace(code, sign).replace(&code.to_lowercase(), sign)
    }))
}

fn parse_authority(authority: &str) -> Result<(Host, Option<u16>), BadNodeUrl> {
    let (host, port) = match authority.rsplit_once(':') {
        Some((host, port)) if !authority.ends_with(']') => (host, Some(port)),
        _ => (authority, None),
    };
    let bracketed = host.strip_prefix('[').and_then(|h| h.strip_suffix(']'));
    let host = if let Some(ip) = bracketed.and_then(|ip| ip.parse::<Ipv6Addr>().ok()) {
        Host::Ip(ip.into())
    } else if let Ok(ip) = host.parse() {
        Host::Ip(IpAddr::V4(ip))
    } else if host.starts_with(|c: char| c.is_ascii_alphanumeric()) && made_of(host, "-._") {
        Host::Name(host.to_ascii_lowercase())
    } else {
        return Err(BadNodeUrl::Shape);
    };
    let number = |port: &str| port.parse().ok().filter(|&port| port != 0);
    let port = port.map(|port| number(port).ok_or(BadNodeUrl::Port));
    Ok((host, port.transpose()?))
}

fn made_of(text: &str, signs: &str) -> bool {
    text.chars()
        .all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
}

impl fmt::Display for NodeUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.secure { "https://" } else { "http://" })?;
        match &self.host {
            Host::Ip(IpAddr::V6(ip)) => write!(f, "[{ip}]")?,
            Host::Ip(ip) => write!(f, "{ip}")?,
            Host::Name(name) => f.write_str(name)?,
        }
        if self.port != Self::usual_port(self.secure) {
            write!(f, ":{}", self.port)?;
        }
        f.write_str(&self.path)
    }
}

impl TryFrom<String> for NodeUrl {
    type Error = BadNodeUrl;

    fn try_from(text: String) -> Result<Self, BadNodeUrl> {
        text.parse()
    }
}

impl From<NodeUrl> for String {
    fn from(url: NodeUrl) -> Self {
        url.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(text: &str) -> NodeUrl {
        text.parse().unwrap()
    }

    #[test]
    fn urls_are_taken_as_people_type_them() {
        for (typed, meant) in [
            (
                " HTTPS://Play.Example.org:443/ ",
                "https://play.example.org",
            ),
            ("play.example.org", "https://play.example.org"),
            ("192.168.1.5:2424", "http://192.168.1.5:2424"),
            ("localhost:2424/index.html?x#y", "http://localhost:2424"),
            ("http://[::1]:2424", "http://[::1]:2424"),
            ("http://[::1]", "http://[::1]"),
            ("https://example.org/games/", "https://example.org/games"),
            ("http://a.org/leaderboard", "http://a.org/leaderboard"),
            ("a.org/@b/?node=http://c.org/d#K7M2QX", "http://c.org/d"),
            ("a.org?x&node=http%3A%2F%2F%5b::1%5d&y", "http://[::1]"),
        ] {
            assert_eq!(url(typed).to_string(), meant);
        }
        assert_eq!(url("a.org/b").join("/healthz"), "https://a.org/b/healthz");
    }

    #[test]
    fn a_page_of_a_node_leads_to_that_node() {
        let above = |path| {
            let page = url(&format!("a.org{path}"));
            Vec::from_iter(page.nodes_above().map(|node| node.path))
        };
        for page in ["/leaderboard", "/daily/2026-01-02?x", "/api/v1/node"] {
            assert_eq!(above(page), [""], "{page}");
        }
        assert_eq!(above("/games/leaderboard/uno"), ["/games", ""]);
        assert!(above("").is_empty() && above("/gamesroom").is_empty());
    }

    #[test]
    fn a_list_is_read_whole_or_names_its_bad_entry() {
        let nodes = NodeUrl::list(" https://a.org/,\r\n http://b.org:1, ");
        assert_eq!(nodes, Ok(vec![url("a.org"), url("b.org:1")]));
        assert_eq!(NodeUrl::list(""), Ok(Vec::new()));
        let stray = NodeUrl::list("https://a.org and https://b.org");
        assert_eq!(stray, Err(("and", BadNodeUrl::Scheme)));
        assert_eq!(
            NodeUrl::list("http://a:0"),
            Err(("http://a:0", BadNodeUrl::Port))
        );
    }

    #[test]
    fn bad_urls_name_their_fault() {
        for (typed, fault) in [
            ("", BadNodeUrl::Shape),
            ("ftp://example.org", BadNodeUrl::Scheme),
            ("http://example.org:99999", BadNodeUrl::Port),
            ("http://example.org:0", BadNodeUrl::Port),
            ("http://bank.example@example.org", BadNodeUrl::Shape),
            ("http://example.org/<b>", BadNodeUrl::Shape),
            ("/ip4/127.0.0.1/tcp/1", BadNodeUrl::Shape),
        ] {
            assert_eq!(typed.parse::<NodeUrl>(), Err(fault), "{typed}");
        }
    }

    #[test]
    fn reach_tells_a_home_network_from_the_internet() {
        for (typed, reach) in [
            ("127.0.0.1:1", Reach::ThisDevice),
            ("localhost", Reach::ThisDevice),
            ("10.0.0.2:1", Reach::ThisNetwork),
            ("100.70.0.2:1", Reach::ThisNetwork),
            ("[fd00::2]:1", Reach::ThisNetwork),
            ("attic.local:1", Reach::ThisNetwork),
            ("203.0.113.9:1", Reach::Anywhere),
            ("example.org", Reach::Anywhere),
        ] {
            assert_eq!(url(typed).reach(), reach, "{typed}");
        }
    }
}
