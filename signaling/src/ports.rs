//! Binding ports, where `::` stands for every address of both IPv4 and IPv6.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use socket2::{Domain, Socket, Type};
use tokio::net::{TcpListener, UdpSocket};
use wildsum_p2p::net::stack;

use crate::hub::Swarm;

pub const EVERYWHERE: IpAddr = IpAddr::V6(Ipv6Addr::UNSPECIFIED);
/// How many free TCP ports to try for one that is free for UDP too.
const ATTEMPTS: usize = 8;
const BACKLOG: i32 = 1024;

/// On a system without IPv6, [`EVERYWHERE`] is IPv4 alone.
pub fn usable(listen: IpAddr) -> IpAddr {
    match listen == EVERYWHERE && Socket::new(Domain::IPV6, Type::STREAM, None).is_err() {
        true => Ipv4Addr::UNSPECIFIED.into(),
        false => listen,
    }
}

fn socket(address: SocketAddr, kind: Type) -> io::Result<Socket> {
    let socket = Socket::new(Domain::for_address(address), kind, None)?;
    if address.ip() == EVERYWHERE {
        socket.set_only_v6(false)?;
    }
    // A restart need not wait for old connections. On Windows this would share the port.
    socket.set_reuse_address(cfg!(unix) && kind == Type::STREAM)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    Ok(socket)
}

pub fn tcp(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = socket(address, Type::STREAM)?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

pub fn udp(address: SocketAddr) -> io::Result<UdpSocket> {
    UdpSocket::from_std(socket(address, Type::DGRAM)?.into())
}

/// Binds TCP, and QUIC on the same number. Says whether QUIC could be had.
pub fn tcp_and_quic(
    swarm: &mut Swarm,
    wanted: SocketAddr,
) -> io::Result<(TcpListener, SocketAddr, bool)> {
    let mut attempts = if wanted.port() == 0 { ATTEMPTS } else { 1 };
    loop {
        let listener = tcp(wanted)?;
        let address = listener.local_addr()?;
        attempts -= 1;
        match quic(swarm, address) {
            Ok(()) => return Ok((listener, address, true)),
            Err(_) if attempts > 0 => {}
            Err(error) => {
                tracing::warn!(?error, "no UDP port, so desktops will use the WebSocket");
                return Ok((listener, address, false));
            }
        }
    }
}

/// libp2p takes a socket for each family.
fn quic(swarm: &mut Swarm, address: SocketAddr) -> Result<(), libp2p::TransportError<io::Error>> {
    let mut listen = |ip| swarm.listen_on(stack::quic_address((ip, address.port()).into()));
    if address.ip() != EVERYWHERE {
        return listen(address.ip()).map(drop);
    }
    listen(Ipv4Addr::UNSPECIFIED.into())?;
    if let Err(error) = listen(EVERYWHERE) {
        tracing::warn!(?error, "no UDP port on IPv6");
    }
    Ok(())
}
