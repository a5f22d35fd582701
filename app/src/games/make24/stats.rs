//! The figures of each of 24's modes.

use wildsum_engine::catalog::make24::Difficulty;

use super::{CHALLENGE, DAILY, LEVEL, RACE, TRAINING};
use crate::client::{Mode, Progress, today};
use crate::games::Figure;
use crate::words::{self, t};

pub fn figures(mode: Mode, progress: &Progress) -> Vec<Figure> {
    let stats = progress.stats(mode);
    let number = |label: &str, value: u32| Figure::new(label, Some(value));
    let best_score = Figure::new(t!("stats-best-score"), stats.best_score);
    let fastest = stats.best_millis.map(words::stopwatch);
    let fastest = Figure::new(t!("make24-stats-best-answer"), fastest);
    let streak = match mode {
        DAILY => progress.daily_streak(today()),
        _ => stats.streak,
    };
    let streaks = [
        number(t!("stats-streak"), streak),
        number(t!("stats-best-streak"), stats.best_streak),
    ];
    let answers = [
        number(t!("make24-stats-answers"), stats.answers),
        number(t!("make24-stats-skips"), stats.skips),
    ];
    let games = number(t!("stats-games"), stats.games);
    let finished = number(t!("make24-stats-finished"), stats.completions);
    let records = |record: &dyn Fn(&Difficulty) -> Option<String>| {
        Difficulty::ALL.map(|level| {
            let label = t!("make24-stats-best-on", difficulty = level.to_string());
            Figure::new(label, record(&level))
        })
    };
    match mode {
        LEVEL => {
            let time = |millis: &u64| words::stopwatch(*millis);
            let times = records(&|level| progress.level_records.get(level).map(time));
            [&times[..], &[games, finished], &answers, &streaks].concat()
        }
        CHALLENGE => {
            let stage = |(stage, _): &(u32, u32)| t!("figure-stage", stage);
            let stages = records(&|level| progress.challenge_records.get(level).map(stage));
            let counts = [games, finished, best_score];
            [&stages[..], &counts, &answers, &[fastest]].concat()
        }
        DAILY => {
            let solved = number(t!("make24-stats-solved"), stats.games);
            [&[solved][..], &streaks, &[best_score, fastest]].concat()
        }
        TRAINING => {
            let rating = number(t!("training-rating"), progress.training.rating().into());
            [&[rating][..], &answers, &[fastest]].concat()
        }
        RACE => {
            let most = Figure::new(t!("race-stats-most"), stats.best_score);
            let counts = [games, number(t!("stats-wins"), stats.wins), most];
            [&counts[..], &answers, &[fastest], &streaks].concat()
        }
        _ => {
            let counts = [games, number(t!("stats-wins"), stats.wins), finished];
            [&counts[..], &answers, &[best_score, fastest], &streaks].concat()
        }
    }
}
