//! A desktop opens its table through a real UPnP daemon, and there is no other node.

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::trials::Lab;
use super::world::{Home, Nat, shell};
use crate::program::{Program, finish};
use crate::run::{output, run};

/// miniupnpd refuses the ranges that are set aside for documentation. Like them, this address
/// exists only in our namespaces.
const PUBLIC: &str = "198.51.101.2";
/// The node's TCP and UDP ports, and STUN's.
const PORTS: usize = 3;

/// Lets in what miniupnpd maps, from outside only: the router does no hairpinning.
const RULES: &str = "nft 'table inet filter {
        chain miniupnpd { }
        chain prerouting_miniupnpd { }
        chain postrouting_miniupnpd { }
        chain in { type nat hook prerouting priority dstnat; jump prerouting_miniupnpd; }
    }'
    nft insert rule ip home pass ct status dnat accept";

fn mappings(home: &Home) -> Result<usize> {
    let mut list = home.router.command("nft");
    let rules = output(list.args("list chain inet filter prerouting_miniupnpd".split(' ')));
    Ok(rules.context("nft failed")?.matches("dnat").count())
}

fn await_mappings(home: &Home, count: usize, seconds: u64) -> Result<()> {
    let deadline = Instant::now() + Duration::from_secs(seconds);
    while let found = mappings(home)?
        && found != count
    {
        let patient = Instant::now() < deadline;
        ensure!(patient, "the router maps {found} ports, not {count}");
        sleep(Duration::from_millis(200));
    }
    Ok(())
}

impl Lab<'_> {
    fn miniupnpd(&self, home: &Home, more: &str) -> Result<Program> {
        let folder = tempfile::TempDir::new_in(&self.folder)?.keep();
        let settings = format!("ext_ifname=wan\nlistening_ip=lan\nsecure_mode=yes\n{more}\n");
        fs::write(folder.join("settings"), settings)?;
        let mut daemon = home.router.command("miniupnpd");
        Program::start(
            daemon
                .current_dir(folder)
                .args(["-d", "-f", "settings", "-P", "pid"]),
        )
    }

    pub fn upnp(&self) -> Result<String> {
        output(Command::new("miniupnpd").arg("--version")).context("this needs miniupnpd")?;
        let (home, elsewhere) = (Home::behind(Nat::Symmetric)?, Home::behind(Nat::Symmetric)?);
        shell(home.router.command("sh"), RULES)?;
        let hosting = "host uno --seats 3 --think 20 --open";
        let refusal = |expected: &str| {
            let mut host = self.player(&home.desktop, hosting)?;
            let reason = host.first("event", "internet")?.text("reason")?;
            ensure!(reason.contains(expected), "the host was told: {reason}");
            Ok(())
        };
        refusal("no router answers")?;
        let daemon = self.miniupnpd(&home, "")?;
        refusal("no public address")?;
        drop(daemon);

        let mut address = home.router.command("ip");
        run(address.args(["address", "add", PUBLIC, "dev", "wan"]))?;
        run(Command::new("ip").args(["route", "add", PUBLIC, "via", &home.outside]))?;
        let public = format!("ext_ip={PUBLIC}");
        let daemon = self.miniupnpd(&home, &format!("{public}\ndeny 0-65535 0.0.0.0/0 0-65535"))?;
        refusal("refuses")?;
        drop(daemon);

        let daemon = self.miniupnpd(&home, &public)?;
        let mut interrupted = self.player(&home.desktop, hosting)?;
        interrupted.first("event", "internet")?.text("invite")?;
        await_mappings(&home, PORTS, 0)?;
        interrupted.signal("INT")?;
        interrupted.end()?;
        await_mappings(&home, 0, 0).context("after Ctrl-C")?;

        let mut host = self.player(&home.desktop, hosting)?;
        let opened = host.first("event", "internet")?;
        let took = (opened.at - host.first("event", "invite")?.at).as_millis();
        let invite = opened.text("invite")?;
        ensure!(invite.contains(PUBLIC), "the invite is {invite}");
        // A router that restarts forgets everything.
        drop(daemon);
        shell(home.router.command("sh"), "nft flush table inet filter")?;
        shell(home.router.command("sh"), RULES)?;
        await_mappings(&home, 0, 0)?;
        let _daemon = self.miniupnpd(&home, &public)?;
        await_mappings(&home, PORTS, 90).context("after the router's restart")?;

        let joining = format!("join {invite} --think 20");
        let guest = self.player(&elsewhere.desktop, &joining)?;
        let housemate = self.player(&home.desktop, &joining)?;
        let mut players = [guest, housemate, host];
        finish(&mut players)?;
        for player in players {
            let ended = player.end()?;
            ensure!(ended.status == Some(0), "{}", ended.last_words());
        }
        await_mappings(&home, 0, 0).context("after the game")?;
        Ok(format!(
            "open in {took} ms and again after the router's restart; a guest from outside and one \
             at home finished a game by one invite; the ports closed after it and after Ctrl-C"
        ))
    }
}
