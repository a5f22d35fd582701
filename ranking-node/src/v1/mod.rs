//! Version 1 of the seal, which is all that the first release reads. Nothing here may change.
//!
//! A value has only one encoding in these layouts, so writing one out again gives the very bytes
//! that were signed. Stored folders hold them, and a node still seals in them whatever the first
//! release can check, so that such a node in its league gets those results.

mod convert;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{PlayerKey, Signable};

use crate::seal::Header;

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Seal {
    pub header: Header,
    pub verdict: Verdict,
}

impl Signable for Seal {
    const DOMAIN: &'static str = "ranking/seal/1";
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Verdict {
    subject: Hash,
    outcome: Outcome,
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
enum Outcome {
    Game {
        game: Game,
        seats: Vec<(Named, Finish)>,
    },
    Run {
        by: Named,
        mode: Mode,
        difficulty: Difficulty,
        score: u32,
        points: u32,
    },
    Daily {
        by: Named,
        /// Days since 1970.
        date: u32,
        score: u32,
    },
    Rename(Named),
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
struct Named {
    player: PlayerKey,
    name: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
enum Game {
    Uno,
    Make24,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
enum Finish {
    Left,
    Lost,
    Won,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
enum Mode {
    Classic,
    Level,
    Challenge,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Verdict {
    /// The byte that stands before the evidence.
    pub fn evidence_kind(&self) -> u8 {
        match self.outcome {
            Outcome::Game { .. } => 0,
            Outcome::Run { .. } => 1,
            Outcome::Daily { .. } => 2,
            Outcome::Rename(_) => 3,
        }
    }

    pub fn evidence_hash(&self, evidence: &[u8]) -> Hash {
        Hash::of("ranking/evidence/1", &(self.evidence_kind(), evidence))
    }

    /// Whether the evidence is of the one version that the first release checks.
    pub fn admits(&self, evidence: &[u8]) -> bool {
        evidence.starts_with(match self.outcome {
            // The version of the file, and that of its rules.
            Outcome::Game { .. } => b"wildsum game\n\x01\0\x01\0",
            _ => b"\x01",
        })
    }
}
