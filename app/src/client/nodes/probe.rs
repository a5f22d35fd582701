//! Which of some nodes are up.

use std::iter::once;
use std::pin::pin;
use std::time::Duration;

use futures::stream::FuturesOrdered;
use futures::{Stream, StreamExt};
use wildsum_p2p::net::{NodeUrl, http, timeout};

/// How long a node has to answer before the next in the list takes its place.
const PATIENCE: Duration = Duration::from_secs(4);

/// A parked name, or a static host, may answer every path with a page.
pub async fn is_up(url: &NodeUrl) -> bool {
    let reply = timeout(PATIENCE, http::get(url.join("healthz"))).await;
    let is_page = |body: &[u8]| body.trim_ascii_start().starts_with(b"<");
    matches!(reply, Some(Ok(response)) if response.status == 200 && !is_page(&response.body))
}

/// The nodes that answer, in their order. All are asked at once, so that the dead cost one wait.
/// A single node is given even if it is down, since using it gives the better error.
pub fn those_up(nodes: Vec<NodeUrl>) -> impl Stream<Item = NodeUrl> {
    let alone = nodes.len() == 1;
    in_order(nodes, move |url| async move {
        let in_doubt = !alone || url.nodes_above().next().is_some();
        let found = match in_doubt {
            true => answering(url.clone()).await,
            false => None,
        };
        found.or(alone.then_some(url))
    })
}

pub async fn first_up(nodes: Vec<NodeUrl>) -> Option<NodeUrl> {
    pin!(in_order(nodes, answering)).next().await
}

/// The node at `url`, or else the one that `url` is a page of.
async fn answering(url: NodeUrl) -> Option<NodeUrl> {
    let candidates = once(url.clone()).chain(url.nodes_above()).collect();
    let probe = |url| async move { is_up(&url).await.then_some(url) };
    pin!(in_order(candidates, probe)).next().await
}

fn in_order<Found: Future<Output = Option<NodeUrl>>>(
    nodes: Vec<NodeUrl>,
    probe: impl Fn(NodeUrl) -> Found,
) -> impl Stream<Item = NodeUrl> {
    let probes: FuturesOrdered<_> = nodes.into_iter().map(probe).collect();
    probes.filter_map(std::future::ready)
}
