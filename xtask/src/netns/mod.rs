//! `cargo xtask netns`: real games behind real NATs, in Linux network namespaces.
//!
//! It runs itself again in a namespace of its own, so it needs no root and sends nothing outside.

mod delay;
mod direct;
mod evening;
mod tls;
mod trials;
mod upnp;
mod world;

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use self::trials::Lab;
use crate::run::{programs, run, side_by_side};

#[derive(clap::Args)]
pub struct Args {
    /// Which trials to run [default: relay, punch and mdns]
    trials: Vec<Trial>,
    /// Use the wildsum-cli and wildsum-node in this folder, and build nothing
    #[arg(long, value_name = "DIR")]
    programs: Option<PathBuf>,
    #[arg(long, hide = true, requires = "programs")]
    inside: bool,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Trial {
    /// Behind symmetric NATs, a game of over 3 minutes and 128 KiB goes through the relay
    Relay,
    /// Behind home routers, two desktops punch a hole and go direct
    Punch,
    /// With no node and no internet, a room is found by its code alone
    Mdns,
    /// A node gets a certificate from pebble, and renews it during a rated game
    Tls,
    /// A desktop behind miniupnpd hosts a guest from outside, with no other node
    Upnp,
    /// Browsers behind NATs go direct and outlive the node, or else stay on the relay
    Direct,
    /// Measures four seats whose links take 50 ms one way
    Latency,
    /// Measures a frozen seat, stepping away and a rematch, on the same links
    Evening,
}

pub fn netns(args: Args) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "network namespaces need Linux");
    let needs_browsers = |trial: &Trial| matches!(trial, Trial::Direct | Trial::Tls);
    if !args.inside && args.trials.iter().any(needs_browsers) {
        direct::prepare(args.programs.is_none())?;
    }
    let programs = programs(args.programs)?;
    let trials = match args.trials.is_empty() {
        true => vec![Trial::Relay, Trial::Punch, Trial::Mdns],
        false => args.trials,
    };
    if !args.inside {
        let names = trials
            .iter()
            .map(|trial| format!("{trial:?}").to_lowercase());
        return run(Command::new("unshare")
            .args(["--user", "--map-root-user", "--net"])
            .arg(env::current_exe()?)
            .args(["netns", "--inside", "--programs"])
            .arg(programs)
            .args(names));
    }
    world::open_internet()?;
    side_by_side(&trials, |trial| {
        let lab = Lab::new(&programs)?;
        match trial {
            Trial::Relay => lab.relay(),
            Trial::Punch => lab.punch(),
            Trial::Mdns => lab.mdns(),
            Trial::Tls => lab.tls(),
            Trial::Upnp => lab.upnp(),
            Trial::Direct => lab.direct(),
            Trial::Evening => lab.evening(),
            Trial::Latency => lab.latency(),
        }
    })
}
