//! Turns what happens at a table into reports of the player's own play.

use wildsum_engine::catalog::AnyGame;
use wildsum_engine::catalog::make24::Classic;
use wildsum_engine::catalog::uno::{self, Uno};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rules::{Conduct, Rules, Seat, Version};
use wildsum_p2p::clock::Time;
use wildsum_p2p::protocol::{Finished, GameView, Status};
use wildsum_p2p::wire::ranking::Change;

use crate::client::{Mode, Outcome, Report};

/// Follows one game.
#[derive(Default)]
pub struct Tally {
    /// The deal, and how many of its events or turns are counted. `None` before the first look.
    counted: Option<(u32, usize)>,
    /// When the hand now held at 24 was first shown. Unknown for one from before a restart.
    hand_since: Option<Time>,
    /// The round of that hand.
    round: Option<u8>,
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
        match view.state {
            AnyGame::Uno(uno) => self.observe_uno(uno, me),
            AnyGame::Make24(classic) => self.observe_classic(classic, me, now),
        }
    }

    /// Where the news starts, given how many events the deal has had.
    fn advance(&mut self, deal: u32, count: usize) -> usize {
        match self.counted.replace((deal, count)) {
            Some((counted_deal, counted)) if counted_deal == deal => counted.min(count),
            None if self.resumed => count,
            _ => 0,
        }
    }

    fn observe_uno(&mut self, uno: &Uno, me: Seat) -> Vec<Report> {
        let from = self.advance(uno.deal_number(), uno.history().count());
        let mut reports = Vec::new();
        for event in uno.history().since(from) {
            match *event {
                uno::Event::Played { seat, .. } | uno::Event::Passed(seat) => {
                    self.moved |= seat == me
                }
                uno::Event::Caught { by, .. } if by.contains(me) => reports.push(Report::Catch),
                uno::Event::Stacked { seat, total } if seat == me => {
                    reports.push(Report::Stacked {
                        cards: total.into(),
                    });
                }
                _ => {}
            }
        }
        reports
    }

    fn observe_classic(&mut self, classic: &Classic, me: Seat, now: Time) -> Vec<Report> {
        let first_look = self.counted.is_none();
        let from = self.advance(0, classic.turns().len());
        let mode = Mode::Classic;
        let mut reports = Vec::new();
        for turn in classic.turns()[from..]
            .iter()
            .filter(|turn| turn.seat == me)
        {
            self.moved = true;
            let took = self
                .hand_since
                .take()
                .map(|since| now.saturating_sub(since));
            reports.push(match turn.answer {
                Some(equation) => Report::Answer {
                    mode,
                    equation,
                    took,
                },
                None => Report::Skip { mode },
            });
        }
        let round = Some(classic.round());
        if classic.holds_cards(me) && self.round != round {
            self.round = round;
            self.hand_since = (!(first_look && self.resumed)).then_some(now);
        }
        reports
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
        let (mode, skips) = match view.state {
            AnyGame::Uno(_) => (Mode::Uno, 0),
            AnyGame::Make24(classic) => {
                let turns = classic.turns().iter().filter(|turn| turn.seat == me);
                let answers = turns.filter(|turn| turn.answer.is_some()).count() as u32;
                // Hands left unplayed by a forfeit count as skipped.
                (
                    Mode::Classic,
                    u32::from(classic.options().rounds()).saturating_sub(answers),
                )
            }
        };
        let others = || (table.seats.iter().enumerate()).filter(|(seat, _)| *seat != me.index());
        Some(Report::Game {
            mode,
            outcome,
            score: view.state.score(me),
            skips,
            opponents: others().map(|(_, seat)| seat.name.clone()).collect(),
            multiplayer: others().any(|(_, seat)| seat.player.is_some()),
            game,
        })
    }
}
