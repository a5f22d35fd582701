//! The flags of `host` that the games bring.

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command};
use wildsum::games;
use wildsum_engine::catalog::{GameKind, Options};
use wildsum_engine::text::{capitalised, list};
use wildsum_p2p::protocol::Settings;

use crate::output::Failure;

pub struct GameFlags(ArgMatches);

/// "Uno".
pub fn title(game: GameKind) -> String {
    capitalised(game.name())
}

/// "uno, 24".
pub fn names() -> String {
    Vec::from_iter(games::ALL.iter().map(|game| game.kind().name())).join(", ")
}

/// "30 in Uno, 60 in 24".
pub fn usual_turns() -> String {
    let turn = |game| format!("{} in {}", Settings::usual_turn_seconds(game), title(game));
    Vec::from_iter(games::ALL.iter().map(|game| turn(game.kind()))).join(", ")
}

impl GameFlags {
    /// Refuses the flags of a game that is not `listed`.
    pub fn options(&self, game: GameKind, listed: &[GameKind]) -> Result<Options, Failure> {
        let given = |flag: &Arg| {
            self.0.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
        };
        for other in games::ALL
            .iter()
            .filter(|other| !listed.contains(&other.kind()))
        {
            let flags = other.terminal().flags();
            if flags.iter().any(given) {
                let names = flags.iter().filter_map(Arg::get_long);
                let names = list(names.map(|name| format!("--{name}")));
                let verb = if flags.len() == 1 { "is" } else { "are" };
                let other = title(other.kind());
                return Err(Failure::usage(format!("{names} {verb} for {other}")));
            }
        }
        let mut options = Options::usual(game);
        games::of(game)
            .terminal()
            .apply_flags(&self.0, &mut options);
        Ok(options)
    }
}

impl clap::Args for GameFlags {
    fn augment_args(command: Command) -> Command {
        command.args(games::ALL.iter().flat_map(|game| {
            let flags = game.terminal().flags().into_iter();
            flags.map(|flag| flag.help_heading(game.name()))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for GameFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.clone_from(matches);
        Ok(())
    }
}
