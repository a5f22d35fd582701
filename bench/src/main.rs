//! Measures Wildsum beside its peers in one run, and prints a Markdown table.
//!
//! `cargo xtask bench` runs it, with `PYTHON` naming an interpreter that has rlcard.

mod bots;
mod coach;
mod speed;
mod timing;

use std::error::Error;
use std::process::ExitCode;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> ExitCode {
    let outcome = match std::env::args().nth(1).as_deref() {
        Some("speed") => speed::print_table(),
        Some("bots") => bots::print_table().and_then(|()| coach::print_table()),
        _ => Err("name a table: speed or bots".into()),
    };
    println!();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
