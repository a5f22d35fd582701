//! Whether the node's name leads anywhere, and whether each of its addresses takes a connection.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;

use futures::future::join_all;
use tokio::net::{TcpStream, lookup_host};
use tokio::time::timeout;
use tokio_rustls::rustls::pki_types::ServerName;
use wildsum_p2p::net::{NodeUrl, Reach};

use super::{PATIENCE, Report};
use crate::tls::host_of;

const MAX_ADDRESSES: usize = 8;

pub async fn resolve(
    url: &NodeUrl,
    report: &mut Report,
) -> Option<(ServerName<'static>, Vec<SocketAddr>)> {
    let Some(host) = host_of(url) else {
        report.fault(
            "DNS",
            &format!("{url} has no valid name in it."),
            "Check its spelling.",
        );
        return None;
    };
    let name = host.to_str().into_owned();
    let found = timeout(PATIENCE, lookup_host((name.as_str(), url.port()))).await;
    let mut addresses = Vec::from_iter(found.into_iter().flatten().flatten());
    addresses.sort();
    addresses.dedup();
    addresses.truncate(MAX_ADDRESSES);
    let ips = Vec::from_iter(addresses.iter().map(|at| at.ip().to_string())).join(", ");
    let is_private = |at: &SocketAddr| Reach::of(at.ip()) < url.reach();
    if addresses.is_empty() {
        let remedy = "Check its spelling, and give it an A record with the server's address. A new record can take an hour to spread.";
        report.fault("DNS", &format!("The name {name} was not found."), remedy);
        return None;
    } else if addresses.iter().any(is_private) {
        let seen = format!("{name} leads to {ips}, which the internet cannot reach.");
        report.note(
            "DNS",
            &seen,
            "Unless that is so only here, give it the server's public address.",
        );
    } else if let ServerName::IpAddress(_) = host {
        report.fine("DNS", "A bare address needs none.");
    } else {
        report.fine("DNS", &format!("{name} leads to {ips}."));
    }
    Some((host, addresses))
}

pub async fn dial(address: SocketAddr) -> io::Result<TcpStream> {
    timeout(PATIENCE, TcpStream::connect(address)).await?
}

/// The addresses that answer, if any does.
pub async fn connect(
    url: &NodeUrl,
    addresses: &[SocketAddr],
    report: &mut Report,
) -> Option<Vec<SocketAddr>> {
    let outcomes = join_all(addresses.iter().copied().map(dial)).await;
    let any_open = outcomes.iter().any(Result::is_ok);
    let mut open = Vec::new();
    for (&address, outcome) in addresses.iter().zip(outcomes) {
        let Err(error) = outcome else {
            report.fine("TCP", &format!("{address} takes connections."));
            open.push(address);
            continue;
        };
        let seen = match error.kind() {
            ErrorKind::ConnectionRefused => format!("Nothing is listening at {address}."),
            ErrorKind::TimedOut => format!("{address} does not answer."),
            _ => format!("{address} cannot be reached: {error}."),
        };
        let no_route = matches!(
            error.kind(),
            ErrorKind::NetworkUnreachable | ErrorKind::AddrNotAvailable
        );
        let port = url.port();
        if any_open && no_route {
            report.note(
                "TCP",
                &seen,
                "This machine has no route there, so try it from another.",
            );
        } else if any_open && address.ip().is_loopback() {
            report.note(
                "TCP",
                &seen,
                "Programs on this machine will use its other address.",
            );
        } else if any_open {
            let remedy = "Open the port there too, and leave out --listen; or take that address out of the DNS.";
            report.fault("TCP", &seen, remedy);
        } else {
            let remedy = format!(
                "Start the node, and open TCP port {port} in the firewall, the provider's too."
            );
            report.fault("TCP", &seen, &remedy);
        }
    }
    any_open.then_some(open)
}
