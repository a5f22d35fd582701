//! What the player last chose or saw on a device, which is no part of their progress.

use std::collections::BTreeMap;

use wildsum_engine::catalog::make24::race;
use wildsum_engine::catalog::{GameKind, Options, make24};
use wildsum_engine::hash::Hash;
use wildsum_engine::rules::BotLevel;

use super::nodes::Venue;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Habits {
    /// Where the player last sat, which stands in for an empty list of nodes.
    pub(super) venue: Option<Venue>,
    /// The latest game in which a hint was taken, so that it stays practice after a restart.
    pub hinted_game: Option<Hash>,
    pub lesson_seen: bool,
    pub(super) drafts: BTreeMap<(Pick, Company), Draft>,
    pub solo: BTreeMap<make24::Mode, SoloChoices>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Company {
    Bots,
    People,
}

/// What a room can play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pick {
    Table(GameKind),
    Race,
}

impl From<GameKind> for Pick {
    fn from(game: GameKind) -> Self {
        Self::Table(game)
    }
}

/// A table's options as the player chooses them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    pub options: Options,
    /// In place of `options`.
    pub race: Option<race::Options>,
    pub seats: u8,
    pub level: BotLevel,
    pub turn_seconds: Option<u16>,
    pub grace_seconds: u16,
    pub rated: bool,
    pub public: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct SoloChoices {
    pub options: make24::Options,
    pub unranked: bool,
}

impl Draft {
    pub fn pick(&self) -> Pick {
        (self.race.as_ref()).map_or(self.options.kind().into(), |_| Pick::Race)
    }
}

impl Habits {
    pub fn draft(&self, pick: impl Into<Pick>, company: Company) -> Option<&Draft> {
        self.drafts.get(&(pick.into(), company))
    }

    pub fn keep_draft(&mut self, company: Company, draft: Draft) {
        self.drafts.insert((draft.pick(), company), draft);
    }
}
