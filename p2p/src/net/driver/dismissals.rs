//! What a peer does when its node's operator turns it, or another member, out of a room.

use libp2p::PeerId;

use super::Driver;
use crate::net::uplink::Uplink;
use crate::net::{NetError, NetEvent, NodeStatus, Refusal, stack};
use crate::wire::node::{Ask, MAX_MEMBERS, Response};

const MAX_SHUNNED: usize = 8 * MAX_MEMBERS;

impl Driver {
    pub(super) fn obey(&mut self, from: PeerId, order: Ask) -> Response {
        let from_node = self.uplink.as_ref().and_then(Uplink::peer) == Some(from);
        match order {
            Ask::Dismissed(why) if from_node => {
                let error = NetError::Dismissed(why.clone());
                for (_, (_, reply)) in self.lookups.extract_if(|_, (room, _)| why.covers(*room)) {
                    reply.send(Err(error.clone())).ok();
                }
                if self.mesh.as_ref().is_some_and(|mesh| why.covers(mesh.room)) {
                    (self.inbox).report(NetEvent::Node(NodeStatus::Reconnecting(error)));
                }
            }
            Ask::Shun(room, player) if from_node && self.shunned.len() < MAX_SHUNNED => {
                if let Some(mesh) = self.mesh.as_mut().filter(|mesh| mesh.room == room)
                    && let Some(peer) = stack::peer_id(player)
                {
                    self.shunned.insert(peer);
                    mesh.unsubscribed(peer);
                    self.links.close_all(&mut self.swarm, peer);
                }
            }
            _ => return Response::Refused(Refusal::Unexpected),
        }
        Response::Done
    }
}
