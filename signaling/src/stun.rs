//! Tells a browser which address it is seen at (RFC 8489), so that it can offer a direct link.

use std::io::{self, IoSliceMut};
use std::net::{IpAddr, SocketAddr};

use quinn_udp::{RecvMeta, Transmit, UdpSocketState};
use tokio::io::Interest;
use tokio::net::UdpSocket;

use crate::config::Limits;
use crate::metrics::Metrics;
use crate::ports;
use crate::rate::{RateLimiter, network_of};

/// The port that firewalls know for it.
pub const DEFAULT_PORT: u16 = 3478;

const BINDING_REQUEST: [u8; 2] = [0, 1];
const BINDING_SUCCESS: [u8; 2] = [1, 1];
const XOR_MAPPED_ADDRESS: [u8; 2] = [0, 0x20];
const COOKIE: [u8; 4] = [0x21, 0x12, 0xa4, 0x42];
/// The system may hand over many datagrams in one read.
const READ_BYTES: usize = 64 * 1024;

pub struct Stun {
    socket: UdpSocket,
    /// Lets a machine with several addresses answer from the one that was asked, as NATs demand.
    state: UdpSocketState,
    pub port: u16,
}

impl Stun {
    pub fn bind(address: SocketAddr) -> io::Result<Self> {
        let socket = ports::udp(address)?;
        Ok(Self {
            state: UdpSocketState::new((&socket).into())?,
            port: socket.local_addr()?.port(),
            socket,
        })
    }

    /// A sender's address can be forged, so both one address and all together have an allowance.
    pub async fn serve(self, limits: Limits, metrics: Metrics) {
        let [mut each, mut all] = limits.stun_rates().map(RateLimiter::from);
        let mut buffer = vec![0; READ_BYTES];
        loop {
            // Windows reports here that an earlier answer found nobody.
            let Ok(read) = self.receive(&mut buffer).await else {
                continue;
            };
            let requests = buffer[..read.len].chunks(read.stride.max(1));
            for answer in requests.filter_map(|request| answer(request, read.addr)) {
                if !(each.allow(Some(network_of(read.addr.ip()))) && all.allow(None)) {
                    metrics.refused("stun");
                    continue;
                }
                let transmit = Transmit {
                    destination: read.addr,
                    ecn: None,
                    contents: &answer,
                    segment_size: None,
                    src_ip: read.dst_ip,
                };
                self.state.try_send((&self.socket).into(), &transmit).ok();
            }
        }
    }

    async fn receive(&self, buffer: &mut [u8]) -> io::Result<RecvMeta> {
        let (mut buffers, mut reads) = ([IoSliceMut::new(buffer)], [RecvMeta::default()]);
        let receive = || (self.state).recv((&self.socket).into(), &mut buffers, &mut reads);
        self.socket.async_io(Interest::READABLE, receive).await?;
        Ok(reads[0])
    }
}

/// A request with a new id, and a test of whether a packet is the answer to it.
pub fn question() -> (Vec<u8>, impl Fn(&[u8]) -> bool) {
    let mask = [&COOKIE, &wildsum_p2p::entropy::seed()[..12]].concat();
    let request = [&BINDING_REQUEST[..], &[0, 0], &mask].concat();
    let answers = move |packet: &[u8]| {
        packet.starts_with(&BINDING_SUCCESS) && packet.get(4..20) == Some(&mask)
    };
    (request, answers)
}

/// The least that can be said: 32 bytes, or 44 for IPv6, to a request of at least 20.
fn answer(request: &[u8], from: SocketAddr) -> Option<Vec<u8>> {
    let (header, attributes) = request.split_first_chunk::<20>()?;
    let length = usize::from(u16::from_be_bytes([header[2], header[3]]));
    // The cookie and the request's id, which also mask the address.
    let mask = &header[4..];
    let whole = length == attributes.len() && length.is_multiple_of(4);
    if !(header.starts_with(&BINDING_REQUEST) && mask.starts_with(&COOKIE) && whole) {
        return None;
    }
    let (family, ip) = match from.ip().to_canonical() {
        IpAddr::V4(ip) => (1, ip.octets().to_vec()),
        IpAddr::V6(ip) => (2, ip.octets().to_vec()),
    };
    let masked = |bytes: &[u8]| Vec::from_iter(bytes.iter().zip(mask).map(|(a, b)| a ^ b));
    let size = 4 + ip.len() as u8;
    let parts: [&[u8]; 7] = [
        &BINDING_SUCCESS,
        &[0, 4 + size],
        mask,
        &XOR_MAPPED_ADDRESS,
        &[0, size, 0, family],
        &masked(&from.port().to_be_bytes()),
        &masked(&ip),
    ];
    Some(parts.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The id, the addresses and their masked forms are those of RFC 5769.
    const ID: &str = "2112a442b7e7a701bc34d686fa87dfae";

    fn answer_to(request: &str, from: &str) -> Option<String> {
        answer(&hex::decode(request).unwrap(), from.parse().unwrap()).map(hex::encode)
    }

    #[test]
    fn the_answer_is_the_masked_address_and_nothing_else() {
        let v4 = format!("0101000c{ID}002000080001a147e112a643");
        let v6 = format!("01010018{ID}002000140002a1470113a9faa5d3f179bc25f4b5bed2b9d9");
        for (from, expected) in [
            ("192.0.2.1:32853", &v4),
            ("[::ffff:192.0.2.1]:32853", &v4),
            ("[2001:db8:1234:5678:11:2233:4455:6677]:32853", &v6),
        ] {
            for request in [
                format!("00010000{ID}"),
                format!("00010008{ID}802800045b0ff6fc"),
            ] {
                assert_eq!(answer_to(&request, from).as_ref(), Some(expected));
            }
        }
    }

    #[test]
    fn only_a_whole_binding_request_is_answered() {
        for packet in [
            String::new(),
            format!("00010000{}", &ID[..30]),
            format!("00010004{ID}"),
            format!("00010000{ID}00000000"),
            format!("00010001{ID}00"),
            format!("00010000{}", ID.replace("2112", "0000")),
            format!("00030000{ID}"),
            format!("0101000c{ID}002000080001a147e112a643"),
        ] {
            assert_eq!(answer_to(&packet, "192.0.2.1:1"), None, "{packet}");
        }
    }
}
