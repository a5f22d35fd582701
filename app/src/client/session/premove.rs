//! A move of 24 that is made ahead of its turn.
//!
//! The session holds it, and not the screen, because a hidden tab draws no frames.

use wildsum_engine::catalog::make24;
use wildsum_engine::catalog::{AnyGame, Move};
use wildsum_p2p::protocol::{Command, Status, TableView};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Premove {
    /// The round whose hand it plays, so that it can never be spent on a later one.
    pub round: u8,
    pub mv: make24::Move,
}

impl Premove {
    /// The command to give, if its turn has come.
    pub(super) fn due(self, table: &TableView) -> Option<Command> {
        let TableView::Game(table) = table else {
            return None;
        };
        let view = table.game.view();
        let AnyGame::Make24(game) = view.state else {
            return None;
        };
        let due = table.status == Status::Playing
            && game.round() == self.round
            && game.turn() == Some(view.seat?);
        due.then_some(Command::Play(Move::Make24(self.mv)))
    }
}
