//! A player's profile and a game's receipt.

use wildsum_engine::catalog::GameKind;
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::wire::ranking::{
    Best, Change, GameName, Page, Player, Rating, RatingPoint, Receipt,
};

use super::games::Folded;
use super::people::{PEOPLE, Person};
use super::{Index, Ladder, Paging, Result, ScoreBoard};
use crate::rating::Finish;

const RECENT_GAMES: u32 = 20;
const HISTORY_POINTS: usize = 200;

fn game_name(kind: GameKind) -> GameName {
    GameName::new(kind.name()).expect("games have short plain names")
}

impl Index {
    pub fn receipt(&self, game: &Hash) -> Result<Option<Receipt>> {
        self.find_folded(game)?
            .map(|folded| self.receipt_of(&folded))
            .transpose()
    }

    /// The latest games of all, newest first.
    pub fn latest_games(&self, count: usize) -> Result<Vec<Receipt>> {
        let numbers = (0..self.meta.games).rev().take(count);
        numbers
            .map(|number| self.receipt_of(&self.folded(number)?))
            .collect()
    }

    fn receipt_of(&self, folded: &Folded) -> Result<Receipt> {
        let game = &folded.game;
        let tallies = folded.before().into_iter().zip(folded.after());
        let players =
            game.seats
                .iter()
                .zip(tallies)
                .map(|(&(player, finish), (before, counted))| {
                    let after = counted.as_ref().unwrap_or(&before);
                    Ok(Change {
                        who: self.who(player)?,
                        won: finish == Finish::Won,
                        left: finish == Finish::Left,
                        counted: counted.is_some(),
                        rating_before: before.rating(),
                        rating_after: after.rating(),
                        points_before: before.points,
                        points_after: after.points,
                        provisional: after.provisional(),
                    })
                });
        Ok(Receipt {
            game: game.id,
            kind: game_name(game.kind),
            witness: game.witness,
            time: game.time,
            players: players.collect::<Result<_>>()?,
        })
    }

    fn shown_person(&self, player: PlayerKey) -> Result<Option<Person>> {
        Ok(self
            .tables
            .get(PEOPLE, &player)?
            .filter(|_| !self.is_banned(&player)))
    }

    pub fn games_of(&self, player: PlayerKey, paging: Paging) -> Result<Option<Page<Receipt>>> {
        let Some(person) = self.shown_person(player)? else {
            return Ok(None);
        };
        let entries = self.receipts(player, &person, paging.offset, paging.limit)?;
        Ok(Some(Page {
            entries,
            offset: paging.offset,
            total: person.played,
            own: None,
        }))
    }

    fn receipts(
        &self,
        player: PlayerKey,
        person: &Person,
        skip: u32,
        count: u32,
    ) -> Result<Vec<Receipt>> {
        let mut room = 0..count;
        let games = self.played(player, person, skip, |_| room.next().is_some())?;
        games
            .iter()
            .map(|played| self.receipt_of(&self.folded(played.number)?))
            .collect()
    }

    pub fn player(&self, player: PlayerKey) -> Result<Option<Player>> {
        let Some(person) = self.shown_person(player)? else {
            return Ok(None);
        };
        let games = self.played(player, &person, 0, |_| true)?;
        let ratings = person.tallies.keys().filter_map(|&kind| {
            let of_kind = games.iter().rev().filter(|played| played.kind == kind);
            let points = of_kind.filter_map(|played| {
                Some(RatingPoint {
                    time: played.time,
                    rating: played.rating?,
                })
            });
            Some(Rating {
                kind: game_name(kind),
                standing: self.standing(Ladder::Rating(kind), player)?,
                history: thinned(points.collect()),
            })
        });
        let mut bests = Vec::new();
        for (mode, difficulty) in ScoreBoard::solo() {
            let row = self.score_row(ScoreBoard::Solo(mode, difficulty), player)?;
            bests.extend(row.map(|row| Best {
                mode,
                difficulty,
                rank: row.rank,
                score: row.score,
            }));
        }
        Ok(Some(Player {
            who: self.who(player)?,
            ratings: ratings.collect(),
            bests,
            recent_games: self.receipts(player, &person, 0, RECENT_GAMES)?,
        }))
    }
}

/// Evenly spaced points, the first and the last among them.
fn thinned(points: Vec<RatingPoint>) -> Vec<RatingPoint> {
    match points.len() {
        0..=HISTORY_POINTS => points,
        count => (0..HISTORY_POINTS)
            .map(|n| points[n * (count - 1) / (HISTORY_POINTS - 1)])
            .collect(),
    }
}
