//! Machines and routers, as network namespaces around our own, which stands for the internet.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU8, Ordering};

use anyhow::{Context, Result, ensure};

use crate::run::run;

/// Where nodes listen. This range and the routers' are set aside for documentation.
pub const SERVER: &str = "203.0.113.1";

#[derive(Clone, Copy)]
pub enum Nat {
    /// A new outside port for every destination, which defeats hole punching.
    Symmetric,
    /// Keeps the inside port, and lets in only those who have been sent to, as home routers do.
    PortRestricted,
}

/// A network namespace. It lasts as long as the process that holds it, which ends when we do.
pub struct Machine(Child);

/// A machine and the router that it is behind.
pub struct Home {
    pub desktop: Machine,
    pub router: Machine,
    /// The router's address on the internet, on its interface `wan`. Its other one is `lan`.
    pub outside: String,
}

pub fn shell(mut sh: Command, script: &str) -> Result<()> {
    run(sh.args(["-ec", script]))
}

/// Makes our own namespace, which must be a fresh one, route between the homes.
pub fn open_internet() -> Result<()> {
    let script = format!(
        "test $(ip -oneline link show up | wc -l) = 0
         ip link set lo up
         ip address add {SERVER}/32 dev lo
         echo 1 > /proc/sys/net/ipv4/ip_forward"
    );
    shell(Command::new("sh"), &script).context("this needs iproute2, and a fresh namespace")
}

impl Machine {
    pub fn new() -> Result<Self> {
        let mut holder = Command::new("unshare")
            .args([
                "--net",
                "sh",
                "-ec",
                "ip link set lo up; echo ready; exec cat",
            ])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut said = String::new();
        BufReader::new(holder.stdout.take().context("no pipe")?).read_line(&mut said)?;
        ensure!(said == "ready\n", "cannot make a network namespace");
        Ok(Self(holder))
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        command.arg(format!("--net=/proc/{}/ns/net", self.0.id()));
        command.arg(program);
        command
    }

    /// Two machines on one cable, 192.168.1.1 and 192.168.1.2, and nothing else.
    pub fn pair() -> Result<[Self; 2]> {
        let pair = [Self::new()?, Self::new()?];
        let other = pair[1].0.id();
        let cable = format!("ip link add name lan type veth peer name lan netns {other}");
        shell(pair[0].command("sh"), &cable)?;
        for (machine, number) in pair.iter().zip(1..) {
            let script =
                format!("ip address add 192.168.1.{number}/24 dev lan; ip link set lan up");
            shell(machine.command("sh"), &script)?;
        }
        Ok(pair)
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

impl Home {
    /// Every home has the same private addresses, as real ones do.
    pub fn behind(nat: Nat) -> Result<Self> {
        static HOMES: AtomicU8 = AtomicU8::new(0);
        let number = HOMES.fetch_add(1, Ordering::Relaxed);
        let [provider, outside] = [1, 2].map(|end| format!("198.51.100.{}", 4 * number + end));
        let [router, desktop] = Machine::pair()?;
        let router_id = router.0.id();
        let line = format!(
            "ip link add name line{number} type veth peer name wan netns {router_id}
             ip address add {provider}/30 dev line{number}
             ip link set line{number} up"
        );
        shell(Command::new("sh"), &line)?;
        let ports = match nat {
            Nat::Symmetric => "fully-random",
            Nat::PortRestricted => "",
        };
        let rules = format!(
            "ip address add {outside}/30 dev wan
             ip link set wan up
             ip route add default via {provider}
             echo 1 > /proc/sys/net/ipv4/ip_forward
             nft 'table ip home {{
                 chain out {{ type nat hook postrouting priority srcnat; oifname wan masquerade {ports}; }}
                 chain knock {{ type filter hook input priority filter; iifname wan drop; }}
                 chain pass {{ type filter hook forward priority filter; iifname wan ct state new drop; }}
             }}'"
        );
        shell(router.command("sh"), &rules).context("this needs nftables")?;
        shell(
            desktop.command("sh"),
            "ip route add default via 192.168.1.1",
        )?;
        Ok(Self {
            desktop,
            router,
            outside,
        })
    }
}
