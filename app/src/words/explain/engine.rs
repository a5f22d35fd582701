//! The engine's errors. Each game words its own.

use wildsum_engine::catalog;
use wildsum_engine::deck::ProofError;
use wildsum_engine::ledger::{GenesisError, MAX_RECORD_BYTES, RecordError, Refusal};
use wildsum_engine::text::TextError;

use super::{Explain, unforeseen};
use crate::words::t;

impl Explain for TextError {
    fn explain(&self) -> String {
        match self {
            Self::Empty => t!("text-empty").into(),
            Self::TooLong(most) => t!("text-too-long", most),
            Self::Control => t!("text-control").into(),
            _ => unforeseen(self),
        }
    }
}

impl Explain for catalog::Unknown {
    fn explain(&self) -> String {
        match self {
            Self::Game(game) => t!("unknown-game", game = game.as_str()),
            Self::Rule(unknown) => t!("unknown-rule", rule = unknown.rule()),
            _ => unforeseen(self),
        }
    }
}

impl Explain for GenesisError {
    fn explain(&self) -> String {
        match self {
            Self::Unknown(what) => what.explain(),
            Self::Version(version) => t!("terms-version", version),
            Self::NotInVersion(version) => t!("terms-not-in-version", version),
            Self::Rules(cause) => cause.explain(),
            Self::TurnSeconds(least, most) => t!("terms-turn-timer", least, most),
            Self::Grace => t!("terms-grace").into(),
            Self::NoPerson => t!("terms-no-person").into(),
            Self::SameKey => t!("terms-same-key").into(),
            Self::RatedSeats => t!("terms-rated-seats").into(),
            Self::RatedTimer => t!("terms-rated-timer").into(),
            Self::RatedOptions => t!("terms-rated-options").into(),
            Self::Unsigned => t!("terms-unsigned").into(),
            _ => unforeseen(self),
        }
    }
}

impl Explain for RecordError {
    fn explain(&self) -> String {
        match self {
            Self::NotARecord => t!("record-not-a-record").into(),
            Self::Offline => t!("record-offline").into(),
            Self::Version(version) => t!("record-version", version),
            Self::TooLarge => t!("record-too-large", mebibytes = MAX_RECORD_BYTES >> 20),
            Self::Damaged => t!("record-damaged").into(),
            Self::Genesis(cause) => t!("record-genesis", cause = cause.explain()),
            Self::Entry { height, why } => t!("record-entry", height, cause = why.explain()),
            Self::Signature(seat) => t!("record-signature", seat = seat.index() + 1),
            Self::Proof => t!("record-proof").into(),
            Self::Unfinished => t!("record-unfinished").into(),
            _ => unforeseen(self),
        }
    }
}

impl Explain for Refusal {
    fn explain(&self) -> String {
        match self {
            Self::OtherHead => t!("entry-other-head").into(),
            Self::NotOwed => t!("entry-not-owed").into(),
            Self::Forged => t!("entry-forged").into(),
            Self::TooLarge => t!("entry-too-large").into(),
            Self::Incomplete => t!("entry-incomplete").into(),
            Self::WrongKind => t!("entry-wrong-kind").into(),
            Self::NotHeld => t!("entry-not-held").into(),
            Self::WrongNonce => t!("entry-wrong-nonce").into(),
            Self::WrongKey => t!("entry-wrong-key").into(),
            Self::Illegal(cause) => cause.explain(),
            Self::Proof(cause) => cause.explain(),
            Self::BadStops => t!("entry-bad-stops").into(),
            Self::BadEvidence => t!("entry-bad-evidence").into(),
            _ => unforeseen(self),
        }
    }
}

impl Explain for ProofError {
    fn explain(&self) -> String {
        match self {
            Self::WrongLength => t!("proof-wrong-length").into(),
            Self::NotAPoint => t!("proof-not-a-point").into(),
            Self::ZeroKey => t!("proof-zero-key").into(),
            Self::False => t!("proof-false").into(),
            Self::HoldsOne => t!("proof-holds-one").into(),
            Self::CardsLost => t!("proof-cards-lost").into(),
            _ => unforeseen(self),
        }
    }
}
