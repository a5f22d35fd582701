//! What an operator can set, as flags and as environment variables.

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use clap::builder::BoolishValueParser;
use ipnet::IpNet;
use wildsum_p2p::net::NodeUrl;

use crate::rate::Rate;
use crate::tls::{HTTP_PORT, LETS_ENCRYPT, Tls};

pub(crate) const DEFAULT_PORT: u16 = 2424;

/// What a server needs in order to bind. Anything else is in [`Extras`], or is set on the
/// [`Server`](crate::Server) before it starts.
// Callers may write this struct and `Limits` out in full, so neither can gain a field.
#[derive(Debug, Clone)]
pub struct Config {
    /// `::` is every address of IPv4 and IPv6, and `0.0.0.0` every one of IPv4.
    pub listen: IpAddr,
    /// For TCP and UDP. With 0, any that is free for both.
    pub port: u16,
    pub public_url: Option<NodeUrl>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpNet>,
    /// Serves the browser client from here, and not the one built in.
    pub web_dir: Option<PathBuf>,
    pub limits: Limits,
    /// It is a desktop app's built-in node, which its guests are told.
    pub in_app: bool,
}

impl Config {
    pub fn new(listen: IpAddr, port: u16) -> Self {
        Self {
            listen,
            port,
            public_url: None,
            proxies: Vec::new(),
            web_dir: None,
            limits: Limits::default(),
            in_app: false,
        }
    }
}

/// The settings that [`Config`] has no field for.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Extras {
    /// The UDP port for STUN. By default it is 3478, or any free one for a node that is in an app
    /// or takes any free port itself.
    pub stun_port: Option<u16>,
    /// Needs a public URL that starts with `https://`.
    pub tls: Option<Tls>,
}

/// How many clients a node takes. Its other limits grow in step with these.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    pub clients: u32,
    /// From one IPv4 address or IPv6 /64, such as a school's.
    pub per_address: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            clients: 2000,
            per_address: 256,
        }
    }
}

impl Limits {
    /// An invite can outlive its host's connection, so there may be more rooms than clients.
    pub(crate) fn rooms(self) -> Self {
        Self {
            clients: self.clients.saturating_mul(2),
            ..self
        }
    }

    /// Counted against the address that opened them. A table of ten browsers has 45.
    pub(crate) fn circuits(self) -> Self {
        Self {
            clients: self.clients.saturating_mul(8),
            per_address: self.per_address.saturating_mul(8),
        }
    }

    /// A browser opens several while it loads the page.
    pub(crate) fn http_connections(self) -> Self {
        Self {
            clients: self.clients.saturating_mul(2),
            per_address: self.per_address.saturating_mul(2),
        }
    }

    /// HTTP requests, relay circuits and look-ups each have this allowance for one address.
    pub(crate) fn address_rate(self) -> Rate {
        Rate {
            burst: self.per_address.saturating_mul(16),
            per_second: self.per_address,
        }
    }

    /// For one address, and for all. A browser asks once for each link, and again now and then.
    pub(crate) fn stun_rates(self) -> [Rate; 2] {
        [self.per_address, self.clients].map(|browsers| Rate {
            burst: browsers.saturating_mul(8),
            per_second: browsers,
        })
    }
}

/// The flags that every kind of node takes.
#[derive(Debug, Clone, clap::Args)]
pub struct Args {
    /// The address to listen on; :: is all of IPv4 and IPv6, and 0.0.0.0 all of IPv4
    #[arg(long, env = "WILDSUM_LISTEN", value_name = "IP", default_value = "::")]
    listen: IpAddr,
    /// The TCP port for pages, API and WebSocket, and the UDP port for QUIC; 0 picks a free one [default: 2424, or the public URL's with --tls]
    #[arg(long, env = "WILDSUM_PORT", value_name = "N")]
    port: Option<u16>,
    /// The UDP port for STUN, which lets browsers link directly [default: 3478, or a free one with --port 0]
    #[arg(long, env = "WILDSUM_STUN_PORT", value_name = "N")]
    stun_port: Option<u16>,
    /// The address that players use, if it is not this machine's own
    #[arg(long, env = "WILDSUM_PUBLIC_URL", value_name = "URL")]
    public_url: Option<NodeUrl>,
    /// Serve HTTPS, with a certificate that the node gets and renews for the host of --public-url. This agrees to the authority's terms
    #[arg(long, env = "WILDSUM_TLS", value_parser = BoolishValueParser::new())]
    tls: bool,
    /// With --tls, the ACME authority to ask; SSL_CERT_FILE can name a private one's root
    #[arg(long, env = "WILDSUM_ACME_DIRECTORY", value_name = "URL", value_parser = directory, default_value = LETS_ENCRYPT)]
    acme_directory: String,
    /// With --tls, the TCP port for redirects and the authority's challenges
    #[arg(long, env = "WILDSUM_HTTP_PORT", value_name = "N", default_value_t = HTTP_PORT)]
    http_port: u16,
    /// A reverse proxy (address or CIDR range) whose X-Forwarded-For names the client; repeatable
    #[arg(long, env = "WILDSUM_PROXY", value_name = "IP", value_delimiter = ',', value_parser = range)]
    proxy: Vec<IpNet>,
    /// Serve the browser client from this folder, and not the one built in
    #[arg(long, env = "WILDSUM_WEB_DIR", value_name = "DIR")]
    web_dir: Option<PathBuf>,
    /// How many clients may be connected
    #[arg(long, env = "WILDSUM_MAX_CLIENTS", value_name = "N", value_parser = positive(), default_value_t = Limits::default().clients)]
    max_clients: u32,
    /// How many of them may share one address; that address's rate limits grow with it
    #[arg(long, env = "WILDSUM_MAX_PER_ADDRESS", value_name = "N", value_parser = positive(), default_value_t = Limits::default().per_address)]
    max_per_address: u32,
    /// How to write the log, on standard error; WILDSUM_LOG sets its level
    #[arg(
        long,
        env = "WILDSUM_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text"
    )]
    pub(crate) log_format: LogFormat,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

fn positive() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=1_000_000)
}

fn range(text: &str) -> Result<IpNet, &'static str> {
    let single = || text.trim().parse::<IpAddr>().map(IpNet::from);
    let parsed = text.trim().parse().or_else(|_| single());
    parsed.map_err(|_| "expected an address such as 127.0.0.1, or a range such as 10.0.0.0/8")
}

fn directory(text: &str) -> Result<String, &'static str> {
    let url = text.trim().parse::<axum::http::Uri>().ok();
    let url = url.filter(|url| matches!(url.scheme_str(), Some("https" | "http")));
    url.map(|url| url.to_string())
        .ok_or("expected a URL that starts with https://")
}

impl Args {
    /// `data` is the node's folder.
    pub fn extras(&self, data: &Path) -> Extras {
        Extras {
            stun_port: self.stun_port,
            tls: self.tls.then(|| Tls {
                data: data.to_owned(),
                acme_directory: self.acme_directory.clone(),
                http_port: self.http_port,
            }),
        }
    }

    pub fn config(&self) -> Config {
        let unproxied = self.public_url.as_ref().filter(|_| self.tls);
        Config {
            listen: self.listen,
            port: (self.port).unwrap_or(unproxied.map_or(DEFAULT_PORT, NodeUrl::port)),
            public_url: self.public_url.clone(),
            proxies: self.proxy.clone(),
            web_dir: self.web_dir.clone(),
            limits: Limits {
                clients: self.max_clients,
                per_address: self.max_per_address,
            },
            in_app: false,
        }
    }
}
