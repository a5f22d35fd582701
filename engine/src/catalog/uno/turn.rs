//! Checking and making moves.

use super::state::WildFour;
use super::{Card, Cause, Colour, Direction, Error, Event, Move, Phase, Rank, Uno};
use crate::rules::{CardId, Seat, Seats, Slot};

const CAUGHT_CARDS: u8 = 2;
const LOST_CHALLENGE_CARDS: u8 = 2;

impl Uno {
    /// Everything that can be checked with no face known.
    #[inline(always)]
    pub(super) fn check(&self, seat: Seat, mv: Move) -> Result<(), Error> {
        if !self.awaits_play_by(seat) {
            return self.check_outside_turn(seat, mv);
        }
        match mv {
            Move::Play { slot, .. } => self.check_slot(seat, slot),
            Move::Draw => self.check_draw(),
            Move::Pass => self.check_pass(),
            Move::Challenge if !self.options.challenge => Err(Error::ChallengeOff),
            Move::Challenge => refuse_if(self.wild_four.is_none(), Error::NothingToChallenge),
            Move::Colour(_) => Err(Error::ColourUnwanted),
            Move::Call => Err(Error::NothingToCall),
            Move::Catch => Err(Error::NobodyToCatch),
            Move::Several { .. } | Move::Trade { .. } => self.check_run(seat, &mv),
        }
    }

    #[inline]
    fn awaits_play_by(&self, seat: Seat) -> bool {
        matches!(self.phase(), Phase::Turn | Phase::Drawn(_)) && seat == self.turn()
    }

    #[cold]
    fn check_outside_turn(&self, seat: Seat, mv: Move) -> Result<(), Error> {
        match (self.phase(), mv) {
            _ if seat.0 >= self.seats => Err(Error::NoSeat),
            (Phase::Showdown | Phase::BetweenDeals | Phase::Over, _) => Err(Error::DealOver),
            (Phase::Window { seat: late, .. }, Move::Call) if seat == late => {
                refuse_if(self.called.contains(seat), Error::Repeated)
            }
            (
                Phase::Window {
                    seat: late,
                    catchers,
                },
                Move::Catch,
            ) if seat != late => refuse_if(catchers.contains(seat), Error::Repeated),
            (_, Move::Call) => Err(Error::NothingToCall),
            (_, Move::Catch) => Err(Error::NobodyToCatch),
            (Phase::Window { .. }, _) => Err(Error::WindowOpen),
            (Phase::Dealing | Phase::Challenged | Phase::Exchanging(_), _) => Err(Error::Dealing),
            _ if seat != self.turn() && self.options.jump_in && !mv.slots().is_empty() => {
                self.check_jump(seat, &mv)
            }
            _ if seat != self.turn() => Err(Error::NotYourTurn),
            (_, Move::Colour(_)) => Ok(()),
            _ => Err(Error::NameColourFirst),
        }
    }

    #[inline]
    pub(super) fn check_slot(&self, seat: Seat, slot: Slot) -> Result<(), Error> {
        // With no early exit, which would be mispredicted.
        let held = self
            .hand(seat)
            .iter()
            .fold(false, |held, own| held | (*own == slot));
        refuse_if(!held, Error::NotHeld)?;
        let drew_another = matches!(self.phase, Phase::Drawn(drawn) if drawn != slot);
        refuse_if(drew_another, Error::OnlyDrawnCard)
    }

    #[inline]
    fn check_draw(&self) -> Result<(), Error> {
        let drew = matches!(self.phase, Phase::Drawn(_));
        refuse_if(
            drew && !self.options.draw_until_playable,
            Error::AlreadyDrew,
        )?;
        refuse_if(self.pending == 0 && !self.can_draw(), Error::NothingToDraw)
    }

    #[inline]
    fn check_pass(&self) -> Result<(), Error> {
        refuse_if(self.pending > 0, Error::PenaltyPending(self.pending))?;
        match self.phase {
            _ if !self.can_draw() => Ok(()),
            _ if self.options.draw_until_playable => Err(Error::KeepDrawing),
            Phase::Drawn(_) => Ok(()),
            _ => Err(Error::DrawBeforePassing),
        }
    }

    /// Whether this face goes on the discards now.
    #[inline]
    pub(super) fn check_card(&self, card: Card) -> Result<(), Error> {
        match self.playable().contains(card) {
            true => Ok(()),
            false => Err(self.misfit(card)),
        }
    }

    #[cold]
    fn misfit(&self, card: Card) -> Error {
        let Some((top, colour)) = self.top().zip(self.colour) else {
            return Error::Dealing;
        };
        match self.pending {
            0 => Error::NoMatch { card, top, colour },
            pending if !self.options.stacking => Error::NoStacking(pending),
            pending if top == Card::WILD_FOUR => Error::StackOnWildFour(pending),
            pending => Error::StackOnDrawTwo(pending),
        }
    }

    #[inline]
    pub(super) fn make(&mut self, seat: Seat, mv: Move, faces: &[CardId]) -> Result<(), Error> {
        self.check(seat, mv)?;
        match mv {
            Move::Several { .. } | Move::Trade { .. } => {
                return self.play_by_house(seat, &mv, faces);
            }
            Move::Play { .. } if self.options.bends_plays() => {
                return self.play_by_house(seat, &mv, faces);
            }
            Move::Play { slot, colour, uno } => {
                let &[id] = faces else {
                    return Err(Error::NotHeld);
                };
                let card = Card::from_id(id).ok_or(Error::NotHeld)?;
                self.check_card(card)?;
                let colour = colour_after(card, colour)?;
                self.discards.push(id);
                self.play_card(seat, slot, card, colour);
                self.after_play(seat, uno);
            }
            Move::Draw if self.pending > 0 => self.take_penalty(Cause::Penalty),
            Move::Draw => {
                self.phase = Phase::Drawn(Slot(self.next_slot));
                self.top_is_fresh = false;
                self.owe(seat, 1, Cause::Turn);
            }
            Move::Pass => self.pass(seat),
            Move::Challenge => {
                self.phase = Phase::Challenged;
                self.concede_if_unprovable();
            }
            Move::Colour(colour) => self.name_colour(seat, colour),
            Move::Call => self.call(seat),
            Move::Catch => {
                if let Phase::Window { catchers, .. } = &mut self.phase {
                    catchers.insert(seat);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn play_card(&mut self, seat: Seat, slot: Slot, card: Card, colour: Colour) {
        let hand = &mut self.hands[seat.index()];
        take_out(hand, slot);
        let held = hand.len();
        let before = self.colour.replace(colour);
        self.dry_passes = 0;
        self.history.push(Event::Played {
            seat,
            slot,
            card,
            colour,
        });

        let rank = card.rank();
        if rank == Rank::Reverse {
            self.reverse();
        }
        self.end_turn();
        match rank {
            Rank::Skip => self.skip(),
            Rank::Reverse if self.seats == 2 => self.skip(),
            Rank::DrawTwo => self.add_penalty(seat, 2),
            Rank::WildFour => {
                self.add_penalty(seat, 4);
                self.wild_four = before
                    .filter(|_| self.options.challenge)
                    .map(|colour| WildFour {
                        seat,
                        colour,
                        held,
                        provable: true,
                    });
            }
            Rank::Number(_) | Rank::Reverse | Rank::Wild => {}
        }
    }

    #[inline(always)]
    pub(super) fn after_play(&mut self, seat: Seat, uno: bool) {
        match self.hand(seat).len() {
            0 => {
                self.called.remove(seat);
                self.decide_deal();
                if self.pending > 0 {
                    self.charge_pending(self.turn(), Cause::Penalty);
                }
            }
            1 if uno => self.call(seat),
            1 => {
                self.phase = Phase::Window {
                    seat,
                    catchers: Seats::NONE,
                }
            }
            _ => {}
        }
    }

    fn add_penalty(&mut self, seat: Seat, cards: u8) {
        let total = self.pending.saturating_add(cards);
        if self.pending > 0 {
            self.history.push(Event::Stacked { seat, total });
        }
        self.pending = total;
    }

    /// The seat whose turn it is draws all that is pending, and loses the turn.
    pub(super) fn take_penalty(&mut self, cause: Cause) {
        let seat = self.turn();
        self.end_turn();
        self.charge_pending(seat, cause);
    }

    fn charge_pending(&mut self, seat: Seat, cause: Cause) {
        let cards = std::mem::take(&mut self.pending);
        self.wild_four = None;
        self.top_is_fresh = false;
        self.owe(seat, cards, cause);
    }

    fn pass(&mut self, seat: Seat) {
        self.history.push(Event::Passed(seat));
        self.top_is_fresh = false;
        self.end_idle_turn();
    }

    /// A seat that is away cannot be caught, takes a penalty, and otherwise loses its turn.
    pub(super) fn go_on_without(&mut self, away: Seats) -> bool {
        let seat = self.turn();
        match self.phase() {
            Phase::Window { seat: late, .. } if away.contains(late) => self.phase = Phase::Turn,
            _ if !away.contains(seat) => return false,
            Phase::NameColour => self.name_colour(seat, Colour::ALL[0]),
            Phase::Turn if self.pending > 0 => self.take_penalty(Cause::Penalty),
            Phase::Turn | Phase::Drawn(_) => {
                self.history.push(Event::Missed(seat));
                self.end_idle_turn();
            }
            _ => return false,
        }
        true
    }

    fn name_colour(&mut self, seat: Seat, colour: Colour) {
        self.colour = Some(colour);
        self.phase = Phase::Turn;
        self.history.push(Event::ColourNamed { seat, colour });
    }

    fn end_idle_turn(&mut self) {
        if self.phase == Phase::Turn && !self.can_draw() {
            self.dry_passes += 1;
        }
        self.end_turn();
        if self.dry_passes == self.seats {
            self.decide_deal();
        }
    }

    fn call(&mut self, seat: Seat) {
        self.called.insert(seat);
        self.history.push(Event::Called(seat));
    }

    #[inline]
    fn end_turn(&mut self) {
        self.place = self.next_place();
        self.phase = Phase::Turn;
    }

    pub(super) fn skip(&mut self) {
        self.history.push(Event::Skipped(self.turn()));
        self.end_turn();
    }

    pub(super) fn reverse(&mut self) {
        self.direction = match self.direction {
            Direction::Forward => Direction::Backward,
            Direction::Backward => Direction::Forward,
        };
        self.history.push(Event::Reversed);
    }

    pub(super) fn close_window(&mut self, seat: Seat, catchers: Seats) {
        self.phase = Phase::Turn;
        if !catchers.is_empty() && !self.called.contains(seat) {
            self.history.push(Event::Caught { seat, by: catchers });
            self.owe(seat, CAUGHT_CARDS, Cause::Caught);
        }
    }

    /// Ends a challenge that the accused is in no position to answer.
    pub(super) fn concede_if_unprovable(&mut self) {
        let unprovable = |four: WildFour| !four.provable || self.absent.contains(four.seat);
        if self.phase == Phase::Challenged && self.wild_four.is_some_and(unprovable) {
            self.judge_challenge(false);
        }
    }

    pub(super) fn judge_challenge(&mut self, honest: bool) {
        let Some(WildFour { seat: accused, .. }) = self.wild_four else {
            return;
        };
        self.history.push(Event::Challenged {
            by: self.turn(),
            accused,
            bluff: !honest,
        });
        if honest {
            self.pending += LOST_CHALLENGE_CARDS;
            self.take_penalty(Cause::LostChallenge);
        } else {
            self.phase = Phase::Turn;
            self.charge_pending(accused, Cause::Bluffed);
        }
    }
}

#[inline]
pub(super) fn colour_after(card: Card, named: Option<Colour>) -> Result<Colour, Error> {
    match (card.colour(), named) {
        (Some(colour), None) | (None, Some(colour)) => Ok(colour),
        (None, None) => Err(Error::ColourMissing),
        (Some(_), Some(_)) => Err(Error::ColourUnwanted),
    }
}

/// Removes a slot from a hand, which is in ascending order, with no branch on where it is.
#[inline]
pub(super) fn take_out(hand: &mut Vec<Slot>, slot: Slot) {
    for place in 1..hand.len() {
        hand[place - 1] = hand[place - usize::from(hand[place - 1] < slot)];
    }
    hand.pop();
}

#[inline]
pub(super) fn refuse_if(refused: bool, error: Error) -> Result<(), Error> {
    if refused { Err(error) } else { Ok(()) }
}
