//! What one seat may know: the public state and some faces.

use super::{Audience, CardId, Seat, Slot};

/// The faces that a dealer has learnt in this deal, each with who is entitled to it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Faces(Vec<Option<(CardId, Audience)>>);

impl Faces {
    #[inline]
    pub(crate) fn set(&mut self, slot: Slot, card: CardId, audience: Audience) {
        if self.0.len() <= slot.index() {
            self.0.resize(slot.index() + 1, None);
        }
        self.0[slot.index()] = Some((card, audience));
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// The face whoever holds it. For dealers only.
    #[inline]
    pub(crate) fn peek(&self, slot: Slot) -> Option<CardId> {
        Some((*self.0.get(slot.index())?)?.0)
    }

    /// Shows every face to everyone, at the end of a deal.
    pub(crate) fn turn_up(&mut self) {
        for (_, audience) in self.0.iter_mut().flatten() {
            *audience = Audience::Everyone;
        }
    }

    #[inline]
    fn seen_by(&self, slot: Slot, seat: Option<Seat>) -> Option<CardId> {
        let (card, audience) = (*self.0.get(slot.index())?)?;
        audience.includes(seat).then_some(card)
    }
}

/// The game as one seat, or a spectator, sees it. Screens and bots get nothing else.
#[derive(Debug)]
pub struct View<'a, G> {
    pub state: &'a G,
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    faces: &'a Faces,
}

impl<G> Clone for View<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G> Copy for View<'_, G> {}

impl<'a, G> View<'a, G> {
    pub(crate) fn new(state: &'a G, seat: Option<Seat>, faces: &'a Faces) -> Self {
        Self { state, seat, faces }
    }

    /// The card in `slot`, if this viewer may see it.
    #[inline]
    pub fn face(&self, slot: Slot) -> Option<CardId> {
        self.faces.seen_by(slot, self.seat)
    }

    /// The cards in `slots` that this viewer may see.
    pub fn faces(&self, slots: &[Slot]) -> Vec<CardId> {
        slots.iter().filter_map(|slot| self.face(*slot)).collect()
    }

    /// The same knowledge over a narrower state, such as one variant of `AnyGame`.
    pub fn with<H>(&self, state: &'a H) -> View<'a, H> {
        View::new(state, self.seat, self.faces)
    }

    /// An owned copy that holds only what this viewer may see.
    pub fn snapshot(&self) -> Snapshot<G>
    where
        G: Clone,
    {
        let visible = |face: &Option<(CardId, Audience)>| face.filter(|f| f.1.includes(self.seat));
        Snapshot {
            state: self.state.clone(),
            seat: self.seat,
            faces: Faces(self.faces.0.iter().map(visible).collect()),
        }
    }
}

/// A [`View`] that can be kept or sent to another thread.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Snapshot<G> {
    state: G,
    seat: Option<Seat>,
    faces: Faces,
}

impl<G> Snapshot<G> {
    pub fn view(&self) -> View<'_, G> {
        View::new(&self.state, self.seat, &self.faces)
    }
}
