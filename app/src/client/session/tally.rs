//! Turns what happens at a table into reports of the player's own play.

use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rules::{Rules, Seat};
use wildsum_p2p::clock::Time;
use wildsum_p2p::protocol::{Finished, GameView, Status};
use wildsum_p2p::wire::ranking::Change;

use crate::client::{Outcome, Report};
use crate::games::{self, Mark};

/// Follows one game.
#[derive(Default)]
pub struct Tally {
    /// How much of the game's history is counted. `None` before the first look.
    counted: Option<Mark>,
    /// The turn that the player could last work on, and since when, unless that was before a restart.
    turn: Option<(u32, Option<Time>)>,
    /// Found by key, since a player who is dropped has the view of a spectator.
    seat: Option<Seat>,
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
            moved: true,
            ..Self::default()
        }
    }

    pub fn observe(&mut self, table: &GameView, player: PlayerKey, now: Time) -> Vec<Report> {
        let view = table.game.view();
        let place = table
            .seats
            .iter()
            .position(|seat| seat.player == Some(player));
        self.seat = place.map(|place| Seat(place as u8));
        let Some(me) = view.seat.filter(|me| !table.seats[me.index()].dropped) else {
            return Vec::new();
        };
        let game = games::of(table.settings.options.kind());
        self.moved = self.moved || game.has_played(view.state, me);
        let Some(mark) = game.mark(view.state) else {
            return Vec::new();
        };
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
        let Some(me) = self.seat else {
            self.ended = true;
            return None;
        };
        let outcome = match finished.winners.contains(me) {
            _ if table.seats[me.index()].dropped => Outcome::Left,
            _ if table.seats.len() == 1 => Outcome::Completed,
            true => Outcome::Won,
            false => Outcome::Lost,
        };
        self.end(table, outcome, Some(finished.game))
    }

    /// Whether the game that was resumed has ended here, or given way to another.
    pub fn is_past_resumed_game(&self) -> bool {
        self.ended || !self.resumed
    }

    /// The line for a game whose end is known only from its witness.
    pub fn missed(&mut self, table: &GameView, change: &Change, game: Hash) -> Option<Report> {
        let outcome = match change {
            Change { won: true, .. } => Outcome::Won,
            Change { left: true, .. } => Outcome::Left,
            _ => Outcome::Lost,
        };
        self.end(table, outcome, Some(game))
    }

    /// The line for a game that the player walks away from. Bots do not mind before a first move.
    pub fn leave(&mut self, table: &GameView) -> Option<Report> {
        let me = self.seat?;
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
        let me = self.seat.filter(|_| !counted)?;
        let module = games::of(table.settings.options.kind());
        let others = || (table.seats.iter().enumerate()).filter(|(seat, _)| *seat != me.index());
        Some(Report::Game {
            mode: module.mode(),
            outcome,
            score: view.state.score(me),
            feats: module.feats(view.state, me, outcome),
            opponents: others().map(|(_, seat)| seat.name.clone()).collect(),
            multiplayer: others().any(|(_, seat)| seat.player.is_some()),
            game,
        })
    }
}
