//! How often each bot wins. The arena is seeded, so only the times vary from run to run.

use wildsum_engine::catalog::uno::Preset;
use wildsum_engine::catalog::uno::arena::{Arena, Entrant};
use wildsum_engine::rules::BotLevel;

use crate::Outcome;
use crate::timing::Seconds;

const EASY: Entrant = Entrant::Bot(BotLevel::Easy);
const NORMAL: Entrant = Entrant::Bot(BotLevel::Normal);
const HARD: Entrant = Entrant::Bot(BotLevel::Hard);

const SEED: u64 = 1;

/// A bot, what fills the other seats, the number of seats, the rules and the number of games.
const CONTESTS: [(Entrant, Entrant, usize, Preset, u32); 12] = [
    (HARD, Entrant::Random, 2, Preset::Official, 20_000),
    (HARD, Entrant::Simple, 2, Preset::Official, 20_000),
    (NORMAL, Entrant::Random, 2, Preset::Official, 20_000),
    (NORMAL, Entrant::Simple, 2, Preset::Official, 20_000),
    (HARD, NORMAL, 2, Preset::Stacking, 5_000),
    (NORMAL, EASY, 2, Preset::Stacking, 20_000),
    (HARD, NORMAL, 4, Preset::Stacking, 5_000),
    (NORMAL, EASY, 4, Preset::Stacking, 20_000),
    (HARD, NORMAL, 2, Preset::Party, 5_000),
    (NORMAL, EASY, 2, Preset::Party, 20_000),
    (HARD, NORMAL, 4, Preset::Party, 5_000),
    (NORMAL, EASY, 4, Preset::Party, 20_000),
];

pub fn print_table() -> Outcome {
    println!(
        "| Bot | Against | Rules | Games | Wins | Fair share | Time a game |\n|---|---|---|---|---|---|---|"
    );
    for (bot, other, seats, preset, games) in CONTESTS {
        let mut entrants = vec![other; seats];
        entrants[0] = bot;
        let mut arena = Arena::new(preset.into(), &entrants, SEED)?;
        let time = Seconds::of(games, || arena.play(1));
        let share = arena.wins()[0] as f64 / f64::from(games);
        let margin = 1.96 * (share * (1.0 - share) / f64::from(games)).sqrt();
        println!(
            "| {bot} | {} {other} | {preset} | {games} | {:.1}% ± {:.1} | {}% | {time} |",
            seats - 1,
            100.0 * share,
            100.0 * margin,
            100 / seats,
        );
    }
    Ok(())
}
