//! A desktop has no WebRTC. It punches holes for QUIC.

use futures::future::Ready;
use libp2p::Multiaddr;

use crate::clock::Time;

pub enum Line {}

impl Line {
    pub fn new(_stun_server: Option<&str>) -> Option<Self> {
        None
    }

    pub fn address(&self) -> Multiaddr {
        match *self {}
    }

    pub fn describe(&self, _offer: Option<String>) -> Ready<Option<String>> {
        match *self {}
    }

    pub fn take_answer(&self, _answer: &str) {
        match *self {}
    }

    pub fn heard_at(&self) -> Time {
        match *self {}
    }
}
