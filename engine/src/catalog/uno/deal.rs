//! Opening a deal, drawing through the dealer, and scoring.

use super::state::Debt;
use super::{Card, Cause, DECK_SIZE, Direction, Event, Length, Phase, Rank, Uno};
use crate::rules::{Audience, CardId, Draw, Seat, Seats, Slot};

const HAND_SIZE: u8 = 7;
const UNSHOWN_POINTS: u32 = 50;

impl Uno {
    /// Clears the table, and asks for all the hands and the first card at once.
    pub(super) fn start_deal(&mut self) {
        self.deal = self.deal.saturating_add(1);
        self.phase = Phase::Dealing;
        self.direction = Direction::Forward;
        self.place = self.dealer_place();
        self.place = self.next_place();
        self.hands.iter_mut().for_each(Vec::clear);
        self.next_slot = 0;
        self.pile = DECK_SIZE;
        self.discards.clear();
        self.colour = None;
        self.called = Seats::NONE;
        self.dry_passes = 0;
        self.top_is_fresh = false;
        self.deal_winners = None;
        self.history.clear();
        for _ in 0..HAND_SIZE {
            for seat in 0..self.seats {
                self.ask_for(Audience::Only(Seat(seat)));
            }
        }
        self.ask_for(Audience::Everyone);
    }

    #[inline]
    fn ask_for(&mut self, to: Audience) {
        let slot = Slot(self.next_slot + self.draws.len() as u32);
        self.draws.push(Draw { slot, to });
    }

    /// Hands out the cards that were asked for.
    #[inline]
    fn receive(&mut self) -> u8 {
        let count = self.draws.len() as u8;
        for draw in &self.draws {
            if let Audience::Only(seat) = draw.to {
                self.hands[seat.index()].push(draw.slot);
            }
        }
        self.draws.clear();
        self.next_slot += u32::from(count);
        self.pile -= count;
        count
    }

    #[inline]
    pub(super) fn dealt(&mut self, faces: &[CardId]) {
        match (self.debt, faces) {
            (Some(debt), []) => {
                let paid = debt.paid + self.receive();
                self.collect(Debt { paid, ..debt });
            }
            (None, &[id]) => {
                let Some(card) = Card::from_id(id) else {
                    return;
                };
                if self.receive() > 1 {
                    self.history.push(Event::Dealt);
                }
                self.discards.push(id);
                self.open_with(card);
            }
            _ => {}
        }
    }

    /// Gives the first card turned its effect.
    fn open_with(&mut self, card: Card) {
        self.history.push(Event::Turned(card));
        self.colour = card.colour();
        self.phase = Phase::Turn;
        match card.rank() {
            Rank::Number(_) => {}
            Rank::Skip => self.skip(),
            Rank::Reverse => {
                self.reverse();
                self.place = self.dealer_place();
            }
            Rank::DrawTwo => {
                self.pending = 2;
                self.take_penalty(Cause::Penalty);
            }
            Rank::Wild => self.phase = Phase::NameColour,
            Rank::WildFour => {
                self.phase = Phase::Dealing;
                self.ask_for(Audience::Everyone);
            }
        }
    }

    #[inline]
    pub(super) fn owe(&mut self, seat: Seat, owed: u8, cause: Cause) {
        self.collect(Debt {
            seat,
            owed,
            paid: 0,
            cause,
        });
    }

    /// Asks for as much of the debt as the pile holds. With an empty pile that is nothing, which
    /// leaves the rules needing a reshuffle.
    #[inline]
    fn collect(&mut self, debt: Debt) {
        let Debt {
            seat,
            owed,
            paid,
            cause,
        } = debt;
        if paid < owed && self.can_draw() {
            self.debt = Some(debt);
            for _ in 0..self.pile.min(owed - paid) {
                self.ask_for(Audience::Only(seat));
            }
            return;
        }
        self.debt = None;
        if paid > 0 {
            self.called.remove(seat);
            self.history.push(Event::Drew {
                seat,
                count: paid,
                cause,
            });
        }
    }

    /// The discards that a reshuffle takes.
    pub(super) fn recyclable(&self) -> &[CardId] {
        self.discards.split_last().map_or(&[], |(_top, rest)| rest)
    }

    pub(super) fn reshuffled(&mut self) {
        let count = self.recyclable().len();
        self.discards.drain(..count);
        self.pile = count as u8;
        self.history.push(Event::Reshuffled);
        if let Some(debt) = self.debt {
            self.collect(debt);
        }
    }

    /// The seats that may win: those still here, or everyone if nobody is.
    fn stayers(&self) -> Seats {
        let all = Seats::all(self.seats);
        Some(all - self.absent)
            .filter(|stayers| !stayers.is_empty())
            .unwrap_or(all)
    }

    /// Gives the deal to the stayers with the fewest cards, which covers a seat that went out.
    pub(super) fn decide_deal(&mut self) {
        let winners = lowest(self.stayers(), |seat| self.hand(seat).len());
        self.phase = Phase::Showdown;
        self.deal_winners = Some(winners);
        self.history.push(Event::Won(winners));
        if self.options.length == Length::OneDeal {
            self.winners = Some(winners);
        }
    }

    pub(super) fn score_deal(&mut self, faces: &[Option<CardId>]) {
        let winners = self.deal_winners.unwrap_or_default();
        let shown = |slot: &Slot| Card::from_id((*faces.get(slot.index())?)?);
        let points = (Seats::all(self.seats) - winners)
            .iter()
            .flat_map(|seat| self.hand(seat))
            .map(|slot| shown(slot).map_or(UNSHOWN_POINTS, Card::points))
            .sum();
        for seat in winners.iter() {
            self.scores[seat.index()] = self.scores[seat.index()].saturating_add(points);
        }
        self.history.push(Event::Scored { winners, points });

        if self.winners.is_none() {
            let score = |seat: Seat| self.scores[seat.index()];
            let leaders = lowest(self.stayers(), |seat| std::cmp::Reverse(score(seat)));
            let reached = leaders
                .iter()
                .any(|seat| score(seat) >= self.options.target);
            self.winners = reached.then_some(leaders);
        }
        self.phase = match self.winners {
            Some(_) => Phase::Over,
            None => Phase::BetweenDeals,
        };
    }
}

/// All the seats that share the lowest key.
fn lowest<K: Ord>(seats: Seats, key: impl Fn(Seat) -> K) -> Seats {
    let least = seats.iter().map(&key).min();
    seats
        .iter()
        .filter(|seat| Some(key(*seat)) == least)
        .collect()
}
