//! Links between nodes: gossip for news, and requests for catching up. The bytes are not read.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;

use futures::FutureExt;
use futures::future::BoxFuture;
use futures::stream::FuturesUnordered;
use libp2p::gossipsub::{self, IdentTopic};
use libp2p::request_response::{
    Event, InboundRequestId, Message, OutboundRequestId, ResponseChannel,
};
use libp2p::swarm::ConnectionId;
use libp2p::swarm::dial_opts::{DialOpts, PeerCondition};
use libp2p::{Multiaddr, PeerId};
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;
use tokio::time::Instant;
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::net::stack::{self, Backoff};
use wildsum_p2p::net::{NetError, NodeUrl};

use super::handle::{LeagueReply, Watch};
use super::{Clients, Command, Handle, LeagueError, LeagueEvent, Swarm};
use crate::metrics::Metrics;
use crate::rate::{Rate, RateLimiter, network_of};

const QUEUE_LENGTH: usize = 1024;
/// Answers being made or sent, each of which may take megabytes.
const MAX_ANSWERS: usize = 32;
const MAX_ANSWERS_PER_ADDRESS: usize = 8;
const REQUEST_RATE: Rate = Rate {
    burst: 1000,
    per_second: 50,
};

type Answer = (
    ResponseChannel<Vec<u8>>,
    Result<Vec<u8>, oneshot::error::RecvError>,
);

pub struct League {
    handle: Handle,
    events: Option<mpsc::Sender<LeagueEvent>>,
    /// Stopped when the swarm stops.
    followers: JoinSet<()>,
    followed: HashSet<PeerId>,
    dialled: HashMap<ConnectionId, Watch>,
    asked: HashMap<OutboundRequestId, LeagueReply>,
    pub(super) answers: FuturesUnordered<BoxFuture<'static, Answer>>,
    /// Who is owed each answer, until it has been sent or has failed.
    owed: HashMap<InboundRequestId, Option<IpAddr>>,
    request_rate: RateLimiter<Option<IpAddr>>,
    metrics: Metrics,
}

fn topic() -> IdentTopic {
    IdentTopic::new("league")
}

impl League {
    pub fn new(handle: Handle, metrics: Metrics) -> Self {
        Self {
            handle,
            events: None,
            followers: JoinSet::new(),
            followed: HashSet::new(),
            dialled: HashMap::new(),
            asked: HashMap::new(),
            answers: FuturesUnordered::new(),
            owed: HashMap::new(),
            request_rate: REQUEST_RATE.into(),
            metrics,
        }
    }

    pub fn take_events(&mut self) -> mpsc::Receiver<LeagueEvent> {
        let (events, receiver) = mpsc::channel(QUEUE_LENGTH);
        self.events = Some(events);
        receiver
    }

    pub(super) fn follow(&mut self, swarm: &mut Swarm, url: NodeUrl, pinned: Option<PlayerKey>) {
        if let Err(error) = swarm.behaviour_mut().gossip.subscribe(&topic()) {
            tracing::warn!(%error, "cannot follow the league's gossip");
        }
        let follower = Follower {
            url,
            pinned,
            me: *swarm.local_peer_id(),
            handle: self.handle.clone(),
            events: self.events.clone(),
        };
        self.followers.spawn(follower.run());
    }

    pub(super) fn dial(&mut self, swarm: &mut Swarm, peer: PeerId, at: Multiaddr, watch: Watch) {
        self.followed.insert(peer);
        let options = DialOpts::peer_id(peer).condition(PeerCondition::Always);
        let options = options.addresses(vec![at]).build();
        let id = options.connection_id();
        if swarm.dial(options).is_ok() {
            self.dialled.insert(id, watch);
        }
    }

    pub(super) fn connected(&mut self, id: ConnectionId) {
        if let Some(up) = self.dialled.get_mut(&id).and_then(|watch| watch.up.take()) {
            up.send(()).ok();
        }
    }

    pub(super) fn closed(&mut self, id: ConnectionId) {
        self.dialled.remove(&id);
    }

    pub(super) fn publish(&self, swarm: &mut Swarm, bytes: Vec<u8>) {
        if let Err(error) = swarm.behaviour_mut().gossip.publish(topic(), bytes) {
            tracing::trace!(%error, "news went to nobody");
        }
    }

    pub(super) fn request(
        &mut self,
        swarm: &mut Swarm,
        node: PlayerKey,
        bytes: Vec<u8>,
        reply: LeagueReply,
    ) {
        if let Some(peer) = stack::peer_id(node).filter(|peer| swarm.is_connected(peer)) {
            let id = swarm.behaviour_mut().league.send_request(&peer, bytes);
            self.asked.insert(id, reply);
        }
    }

    /// News is never passed on: whoever wants a node's news follows that node.
    pub(super) fn on_gossip(&mut self, swarm: &mut Swarm, event: gossipsub::Event) {
        let gossipsub::Event::Message {
            propagation_source: link,
            message_id,
            message,
        } = event
        else {
            return;
        };
        let (gossip, verdict) = (
            &mut swarm.behaviour_mut().gossip,
            gossipsub::MessageAcceptance::Ignore,
        );
        gossip.report_message_validation_result(&message_id, &link, verdict);
        if !self.followed.contains(&link) || message.source != Some(link) {
            return;
        }
        if let (Some(events), Some(from)) = (&self.events, stack::player_key(link)) {
            let bytes = message.data;
            events.try_send(LeagueEvent::News { from, bytes }).ok();
        }
    }

    pub(super) fn on_exchange(&mut self, clients: &Clients, event: Event<Vec<u8>, Vec<u8>>) {
        let (id, answer) = match event {
            Event::Message {
                peer,
                connection_id,
                message,
            } => match message {
                Message::Request {
                    request_id,
                    request,
                    channel,
                } => {
                    let address = clients.caller(connection_id).map(|caller| caller.address);
                    return self.on_request(request_id, peer, address, request, channel);
                }
                Message::Response {
                    request_id,
                    response,
                } => (request_id, Ok(response)),
            },
            Event::OutboundFailure {
                request_id, error, ..
            } => (request_id, Err(LeagueError::NoAnswer(error.to_string()))),
            Event::ResponseSent { request_id, .. } | Event::InboundFailure { request_id, .. } => {
                self.owed.remove(&request_id);
                return;
            }
        };
        if let Some(reply) = self.asked.remove(&id) {
            reply.send(answer).ok();
        }
    }

    /// `address` is None on a connection that we dialled.
    fn on_request(
        &mut self,
        id: InboundRequestId,
        peer: PeerId,
        address: Option<IpAddr>,
        bytes: Vec<u8>,
        channel: ResponseChannel<Vec<u8>>,
    ) {
        let (Some(events), Some(from)) = (&self.events, stack::player_key(peer)) else {
            return;
        };
        let (reply, answer) = oneshot::channel();
        let request = LeagueEvent::Request { from, bytes, reply };
        let network = address.map(network_of);
        let owed_there = self.owed.values().filter(|to| **to == network).count();
        if self.owed.len() < MAX_ANSWERS
            && owed_there < MAX_ANSWERS_PER_ADDRESS
            && self.request_rate.allow(network)
            && events.try_send(request).is_ok()
        {
            self.owed.insert(id, network);
            self.answers.push(answer.map(|a| (channel, a)).boxed());
        } else {
            self.metrics.refused("league_rate");
        }
    }
}

/// Keeps one trusted node connected.
struct Follower {
    url: NodeUrl,
    pinned: Option<PlayerKey>,
    me: PeerId,
    handle: Handle,
    events: Option<mpsc::Sender<LeagueEvent>>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
enum Trouble {
    #[error(transparent)]
    Net(#[from] NetError),
    #[error("its key is now {0}, not the one pinned at first contact")]
    KeyChanged(PlayerKey),
    #[error("it is this node itself")]
    Myself,
}

impl Follower {
    async fn run(mut self) {
        let (mut backoff, mut logged) = (Backoff::default(), None);
        loop {
            let started = Instant::now();
            let trouble = self.connect().await.err();
            match &trouble {
                None => backoff = Backoff::default(),
                Some(Trouble::Myself) => return,
                Some(error) if trouble != logged => {
                    tracing::warn!(node = %self.url, %error, "cannot follow a trusted node; retrying");
                }
                Some(_) => {}
            }
            logged = trouble;
            tokio::time::sleep_until(started + backoff.pause()).await;
        }
    }

    /// Returns when the connection ends.
    async fn connect(&mut self) -> Result<(), Trouble> {
        let url = self.url.clone();
        let key = stack::node_info(&url).await?.key;
        let peer = stack::peer_id(key).ok_or_else(|| NetError::NotANode(url.clone()))?;
        if peer == self.me {
            return Err(Trouble::Myself);
        }
        if self.pinned.is_some_and(|pinned| pinned != key) {
            return Err(Trouble::KeyChanged(key));
        }
        let ((up, connected), (_alive, ended)) = (oneshot::channel(), oneshot::channel());
        let (up, address) = (Some(up), stack::socket_address(&url));
        (self.handle).tell(Command::Dial(peer, address, Watch { up, _alive }));
        (connected.await).map_err(|_| NetError::NoSocket(url.clone()))?;
        self.pinned = Some(key);
        tracing::info!(node = %url, %key, "following a trusted node");
        if let Some(events) = &self.events {
            events.send(LeagueEvent::Connected { url, key }).await.ok();
        }
        ended.await.ok();
        Ok(())
    }
}
