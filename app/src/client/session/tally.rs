//! Turns what happens at a table into reports of the player's own play.

use wildsum_engine::hash::Hash;
use wildsum_engine::rules::Rules;
use wildsum_p2p::clock::Time;
use wildsum_p2p::protocol::{Finished, GameView, Status};

use crate::client::{Outcome, Report};
use crate::games::{self, Mark};

/// Follows one game.
#[derive(Default)]
pub struct Tally {
    /// How much of the game's history is counted. `None` before the first look.
    counted: Option<Mark>,
    /// The turn that the player could last work on, and since when, unless that was before a restart.
    turn: Option<(u32, Option<Time>)>,
    /// A bot has had the seat, so the game as a whole is not the player's own feat.
    stood_in: bool,
    /// Known from the game's start, for a line that is written before its end.
    pub game: Option<Hash>,
    moved: bool,
    ended: bool,
    resumed: bool,
}

impl Tally {
    /// For a game whose moves so far were counted before a restart.
    pub fn resumed() -> Self {
        Self {
            resumed: true,
            ..Self::default()
        }
    }

    pub fn observe(&mut self, table: &GameView, now: Time) -> Vec<Report> {
        let view = table.game.view();
        let Some(me) = table.me else {
            return Vec::new();
        };
        let game = games::of(table.settings.options.kind());
        if table.seats[me.index()].dropped {
            (self.counted, self.stood_in) = (game.mark(view.state), true);
            return Vec::new();
        }
        self.moved = self.moved || game.has_played(view.state, me);
        let Some(mark) = game.mark(view.state) else {
            return Vec::new();
        };
        // A game shows only its latest deal's moves, and one that is resumed may be past its first.
        self.moved |= mark.deal > 1;
        let earlier = self.counted.replace(mark);
        let restarted = earlier.is_none() && self.resumed;
        let from = match earlier {
            _ if restarted => mark.events,
            earlier => earlier.map_or(0, |earlier| mark.seen_at(earlier)),
        };
        let took = self
            .turn
            .and_then(|(_, since)| Some(now.saturating_sub(since?)));
        if let Some(turn) = game.coming_turn(view.state, me)
            && self.turn.is_none_or(|(last, _)| last != turn)
        {
            self.turn = Some((turn, (!restarted).then_some(now)));
        }
        game.tally(view.state, me, from, took)
    }

    /// The line for the history of a game that has ended.
    pub fn finish(&mut self, table: &GameView, finished: &Finished) -> Option<Report> {
        let me = table.me?;
        let outcome = match finished.winners.contains(me) {
            _ if table.seats[me.index()].dropped => Outcome::Left,
            _ if table.seats.len() == 1 => Outcome::Completed,
            true => Outcome::Won,
            false => Outcome::Lost,
        };
        self.end(table, outcome, Some(finished.game))
    }

    /// The line for a game that the player walks away from. Bots do not mind before a first move.
    pub fn leave(&mut self, table: &GameView) -> Option<Report> {
        let me = table.me?;
        match table.status {
            _ if table.seats[me.index()].dropped => self.end(table, Outcome::Left, self.game),
            // The result stands, even if the last hands are not yet turned up.
            _ if let Some(winners) = table.game.view().state.winners() => {
                let outcome = if winners.contains(me) {
                    Outcome::Won
                } else {
                    Outcome::Lost
                };
                self.end(table, outcome, self.game)
            }
            Status::Over { .. } => None,
            Status::Dealing if !self.moved => None,
            _ if table.code.is_none() && !self.moved => None,
            _ => self.end(table, Outcome::Left, self.game),
        }
    }

    fn end(&mut self, table: &GameView, outcome: Outcome, game: Option<Hash>) -> Option<Report> {
        let view = table.game.view();
        let counted = std::mem::replace(&mut self.ended, true);
        let me = table.me.filter(|_| !counted)?;
        let module = games::of(table.settings.options.kind());
        let others = || (table.seats.iter().enumerate()).filter(|(seat, _)| *seat != me.index());
        Some(Report::Game {
            mode: module.mode(),
            outcome,
            score: view.state.score(me),
            feats: match self.stood_in {
                true => Vec::new(),
                false => module.feats(view.state, me, outcome),
            },
            opponents: others().map(|(_, seat)| seat.name.clone()).collect(),
            multiplayer: others().any(|(_, seat)| seat.player.is_some()),
            game,
        })
    }
}
