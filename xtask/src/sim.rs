//! Many seeds of the table simulator.

use anyhow::Result;

use crate::run::{cargo, run};

#[derive(clap::Args)]
pub struct Args {
    /// How many seeds to run
    #[arg(long, default_value_t = 2000)]
    seeds: u64,
    /// The first seed
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// Play rooms over several games, in place of single tables
    #[arg(long)]
    evenings: bool,
    /// Play races, in place of single tables
    #[arg(long, conflicts_with = "evenings")]
    races: bool,
    /// How many to run at once [default: one for each core]
    #[arg(long)]
    threads: Option<std::num::NonZeroUsize>,
}

pub fn simulate(args: &Args) -> Result<()> {
    let threads = args
        .threads
        .map_or_else(std::thread::available_parallelism, Ok)?;
    run(cargo()
        .args([
            "test",
            "--release",
            "--package",
            "wildsum-p2p",
            "--lib",
            "--features=wildsum-engine/shared-checks",
            "--",
        ])
        .args(["--ignored", "--nocapture", "sim::seeds::many"])
        .envs(args.evenings.then_some(("WILDSUM_SIM_KIND", "evenings")))
        .envs(args.races.then_some(("WILDSUM_SIM_KIND", "races")))
        .env("WILDSUM_SIM_FIRST", args.first.to_string())
        .env("WILDSUM_SIM_SEEDS", args.seeds.to_string())
        .env("WILDSUM_SIM_THREADS", threads.to_string()))?;
    println!("{} seeds passed", args.seeds);
    Ok(())
}
