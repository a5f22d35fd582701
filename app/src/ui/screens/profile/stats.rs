//! The figures of each mode.

use eframe::egui::Ui;
use wildsum_engine::catalog::make24::{Date, Difficulty};

use crate::client::{Mode, Progress};
use crate::ui::widgets::{grid, stat, tabs};
use crate::ui::words;

pub fn show(ui: &mut Ui, mode: &mut Mode, progress: &Progress, today: Date) {
    let modes = [
        (Mode::Uno, "Uno"),
        (Mode::Classic, "Classic"),
        (Mode::Level, "Level"),
        (Mode::Challenge, "Challenge"),
        (Mode::Daily, "Daily"),
    ];
    tabs(ui, mode, &modes);
    let figures = figures(*mode, progress, today);
    grid(ui, 92.0, figures.len(), |ui, index| {
        let (label, value) = &figures[index];
        stat(ui, label, value.as_deref().unwrap_or("–"));
    });
}

fn figures(mode: Mode, progress: &Progress, today: Date) -> Vec<(String, Option<String>)> {
    let stats = progress.stats(mode);
    let figure = |label: &str, value: Option<String>| (label.to_owned(), value);
    let number = |label: &str, value: u32| figure(label, Some(value.to_string()));
    let best_score = figure(
        "Best score",
        stats.best_score.map(|score| score.to_string()),
    );
    let fastest = figure("Best answer", stats.best_millis.map(words::stopwatch));
    let streak = match mode {
        Mode::Daily => progress.daily_streak(today),
        _ => stats.streak,
    };
    let streaks = [
        number("Streak", streak),
        number("Best streak", stats.best_streak),
    ];
    let answers = [
        number("Answers", stats.answers),
        number("Skips", stats.skips),
    ];
    let (games, wins) = (number("Games", stats.games), number("Wins", stats.wins));
    let finished = number("Finished", stats.completions);
    let records = |record: &dyn Fn(&Difficulty) -> Option<String>| {
        Difficulty::ALL.map(|level| figure(&format!("Best on {level}"), record(&level)))
    };
    match mode {
        Mode::Uno => {
            let share = (u64::from(stats.wins) * 100).checked_div(stats.games.into());
            let share = figure("Win rate", share.map(|share| format!("{share}%")));
            [&[games, wins, share][..], &streaks, &[best_score]].concat()
        }
        Mode::Classic => [
            &[games, wins, finished][..],
            &answers,
            &[best_score, fastest],
            &streaks,
        ]
        .concat(),
        Mode::Level => {
            let times = records(&|level| {
                progress
                    .level_records
                    .get(level)
                    .copied()
                    .map(words::stopwatch)
            });
            [&times[..], &[games, finished], &answers, &streaks].concat()
        }
        Mode::Challenge => {
            let stage = |(stage, _): &(u32, u32)| format!("Stage {stage}");
            let stages = records(&|level| progress.challenge_records.get(level).map(stage));
            [
                &stages[..],
                &[games, finished, best_score],
                &answers,
                &[fastest],
            ]
            .concat()
        }
        Mode::Daily => [
            &[number("Solved", stats.games)][..],
            &streaks,
            &[best_score, fastest],
        ]
        .concat(),
    }
}
