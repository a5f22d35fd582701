//! The race, apart from its screens: its words, its files and links, and what it counts for.

pub mod link;
pub mod list;
pub mod report;

use std::time::Duration;

use wildsum_engine::catalog::make24::Hand;
use wildsum_engine::catalog::make24::race::{Format, Options};
use wildsum_p2p::protocol::{RaceView, Stage};

use super::RACE;
use crate::client::{Outcome, Report};
use crate::words::{self, t};

/// The history keeps no more names of one game.
const MAX_OPPONENTS: usize = 9;

pub fn format_name(format: Format) -> &'static str {
    match format {
        Format::Duel => t!("race-duel"),
        _ => t!("race-sprint"),
    }
}

/// The options as short terms.
pub fn terms(options: &Options) -> Vec<String> {
    let length = match options.format {
        Format::Duel => t!("race-hands", count = options.length()),
        _ => words::clock(Duration::from_secs(options.seconds.into())),
    };
    let hands = match options.list() {
        [] => t!(
            "difficulty-within",
            difficulty = options.difficulty.to_string()
        ),
        _ => t!("race-own-hands").to_owned(),
    };
    vec![format_name(options.format).to_owned(), length, hands]
}

/// The hands that the player skipped, or in a Duel that nobody solved.
pub fn misses(view: &RaceView) -> Vec<Hand> {
    let turns = view.me().into_iter().flat_map(|me| &me.turns);
    let skipped = turns.filter(|turn| turn.answer.is_none());
    let rounds = view.position.rounds.iter().filter(|_| view.me().is_some());
    let unsolved = rounds.filter(|round| round.closed.is_some() && round.taken.is_none());
    (skipped.map(|turn| view.hands[usize::from(turn.hand)]))
        .chain(unsolved.map(|round| round.task.cards))
        .collect()
}

/// What a race adds to the profile as it ends or is left. Leaving before a first turn adds nothing.
pub fn reports(view: &RaceView) -> Vec<Report> {
    let has_ended = matches!(view.stage, Stage::Finishing | Stage::Over);
    let Some(me) = view.me().filter(|me| has_ended || !me.turns.is_empty()) else {
        return Vec::new();
    };
    let turns = me.turns.iter().map(|turn| match turn.answer {
        Some(equation) => Report::Answer {
            mode: RACE,
            equation,
            took: Some(Duration::from_millis(turn.millis.into())),
        },
        None => Report::Skip { mode: RACE },
    });
    let others = (view.position.racers.iter()).filter(|racer| racer.lane != me.lane);
    let game = Report::Game {
        mode: RACE,
        outcome: match view.position.racers.len() {
            _ if !has_ended => Outcome::Left,
            1 => Outcome::Completed,
            _ if me.has_won() => Outcome::Won,
            _ => Outcome::Lost,
        },
        score: me.solved.into(),
        feats: Vec::new(),
        multiplayer: others.clone().any(|racer| racer.player.is_some()),
        opponents: Vec::from_iter(others.take(MAX_OPPONENTS).map(|racer| racer.name.clone())),
        game: Some(view.id),
    };
    let misses = misses(view).into_iter().map(Report::Missed);
    turns.chain(misses).chain([game]).collect()
}
