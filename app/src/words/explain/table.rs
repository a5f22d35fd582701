//! What a table refuses, and why it closes.

use wildsum_engine::catalog::make24::race::{BadChallenge, RaceError};
use wildsum_p2p::protocol::{Closed, TableError};

use super::{Explain, unforeseen};
use crate::words::t;

impl Explain for Closed {
    fn explain(&self) -> String {
        match self {
            Self::Left => t!("closed-left").into(),
            Self::Full => t!("closed-full").into(),
            Self::Started => t!("closed-started").into(),
            Self::NeedsPassword => t!("closed-needs-password").into(),
            Self::WrongPassword => t!("closed-wrong-password").into(),
            Self::WrongVersion(version) => t!("closed-wrong-version", version),
            Self::Kicked => t!("closed-kicked").into(),
            Self::NoAnswer => t!("closed-no-answer").into(),
            Self::Idle => t!("closed-idle").into(),
            Self::Deserted => t!("closed-deserted").into(),
            Self::Missed => t!("closed-missed").into(),
            Self::OtherWitness => t!("closed-other-witness").into(),
            Self::Unknown(what) => what.explain(),
            _ => unforeseen(self),
        }
    }
}

impl Explain for TableError {
    fn explain(&self) -> String {
        match self {
            Self::Rules(cause) => cause.explain(),
            Self::Terms(cause) => cause.explain(),
            Self::NotNow => t!("refused-not-now").into(),
            Self::NotHost => t!("refused-not-host").into(),
            Self::Full => t!("refused-full").into(),
            Self::TooFewSeats(count) => t!("refused-too-few-seats", count),
            Self::Alone => t!("refused-alone").into(),
            Self::NotReady(name) => t!("refused-not-ready", name),
            Self::Watching => t!("refused-watching").into(),
            Self::Paused => t!("refused-paused").into(),
            Self::TooEarly => t!("refused-too-early").into(),
            Self::TooLate => t!("refused-too-late").into(),
            Self::TooFast => t!("refused-too-fast").into(),
            Self::Damaged => t!("refused-damaged").into(),
            Self::Version(version) => t!("refused-version", version),
            Self::Muted => t!("refused-muted").into(),
            Self::Hushed => t!("refused-hushed").into(),
            Self::Race(RaceError::Wrong(why)) => why.explain(),
            Self::Race(_) => t!("refused-too-late").into(),
            Self::NodeDown => t!("refused-node-down").into(),
            Self::OtherIdentity => t!("refused-other-identity").into(),
            _ => unforeseen(self),
        }
    }
}

impl Explain for BadChallenge {
    fn explain(&self) -> String {
        match self {
            Self::Newer => t!("race-challenge-newer").into(),
            _ => t!("race-challenge-damaged").into(),
        }
    }
}
