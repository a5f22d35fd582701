//! Opening a game for the replay viewer, from bytes, this device or a node.

use std::fmt;

use wildsum_engine::hash::Hash;
use wildsum_engine::replay::Replay;
use wildsum_p2p::net::NodeUrl;
use wildsum_p2p::net::ranking::RankingClient;

use super::{Client, Error, Request};

/// A record that has been checked.
pub struct Recording {
    pub replay: Replay,
    pub record: Vec<u8>,
    /// Where others can see it, if a node is known to have it.
    pub link: Option<ReplayLink>,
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

fn check(record: Vec<u8>, link: Option<ReplayLink>) -> Result<Recording, Error> {
    let replay = Replay::open(&record).map_err(|cause| Error::BadRecord(cause.to_string()))?;
    Ok(Recording {
        replay,
        record,
        link,
    })
}

impl Client {
    pub fn open_record(&self, record: Vec<u8>) -> Request<Recording> {
        self.request(async { check(record, None) })
    }

    /// Uses the copy on this device if there is one.
    pub fn fetch_record(&self, ReplayLink { node, game }: ReplayLink) -> Request<Recording> {
        let client = self.clone();
        self.request(async move {
            let recording = match (client.record(game), node) {
                (Some(record), None) => check(record, None),
                (kept, node) => {
                    let node = match node {
                        Some(node) => client.permitted(node)?,
                        None => client.home_node().await?,
                    };
                    let record = match kept {
                        Some(record) => record,
                        None => RankingClient::new(node.clone()).record(game).await?,
                    };
                    check(
                        record,
                        Some(ReplayLink {
                            node: Some(node),
                            game,
                        }),
                    )
                }
            }?;
            if recording.replay.game != game {
                return Err(Error::BadRecord(
                    "it is the record of another game".to_owned(),
                ));
            }
            Ok(recording)
        })
    }
}
