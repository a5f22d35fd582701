//! Wildsum in a terminal, for people and for scripts.

// A browser has no terminal.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod arena;
mod daily;
mod game_flags;
mod id;
mod output;
mod play;
mod race_flags;
mod scenario;
mod solve;
mod table;
mod verify;

use std::cell::OnceCell;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use wildsum::client::{Client, Config, log_if_asked};
use wildsum_signal::client_build;

use output::{Outcome, Output, Status};

#[derive(Parser)]
#[command(
    name = "wildsum-cli",
    version,
    about = "Uno and the 24 puzzle, peer to peer, in a terminal",
    after_help = "Exit status: 0; 1 for \"no\" (unsolvable, wrong, refused, invalid); 2 for bad usage."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten, next_help_heading = "For every command")]
    config: Config,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Open a table or a race, and play when it is full
    Host(Box<table::Host>),
    /// Sit down at a table or watch it. The same profile gets its seat back
    Join(table::Join),
    /// Check a game's record, with no network
    Verify(verify::Args),
    /// Find the best way to make 24 from 3 to 5 cards
    Solve(solve::SolveArgs),
    /// Judge an answer to a hand of 24
    Check(solve::CheckArgs),
    /// Show the Daily 24, or play it
    Daily(daily::Args),
    /// Play Uno bots against each other
    Arena(arena::Args),
    /// Run scripted Uno positions
    Scenario(scenario::Args),
    /// Show the identity, or move it between devices
    Id(id::Args),
    /// Build the browser client for the programs in this one's folder, after `cargo install`
    BuildClient,
}

/// What every command is given.
struct Context {
    out: Output,
    config: Config,
    client: OnceCell<Client>,
}

impl Context {
    /// Opens the profile on first use, so that commands which need none touch no file.
    fn client(&self) -> &Client {
        self.open(|config| {
            let main = std::thread::current();
            Client::open(config, move || main.unpark())
        })
    }

    fn open(&self, open: fn(Config) -> Client) -> &Client {
        let client = self.client.get_or_init(|| open(self.config.clone()));
        self.out.notices(client);
        client
    }
}

fn run(command: Command, cx: &Context) -> Outcome {
    match command {
        Command::Host(args) => table::host(*args, cx),
        Command::Join(args) => table::join(args, cx),
        Command::Verify(args) => verify::run(args, cx),
        Command::Solve(args) => solve::solve(args, cx),
        Command::Check(args) => solve::check(args, cx),
        Command::Daily(args) => daily::run(args, cx),
        Command::Arena(args) => arena::run(args, cx),
        Command::Scenario(args) => scenario::run(args, cx),
        Command::Id(args) => id::run(args, cx),
        Command::BuildClient => Ok(client_build::build().map(|()| Status::Yes)?),
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    log_if_asked();
    let cx = Context {
        out: Output { json: cli.json },
        config: cli.config,
        client: OnceCell::new(),
    };
    let outcome = run(cli.command, &cx);
    if let Some(client) = cx.client.get() {
        client.shut_down();
        cx.out.notices(client);
    }
    cx.out.finish(outcome)
}
