//! What the coach's reading of a whole game costs: a chance at every step, and a verdict on one seat's moves.

use std::error::Error;
use std::hint::black_box;

use wildsum_engine::catalog::uno::{Preset, Uno};
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::{BotLevel, Conduct, Need, Rules, Seat, SeededGame, Version};

use crate::Outcome;
use crate::timing::Seconds;

const GAMES: usize = 100;
const SEATS: u8 = 4;
const PUPIL: Seat = Seat(0);

pub fn print_table() -> Outcome {
    println!("\n| The coach reads a game | Median | Slowest of {GAMES} |\n|---|---|---|");
    for preset in [Preset::Stacking, Preset::Party] {
        let games = (0..GAMES as u64).map(|seed| reading(preset, seed));
        let mut times = games.collect::<Result<Vec<_>, _>>()?;
        times.sort_by(f64::total_cmp);
        let [median, slowest] = [GAMES / 2, GAMES - 1].map(|rank| Seconds(times[rank]));
        println!("| {preset} | {median} | {slowest} |");
    }
    Ok(())
}

fn reading(preset: Preset, seed: u64) -> Result<f64, Box<dyn Error>> {
    let state = Uno::new(&preset.into(), SEATS, Version::LATEST)?;
    let mut game = SeededGame::new(state, Rng::from_number(seed));
    let (mut rng, mut seconds) = (Rng::from_number(!seed), 0.0);
    while let Need::Move(seat) = game.state().need() {
        let mv = Uno::bot_move(game.view(Some(seat)), BotLevel::Normal, &mut rng);
        let (mv, view) = (mv.ok_or("a bot has no move")?, game.view(Some(PUPIL)));
        let step = Seconds::of(1, || {
            black_box(Uno::chance(view, &mut rng));
            (seat == PUPIL).then(|| Uno::correct(view, &mv, &mut rng))
        });
        seconds += step.0;
        game.play(seat, &mv)?;
        game.close_window();
    }
    Ok(seconds)
}
