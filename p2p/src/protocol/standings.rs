//! How everyone has done in a room's games.

use std::cmp::Reverse;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::AnyGame;
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::Occupant;
use wildsum_engine::rules::{Conduct, Seat, Seats};
use wildsum_engine::text::Name;

/// Beyond this many people, the last in the standings is forgotten.
const MAX_LINES: usize = 64;

/// One person's evening.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    pub player: PlayerKey,
    pub name: Name,
    pub games: u32,
    pub wins: u32,
    /// In games that are played for points, such as Uno.
    pub points: u32,
}

/// What one game adds to the standings.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Outcome {
    pub game: Hash,
    winners: Seats,
    points: Vec<u32>,
    /// In a race, which has no seats to go by: everyone, and whether they won.
    racers: Vec<(PlayerKey, Name, bool)>,
}

impl Outcome {
    /// What a bot has done in the seats of those who `left` is not theirs.
    pub fn new(game: Hash, state: &AnyGame, seats: usize, winners: Seats, left: Seats) -> Self {
        let points = |seat| match left.contains(seat) {
            true => 0,
            false => state.standing_points(seat),
        };
        Self {
            game,
            winners: winners - left,
            points: Seats::all(seats as u8).iter().map(points).collect(),
            racers: Vec::new(),
        }
    }

    pub fn of_race<'a>(
        game: Hash,
        racers: impl Iterator<Item = (PlayerKey, &'a Name, bool)>,
    ) -> Self {
        Self {
            game,
            winners: Seats::NONE,
            points: Vec::new(),
            racers: Vec::from_iter(racers.map(|(key, name, won)| (key, name.clone(), won))),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
struct Line {
    player: PlayerKey,
    name: Name,
    games: u32,
    wins: u32,
    points: u32,
}

/// Best first.
#[derive(Debug, Clone, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Standings {
    pub games: u32,
    lines: Vec<Line>,
}

impl Standings {
    pub fn add(&mut self, seats: &[Occupant], outcome: &Outcome) {
        self.games = self.games.saturating_add(1);
        let seated = (0..).map(Seat).zip(seats).zip(&outcome.points);
        let seated = seated.filter_map(|((seat, who), points)| {
            Some((
                who.key()?,
                who.name(),
                outcome.winners.contains(seat),
                *points,
            ))
        });
        let racers = outcome.racers.iter().take(MAX_LINES);
        let racers = racers.map(|(key, name, won)| (*key, name, *won, 0));
        for (player, name, won, points) in seated.chain(racers) {
            let earlier = self.lines.iter().find(|line| line.player == player);
            let (games, wins, total) =
                earlier.map_or((0, 0, 0), |line| (line.games, line.wins, line.points));
            self.lines.retain(|line| line.player != player);
            self.lines.push(Line {
                player,
                name: name.clone(),
                games: games.saturating_add(1),
                wins: wins.saturating_add(won.into()),
                points: total.saturating_add(points),
            });
        }
        self.lines
            .sort_by_key(|line| (Reverse((line.wins, line.points)), line.games, line.player));
        self.lines.truncate(MAX_LINES);
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerKey> {
        self.lines.iter().map(|line| line.player)
    }

    pub fn has(&self, player: PlayerKey) -> bool {
        self.players().any(|key| key == player)
    }

    pub fn is_sound(&self) -> bool {
        self.lines.len() <= MAX_LINES
    }

    /// Whether more games could have led from `earlier` to these standings.
    pub fn follows(&self, earlier: &Self) -> bool {
        let has_grown = |old: &Line| {
            self.lines.iter().any(|new| {
                new.player == old.player
                    && new.games >= old.games
                    && new.wins >= old.wins
                    && new.points >= old.points
            })
        };
        self.games > earlier.games && earlier.lines.iter().all(has_grown)
    }

    pub fn view(&self) -> Vec<Standing> {
        let view = |line: &Line| Standing {
            player: line.player,
            name: line.name.clone(),
            games: line.games,
            wins: line.wins,
            points: line.points,
        };
        self.lines.iter().map(view).collect()
    }
}
