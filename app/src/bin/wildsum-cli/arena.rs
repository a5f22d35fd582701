//! `arena`: bots against bots.

use std::io::{self, IsTerminal, Write};

use clap::{ValueEnum, value_parser};
use serde_json::json;
use wildsum::games::uno::terminal::Flags;
use wildsum_engine::catalog::uno::arena::{Arena, Entrant};
use wildsum_engine::rules::Named;

use crate::Context;
use crate::output::{Failure, Outcome, Status};

/// The progress line moves on in this many steps.
const STEPS: u64 = 100;

#[derive(clap::Args)]
pub struct Args {
    game: Game,
    /// One bot for each of 2 to 10 seats: easy, normal, hard, random or simple
    #[arg(long, required = true, value_delimiter = ',')]
    bots: Vec<Entrant>,
    /// How many games to play
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    rules: Flags,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Uno,
}

pub fn run(args: Args, cx: &Context) -> Outcome {
    let Args {
        game: Game::Uno,
        bots,
        games,
        seed,
        rules,
    } = args;
    let (preset, options) = (rules.preset(), rules.options());
    let mut arena = Arena::new(options, &bots, seed).map_err(Failure::usage)?;
    let mut played = 0;
    while played < games {
        show_progress(&format!("{played} of {games} games"));
        let step = games.div_ceil(STEPS).min(games - played);
        arena.play(step);
        played += step;
    }
    show_progress("");

    let names: Vec<_> = bots.iter().map(|bot| bot.name()).collect();
    let object = json!({ "games": games, "wins": arena.wins(), "bots": names, "preset": preset.name(), "rules": Vec::from_iter(options.to_rules().words()), "seed": seed });
    let rules = match options == preset.into() {
        true => format!("{preset} rules"),
        false => options.to_string(),
    };
    cx.out.emit(object, || {
        let rows = bots.iter().zip(arena.wins()).map(|(bot, &wins)| {
            let share = wins as f64 / games as f64;
            let margin = 1.96 * (share * (1.0 - share) / games as f64).sqrt();
            format!(
                "\n{bot:<7}{wins:>9} wins {:>5.1}% ± {:.1}",
                100.0 * share,
                100.0 * margin
            )
        });
        format!(
            "{games} games, {rules}, seed {seed} (± is a 95% interval){}",
            rows.collect::<String>()
        )
    });
    Ok(Status::Yes)
}

/// Rewrites one line of a terminal, and leaves pipes and files alone.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{text:<50}\r");
    }
}
