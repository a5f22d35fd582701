//! Each key's latest ticket for a solo run.
//!
//! A ticket proves itself, and the journal knows whether it was used. This memory only adds that a
//! new ticket cancels the last, so a restart costs nobody their run.

use std::collections::{HashMap, VecDeque};

use wildsum_engine::identity::{PlayerKey, Signed};
use wildsum_p2p::wire::ranking::{Ticket, TicketRequest};

/// Past this many keys, the one that came first is forgotten.
const MAX_KEYS: usize = 50_000;

#[derive(Default)]
pub struct Tickets {
    latest: HashMap<PlayerKey, (TicketRequest, Ticket)>,
    arrivals: VecDeque<PlayerKey>,
}

impl Tickets {
    /// The ticket that this very request has got already.
    pub fn repeat(&self, request: &Signed<TicketRequest>) -> Option<Ticket> {
        let (asked, ticket) = self.latest.get(&request.signer)?;
        (*asked == request.value).then(|| ticket.clone())
    }

    pub fn note(&mut self, request: TicketRequest, ticket: Ticket) {
        let player = ticket.player;
        if self.latest.insert(player, (request, ticket)).is_none() {
            self.arrivals.push_back(player);
        }
        if self.arrivals.len() > MAX_KEYS {
            self.arrivals
                .pop_front()
                .map(|oldest| self.latest.remove(&oldest));
        }
    }

    pub fn is_cancelled(&self, ticket: &Ticket) -> bool {
        self.latest
            .get(&ticket.player)
            .is_some_and(|(_, latest)| latest != ticket)
    }
}
