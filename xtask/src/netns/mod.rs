//! `cargo xtask netns`: real games behind real NATs, in Linux network namespaces.
//!
//! It runs itself again in a namespace of its own, so it needs no root and sends nothing outside.

mod delay;
mod program;
mod trials;
mod world;

use std::path::PathBuf;
use std::process::Command;
use std::{env, thread};

use anyhow::{Result, anyhow, ensure};
use clap::ValueEnum;

use self::trials::Lab;
use crate::run::{programs, run};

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
    /// Measures four seats whose links take 50 ms one way
    Latency,
}

pub fn netns(args: Args) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "network namespaces need Linux");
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
    let attempt = |trial: Trial| {
        let outcome = Lab::new(&programs).and_then(|lab| match trial {
            Trial::Relay => lab.relay(),
            Trial::Punch => lab.punch(),
            Trial::Mdns => lab.mdns(),
            Trial::Latency => lab.latency(),
        });
        match &outcome {
            Ok(findings) => println!("{trial:?}: {findings}"),
            Err(error) => println!("{trial:?} FAILED: {error:#}"),
        }
        outcome.is_ok()
    };
    let failures = thread::scope(|scope| {
        let start = |&trial| scope.spawn(move || attempt(trial));
        let running: Vec<_> = trials.iter().map(start).collect();
        let passed = running
            .into_iter()
            .map(|trial| trial.join().unwrap_or(false));
        passed.filter(|passed| !passed).count()
    });
    let failed = || anyhow!("{failures} of {} trials failed", trials.len());
    (failures == 0).then_some(()).ok_or_else(failed)
}
