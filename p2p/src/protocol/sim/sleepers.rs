//! A casual table of people on phones, who sleep, step away, reload and split as a seed picks.

use std::time::Duration;

use wildsum_engine::catalog::Options;
use wildsum_engine::rng::Rng;

use super::faults::{Fault, Trap, Word};
use super::seeds::pick;
use super::world::{Weather, World};
use super::{casual, classic, millis, seconds};
use crate::protocol::{Closed, Command, Event, Role};

impl World {
    /// Freezes a device and closes its sockets, as locking a phone does.
    pub fn lock(&mut self, who: usize) {
        self.devices[who].island = 10 + who as u8;
        self.devices[who].frozen_until = Duration::MAX;
    }

    pub fn unlock(&mut self, who: usize) {
        self.devices[who].frozen_until = self.now;
        self.move_to_island(who, 0);
    }

    pub fn is_playing(&self, who: usize) -> bool {
        let log = self.devices[who].log();
        log.is_some_and(|log| {
            log.live_seat()
                .is_some_and(|seat| !log.referee().joining().contains(seat))
        })
    }
}

pub fn simulate(seed: u64) {
    let mut world = World::new(seed);
    let rng = &mut Rng::from_number(!seed);
    let people = pick(rng, &[2, 3, 3, 3, 4, 4, 4, 5, 6]);
    let is_classic = people <= 4 && rng.chance(25);
    let bots = pick(rng, &[0, 0, 1, 2]).min(if is_classic { 4 - people } else { 4 });
    let options = match is_classic {
        true => classic(),
        false => Options::Uno(pick(rng, super::PLAIN).into()),
    };
    let grace = pick(rng, &[15, 180]);
    world.weather = Weather {
        delay: millis(pick(rng, &[20, 50, 150])),
        jitter_millis: pick(rng, &[0, 30, 200]),
        loss: pick(rng, &[0, 0, 2, 10]),
        repeats: pick(rng, &[0, 10]),
        echoes: pick(rng, &[0, 3]),
    };
    let settings = casual((people + bots) as u8)
        .with_options(options)
        .with_grace_seconds(grace);
    world.start(people, super::perhaps_a_party(settings, seed));
    world.run_until(|world| world.devices.iter().all(|device| device.log().is_some()));
    let think = |world: &mut World, time| {
        for who in 0..people {
            let pace = world.devices[who].player.pace.with_think(time);
            // One that crashed after its table had closed has nothing to resume.
            if world.devices[who].table.is_some() {
                let _closed = world.command(who, Command::SetPace(pace));
            }
        }
    };
    // They play slowly enough for the game to outlast the trouble.
    think(&mut world, seconds(4));
    if rng.chance(20) {
        let spectator = world.add(false);
        world.join(spectator, Role::Watch, None);
    }
    // One of them also stalls for a moment in the middle of someone's going or coming.
    let word = pick(
        rng,
        &[
            Word::Stop,
            Word::Attend,
            Word::Rejoin,
            Word::Muster,
            Word::Shuffle,
            Word::Blind,
            Word::Tags,
        ],
    );
    let pause = millis(rng.below(12_000) as u64);
    let fault = pick(
        rng,
        &[
            Fault::Freeze(pause),
            Fault::Crash {
                back_after: Some(pause),
            },
        ],
    );
    world.devices[rng.below(people)].trap = Some(Trap::new(word, rng.below(2), fault));

    // Someone whom all the other players leave for longer than the grace rightly gives the table up.
    let mut may_give_up = false;
    for _ in 0..1 + rng.below(3) {
        world.run_for(millis(rng.below(6000) as u64));
        let mut order =
            Vec::from_iter((0..people).filter(|who| world.devices[*who].table.is_some()));
        rng.shuffle(&mut order);
        order.truncate(pick(rng, &[1, 1, 2, 3]).min(people - 1));
        let stays = |who: &usize| !order.contains(who) && world.is_playing(*who);
        let (began, is_lonely) = (world.now, (0..people).filter(stays).count() <= 1);
        trouble(&mut world, &order, rng);
        may_give_up |= is_lonely && world.now > began + seconds(grace.into());
    }

    let gathered = world.reaches(seconds(150), |world| {
        let ended = |who: usize| world.devices[who].log().is_some_and(|log| log.is_over());
        let gave_up = |who: usize| {
            let mut events = world.devices[who].events.iter();
            may_give_up
                && events.any(|(_, event)| {
                    matches!(event, Event::Closed(Closed::Missed | Closed::Deserted))
                })
        };
        (0..people).any(|who| ended(who) || gave_up(who)) || world.has_gathered(people)
    });
    assert!(
        gathered,
        "the table did not come together:\n{}",
        world.describe()
    );
    world.run_until(|world| {
        world
            .devices
            .iter()
            .all(|device| device.restart_at.is_none())
    });
    think(&mut world, millis(400));
    world.run_until(World::all_finished);
    world.run_for(seconds(5));
    world.check_outcome();
}

/// Keeps some devices from the table for a while, and then lets them back one by one.
fn trouble(world: &mut World, devices: &[usize], rng: &mut Rng) {
    let kind = rng.below(5);
    for &who in devices {
        match kind {
            _ if world.devices[who].table.is_none() => {}
            0 | 1 => world.lock(who),
            2 => drop(world.command(who, Command::StepAway)),
            3 => world.crash(who),
            _ => world.move_to_island(who, 1),
        }
        world.run_for(millis(pick(rng, &[0, 0, 300, 3300])));
    }
    world.run_for(seconds(pick(rng, &[1, 4, 10, 25])));
    for &who in devices {
        match kind {
            0 | 1 => world.unlock(who),
            _ if world.devices[who].table.is_none() && kind != 4 => world.restart(who),
            2 => drop(world.command(who, Command::Back)),
            _ => world.move_to_island(who, 0),
        }
        world.run_for(millis(pick(rng, &[0, 0, 200, 2000])));
    }
}

impl World {
    /// Whether the first `people` devices all play in one log.
    pub fn has_gathered(&self, people: usize) -> bool {
        let at = |who: usize| self.devices[who].log().map(|log| log.referee().at());
        (0..people).all(|who| self.is_playing(who) && at(who) == at(0))
    }
}
