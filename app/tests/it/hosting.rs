//! Opening a table to the internet, through a router that is played on loopback.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream, UdpSocket};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use wildsum::client::{Client, Internet, Invitation, Obstacle, Session};
use wildsum_p2p::protocol::Command;

use crate::cli::Device;
use crate::process::{Node, eventually, finish_together};
use crate::sessions::{casual, uno_for};

/// Only ever named: nothing here dials it.
pub const PUBLIC: &str = "203.0.113.7";

/// The UPnP error, if any, for a protocol, an outside port and a lease.
type Refusal = fn(&str, u16, u32) -> Option<u16>;

#[derive(Default)]
pub struct Routing {
    pub address: &'static str,
    /// By protocol and outside port: the inside port and the lease.
    pub mapped: BTreeMap<(String, u16), (u16, u32)>,
    refusal: Option<Refusal>,
    /// It takes calls, and leaves them unanswered.
    hangs: bool,
}

pub struct Router {
    pub address: SocketAddr,
    routing: Arc<Mutex<Routing>>,
}

impl Router {
    pub fn start(address: &'static str) -> Self {
        let search = UdpSocket::bind("127.0.0.1:0").unwrap();
        let control = TcpListener::bind("127.0.0.1:0").unwrap();
        let router = Self {
            address: search.local_addr().unwrap(),
            routing: Arc::default(),
        };
        router.routing().address = address;
        let at = control.local_addr().unwrap();
        let found = format!("HTTP/1.1 200 OK\r\nLOCATION: http://{at}/root\r\n\r\n");
        std::thread::spawn(move || {
            while let Ok((_, asker)) = search.recv_from(&mut [0; 1500]) {
                search.send_to(found.as_bytes(), asker).unwrap();
            }
        });
        let routing = router.routing.clone();
        std::thread::spawn(move || {
            let mut unanswered = Vec::new();
            for mut caller in control.incoming().flatten() {
                let call = read_call(&caller);
                match routing.lock().unwrap().answer(&call) {
                    Some(body) => drop(write!(caller, "HTTP/1.0 200 OK\r\n\r\n{body}")),
                    None => unanswered.push(caller),
                }
            }
        });
        router
    }

    pub fn routing(&self) -> MutexGuard<'_, Routing> {
        self.routing.lock().unwrap()
    }

    pub fn serve(&self, client: &Client) {
        let renew_every = Duration::from_millis(100);
        client.nodes.name_router(self.address, Some(renew_every));
    }

    pub fn await_no_mappings(&self) {
        eventually(|| self.routing().mapped.is_empty().then_some(()));
    }
}

fn read_call(caller: &TcpStream) -> String {
    let (mut reader, mut call) = (BufReader::new(caller), String::new());
    while reader.read_line(&mut call).is_ok_and(|length| length > 2) {}
    let head = call.to_lowercase();
    let length = head
        .lines()
        .find_map(|l| l.strip_prefix("content-length: "));
    let length = length.map_or(0, |length| length.parse().unwrap());
    reader.take(length).read_to_string(&mut call).ok();
    call
}

fn tag(name: &str, inside: &str) -> String {
    format!("<{name}>{inside}</{name}>")
}

impl Routing {
    fn answer(&mut self, call: &str) -> Option<String> {
        let field = |name: &str| {
            let (_, rest) = call.split_once(&format!("<New{name}>")).unwrap();
            rest.split_once('<').unwrap().0.to_owned()
        };
        let key = || (field("Protocol"), field("ExternalPort").parse().unwrap());
        let body = if call.starts_with("GET") {
            return Some(description(call));
        } else if self.hangs {
            return None;
        } else if call.contains("#GetExternalIPAddress") {
            let address = tag("NewExternalIPAddress", self.address);
            tag("GetExternalIPAddressResponse", &address)
        } else if call.contains("#DeletePortMapping") {
            self.mapped.remove(&key());
            tag("DeletePortMappingResponse", "")
        } else {
            let (key, lease) = (key(), field("LeaseDuration").parse().unwrap());
            match self
                .refusal
                .and_then(|refusal| refusal(&key.0, key.1, lease))
            {
                Some(code) => {
                    let error =
                        tag("errorCode", &code.to_string()) + &tag("errorDescription", "no");
                    tag("Fault", &tag("detail", &tag("UPnPError", &error)))
                }
                None => {
                    assert_eq!(field("InternalClient"), "127.0.0.1");
                    let inside = field("InternalPort").parse().unwrap();
                    self.mapped.insert(key, (inside, lease));
                    tag("AddPortMappingResponse", "")
                }
            }
        };
        Some(tag("Envelope", &tag("Body", &body)))
    }
}

fn description(call: &str) -> String {
    if call.starts_with("GET /root") {
        let service = tag(
            "serviceType",
            "urn:schemas-upnp-org:service:WANIPConnection:1",
        ) + &tag("SCPDURL", "/actions")
            + &tag("controlURL", "/control");
        let services = tag("serviceList", &tag("service", &service));
        return tag("root", &tag("device", &services));
    }
    let arguments = "Protocol ExternalPort InternalPort InternalClient LeaseDuration".split(' ');
    let argument = |name| tag("direction", "in") + &tag("name", &format!("New{name}"));
    let arguments = String::from_iter(arguments.map(|name| tag("argument", &argument(name))));
    let action = |name| {
        tag(
            "action",
            &(tag("name", name) + &tag("argumentList", &arguments)),
        )
    };
    let actions = ["AddPortMapping", "DeletePortMapping"].map(action).concat();
    tag("scpd", &tag("actionList", &actions))
}

struct Host {
    client: Client,
    session: Session,
    invitation: Invitation,
}

impl Host {
    fn at(client: Client, session: Session) -> Self {
        let invitation = eventually(|| session.state().invite.clone());
        Self {
            client,
            session,
            invitation,
        }
    }

    fn behind(router: &Router, client: Client) -> Self {
        router.serve(&client);
        let session = client.tables.host(casual(uno_for(2)));
        Self::at(client, session)
    }

    fn internet(&self) -> Internet {
        self.client.nodes.internet(&self.invitation)
    }

    fn open(&self) -> Internet {
        self.client.nodes.open_to_internet(&self.invitation);
        eventually(|| Some(self.internet()).filter(|state| *state != Internet::Asking))
    }

    fn reached_at(&self, ip: &str) -> Internet {
        let port = self.invitation.node.port();
        Internet::Open(format!("{ip}:{port}").parse().unwrap())
    }
}

#[test]
fn ports_are_mapped_when_asked_renewed_and_removed_with_the_switch_or_the_room() {
    let router = Router::start(PUBLIC);
    let host = Host::behind(&router, Client::in_memory());
    assert_eq!(host.internet(), Internet::Closed);
    assert!(router.routing().mapped.is_empty());

    assert_eq!(host.open(), host.reached_at(PUBLIC));
    let about = wildsum_p2p::net::http::get(host.invitation.node.join("api/v1/node"));
    let about = futures::executor::block_on(about).unwrap().body;
    let about: serde_json::Value = serde_json::from_slice(&about).unwrap();
    let udp = ["quic_port", "stun_port"].map(|field| about[field].as_u64());
    let udp = udp.into_iter().flatten().map(|port| ("UDP", port as u16));
    let ports = udp.chain([("TCP", host.invitation.node.port())]);
    let wanted = BTreeMap::from_iter(ports.map(|(kind, port)| ((kind.into(), port), (port, 600))));
    assert_eq!(router.routing().mapped, wanted);

    // It restarts, with another address.
    *router.routing() = Routing {
        address: "203.0.113.8",
        ..Routing::default()
    };
    eventually(|| (host.internet() == host.reached_at("203.0.113.8")).then_some(()));
    assert_eq!(router.routing().mapped, wanted);

    host.client.nodes.close_to_internet();
    assert_eq!(host.internet(), Internet::Closed);
    router.await_no_mappings();

    assert_eq!(host.open(), host.reached_at("203.0.113.8"));
    host.session.send(Command::Leave);
    router.await_no_mappings();
    assert_eq!(host.internet(), Internet::Closed);
}

#[test]
fn an_address_that_the_internet_cannot_reach_is_named_and_nothing_is_mapped() {
    let router = Router::start(PUBLIC);
    let host = Host::behind(&router, Client::in_memory());
    for (address, obstacle) in [
        ("100.72.3.4", Obstacle::CarrierNat),
        ("192.0.0.2", Obstacle::CarrierNat),
        ("192.168.0.2", Obstacle::DoubleNat([192, 168, 0, 2].into())),
        ("10.1.2.3", Obstacle::DoubleNat([10, 1, 2, 3].into())),
        ("", Obstacle::NoAddress),
        ("0.0.0.0", Obstacle::NoAddress),
        ("127.0.0.1", Obstacle::NoAddress),
        ("169.254.1.1", Obstacle::NoAddress),
        ("255.255.255.255", Obstacle::NoAddress),
        ("<", Obstacle::NoAddress),
    ] {
        router.routing().address = address;
        assert_eq!(host.open(), Internet::Failed(obstacle), "{address}");
        assert!(router.routing().mapped.is_empty());
    }
}

#[test]
fn a_refusal_is_told_and_a_fussy_router_is_humoured() {
    let router = Router::start(PUBLIC);
    let host = Host::behind(&router, Client::in_memory());
    router.routing().refusal = Some(|_, _, _| Some(606));
    assert_eq!(host.open(), Internet::Failed(Obstacle::Refused));

    // The node's own number is taken, UDP is forbidden, and leases must be for ever.
    router.routing().refusal = Some(|protocol, port, lease| match (protocol, port, lease) {
        ("UDP", ..) => Some(606),
        (_, ..30_000, _) => Some(718),
        (.., 1..) => Some(725),
        _ => None,
    });
    let Internet::Open(outside) = eventually(|| {
        Some(host.internet()).filter(|state| *state != Internet::Failed(Obstacle::Refused))
    }) else {
        panic!("{:?}", host.internet());
    };
    let mapping = (
        ("TCP".into(), outside.port()),
        (host.invitation.node.port(), 0),
    );
    assert_eq!(router.routing().mapped, BTreeMap::from([mapping]));
    host.client.shut_down();
    router.await_no_mappings();
}

#[test]
fn a_room_that_was_left_open_opens_again_when_it_is_resumed() {
    let (router, device) = (Router::start(PUBLIC), Device::new());
    let mut first = device.spawn(&format!("host uno --open --router {}", router.address));
    let invite = first.invite();
    let outside = first.expect("internet")["invite"].clone();
    assert_eq!(outside, invite.replace("127.0.0.1", PUBLIC));
    first.kill();
    let file = device.profile().join("node/open-room");
    let code = invite.split_once('#').unwrap().1;
    assert_eq!(fs::read_to_string(&file).unwrap(), code);

    router.routing().mapped.clear();
    let client = device.open();
    router.serve(&client);
    let host = Host::at(client.clone(), client.tables.resume().unwrap());
    eventually(|| (host.internet() == host.reached_at(PUBLIC)).then_some(()));
    assert!(!router.routing().mapped.is_empty());
    client.nodes.close_to_internet();
    assert!(!file.exists());
}

#[test]
fn a_router_that_hangs_holds_up_neither_the_game_nor_its_end() {
    let (router, ada, bo) = (Router::start(PUBLIC), Device::new(), Device::new());
    router.routing().hangs = true;
    let flags = format!("--auto --think 0 --open --router {}", router.address);
    let mut host = ada.spawn(&format!("host uno {flags}"));
    let mut guest = bo.join(&host.invite());
    finish_together([&mut host, &mut guest]);
    assert!(
        host.all("internet")
            .iter()
            .all(|news| news["open"] == false)
    );
}

#[test]
fn a_terminal_says_why_it_cannot_open() {
    let device = Device::new();
    let news = device.spawn("host uno --open").expect("internet");
    assert_eq!(news["open"], false);
    assert_eq!(news["reason"], Obstacle::LoopbackOnly.to_string());
    let node = Node::start();
    let refused = device.run(&["host", "uno", "--open", "--node", &node.url]);
    assert_eq!(refused.status, 2);
    assert!(refused.stderr.contains("leave out --node"), "{refused:?}");
}

/// The real build takes minutes, so a script stands in for cargo.
#[cfg(unix)]
#[test]
fn an_installed_program_builds_its_client_and_serves_it_without_a_restart() {
    use std::os::unix::fs::PermissionsExt;
    use std::process::{Command, Stdio};

    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let [program, cargo] = ["wildsum-cli", "cargo"].map(|name| folder.path().join(name));
    fs::hard_link(env!("CARGO_BIN_EXE_wildsum-cli"), &program).unwrap();
    let build = |script: &str| {
        // Through a shell: a file that we had open for writing might be too busy to run.
        let write = ["-c", r#"printf '#!/bin/sh\n%s' "$1" > "$0""#];
        let written = Command::new("sh")
            .args(write)
            .arg(&cargo)
            .arg(script)
            .status();
        assert!(written.unwrap().success());
        fs::set_permissions(&cargo, fs::Permissions::from_mode(0o755)).unwrap();
        let mut command = Command::new(&program);
        command
            .args(["build-client", "--json"])
            .env("CARGO", &cargo);
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    let mut host = Command::new(&program)
        .args("host uno --auto --listen 127.0.0.1 --profile".split(' '))
        .arg(folder.path().join("profile"))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(host.stdout.take().unwrap()).lines();
    let invite = lines.next().unwrap().unwrap();

    let failure =
        build("echo 'error: no linker' >&2; echo 'Error: `cargo rustc` failed' >&2; exit 1");
    build(
        r#"test "$*" = "run --locked --package xtask -- web --out $8" && mkdir "$8" && echo built > "$8/index.html""#,
    );
    let page = wildsum_p2p::net::http::get(invite.trim_start_matches("Invite: "));
    let page = futures::executor::block_on(page);
    host.kill().unwrap();
    host.wait().unwrap();
    assert!(failure.contains(r#""reason":"no linker""#), "{failure}");
    assert_eq!(page.unwrap().body, b"built\n");
}
