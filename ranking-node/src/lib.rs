//! A Wildsum community node: the meeting point of `wildsum-signal`, and on top of it a witness,
//! a journal of sealed results, the boards that follow from them, and a league.
//!
//! ```no_run
//! # async fn run() -> Result<(), wildsum_node::Error> {
//! let config = wildsum_node::Config::new("node-data", [127, 0, 0, 1].into(), 0);
//! let node = wildsum_node::start(config).await?;
//! println!("listening at {}", node.url());
//! node.stop().await;
//! # Ok(()) }
//! ```

pub mod admin;
mod api;
mod desk;
mod error;
mod files;
mod index;
mod judge;
mod league;
mod limits;
mod metrics;
mod moderation;
mod node;
mod pages;
mod rating;
mod seal;
mod store;
#[cfg(test)]
mod testing;
mod tickets;
mod witness;

pub use error::Error;
pub use league::{DEFAULT_PAIR_LIMIT, Trusted};
pub use node::{Config, Node, start};
