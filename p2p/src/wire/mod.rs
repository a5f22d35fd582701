//! Every message between peers and nodes.

pub(crate) mod address;
pub(crate) mod invite;
pub mod node;
pub mod ranking;
pub mod room;
pub(crate) mod table;

/// Peers and nodes talk only when this matches.
pub const PROTOCOL_VERSION: u16 = 1;
