//! Bots at a real table, over real connections to a node.

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use futures::StreamExt;
use futures::future::join_all;
use tokio::sync::watch;
use wildsum_engine::catalog::Options;
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_engine::text::Name;
use wildsum_p2p::net::{Net, NetConfig, NetEvent, NetEvents, NodeUrl};
use wildsum_p2p::protocol::{
    Command, Event, Finished, Output, Pace, Player, Role, Settings, Table,
};
use wildsum_p2p::wire::room::{Listing, RoomCode};
use wildsum_p2p::{clock, entropy};

/// A peer that, like a browser, reaches everyone through the node.
pub struct Peer {
    pub identity: Identity,
    pub net: Net,
    pub events: NetEvents,
    pub witness: PlayerKey,
}

/// How a table is played.
#[derive(Clone)]
pub struct Script {
    pub grace_seconds: u16,
    /// The bots' time to think, which may change during the game.
    pub think: watch::Receiver<Duration>,
    /// The last seat goes silent when it has seen this many moves.
    pub vanish_after: Option<u32>,
    /// Counts each move once for every seat that sees it.
    pub moves_seen: Arc<AtomicU32>,
}

fn pace(think: Duration) -> Pace {
    Pace::default()
        .with_think(think)
        .with_auto(true)
        .with_hidden(false)
}

impl Peer {
    pub async fn connect(identity: Identity, node: &NodeUrl) -> Self {
        let config = NetConfig {
            listen: Ipv4Addr::LOCALHOST.into(),
            relay_only: true,
        };
        let (net, events) = Net::start(&identity, config).unwrap();
        let witness = net.connect(node.clone()).await.unwrap().key;
        Self {
            identity,
            net,
            events,
            witness,
        }
    }

    fn player(&self, script: &Script) -> Player {
        Player::new(self.identity.clone(), Name::new("Bot").unwrap())
            .with_pace(pace(*script.think.borrow()))
    }

    /// Plays to the end and leaves. A seat that vanishes sees no end.
    async fn play(&mut self, mut table: Table, mut script: Script) -> Option<Finished> {
        let (mut finished, mut moves) = (None, 0);
        self.net.enter(table.code()?);
        loop {
            while let Some(output) = table.poll_output() {
                match output {
                    Output::Broadcast(packet) => self.net.broadcast(packet),
                    Output::Send { to, packet } => self.net.send(to, packet),
                    Output::List(listing) => self.net.announce(listing),
                    Output::Event(Event::Moved(_)) if script.vanish_after == Some(moves) => {
                        return None;
                    }
                    Output::Event(Event::Moved(_)) => {
                        moves += 1;
                        script.moves_seen.fetch_add(1, Ordering::Relaxed);
                    }
                    Output::Event(Event::Over(over)) => {
                        finished = Some(*over);
                        table.handle_command(Command::Leave, clock::now()).unwrap();
                    }
                    Output::Event(Event::Closed(_)) => {
                        self.net.leave();
                        return finished;
                    }
                    _ => {}
                }
            }
            let wait = table
                .poll_timeout()
                .map_or(Duration::MAX, |at| at.saturating_sub(clock::now()));
            tokio::select! {
                Some(event) = self.events.next() => if let NetEvent::Packet { from, packet } = event {
                    table.handle_packet(from, &packet, clock::now());
                },
                () = tokio::time::sleep(wait) => table.handle_timeout(clock::now()),
                Ok(()) = script.think.changed() => {
                    let change = Command::SetPace(pace(*script.think.borrow()));
                    table.handle_command(change, clock::now()).ok();
                }
            }
        }
    }
}

/// Plays one rated game of Uno, and gives what each seat saw of its end. Nobody hands it in.
pub async fn play_uno(peers: &mut [Peer], script: &Script) -> Vec<Option<Finished>> {
    let settings = Settings::new(Options::Uno(Default::default()), peers.len() as u8)
        .with_witness(Some(peers[0].witness))
        .with_turn_seconds(Some(60))
        .with_grace_seconds(script.grace_seconds)
        .with_public(true)
        .with_start_when_full(true);
    let (code, last) = (RoomCode::from_seed(entropy::seed()), peers.len() - 1);
    let seats = peers.iter_mut().enumerate().map(|(seat, peer)| {
        let settings = settings.clone();
        let script = Script {
            vanish_after: script.vanish_after.filter(|_| seat == last),
            ..script.clone()
        };
        async move {
            let (player, seed) = (peer.player(&script), entropy::seed());
            let table = match seat {
                0 => Table::host(player, settings, code, None, seed, clock::now()).unwrap(),
                _ => Table::join(
                    player,
                    &listing(&peer.net, code).await,
                    Role::Play,
                    None,
                    seed,
                    clock::now(),
                ),
            };
            peer.play(table, script).await
        }
    });
    join_all(seats).await
}

pub async fn listing(net: &Net, code: RoomCode) -> Listing {
    loop {
        tokio::time::sleep(Duration::from_millis(100)).await;
        if let Ok(listing) = net.lookup(code).await {
            return listing;
        }
    }
}
