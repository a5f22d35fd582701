//! Which faces of the encrypted deck someone knows.

use super::Referee;
use crate::deck::{HiddenCard, Holding};
use crate::rules::{Audience, CardId, Faces, Seat, View};

/// The faces known at one place in the log.
#[derive(Debug, Clone, Default)]
pub struct Sight(Faces);

impl Sight {
    /// What a spectator or the witness knows.
    pub fn public(referee: &Referee) -> Self {
        Self::new(referee, |_| None)
    }

    /// The public faces, and those that `open` can read.
    pub(crate) fn new(
        referee: &Referee,
        mut open: impl FnMut(&HiddenCard) -> Option<(CardId, Audience)>,
    ) -> Self {
        let mut faces = Faces::default();
        for (slot, holding) in referee.deck().slots() {
            let known = match holding {
                Holding::Shown(card) => Some((*card, Audience::Everyone)),
                Holding::Hidden(card) | Holding::Parked(card) => open(card),
                Holding::Owed(_) => None,
            };
            if let Some((card, audience)) = known {
                faces.set(slot, card, audience);
            }
        }
        for card in referee.deck().handed() {
            if let Some((face, audience)) = open(card) {
                faces.note_handed(card.holder, face, audience);
            }
        }
        Self(faces)
    }

    /// `state` as `seat` sees it. The host of a bot sees its cards only through the bot's seat.
    pub fn view<'a, G>(&'a self, state: &'a G, seat: Option<Seat>) -> View<'a, G> {
        View::new(state, seat, &self.0)
    }
}
