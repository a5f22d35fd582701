//! `wildsum-signal`: a node with no ratings.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use wildsum_signal::{Server, StartError, load_identity, stop_requested};

/// A Wildsum node without ratings: room directory, relay and browser client.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// The folder for the node's key
    #[arg(
        long,
        env = "WILDSUM_DATA",
        value_name = "DIR",
        default_value = "wildsum-data"
    )]
    data: PathBuf,
    #[command(flatten)]
    node: wildsum_signal::Args,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    cli.node.init_logs();
    match wildsum_signal::block_on(run(cli)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("wildsum-signal: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn run(cli: Cli) -> Result<(), StartError> {
    let stop = stop_requested();
    let identity = load_identity(&cli.data)?;
    let server =
        Server::bind_with(cli.node.config(), cli.node.extras(&cli.data), &identity).await?;
    let running = server.start(axum::Router::new());
    println!("{}", running.banner());
    stop.await;
    running.stop().await;
    Ok(())
}
