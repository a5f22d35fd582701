//! Real swarms and a real node, on loopback.

mod authority;
mod check;
mod door;
mod fixture;
mod league;
mod rooms;
mod stun;
mod tls;
