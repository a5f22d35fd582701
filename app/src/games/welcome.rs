//! What a player who is back is told, in the window and in a terminal.

use wildsum_p2p::protocol::GameView;

use super::Mark;
use crate::words::t;

#[derive(Default)]
pub struct Welcome {
    /// Where the game stood when the player last came back.
    last: Option<Mark>,
}

impl Welcome {
    /// "Welcome back. You missed 2 turns. You kept 5 cards, and 1 is new."
    pub fn back(&mut self, table: &GameView, kept: usize, dealt: usize) -> String {
        let (game, state) = (
            super::of(table.settings.options.kind()),
            table.game.view().state,
        );
        let mark = game.mark(state);
        let last = std::mem::replace(&mut self.last, mark);
        let from = mark.zip(last).map_or(0, |(mark, last)| mark.seen_at(last));
        let missed = table.me.map_or(0, |me| game.missed_turns(state, me, from));
        let sentences = [
            Some(t!("welcome-back").to_owned()),
            (missed > 0).then(|| t!("welcome-missed", count = missed)),
            match (kept, dealt) {
                (0, 0) => None,
                (_, 0) => Some(t!("welcome-same-cards").to_owned()),
                (0, count) => Some(t!("welcome-new-cards", count)),
                (count, dealt) => Some(t!("welcome-some-cards", count, dealt)),
            },
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }
}
