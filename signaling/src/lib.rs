//! A meeting point for Wildsum's peers: the room directory, the relay and the web front door.
//!
//! One TCP port carries the pages, the API and libp2p's WebSocket, and QUIC uses the same number
//! on UDP. A ranking node adds its routes, its witness and its league through [`Server`].
//!
//! ```
//! use axum::{Router, routing::get};
//! use wildsum_p2p::net::http;
//! use wildsum_signal::{Config, Server, load_identity};
//!
//! # #[tokio::main]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let data = tempfile::tempdir()?;
//! let config = Config::new([127, 0, 0, 1].into(), 0);
//! let server = Server::bind(config, &load_identity(data.path())?).await?;
//! let running = server.start(Router::new().route("/motto", get("Play nicely")));
//!
//! let reply = http::get(running.url().join("motto")).await?;
//! assert_eq!(reply.body, b"Play nicely");
//! running.stop().await;
//! # Ok(()) }
//! ```

pub mod atomic_file;
mod census;
mod check;
#[doc(hidden)]
pub mod client_build;
mod config;
mod directory;
mod door;
mod hub;
mod identity;
mod metrics;
mod own_address;
mod ports;
mod process;
mod rate;
mod server;
mod stun;
mod tls;
mod words;

pub use self::census::{Census, Place};
pub use self::check::{Report, check};
pub use self::config::{Args, Config, Extras, Limits, LogFormat};
#[doc(hidden)]
pub use self::directory::OpenRoom;
pub use self::door::{ClientIp, Https};
#[doc(hidden)]
pub use self::hub::{Barred, Overview};
pub use self::hub::{Handle, LeagueError, LeagueEvent, MAX_LEAGUE_RESPONSE_BYTES, RoomPacket};
pub use self::identity::load_identity;
pub use self::process::{block_on, stop_requested};
pub use self::rate::{Rate, RateLimiter, network_of};
pub use self::server::{Running, Server, StartError};
pub use self::tls::{TLS_FILE, Tls};
