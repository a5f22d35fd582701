//! A game and its options by name, which any program can pass on and a newer one may play.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{GameKind, Options};
use crate::rules::{RuleList, UnknownRule};
use crate::text::Line;

/// The signed, stored and sent form of [`Options`].
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Spec {
    game: Line<16>,
    rules: RuleList,
}

/// What a newer program knows and this one does not.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unknown {
    #[error("the game is {:?}, which this program does not know", .0.as_str())]
    Game(Line<16>),
    #[error(transparent)]
    Rule(#[from] UnknownRule),
}

impl Spec {
    pub fn new(game: Line<16>, rules: RuleList) -> Self {
        Self { game, rules }
    }

    /// The game's name in commands and routes.
    pub fn game(&self) -> &Line<16> {
        &self.game
    }

    pub fn rules(&self) -> &RuleList {
        &self.rules
    }

    pub fn options(&self) -> Result<Options, Unknown> {
        let game = (GameKind::ALL.iter()).find(|game| game.name() == self.game.as_str());
        let game = game.ok_or_else(|| Unknown::Game(self.game.clone()))?;
        Ok(Options::from_rules(*game, &self.rules)?)
    }
}

impl Options {
    pub fn spec(&self) -> Spec {
        let game = Line::new(self.kind().name()).expect("a game has a short name");
        Spec::new(game, self.to_rules())
    }
}
