//! `cargo xtask compat`: what was released goes on working with what is here today.

mod api;
mod lab;
mod release;
mod sources;
mod trials;

use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use self::trials::Trial;
use crate::run::programs;

#[derive(clap::Args)]
pub struct Args {
    /// Which parts to run [default: all]
    parts: Vec<Part>,
    /// Of the programs' trials, run only this one; repeatable
    #[arg(long = "trial", value_name = "TRIAL")]
    trials: Vec<Trial>,
    /// Try the programs as they were last built
    #[arg(long)]
    no_build: bool,
    /// Build the programs, and do not try them
    #[arg(long, conflicts_with = "no_build")]
    no_run: bool,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Part {
    /// cargo-semver-checks finds no break in the four libraries
    Api,
    /// The released sources compile against today's libraries, and pass their engine tests
    Sources,
    /// Released programs meet today's on loopback, and open each other's data
    Programs,
}

fn all_if_none<T: ValueEnum>(chosen: &[T]) -> &[T] {
    match chosen {
        [] => T::value_variants(),
        some => some,
    }
}

pub fn compat(args: Args) -> Result<()> {
    let mut failed = Vec::new();
    for part in all_if_none(&args.parts) {
        let start = Instant::now();
        let outcome = match part {
            Part::Api => api::check(),
            Part::Sources => sources::check(),
            Part::Programs => try_programs(&args),
        };
        let seconds = start.elapsed().as_secs();
        match outcome {
            Ok(()) => println!("== {part:?} passed in {seconds} s"),
            Err(error) => {
                println!("== {part:?} FAILED after {seconds} s: {error:#}");
                failed.push(part);
            }
        }
    }
    ensure!(failed.is_empty(), "these parts failed: {failed:?}");
    Ok(())
}

fn try_programs(args: &Args) -> Result<()> {
    if !args.no_build {
        programs(None)?;
        release::build()?;
    }
    match args.no_run {
        true => Ok(()),
        false => trials::attempt(all_if_none(&args.trials)),
    }
}
