//! What peers say to nodes, and how rooms are named. A table's own packets pass through as bytes.

pub(crate) mod address;
pub(crate) mod invite;
pub mod node;
pub mod ranking;
pub mod room;

/// Peers and nodes talk only when this matches. It grows by new kinds of message, which are sent
/// only to those who know them; a table has a [version](wildsum_engine::rules::Version) of its own.
pub const PROTOCOL_VERSION: u16 = 1;
