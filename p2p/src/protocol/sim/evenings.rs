//! Whole evenings under whatever a seed picks: arrivals, departures, reloads, sleep, splits and
//! changes of host and game. The room must come together again, with one score.

use std::collections::BTreeSet;

use wildsum_engine::rng::Rng;

use super::evening::friendly;
use super::seeds::pick;
use super::world::{Weather, World};
use super::{casual, millis, seconds};
use crate::protocol::*;

const GAMES: u32 = 3;

impl World {
    fn present(&self) -> Vec<usize> {
        let is_in = |who: &usize| {
            let table = self.devices[*who].table.as_ref();
            table.is_some_and(|table| table.code().is_some())
        };
        (0..self.devices.len()).filter(is_in).collect()
    }

    fn rooms(&self) -> impl Iterator<Item = (usize, Option<RoomView>)> {
        let present = self.present().into_iter();
        present.map(|who| (who, self.devices[who].view().room().cloned()))
    }

    /// Everyone who is awake taps what their screen offers.
    fn tap_on(&mut self) {
        for who in self.present() {
            let command = match self.devices[who].view() {
                _ if self.now < self.devices[who].frozen_until => continue,
                TableView::Game(game) if matches!(game.status, Status::Over { .. }) => {
                    Command::Rematch
                }
                TableView::Game(game) if game.paused.is_some() => Command::Pause(false),
                TableView::Lobby(lobby) if lobby.cannot_start.is_none() => Command::Start,
                TableView::Lobby(_) => Command::Ready(true),
                _ => continue,
            };
            let _refused = self.command(who, command);
        }
    }

    fn is_of_one_mind(&self) -> bool {
        let gist = |(_, room): (_, Option<RoomView>)| {
            room.map(|room| (room.host, room.people.len(), room.games, room.standings))
        };
        let gists = Vec::from_iter(self.rooms().map(gist));
        let first = gists[0].as_ref().filter(|first| first.1 == gists.len());
        first.is_some() && gists.iter().all(|gist| gist.as_ref() == first)
    }

    fn games(&self) -> u32 {
        self.rooms()
            .filter_map(|(_, room)| Some(room?.games))
            .max()
            .unwrap_or(0)
    }
}

/// `regulars` are those who have had a seat. Nobody else can host, so the last of them stays near.
fn disturb(world: &mut World, rng: &mut Rng, regulars: &mut BTreeSet<usize>) {
    let present = world.present();
    let is_seated =
        |room: &RoomView| (room.person(room.me)).is_some_and(|me| me.place == Place::Seated);
    let rooms = world.rooms();
    regulars.extend(rooms.filter_map(|(who, room)| room.filter(is_seated).map(|_| who)));
    let (who, other) = (pick(rng, &present), pick(rng, &present));
    let host = world
        .rooms()
        .find(|(_, room)| room.as_ref().is_some_and(|room| room.host == room.me));
    let host = host.map_or(who, |(host, _)| host);
    let (victim, time) = (pick(rng, &[who, host]), seconds(pick(rng, &[1, 6, 15, 80])));
    let is_awake =
        |who: &usize| present.contains(who) && world.now >= world.devices[*who].frozen_until;
    let is_needed = !regulars.iter().any(|who| *who != victim && is_awake(who));
    let time = if is_needed {
        time.min(seconds(15))
    } else {
        time
    };
    let (who, command) = match rng.below(10) {
        0 if world.devices.len() < 7 => {
            world.arrive(Role::Play);
            return;
        }
        1 if present.len() > 3 && !is_needed => (victim, Command::Leave),
        2 if present.len() > 2 && !world.devices[victim].disk.is_empty() => {
            world.crash(victim);
            return world.devices[victim].restart_at = Some(world.now + time);
        }
        3 => return world.devices[victim].frozen_until = world.now + time,
        4 => {
            world.move_to_island(victim, 1);
            world.run_for(time);
            return world.move_to_island(victim, 0);
        }
        5 => (host, Command::HandOver(world.devices[other].key())),
        6 => {
            let seats = pick(rng, &[2, 3, 4]);
            let games = [friendly(seats), friendly(seats), casual(seats)];
            (host, Command::Configure(rng.pick(&games).unwrap().clone()))
        }
        7 => (who, Command::Wish(Wish::SitOut)),
        8 => (who, Command::Pause(true)),
        _ => return,
    };
    if world.now >= world.devices[who].frozen_until {
        let _refused = world.command(who, command);
    }
}

pub fn simulate(seed: u64) {
    let (mut world, rng) = (World::new(seed), &mut Rng::from_number(!seed));
    let host = world.add_friend();
    world.host(host, friendly(pick(rng, &[2, 3, 4])), None);
    (0..2).for_each(|_| _ = world.arrive(Role::Play));
    world.weather = Weather {
        delay: millis(pick(rng, &[20, 50, 150])),
        jitter_millis: pick(rng, &[0, 100]),
        loss: pick(rng, &[0, 2, 10]),
        repeats: pick(rng, &[0, 10]),
        echoes: 0,
    };
    let mut regulars = BTreeSet::new();
    for _ in 0..25 {
        disturb(&mut world, rng, &mut regulars);
        world.run_for(millis(rng.below(3000) as u64));
        if world.games() < GAMES && rng.chance(60) {
            world.tap_on();
        }
    }
    world.run_for(seconds(90));
    for who in world.present() {
        let _refused = world.command(who, Command::Wish(Wish::Play));
    }
    let (limit, earlier) = (world.now + seconds(1200), world.games());
    let report =
        |world: &World| format!("{:#?}\n{}", Vec::from_iter(world.rooms()), world.describe());
    while world.games() <= earlier {
        assert!(world.now < limit, "no further game: {}", report(&world));
        world.tap_on();
        world.reaches(seconds(3), |world| world.games() > earlier);
    }
    assert!(
        world.reaches(seconds(60), World::is_of_one_mind),
        "{}",
        report(&world)
    );
    assert!(
        world.games() > earlier,
        "a game was lost: {}",
        report(&world)
    );
    for device in &world.devices {
        // Someone who knocks at a room whose listed people have all gone gets no answer.
        let is_out = |(_, event): &&(_, Event)| matches!(event, Event::Closed(why) if ![Closed::Left, Closed::NoAnswer].contains(why));
        assert_eq!(
            device.events.iter().find(is_out),
            None,
            "{}",
            report(&world)
        );
    }
}

#[test]
fn a_few_evenings() {
    // In the last, a phone loses its network just as it learns that the room has moved on.
    (0..6).chain([898]).for_each(simulate);
}
