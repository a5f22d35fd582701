//! Whole games under faults that a seed picks. `cargo xtask sim` runs many more than CI does.

use std::ops::Range;
use std::panic::catch_unwind;
use std::sync::atomic::{AtomicU64, Ordering};

use wildsum_engine::catalog::Options;
use wildsum_engine::catalog::uno;
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::Version;

use super::faults::{Fault, Trap, Word};
use super::world::{Weather, World};
use super::{casual, classic, millis, rated, seconds};
use crate::protocol::log::Follower;
use crate::protocol::{Role, Settings};

const GRACE: u64 = 10;

/// Trouble that is no one device's own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Storm {
    None,
    Split,
    BrokenLink,
    NodeDown,
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    *rng.pick(choices).unwrap()
}

fn settings(rng: &mut Rng) -> (usize, Settings) {
    let people = pick(rng, &[2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 0]);
    let people = if people == 0 {
        6 + rng.below(5)
    } else {
        people
    };
    let (is_rated, is_classic) = (rng.chance(50), people <= 4 && rng.chance(30));
    let room = if is_classic { 4 } else { 10 } - people;
    let bots = if is_rated {
        0
    } else {
        pick(rng, &[0, 0, 1, 2, 8]).min(room)
    };
    let seats = (people + bots) as u8;
    let long = !is_rated && people <= 3 && seats >= 8;
    let mut options = uno::Options::from(pick(rng, super::PLAIN));
    options.draw_until_playable = rng.chance(15);
    if long {
        options.length = uno::Length::Match;
    }
    let settings = Settings {
        options: if is_classic {
            classic()
        } else {
            Options::Uno(options)
        },
        grace_seconds: GRACE as u16,
        version: pick(
            rng,
            &[
                Version::V1,
                Version::LATEST,
                Version::LATEST,
                Version::LATEST,
            ],
        ),
        ..if is_rated {
            rated(seats)
        } else {
            casual(seats)
        }
    };
    (people, settings)
}

/// The second of two traps often waits for the drop that the first one causes.
fn trap(rng: &mut Rng, second: bool) -> Trap {
    let (short, long) = (
        millis(rng.below(4000) as u64),
        seconds(GRACE + rng.below(40) as u64),
    );
    let fault = pick(
        rng,
        &[
            Fault::Crash { back_after: None },
            Fault::Crash { back_after: None },
            Fault::Crash {
                back_after: Some(short),
            },
            Fault::Crash {
                back_after: Some(long),
            },
            Fault::Freeze(short),
            Fault::Freeze(long),
            Fault::Leave,
            Fault::Mute,
            Fault::Lie { to_all: false },
            Fault::Lie { to_all: false },
            Fault::Lie { to_all: true },
            Fault::SecondTab,
        ],
    );
    let word = match (second && rng.chance(60), rng.chance(50)) {
        (true, _) => pick(
            rng,
            &[
                Word::Stop,
                Word::Stop,
                Word::Attend,
                Word::Blind,
                Word::Tags,
            ],
        ),
        (_, true) => pick(rng, &[Word::Move, Word::Ack, Word::Tokens]),
        _ => pick(
            rng,
            &[
                Word::Key,
                Word::Shuffle,
                Word::React,
                Word::HoldsNone,
                Word::Reveal,
                Word::Move,
            ],
        ),
    };
    let often = matches!(word, Word::Move | Word::Ack | Word::Tokens);
    Trap::new(word, if often { rng.below(5) } else { 0 }, fault)
}

fn is_brief(fault: Fault) -> bool {
    matches!(fault, Fault::Crash { back_after: Some(time) } | Fault::Freeze(time) if time < seconds(GRACE / 2))
}

fn simulate(seed: u64) {
    if seed % 3 == 1 {
        return super::sleepers::simulate(seed);
    }
    if seed % 6 == 3 {
        return super::plots::simulate(seed);
    }
    let mut world = World::new(seed);
    let rng = &mut Rng::from_number(!seed);
    let (people, settings) = settings(rng);
    world.weather = Weather {
        delay: millis(pick(rng, &[1, 20, 50, 150])),
        jitter_millis: pick(rng, &[0, 30, 300]),
        loss: pick(rng, &[0, 2, 10, 20]),
        repeats: pick(rng, &[0, 10]),
        echoes: pick(rng, &[0, 3]),
    };
    world.start(people, super::perhaps_a_party(settings.clone(), seed));
    let mut order: Vec<_> = (0..people).collect();
    rng.shuffle(&mut order);
    let victims = pick(rng, &[0, 1, 1, 2, 2, 3]).min(people - 1);
    for (place, who) in order.iter().take(victims).enumerate() {
        world.devices[*who].trap = Some(trap(rng, place > 0));
    }
    if !world.reaches(seconds(3600), |world| {
        world.devices[order[people - 1]].log().is_some()
    }) {
        // Only the host knew that the game had begun, and it went before it could say so again.
        assert!(
            world.devices[0]
                .trap
                .as_ref()
                .is_some_and(|trap| trap.sprung),
            "{}",
            world.describe()
        );
        return;
    }
    if rng.chance(20) {
        let spectator = world.add(false);
        world.join(spectator, Role::Watch, None);
    }

    let storm = pick(
        rng,
        &[
            Storm::None,
            Storm::None,
            Storm::None,
            Storm::Split,
            Storm::BrokenLink,
            Storm::NodeDown,
        ],
    );
    world.run_for(millis(rng.below(15_000) as u64));
    match storm {
        Storm::None => {}
        Storm::Split => order
            .iter()
            .take(people / 2)
            .for_each(|who| world.move_to_island(*who, 1)),
        Storm::BrokenLink => world.broken_links.push([order[0], order[people - 1]]),
        Storm::NodeDown => world.set_node_up(false),
    }
    world.reaches(seconds(pick(rng, &[3, 15, 50])), World::all_finished);
    (0..world.devices.len()).for_each(|who| world.move_to_island(who, 0));
    world.broken_links.clear();
    world.set_node_up(true);

    // A spectator is owed an ending only by a table that stays whole.
    world.run_until(|world| world.players_finished());
    world.run_for(seconds(5));
    let traps = world
        .devices
        .iter()
        .filter_map(|device| device.trap.as_ref());
    let calm = storm == Storm::None;
    let harmless = calm
        && traps
            .clone()
            .all(|trap| !trap.sprung || is_brief(trap.fault));
    assert!(
        !harmless || world.all_finished(),
        "someone was left behind:\n{}",
        world.describe()
    );
    world.check_outcome();
    if calm {
        // A witness that a liar has held up in the last round seals a minute later.
        let mut logs = world.devices.iter().filter_map(|device| device.log());
        if settings.witness.is_some() && logs.any(|log| log.referee().is_ratable()) {
            world.reaches(seconds(70), |world| !world.sealed.is_empty());
        }
        check_fairness(&world, &settings, harmless);
    }
}

/// With a working network, only a seat at fault is dropped, and a rated game that counts is sealed.
fn check_fairness(world: &World, settings: &Settings, harmless: bool) {
    let blameless = |who: &usize| {
        world.devices[*who]
            .trap
            .as_ref()
            .is_none_or(|trap| !trap.sprung || is_brief(trap.fault))
    };
    let seated = (0..world.devices.len())
        .filter(|who| world.devices[*who].player.pace.auto && !world.devices[*who].dishonest);
    for who in seated.filter(blameless) {
        let device = &world.devices[who];
        let Some(log) = device.log() else { continue };
        assert!(
            log.referee()
                .replaced()
                .iter()
                .all(|seat| log.genesis().key(seat) != Some(device.key())),
            "device {who} was dropped for nothing in {:?}:\n{}",
            world.weather,
            world.describe()
        );
        assert!(!harmless || device.drops().is_empty());
        if settings.witness.is_some() && counts(log) {
            let verdict = log.referee().verdict().unwrap();
            let sealed = world
                .sealed
                .first()
                .map(|(_, sealed)| (sealed.winners, sealed.left));
            assert_eq!(
                sealed,
                Some((verdict.winners, verdict.left)),
                "{}",
                world.describe()
            );
            assert!(verdict.ratable, "{}", world.describe());
        }
    }
}

/// Whether every drop came after the opening shuffles.
fn counts(log: &Follower) -> bool {
    let people = log.referee().genesis().people().len();
    log.first_drop().is_none_or(|height| height > people)
}

fn run(simulate: fn(u64), seeds: Range<u64>, threads: usize) {
    let next = AtomicU64::new(seeds.start);
    let work = || {
        let mine = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let failed = |seed: &u64| {
            catch_unwind(|| simulate(*seed))
                .inspect_err(|_| eprintln!("seed {seed} failed\n"))
                .is_err()
        };
        mine.take_while(|seed| *seed < seeds.end)
            .filter(failed)
            .collect::<Vec<_>>()
    };
    let failed: Vec<_> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap())
            .collect()
    });
    assert!(
        failed.is_empty(),
        "repeat with `cargo xtask sim --first SEED --seeds 1`: {failed:?}"
    );
}

#[test]
fn a_quick_set() {
    run(simulate, 0..40, 2);
}

#[test]
#[ignore = "run by `cargo xtask sim`"]
fn many() {
    let number = |name| std::env::var(name).unwrap().parse::<u64>().unwrap();
    let first = number("WILDSUM_SIM_FIRST");
    run(
        match std::env::var("WILDSUM_SIM_KIND").as_deref() {
            Ok("evenings") => super::evenings::simulate,
            Ok("races") => super::races::simulate,
            _ => simulate,
        },
        first..first + number("WILDSUM_SIM_SEEDS"),
        number("WILDSUM_SIM_THREADS") as usize,
    );
}
