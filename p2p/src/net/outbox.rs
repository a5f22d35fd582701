//! Packets that wait for a link which is still being made.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use libp2p::PeerId;

use crate::clock::Time;
use crate::wire::node::MAX_MEMBERS;

/// By then the table has sent it again, or no longer needs it.
const LIFETIME: Duration = Duration::from_secs(10);
const MAX_PACKETS_PER_PEER: usize = 32;

/// Keyed by the addressee, or by None for the room's members before we know who they are.
#[derive(Default)]
pub struct Outbox(HashMap<Option<PeerId>, VecDeque<(Time, Vec<u8>)>>);

impl Outbox {
    pub fn push(&mut self, to: Option<PeerId>, packet: Vec<u8>, now: Time) {
        if self.0.len() >= 2 * MAX_MEMBERS && !self.0.contains_key(&to) {
            return;
        }
        let waiting = self.0.entry(to).or_default();
        if waiting.len() == MAX_PACKETS_PER_PEER {
            waiting.pop_front();
        }
        waiting.push_back((now + LIFETIME, packet));
    }

    pub fn take(&mut self, to: Option<PeerId>) -> Vec<Vec<u8>> {
        let waiting = self.0.remove(&to).unwrap_or_default();
        waiting.into_iter().map(|(_, packet)| packet).collect()
    }

    pub fn expire(&mut self, now: Time) {
        self.0.retain(|_, waiting| {
            waiting.retain(|(expiry, _)| *expiry > now);
            !waiting.is_empty()
        });
    }
}
