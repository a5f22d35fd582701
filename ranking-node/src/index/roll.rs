//! Every player's name and figures, in memory. A page of a board is fifty unrelated players, and
//! fetching each from sled takes milliseconds once they outgrow its cache.

use std::collections::HashMap;

use wildsum_engine::catalog::GameKind;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::{Likeness, Name};
use wildsum_p2p::wire::ranking::{Standing, Who};

use super::people::Person;

/// One for each of `GameKind::ALL`, with no rank filled in.
#[derive(Clone, Copy, Default)]
pub struct Standings([Option<Standing>; GameKind::ALL.len()]);

impl Standings {
    pub fn of(person: &Person) -> Self {
        Self(std::array::from_fn(|place| {
            person
                .tallies
                .get(&GameKind::ALL[place])
                .map(|tally| Standing {
                    rank: 0,
                    rating: tally.rating(),
                    points: tally.points,
                    games: tally.games,
                    wins: tally.wins,
                    provisional: tally.provisional(),
                })
        }))
    }

    pub fn get(&self, kind: GameKind) -> Option<Standing> {
        self.0[kind as usize]
    }
}

#[derive(Default)]
pub struct Roll {
    players: HashMap<PlayerKey, (Name, Standings)>,
    /// How many players go by each form of a [`Likeness`].
    names: HashMap<String, u32>,
}

impl Roll {
    /// Gives the standings that the new ones replace.
    pub fn note(&mut self, player: PlayerKey, name: &Name, standings: Standings) -> Standings {
        let (old_name, old) = self
            .players
            .insert(player, (name.clone(), standings))
            .unzip();
        if old_name.as_ref() != Some(name) {
            for form in Likeness::of(name).forms() {
                *self.names.entry(form.clone()).or_default() += 1;
            }
            let old = old_name.as_ref().map(Likeness::of);
            for form in old.iter().flat_map(Likeness::forms) {
                if let Some((form, count @ 2..)) = self.names.remove_entry(form) {
                    self.names.insert(form, count - 1);
                }
            }
        }
        old.unwrap_or_default()
    }

    pub fn who(&self, player: PlayerKey) -> Option<Who> {
        let name = self.players.get(&player)?.0.clone();
        let is_shared = |form| self.names.get(form).is_some_and(|count| *count > 1);
        let namesake = Likeness::of(&name).forms().iter().any(is_shared);
        Some(Who {
            player,
            name,
            namesake,
        })
    }

    pub fn names(&self) -> impl Iterator<Item = (PlayerKey, &Name)> {
        self.players
            .iter()
            .map(|(player, (name, _))| (*player, name))
    }

    pub fn standings(&self, player: PlayerKey) -> Standings {
        self.players
            .get(&player)
            .map(|(_, standings)| *standings)
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn look_alikes_are_tagged_until_one_is_renamed() {
        let mut roll = Roll::default();
        let mut tagged_after = |renamed: &[(u8, &str)]| {
            for &(player, name) in renamed {
                let name = Name::new(name).unwrap();
                roll.note(PlayerKey([player; 32]), &name, Standings::default());
            }
            Vec::from_iter((0..6).filter(|&n| roll.who(PlayerKey([n; 32])).unwrap().namesake))
        };
        let names = ["Sam", "S\u{430}m", "Zo\u{eb}", "Zoe\u{308}", "🐱", "🐶"];
        let everyone = Vec::from_iter((0..).zip(names));
        assert_eq!(tagged_after(&everyone), [0, 1, 2, 3]);
        assert_eq!(tagged_after(&[(1, "Pam")]), [2, 3]);
    }
}
