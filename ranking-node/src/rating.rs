//! Elo and points, in integer arithmetic so that every node gets the same figures.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::identity::PlayerKey;

/// Ratings are kept in thousandths, so that small gains are not rounded away.
const MILLI: i32 = 1000;
const START: i32 = 1000 * MILLI;
const K: i64 = 16 * MILLI as i64;
const WIN_POINTS: u32 = 25;
const LOSS_POINTS: u32 = 10;
const SETTLED_GAMES: u32 = 10;
const SETTLED_OPPONENTS: usize = 3;

/// Fixed-point numbers have this many bits after the point.
const FRACTION: u32 = 62;
const ONE: i128 = 1 << FRACTION;
/// 10^(−1/400,000): the odds of a player who is a thousandth of a point behind.
const STEP_ODDS: i128 = 4_611_659_471_505_097_162;

/// How a game ended for one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub enum Finish {
    Left,
    Lost,
    Won,
}

impl Finish {
    pub const ALL: &[Self] = &[Self::Left, Self::Lost, Self::Won];

    /// As a seal has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Lost => "lost",
            Self::Won => "won",
        }
    }

    /// This player's score against `other` in half points, if the two are rated against each other.
    pub fn halves_against(self, other: Self) -> Option<i128> {
        match self.cmp(&other) {
            std::cmp::Ordering::Greater => Some(2),
            std::cmp::Ordering::Less => Some(0),
            std::cmp::Ordering::Equal => (self == Self::Won).then_some(1),
        }
    }
}

/// One player's record in one game.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Tally {
    millis: i32,
    pub points: u32,
    pub games: u32,
    pub wins: u32,
    /// The first bytes of the keys met, until there are enough to settle the rating.
    opponents: Vec<[u8; 4]>,
}

impl Default for Tally {
    fn default() -> Self {
        Self {
            millis: START,
            points: 0,
            games: 0,
            wins: 0,
            opponents: Vec::new(),
        }
    }
}

impl Tally {
    pub fn rating(&self) -> i32 {
        (self.millis + MILLI / 2).div_euclid(MILLI)
    }

    pub fn provisional(&self) -> bool {
        self.games < SETTLED_GAMES || self.opponents.len() < SETTLED_OPPONENTS
    }

    fn meet(&mut self, opponent: PlayerKey) {
        let [a, b, c, d, ..] = opponent.0;
        if self.opponents.len() < SETTLED_OPPONENTS && !self.opponents.contains(&[a, b, c, d]) {
            self.opponents.push([a, b, c, d]);
        }
    }

    pub fn count(&mut self, finish: Finish) {
        self.games += 1;
        if finish == Finish::Won {
            self.wins += 1;
            self.points = self.points.saturating_add(WIN_POINTS);
        } else {
            self.points = self.points.saturating_sub(LOSS_POINTS);
        }
    }
}

/// The pairs of seats that a game rates, lower seat first.
pub fn rated_pairs(seats: &[(PlayerKey, Finish)]) -> impl Iterator<Item = (usize, usize)> {
    (0..seats.len())
        .flat_map(|b| (0..b).map(move |a| (a, b)))
        .filter(|&(a, b)| seats[a].1.halves_against(seats[b].1).is_some())
}

/// Each seat's tally after a game in which `pairs` count, or `None` for a seat in none of them.
pub fn rate(
    seats: &[(PlayerKey, Finish)],
    before: &[Tally],
    pairs: &[(usize, usize)],
) -> Vec<Option<Tally>> {
    let mut after = vec![None; seats.len()];
    for &(a, b) in pairs {
        let Some(halves) = seats[a].1.halves_against(seats[b].1) else {
            continue;
        };
        let gain = gain(before[a].millis, before[b].millis, halves, seats.len());
        after[a].get_or_insert_with(|| before[a].clone()).millis += gain;
        after[b].get_or_insert_with(|| before[b].clone()).millis -= gain;
    }
    for (tally, &(player, finish)) in after.iter_mut().zip(seats) {
        let Some(tally) = tally else { continue };
        tally.count(finish);
        for &(other, _) in seats.iter().filter(|(other, _)| *other != player) {
            tally.meet(other);
        }
    }
    after
}

/// What the first player takes from the second, in thousandths, rounded to the nearest.
fn gain(mine: i32, theirs: i32, halves: i128, seats: usize) -> i32 {
    let surprise = halves * ONE / 2 - expected_score(mine, theirs);
    let divisor = ONE * (seats as i128 - 1);
    let size = (surprise.abs() * i128::from(K) + divisor / 2) / divisor;
    (size * surprise.signum()) as i32
}

/// 1 / (1 + 10^((theirs − mine) / 400)).
fn expected_score(mine: i32, theirs: i32) -> i128 {
    let (mut odds, mut factor, mut gap) = (ONE, STEP_ODDS, mine.abs_diff(theirs));
    while gap > 0 {
        if gap & 1 == 1 {
            odds = (odds * factor) >> FRACTION;
        }
        factor = (factor * factor) >> FRACTION;
        gap >>= 1;
    }
    let favourite = (ONE << FRACTION) / (ONE + odds);
    if mine >= theirs {
        favourite
    } else {
        ONE - favourite
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use skillratings::Outcomes;
    use skillratings::elo::{EloConfig, EloRating, elo};

    use super::Finish::{Left, Lost, Won};
    use super::*;

    fn seats(finishes: &[Finish]) -> Vec<(PlayerKey, Finish)> {
        (0..)
            .map(|n| PlayerKey([n; 32]))
            .zip(finishes.iter().copied())
            .collect()
    }

    fn play(finishes: &[Finish], before: &[Tally]) -> Vec<Tally> {
        let seats = seats(finishes);
        let pairs: Vec<_> = rated_pairs(&seats).collect();
        rate(&seats, before, &pairs).into_iter().flatten().collect()
    }

    fn newcomers(finishes: &[Finish]) -> Vec<(i32, u32)> {
        let after = play(finishes, &vec![Tally::default(); finishes.len()]);
        after.iter().map(|t| (t.rating(), t.points)).collect()
    }

    fn rated(millis: i32) -> Tally {
        Tally {
            millis,
            ..Tally::default()
        }
    }

    #[test]
    fn a_first_win_gives_1008_and_25_points_at_any_table() {
        assert_eq!(newcomers(&[Won, Lost]), [(1008, 25), (992, 0)]);
        assert_eq!(
            newcomers(&[Lost, Won, Lost]),
            [(996, 0), (1008, 25), (996, 0)]
        );
        for losers in 1..10 {
            assert_eq!(
                newcomers(&[vec![Won], vec![Lost; losers]].concat())[0],
                (1008, 25)
            );
        }
    }

    #[test]
    fn stayers_beat_leavers_and_tied_winners_draw() {
        assert_eq!(
            newcomers(&[Won, Lost, Left]),
            [(1008, 25), (1000, 0), (992, 0)]
        );
        assert_eq!(
            newcomers(&[Won, Left, Left]),
            [(1008, 25), (996, 0), (996, 0)]
        );
        assert_eq!(
            newcomers(&[Won, Won, Lost]),
            [(1004, 25), (1004, 25), (992, 0)]
        );
    }

    #[test]
    fn a_loss_costs_ten_points_down_to_zero() {
        let mut tallies = play(&[Won, Lost], &[Tally::default(), Tally::default()]);
        for points in [15, 5, 0, 0] {
            tallies = play(&[Lost, Won], &tallies);
            assert_eq!(tallies[0].points, points);
        }
    }

    #[test]
    fn a_rating_settles_after_ten_games_against_three_opponents() {
        for (players, settles) in [(3, false), (4, true)] {
            let finishes = [vec![Won], vec![Lost; players - 1]].concat();
            let mut tallies = vec![Tally::default(); players];
            for _ in 0..10 {
                assert!(tallies[0].provisional());
                tallies = play(&finishes, &tallies);
            }
            assert_eq!(tallies[0].provisional(), !settles);
        }
    }

    proptest! {
        #[test]
        fn two_players_move_as_in_skillratings(a in 0..3_000_000, b in 0..3_000_000, draw: bool) {
            let real = |millis| EloRating { rating: f64::from(millis) / 1000.0 };
            let outcome = if draw { Outcomes::DRAW } else { Outcomes::WIN };
            let (expected, _) = elo(&real(a), &real(b), &outcome, &EloConfig { k: 16.0 });
            let after = play(&[Won, if draw { Won } else { Lost }], &[rated(a), rated(b)]);
            prop_assert!((real(after[0].millis).rating - expected.rating).abs() < 0.000_501);
        }

        #[test]
        fn ratings_are_zero_sum(others in prop::collection::vec((0..3usize, 0..3_000_000), 1..10)) {
            let (mut finishes, mut before) = (vec![Won], vec![Tally::default()]);
            for (finish, millis) in others {
                finishes.push([Won, Lost, Left][finish]);
                before.push(rated(millis));
            }
            let sum = |tallies: &[Tally]| tallies.iter().map(|t| t.millis).sum::<i32>();
            prop_assert_eq!(sum(&play(&finishes, &before)), sum(&before));
        }
    }
}
