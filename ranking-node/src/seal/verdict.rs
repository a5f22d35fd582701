//! What evidence comes to, as this program understands it. None of this is a stored layout.

use wildsum_engine::catalog::GameKind;
use wildsum_engine::catalog::make24::{Date, Difficulty, Mode};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::Name;
use wildsum_p2p::wire::ranking::UnixMillis;

use crate::rating::Finish;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Verdict {
    /// What may count only once: a game's id, or a hash of a ticket, a renaming, or a key and date.
    pub subject: Hash,
    pub outcome: Outcome,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    Game {
        kind: GameKind,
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
        date: Date,
        score: u32,
    },
    Rename(Named),
}

impl Outcome {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Game { .. } => Kind::Record,
            Self::Run { .. } => Kind::Run,
            Self::Daily { .. } => Kind::Daily,
            Self::Rename(_) => Kind::Rename,
        }
    }

    pub fn players(&self) -> Vec<&Named> {
        match self {
            Self::Game { seats, .. } => seats.iter().map(|(named, _)| named).collect(),
            Self::Run { by, .. } | Self::Daily { by, .. } | Self::Rename(by) => vec![by],
        }
    }
}

/// The kinds of result, each named after its evidence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Record,
    Run,
    Daily,
    Rename,
}

impl Kind {
    pub const ALL: &[Self] = &[Self::Record, Self::Run, Self::Daily, Self::Rename];

    /// As seals and metrics have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Record => "record",
            Self::Run => "run",
            Self::Daily => "daily",
            Self::Rename => "rename",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Named {
    pub player: PlayerKey,
    pub name: Name,
}

impl Named {
    /// `None` unless `name` is one just as it stands.
    pub fn exactly(player: PlayerKey, name: &str) -> Option<Self> {
        let name = Name::stored(name)
            .ok()
            .filter(|read| read.as_str() == name)?;
        Some(Self { player, name })
    }
}

/// Judged evidence that is ready to be sealed.
#[derive(Debug, Clone)]
pub struct Claim {
    pub time: UnixMillis,
    pub evidence: Vec<u8>,
    pub verdict: Verdict,
}
