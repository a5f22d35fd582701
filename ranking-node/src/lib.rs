//! A Wildsum community node: the meeting point of `wildsum-signal`, and on top of it a witness,
//! a journal of sealed results, the boards that follow from them, and a league.
//!
//! ```
//! use wildsum_engine::identity::Identity;
//! use wildsum_p2p::net::ranking::RankingClient;
//!
//! # #[tokio::main]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let data = tempfile::tempdir()?;
//! let config = wildsum_node::Config::new(data.path(), [127, 0, 0, 1].into(), 0);
//! let node = wildsum_node::start(config).await?;
//!
//! // A player takes a name, which the node seals like any result.
//! let ada = Identity::from_secret(&[1; 32]);
//! RankingClient::new(node.url()).rename(&ada, "Ada".parse()?).await?;
//! node.stop().await;
//!
//! let audit = wildsum_node::admin::audit(data.path(), &|_, _, _| ())?;
//! assert_eq!((audit.boards.players, audit.faults.len()), (1, 0));
//! # Ok(()) }
//! ```

mod acknowledged;
pub mod admin;
mod api;
mod clock;
#[doc(hidden)]
pub mod club;
mod desk;
mod error;
mod files;
mod followed;
mod index;
mod journal;
mod judge;
mod league;
mod limits;
mod metrics;
mod moderation;
mod moves;
mod node;
mod pages;
mod rating;
mod seal;
mod store;
#[cfg(test)]
mod testing;
mod tickets;
mod v1;
mod witness;

pub use error::Error;
pub use league::{DEFAULT_PAIR_LIMIT, Trusted};
pub use node::{Config, Node, start};
