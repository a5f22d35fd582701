//! A crowded race, whose packets go through the node.

use libp2p::PeerId;
use wildsum_engine::identity::Signed;

use super::Driver;
use crate::net::courier::Courier;
use crate::net::uplink::Uplink;
use crate::net::{Refusal, stack};
use crate::wire::node::{Parcel, Response};

impl Driver {
    pub(super) fn choose_courier(&mut self) {
        let Some(mesh) = &mut self.mesh else { return };
        let is_race = (self.claim.as_ref()).is_some_and(|claim| claim.listing().is_race());
        let takes_crowds = |uplink: &&Uplink| uplink.abilities().is_some_and(|it| it.crowds);
        let uplink = self.uplink.as_ref().filter(takes_crowds);
        let node = uplink.and_then(Uplink::ready);
        let node = node.filter(|_| is_race && mesh.is_crowded());
        if node != mesh.courier.as_ref().map(|courier| courier.node) {
            let author = self.identity.clone();
            mesh.courier = node.map(|node| Courier { node, author });
        }
    }

    pub(super) fn on_parcels(&mut self, from: PeerId, parcels: Vec<Signed<Parcel>>) -> Response {
        if self.uplink.as_ref().and_then(Uplink::peer) != Some(from) {
            return Response::Refused(Refusal::Unexpected);
        }
        let room = self.mesh.as_ref().map(|mesh| mesh.room);
        for parcel in parcels {
            if Some(parcel.value.room) == room
                && parcel.verify().is_ok()
                && let Some(author) = stack::peer_id(parcel.signer)
            {
                (self.inbox).deliver(author, parcel.signer, parcel.value.packet);
            }
        }
        Response::Done
    }
}
