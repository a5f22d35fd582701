//! Scripts that set up a position, make moves and say what must then hold.
//!
//! ```
//! let script = "
//!     hand P1 RR R1 G2
//!     hand P2 B1 B2
//!     top R5
//!     P1 play RR
//!     expect turn P1  # with two seats, Reverse skips
//! ";
//! assert_eq!(wildsum_engine::catalog::uno::scenario::run(script), Ok(()));
//! ```

mod line;
mod position;

use line::{Action, Expectation, Line};
use position::Position;

use super::{Card, Error, Event, Move, Phase, Run, Uno};
use crate::rules::{Seat, Seats, SeededGame, Slot, Version};

/// The first line of a script that is malformed or does not hold.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {reason}")]
pub struct Failure {
    /// Counted from 1.
    pub line: usize,
    pub reason: String,
}

pub fn run(script: &str) -> Result<(), Failure> {
    play(script).map(drop)
}

/// Runs a script, and gives the game as the script leaves it.
pub fn play(script: &str) -> Result<SeededGame<Uno>, Failure> {
    play_under(Version::LATEST, script)
}

pub(crate) fn play_under(version: Version, script: &str) -> Result<SeededGame<Uno>, Failure> {
    let script = script.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut position = Position::default();
    let mut table: Option<Table> = None;
    let mut last = 1;
    for (number, text) in (1..).zip(script.split(['\n', '\r'])) {
        let fail = |reason| Failure {
            line: number,
            reason,
        };
        let Some(parsed) = line::parse(text, position.names()).transpose() else {
            continue;
        };
        last = number;
        if let Some(table) = &table
            && !matches!(parsed, Ok(Line::Expect(Expectation::Refused(_))))
        {
            table.no_refusal_left()?;
        }
        match (parsed.map_err(fail)?, &mut table) {
            (Line::Setup(setup), None) => position.add(setup).map_err(fail)?,
            (Line::Setup(_), Some(_)) => {
                return Err(fail(
                    "the position must come before the moves and expectations".into(),
                ));
            }
            (step, table) => {
                let table = match table {
                    Some(table) => table,
                    None => table.insert(Table::new(&position, version).map_err(fail)?),
                };
                table.step(step, number).map_err(fail)?;
            }
        }
    }
    let table = match table {
        Some(table) => table,
        None => Table::new(&position, version).map_err(|reason| Failure { line: last, reason })?,
    };
    table.no_refusal_left()?;
    Ok(table.game)
}

struct Table {
    game: SeededGame<Uno>,
    names: Vec<String>,
    /// The move just refused and its line, until `expect refused` takes it.
    refusal: Option<(usize, Error)>,
}

impl Table {
    fn new(position: &Position, version: Version) -> Result<Self, String> {
        Ok(Self {
            game: position.deal(version)?,
            names: position.names().to_vec(),
            refusal: None,
        })
    }

    fn no_refusal_left(&self) -> Result<(), Failure> {
        match self.refusal {
            Some((line, error)) => Err(Failure {
                line,
                reason: format!("the move was refused: {error}"),
            }),
            None => Ok(()),
        }
    }

    fn step(&mut self, step: Line, number: usize) -> Result<(), String> {
        match step {
            Line::Expect(expectation) => return self.check(expectation),
            Line::Wait => self.game.close_window(),
            Line::Act(seat, action) => {
                self.refusal = self.act(seat, action).err().map(|error| (number, error))
            }
            Line::Setup(_) => {}
        }
        Ok(())
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<(), Error> {
        let mv = match action {
            Action::Play {
                cards,
                colour,
                trade,
                uno,
            } => match self.slots_of(seat, &cards)[..] {
                [slot] if trade.is_none() => Move::Play { slot, colour, uno },
                ref slots => Move::of_run(Run::new(slots).ok_or(Error::MixedNumbers)?, trade, uno),
            },
            Action::Other(mv) => mv,
        };
        self.game.play(seat, &mv)
    }

    /// The newest copies, since after a draw that is the drawn one. For a card that is not held, a
    /// slot that is not held either, so that the rules do the refusing.
    fn slots_of(&self, seat: Seat, cards: &[Card]) -> Vec<Slot> {
        let mut hand = Vec::from_iter(self.game.view(Some(seat)).my_cards());
        let take = |card: &Card| match hand.iter().rposition(|(_, held)| held == card) {
            Some(place) => hand.remove(place).0,
            None => Slot(u32::MAX),
        };
        cards.iter().map(take).collect()
    }

    fn check(&mut self, expectation: Expectation) -> Result<(), String> {
        let state = self.game.state();
        let winners = state.deal_winners().unwrap_or_default();
        let (holds, found) = match expectation {
            Expectation::Refused(words) => match self.refusal.take() {
                Some((_, error)) => (
                    line::words(&error.to_string())
                        .join(" ")
                        .to_lowercase()
                        .contains(&words),
                    format!("the move was refused for another reason: {error}"),
                ),
                None => (false, "no move was refused on the line before".into()),
            },
            Expectation::Turn(_) if state.phase() == Phase::Over => {
                (false, "the deal is over".into())
            }
            Expectation::Turn(seat) => (
                state.turn() == seat,
                format!("it is the turn of {}", self.name(state.turn().into())),
            ),
            Expectation::Cards(seat, count) => {
                let held = state.hand(seat).len();
                (
                    held == count,
                    format!("{} holds {held}, not {count}", self.name(seat.into())),
                )
            }
            Expectation::Hand(seat, mut cards) => {
                let mut held = Vec::from_iter(self.game.view(Some(seat)).my_cards().map(|it| it.1));
                held.sort();
                cards.sort();
                let codes = Vec::from_iter(held.iter().map(|card| card.code())).join(" ");
                (
                    held == cards,
                    format!("{} holds {codes}", self.name(seat.into())),
                )
            }
            Expectation::Colour(colour) => {
                let active = state
                    .colour()
                    .map_or("not named yet", |colour| colour.name());
                (
                    state.colour() == Some(colour),
                    format!("the colour is {active}, not {colour}"),
                )
            }
            Expectation::Top(card) => {
                let top = state.top().map(Card::code).unwrap_or_default();
                (
                    state.top() == Some(card),
                    format!("the top card is {top}, not {}", card.code()),
                )
            }
            Expectation::Pending(count) => {
                compare("the pending penalty", state.pending().into(), count)
            }
            Expectation::Pile(count) => compare("the size of the pile", state.pile_size(), count),
            Expectation::Winner(_) | Expectation::Winners(_) | Expectation::Score(_)
                if winners.is_empty() =>
            {
                (false, "nobody has won yet".into())
            }
            Expectation::Winner(seats) => (
                winners.includes(seats),
                format!("{} won", self.name(winners)),
            ),
            Expectation::Winners(seats) => {
                (winners == seats, format!("{} won", self.name(winners)))
            }
            Expectation::Score(count) => compare("the score", deal_points(state), count),
        };
        if holds { Ok(()) } else { Err(found) }
    }

    fn name(&self, seats: Seats) -> String {
        crate::text::list(seats.iter().map(|seat| &self.names[seat.index()]))
    }
}

fn compare(what: &str, found: usize, expected: usize) -> (bool, String) {
    (
        found == expected,
        format!("{what} is {found}, not {expected}"),
    )
}

fn deal_points(state: &Uno) -> usize {
    match state.history().events().last() {
        Some(Event::Scored { points, .. }) => *points as usize,
        _ => 0,
    }
}
