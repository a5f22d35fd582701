//! A game on one device, whose record is its seed and what was done. It proves nothing.

use borsh::{BorshDeserialize, BorshSerialize};

use super::file::Reader;
use super::{MAX_HEIGHT, RecordError, Refusal};
use crate::catalog::{self, AnyGame, Move, Options, Played};
use crate::hash::{Hash, encode};
use crate::rng::Rng;
use crate::rules::{BotLevel, Game, Seat, SeededGame};
use crate::text::Name;

const MAGIC: &[u8] = b"wildsum offline game\n";
const VERSION: u16 = 1;

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct OfflineSeat {
    pub name: Name,
    pub bot: Option<BotLevel>,
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Action {
    Move(Seat, Move),
    CloseWindow,
    NextDeal,
}

#[derive(Debug, Clone, BorshSerialize, BorshDeserialize)]
struct Header {
    options: Options,
    seats: Vec<OfflineSeat>,
    seed: [u8; 32],
}

/// A seeded game that keeps its own record.
#[derive(Debug, Clone)]
pub struct OfflineGame {
    header: Header,
    dealer: SeededGame<AnyGame>,
    record: Vec<u8>,
}

impl OfflineGame {
    pub fn new(
        options: Options,
        seats: Vec<OfflineSeat>,
        seed: [u8; 32],
    ) -> Result<Self, catalog::Error> {
        let state = AnyGame::new(&options, u8::try_from(seats.len()).unwrap_or(u8::MAX))?;
        let header = Header {
            options,
            seats,
            seed,
        };
        Ok(Self {
            dealer: SeededGame::new(state, Rng::from_seed(seed)),
            record: [MAGIC, &encode(&(VERSION, &header))].concat(),
            header,
        })
    }

    pub(crate) fn is_record(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    /// Plays a record again, showing `visit` the opening deal and then each action with its move.
    pub fn open(
        bytes: &[u8],
        mut visit: impl FnMut(&Self, Option<&Action>, Option<Played>),
    ) -> Result<Self, RecordError> {
        let mut reader = Reader::open(bytes, MAGIC, VERSION)?;
        let Header {
            options,
            seats,
            seed,
        } = reader.read()?;
        let mut game = Self::new(options, seats, seed).map_err(super::GenesisError::Rules)?;
        visit(&game, None, None);
        for height in 0..MAX_HEIGHT {
            if reader.is_empty() {
                return Ok(game);
            }
            let action = reader.read()?;
            let played = game.act(&action).map_err(Refusal::Illegal);
            let played = played.map_err(|why| RecordError::Entry { height, why })?;
            visit(&game, Some(&action), played);
        }
        Err(RecordError::TooLarge)
    }

    /// A refused move changes nothing.
    pub fn act(&mut self, action: &Action) -> Result<Option<Played>, catalog::Error> {
        let mut played = None;
        match action.clone() {
            Action::Move(seat, mv) => {
                let view = self.dealer.view(Some(seat));
                let faces = view.faces(view.state.opens(seat, &mv)?);
                self.dealer.play(seat, &mv)?;
                played = Some(Played { seat, mv, faces });
            }
            Action::CloseWindow => self.dealer.close_window(),
            Action::NextDeal => self.dealer.next_deal(),
        }
        self.record.extend(encode(action));
        Ok(played)
    }

    pub fn dealer(&self) -> &SeededGame<AnyGame> {
        &self.dealer
    }

    pub(crate) fn options(&self) -> &Options {
        &self.header.options
    }

    pub fn seats(&self) -> &[OfflineSeat] {
        &self.header.seats
    }

    pub fn id(&self) -> Hash {
        Hash::of("offline game", &self.header)
    }

    pub fn record(&self) -> &[u8] {
        &self.record
    }
}
