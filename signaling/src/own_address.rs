//! Which of this machine's addresses goes into an invite.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, UdpSocket};

use if_addrs::Interface;
use wildsum_p2p::net::Reach;

/// Set aside for documentation, so that only a default route leads to them.
const FAR_AWAY: (Ipv4Addr, Ipv6Addr) = (
    Ipv4Addr::new(192, 0, 2, 1),
    Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1),
);
/// How the names of VPNs' adapters start. One may hold the default route, yet lead no guest here.
const TUNNELS: [&str; 9] = [
    "tun",
    "utun",
    "wg",
    "tailscale",
    "zt",
    "zerotier",
    "ham",
    "nordlynx",
    "openvpn",
];
/// The same for virtual machines and containers.
const BRIDGES: [&str; 7] = [
    "docker", "br-", "veth", "virbr", "vmnet", "vmware", "vboxnet",
];

/// The one that other people are likeliest to reach. More of them have IPv4.
pub fn own_address(with_ipv6: bool) -> Option<IpAddr> {
    let adapters = if_addrs::get_if_addrs().ok()?;
    let routed = [source_for(FAR_AWAY.0.into()), source_for(FAR_AWAY.1.into())];
    let heard = adapters.iter().filter(|a| with_ipv6 || a.ip().is_ipv4());
    best(heard, &Vec::from_iter(routed.into_iter().flatten()))
}

/// Connecting a UDP socket only looks up the route: nothing is sent.
fn source_for(far: IpAddr) -> Option<IpAddr> {
    let socket = UdpSocket::bind((any_like(far), 0)).ok()?;
    socket.connect((far, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// The unspecified address of the same family.
pub fn any_like(ip: IpAddr) -> IpAddr {
    match ip {
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    }
}

fn best<'a>(adapters: impl Iterator<Item = &'a Interface>, routed: &[IpAddr]) -> Option<IpAddr> {
    let usable = adapters.filter(|adapter| !adapter.is_loopback() && !adapter.is_link_local());
    let best = usable.max_by_key(|adapter| {
        let (ip, name) = (adapter.ip(), adapter.name.to_lowercase());
        let is_one_of = |kinds: &[&str]| kinds.iter().any(|kind| name.starts_with(kind));
        let leads_out = routed.contains(&ip) && !is_one_of(&TUNNELS);
        let real = leads_out || !(is_one_of(&TUNNELS) || is_one_of(&BRIDGES));
        let up = adapter.is_oper_up() || leads_out;
        (real, up, ip.is_ipv4(), leads_out, Reach::of(ip))
    });
    best.map(Interface::ip)
}

#[cfg(all(test, unix))]
mod tests {
    use if_addrs::{IfAddr, IfOperStatus, Ifv4Addr, Ifv6Addr};

    use super::*;

    fn adapter(name: &str, ip: &str) -> Interface {
        let addr = match ip.parse().unwrap() {
            IpAddr::V4(ip) => IfAddr::V4(Ifv4Addr {
                ip,
                netmask: ip,
                prefixlen: 0,
                broadcast: None,
            }),
            IpAddr::V6(ip) => IfAddr::V6(Ifv6Addr {
                ip,
                netmask: ip,
                prefixlen: 0,
                broadcast: None,
            }),
        };
        Interface {
            name: name.into(),
            addr,
            index: None,
            oper_status: IfOperStatus::Up,
            is_p2p: false,
        }
    }

    #[test]
    fn the_default_route_wins_unless_a_vpn_holds_it() {
        let (home, global) = ("192.168.1.5", "2001:db8::5");
        for (wanted, other, routed) in [
            (("Wi-Fi", home), ("Ethernet 2", "192.168.56.1"), vec![home]),
            (("Wi-Fi", home), ("Radmin VPN", "26.0.0.5"), vec![home]),
            (
                ("vEthernet (LAN)", home),
                ("Ethernet 2", "10.0.0.5"),
                vec![home],
            ),
            (("en0", home), ("utun3", "10.8.0.2"), vec!["10.8.0.2"]),
            (
                ("Wi-Fi", home),
                ("VMware Network Adapter", "10.0.0.1"),
                vec![],
            ),
            (("Wi-Fi", home), ("Hamachi", "25.0.0.5"), vec![]),
            (("eth0", home), ("eth0", global), vec![home, global]),
            (("eth0", global), ("docker0", "172.17.0.1"), vec![global]),
        ] {
            let routed = Vec::from_iter(routed.iter().map(|ip| ip.parse().unwrap()));
            let adapters = [wanted, other].map(|(name, ip)| adapter(name, ip));
            assert_eq!(
                best(adapters.iter(), &routed),
                wanted.1.parse().ok(),
                "{other:?}"
            );
        }
    }
}
