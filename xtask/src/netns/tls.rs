//! A public node with no proxy, and pebble, Let's Encrypt's authority for tests.

use std::fs;
use std::process::Command;
use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::trials::Lab;
use super::world::{Home, Machine, Nat, SERVER, shell};
use crate::program::{Line, Program};
use crate::run::root;

const NAME: &str = "play.example.org";
/// pebble refuses this one.
const BARRED: &str = "barred.example.org";
/// The node renews half way through.
const LIFETIME_SECONDS: u32 = 80;
const GOT: &str = "got a certificate";

/// A rented server, on IPv4 and IPv6.
struct Rented {
    machine: Machine,
    v4: String,
    v6: String,
}

impl Rented {
    fn new() -> Result<Self> {
        static RENTED: AtomicU8 = AtomicU8::new(1);
        let number = RENTED.fetch_add(1, Ordering::Relaxed);
        let [provider_v4, v4] = [1, 2].map(|end| format!("203.0.113.{}", 4 * number + end));
        let [provider_v6, v6] = [1, 2].map(|end| format!("2001:db8:{number}::{end}"));
        let machine = Machine::new()?;
        // A cable's far end is sent to the namespace of a process: here, ours.
        let (ours, rack) = (std::process::id(), format!("rack{number}"));
        let plug = |name: &str, v4: &str, v6: &str| {
            format!(
                "ip address add {v4}/30 dev {name}
                 ip address add {v6}/64 dev {name} nodad
                 ip link set {name} up"
            )
        };
        let script = format!(
            "ip link add name wan type veth peer name {rack} netns {ours}
             {}
             ip route add default via {provider_v4}
             ip route add default via {provider_v6}",
            plug("wan", &v4, &v6)
        );
        shell(machine.command("sh"), &script)?;
        shell(Command::new("sh"), &plug(&rack, &provider_v4, &provider_v6))?;
        Ok(Self { machine, v4, v6 })
    }

    /// Lets everything in but what `rule` matches.
    fn block(&self, rule: &str) -> Result<()> {
        let chain =
            format!("chain knock {{ type filter hook input priority filter; {rule} reject; }}");
        shell(
            self.machine.command("sh"),
            &format!("nft flush ruleset; nft 'table inet wall {{ {chain}; }}'"),
        )
    }
}

impl Lab<'_> {
    pub fn tls(&self) -> Result<String> {
        let (server, spare) = (Rented::new()?, Rented::new()?);
        let hosts = format!(
            "127.0.0.1 localhost\n{} {NAME}\n{} {NAME}\n",
            server.v4, server.v6
        );
        fs::write(self.folder.path().join("hosts"), hosts)?;
        self.prepare_authority()?;

        let mut node = self.public_node(&server, NAME, "named")?;
        complains(&mut node, "cannot be reached", "players cannot connect")?;
        let pebble = self.authority(&mut node)?;
        self.seen_from_outside(&server)?;
        self.game_across_a_renewal(&mut node)?;
        self.other_hosts(&spare)?;

        node.first_after(Some(Instant::now()), "message", GOT)?;
        drop(pebble);
        self.sh(
            "wildsum-node --data named backup copy; wildsum-node --data restored restore copy",
        )?;
        drop(node);
        let mut node = self.public_node(&server, NAME, "restored")?;
        complains(
            &mut node,
            "cannot be reached",
            "the old certificate stays in use",
        )?;
        self.sh(&format!("curl --fail https://{NAME}/healthz"))?;
        Ok(
            "a browser and a desktop finished a rated game across a renewal, with no link lost. \
            Bare IPv4 and IPv6 addresses were certified. An authority that was down, refused or \
            could not reach the node was reported, and a restored backup served without it"
                .to_owned(),
        )
    }

    /// Runs `script` on `machine`, or on the internet, with our names, roots and programs.
    fn script(&self, machine: Option<&Machine>, script: &str) -> Result<Program> {
        let mut sh = machine.map_or_else(|| Command::new("unshare"), |it| it.command("unshare"));
        let script =
            format!("mount --bind hosts /etc/hosts; PATH=$WILDSUM_PROGRAMS:$PATH; {script}");
        sh.args(["--mount", "sh", "-ec", &script])
            .current_dir(&self.folder);
        let roots = self.folder.path().join("roots.pem");
        sh.env("SSL_CERT_FILE", &roots)
            .env("CURL_CA_BUNDLE", &roots);
        sh.env("HOME", self.folder.path()).env("no_proxy", "*");
        Program::start(sh.env("WILDSUM_PROGRAMS", self.programs))
    }

    /// What `script` prints, if it succeeds on the internet.
    fn sh(&self, script: &str) -> Result<String> {
        let ended = self.script(None, script)?.end()?;
        let lines = ended.lines.iter().filter_map(|line| line.json.as_str());
        let said = Vec::from_iter(lines).join("\n");
        ensure!(ended.status == Some(0), "`{script}` failed:\n{said}");
        Ok(said)
    }

    fn prepare_authority(&self) -> Result<()> {
        let config = json!({ "pebble": {
            "listenAddress": format!("{SERVER}:14000"),
            "managementListenAddress": format!("{SERVER}:15000"),
            "certificate": "pebble.pem",
            "privateKey": "pebble.key",
            "httpPort": 80,
            "tlsPort": 443,
            "certificateValidityPeriod": LIFETIME_SECONDS,
            "domainBlocklist": [BARRED],
        }});
        fs::write(self.folder.path().join("pebble.json"), config.to_string())?;
        let new = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256";
        self.sh(&format!(
            "{new} -subj /CN=root -keyout root.key -out roots.pem
             {new} -subj /CN=pebble -keyout pebble.key -out pebble.pem -CA roots.pem -CAkey root.key \
                 -addext subjectAltName=IP:{SERVER} -addext basicConstraints=CA:FALSE"
        ))
        .map(drop)
    }

    /// Starts pebble, waits for `node` to find it, and has everyone trust what it issues.
    fn authority(&self, node: &mut Program) -> Result<Program> {
        let pebble = "PEBBLE_VA_NOSLEEP=1 PEBBLE_WFE_NONCEREJECT=0 exec pebble -config pebble.json";
        let pebble = self.script(None, pebble)?;
        node.first("message", GOT).context("this needs pebble")?;
        self.sh(&format!(
            "curl --fail --output issuer.pem https://{SERVER}:15000/roots/0
             cat issuer.pem >> roots.pem
             mkdir -p .pki/nssdb
             certutil -d sql:.pki/nssdb -N --empty-password
             certutil -d sql:.pki/nssdb -A -n pebble -t C,, -i issuer.pem"
        ))
        .context("this needs curl, and libnss3-tools for Chromium's trust")?;
        Ok(pebble)
    }

    fn public_node(&self, server: &Rented, host: &str, data: &str) -> Result<Program> {
        let command = format!(
            "WILDSUM_LOG=wildsum_signal=debug exec wildsum-node --tls --public-url 'https://{host}' \
             --acme-directory https://{SERVER}:14000/dir --data {data} --log-format json"
        );
        self.script(Some(&server.machine), &command)
    }

    fn seen_from_outside(&self, server: &Rented) -> Result<()> {
        for family in ["-4", "-6"] {
            let curl =
                format!("curl {family} --silent --fail --location --write-out %{{url_effective}}");
            let said = self.sh(&format!("{curl} http://{NAME}/healthz"))?;
            ensure!(
                said == format!("ok\nhttps://{NAME}/healthz"),
                "no redirect: {said}"
            );
        }
        let check = format!("wildsum-node check {NAME}");
        let said = self.sh(&check)?;
        for ip in [server.v4.clone(), format!("[{}]", server.v6)] {
            has(&said, &format!("QUIC answers at {ip}:443"))?;
            has(&said, &format!("STUN answers at {ip}:3478"))?;
        }
        let fails = |check: &str| self.sh(&format!("{check} && exit 2; test $? = 1"));
        server.block("meta l4proto udp")?;
        has(&fails(&check)?, "Open UDP port 443")?;
        server.block("meta nfproto ipv6 tcp dport 443")?;
        has(&fails(&check)?, "take that address out of the DNS")?;
        shell(server.machine.command("sh"), "nft flush ruleset")?;
        has(
            &fails(&format!("wildsum-node check https://{}", server.v4))?,
            "is for another host",
        )?;
        has(
            &fails("wildsum-node check nowhere.example.org")?,
            "was not found",
        )
    }

    fn game_across_a_renewal(&self, node: &mut Program) -> Result<()> {
        let homes = [Home::behind(Nat::Symmetric)?, Home::behind(Nat::Symmetric)?];
        let hosting = format!(
            "exec wildsum-cli --profile desktop --json host uno --seats 2 --rated --turn 300 \
             --grace 300 --auto --think 0 --node {NAME}"
        );
        let mut desktop = self.script(Some(&homes[0].desktop), &hosting)?;
        let invite = desktop.first("event", "invite")?.text("invite")?;
        has(&invite, &format!("https://{NAME}/#"))?;
        let player = root().join("app/web/tests/player.js");
        let browsing = format!("exec node '{}' '{invite}'", player.display());
        let mut browser = self.script(Some(&homes[1].desktop), &browsing)?;
        let mut tell = |command: &str| {
            browser.type_line(command)?;
            browser.first("done", command)
        };
        tell("press I am ready")?;
        let started = desktop.first("event", "started")?.at;
        // The game waits for the browser's move meanwhile.
        let renewed = node.first_after(Some(started), "message", GOT)?.at;
        let head = tell("finish")?.json["answer"]["head"].clone();
        let over = desktop.first("event", "over")?;
        ensure!(over.at > renewed, "the game was over before the renewal");
        ensure!(over.json["head"] == head, "the heads differ");
        desktop.first("event", "sealed")?;
        let during = |line: &Line| (started..over.at).contains(&line.at);
        for sign in ["a client connected", "a circuit closed"] {
            ensure!(
                !node.all("message", sign).iter().any(during),
                "{sign} during the game"
            );
        }
        Ok(())
    }

    fn other_hosts(&self, spare: &Rented) -> Result<()> {
        let mut node = self.public_node(spare, BARRED, "spare")?;
        complains(&mut node, "the authority refused", "players cannot connect")?;
        drop(node);
        spare.block("tcp dport 80")?;
        let mut node = self.public_node(spare, &spare.v4, "spare")?;
        complains(&mut node, "TCP port 80", "players cannot connect")?;
        drop(node);
        shell(spare.machine.command("sh"), "nft flush ruleset")?;
        for host in [spare.v4.clone(), format!("[{}]", spare.v6)] {
            let mut node = self.public_node(spare, &host, "spare")?;
            node.first("message", GOT)?;
            self.sh(&format!("wildsum-node check 'https://{host}'"))?;
        }
        Ok(())
    }
}

fn has(said: &str, part: &str) -> Result<()> {
    ensure!(said.contains(part), "no `{part}` in:\n{said}");
    Ok(())
}

fn complains(node: &mut Program, cause: &str, meanwhile: &str) -> Result<()> {
    let line = node.first("message", "could not get a certificate")?;
    has(&line.text("cause")?, cause)?;
    has(&line.text("meanwhile")?, meanwhile)
}
