//! The nodes that a community's own build starts with. app/build.rs checks the list.

use wildsum_p2p::net::NodeUrl;

use crate::client::Error;
#[cfg(target_arch = "wasm32")]
use crate::web::default_nodes as list;

pub fn nodes() -> Result<Vec<NodeUrl>, Error> {
    NodeUrl::list(&list()).map_err(|(text, cause)| Error::BadNode {
        text: text.to_owned(),
        cause,
    })
}

/// The same variable at run time replaces what it was at build time.
#[cfg(not(target_arch = "wasm32"))]
fn list() -> String {
    let built = option_env!("WILDSUM_NODES").unwrap_or_default();
    std::env::var("WILDSUM_NODES").unwrap_or_else(|_| built.to_owned())
}
