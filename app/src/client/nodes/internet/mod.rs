//! Opening a room on the built-in node to the internet, for as long as the room lasts.

mod router;

use std::net::{IpAddr, SocketAddr};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use futures::channel::oneshot;
use wildsum_engine::identity::Identity;
use wildsum_p2p::entropy;
use wildsum_p2p::net::{Net, NetConfig, NetError, NodeUrl, sleep, timeout};
use wildsum_p2p::wire::room::RoomCode;

use super::Nodes;
use crate::client::{Invitation, Storage, Wake, lock, task};
pub use router::Obstacle;
use router::{Ports, Router};

/// The code of the room that is open, so that its guests get back in after a restart.
const OPEN_ROOM: &str = "node/open-room";

/// Far sooner than the lease ends, to notice a router that has restarted or has a new address.
const RENEW_EVERY: Duration = Duration::from_secs(60);
/// After this the player hears that the router is silent, though it may yet answer.
const ROUTER_TIME: Duration = Duration::from_secs(12);
/// How long a router may hold up the program's end.
const FAREWELL: Duration = Duration::from_secs(2);
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// How many looks a resumed room has to appear, and how many show that one has gone.
const LOOKS_TO_APPEAR: u32 = 20;
const LOOKS_TO_VANISH: u32 = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Internet {
    Closed,
    Asking,
    /// The node's address from outside.
    Open(NodeUrl),
    /// The router is asked again in a while.
    Failed(Obstacle),
}

/// One turn of the switch. Once closed it stays so, whatever is still under way.
struct Opening {
    room: RoomCode,
    state: Mutex<Internet>,
    wake: Wake,
}

impl Opening {
    fn state(&self) -> Internet {
        lock(&self.state).clone()
    }

    fn is_closed(&self) -> bool {
        self.state() == Internet::Closed
    }

    /// Says whether it was a change.
    fn set(&self, new: Internet) -> bool {
        let mut state = lock(&self.state);
        let changes = *state != Internet::Closed && *state != new;
        if changes {
            *state = new;
            drop(state);
            (self.wake)();
        }
        changes
    }
}

enum Order {
    Open(Arc<Opening>, Ports),
    /// An opening has been closed. The sender is dropped once the router has been told.
    Tidy(oneshot::Sender<()>),
}

/// The switch, and the one thread that talks to the router, in order and holding nobody up.
#[derive(Default)]
pub(super) struct Gate {
    opening: Mutex<Option<Arc<Opening>>>,
    orders: OnceLock<mpsc::Sender<Order>>,
    named_router: OnceLock<(SocketAddr, Duration)>,
}

impl Gate {
    fn orders(self: &Arc<Self>, listen: IpAddr) -> mpsc::Sender<Order> {
        let start = || {
            let (address, renew_every) = self.named_router.get().copied().unzip();
            let (router, (orders, taken)) = (Router::new(listen, address), mpsc::channel());
            std::thread::spawn(move || obey(router, &taken, renew_every.unwrap_or(RENEW_EVERY)));
            let gate = Arc::downgrade(self);
            // Ctrl-C would otherwise leave the ports open.
            task::spawn(async move {
                wildsum_signal::stop_requested().await;
                if let Some(gate) = gate.upgrade() {
                    gate.shut().await;
                }
                std::process::exit(130);
            });
            orders
        };
        self.orders.get_or_init(start).clone()
    }

    fn close(&self) -> Option<oneshot::Receiver<()>> {
        lock(&self.opening).take()?.set(Internet::Closed);
        Some(tidy(self.orders.get()?))
    }

    /// Closes the ports as the program ends. The room opens again if the next run resumes it.
    pub(super) async fn shut(&self) {
        if let Some(tidied) = self.close() {
            timeout(FAREWELL, tidied).await;
        }
    }
}

impl Drop for Gate {
    fn drop(&mut self) {
        self.close();
    }
}

fn tidy(orders: &mpsc::Sender<Order>) -> oneshot::Receiver<()> {
    let (done, tidied) = oneshot::channel();
    orders.send(Order::Tidy(done)).ok();
    tidied
}

fn obey(mut router: Router, orders: &mpsc::Receiver<Order>, renew_every: Duration) {
    let mut wanted = None;
    loop {
        let mut _done = None;
        match orders.recv_timeout(renew_every) {
            Ok(Order::Open(opening, ports)) if !opening.is_closed() => {
                wanted = Some((opening, ports));
            }
            Ok(Order::Tidy(done)) => _done = Some(done),
            Ok(Order::Open(..)) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return router.unmap(),
        }
        match wanted.as_ref().filter(|(opening, _)| !opening.is_closed()) {
            Some((opening, ports)) => {
                opening.set(match router.map(ports) {
                    Ok(outside) => Internet::Open(outside.into()),
                    Err(obstacle) => Internet::Failed(obstacle),
                });
            }
            None => router.unmap(),
        }
    }
}

/// Watches the room as a passer-by would, since it may outlast this player's seat in it.
struct Keeper {
    opening: Arc<Opening>,
    node: NodeUrl,
    orders: mpsc::Sender<Order>,
    storage: Arc<Storage>,
}

impl Keeper {
    async fn run(self, config: NetConfig) {
        let passer_by = Identity::from_secret(&entropy::seed());
        if let Ok((net, _events)) = Net::start(&passer_by, config) {
            self.while_room_lasts(&net).await;
            net.close().await;
        }
        if self.opening.set(Internet::Closed) {
            self.storage.saved(self.storage.store.remove(OPEN_ROOM));
            drop(tidy(&self.orders));
        }
    }

    async fn while_room_lasts(&self, net: &Net) {
        let (mut looks_left, mut asked) = (LOOKS_TO_APPEAR, None::<Instant>);
        while looks_left > 0 && !self.opening.is_closed() {
            match self.ports_of_room(net).await {
                Ok(ports) => {
                    looks_left = LOOKS_TO_VANISH;
                    let asked = asked.get_or_insert_with(|| {
                        let order = Order::Open(self.opening.clone(), ports);
                        self.orders.send(order).ok();
                        Instant::now()
                    });
                    if asked.elapsed() > ROUTER_TIME && self.opening.state() == Internet::Asking {
                        self.opening.set(Internet::Failed(Obstacle::Silent));
                    }
                }
                Err(NetError::NoSuchRoom(_)) => looks_left -= 1,
                Err(_) => {}
            }
            sleep(LOOK_EVERY).await;
        }
    }

    async fn ports_of_room(&self, net: &Net) -> Result<Ports, NetError> {
        let node = net.connect(self.node.clone()).await?;
        net.lookup(self.opening.room).await?;
        let udp = [node.quic_port, net.abilities().await?.stun_port];
        Ok(Ports {
            tcp: self.node.port(),
            udp: udp.into_iter().flatten().collect(),
        })
    }
}

impl Nodes {
    /// Asks only the router at this address, that often, in place of searching the network.
    pub fn name_router(&self, address: SocketAddr, renew_every: Option<Duration>) {
        let named = (address, renew_every.unwrap_or(RENEW_EVERY));
        self.gate.named_router.get_or_init(|| named);
    }

    /// Whether a room on the built-in node is open to the internet.
    pub fn internet(&self, invitation: &Invitation) -> Internet {
        let Some(opening) = lock(&self.gate.opening).clone() else {
            return Internet::Closed;
        };
        match opening.state() {
            _ if !invitation.built_in => Internet::Closed,
            state if opening.room == invitation.link.code => state,
            // The ports are still open for an earlier room, which this one must not hide.
            Internet::Open(_) => {
                self.open_to_internet(invitation);
                Internet::Asking
            }
            _ => Internet::Closed,
        }
    }

    /// Returns at once: [`Self::internet`] tells how it goes. It is for the built-in node alone.
    pub fn open_to_internet(&self, invitation: &Invitation) {
        if invitation.built_in {
            let room = invitation.link.code;
            let code = room.to_string();
            (self.storage).saved(self.storage.store.write(OPEN_ROOM, code.as_bytes()));
            self.open_room(invitation.node.clone(), room);
        }
    }

    pub fn close_to_internet(&self) {
        self.gate.close();
        self.storage.saved(self.storage.store.remove(OPEN_ROOM));
    }

    /// Opens the room that the last run left open, if it turns up.
    pub(super) fn reopen_to_internet(&self, node: NodeUrl) {
        let saved = self.storage.store.read(OPEN_ROOM).ok().flatten();
        if let Some(room) = saved.and_then(|code| String::from_utf8(code).ok()?.parse().ok()) {
            self.open_room(node, room);
        }
    }

    fn open_room(&self, node: NodeUrl, room: RoomCode) {
        let opening = Arc::new(Opening {
            room,
            state: Mutex::new(Internet::Asking),
            wake: self.storage.wake.clone(),
        });
        self.gate.close();
        *lock(&self.gate.opening) = Some(opening.clone());
        let keeper = Keeper {
            opening,
            node,
            orders: self.gate.orders(self.listen),
            storage: self.storage.clone(),
        };
        task::spawn(keeper.run(NetConfig {
            listen: self.listen,
            relay_only: true,
        }));
    }
}
