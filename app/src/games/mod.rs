//! The games. Each is one module, which implements [`Module`] and has a line in [`ALL`].
//!
//! Its words are a file in `app/locales/en`, which is found by itself.

mod any;
pub mod make24;
mod module;
mod narrator;
mod screen;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;
pub mod uno;
mod welcome;

use wildsum_engine::catalog::{AnyGame, Error, GameKind, Options};

pub use module::{Mark, Module};
pub use narrator::{Narrator, Tense};
pub use screen::{Figure, ModeLabel, Position, Review, Spots, Standing, Table};
#[cfg(not(target_arch = "wasm32"))]
pub use terminal::{Prompt, Terminal};
pub use welcome::Welcome;

use crate::client::Mode;
use crate::words::{Explain, t};
use any::Any;

/// A game's module, taking the engine's enums in place of the game's own types.
pub type AnyModule = &'static dyn Module<Game = AnyGame>;

/// Every game, in the order in which they are offered.
pub const ALL: &[AnyModule] = &[&Any(uno::UnoModule), &Any(make24::Make24Module)];

const _: () = assert!(
    ALL.len() == GameKind::ALL.len(),
    "every game of the engine needs a line in `games::ALL`"
);

pub fn of(kind: GameKind) -> AnyModule {
    let listed = ALL.iter().find(|game| game.kind() == kind);
    *listed.expect("every game is listed")
}

/// The game that is offered before the player has chosen one.
pub fn first() -> AnyModule {
    ALL[0]
}

/// Every way to play: each game's table, and then its solo modes.
pub fn modes() -> impl Iterator<Item = Mode> {
    ALL.iter().flat_map(|game| modes_of(*game))
}

fn modes_of(game: AnyModule) -> impl Iterator<Item = Mode> {
    [game.mode()].into_iter().chain(game.solo_modes().to_vec())
}

/// `None` for a mode that only a newer program has.
pub fn of_mode(mode: Mode) -> Option<AnyModule> {
    let has_it = |game: &AnyModule| modes_of(*game).any(|each| each == mode);
    ALL.iter().copied().find(has_it)
}

/// Every mode with its short name, for a row of tabs.
pub fn mode_tabs() -> Vec<(Mode, &'static str)> {
    let tab = |mode| Some((mode, of_mode(mode)?.label(mode).tab));
    modes().filter_map(tab).collect()
}

/// A table's rules in a few words.
pub fn summary(options: &Options) -> String {
    let terms = of(options.kind()).terms(options).into_iter();
    let listed = terms.reduce(|most, next| t!("list-more", most, next));
    listed.unwrap_or_default()
}

impl Explain for Error {
    fn explain(&self) -> String {
        let words = ALL.iter().find_map(|game| game.explain(self));
        words.unwrap_or_else(|| t!("game-move-refused").to_owned())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_game_is_listed_and_no_two_share_a_mode() {
        for &kind in GameKind::ALL {
            assert_eq!(of(kind).kind(), kind);
        }
        assert_eq!(BTreeSet::from_iter(modes()).len(), modes().count());
    }
}
