//! Starting and stopping a node's network side, in a program of its own or inside another.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::http::{HeaderMap, Uri};
use axum::response::Response;
use libp2p::multiaddr::Protocol;
use prometheus_client::registry::Registry;
use tokio::sync::{mpsc, watch};
use tokio::task::{JoinHandle, JoinSet};
use wildsum_engine::identity::Identity;
use wildsum_p2p::net::{NodeInfo, NodeUrl, Reach, stack};
use wildsum_p2p::wire::PROTOCOL_VERSION;
use wildsum_p2p::wire::node::Abilities;

use crate::census::Census;
use crate::config::{Config, Extras, Limits};
use crate::door::{self, Bundle, Door, Listeners, Proxies, Secure};
use crate::hub::{self, Command, Handle, Hub, League, LeagueEvent, RoomPacket, Rooms};
use crate::metrics::Metrics;
use crate::own_address::own_address;
use crate::ports::{self, EVERYWHERE};
use crate::stun::{self, Stun};
use crate::tls::Renewal;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    #[error("cannot listen on {address}: {cause}{}", remedy(*address, cause))]
    Listen {
        address: SocketAddr,
        cause: io::Error,
    },
    #[error("cannot use the key in {}: {cause}", path.display())]
    Key { path: PathBuf, cause: io::Error },
    #[error("{} has no index.html: `cargo xtask web` builds the browser client", .0.display())]
    WebDir(PathBuf),
    #[error("cannot use --tls: {0}")]
    Tls(&'static str),
}

fn remedy(address: SocketAddr, cause: &io::Error) -> &'static str {
    match (cause.kind(), address.port()) {
        (io::ErrorKind::PermissionDenied, ..1024) => {
            ". A port below 1024 needs root, or the CAP_NET_BIND_SERVICE that the systemd unit gives"
        }
        (io::ErrorKind::AddrInUse, 80 | 443) => {
            ". If a web server has that port, stop it, or make it the node's proxy and leave out --tls"
        }
        _ => "",
    }
}

/// A node whose ports are bound, and which is ready to be added to.
pub struct Server {
    listeners: Listeners,
    renewal: Option<Renewal>,
    stun: Option<Stun>,
    local_url: NodeUrl,
    limits: Limits,
    door: Door,
    hub: Hub,
    commands: mpsc::UnboundedReceiver<Command>,
}

impl Server {
    pub async fn bind(config: Config, identity: &Identity) -> Result<Self, StartError> {
        Self::bind_with(config, Extras::default(), identity).await
    }

    pub async fn bind_with(
        config: Config,
        extras: Extras,
        identity: &Identity,
    ) -> Result<Self, StartError> {
        let bundle = Bundle::open(config.web_dir)?;
        let open = |tls| Renewal::open(tls, config.public_url.as_ref());
        let renewal = extras.tls.as_ref().map(open).transpose()?;
        let (keys, limits) = (stack::keypair(identity), config.limits);
        // The usual allowance of 1,024 open files is less than the clients that we take.
        if let Err(error) = rlimit::increase_nofile_limit(4 * u64::from(limits.clients) + 1024) {
            tracing::warn!(%error, "cannot raise the limit on open files");
        }
        let (sockets, transport) = door::sockets();
        let circuits = Census::new(limits.circuits());
        let mut swarm = hub::build(&keys, transport, limits, circuits.clone());
        let address = SocketAddr::new(ports::usable(config.listen), config.port);
        let bound = ports::tcp_and_quic(&mut swarm, address);
        let (listener, address, has_quic) =
            bound.map_err(|cause| StartError::Listen { address, cause })?;

        let anywhere = config.in_app || config.port == 0;
        let stun_port = extras
            .stun_port
            .unwrap_or(if anywhere { 0 } else { stun::DEFAULT_PORT });
        let stun = Stun::bind((address.ip(), stun_port).into()).inspect_err(|error| {
            tracing::warn!(%error, port = stun_port, "no STUN, so most browsers will stay on the relay: choose another --stun-port");
        });
        let (stun, mut abilities) = (stun.ok(), Abilities::own());
        abilities.stun_port = stun.as_ref().map(|stun| stun.port);

        let at = |ip| SocketAddr::new(ip, address.port());
        let (local, shared) = match address.ip() {
            ip if ip.is_unspecified() => {
                (Ipv4Addr::LOCALHOST.into(), own_address(ip == EVERYWHERE))
            }
            ip => (ip, None),
        };
        let shared = at(shared.unwrap_or(local));
        let quic = (has_quic && config.public_url.is_none()).then(|| stack::quic_address(shared));
        let url = config.public_url.unwrap_or_else(|| shared.into());
        let credentials = renewal.as_ref().map(|own| Arc::clone(&own.credentials));
        let mut listeners = Listeners {
            main: listener,
            secure: None,
        };
        if let Some((tls, credentials)) = extras.tls.zip(credentials.clone()) {
            let address = SocketAddr::new(address.ip(), tls.http_port);
            let http =
                ports::tcp(address).map_err(|cause| StartError::Listen { address, cause })?;
            listeners.secure = Some((Secure::new(credentials, url.clone()), http));
        }
        let socket = stack::socket_address(&url);
        (swarm.listen_on(socket.clone())).expect("the front door takes any WebSocket address");
        // The relay stays off until it has an address to hand out.
        swarm.add_external_address(socket.clone());
        let me = Protocol::P2p(*swarm.local_peer_id());
        let addresses = [Some(socket), quic].into_iter().flatten();
        let info = NodeInfo {
            key: identity.key(),
            protocol: PROTOCOL_VERSION,
            version: env!("CARGO_PKG_VERSION").to_owned(),
            url,
            addresses: addresses.map(|a| a.with(me.clone()).to_string()).collect(),
            quic_port: has_quic.then_some(address.port()),
            witness: false,
            in_app: config.in_app,
            trusted: Vec::new(),
            accepting: true,
        };

        let (sender, commands) = mpsc::unbounded_channel();
        let (handle, census, metrics) =
            (Handle::new(sender), Census::new(limits), Metrics::default());
        let hub = Hub {
            swarm,
            census: census.clone(),
            metrics: metrics.clone(),
            clients: Default::default(),
            circuits: hub::Circuits::new(circuits),
            rooms: Rooms::new(limits, metrics.clone()),
            league: League::new(handle.clone(), metrics.clone()),
        };
        let mut registry = Registry::default();
        metrics.register(&mut registry);
        if let Some(credentials) = &credentials {
            credentials.register(&mut registry);
        }
        let door = Door {
            info,
            abilities,
            ailment: Box::new(|| None),
            missing: Box::new(|_, _| None),
            credentials,
            handle,
            sockets,
            census,
            socket_census: Census::new(limits),
            proxies: Proxies(config.proxies),
            rate: Mutex::new(limits.address_rate().into()),
            bundle,
            registry,
            metrics,
        };
        Ok(Self {
            listeners,
            renewal,
            stun,
            local_url: at(local).into(),
            limits,
            door,
            hub,
            commands,
        })
    }

    pub fn handle(&self) -> Handle {
        self.door.handle.clone()
    }

    /// What `/metrics` gives. It has no prefix of its own.
    pub fn registry(&mut self) -> &mut Registry {
        &mut self.door.registry
    }

    /// What `/api/v1/node` gives beside the [`NodeInfo`].
    #[doc(hidden)]
    pub fn abilities(&mut self) -> &mut Abilities {
        &mut self.door.abilities
    }

    /// `/healthz` fails with whatever `ailment` gives.
    #[doc(hidden)]
    pub fn watch_health(&mut self, ailment: impl Fn() -> Option<String> + Send + Sync + 'static) {
        self.door.ailment = Box::new(ailment);
    }

    /// Asked for a page to show, when a GET finds nothing.
    #[doc(hidden)]
    pub fn on_missing(
        &mut self,
        page: impl Fn(&Uri, &HeaderMap) -> Option<Response> + Send + Sync + 'static,
    ) {
        self.door.missing = Box::new(page);
    }

    /// The packets that tables send to the node. Taking them makes it a witness.
    pub fn take_packets(&mut self) -> mpsc::Receiver<RoomPacket> {
        self.door.info.witness = true;
        self.hub.rooms.take_packets()
    }

    pub fn take_league(&mut self) -> mpsc::Receiver<LeagueEvent> {
        self.hub.league.take_events()
    }

    /// Starts serving, with `routes` beside our own. They must set no fallback.
    pub fn start(self, routes: Router) -> Running {
        let door = Arc::new(self.door);
        let http = self.listeners.secure.as_ref();
        let http_port = http.and_then(|(_, http)| Some(http.local_addr().ok()?.port()));
        let router = door::router(Arc::clone(&door), routes);
        let (stop, stopped) = watch::channel(());
        let serving = door::serve(
            self.listeners,
            Arc::clone(&door),
            router,
            self.limits,
            stopped,
        );
        let mut chores = JoinSet::new();
        if let Some(stun) = self.stun {
            chores.spawn(stun.serve(self.limits, door.metrics.clone()));
        }
        tracing::info!(url = %door.info.url, key = %door.info.key, "listening");
        if let Some(renewal) = self.renewal {
            chores.spawn(renewal.run());
        }
        Running {
            local_url: self.local_url,
            http_port,
            serving: tokio::spawn(serving),
            hub: tokio::spawn(self.hub.run(self.commands)),
            chores,
            stop: Some(stop),
            door,
        }
    }
}

/// A node that is serving. Dropping it stops it, without waiting.
pub struct Running {
    door: Arc<Door>,
    local_url: NodeUrl,
    http_port: Option<u16>,
    serving: JoinHandle<()>,
    hub: JoinHandle<()>,
    /// Tasks that have nothing to finish.
    chores: JoinSet<()>,
    stop: Option<watch::Sender<()>>,
}

impl Running {
    /// The address to share.
    pub fn url(&self) -> NodeUrl {
        self.door.info.url.clone()
    }

    /// The address for programs on this machine.
    pub fn local_url(&self) -> NodeUrl {
        self.local_url.clone()
    }

    /// The UDP port on which it answers STUN.
    pub fn stun_port(&self) -> Option<u16> {
        self.door.abilities.stun_port
    }

    /// The TCP port for redirects and challenges, if it serves HTTPS.
    pub fn http_port(&self) -> Option<u16> {
        self.http_port
    }

    /// What to tell the operator at the start.
    pub fn banner(&self) -> String {
        let url = self.url();
        let reach = match url.reach() {
            Reach::ThisDevice => "\nIt works only on this machine.",
            Reach::ThisNetwork => {
                "\nIt works only on this network. If the internet reaches this node at another \
                 address, give that with --public-url."
            }
            Reach::Anywhere => "",
        };
        let browser = match self.door.bundle.is_empty() {
            true => "\nIt has no browser client: `cargo xtask node` builds one in.",
            false => "",
        };
        let certificate = match self
            .door
            .credentials
            .as_ref()
            .and_then(|held| held.ailment())
        {
            Some(_) => "\nIt works once the log says \"got a certificate\".",
            None => "",
        };
        let key = self.door.info.key;
        format!("Wildsum node {key}\nThe address to share: {url}{certificate}{reach}{browser}")
    }

    /// Finishes the requests under way, says goodbye to the peers, and frees the ports.
    pub async fn stop(mut self) {
        self.stop = None;
        self.chores.shutdown().await;
        (&mut self.serving).await.ok();
        self.door.handle.tell(Command::Stop);
        (&mut self.hub).await.ok();
        tracing::info!("stopped");
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.door.handle.tell(Command::Stop);
    }
}
