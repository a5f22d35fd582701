//! Asking the home's router, by UPnP, to pass the built-in node's ports on. Every call may block.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::time::Duration;

use igd_next::PortMappingProtocol::{self, TCP, UDP};
use igd_next::{AddPortError, Gateway, GetExternalIpError, RequestError, SearchOptions};
use wildsum_engine::rng::Rng;
use wildsum_p2p::entropy;
use wildsum_p2p::net::Reach;

/// How long the ports stay open after a crash.
const LEASE_SECONDS: u32 = 600;
/// A router may take three seconds to answer. One search may be lost, so there are two.
const SEARCH_TIME: Duration = Duration::from_secs(4);
const SEARCHES: usize = 2;
/// How many other outside ports to try when ours is taken.
const OTHER_PORTS: usize = 4;

/// Why a table could not be opened to the internet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    #[error("this program listens only on this computer")]
    LoopbackOnly,
    #[error("no router answers, so UPnP may be off in its settings")]
    NoRouter,
    #[error("your provider shares one address among its customers (carrier-grade NAT)")]
    CarrierNat,
    #[error("your router has the private address {0}, so it is behind another (double NAT)")]
    DoubleNat(IpAddr),
    #[error("your router names no public address, so it is offline or behind another")]
    NoAddress,
    #[error("your router refuses to open the port")]
    Refused,
    #[error("your router gives no usable answer")]
    Silent,
}

/// The ports on which the node listens.
#[derive(Clone)]
pub struct Ports {
    pub tcp: u16,
    /// The node announces these, so they are of use only under the same numbers outside.
    pub udp: Vec<u16>,
}

/// What we hold on a router.
pub struct Router {
    listen: IpAddr,
    /// Where to ask for the router, in place of the whole network.
    address: Option<SocketAddr>,
    gateway: Option<Gateway>,
    /// The outside TCP port, which is in the invite and so is kept if it can be.
    outside: Option<u16>,
    mapped: Vec<(PortMappingProtocol, u16)>,
}

impl Router {
    pub fn new(listen: IpAddr, address: Option<SocketAddr>) -> Self {
        Self {
            listen,
            address,
            gateway: None,
            outside: None,
            mapped: Vec::new(),
        }
    }

    /// Opens the ports or renews them, and gives the address at which the internet finds the node.
    pub fn map(&mut self, ports: &Ports) -> Result<SocketAddr, Obstacle> {
        if let Some(gateway) = self.gateway.clone() {
            match self.map_on(&gateway, ports) {
                // A router that has restarted may listen somewhere else.
                Err(Obstacle::Silent) => {}
                outcome => return outcome,
            }
        }
        let gateway = self.search()?;
        self.gateway = Some(gateway.clone());
        self.map_on(&gateway, ports)
    }

    pub fn unmap(&mut self) {
        let Some(gateway) = &self.gateway else {
            return;
        };
        for (protocol, port) in self.mapped.drain(..) {
            if let Err(error) = gateway.remove_port(protocol, port) {
                tracing::debug!(%error, port, "the router keeps a port until its lease ends");
            }
        }
    }

    fn search(&self) -> Result<Gateway, Obstacle> {
        let usual = SearchOptions::default();
        let target = self.address.unwrap_or(usual.broadcast_address);
        if self.listen.is_loopback() && !target.ip().is_loopback() {
            return Err(Obstacle::LoopbackOnly);
        }
        let search = |_| {
            igd_next::search_gateway(SearchOptions {
                bind_addr: self.own_end(),
                broadcast_address: target,
                timeout: Some(SEARCH_TIME),
                ..usual
            })
            .ok()
        };
        (0..SEARCHES).find_map(search).ok_or(Obstacle::NoRouter)
    }

    fn own_end(&self) -> SocketAddr {
        match self.listen.is_unspecified() {
            true => (Ipv4Addr::UNSPECIFIED, 0).into(),
            false => (self.listen, 0).into(),
        }
    }

    fn map_on(&mut self, gateway: &Gateway, ports: &Ports) -> Result<SocketAddr, Obstacle> {
        let public = match gateway.get_external_ip() {
            Ok(ip) => public(ip),
            Err(GetExternalIpError::ActionNotAuthorized) => Err(Obstacle::Refused),
            // Routers that know their address to be private leave it blank, or give an error.
            Err(GetExternalIpError::RequestError(RequestError::ErrorCode(..))) => {
                Err(Obstacle::NoAddress)
            }
            Err(GetExternalIpError::RequestError(RequestError::InvalidResponse(text)))
                if text.contains("NewExternalIPAddress") =>
            {
                Err(Obstacle::NoAddress)
            }
            Err(_) => Err(Obstacle::Silent),
        }?;
        // Of this computer's addresses, the one that faces the router.
        let own = UdpSocket::bind(self.own_end())
            .and_then(|socket| socket.connect(gateway.addr).and(socket.local_addr()));
        let own = own.map_err(|_| Obstacle::Silent)?.ip();

        let mut dice = Rng::from_seed(entropy::seed());
        let others = [(); OTHER_PORTS].map(|()| 30_000 + dice.below(30_000) as u16);
        let mut candidates = others.into_iter();
        let mut outside = self.outside.unwrap_or(ports.tcp);
        while let Err(error) = self.add(gateway, TCP, outside, (own, ports.tcp).into()) {
            outside = match error {
                AddPortError::PortInUse => candidates.next().ok_or(Obstacle::Refused)?,
                AddPortError::RequestError(RequestError::ErrorCode(..)) => Err(Obstacle::Refused)?,
                AddPortError::RequestError(_) => Err(Obstacle::Silent)?,
                _ => Err(Obstacle::Refused)?,
            };
        }
        self.outside = Some(outside);
        for &port in &ports.udp {
            if let Err(error) = self.add(gateway, UDP, port, (own, port).into()) {
                tracing::debug!(%error, port, "guests will do without this UDP port");
            }
        }
        Ok(SocketAddr::new(public, outside))
    }

    fn add(
        &mut self,
        gateway: &Gateway,
        protocol: PortMappingProtocol,
        outside: u16,
        inside: SocketAddr,
    ) -> Result<(), AddPortError> {
        let add = |lease| gateway.add_port(protocol, outside, inside, lease, "Wildsum");
        let added = match add(LEASE_SECONDS) {
            Err(AddPortError::OnlyPermanentLeasesSupported) => add(0),
            added => added,
        };
        let mapping = (protocol, outside);
        match added {
            Ok(()) if !self.mapped.contains(&mapping) => self.mapped.push(mapping),
            // It is someone else's now, and not ours to remove.
            Err(AddPortError::PortInUse) => self.mapped.retain(|ours| *ours != mapping),
            _ => {}
        }
        added
    }
}

/// The address that a router claims, if the internet could reach it there.
fn public(claimed: IpAddr) -> Result<IpAddr, Obstacle> {
    let IpAddr::V4(ip) = claimed else {
        return Err(Obstacle::NoAddress);
    };
    match ip.octets() {
        // The second range is DS-Lite's.
        [100, 64..=127, ..] | [192, 0, 0, _] => Err(Obstacle::CarrierNat),
        _ if ip.is_private() => Err(Obstacle::DoubleNat(claimed)),
        [0 | 224.., ..] => Err(Obstacle::NoAddress),
        _ if Reach::of(claimed) != Reach::Anywhere => Err(Obstacle::NoAddress),
        _ => Ok(claimed),
    }
}
