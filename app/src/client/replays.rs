//! Opening a game for the replay viewer, from bytes, this device or a node.

use std::fmt;
use std::sync::Arc;

use wildsum_engine::hash::Hash;
use wildsum_engine::ledger::replay::Replay;
use wildsum_p2p::net::NodeUrl;
use wildsum_p2p::net::ranking::RankingClient;

use super::{Error, Nodes, Records, Request, Wake};

/// A record that has been checked.
pub struct Recording {
    pub replay: Replay,
    pub record: Vec<u8>,
    /// The node that it came from, if it did.
    pub node: Option<NodeUrl>,
}

/// A game on a node, written `http://node/?replay=GAME`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReplayLink {
    /// `None` for the player's own node.
    pub node: Option<NodeUrl>,
    pub game: Hash,
}

impl ReplayLink {
    /// `None` if the text is something else, such as an invite.
    pub fn parse(text: &str) -> Option<Self> {
        let (node, query) = text.trim().split_once('?')?;
        let game = query
            .split(['&', '#'])
            .find_map(|pair| pair.strip_prefix("replay="))?;
        Some(Self {
            node: node.parse().ok(),
            game: game.parse().ok()?,
        })
    }
}

impl fmt::Display for ReplayLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let node = self
            .node
            .as_ref()
            .map(|node| node.join(""))
            .unwrap_or_default();
        write!(f, "{node}?replay={}", self.game)
    }
}

fn check(record: Vec<u8>, node: Option<NodeUrl>) -> Result<Recording, Error> {
    let replay = Replay::open(&record).map_err(Error::BadRecord)?;
    Ok(Recording {
        replay,
        record,
        node,
    })
}

/// Finds and checks records.
#[derive(Clone)]
pub struct Replays {
    records: Records,
    nodes: Arc<Nodes>,
    wake: Wake,
}

impl Replays {
    pub(super) fn new(records: Records, nodes: Arc<Nodes>, wake: Wake) -> Self {
        Self {
            records,
            nodes,
            wake,
        }
    }

    /// A link for others, if the recording's node, or else the player's, has sealed the game.
    pub fn link_to(&self, recording: &Recording) -> Request<Option<ReplayLink>> {
        let (replays, node, game) = (self.clone(), recording.node.clone(), recording.replay.game);
        Request::spawn(&self.wake, async move {
            let node = replays.node_or_home(node).await?;
            let sealed = node.receipt(game).await?;
            let node = Some(node.url().clone());
            Ok(sealed.map(|_| ReplayLink { node, game }))
        })
    }

    async fn node_or_home(&self, node: Option<NodeUrl>) -> Result<RankingClient, Error> {
        Ok(RankingClient::new(match node {
            Some(node) => self.nodes.permitted(node)?,
            None => self.nodes.home().await?,
        }))
    }

    pub fn open(&self, record: Vec<u8>) -> Request<Recording> {
        Request::spawn(&self.wake, async { check(record, None) })
    }

    /// Uses the copy on this device if there is one.
    pub fn fetch(&self, ReplayLink { node, game }: ReplayLink) -> Request<Recording> {
        let replays = self.clone();
        Request::spawn(&self.wake, async move {
            let recording = match replays.records.get(game) {
                Some(record) => check(record, node)?,
                None => {
                    let node = replays.node_or_home(node).await?;
                    check(node.record(game).await?, Some(node.url().clone()))?
                }
            };
            if recording.replay.game != game {
                return Err(Error::OtherGame);
            }
            Ok(recording)
        })
    }
}
