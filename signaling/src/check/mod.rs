//! Tries a node as its players would, and says what is wrong with it and what to do.

mod answers;
mod certificate;
mod links;
mod report;
mod route;

use std::time::Duration;

use wildsum_p2p::net::NodeUrl;

pub use self::report::Report;

/// For each step. Players' apps wait about as long.
const PATIENCE: Duration = Duration::from_secs(8);

#[doc(hidden)]
pub async fn check(url: &NodeUrl) -> Report {
    let mut report = Report::default();
    report.cut_short = steps(url, &mut report).await.is_none();
    report
}

/// None once a fault leaves nothing to build on.
async fn steps(url: &NodeUrl, report: &mut Report) -> Option<()> {
    let (host, addresses) = route::resolve(url, report).await?;
    let open = route::connect(url, &addresses, report).await?;
    certificate::examine(url, &host, &open, report).await?;
    let (info, abilities) = answers::about(url, report).await?;
    answers::health(url, report).await;
    answers::browser_client(url, report).await;
    links::websocket(url, &info, report).await;
    links::udp(&open, &info, &abilities, report).await;
    Some(())
}
