//! The club that runs the player's node: what it says of itself, and reports to its operator.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures::StreamExt;
use wildsum_p2p::clock::{Time, now};
use wildsum_p2p::net::NodeUrl;
use wildsum_p2p::net::ranking::RankingClient;
use wildsum_p2p::wire::node::Club;
use wildsum_p2p::wire::ranking::Report;

use super::nodes::those_up;
use super::{Account, Error, Nodes, Request, Wake, lock};

const RETRY_AFTER: Duration = Duration::from_secs(30);

struct Asked {
    nodes: Vec<NodeUrl>,
    at: Time,
    answer: Request<Club>,
}

pub struct Clubhouse {
    nodes: Arc<Nodes>,
    account: Arc<Account>,
    wake: Wake,
    asked: Mutex<Option<Asked>>,
}

impl Clubhouse {
    pub(super) fn new(nodes: Arc<Nodes>, account: Arc<Account>, wake: Wake) -> Self {
        Self {
            nodes,
            account,
            wake,
            asked: Mutex::default(),
        }
    }

    /// What the first node that is up has said. The built-in one is not started for this.
    pub fn heard(&self) -> Option<Club> {
        let nodes = self
            .nodes
            .known_nodes()
            .ok()
            .filter(|all| !all.is_empty())?;
        let mut asked = lock(&self.asked);
        asked.take_if(|asked| {
            let failed = matches!(asked.answer.get(), Some(Err(_)));
            asked.nodes != nodes || (failed && now() > asked.at + RETRY_AFTER)
        });
        let asked = asked.get_or_insert_with(|| Asked {
            answer: Request::spawn(&self.wake, club_of(nodes.clone())),
            at: now(),
            nodes,
        });
        asked.answer.get()?.clone().ok()
    }

    /// Sends it to `node`, or with none to the node whose boards the player sees.
    pub fn report(&self, node: Option<NodeUrl>, report: Report) -> Request<()> {
        let (nodes, identity) = (self.nodes.clone(), self.account.identity());
        Request::spawn(&self.wake, async move {
            let url = match node {
                Some(url) => nodes.permitted(url)?,
                None => nodes.home().await?,
            };
            Ok(RankingClient::new(url).report(&identity, report).await?)
        })
    }
}

async fn club_of(nodes: Vec<NodeUrl>) -> Result<Club, Error> {
    let first = std::pin::pin!(those_up(nodes)).next().await;
    let node = RankingClient::new(first.ok_or(Error::NoNode)?);
    Ok(node.abilities().await?.club)
}
