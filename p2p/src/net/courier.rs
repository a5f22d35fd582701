//! Sending through the node, where a circuit for every pair would be too many.

use libp2p::PeerId;
use wildsum_engine::identity::Identity;

use super::behaviour::Swarm;
use super::stack;
use crate::wire::node::{Ask, Parcel};
use crate::wire::room::RoomCode;

/// A race with more members than this opens no more circuits.
pub const CROWD: usize = 10;

pub struct Courier {
    pub node: PeerId,
    pub author: Identity,
}

impl Courier {
    pub fn send(&self, swarm: &mut Swarm, room: RoomCode, to: &[PeerId], packet: Vec<u8>) {
        let to = to.iter().filter_map(|peer| stack::player_key(*peer));
        let to = Vec::from_iter(to.map(Into::into));
        if !to.is_empty() {
            let spread = Ask::Spread(to, self.author.sign(Parcel { room, packet }));
            (swarm.behaviour_mut().rooms).send_request(&self.node, spread);
        }
    }
}
