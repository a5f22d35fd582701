//! Every player's name and figures, in memory. A page of a board is fifty unrelated players, and
//! fetching each from sled takes milliseconds once they outgrow its cache.

use std::collections::HashMap;

use wildsum_engine::catalog::GameKind;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::Name;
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
    /// How many players go by each [`likeness`].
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
            *self.names.entry(likeness(name)).or_default() += 1;
            if let Some((key, count)) =
                old_name.and_then(|old| self.names.remove_entry(&likeness(&old)))
            {
                self.names.extend((count > 1).then(|| (key, count - 1)));
            }
        }
        old.unwrap_or_default()
    }

    pub fn who(&self, player: PlayerKey) -> Option<Who> {
        let name = self.players.get(&player)?.0.clone();
        let namesake = *self.names.get(&likeness(&name))? > 1;
        Some(Who {
            player,
            name,
            namesake,
        })
    }

    pub fn standings(&self, player: PlayerKey) -> Standings {
        self.players
            .get(&player)
            .map(|(_, standings)| *standings)
            .unwrap_or_default()
    }
}

/// What is left of a name at a glance: no case, spaces or punctuation, and `I`, `l` and `1` alike.
fn likeness(name: &Name) -> String {
    let letters = name.as_str().chars().filter(|c| c.is_alphanumeric());
    let alike = letters.flat_map(char::to_lowercase).map(|c| match c {
        'i' | '1' => 'l',
        '0' => 'o',
        other => other,
    });
    alike.collect()
}
