//! The bounded queue of events between the swarm and its owner.

use std::collections::{HashMap, VecDeque};
use std::mem::discriminant;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use futures::Stream;
use futures::stream::FusedStream;
use libp2p::PeerId;
use wildsum_engine::identity::PlayerKey;

use super::NetEvent;

/// What one link may have waiting, so that a flood crowds out only itself.
const MAX_BYTES_PER_LINK: usize = 2 << 20;
const MAX_BYTES: usize = 64 << 20;
/// Added to each packet's length, which bounds their number too.
const PACKET_OVERHEAD: usize = 2048;

#[derive(Default)]
struct Queue {
    states: VecDeque<NetEvent>,
    /// Links with packets waiting. They take turns.
    turns: VecDeque<PeerId>,
    lanes: HashMap<PeerId, Lane>,
    bytes: usize,
    reader: Option<Waker>,
    closed: bool,
}

#[derive(Default)]
struct Lane {
    packets: VecDeque<(PlayerKey, Vec<u8>)>,
    bytes: usize,
}

impl Queue {
    fn pop(&mut self) -> Option<NetEvent> {
        if let Some(state) = self.states.pop_front() {
            return Some(state);
        }
        let link = self.turns.pop_front()?;
        let lane = self.lanes.get_mut(&link)?;
        let (from, packet) = lane.packets.pop_front()?;
        lane.bytes -= packet.len() + PACKET_OVERHEAD;
        self.bytes -= packet.len() + PACKET_OVERHEAD;
        if lane.packets.is_empty() {
            self.lanes.remove(&link);
        } else {
            self.turns.push_back(link);
        }
        Some(NetEvent::Packet { from, packet })
    }

    fn wake(&mut self) {
        if let Some(reader) = self.reader.take() {
            reader.wake();
        }
    }
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What the network has to tell. It ends when the network has stopped.
pub struct NetEvents(Arc<Mutex<Queue>>);

pub struct Inbox(Arc<Mutex<Queue>>);

impl Inbox {
    pub fn new() -> (Self, NetEvents) {
        let queue = Arc::default();
        (Self(Arc::clone(&queue)), NetEvents(queue))
    }

    /// Queues a state in place of any unread one of its kind.
    pub fn report(&self, state: NetEvent) {
        let mut queue = lock(&self.0);
        let kind = discriminant(&state);
        queue.states.retain(|old| discriminant(old) != kind);
        queue.states.push_back(state);
        queue.wake();
    }

    /// Queues a packet that came over `link`, unless that link has too much waiting.
    pub fn deliver(&self, link: PeerId, from: PlayerKey, packet: Vec<u8>) -> bool {
        let queue = &mut *lock(&self.0);
        let cost = packet.len() + PACKET_OVERHEAD;
        let waiting = queue.lanes.get(&link).map_or(0, |lane| lane.bytes);
        if waiting + cost > MAX_BYTES_PER_LINK || queue.bytes + cost > MAX_BYTES {
            return false;
        }
        if waiting == 0 {
            queue.turns.push_back(link);
        }
        let lane = queue.lanes.entry(link).or_default();
        lane.packets.push_back((from, packet));
        lane.bytes += cost;
        queue.bytes += cost;
        queue.wake();
        true
    }

    /// Throws away the packets of a room that we have left.
    pub fn clear_packets(&self) {
        let mut queue = lock(&self.0);
        queue.turns.clear();
        queue.lanes.clear();
        queue.bytes = 0;
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        let mut queue = lock(&self.0);
        queue.closed = true;
        queue.wake();
    }
}

impl Stream for NetEvents {
    type Item = NetEvent;

    fn poll_next(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<NetEvent>> {
        let mut queue = lock(&self.0);
        match queue.pop() {
            None if !queue.closed => {
                queue.reader = Some(cx.waker().clone());
                Poll::Pending
            }
            event => Poll::Ready(event),
        }
    }
}

impl FusedStream for NetEvents {
    fn is_terminated(&self) -> bool {
        let queue = lock(&self.0);
        queue.closed && queue.states.is_empty() && queue.turns.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use futures::executor::block_on_stream;

    use super::*;
    use crate::net::Refusal;

    #[test]
    fn a_flood_is_cut_off_and_does_not_delay_another_link() {
        let (inbox, events) = Inbox::new();
        let (flooder, seat) = (PeerId::random(), PeerId::random());
        let flood = (0..5000).filter(|_| inbox.deliver(flooder, PlayerKey([1; 32]), Vec::new()));
        assert_eq!(flood.count(), MAX_BYTES_PER_LINK / PACKET_OVERHEAD);
        let (from, packet) = (PlayerKey([2; 32]), vec![7]);
        assert!(inbox.deliver(seat, from, packet.clone()));
        let second = block_on_stream(events).nth(1);
        assert_eq!(second, Some(NetEvent::Packet { from, packet }));
    }

    #[test]
    fn only_the_latest_state_of_a_kind_waits() {
        let (inbox, events) = Inbox::new();
        inbox.report(NetEvent::Refused(Refusal::TooFast));
        inbox.report(NetEvent::Links(Vec::new()));
        inbox.report(NetEvent::Refused(Refusal::Crowded));
        drop(inbox);
        let kept = [NetEvent::Links(vec![]), NetEvent::Refused(Refusal::Crowded)];
        assert_eq!(block_on_stream(events).collect::<Vec<_>>(), kept);
    }
}
