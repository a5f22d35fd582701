//! Direct links between browsers: WebRTC data channels, arranged over the relayed link.
//!
//! Both first say that they are willing, which reveals nothing. The one with the lower key then makes
//! an offer, and the other answers. Both dial through the channel, so Noise proves their keys.

#[cfg_attr(not(target_arch = "wasm32"), path = "no_line.rs")]
mod line;

use std::collections::HashMap;
use std::task::Poll;
use std::time::Duration;

use futures::FutureExt;
use futures::future::{self, BoxFuture};
use libp2p::PeerId;
use libp2p::swarm::ConnectionId;
use libp2p::swarm::dial_opts::{DialOpts, PeerCondition};

use self::line::Line;
use super::LinkKind;
use super::behaviour::Swarm;
use super::links::Links;
use crate::clock::Time;
use crate::wire::node::{Ask, Call, MAX_MEMBERS};

const FIRST_PAUSE: Duration = Duration::from_secs(2);
/// Some pairs of networks will never connect, and each try costs the node a few kilobytes.
const LONGEST_PAUSE: Duration = Duration::from_secs(300);
/// A link that has lasted this long is tried again at once.
const PROVEN_AFTER: Duration = Duration::from_secs(60);
/// The least time between two attempts with one peer, whatever it asks for.
const SPACING: Duration = Duration::from_secs(3);
/// Pings come every 3 s, and would take up to 14 s to find the link dead.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// Ten times what a browser writes.
const MAX_DESCRIPTION_BYTES: usize = 8 * 1024;

#[derive(Default)]
pub struct Calls {
    /// The only peers that may learn our addresses.
    allowed: Vec<PeerId>,
    parties: HashMap<PeerId, Party>,
}

#[derive(Default)]
struct Party {
    schedule: Schedule,
    attempt: Option<Attempt>,
}

/// From the offer until the link's end.
struct Attempt {
    line: Line,
    id: ConnectionId,
    began: Time,
    linked: bool,
    /// Our offer or answer, until the browser has written it.
    drafting: Option<BoxFuture<'static, Option<Call>>>,
}

/// When to ask a peer next.
#[derive(Default)]
struct Schedule {
    due: Time,
    pause: Duration,
}

impl Schedule {
    fn put_off(&mut self, now: Time) {
        self.pause = (2 * self.pause).clamp(FIRST_PAUSE, LONGEST_PAUSE);
        self.due = now + self.pause;
    }
}

impl Calls {
    /// Links that are up outlast a change of the list, unless it is empty.
    pub fn allow(&mut self, peers: impl Iterator<Item = PeerId>) {
        self.allowed = peers.take(2 * MAX_MEMBERS).collect();
        let (allowed, parties) = (&self.allowed, &mut self.parties);
        let is_linked = |party: &Party| party.attempt.as_ref().is_some_and(|it| it.linked);
        parties.retain(|peer, party| allowed.contains(peer) || is_linked(party));
    }

    /// The network may be another one now.
    pub fn hurry(&mut self) {
        for party in self.parties.values_mut() {
            party.schedule = Schedule::default();
        }
    }

    /// The direct link to `peer`, if a call made it.
    pub fn link_to(&self, peer: PeerId) -> Option<ConnectionId> {
        let attempt = self.parties.get(&peer)?.attempt.as_ref()?;
        attempt.linked.then_some(attempt.id)
    }

    pub fn connected(&mut self, peer: PeerId, id: ConnectionId) {
        let party = self.parties.get_mut(&peer);
        if let Some(attempt) = party.and_then(|party| party.attempt.as_mut()) {
            attempt.linked |= attempt.id == id;
        }
    }

    /// A connection has closed, or an attempt at one has failed.
    pub fn ended(&mut self, id: ConnectionId, now: Time) {
        for party in self.parties.values_mut() {
            match party.attempt.take_if(|attempt| attempt.id == id) {
                Some(attempt) if attempt.linked && now >= attempt.began + PROVEN_AFTER => {
                    party.schedule = Schedule::default();
                }
                Some(_) => party.schedule.put_off(now),
                None => {}
            }
        }
    }

    /// The links to close. Silence is borne while there is no relay to fall back on.
    pub fn spent(&self, has_relay: bool, now: Time) -> Vec<(PeerId, ConnectionId)> {
        let spent = |(&peer, party): (&PeerId, &Party)| {
            let attempt = party.attempt.as_ref().filter(|attempt| attempt.linked)?;
            let is_dead = has_relay && now >= attempt.line.heard_at() + LONGEST_SILENCE;
            (is_dead || self.allowed.is_empty()).then_some((peer, attempt.id))
        };
        self.parties.iter().filter_map(spent).collect()
    }

    /// Asks those who are due, among the peers that only the relay reaches.
    pub fn advance(&mut self, swarm: &mut Swarm, links: &Links, now: Time) {
        for &peer in &self.allowed {
            let party = self.parties.entry(peer).or_default();
            let is_relayed = matches!(links.best(peer), Some((LinkKind::Relayed, _)));
            if is_relayed && party.attempt.is_none() && now >= party.schedule.due {
                party.schedule.put_off(now);
                send(swarm, peer, Call::Willing);
            }
        }
    }

    pub fn on_call(
        &mut self,
        swarm: &mut Swarm,
        peer: PeerId,
        call: Call,
        stun_server: Option<&str>,
        now: Time,
    ) {
        if !self.allowed.contains(&peer) || self.link_to(peer).is_some() {
            return;
        }
        let party = self.parties.entry(peer).or_default();
        let we_offer = *swarm.local_peer_id() < peer;
        let offer = match (call, &party.attempt) {
            (Call::Offer(text) | Call::Answer(text), _) if text.len() > MAX_DESCRIPTION_BYTES => {
                return;
            }
            (Call::Answer(answer), Some(attempt)) if we_offer => {
                return attempt.line.take_answer(&answer);
            }
            (_, Some(attempt)) if now < attempt.began + SPACING => return,
            (Call::Willing, _) if !we_offer => return send(swarm, peer, Call::Willing),
            (Call::Willing, _) => None,
            (Call::Offer(offer), _) if !we_offer => Some(offer),
            _ => return,
        };
        party.attempt = Attempt::begin(swarm, peer, offer, stun_server, now);
    }

    /// Waits for an offer or an answer to be ready to [`send`].
    pub async fn drafted(&mut self) -> (PeerId, Call) {
        future::poll_fn(|cx| {
            for (&peer, party) in &mut self.parties {
                if let Some(attempt) = &mut party.attempt
                    && let Some(drafting) = &mut attempt.drafting
                    && let Poll::Ready(draft) = drafting.poll_unpin(cx)
                {
                    attempt.drafting = None;
                    if let Some(call) = draft {
                        return Poll::Ready((peer, call));
                    }
                }
            }
            Poll::Pending
        })
        .await
    }
}

impl Attempt {
    /// The dial's own time limit ends an attempt that goes wrong in any way.
    fn begin(
        swarm: &mut Swarm,
        peer: PeerId,
        offer: Option<String>,
        stun_server: Option<&str>,
        now: Time,
    ) -> Option<Self> {
        let line = Line::new(stun_server)?;
        let options = DialOpts::peer_id(peer).condition(PeerCondition::Always);
        let options = options.addresses(vec![line.address()]);
        let (options, call): (_, fn(String) -> Call) = match offer {
            Some(_) => (options.override_role().build(), Call::Answer),
            None => (options.build(), Call::Offer),
        };
        let id = options.connection_id();
        swarm.dial(options).ok()?;
        Some(Self {
            drafting: Some(line.describe(offer).map(move |text| text.map(call)).boxed()),
            line,
            id,
            began: now,
            linked: false,
        })
    }
}

pub fn send(swarm: &mut Swarm, to: PeerId, call: Call) {
    (swarm.behaviour_mut().rooms).send_request(&to, Ask::Call(call));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peer_that_never_links_is_asked_less_and_less_often() {
        let mut schedule = Schedule::default();
        let pauses = [(); 10].map(|()| {
            schedule.put_off(Time::ZERO);
            schedule.due.as_secs()
        });
        assert_eq!(pauses, [2, 4, 8, 16, 32, 64, 128, 256, 300, 300]);
    }
}
