//! The node that a desktop runs for itself when it knows no other.

use std::path::{Path, PathBuf};

use tempfile::TempDir;
use wildsum_engine::rng::Rng;
use wildsum_node::Node;
use wildsum_p2p::entropy;
use wildsum_p2p::net::NodeUrl;

use super::Nodes;
use crate::client::{Error, lock};

/// The port of the last run, on which invites and saved tables rely.
const PORT: &str = "node/port";

/// Below the ports that systems lend to outgoing connections, so that it is likely to stay free.
const FIRST_PORT: u16 = 20_000;
const PORTS: usize = 10_000;

pub struct BuiltIn {
    node: Node,
    /// A guest's data, which ends with the node.
    scratch: Option<TempDir>,
}

impl BuiltIn {
    pub async fn stop(self) {
        self.node.stop().await;
        drop(self.scratch);
    }
}

impl Nodes {
    /// Has the node serve the browser client in `folder`, from when it next starts.
    pub fn serve_client_from(&self, folder: impl Into<PathBuf>) {
        *lock(&self.web_dir) = Some(folder.into());
    }

    /// Starts the node unless it is running.
    pub(super) async fn built_in_node(&self) -> Result<NodeUrl, Error> {
        let mut running = self.built_in.lock().await;
        let built_in = match running.take() {
            Some(built_in) => built_in,
            None => self.start_node().await?,
        };
        Ok(running.insert(built_in).node.local_url())
    }

    async fn start_node(&self) -> Result<BuiltIn, Error> {
        let store = &self.storage.store;
        let (data, scratch) = data_folder(store.folder())?;
        let saved = store.read(PORT).ok().flatten();
        let saved = saved.and_then(|text| String::from_utf8(text).ok()?.trim().parse().ok());
        let start = |port| {
            let mut config = wildsum_node::Config::new(data.clone(), self.listen, port);
            config.server.in_app = true;
            config.server.web_dir = lock(&self.web_dir).clone();
            wildsum_node::start(config)
        };
        let fresh = FIRST_PORT + Rng::from_seed(entropy::seed()).below(PORTS) as u16;
        let node = match start(saved.unwrap_or(fresh)).await {
            Ok(node) => node,
            Err(_) => start(0).await.map_err(failed)?,
        };
        let port = node.local_url().port().to_string();
        self.storage.saved(store.write(PORT, port.as_bytes()));
        self.reopen_to_internet(node.local_url());
        Ok(BuiltIn { node, scratch })
    }

    /// Whether the built-in node has run before, and so may have boards.
    pub(super) fn has_hosted(&self) -> bool {
        matches!(self.storage.store.read(PORT), Ok(Some(_)))
    }

    pub(in crate::client) async fn stop_built_in(&self) {
        self.gate.shut().await;
        if let Some(built_in) = self.built_in.lock().await.take() {
            built_in.stop().await;
        }
    }
}

fn data_folder(profile: Option<&Path>) -> Result<(PathBuf, Option<TempDir>), Error> {
    Ok(match profile {
        Some(profile) => (profile.join("node"), None),
        None => {
            let scratch = TempDir::with_prefix("wildsum-").map_err(failed)?;
            (scratch.path().to_owned(), Some(scratch))
        }
    })
}

fn failed(cause: impl ToString) -> Error {
    Error::BuiltInNode(cause.to_string())
}
