//! The fold: games applied to ratings in the order of (seal time, game id).
//!
//! Every folded game keeps its players' tallies from before it, so each one is a checkpoint. A
//! game that arrives late waits until [`Index::settle`], which winds back to it and folds forward.

use std::ops::Range;
use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::GameKind;
use wildsum_engine::catalog::make24::Date;
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::wire::ranking::UnixMillis;

use super::people::{PEOPLE, Person, Played};
use super::tables::Table;
use super::{BATCH, Index, Result, SUBJECTS};
use crate::rating::{Finish, Tally, rate, rated_pairs};
use crate::seal::{Named, Seal};

/// Numbers in keys are big-endian, so that they sort.
pub const FOLDED: Table<[u8; 4], Folded> = Table::new(b'g');
const WAITING: Table<Order, Game> = Table::new(b'w');

type Order = ([u8; 8], Hash);

#[derive(BorshSerialize, BorshDeserialize)]
pub struct Game {
    pub id: Hash,
    pub time: UnixMillis,
    pub witness: PlayerKey,
    offset: u64,
    pub kind: GameKind,
    pub seats: Vec<(PlayerKey, Finish)>,
}

impl Game {
    pub fn new(
        id: Hash,
        seal: &Seal,
        offset: u64,
        kind: GameKind,
        seats: &[(Named, Finish)],
    ) -> Self {
        Self {
            id,
            time: seal.header().time,
            witness: seal.witness(),
            offset,
            kind,
            seats: seats
                .iter()
                .map(|(named, finish)| (named.player, *finish))
                .collect(),
        }
    }

    fn order(&self) -> Order {
        (self.time.to_be_bytes(), self.id)
    }

    fn rates_pair(&self, a: PlayerKey, b: PlayerKey) -> bool {
        let finish = |player| {
            self.seats
                .iter()
                .find(|seat| seat.0 == player)
                .map(|seat| seat.1)
        };
        finish(a)
            .zip(finish(b))
            .is_some_and(|(a, b)| a.halves_against(b).is_some())
    }
}

#[derive(BorshSerialize, BorshDeserialize)]
pub struct Folded {
    pub game: Game,
    /// The pairs of seats that counted. With `before`, they give the tallies after.
    pairs: Vec<(u8, u8)>,
    before: Vec<Option<Tally>>,
}

impl Folded {
    pub fn before(&self) -> Vec<Tally> {
        self.before
            .iter()
            .map(|tally| tally.clone().unwrap_or_default())
            .collect()
    }

    /// The seats for which the game counted.
    pub fn counted(&self) -> impl Iterator<Item = (PlayerKey, Finish)> {
        let is_paired = |seat| self.pairs.iter().any(|&(a, b)| a == seat || b == seat);
        let seats = self.game.seats.iter().zip(0..);
        seats.filter_map(move |(&player, seat)| is_paired(seat).then_some(player))
    }

    /// `None` for a seat for which the game did not count.
    pub fn after(&self) -> Vec<Option<Tally>> {
        let pairs: Vec<_> = self
            .pairs
            .iter()
            .map(|&(a, b)| (a.into(), b.into()))
            .collect();
        rate(&self.game.seats, &self.before(), &pairs)
    }
}

impl Index {
    pub(super) fn add_game(&mut self, game: Game) -> Result<()> {
        match self.last_folded()? {
            Some(last) if last.game.order() >= game.order() => {
                self.tables.put(WAITING, &game.order(), &game);
                Ok(())
            }
            _ => self.fold(game),
        }
    }

    /// Folds in every late game, and commits. The work is in proportion to the games since the
    /// earliest of them, so a long catch-up calls this once, at its end.
    pub fn settle(&mut self) -> Result<()> {
        self.commit()?;
        let Some((first, _)) = self.tables.scan(WAITING, &()).next().transpose()? else {
            return Ok(());
        };
        while let Some(last) = self
            .last_folded()?
            .filter(|last| last.game.order() >= first)
        {
            self.unfold(last)?;
            self.commit_if_large()?;
        }
        loop {
            self.commit()?;
            let waiting: Vec<_> = self
                .tables
                .scan(WAITING, &())
                .take(BATCH / 5)
                .collect::<Result<_>>()?;
            if waiting.is_empty() {
                return Ok(());
            }
            for (order, game) in waiting {
                self.tables.remove(WAITING, &order);
                if self.counts(&game)? {
                    self.fold(game)?;
                }
            }
        }
    }

    /// False once an earlier seal of the same game has turned up.
    fn counts(&self, game: &Game) -> Result<bool> {
        Ok(self.tables.require(SUBJECTS, &game.id)?.offset == game.offset)
    }

    fn fold(&mut self, game: Game) -> Result<()> {
        let people = game
            .seats
            .iter()
            .map(|(player, _)| self.tables.require(PEOPLE, player));
        let people: Vec<Person> = people.collect::<Result<_>>()?;
        let folded = Folded {
            pairs: self.pairs_within_limit(&game, &people)?,
            before: people
                .iter()
                .map(|person| person.tallies.get(&game.kind).cloned())
                .collect(),
            game,
        };
        let (number, Game { time, kind, .. }) = (self.meta.games, &folded.game);
        for ((&(player, _), mut person), after) in
            folded.game.seats.iter().zip(people).zip(folded.after())
        {
            let rating = after.as_ref().map(Tally::rating);
            self.push_played(
                player,
                &mut person,
                Played {
                    number,
                    time: *time,
                    kind: *kind,
                    rating,
                },
            );
            person.tallies.extend(after.map(|tally| (*kind, tally)));
            self.put_person(player, &person);
        }
        self.tables.put(FOLDED, &number.to_be_bytes(), &folded);
        self.meta.games += 1;
        self.count_in_spans(&folded);
        Ok(())
    }

    fn unfold(&mut self, folded: Folded) -> Result<()> {
        let Folded { game, before, .. } = &folded;
        for (&(player, _), before) in game.seats.iter().zip(before.clone()) {
            let mut person = self.tables.require(PEOPLE, &player)?;
            self.pop_played(player, &mut person)?;
            person.tallies.remove(&game.kind);
            person
                .tallies
                .extend(before.map(|tally| (game.kind, tally)));
            self.put_person(player, &person);
        }
        self.meta.games -= 1;
        self.tables.remove(FOLDED, &self.meta.games.to_be_bytes());
        if self.counts(game)? {
            self.tables.put(WAITING, &game.order(), game);
        }
        self.recount_in_spans(&folded)
    }

    /// The rated pairs that have not yet used up their games for the day.
    fn pairs_within_limit(&self, game: &Game, people: &[Person]) -> Result<Vec<(u8, u8)>> {
        let midnight = Date::at(Duration::from_millis(game.time))
            .start()
            .as_millis() as u64;
        let limit = self.policy.pair_limit as usize;
        let mut today = Vec::new();
        for (&(player, _), person) in game.seats.iter().zip(people) {
            today.push(self.played(player, person, 0, |played| played.time >= midnight)?);
        }
        let mut pairs = Vec::new();
        for (a, b) in rated_pairs(&game.seats) {
            let together = today[a]
                .iter()
                .rev()
                .map(|played| played.number)
                .filter(|number| {
                    today[b]
                        .binary_search_by(|other| number.cmp(&other.number))
                        .is_ok()
                });
            let mut met = 0;
            for number in together {
                if met == limit {
                    break;
                }
                met += usize::from(
                    self.folded(number)?
                        .game
                        .rates_pair(game.seats[a].0, game.seats[b].0),
                );
            }
            if met < limit {
                pairs.push((a as u8, b as u8));
            }
        }
        Ok(pairs)
    }

    pub(super) fn folded(&self, number: u32) -> Result<Folded> {
        self.tables.require(FOLDED, &number.to_be_bytes())
    }

    fn last_folded(&self) -> Result<Option<Folded>> {
        self.meta
            .games
            .checked_sub(1)
            .map(|last| self.folded(last))
            .transpose()
    }

    pub(super) fn find_folded(&self, id: &Hash) -> Result<Option<Folded>> {
        let Some(counted) = self.tables.get(SUBJECTS, id)? else {
            return Ok(None);
        };
        let number = self.folded_before((counted.time.to_be_bytes(), *id))?;
        let found = self.tables.get(FOLDED, &number.to_be_bytes())?;
        Ok(found.filter(|folded| (folded.game.time, folded.game.id) == (counted.time, *id)))
    }

    /// The committed games that were sealed at these times, in the order of the fold.
    pub(super) fn folded_within(
        &self,
        times: Range<UnixMillis>,
    ) -> Result<impl Iterator<Item = Result<Folded>>> {
        let key = |time: UnixMillis| {
            let number = self.folded_before((time.to_be_bytes(), Hash::default()));
            number.map(u32::to_be_bytes)
        };
        let games = self
            .tables
            .range(FOLDED, key(times.start)?..key(times.end)?);
        Ok(games.map(|entry| Ok(entry?.1)))
    }

    /// How many folded games come before this place in the order.
    fn folded_before(&self, order: Order) -> Result<u32> {
        let (mut low, mut high) = (0, self.meta.games);
        while low < high {
            let middle = low.midpoint(high);
            match self.folded(middle)?.game.order() < order {
                true => low = middle + 1,
                false => high = middle,
            }
        }
        Ok(low)
    }
}
