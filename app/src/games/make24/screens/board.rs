//! An answer in the making, tapped together or typed.

use wildsum_engine::catalog::make24::{self, Draft, Equation, Hand, Op, Ratio, Refusal, TARGET};

/// What lies in the place of one dealt card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Place {
    Holds(Equation),
    MergedInto(usize),
}

#[derive(Debug, Clone)]
pub struct Board {
    hand: Hand,
    places: Vec<Place>,
    selected: Option<usize>,
    op: Option<Op>,
    /// The places before each merge, and which of them was selected.
    history: Vec<(Vec<Place>, usize)>,
    /// While there is any, it is the answer, and taps add to it.
    pub text: String,
}

impl Board {
    pub fn new(hand: Hand) -> Self {
        Self {
            hand,
            places: Equation::leaves(&hand).map(Place::Holds).collect(),
            selected: None,
            op: None,
            history: Vec::new(),
            text: String::new(),
        }
    }

    pub fn hand(&self) -> Hand {
        self.hand
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub fn op(&self) -> Option<Op> {
        self.op
    }

    pub fn is_typed(&self) -> bool {
        !self.text.is_empty()
    }

    pub fn is_untouched(&self) -> bool {
        !self.is_typed() && self.history.is_empty() && self.selected.is_none()
    }

    pub fn equation_at(&self, place: usize) -> Option<Equation> {
        match self.places[place] {
            Place::Holds(equation) => Some(equation),
            Place::MergedInto(_) => None,
        }
    }

    fn equations(&self) -> impl Iterator<Item = Equation> {
        (0..self.places.len()).filter_map(|place| self.equation_at(place))
    }

    /// The place that now holds what was dealt to `place`.
    pub fn holder(&self, place: usize) -> usize {
        match self.places[place] {
            Place::Holds(_) => place,
            Place::MergedInto(next) => self.holder(next),
        }
    }

    /// Whether every card has been merged into one.
    pub fn is_merged(&self) -> bool {
        self.equations().count() == 1
    }

    /// For each place, whether its card is in the typed text.
    pub fn typed_cards(&self) -> Vec<bool> {
        let mut unused = Draft::of(&self.text, &self.hand).unused;
        let mut typed: Vec<_> = (self.hand.cards().iter().rev())
            .map(|card| unused.pop_if(|last| last == card).is_none())
            .collect();
        typed.reverse();
        typed
    }

    /// Selects a card, or merges the selected one into it. Says whether it merged.
    pub fn tap_card(&mut self, place: usize) -> Result<bool, Refusal> {
        let Some(right) = self.equation_at(place) else {
            return Ok(false);
        };
        if self.is_typed() {
            self.text += &right.to_string();
            return Ok(false);
        }
        let left = self.selected.filter(|&from| from != place);
        let left = left.and_then(|from| Some((from, self.equation_at(from)?)));
        let Some(((from, left), op)) = left.zip(self.op) else {
            self.selected = Some(place).filter(|_| self.selected != Some(place));
            self.op = None;
            return Ok(false);
        };
        let merged = left.join(op, right)?;
        self.history.push((self.places.clone(), from));
        self.places[from] = Place::MergedInto(place);
        self.places[place] = Place::Holds(merged);
        (self.selected, self.op) = (Some(place), None);
        Ok(true)
    }

    /// Says whether there was a card for the operator to follow.
    pub fn tap_op(&mut self, op: Op) -> bool {
        if self.is_typed() {
            self.text.push(op.symbol());
        } else if self.selected.is_some() && !self.is_merged() {
            self.op = Some(op).filter(|_| self.op != Some(op));
        } else {
            return false;
        }
        true
    }

    /// Takes back the last character, the operator, or the last merge.
    pub fn undo(&mut self) {
        if self.text.pop().is_some() || self.op.take().is_some() {
            return;
        }
        self.selected = self.history.pop().map(|(places, from)| {
            self.places = places;
            from
        });
    }

    /// Lays the cards out as they were dealt, and keeps the text.
    pub fn unmerge(&mut self) {
        *self = Self {
            text: std::mem::take(&mut self.text),
            ..Self::new(self.hand)
        };
    }

    pub fn answer(&self) -> Result<Equation, Refusal> {
        if self.is_typed() {
            return make24::check(&self.text, &self.hand);
        }
        let merged = self.equations().filter(|made| made.ops().count() > 0);
        let longest = merged.max_by_key(|made| made.ops().count());
        let longest = longest.ok_or(Refusal::Empty)?;
        longest.check(&self.hand).map(|()| longest)
    }

    /// The points of the operators chosen so far.
    pub fn points(&self) -> u32 {
        if self.is_typed() {
            return Draft::of(&self.text, &self.hand).points;
        }
        make24::points(self.equations().flat_map(Equation::ops).chain(self.op))
    }

    /// What the text or the selected card makes, and how.
    pub fn working(&self) -> Option<(String, Option<Ratio>)> {
        if self.is_typed() {
            let read = Equation::read(&self.text, &self.hand).ok()?;
            return Some((read.to_string(), Some(read.value())));
        }
        let equation = self.equation_at(self.selected?)?;
        Some(match self.op {
            Some(op) => (format!("{} {} …", equation.value(), op.symbol()), None),
            None => (
                equation.to_string(),
                equation.ops().next().map(|_| equation.value()),
            ),
        })
    }

    /// The place of the card that makes 24 from all the cards.
    pub fn winning_place(&self) -> Option<usize> {
        let wins = |made: Equation| self.is_merged() && made.value() == Ratio::whole(TARGET);
        (0..self.places.len()).find(|&place| self.equation_at(place).is_some_and(wins))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn merge(board: &mut Board, from: usize, op: Op, to: usize) -> Result<bool, Refusal> {
        if board.selected() != Some(from) {
            board.tap_card(from)?;
        }
        assert!(board.tap_op(op));
        board.tap_card(to)
    }

    #[test]
    fn merges_are_exact_and_undo_takes_them_back() {
        let mut board = Board::new("3 3 8 8".parse().unwrap());
        assert!(!board.tap_op(Op::Add));
        merge(&mut board, 2, Op::Divide, 0).unwrap();
        assert_eq!(board.equation_at(0).unwrap().value().to_string(), "8/3");
        merge(&mut board, 1, Op::Subtract, 0).unwrap();
        assert_eq!(
            (board.points(), board.answer()),
            (4, Err(Refusal::Unused(vec![8])))
        );
        merge(&mut board, 0, Op::Divide, 3).unwrap();
        assert_eq!(board.answer().unwrap_err().to_string(), "this makes 1/24");
        board.undo();
        merge(&mut board, 3, Op::Divide, 0).unwrap();
        assert_eq!(board.answer().unwrap().to_string(), "8÷(3−8÷3)");
        assert_eq!((board.points(), board.winning_place()), (9, Some(0)));
    }

    #[test]
    fn a_division_by_zero_does_not_merge() {
        let mut board = Board::new("3 3 8 8".parse().unwrap());
        merge(&mut board, 0, Op::Subtract, 1).unwrap();
        assert_eq!(
            merge(&mut board, 2, Op::Divide, 1),
            Err(Refusal::DivisionByZero)
        );
        assert_eq!(board.holder(2), 2);
    }

    #[test]
    fn taps_add_to_typed_text() {
        let mut board = Board::new("8 3 8 3".parse().unwrap());
        board.text.push('(');
        board.tap_card(3).unwrap();
        board.tap_op(Op::Multiply);
        assert_eq!(board.text, "(3×");
        assert_eq!(board.typed_cards(), [false, true, false, false]);
    }
}
