//! The names that version 1 released. Their types are closed, and are also that version's layouts,
//! so nothing here may change. All of it passes its work on to the live modules.

pub mod table;

use wildsum_engine::catalog::make24::{self, Difficulty, HandSize};
use wildsum_engine::games::Options;
use wildsum_engine::{catalog, uno};

/// The options that a version-1 room describes in these English words.
pub(crate) fn options_in_words(game: &str, words: &str) -> Option<catalog::Options> {
    let uno = (0..16).map(|bits| {
        Options::Uno(uno::Options {
            stacking: bits & 1 != 0,
            challenge: bits & 2 != 0,
            draw_until_playable: bits & 4 != 0,
            length: [uno::Length::OneDeal, uno::Length::Match][bits >> 3],
        })
    });
    let classic = Difficulty::ALL.into_iter().flat_map(|difficulty| {
        [HandSize::Four, HandSize::Five]
            .map(|hand| Options::Make24(make24::Options { difficulty, hand }))
    });
    let mut all = uno.chain(classic);
    all.find(|options| options.kind().name() == game && options.to_string() == words)
        .map(Into::into)
}
