//! Starting and stopping a node's network side, in a program of its own or inside another.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use axum::Router;
use libp2p::multiaddr::Protocol;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;
use tokio::sync::{mpsc, watch};
use tokio::task::JoinHandle;
use wildsum_engine::identity::Identity;
use wildsum_p2p::net::{NodeInfo, NodeUrl, Reach, stack};
use wildsum_p2p::wire::PROTOCOL_VERSION;
use wildsum_p2p::wire::node::Abilities;

use crate::census::Census;
use crate::config::{Config, Limits};
use crate::door::{self, Bundle, Door, Proxies};
use crate::hub::{self, Command, Handle, Hub, League, LeagueEvent, RoomPacket, Rooms};
use crate::metrics::Metrics;

/// How many free TCP ports to try for one that is free for UDP too.
const PORT_ATTEMPTS: usize = 8;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    #[error("cannot listen on {address}: {cause}")]
    Listen {
        address: SocketAddr,
        cause: io::Error,
    },
    #[error("cannot use the key in {}: {cause}", path.display())]
    Key { path: PathBuf, cause: io::Error },
    #[error("{} has no index.html: `cargo xtask web` builds the browser client", .0.display())]
    WebDir(PathBuf),
}

/// A node whose ports are bound, and which is ready to be added to.
pub struct Server {
    listener: TcpListener,
    local_url: NodeUrl,
    limits: Limits,
    door: Door,
    hub: Hub,
    commands: mpsc::UnboundedReceiver<Command>,
}

impl Server {
    pub async fn bind(config: Config, identity: &Identity) -> Result<Self, StartError> {
        let bundle = Bundle::open(config.web_dir)?;
        let (keys, limits) = (stack::keypair(identity), config.limits);
        // The usual allowance of 1,024 open files is less than the clients that we take.
        if let Err(error) = rlimit::increase_nofile_limit(4 * u64::from(limits.clients) + 1024) {
            tracing::warn!(%error, "cannot raise the limit on open files");
        }
        let (sockets, transport) = door::sockets();
        let circuits = Census::new(limits.circuits());
        let mut swarm = hub::build(&keys, transport, limits, circuits.clone());
        let address = SocketAddr::new(config.listen, config.port);
        let bound = listen(&mut swarm, address).await;
        let (listener, address, has_quic) =
            bound.map_err(|cause| StartError::Listen { address, cause })?;

        let at = |ip| SocketAddr::new(ip, address.port());
        let (local, shared) = match address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST.into(), own_address()),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST.into(), own_address()),
            ip => (ip, None),
        };
        let shared = at(shared.unwrap_or(local));
        let quic = (has_quic && config.public_url.is_none()).then(|| stack::quic_address(shared));
        let url = config.public_url.unwrap_or_else(|| shared.into());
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
        let door = Door {
            info,
            abilities: Abilities::own(),
            ailment: Box::new(|| None),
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
            listener,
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
        let router = door::router(Arc::clone(&door), routes);
        let (stop, stopped) = watch::channel(());
        let serving = door::serve(
            self.listener,
            Arc::clone(&door),
            router,
            self.limits,
            stopped,
        );
        tracing::info!(url = %door.info.url, key = %door.info.key, "listening");
        Running {
            local_url: self.local_url,
            serving: tokio::spawn(serving),
            hub: tokio::spawn(self.hub.run(self.commands)),
            stop: Some(stop),
            door,
        }
    }
}

/// Binds TCP, and UDP on the same number. Says whether UDP could be had.
async fn listen(
    swarm: &mut hub::Swarm,
    wanted: SocketAddr,
) -> io::Result<(TcpListener, SocketAddr, bool)> {
    let mut attempts = if wanted.port() == 0 { PORT_ATTEMPTS } else { 1 };
    loop {
        let listener = TcpListener::bind(wanted).await?;
        let address = listener.local_addr()?;
        attempts -= 1;
        match swarm.listen_on(stack::quic_address(address)) {
            Ok(_) => return Ok((listener, address, true)),
            Err(_) if attempts > 0 => {}
            Err(error) => {
                tracing::warn!(?error, "no UDP port, so desktops will use the WebSocket");
                return Ok((listener, address, false));
            }
        }
    }
}

/// The address of this machine that other people are likeliest to reach.
fn own_address() -> Option<IpAddr> {
    const VIRTUAL: [&str; 9] = [
        "docker",
        "br-",
        "veth",
        "virbr",
        "vmnet",
        "vEthernet",
        "tun",
        "utun",
        "wg",
    ];
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let usable = interfaces.filter(|i| i.ip().is_ipv4() && !i.is_loopback() && !i.is_link_local());
    let best = usable.max_by_key(|interface| {
        let real = !VIRTUAL.iter().any(|name| interface.name.starts_with(name));
        (real, interface.is_oper_up(), Reach::of(interface.ip()))
    });
    best.map(|interface| interface.ip())
}

/// A node that is serving. Dropping it stops it, without waiting.
pub struct Running {
    door: Arc<Door>,
    local_url: NodeUrl,
    serving: JoinHandle<()>,
    hub: JoinHandle<()>,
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
        let key = self.door.info.key;
        format!("Wildsum node {key}\nThe address to share: {url}{reach}{browser}")
    }

    /// Finishes the requests under way, says goodbye to the peers, and frees the ports.
    pub async fn stop(mut self) {
        self.stop = None;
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
