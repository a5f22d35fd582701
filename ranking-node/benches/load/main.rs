//! `cargo xtask load`: a real node on loopback, under live tables and under a large history.
//! It reads the node's CPU time and memory from `/proc`, so it needs Linux.

mod boards;
#[path = "../../tests/it/process.rs"]
mod process;
mod race;
#[path = "../../tests/it/seats.rs"]
mod seats;
mod tables;
mod usage;

use std::path::Path;
use std::process::{Command, ExitCode};

use clap::Parser;

use self::process::{PROGRAM, Process};

#[derive(Parser)]
#[command(name = "cargo xtask load")]
struct Args {
    /// Run only this part
    part: Option<Part>,
    /// The size of every part, as a percentage of the full one
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=400))]
    percent: u64,
    /// Given by `cargo bench`, and not by `cargo test`
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// 500 rated tables, and 100 clients that watch the list of rooms
    Tables,
    /// A Sprint of 40 behind one address, with no direct link
    Race,
    /// 100,000 players and 1,000,000 results, and a tenth of that
    Boards,
}

/// Prints figures beside their limits, and remembers whether all were met.
#[derive(Default)]
struct Report {
    missed: bool,
}

impl Report {
    fn note(&self, what: &str, figure: f64, unit: &str) {
        println!("  {what:<46}{figure:>9.2} {unit}");
    }

    fn under(&mut self, what: &str, figure: f64, limit: f64, unit: &str) {
        let met = figure < limit;
        self.missed |= !met;
        self.note(
            what,
            figure,
            &format!(
                "{unit:<6}{} {limit}",
                if met { "under" } else { "NOT UNDER" }
            ),
        );
    }
}

/// Every client here has one address, which the node is told to allow.
fn spawn_node(data: &Path) -> Process {
    let mut command = Command::new(PROGRAM);
    command.args(["--max-clients", "10000", "--max-per-address", "10000"]);
    Process::spawn(command, data, 0)
}

fn main() -> ExitCode {
    if !std::env::args().any(|arg| arg == "--bench") {
        return ExitCode::SUCCESS;
    }
    let (args, mut report) = (Args::parse(), Report::default());
    let runs = |part| args.part.is_none_or(|only| only == part);
    if runs(Part::Race) {
        wildsum_signal::block_on(race::run(&mut report));
    }
    if runs(Part::Tables) {
        wildsum_signal::block_on(tables::run(args.percent, &mut report));
    }
    if runs(Part::Boards) {
        boards::run(args.percent, &mut report);
    }
    ExitCode::from(u8::from(report.missed))
}
