//! Each player's name, tallies and list of games.

use std::collections::BTreeMap;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::GameKind;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::Name;
use wildsum_p2p::wire::ranking::{UnixMillis, Who};

use super::tables::Table;
use super::{Index, IndexError, Result};
use crate::rating::Tally;
use crate::seal::Named;

pub const PEOPLE: Table<PlayerKey, Person> = Table::new(b'p');
/// The full pages of each player's list of games.
const PAGES: Table<(PlayerKey, u32), Vec<Played>> = Table::new(b'h');

pub const PAGE: u32 = 16;

/// One entry holds all that a game changes, so folding it costs one write a seat.
#[derive(BorshSerialize, BorshDeserialize)]
pub struct Person {
    pub name: Name,
    named: UnixMillis,
    pub tallies: BTreeMap<GameKind, Tally>,
    /// The length of the list of games.
    pub played: u32,
    last_page: Vec<Played>,
}

#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub struct Played {
    /// The game's place in the fold.
    pub number: u32,
    pub time: UnixMillis,
    pub kind: GameKind,
    /// The rating after it, if it counted.
    pub rating: Option<i32>,
}

impl Index {
    /// The latest name wins.
    pub(super) fn name(&mut self, Named { player, name }: &Named, time: UnixMillis) -> Result<()> {
        let old = self.tables.get(PEOPLE, player)?;
        match &old {
            Some(old) if (old.named, &old.name) >= (time, name) => return Ok(()),
            Some(_) => {}
            None => self.meta.players += 1,
        }
        let (tallies, played, last_page) = old
            .map(|old| (old.tallies, old.played, old.last_page))
            .unwrap_or_default();
        let person = Person {
            name: name.clone(),
            named: time,
            tallies,
            played,
            last_page,
        };
        self.put_person(*player, &person);
        Ok(())
    }

    /// When the seal was made that gave the player their present name.
    pub fn named_at(&self, player: &PlayerKey) -> Result<Option<UnixMillis>> {
        Ok(self.tables.get(PEOPLE, player)?.map(|person| person.named))
    }

    /// For a player whom some seal names.
    pub fn who(&self, player: PlayerKey) -> Result<Who> {
        if self.moderation.hides_name(&player) {
            let name = Name::new("Player").expect("it is a short plain word");
            return Ok(Who {
                player,
                name,
                namesake: true,
            });
        }
        self.roll
            .who(player)
            .ok_or(IndexError::Damaged("a player is missing"))
    }

    pub(super) fn push_played(&mut self, player: PlayerKey, person: &mut Person, played: Played) {
        person.last_page.push(played);
        person.played += 1;
        if person.played.is_multiple_of(PAGE) {
            let page = std::mem::take(&mut person.last_page);
            self.tables
                .put(PAGES, &(player, person.played / PAGE - 1), &page);
        }
    }

    pub(super) fn pop_played(&mut self, player: PlayerKey, person: &mut Person) -> Result<()> {
        if person.played.is_multiple_of(PAGE) {
            let key = (player, person.played / PAGE - 1);
            person.last_page = self.tables.require(PAGES, &key)?;
            self.tables.remove(PAGES, &key);
        }
        person.last_page.pop();
        person.played -= 1;
        Ok(())
    }

    /// A player's games, newest first, from after the first `skip` for as long as `wanted` holds.
    pub(super) fn played(
        &self,
        player: PlayerKey,
        person: &Person,
        skip: u32,
        mut wanted: impl FnMut(&Played) -> bool,
    ) -> Result<Vec<Played>> {
        let (mut found, mut left) = (Vec::new(), person.played.saturating_sub(skip));
        while left > 0 {
            let number = (left - 1) / PAGE;
            let page = match number == person.played / PAGE {
                true => person.last_page.clone(),
                false => self.tables.require(PAGES, &(player, number))?,
            };
            for played in page.into_iter().take((left - number * PAGE) as usize).rev() {
                if !wanted(&played) {
                    return Ok(found);
                }
                found.push(played);
            }
            left = number * PAGE;
        }
        Ok(found)
    }
}
