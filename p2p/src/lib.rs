//! Peers at a table: the protocol as a state machine, and the libp2p network that carries it.

pub mod clock;
pub mod entropy;
pub mod net;
pub mod protocol;
pub mod wire;
