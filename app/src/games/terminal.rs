//! A game in `wildsum-cli`, whose words are always English.

use clap::{Arg, ArgMatches};
use serde_json::Value;
use wildsum_engine::rules::{CardId, Rules, View};

use super::Narrator;

/// A choice that is put to the player.
pub struct Prompt {
    /// A JSON object, for a script.
    pub fields: Value,
    pub text: String,
}

pub trait Terminal<G: Rules> {
    /// The lines of `help` on its moves.
    fn help(&self) -> &'static str;

    /// The player's cards and choices, which are the fields of a `turn` event.
    fn position(&self, view: View<'_, G>, narrator: &Narrator<'_>) -> Prompt;

    /// Reads a typed move, or says why it is none.
    fn read(
        &mut self,
        line: &str,
        view: View<'_, G>,
        narrator: &Narrator<'_>,
    ) -> Result<G::Move, String>;

    /// The fields of a `move` event: a JSON object with at least `action`. `game` may have moved on.
    fn move_fields(&self, game: &G, mv: &G::Move, faces: &[CardId]) -> Value;

    /// Its flags of `host`, whose names no other game may use.
    fn flags(&self) -> Vec<Arg> {
        Vec::new()
    }

    /// Changes the usual options by the flags that were given.
    fn apply_flags(&self, _given: &ArgMatches, _options: &mut G::Options) {}

    /// What the player can do out of turn, which makes the fields of a `window` event.
    fn window(&self, _view: View<'_, G>, _narrator: &Narrator<'_>) -> Option<Prompt> {
        None
    }

    /// Whether a line that starts with this word is played at once, even from a script.
    fn is_out_of_turn(&self, _word: &str) -> bool {
        false
    }
}
