//! The task that owns a node's swarm.

mod behaviour;
mod doorman;
mod handle;
mod handshakes;
mod league;
mod rooms;

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use futures::StreamExt;
use libp2p::swarm::{ConnectionId, SwarmEvent};
use libp2p::{PeerId, ping, relay};
use tokio::sync::mpsc;
use wildsum_p2p::net::stack;

use self::behaviour::BehaviourEvent;
pub use self::behaviour::{MAX_LEAGUE_RESPONSE_BYTES, Swarm, build};
pub use self::doorman::Barred;
pub use self::handle::{Command, Handle, LeagueError, LeagueEvent, Overview, RoomPacket};
pub use self::league::League;
pub use self::rooms::Rooms;
use crate::census::{Census, Place};
use crate::metrics::Metrics;

/// How often invites expire, and at most how often the list of rooms is sent.
const TICK: Duration = Duration::from_millis(500);
const HANG_UP_PATIENCE: Duration = Duration::from_secs(1);

/// A connection that we have admitted.
pub struct Client {
    peer: PeerId,
    address: IpAddr,
    _counted: Place,
}

/// Who sent a request, and over which connection.
#[derive(Clone, Copy)]
struct Caller {
    peer: PeerId,
    connection: ConnectionId,
    address: IpAddr,
}

#[derive(Default)]
pub struct Clients(HashMap<ConnectionId, Client>);

impl Clients {
    fn caller(&self, connection: ConnectionId) -> Option<Caller> {
        let &Client { peer, address, .. } = self.0.get(&connection)?;
        Some(Caller {
            peer,
            connection,
            address,
        })
    }
}

/// The relay's open circuits, by who opened them and to whom.
pub struct Circuits {
    census: Census,
    open: HashMap<(PeerId, PeerId), Vec<Place>>,
}

impl Circuits {
    pub fn new(census: Census) -> Self {
        let open = HashMap::new();
        Self { census, open }
    }

    fn opened(&mut self, from: PeerId, to: PeerId, clients: &Clients) {
        let opener = clients.0.values().find(|client| client.peer == from);
        if let Some(place) = opener.and_then(|client| self.census.admit(client.address)) {
            self.open.entry((from, to)).or_default().push(place);
        }
    }

    fn closed(&mut self, from: PeerId, to: PeerId) {
        match self.open.get_mut(&(from, to)) {
            Some(places) if places.len() > 1 => drop(places.pop()),
            _ => drop(self.open.remove(&(from, to))),
        }
    }
}

pub struct Hub {
    pub swarm: Swarm,
    pub census: Census,
    pub metrics: Metrics,
    pub clients: Clients,
    pub circuits: Circuits,
    pub rooms: Rooms,
    pub league: League,
}

impl Hub {
    pub async fn run(mut self, mut commands: mpsc::UnboundedReceiver<Command>) {
        let mut tick = tokio::time::interval(TICK);
        tick.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            let post = self.rooms.post_is_due();
            let post_at = post.unwrap_or_else(Instant::now).into();
            tokio::select! {
                () = tokio::time::sleep_until(post_at), if post.is_some() => {
                    self.rooms.send_post(&mut self.swarm)
                }
                event = self.swarm.select_next_some() => self.on_swarm(event),
                Some((channel, answer)) = self.league.answers.next() => {
                    if let Ok(answer) = answer {
                        self.swarm.behaviour_mut().league.send_response(channel, answer).ok();
                    }
                }
                command = commands.recv() => match command {
                    Some(Command::Stop) | None => break,
                    Some(command) => self.on_command(command),
                },
                _ = tick.tick() => self.rooms.tick(&mut self.swarm, Instant::now()),
            }
        }
        commands.close();
        tokio::time::timeout(HANG_UP_PATIENCE, self.hang_up())
            .await
            .ok();
    }

    /// Says goodbye, so that clients start reconnecting without waiting for our silence.
    async fn hang_up(&mut self) {
        while self.swarm.connected_peers().next().is_some() {
            for peer in self.swarm.connected_peers().copied().collect::<Vec<_>>() {
                self.swarm.disconnect_peer_id(peer).ok();
            }
            self.swarm.select_next_some().await;
        }
        // QUIC's last packets leave from other tasks.
        tokio::time::sleep(Duration::from_millis(50)).await;
    }

    fn on_command(&mut self, command: Command) {
        let swarm = &mut self.swarm;
        match command {
            Command::Send(room, to, packet) => self.rooms.send(swarm, room, to, packet),
            Command::PublicRooms(reply) => drop(reply.send(self.rooms.public())),
            Command::Overview(reply) => drop(reply.send(Overview {
                clients: self.clients.0.len(),
                circuits: self.circuits.open.values().map(Vec::len).sum(),
                rooms: self.rooms.all(),
            })),
            Command::Bar(barred) => self.rooms.bar(swarm, barred, Instant::now()),
            Command::CloseRoom(room, reply) => {
                reply
                    .send(self.rooms.close(swarm, room, Instant::now()))
                    .ok();
            }
            Command::Follow(url, pinned) => self.league.follow(swarm, url, pinned),
            Command::Dial(peer, address, watch) => self.league.dial(swarm, peer, address, watch),
            Command::Publish(bytes) => self.league.publish(swarm, bytes),
            Command::Request(node, bytes, reply) => self.league.request(swarm, node, bytes, reply),
            Command::Stop => unreachable!("the loop in `run` takes it"),
        }
    }

    fn on_swarm(&mut self, event: SwarmEvent<BehaviourEvent>) {
        match event {
            SwarmEvent::Behaviour(event) => self.on_behaviour(event),
            SwarmEvent::ConnectionEstablished {
                peer_id: peer,
                connection_id: id,
                endpoint,
                ..
            } => match endpoint.is_dialer() {
                true => self.league.connected(id),
                false => self.admit(peer, id, stack::ip_of(endpoint.get_remote_address())),
            },
            SwarmEvent::ConnectionClosed {
                peer_id: peer,
                connection_id: id,
                ..
            } => self.forget(peer, id),
            SwarmEvent::OutgoingConnectionError {
                connection_id: id,
                error,
                ..
            } => {
                tracing::debug!(%error, "a dial failed");
                self.league.closed(id);
            }
            _ => {}
        }
    }

    fn admit(&mut self, peer: PeerId, id: ConnectionId, address: Option<IpAddr>) {
        let place = address.and_then(|address| self.census.admit(address));
        let Some((address, _counted)) = address.zip(place) else {
            self.metrics.refused("clients");
            self.swarm.close_connection(id);
            return;
        };
        tracing::debug!(%peer, %address, "a client connected");
        let client = Client {
            peer,
            address,
            _counted,
        };
        self.clients.0.insert(id, client);
        self.metrics.clients.inc();
    }

    fn forget(&mut self, peer: PeerId, id: ConnectionId) {
        if self.clients.0.remove(&id).is_some() {
            self.metrics.clients.dec();
        }
        self.league.closed(id);
        self.rooms.closed(&mut self.swarm, peer, id, Instant::now());
    }

    fn on_behaviour(&mut self, event: BehaviourEvent) {
        let swarm = &mut self.swarm;
        match event {
            BehaviourEvent::Rooms(event) => self.rooms.on_exchange(swarm, &self.clients, event),
            BehaviourEvent::League(event) => self.league.on_exchange(&self.clients, event),
            BehaviourEvent::Gossip(event) => self.league.on_gossip(swarm, event),
            BehaviourEvent::Ping(ping::Event {
                peer,
                connection,
                result: Err(_),
            }) => {
                swarm.close_connection(connection);
                self.forget(peer, connection);
            }
            BehaviourEvent::Relay(relay::Event::CircuitReqAccepted {
                src_peer_id: from,
                dst_peer_id: to,
            }) => {
                // Before its handshake, so the circuit carries nothing.
                if !self.rooms.allows_relaying(from) {
                    swarm.disconnect_peer_id(from).ok();
                }
                self.circuits.opened(from, to, &self.clients);
                self.metrics.circuits.inc();
            }
            BehaviourEvent::Relay(relay::Event::CircuitClosed {
                src_peer_id: from,
                dst_peer_id: to,
                error,
            }) => {
                self.circuits.closed(from, to);
                tracing::debug!(?error, "a circuit closed");
                self.metrics.circuits.dec();
            }
            BehaviourEvent::Relay(
                relay::Event::CircuitReqDenied { status, .. }
                | relay::Event::ReservationReqDenied { status, .. },
            ) if matches!(status, relay::StatusCode::ResourceLimitExceeded) => {
                self.metrics.refused("relay");
            }
            _ => {}
        }
    }
}
