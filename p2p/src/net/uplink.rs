//! The connection to the node: making it, making it again, and keeping the node up to date.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use futures::channel::oneshot;
use futures::future::RemoteHandle;
use futures::{FutureExt, future};
use libp2p::multiaddr::Protocol;
use libp2p::request_response::OutboundRequestId;
use libp2p::swarm::ConnectionId;
use libp2p::{Multiaddr, PeerId};
use wildsum_engine::rules::Version;

use super::backoff::Backoff;
use super::behaviour::Swarm;
use super::http::HttpError;
use super::inbox::Inbox;
use super::mesh::{HEAD_START, dial};
use super::{NetConfig, NetError, NetEvent, NodeInfo, NodeStatus, NodeUrl, stack};
use crate::clock::Time;
use crate::wire::address::Host;
use crate::wire::node::{Abilities, Ask, Presence, Request};

/// How long a caller of `connect` waits, so that the player hears within ten seconds.
const PATIENCE: Duration = Duration::from_secs(9);
/// An attempt goes on for longer: on a slow device, starting it again would never get further.
const ATTEMPT: Duration = Duration::from_secs(30);

pub type Reply<T> = oneshot::Sender<Result<T, NetError>>;

/// What HTTP told us about the node.
pub struct Probed {
    info: NodeInfo,
    abilities: Abilities,
    peer: PeerId,
    quic: Vec<Multiaddr>,
}

enum Stage {
    Waiting,
    Probing(RemoteHandle<Result<Probed, NetError>>),
    Dialling {
        node: Probed,
        running: Vec<ConnectionId>,
        /// When to try the WebSocket, if that is still to come.
        socket_due: Option<Time>,
    },
    /// Connected, and waiting for a place on the relay.
    Reserving(Probed, ConnectionId),
    Ready(Box<Session>),
}

struct Session {
    node: Probed,
    connection: ConnectionId,
    /// What the node has been told. One telling is under way at a time, which keeps them in order.
    told: Option<Presence>,
    telling: Option<(OutboundRequestId, Presence)>,
    tell_after: Time,
}

pub struct Uplink {
    pub url: NodeUrl,
    config: NetConfig,
    stage: Stage,
    /// When the wait ends, or the attempt is given up.
    deadline: Time,
    backoff: Backoff,
    /// Callers of `connect`, each with the time at which it is told to stop waiting.
    waiting: Vec<(Time, Reply<NodeInfo>)>,
    /// The address to share, from the last time that the node answered.
    pub invite_url: Option<NodeUrl>,
}

impl Uplink {
    pub fn new(url: NodeUrl, config: NetConfig) -> Self {
        Self {
            url,
            config,
            stage: Stage::Waiting,
            deadline: Time::ZERO,
            backoff: Backoff::default(),
            waiting: Vec::new(),
            invite_url: None,
        }
    }

    /// Answers `reply` with the outcome of the present attempt, or of one started now.
    pub fn await_ready(&mut self, reply: Reply<NodeInfo>, now: Time) {
        match &self.stage {
            Stage::Ready(session) => drop(reply.send(Ok(session.node.info.clone()))),
            _ => self.waiting.push((now + PATIENCE, reply)),
        }
        self.hurry();
    }

    pub fn hurry(&mut self) {
        if let Stage::Waiting = self.stage {
            self.deadline = Time::ZERO;
        }
    }

    /// Gives up the connection or the attempt for a new one, at once.
    pub fn start_afresh(&mut self, swarm: &mut Swarm, inbox: &Inbox) {
        if self.ready().is_some() {
            let lost = NodeStatus::Reconnecting(NetError::ConnectionLost);
            inbox.report(NetEvent::Node(lost));
        }
        self.hang_up(swarm);
        (self.deadline, self.backoff) = (Time::ZERO, Backoff::default());
    }

    /// The node's id, from the time that we dial it.
    pub fn peer(&self) -> Option<PeerId> {
        match &self.stage {
            Stage::Dialling { node, .. } | Stage::Reserving(node, _) => Some(node.peer),
            Stage::Ready(session) => Some(session.node.peer),
            Stage::Waiting | Stage::Probing(_) => None,
        }
    }

    /// The node's id, while it takes requests.
    pub fn ready(&self) -> Option<PeerId> {
        self.peer()
            .filter(|_| matches!(self.stage, Stage::Ready(_)))
    }

    pub fn abilities(&self) -> Option<&Abilities> {
        match &self.stage {
            Stage::Ready(session) => Some(&session.node.abilities),
            _ => None,
        }
    }

    /// The node's own, which is the only one that is ever asked.
    pub fn stun_server(&self) -> Option<String> {
        let port = self.abilities()?.stun_port?;
        Some(match &self.url.host {
            Host::Ip(ip) => format!("stun:{}", SocketAddr::new(*ip, port)),
            Host::Name(name) => format!("stun:{name}:{port}"),
        })
    }

    /// The address through which other peers are dialled.
    pub fn relay(&self) -> Option<Multiaddr> {
        self.ready().map(|node| circuit(&self.url, node))
    }

    /// Waits for the answer over HTTP, for ever if none is awaited.
    pub async fn probed(&mut self) -> Result<Probed, NetError> {
        match &mut self.stage {
            Stage::Probing(answer) => answer.await,
            _ => future::pending().await,
        }
    }

    pub fn on_probed(&mut self, swarm: &mut Swarm, node: Probed, now: Time) {
        // QUIC goes first because the node then sees our UDP address, which hole punching needs.
        let running = dial(swarm, node.peer, node.quic.clone());
        self.stage = Stage::Dialling {
            socket_due: Some(running.map_or(now, |_| now + HEAD_START)),
            running: running.into_iter().collect(),
            node,
        };
    }

    pub fn on_connected(&mut self, swarm: &mut Swarm, peer: PeerId, id: ConnectionId) {
        if self.peer() != Some(peer) {
            return;
        }
        self.stage = match std::mem::replace(&mut self.stage, Stage::Waiting) {
            Stage::Dialling { node, .. } => {
                if let Err(error) = swarm.listen_on(circuit(&self.url, peer)) {
                    tracing::warn!(%error, "cannot ask for a place on the relay");
                }
                Stage::Reserving(node, id)
            }
            already_connected => {
                swarm.close_connection(id);
                already_connected
            }
        };
    }

    pub fn on_reserved(&mut self, inbox: &Inbox) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Waiting) {
            Stage::Reserving(node, connection) => {
                tracing::debug!(url = %self.url, "connected to the node");
                self.invite_url = Some(node.info.invite_url(&self.url));
                inbox.report(NetEvent::Node(NodeStatus::Connected(node.info.clone())));
                for (_, reply) in self.waiting.drain(..) {
                    reply.send(Ok(node.info.clone())).ok();
                }
                Stage::Ready(Box::new(Session {
                    node,
                    connection,
                    told: None,
                    telling: None,
                    tell_after: Time::ZERO,
                }))
            }
            other => other,
        };
    }

    /// A connection has closed, or an attempt at one has failed. Gives the error if that was the end.
    pub fn on_closed(&mut self, id: ConnectionId) -> Option<NetError> {
        match &mut self.stage {
            Stage::Dialling {
                running,
                socket_due,
                ..
            } if running.contains(&id) => {
                running.retain(|other| *other != id);
                *socket_due = socket_due.map(|_| Time::ZERO);
                let hopeless = running.is_empty() && socket_due.is_none();
                hopeless.then(|| NetError::NoSocket(self.url.clone()))
            }
            Stage::Reserving(_, connection) if *connection == id => {
                Some(NetError::NodeFull(self.url.clone()))
            }
            Stage::Ready(session) if session.connection == id => Some(NetError::ConnectionLost),
            _ => None,
        }
    }

    /// Ends the connection or the attempt, and plans the next.
    pub fn fail(&mut self, swarm: &mut Swarm, inbox: &Inbox, error: NetError, now: Time) {
        tracing::debug!(%error, "no connection to the node");
        self.hang_up(swarm);
        self.deadline = now + self.backoff.pause();
        for (_, reply) in self.waiting.drain(..) {
            reply.send(Err(error.clone())).ok();
        }
        inbox.report(NetEvent::Node(NodeStatus::Reconnecting(error)));
    }

    pub fn hang_up(&mut self, swarm: &mut Swarm) {
        if let Some(node) = self.peer() {
            swarm.disconnect_peer_id(node).ok();
        }
        self.stage = Stage::Waiting;
    }

    /// Does what is due, and says when to be called again.
    pub fn advance(&mut self, swarm: &mut Swarm, inbox: &Inbox, now: Time) -> Option<Time> {
        let (url, cause) = (self.url.clone(), HttpError::Timeout);
        let timed_out = NetError::Unreachable { url, cause };
        for (_, reply) in self.waiting.extract_if(.., |(until, _)| now >= *until) {
            reply.send(Err(timed_out.clone())).ok();
        }
        match &mut self.stage {
            Stage::Ready(_) => return None,
            Stage::Dialling {
                node,
                running,
                socket_due,
            } if socket_due.is_some() => {
                if socket_due.take_if(|due| now >= *due).is_none() {
                    return *socket_due;
                }
                let address = stack::socket_address(&self.url);
                running.extend(dial(swarm, node.peer, vec![address]));
            }
            _ if now < self.deadline => {}
            Stage::Waiting => {
                let (probing, answer) = probe(self.url.clone(), self.config).remote_handle();
                super::spawn(probing);
                (self.stage, self.deadline) = (Stage::Probing(answer), now + ATTEMPT);
            }
            _ => self.fail(swarm, inbox, timed_out, now),
        }
        let callers = self.waiting.iter().map(|(until, _)| *until);
        callers.chain([self.deadline]).min()
    }

    /// Tells the node of `presence`, unless it knows, and of the newest version whose rooms are wanted.
    pub fn tell(&mut self, swarm: &mut Swarm, presence: Presence, reads: Version, now: Time) {
        if let Stage::Ready(session) = &mut self.stage
            && session.telling.is_none()
            && session.told.as_ref() != Some(&presence)
            && now >= session.tell_after
        {
            let request = match session.node.abilities.rules > Version::V1.number() {
                true => Ask::Presence(presence.clone(), reads.number()),
                false => Request::Presence(presence.clone()).into(),
            };
            let rooms = &mut swarm.behaviour_mut().rooms;
            session.telling = Some((rooms.send_request(&session.node.peer, request), presence));
        }
    }

    /// Makes the next [`Self::tell`] speak, whatever the node has been told.
    pub fn tell_again(&mut self) {
        if let Stage::Ready(session) = &mut self.stage {
            session.told = None;
        }
    }

    /// Whether the node has yet to answer the last presence.
    pub fn is_telling(&self) -> bool {
        matches!(&self.stage, Stage::Ready(session) if session.telling.is_some())
    }

    /// Settles the telling with this id, and gives what it said. One not `taken` is repeated.
    pub fn on_answer(&mut self, id: OutboundRequestId, taken: bool, now: Time) -> Option<Presence> {
        let Stage::Ready(session) = &mut self.stage else {
            return None;
        };
        let (_, presence) = session.telling.take_if(|(telling, _)| *telling == id)?;
        session.told = taken.then(|| presence.clone());
        if taken {
            self.backoff = Backoff::default();
        } else {
            session.tell_after = now + self.backoff.pause();
        }
        Some(presence)
    }
}

fn circuit(url: &NodeUrl, node: PeerId) -> Multiaddr {
    stack::socket_address(url)
        .with(Protocol::P2p(node))
        .with(Protocol::P2pCircuit)
}

async fn probe(url: NodeUrl, config: NetConfig) -> Result<Probed, NetError> {
    #[cfg(not(target_arch = "wasm32"))]
    let mut ips = stack::resolve(&url).await;
    #[cfg(target_arch = "wasm32")]
    let mut ips = Vec::new();
    if config.listen.is_loopback() && !ips.iter().all(IpAddr::is_loopback) {
        return Err(NetError::LoopbackOnly(url));
    }
    let (info, abilities) = stack::about_node(&url).await?;
    let peer = stack::peer_id(info.key).ok_or(NetError::NotANode(url))?;
    ips.truncate(if config.relay_only { 0 } else { 4 });
    let quic = |ip| Some(stack::quic_address((ip, info.quic_port?).into()));
    let quic = ips.into_iter().filter_map(quic).collect();
    Ok(Probed {
        info,
        abilities,
        peer,
        quic,
    })
}
