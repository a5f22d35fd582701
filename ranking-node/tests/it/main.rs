//! Real nodes on loopback, in this process or in their own.

mod api;
mod desk;
mod durability;
mod frozen;
mod frozen_boards;
mod kills;
mod league;
mod loss;
mod moves;
mod operator;
mod pages;
mod process;
mod seats;
mod solo;
mod support;
mod versions;
mod witness;
