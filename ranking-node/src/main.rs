//! `wildsum-node`: runs a node, or looks after its data folder.

use std::cell::Cell;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use wildsum_engine::text::{count, printable};
use wildsum_node::admin::{self, Boards};
use wildsum_node::{Config, DEFAULT_PAIR_LIMIT, Error, Trusted, club};
use wildsum_p2p::net::NodeUrl;

/// A Wildsum community node: it hosts the web client, seats players together, witnesses rated
/// games and keeps the leaderboards. With no command, it runs the node.
#[derive(Parser)]
#[command(name = "wildsum-node", version)]
struct Cli {
    /// The folder for the node's key, journal and boards
    #[arg(
        long,
        global = true,
        env = "WILDSUM_DATA",
        value_name = "DIR",
        default_value = "wildsum-data"
    )]
    data: PathBuf,
    #[command(flatten)]
    server: wildsum_signal::Args,
    #[command(flatten)]
    club: club::Args,
    /// Count another node's results too. Repeat it, or separate with commas. KEY@URL pins the key
    #[arg(long, env = "WILDSUM_TRUST", value_name = "URL")]
    trust: Vec<TrustList>,
    /// How many games a day count between two players. The nodes of a league must agree
    #[arg(long, env = "WILDSUM_PAIR_LIMIT", value_name = "GAMES", default_value_t = DEFAULT_PAIR_LIMIT, value_parser = value_parser!(u32).range(1..))]
    pair_limit: u32,
    /// Call no player of a rated game absent sooner than this, whatever grace the room has set
    #[arg(long, env = "WILDSUM_MIN_GRACE", value_name = "SECONDS", default_value_t = 0, value_parser = value_parser!(u64).range(..=300))]
    min_grace: u64,
    /// Make backups in this folder on a schedule. Keep it private, and best on another disk
    #[arg(long, env = "WILDSUM_BACKUP_DIR", value_name = "DIR")]
    backup_dir: Option<PathBuf>,
    /// The time between those backups
    #[arg(long, env = "WILDSUM_BACKUP_EVERY", value_name = "HOURS", default_value_t = 24, requires = "backup_dir", value_parser = value_parser!(u16).range(1..))]
    backup_every: u16,
    /// How many of them to keep
    #[arg(long, env = "WILDSUM_BACKUP_KEEP", value_name = "N", default_value_t = 7, requires = "backup_dir", value_parser = value_parser!(u16).range(1..))]
    backup_keep: u16,
    #[command(subcommand)]
    command: Option<Command>,
}

/// It may be empty, as a variable in a template often is.
#[derive(Clone)]
struct TrustList(Vec<Trusted>);

impl std::str::FromStr for TrustList {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let nodes = text.split([',', ' ']).filter(|node| !node.is_empty());
        nodes.map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

#[derive(Subcommand)]
enum Command {
    /// Copy the keys, the pins, the bans and every result into one file. The node may be running
    Backup { file: PathBuf },
    /// Fill an empty data folder from a backup
    Restore { file: PathBuf },
    /// Repair the journal, and bring back the seals that it lacks and a backup holds
    Mend { backup: Option<PathBuf> },
    /// Give up the seals that are missing, so that the node starts and counts as healthy again
    AcceptLoss,
    /// Rebuild the boards from the journal
    Reindex,
    /// Verify every result again, and compare the boards with them. Exits 1 on any fault
    Audit,
    #[command(flatten)]
    Club(club::Command),
    /// Print this node's public key
    Key,
    /// Try a node as its players would, and say what is wrong. Exits 1 on any fault
    Check { url: NodeUrl },
    /// Build the browser client for the programs in this one's folder, after `cargo install`
    BuildClient,
}

fn main() -> ExitCode {
    let mut cli = Cli::parse();
    cli.server.init_logs();
    let done = match cli.command.take() {
        Some(Command::Check { url }) => Ok(check(&url)),
        Some(Command::BuildClient) => Ok(build_client()),
        Some(command) => maintain(command, &cli.data),
        None => wildsum_signal::block_on(serve(cli)).map(|()| ExitCode::SUCCESS),
    };
    done.unwrap_or_else(|error| {
        eprintln!("error: {}", printable(error));
        ExitCode::FAILURE
    })
}

fn build_client() -> ExitCode {
    let built = wildsum_signal::client_build::build();
    built.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Unlike `println!`, this survives a reader that has gone away.
fn say(text: impl std::fmt::Display) {
    let _ = writeln!(std::io::stdout(), "{text}");
}

async fn serve(cli: Cli) -> Result<(), Error> {
    let mut config = Config::serving(&cli.data, cli.server.config());
    config.extras = cli.server.extras(&cli.data);
    config.trust = cli.trust.into_iter().flat_map(|list| list.0).collect();
    config.club = cli.club.into();
    config.pair_limit = cli.pair_limit;
    config.min_grace = Duration::from_secs(cli.min_grace);
    config.backups = cli.backup_dir.map(admin::Backups::new);
    if let Some(backups) = &mut config.backups {
        backups.every = Duration::from_hours(cli.backup_every.into());
        backups.keep = cli.backup_keep.into();
    }
    let node = wildsum_node::start(config).await?;
    // Until now a signal ends the process at once, which a long rebuild can bear.
    let stop = wildsum_signal::stop_requested();
    say(node.banner());
    stop.await;
    node.stop().await;
    Ok(())
}

fn check(url: &NodeUrl) -> ExitCode {
    let report = wildsum_signal::block_on(wildsum_signal::check(url));
    say(&report);
    ExitCode::from(u8::from(report.faults() > 0))
}

fn maintain(command: Command, data: &Path) -> Result<ExitCode, Error> {
    let mut faults = Vec::new();
    let report = with_progress(|progress| match command {
        Command::Backup { file } => admin::backup(data, &file, progress).map(|copied| {
            faults.extend(copied.loss.map(|loss| loss.to_string()));
            format!(
                "Saved {} to {}. Keep it private: it holds the node's key.",
                count(copied.entries as usize, "seal"),
                file.display()
            )
        }),
        Command::Restore { file } => {
            let boards = admin::restore(&file, data, progress)?;
            Ok(describe("Restored", boards) + &warning(admin::loss(data)?))
        }
        Command::Mend { backup } => admin::mend(data, backup.as_deref(), progress).map(|mended| {
            faults.extend(mended.loss.map(|loss| loss.to_string()));
            let done = format!(
                "Brought back {}. Indexed",
                count(mended.added as usize, "seal")
            );
            describe(&done, mended.boards)
        }),
        Command::AcceptLoss => admin::accept_loss(data).map(|loss| match loss {
            Some(loss) if !loss.uncounted => {
                format!("Gave up {}.", count(loss.seals as usize, "seal"))
            }
            _ => "The journal is accepted as it stands.".into(),
        }),
        Command::Reindex => {
            let boards = admin::reindex(data, progress)?;
            Ok(describe("Indexed", boards) + &warning(admin::loss(data)?))
        }
        Command::Audit => admin::audit(data, progress).map(|audit| {
            faults = audit.faults;
            let done = match faults.is_empty() && audit.boards.unchecked == 0 {
                true => "All is well. Verified",
                false => "Checked",
            };
            let causes = audit.unknown.iter().map(|cause| format!("\n  {cause}"));
            let given_up = count(audit.given_up as usize, "lost seal");
            let given_up =
                (audit.given_up > 0).then(|| format!("\nGiven up for good: {given_up}."));
            describe(done, audit.boards) + &String::from_iter(causes.chain(given_up))
        }),
        Command::Club(command) => command.run(data, progress),
        Command::Check { .. } => unreachable!("it needs no data folder, so `main` takes it"),
        Command::BuildClient => unreachable!("it needs no data folder, so `main` takes it"),
        Command::Key => admin::key(data).map(|key| key.to_string()),
    });
    say(report?);
    faults
        .iter()
        .for_each(|fault| eprintln!("fault: {}", printable(fault)));
    Ok(if faults.is_empty() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn warning(loss: Option<admin::Loss>) -> String {
    String::from_iter(loss.map(|loss| format!("\nBut {loss}")))
}

/// Shows a bar on a terminal while `job` runs.
fn with_progress<T>(job: impl FnOnce(admin::Progress) -> T) -> T {
    let style =
        ProgressStyle::with_template("{msg:10} {wide_bar} {bytes}/{total_bytes}, {eta} left");
    let bar = ProgressBar::no_length().with_style(style.expect("the template is valid"));
    let (bar, shown) = (bar.with_finish(ProgressFinish::AndClear), Cell::new(""));
    job(&|stage, done, total| {
        if shown.replace(stage) != stage {
            bar.reset();
            bar.set_length(total);
            bar.set_message(stage);
        }
        bar.set_position(done);
    })
}

fn describe(
    done: &str,
    Boards {
        seals,
        unchecked,
        games,
        players,
        digest,
        ..
    }: Boards,
) -> String {
    let partial = match unchecked {
        0 => String::new(),
        _ => format!(
            "\nThe boards are partial: they leave out {} that only a newer program can check.",
            count(unchecked as usize, "seal")
        ),
    };
    format!(
        "{done} {}: {}, {}.\nDigest of the boards: {digest}{partial}",
        count(seals as usize, "seal"),
        count(games as usize, "game"),
        count(players as usize, "player")
    )
}
