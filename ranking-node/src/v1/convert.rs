//! Between version 1's verdict and the live one.

use wildsum_engine::catalog::{GameKind, make24};

use super::{Difficulty, Finish, Game, Mode, Named, Outcome, Verdict};
use crate::{rating, seal};

const GAMES: &[(Game, GameKind)] = &[(Game::Uno, GameKind::Uno), (Game::Make24, GameKind::Make24)];
const FINISHES: &[(Finish, rating::Finish)] = &[
    (Finish::Left, rating::Finish::Left),
    (Finish::Lost, rating::Finish::Lost),
    (Finish::Won, rating::Finish::Won),
];
const MODES: &[(Mode, make24::Mode)] = &[
    (Mode::Classic, make24::Mode::Classic),
    (Mode::Level, make24::Mode::Level),
    (Mode::Challenge, make24::Mode::Challenge),
];
const DIFFICULTIES: &[(Difficulty, make24::Difficulty)] = &[
    (Difficulty::Easy, make24::Difficulty::Easy),
    (Difficulty::Normal, make24::Difficulty::Normal),
    (Difficulty::Hard, make24::Difficulty::Hard),
];

fn stored<S: Copy, L: PartialEq>(pairs: &[(S, L)], live: &L) -> Option<S> {
    Some(pairs.iter().find(|pair| pair.1 == *live)?.0)
}

fn live<S: PartialEq, L: Copy>(pairs: &[(S, L)], stored: &S) -> Option<L> {
    Some(pairs.iter().find(|pair| pair.0 == *stored)?.1)
}

impl Named {
    fn of(named: &seal::Named) -> Self {
        Self {
            player: named.player,
            name: named.name.as_str().to_owned(),
        }
    }

    fn read(&self) -> Option<seal::Named> {
        seal::Named::exactly(self.player, &self.name)
    }
}

impl Verdict {
    /// `None` for what this version has no way to say.
    pub fn of(verdict: &seal::Verdict) -> Option<Self> {
        let outcome = match &verdict.outcome {
            seal::Outcome::Game { kind, seats } => Outcome::Game {
                game: stored(GAMES, kind)?,
                seats: (seats.iter())
                    .map(|(by, finish)| Some((Named::of(by), stored(FINISHES, finish)?)))
                    .collect::<Option<_>>()?,
            },
            seal::Outcome::Run {
                by,
                mode,
                difficulty,
                score,
                points,
            } => Outcome::Run {
                by: Named::of(by),
                mode: stored(MODES, mode)?,
                difficulty: stored(DIFFICULTIES, difficulty)?,
                score: *score,
                points: *points,
            },
            seal::Outcome::Daily { by, date, score } => Outcome::Daily {
                by: Named::of(by),
                date: date.number(),
                score: *score,
            },
            seal::Outcome::Rename(by) => Outcome::Rename(Named::of(by)),
        };
        let subject = verdict.subject;
        Some(Self { subject, outcome })
    }

    /// `None` if a name or a date is not one.
    pub fn read(&self) -> Option<seal::Verdict> {
        let outcome = match &self.outcome {
            Outcome::Game { game, seats } => seal::Outcome::Game {
                kind: live(GAMES, game)?,
                seats: (seats.iter())
                    .map(|(by, finish)| Some((by.read()?, live(FINISHES, finish)?)))
                    .collect::<Option<_>>()?,
            },
            Outcome::Run {
                by,
                mode,
                difficulty,
                score,
                points,
            } => seal::Outcome::Run {
                by: by.read()?,
                mode: live(MODES, mode)?,
                difficulty: live(DIFFICULTIES, difficulty)?,
                score: *score,
                points: *points,
            },
            Outcome::Daily { by, date, score } => seal::Outcome::Daily {
                by: by.read()?,
                date: make24::Date::from_number(*date)?,
                score: *score,
            },
            Outcome::Rename(by) => seal::Outcome::Rename(by.read()?),
        };
        let subject = self.subject;
        Some(seal::Verdict { subject, outcome })
    }
}
