//! Every message between peers and nodes.

pub mod address;
pub mod node;
pub mod ranking;
pub mod room;
pub(crate) mod table;

/// Peers and nodes talk only when this matches.
pub const PROTOCOL_VERSION: u16 = 1;
