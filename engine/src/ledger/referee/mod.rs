//! The public state of an online game: the rules, the deck, and who owes what.

mod apply;
mod check;
mod drops;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use check::{Accepted, Refusal};

use super::{Anchor, Genesis, GenesisError, Rank, SignedGenesis};
use crate::catalog::AnyGame;
use crate::deck::{Context, Dealing, Deck, Holding};
use crate::rules::{Audience, Need, Rules, Seat, Seats};

/// What the log needs next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Round {
    /// Every live seat publishes a key for a new deal.
    Keys,
    Shuffle(Seat),
    /// Every live seat acknowledges the log.
    Ack,
    /// The same, with the tokens that deal some cards.
    Tokens,
    /// A move for this seat, by its keeper.
    Move(Seat),
    /// Every live seat acknowledges, and then the face-up bot in this seat moves.
    StandIn(Seat),
    /// Every live seat acknowledges, with its moves in the window.
    Window,
    /// The keeper of this seat proves that it holds none of some cards, or concedes.
    HoldsNone(Seat),
    /// The two rounds of a re-key that follow its shuffles.
    Blind,
    Tags,
    /// Every live seat reveals its key, to end the deal.
    Reveal,
    Over,
}

/// The one verifier. A refused message or entry leaves it as it was, and it is cheap to clone.
#[derive(Debug, Clone)]
pub struct Referee {
    genesis: Arc<Genesis>,
    at: Anchor,
    settled: Anchor,
    common: Anchor,
    /// The state before the last entry, if that was a drop.
    before_drop: Option<Arc<Self>>,
    rank: Rank,
    round: Round,
    /// The size of the record so far.
    bytes: usize,
    game: AnyGame,
    deck: Deck,
    /// How many deals have had their keys.
    deals: u32,
    /// Who has yet to shuffle the pile.
    shufflers: Seats,
    /// The re-key's next round, once its shuffles are done.
    rekey: Option<Round>,
    unacknowledged: bool,
    nonces_open: bool,
    live: Seats,
    epoch: u32,
    drops: u32,
    /// Leavers are replaced by face-up bots, and the last person wins by forfeit.
    rated: bool,
    /// The opening shuffles are done.
    counts: bool,
    /// Nothing has happened that would stop the witness from sealing the game.
    ratable: bool,
    /// Who was dropped before the game was decided.
    left: Seats,
    /// The result of a game that the rules did not finish.
    cut_short: Option<Seats>,
}

impl Referee {
    pub fn new(signed: &SignedGenesis) -> Result<Self, GenesisError> {
        let (genesis, game) = signed.check()?;
        let genesis = Arc::new(genesis);
        let id = genesis.id();
        let at = Anchor {
            game: id,
            height: 0,
            head: id,
        };
        Ok(Self {
            at,
            settled: at,
            common: at,
            before_drop: None,
            rank: Rank::default(),
            round: Round::Keys,
            bytes: 0,
            game,
            deck: Deck::new(0, BTreeMap::new()),
            deals: 0,
            shufflers: Seats::NONE,
            rekey: None,
            unacknowledged: false,
            nonces_open: false,
            live: genesis.people(),
            epoch: 0,
            drops: 0,
            rated: genesis.terms.witness.is_some(),
            counts: false,
            ratable: genesis.terms.witness.is_some(),
            left: Seats::NONE,
            cut_short: None,
            genesis,
        })
    }

    pub fn genesis(&self) -> &Genesis {
        &self.genesis
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// The end of the log.
    pub fn at(&self) -> Anchor {
        self.at
    }

    /// The latest place that every live seat has signed. No drop among them goes back past it.
    pub fn settled(&self) -> Anchor {
        self.settled
    }

    /// The place that a leave or an absence names. Every live seat has seen it settled, so it is
    /// in whichever log they go on from.
    pub fn common(&self) -> Anchor {
        self.common
    }

    pub fn rank(&self) -> Rank {
        self.rank
    }

    pub fn round(&self) -> Round {
        self.round
    }

    /// How many deals have begun.
    pub fn deals(&self) -> u32 {
        self.deals
    }

    /// The people who are still at the table.
    pub fn live(&self) -> Seats {
        self.live
    }

    pub fn dropped(&self) -> Seats {
        self.genesis.people() - self.live
    }

    /// The height at which a dropped player was last dealt in again, or 0. Evidence and stops
    /// from before it have expired.
    pub fn epoch(&self) -> u32 {
        self.epoch
    }

    /// Whether the game has a witness that would still seal it.
    pub fn is_ratable(&self) -> bool {
        self.ratable
    }

    /// Who was dropped before the game was decided, and has not been dealt in since.
    pub fn left(&self) -> Seats {
        self.left
    }

    /// The result, from the deciding move or the forfeit on.
    pub fn winners(&self) -> Option<Seats> {
        self.game.winners().or(self.cut_short)
    }

    /// Who owes a message in this round.
    pub fn owed(&self) -> Seats {
        match self.round {
            Round::Shuffle(seat) => seat.into(),
            Round::Move(seat) | Round::HoldsNone(seat) => self.keeper(seat).into_iter().collect(),
            Round::Over => Seats::NONE,
            _ => self.live,
        }
    }

    /// Who sees the cards of `seat` and signs its moves. Nobody does for a face-up bot.
    pub(crate) fn keeper(&self, seat: Seat) -> Option<Seat> {
        if self.live.contains(seat) {
            Some(seat)
        } else {
            self.live.first().filter(|_| !self.rated)
        }
    }

    /// The seats that `keeper` plays: its own, and any bots that it hosts.
    pub fn kept_by(&self, keeper: Seat) -> Seats {
        let seats = Seats::all(self.genesis.seats.len() as u8).iter();
        seats
            .filter(|seat| self.keeper(*seat) == Some(keeper))
            .collect()
    }

    pub(crate) fn deck(&self) -> &Deck {
        &self.deck
    }

    pub(crate) fn context(&self, seat: Seat) -> Context {
        Context {
            head: self.at.head,
            seat,
        }
    }

    pub(crate) fn wants_nonces(&self) -> bool {
        !self.nonces_open
    }

    /// The cards that the next tokens deal: replacements after a drop, then the rules' draws.
    pub(crate) fn dealings(&self) -> Vec<Dealing> {
        let owed = self
            .deck
            .slots()
            .filter_map(|(slot, holding)| match holding {
                Holding::Owed(holder) => Some((slot, Audience::Only(*holder))),
                _ => None,
            });
        let draws = match self.game.need() {
            Need::Deal(draws) => draws,
            _ => &[],
        };
        let dealing = |(slot, to)| Dealing {
            slot,
            hidden_for: match to {
                Audience::Only(holder) => self.keeper(holder).map(|keeper| (holder, keeper)),
                Audience::Everyone => None,
            },
        };
        owed.chain(draws.iter().map(|draw| (draw.slot, draw.to)))
            .map(dealing)
            .collect()
    }
}
