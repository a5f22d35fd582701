//! Real swarms and a real node, on loopback.

mod door;
mod fixture;
mod league;
mod rooms;
mod stun;
