//! Whether a node serves the browser client, without which its links open only in the desktop app.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use wildsum_p2p::net::{NodeUrl, http, sleep};

use super::Nodes;
use crate::client::{Invitation, lock, task};

/// Every client has had this small file, so a node of any age can be asked.
const PROOF: &str = "manifest.webmanifest";
const ASK_EVERY: Duration = Duration::from_secs(2);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BrowserClient {
    /// The node has not been heard yet.
    Asking,
    Served,
    /// By this program, for its own node.
    Building,
    /// With the build's own words.
    Failed(String),
    Missing,
    /// The node does not answer.
    Unknown,
}

/// A node is asked again and again until it has the client, or this is dropped.
pub struct BrowserClientWatch {
    node: NodeUrl,
    state: Arc<Mutex<BrowserClient>>,
}

impl BrowserClientWatch {
    pub fn is_for(&self, invitation: &Invitation) -> bool {
        self.node == invitation.node
    }

    pub fn get(&self) -> BrowserClient {
        lock(&self.state).clone()
    }
}

impl Nodes {
    pub fn watch_browser_client(&self, invitation: &Invitation) -> BrowserClientWatch {
        let watch = BrowserClientWatch {
            node: invitation.node.clone(),
            state: Arc::new(Mutex::new(BrowserClient::Asking)),
        };
        let (watched, proof) = (Arc::downgrade(&watch.state), watch.node.join(PROOF));
        let excuse = invitation.built_in.then(|| self.client_excuse.clone());
        let wake = self.storage.wake.clone();
        task::spawn(async move {
            while let Some(state) = watched.upgrade() {
                // Taken first: a build that ends in between has then been heard of.
                let excuse = excuse.as_ref().map(|excuse| lock(excuse).clone());
                let news = match http::get(&proof).await.map(|reply| reply.status) {
                    Ok(200) => BrowserClient::Served,
                    Ok(404) => excuse.unwrap_or(BrowserClient::Missing),
                    _ => BrowserClient::Unknown,
                };
                if std::mem::replace(&mut *lock(&state), news.clone()) != news {
                    wake();
                }
                if news == BrowserClient::Served {
                    break;
                }
                sleep(ASK_EVERY).await;
            }
        });
        watch
    }

    /// Runs `build` in the background, and has the lobby say how it is going.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn build_browser_client<E: ToString>(
        &self,
        build: impl FnOnce() -> Result<(), E> + Send + 'static,
    ) {
        let excuse = self.client_excuse.clone();
        *lock(&excuse) = BrowserClient::Building;
        std::thread::spawn(move || {
            let failed = |cause: E| BrowserClient::Failed(cause.to_string());
            let outcome = build().map_or_else(failed, |()| BrowserClient::Missing);
            *lock(&excuse) = outcome;
        });
    }
}
