//! What one seat may know: the public state and some faces.

use super::{Audience, CardId, Conduct, Handover, Seat, Slot};

/// The faces that a dealer has learnt in this deal, each with who is entitled to it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Faces {
    slots: Vec<Option<(CardId, Audience)>>,
    /// The hand that each seat last handed over.
    handed: Vec<(Seat, CardId, Audience)>,
}

impl Faces {
    #[inline]
    pub(crate) fn set(&mut self, slot: Slot, card: CardId, audience: Audience) {
        if self.slots.len() <= slot.index() {
            self.slots.resize(slot.index() + 1, None);
        }
        self.slots[slot.index()] = Some((card, audience));
    }

    pub(crate) fn clear(&mut self) {
        self.slots.clear();
        self.handed.clear();
    }

    pub(crate) fn note_handed(&mut self, giver: Seat, card: CardId, audience: Audience) {
        self.handed.push((giver, card, audience));
    }

    /// Shows a hand to its new holder alone, and lets the old one remember it.
    pub(crate) fn hand_over(&mut self, handover: &Handover) {
        self.handed.retain(|handed| handed.0 != handover.from);
        for slot in &handover.slots {
            if let Some(card) = self.peek(*slot) {
                self.set(*slot, card, Audience::Only(handover.to));
                self.note_handed(handover.from, card, Audience::Only(handover.from));
            }
        }
    }

    /// The face whoever holds it. For dealers only.
    #[inline]
    pub(crate) fn peek(&self, slot: Slot) -> Option<CardId> {
        Some((*self.slots.get(slot.index())?)?.0)
    }

    /// Shows every face to everyone, at the end of a deal.
    pub(crate) fn turn_up(&mut self) {
        for (_, audience) in self.slots.iter_mut().flatten() {
            *audience = Audience::Everyone;
        }
        for (_, _, audience) in &mut self.handed {
            *audience = Audience::Everyone;
        }
    }

    #[inline]
    fn seen_by(&self, slot: Slot, seat: Option<Seat>) -> Option<CardId> {
        let (card, audience) = (*self.slots.get(slot.index())?)?;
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

    /// The cards that the viewer last handed over in this deal.
    pub(crate) fn handed_over(&self) -> impl Iterator<Item = CardId> {
        let own = |handed: &&(Seat, CardId, Audience)| {
            Some(handed.0) == self.seat && handed.2.includes(self.seat)
        };
        self.faces.handed.iter().filter(own).map(|handed| handed.1)
    }

    /// What `seat` knew of a position whose hands are open, as in a replay. `None` if its own
    /// hand is not.
    pub fn as_seen_by(&self, seat: Seat) -> Option<Snapshot<G>>
    where
        G: Conduct,
    {
        let mut faces = Faces::default();
        for slot in self.state.held(seat) {
            faces.set(*slot, self.face(*slot)?, Audience::Only(seat));
        }
        let own =
            |handed: &&(Seat, CardId, Audience)| handed.0 == seat && handed.2.includes(self.seat);
        faces.handed.extend(self.faces.handed.iter().filter(own));
        Some(Snapshot {
            state: self.state.clone(),
            seat: Some(seat),
            faces,
        })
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
        let handed = self.faces.handed.iter().copied();
        Snapshot {
            state: self.state.clone(),
            seat: self.seat,
            faces: Faces {
                slots: self.faces.slots.iter().map(visible).collect(),
                handed: handed.filter(|it| it.2.includes(self.seat)).collect(),
            },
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
