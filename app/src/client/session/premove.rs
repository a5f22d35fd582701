//! A move that is made ahead of its turn.
//!
//! The session holds it, and not the screen, because a hidden tab draws no frames.

use wildsum_engine::catalog::Move;
use wildsum_engine::rules::{Need, Rules};
use wildsum_p2p::protocol::{Command, Status, TableView};

use crate::games;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Premove {
    /// The [turn](games::Module::coming_turn) that it plays, so that it is never spent on a later one.
    pub turn: u32,
    pub mv: Move,
}

impl Premove {
    /// The command to give, if its turn has come.
    pub(super) fn due(&self, table: &TableView) -> Option<Command> {
        let TableView::Game(table) = table else {
            return None;
        };
        let (view, game) = (table.game.view(), games::of(table.settings.options.kind()));
        let me = view.seat?;
        let due = table.status == Status::Playing
            && view.state.need() == Need::Move(me)
            && game.coming_turn(view.state, me) == Some(self.turn);
        due.then(|| Command::Play(self.mv.clone()))
    }
}
