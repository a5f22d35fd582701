//! Bots against bots, to measure them.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::bots::{self, baseline};
use super::{Error, Move, Options, Uno};
use crate::rng::Rng;
use crate::rules::{BotLevel, Need, Rules, Seat, Seats, SeededGame, Version, View};

/// A bot jumps in if it is quicker than this, which is how long one thinks at the usual pace.
const TURN: Duration = Duration::from_millis(1200);

/// A bot of the arena, where everyone calls UNO.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entrant {
    Bot(BotLevel),
    /// Plays any playable card and names any colour. It never bluffs or challenges.
    Random,
    /// Plays any playable coloured card; else a Wild, naming any colour; else a +4, naming its
    /// commonest. It never challenges.
    Simple,
}

impl Entrant {
    pub(crate) const ALL: [Self; 5] = [
        Self::Bot(BotLevel::Easy),
        Self::Bot(BotLevel::Normal),
        Self::Bot(BotLevel::Hard),
        Self::Random,
        Self::Simple,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bot(BotLevel::Easy) => "easy",
            Self::Bot(BotLevel::Normal) => "normal",
            Self::Bot(BotLevel::Hard) => "hard",
            Self::Random => "random",
            Self::Simple => "simple",
        }
    }

    #[inline]
    fn turn_move(self, view: View<'_, Uno>, rng: &mut Rng) -> Option<Move> {
        match self {
            Self::Bot(level) => bots::turn_move(view, level, rng),
            Self::Random => baseline::random(view, rng),
            Self::Simple => baseline::simple(view, rng),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Entrant {
    type Err = UnknownEntrant;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|entrant| entrant.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| UnknownEntrant(text.into()))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a bot: write easy, normal, hard, random or simple")]
pub struct UnknownEntrant(String);

/// A run of games, the same for the same seed. The entrants move on one seat after each.
#[derive(Debug, Clone)]
pub struct Arena {
    options: Options,
    entrants: Vec<Entrant>,
    wins: Vec<u64>,
    /// Which entrant has the first seat.
    first: usize,
    /// Apart from `choices`, so that different bots meet the same deals.
    deals: Rng,
    choices: Rng,
}

impl Arena {
    pub fn new(options: Options, entrants: &[Entrant], seed: u64) -> Result<Self, Error> {
        Uno::new(
            &options,
            u8::try_from(entrants.len()).unwrap_or(u8::MAX),
            Version::LATEST,
        )?;
        let mut deals = Rng::from_number(seed);
        Ok(Self {
            options,
            entrants: entrants.to_vec(),
            wins: vec![0; entrants.len()],
            first: 0,
            choices: Rng::from_seed(deals.bytes()),
            deals,
        })
    }

    pub fn play(&mut self, games: u64) {
        let seats = self.entrants.len();
        for _ in 0..games {
            for seat in self.play_one().iter() {
                self.wins[(self.first + seat.index()) % seats] += 1;
            }
            self.first = (self.first + 1) % seats;
            self.entrants.rotate_left(1);
        }
    }

    /// Each entrant's wins so far, in the order given. A shared win counts for all who share it.
    pub fn wins(&self) -> &[u64] {
        &self.wins
    }

    /// Lets the quickest bot jump in, and tells whether one did.
    #[inline(never)]
    fn jump(&mut self, game: &mut SeededGame<Uno>) -> bool {
        let jumps = (0..)
            .map(Seat)
            .zip(&self.entrants)
            .filter_map(|(seat, entrant)| {
                let level = match entrant {
                    Entrant::Bot(level) => *level,
                    Entrant::Random | Entrant::Simple => BotLevel::Easy,
                };
                let (mv, delay) =
                    bots::jump_and_call(game.view(Some(seat)), level, &mut self.choices)?;
                (delay < TURN).then_some((delay, seat, mv))
            });
        let first = jumps.min_by_key(|jump| jump.0);
        first.is_some_and(|(_, seat, mv)| game.play(seat, &mv).is_ok())
    }

    fn play_one(&mut self) -> Seats {
        let state = Uno::new(&self.options, self.entrants.len() as u8, Version::LATEST)
            .expect("checked in new");
        let mut game = SeededGame::new(state, Rng::from_seed(self.deals.bytes()));
        loop {
            while self.options.jump_in && self.jump(&mut game) {}
            match game.state().need() {
                Need::Move(seat) => {
                    let mv = self.entrants[seat.index()]
                        .turn_move(game.view(Some(seat)), &mut self.choices)
                        .expect("a bot has a move on its turn");
                    game.play(seat, &mv).expect("bots make legal moves");
                }
                Need::NewDeck { .. } => game.next_deal(),
                _ => return game.state().winners().expect("calls leave no window open"),
            }
        }
    }
}
