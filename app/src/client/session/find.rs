//! Looking for a room on the nodes and on the local network.

use std::net::SocketAddrV4;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::future::{self, Either};
use futures::{FutureExt, StreamExt};
use wildsum_p2p::net::{Invite, Net, NetError, NodeUrl, Reach, sleep};
use wildsum_p2p::wire::node::NodeInfo;
use wildsum_p2p::wire::room::{Listing, RoomCode};

use crate::client::nodes::those_up;
use crate::client::{Error, Tables};

/// Many routers do not let their own home in by the outside address. After this long, a guest
/// with such an invite asks the neighbours too.
const HAIRPIN_TIME: Duration = Duration::from_millis(1500);

type Found = (NodeUrl, Option<NodeInfo>, Listing);

/// A link names its node. A code is looked for on the known nodes and the local network at once.
pub async fn find(tables: &Arc<Tables>, net: &Net, invite: Invite) -> Result<Found, Error> {
    let code = invite.code;
    if let Some(url) = invite.node {
        let may_be_home = is_routers_address(&url);
        let on_node = find_on(net, vec![tables.nodes.permitted(url)?], code);
        return match may_be_home {
            true => or_nearby(net, on_node, code, HAIRPIN_TIME).await,
            false => on_node.await,
        };
    }
    let on_nodes = find_on(net, tables.nodes.known_nodes()?, code);
    or_nearby(net, on_nodes, code, Duration::ZERO).await
}

/// Whether it looks like the address of a desktop that is open to the internet.
fn is_routers_address(url: &NodeUrl) -> bool {
    let text = url.to_string();
    let is_bare = |rest: &str| rest.parse::<SocketAddrV4>().is_ok();
    cfg!(not(target_arch = "wasm32"))
        && url.reach() == Reach::Anywhere
        && text.strip_prefix("http://").is_some_and(is_bare)
}

/// Asks the local network as well, once the nodes have had a head start.
async fn or_nearby(
    net: &Net,
    on_nodes: impl Future<Output = Result<Found, Error>>,
    code: RoomCode,
    head_start: Duration,
) -> Result<Found, Error> {
    let (on_nodes, nearby) = (
        pin!(on_nodes),
        pin!(sleep(head_start).then(|()| net.find_nearby(code))),
    );
    let nearby = match future::select(on_nodes, nearby).await {
        Either::Left((Ok(found), _)) => return Ok(found),
        // The link's node has answered, so it is not out of reach.
        Either::Left((Err(error), _))
            if !head_start.is_zero()
                && !matches!(error, Error::Net(NetError::Unreachable { .. })) =>
        {
            return Err(error);
        }
        Either::Left((Err(error), nearby)) => nearby.await.map_err(|_| error)?,
        Either::Right((Ok(nearby), _)) => nearby,
        Either::Right((Err(_), on_nodes)) => return on_nodes.await,
    };
    drop(net.connect(nearby.node.clone()));
    Ok((nearby.node, None, nearby.listing))
}

async fn find_on(net: &Net, nodes: Vec<NodeUrl>, code: RoomCode) -> Result<Found, Error> {
    let mut failure = match nodes.len() {
        0 => NetError::NotNearby(code).into(),
        count => Error::NodesDown(count),
    };
    let mut up = pin!(those_up(nodes));
    while let Some(url) = up.next().await {
        let asked = async { Ok((net.connect(url.clone()).await?, net.lookup(code).await?)) };
        match asked.await {
            Ok((node, listing)) => return Ok((url, Some(node), listing)),
            Err(error) => failure = error,
        }
    }
    Err(failure)
}
