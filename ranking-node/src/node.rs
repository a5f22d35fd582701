//! Putting a node together, and taking it apart.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::JoinSet;
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::net::NodeUrl;
use wildsum_p2p::protocol::WitnessConfig;
use wildsum_p2p::wire::node::Club;
use wildsum_signal::{Running, Server};

use crate::club::Office;
use crate::desk::Desk;
use crate::error::Error;
use crate::files::DataDir;
use crate::league::{DEFAULT_PAIR_LIMIT, League, Member, Trusted};
use crate::limits::{Allowances, witnessed_rooms};
use crate::metrics::Metrics;
use crate::store::Store;
use crate::witness::Witnesses;
use crate::{admin, api, pages};

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Config {
    /// Made if it is missing. Only one node can use it at a time.
    pub data: PathBuf,
    pub server: wildsum_signal::Config,
    pub extras: wildsum_signal::Extras,
    /// The other nodes whose results count here.
    pub trust: Vec<Trusted>,
    /// How many games a day count between two players.
    pub pair_limit: u32,
    /// The witness calls nobody absent sooner than this.
    pub min_grace: Duration,
    pub club: Club,
    pub backups: Option<admin::Backups>,
}

impl Config {
    /// Port 0 takes any free port.
    pub fn new(data: impl Into<PathBuf>, listen: IpAddr, port: u16) -> Self {
        Self::serving(data, wildsum_signal::Config::new(listen, port))
    }

    pub fn serving(data: impl Into<PathBuf>, server: wildsum_signal::Config) -> Self {
        Self {
            data: data.into(),
            server,
            extras: Default::default(),
            trust: Vec::new(),
            pair_limit: DEFAULT_PAIR_LIMIT,
            min_grace: Duration::ZERO,
            club: Club::default(),
            backups: None,
        }
    }
}

/// A running node. Dropping it stops it too, but without waiting.
pub struct Node {
    key: PlayerKey,
    server: Running,
    tasks: JoinSet<()>,
    store: Store,
    dir: Arc<DataDir>,
}

/// Starts a node on the current tokio runtime. Its boards are ready when this returns.
pub async fn start(config: Config) -> Result<Node, Error> {
    let dir = Arc::new(DataDir::lock(&config.data)?);
    admin::ready_to_start(&config.data, config.server.in_app)?;
    admin::Moderation::load(&config.data)?;
    let identity = admin::identity(&config.data)?;
    let key = identity.key();
    let (limits, in_app) = (config.server.limits, config.server.in_app);
    let mut server = Server::bind_with(config.server, config.extras, &identity).await?;
    let metrics = Metrics::register(server.registry().sub_registry_with_prefix("wildsum"));
    let league = League::configure(&config.data, &config.trust, config.pair_limit)?;
    let opening = (
        dir.clone(),
        identity.clone(),
        league.policy(key),
        metrics.clone(),
    );
    let store =
        tokio::task::spawn_blocking(|| Store::open(opening.0, opening.1, opening.2, opening.3));
    let store = store
        .await
        .map_err(|cause| Error::Storage(cause.to_string()))??;
    let office = Office::open(config.club, config.data.clone(), server.handle()).await?;
    office.present(&mut server, in_app);
    let desk = Arc::new(Desk::new(
        identity.clone(),
        store.clone(),
        office.clone(),
        Allowances::new(limits),
        metrics.clone(),
    ));

    let mut tasks = JoinSet::new();
    tasks.spawn(desk.clone().sweep_moves());
    tasks.spawn(office.follow_commands());
    if let Some(backups) = config.backups {
        tasks.spawn(backups.run(config.data.clone(), store.clone(), metrics.clone()));
    }
    let watched = store.clone();
    server.watch_health(move || watched.health().loss);
    let witnesses = Witnesses {
        identity,
        config: WitnessConfig::default().with_min_grace(config.min_grace),
        rooms: witnessed_rooms(limits),
        desk: desk.clone(),
        network: server.handle(),
        runtime: tokio::runtime::Handle::current(),
    };
    tasks.spawn(
        witnesses
            .start(server.take_packets())
            .map_err(Error::Thread)?,
    );
    let (league, network) = (watch::Sender::new(league), server.handle());
    let member = Member {
        own: key,
        dir: dir.clone(),
        league,
        store: store.clone(),
        network,
        metrics,
    };
    member.spawn(&config.trust, server.take_league(), &mut tasks);
    let server = server.start(api::routes(desk.clone()).merge(pages::routes(desk)));
    Ok(Node {
        key,
        server,
        tasks,
        store,
        dir,
    })
}

impl Node {
    pub fn key(&self) -> PlayerKey {
        self.key
    }

    /// The address to share.
    pub fn url(&self) -> NodeUrl {
        self.server.url()
    }

    /// The address to use from this machine.
    pub fn local_url(&self) -> NodeUrl {
        self.server.local_url()
    }

    /// What to tell the operator at the start.
    pub fn banner(&self) -> String {
        let data =
            std::path::absolute(self.dir.path()).unwrap_or_else(|_| self.dir.path().to_owned());
        format!(
            "{}\nBoards: {}\nOperator's page: {} (its secret is in the data folder)\nData: {}{}",
            self.server.banner(),
            self.url().join("leaderboard"),
            pages::operator_address(&self.url(), &self.local_url()),
            data.display(),
            String::from_iter(
                self.store
                    .health()
                    .loss
                    .map(|loss| format!("\nLOSS: {loss}"))
            )
        )
    }

    /// Closes the port, finishes the writes under way and frees the data folder.
    pub async fn stop(mut self) {
        self.server.stop().await;
        self.tasks.shutdown().await;
        self.store.stop().await;
    }
}
