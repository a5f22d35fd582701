//! Measures Wildsum beside its peers in one run, and prints Markdown tables.
//!
//! `cargo xtask bench` runs it, with `PYTHON` naming an interpreter that has rlcard.

mod bots;
mod speed;
mod timing;

use std::error::Error;
use std::process::ExitCode;

type Outcome = Result<(), Box<dyn Error>>;
type Part = (&'static str, fn() -> Outcome);

const PARTS: [Part; 2] = [("speed", speed::print_table), ("bots", bots::print_table)];

fn run(wanted: &[String]) -> Outcome {
    if let Some(unknown) = wanted
        .iter()
        .find(|word| PARTS.iter().all(|(name, _)| name != word))
    {
        return Err(format!("{unknown:?} is not a table: write speed or bots").into());
    }
    for (name, print_table) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            print_table()?;
            println!();
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    match run(&std::env::args().skip(1).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
