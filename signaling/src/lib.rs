//! A meeting point for Wildsum's peers: the room directory, the relay and the web front door.
//!
//! One TCP port carries the pages, the API and libp2p's WebSocket, and QUIC uses the same number
//! on UDP. A ranking node adds its routes, its witness and its league through [`Server`].

pub mod atomic_file;
mod census;
mod config;
mod directory;
mod door;
mod hub;
mod identity;
mod metrics;
mod process;
mod rate;
mod server;

pub use self::census::{Census, Place};
pub use self::config::{Args, Config, Limits, LogFormat};
pub use self::door::ClientIp;
pub use self::hub::{Handle, LeagueError, LeagueEvent, MAX_LEAGUE_RESPONSE_BYTES, RoomPacket};
pub use self::identity::load_identity;
pub use self::process::{block_on, stop_requested};
pub use self::rate::{Rate, RateLimiter, network_of};
pub use self::server::{Running, Server, StartError};
