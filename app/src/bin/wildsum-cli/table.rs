//! `host` and `join`: the two ways to a table.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgAction, value_parser};
use wildsum::client::{Client, HostRequest, Pick};
use wildsum_engine::catalog::make24::race::{self, MAX_RACERS};
use wildsum_engine::catalog::make24::{self, HandSize};
use wildsum_engine::catalog::{AnyGame, GameKind, Options};
use wildsum_engine::rules::{BotLevel, Rules, Version};
use wildsum_p2p::protocol::{Command, Role, Settings, Wish};

use crate::game_flags::{self, GameFlags};
use crate::output::{Failure, Outcome};
use crate::play::Stay;
use crate::race_flags::RaceFlags;
use crate::{Context, play};

#[derive(clap::Args)]
pub struct Host {
    #[arg(value_name = "GAME", required = true, num_args = 1, action = ArgAction::Set, value_delimiter = ',', value_parser = pick, help = format!("{} or race, or a list such as uno,24 to play in turn", game_flags::names()))]
    kinds: Vec<Pick>,
    /// How many play, bots included
    #[arg(long, value_name = "N", default_value_t = 2)]
    seats: u8,
    /// How many of the seats go to bots
    #[arg(long, value_name = "N", default_value_t = 0)]
    bots: u8,
    /// How well the bots play
    #[arg(long, value_name = "LEVEL", default_value = "normal", value_parser = bot_level)]
    bot_level: BotLevel,
    /// Have the node witness the game and rate it
    #[arg(long)]
    rated: bool,
    /// Show the room in the list of rooms
    #[arg(long)]
    public: bool,
    /// Open the table to the internet, by asking the router over UPnP
    #[arg(long)]
    open: bool,
    /// Ask the router at this address, usually on port 1900, in place of searching for one
    #[arg(long, value_name = "IP:PORT", requires = "open")]
    router: Option<SocketAddr>,
    #[arg(long, value_name = "SECONDS", help = format!("Seconds for each turn, or 0 for no limit [default: {}]", game_flags::usual_turns()))]
    turn: Option<u16>,
    /// Seconds that a silent seat has to come back
    #[arg(long, value_name = "SECONDS", default_value_t = Settings::USUAL_GRACE_SECONDS, value_parser = value_parser!(u16).range(1..=300))]
    grace: u16,
    #[command(flatten)]
    seat: SeatArgs,
    #[command(flatten)]
    rules: GameFlags,
    #[command(flatten)]
    race: RaceFlags,
}

#[derive(clap::Args)]
pub struct Join {
    /// A link, a room code on the node given by --node or on this network, or a challenge link
    invite: String,
    /// Watch, and take no seat
    #[arg(long)]
    watch: bool,
    /// If the table is full or has started, watch and wait for the next game
    #[arg(long)]
    wait: bool,
    #[command(flatten)]
    seat: SeatArgs,
}

#[derive(clap::Args)]
pub struct SeatArgs {
    /// The room's password
    #[arg(long, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    password: Option<String>,
    /// Let a bot play the seat, and ignore standard input
    #[arg(long)]
    pub auto: bool,
    /// Milliseconds that bots think, and that forced moves wait
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(..=60_000))]
    think: Option<u64>,
    /// Stay in the room for this many games [default: 1, or one of each game that is listed]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// Write the game's record to this file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Write each racer's answer and time for each hand of a race to this CSV file
    #[arg(long, value_name = "FILE")]
    pub report: Option<PathBuf>,
}

fn bot_level(text: &str) -> Result<BotLevel, &'static str> {
    serde_json::from_value(text.to_lowercase().into()).map_err(|_| "write easy, normal or hard")
}

fn pick(text: &str) -> Result<Pick, String> {
    match text.parse() {
        _ if text.eq_ignore_ascii_case(race::Options::NAME) => Ok(Pick::Race),
        Ok(game) => Ok(Pick::Table(game)),
        Err(why) => Err(format!("{why}, or race")),
    }
}

impl Host {
    fn settings(&self, pick: Pick) -> Result<Settings, Failure> {
        // A race takes 24's `--difficulty`.
        let game = |pick: &Pick| match pick {
            Pick::Table(game) => *game,
            Pick::Race => GameKind::Make24,
        };
        let listed = Vec::from_iter(self.kinds.iter().map(game));
        let options = self.rules.options(game(&pick), &listed)?;
        let settings = match (pick, options) {
            (Pick::Race, Options::Make24(options)) => self.race(options)?,
            (_, options) => self.table(options)?,
        };
        if self.bots >= self.seats {
            return Err(Failure::usage(
                "--seats counts the bots too: leave a seat for yourself",
            ));
        }
        Ok(settings
            .with_grace_seconds(self.grace)
            .with_public(self.public)
            .with_start_when_full(true))
    }

    fn race(&self, options: make24::Options) -> Result<Settings, Failure> {
        let is_alone = self.kinds.iter().all(|pick| *pick == Pick::Race);
        let fault = if !(1..=MAX_RACERS).contains(&self.seats) {
            race::OptionsError::Seats.to_string()
        } else if self.rated {
            race::OptionsError::Rated.to_string()
        } else if is_alone && (options.hand != HandSize::Four || self.turn.is_some()) {
            "--hand and --turn are for a table, and a race's --file may hold any hands".to_owned()
        } else if is_alone && self.seat.save.is_some() {
            "a race has no record to --save: use --report".to_owned()
        } else {
            let race = self.race.options(options.difficulty, self.seat.think)?;
            return Ok(Settings::for_race(race, self.seats));
        };
        Err(Failure::usage(fault))
    }

    fn table(&self, options: Options) -> Result<Settings, Failure> {
        let game = options.kind();
        if !self.kinds.contains(&Pick::Race) {
            self.race.refuse()?;
        }
        AnyGame::new(&options, self.seats, Version::LATEST).map_err(Failure::usage)?;
        let turn = self.turn.unwrap_or(Settings::usual_turn_seconds(game));
        let turns = AnyGame::turn_seconds(&options);
        if turn != 0 && !turns.contains(&turn) {
            let (least, most) = turns.into_inner();
            return Err(Failure::usage(format!(
                "--turn must be 0, or from {least} to {most}"
            )));
        } else if self.rated && (self.seats < 2 || self.bots > 0 || turn == 0) {
            return Err(Failure::usage(
                "a rated game needs two or more people, no bots, and a turn timer",
            ));
        }
        let turn = Some(turn).filter(|turn| *turn != 0);
        Ok(Settings::new(options, self.seats).with_turn_seconds(turn))
    }
}

impl SeatArgs {
    /// Finds out now, and not after the game, if the record has nowhere to go.
    fn prepare<'a>(&self, stay: &Stay, cx: &'a Context) -> Result<&'a Client, Failure> {
        for file in self.save.iter().chain(&self.report) {
            let folder = file
                .parent()
                .filter(|folder| !folder.as_os_str().is_empty());
            if file.is_dir() || folder.is_some_and(|folder| !folder.is_dir()) {
                let file = file.display();
                return Err(Failure::usage(format!(
                    "cannot save as {file}: name a file in a folder that exists"
                )));
            }
        }
        let client = cx.client();
        client
            .tables
            .set_autopilot(self.auto, self.think.map(Duration::from_millis));
        client.tables.set_one_game(!stay.waits());
        Ok(client)
    }
}

pub fn host(args: Host, cx: &Context) -> Outcome {
    let settings = args.kinds.iter().map(|game| args.settings(*game));
    let settings = settings.collect::<Result<Vec<_>, _>>()?;
    let request = HostRequest {
        settings: settings[0].clone().with_start_when_full(!args.race.watch),
        rated: args.rated,
        password: args.seat.password.clone(),
        bots: vec![args.bot_level; args.bots.into()],
    };
    let first = settings[0].clone();
    let stay = Stay::hosting(args.seat.games, settings);
    if args.open && cx.config.node.is_some() {
        return Err(Failure::usage(
            "--open is for a table on this computer, so leave out --node",
        ));
    }
    let client = args.seat.prepare(&stay, cx)?;
    if let Some(router) = args.router {
        client.nodes.name_router(router, None);
    }
    let session = client.tables.host(request);
    if args.race.watch {
        // The host's own seat must be free before a full room can start.
        session.send(Command::Wish(Wish::Watch));
        session.send(Command::Configure(first));
        session.send(Command::Ready(true));
    }
    play::run(session, &args.seat, stay, args.open, cx)
}

pub fn join(args: Join, cx: &Context) -> Outcome {
    let role = if args.watch { Role::Watch } else { Role::Play };
    let stay = Stay::visiting(args.seat.games, role, args.wait);
    let client = args.seat.prepare(&stay, cx)?;
    let session = client
        .tables
        .join(&args.invite, role, args.seat.password.clone());
    play::run(session, &args.seat, stay, false, cx)
}
