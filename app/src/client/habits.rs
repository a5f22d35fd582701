//! What the player last chose or saw on a device, which is no part of their progress.

use std::collections::BTreeMap;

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
    pub(super) drafts: BTreeMap<(GameKind, Company), Draft>,
    pub solo: BTreeMap<make24::Mode, SoloChoices>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Company {
    Bots,
    People,
}

/// A table's options as the player chooses them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    pub options: Options,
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

impl Habits {
    pub fn draft(&self, game: GameKind, company: Company) -> Option<&Draft> {
        self.drafts.get(&(game, company))
    }

    pub fn keep_draft(&mut self, company: Company, draft: Draft) {
        self.drafts.insert((draft.options.kind(), company), draft);
    }
}
