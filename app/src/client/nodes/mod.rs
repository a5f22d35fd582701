//! Which node to talk to.

mod browser_client;
#[cfg(not(target_arch = "wasm32"))]
mod built_in;
mod defaults;
#[cfg(not(target_arch = "wasm32"))]
mod internet;
mod probe;

use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use borsh::{BorshDeserialize, BorshSerialize};
use futures::StreamExt;
use wildsum_engine::identity::Identity;
use wildsum_p2p::net::ranking::RankingClient;
use wildsum_p2p::net::{Net, NetConfig, NetError, NetEvents, NodeUrl, Reach};

pub(super) use self::probe::those_up;
use super::{Account, Config, Error, MaybeSend, Request, Storage};
pub use browser_client::{BrowserClient, BrowserClientWatch};
#[cfg(not(target_arch = "wasm32"))]
pub use internet::{Internet, Obstacle};

/// A node, as it is saved. The built-in one has to be started before it has an address.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(super) enum Venue {
    BuiltIn,
    Node(NodeUrl),
}

/// The nodes that the player has named or played on, and the built-in one.
pub struct Nodes {
    /// First, so that it is dropped while the store still holds its lock.
    #[cfg(not(target_arch = "wasm32"))]
    built_in: futures::lock::Mutex<Option<built_in::BuiltIn>>,
    #[cfg(not(target_arch = "wasm32"))]
    gate: Arc<internet::Gate>,
    /// A browser client for the built-in node to serve in place of the program's own.
    #[cfg(not(target_arch = "wasm32"))]
    web_dir: Mutex<Option<std::path::PathBuf>>,
    /// What to say while the built-in node has no browser client.
    client_excuse: Arc<Mutex<BrowserClient>>,
    /// What `--node` names.
    chosen: Option<String>,
    listen: IpAddr,
    storage: Arc<Storage>,
    account: Arc<Account>,
}

impl Nodes {
    pub(super) fn new(config: &Config, storage: Arc<Storage>, account: Arc<Account>) -> Self {
        Self {
            #[cfg(not(target_arch = "wasm32"))]
            built_in: futures::lock::Mutex::default(),
            #[cfg(not(target_arch = "wasm32"))]
            gate: Arc::default(),
            #[cfg(not(target_arch = "wasm32"))]
            web_dir: Mutex::default(),
            client_excuse: Arc::new(Mutex::new(BrowserClient::Missing)),
            chosen: config.node.clone(),
            listen: config.listen.unwrap_or(NetConfig::default().listen),
            storage,
            account,
        }
    }

    /// Asks the first node that is up. With none configured, that is the one last played on.
    pub fn ask<T, E, Answer>(
        self: &Arc<Self>,
        ask: impl FnOnce(RankingClient) -> Answer + MaybeSend + 'static,
    ) -> Request<T>
    where
        T: MaybeSend + Sync + 'static,
        E: Into<Error>,
        Answer: Future<Output = Result<T, E>> + MaybeSend,
    {
        let nodes = self.clone();
        Request::spawn(&self.storage.wake, async move {
            let node = RankingClient::new(nodes.home().await?);
            ask(node).await.map_err(Into::into)
        })
    }

    /// Whether there is a node to ask, up or not.
    pub fn any(&self) -> bool {
        self.configured_nodes() != Ok(Vec::new()) || self.last_venue().is_some()
    }

    /// The node whose page a link for a friend should open: the player's first, or the last played on.
    pub fn shareable(&self) -> Option<NodeUrl> {
        let last = || match self.last_venue()? {
            Venue::Node(url) => Some(url),
            Venue::BuiltIn => None,
        };
        let first = self.configured_nodes().ok()?.into_iter().next();
        first.or_else(last)
    }

    pub(super) async fn home(&self) -> Result<NodeUrl, Error> {
        match (self.first_node_up().await?, self.last_venue()) {
            (Some(url), _) => Ok(url),
            #[cfg(not(target_arch = "wasm32"))]
            (None, Some(Venue::Node(url))) if self.has_hosted() => match self.permitted(url) {
                // A friend's built-in node is gone once they quit.
                Ok(url) if probe::is_up(&url).await => Ok(url),
                _ => self.built_in_node().await,
            },
            (None, Some(venue)) => self.address_of(&venue).await,
            (None, None) => Err(Error::NoNode),
        }
    }

    /// Where a new table opens.
    pub(super) async fn hosting_venue(&self) -> Result<Venue, Error> {
        // A build's default nodes must not keep a desktop from hosting where there is no internet.
        let node = match cfg!(not(target_arch = "wasm32")) && self.named_nodes()?.is_empty() {
            true => probe::first_up(self.configured_nodes()?).await,
            false => self.first_node_up().await?,
        };
        Ok(node.map_or(Venue::BuiltIn, Venue::Node))
    }

    /// The nodes on which a room known only by its code may be.
    pub(super) fn known_nodes(&self) -> Result<Vec<NodeUrl>, Error> {
        let mut nodes = self.configured_nodes()?;
        if let Some(Venue::Node(last)) = self.last_venue()
            && self.named_nodes()?.is_empty()
            && !nodes.contains(&last)
        {
            nodes.push(last);
        }
        Ok(nodes)
    }

    pub(super) async fn address_of(&self, venue: &Venue) -> Result<NodeUrl, Error> {
        match venue {
            Venue::Node(url) => self.permitted(url.clone()),
            #[cfg(not(target_arch = "wasm32"))]
            Venue::BuiltIn => self.built_in_node().await,
            #[cfg(target_arch = "wasm32")]
            Venue::BuiltIn => Err(Error::NoNode),
        }
    }

    /// How to find the node at `url` again after a restart.
    pub(super) async fn venue_at(&self, url: &NodeUrl) -> Venue {
        #[cfg(not(target_arch = "wasm32"))]
        {
            let running = self.built_in.lock().await.is_some();
            if running && self.built_in_node().await.is_ok_and(|own| own == *url) {
                return Venue::BuiltIn;
            }
        }
        Venue::Node(url.clone())
    }

    pub(super) fn start_net(&self, identity: &Identity) -> Result<(Net, NetEvents), Error> {
        let config = NetConfig {
            listen: self.listen,
            ..NetConfig::default()
        };
        Ok(Net::start(identity, config)?)
    }

    /// A loopback `--listen` keeps plain HTTP on this device too.
    pub(super) fn permitted(&self, url: NodeUrl) -> Result<NodeUrl, Error> {
        if self.listen.is_loopback() && url.reach() != Reach::ThisDevice {
            return Err(NetError::LoopbackOnly(url).into());
        }
        Ok(url)
    }

    pub(super) fn note_venue(&self, venue: &Venue) {
        let venue = Some(venue.clone());
        self.account.update(|profile| profile.habits.venue = venue);
    }

    fn last_venue(&self) -> Option<Venue> {
        self.account.profile().habits.venue.clone()
    }

    async fn first_node_up(&self) -> Result<Option<NodeUrl>, Error> {
        let nodes = self.configured_nodes()?;
        if nodes.is_empty() {
            return Ok(None);
        }
        let count = nodes.len();
        let first = std::pin::pin!(those_up(nodes)).next().await;
        first.map(Some).ok_or(Error::NodesDown(count))
    }

    /// Those that the player has named, and then the build's defaults, which `--node` replaces.
    fn configured_nodes(&self) -> Result<Vec<NodeUrl>, Error> {
        let mut nodes = self.named_nodes()?;
        if self.chosen.is_none() || cfg!(target_arch = "wasm32") {
            for node in defaults::nodes()? {
                if !nodes.contains(&node) {
                    nodes.extend(self.permitted(node));
                }
            }
        }
        Ok(nodes)
    }

    /// `--node` replaces the list in the settings. A page's own node comes after it.
    fn named_nodes(&self) -> Result<Vec<NodeUrl>, Error> {
        let parse = |text: &String| {
            let bad = |cause| Error::BadNode {
                text: text.clone(),
                cause,
            };
            self.permitted(text.parse().map_err(bad)?)
        };
        let chosen = self.chosen.as_ref().map(parse).transpose()?;
        let mut nodes = Vec::new();
        if chosen.is_none() || cfg!(target_arch = "wasm32") {
            let profile = self.account.profile();
            let listed = profile.settings.nodes.iter();
            nodes.extend(listed.filter_map(|text| parse(text).ok()));
        }
        nodes.extend(chosen);
        Ok(nodes)
    }
}
