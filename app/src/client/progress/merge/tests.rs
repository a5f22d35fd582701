use std::time::Duration;

use wildsum_engine::catalog::make24::{Date, Difficulty, Equation, HandSize, Options};
use wildsum_engine::hash::Hash;
use wildsum_engine::rng::Rng;

use crate::client::layout::{read_profile, write_profile};
use crate::client::progress::*;
use crate::client::{Profile, Settings};
use crate::games::make24::{CHALLENGE, CLASSIC, DAILY, LEVEL};
use crate::games::uno;

const MODES: [Mode; 4] = [uno::MODE, CLASSIC, LEVEL, CHALLENGE];
const ENDS: [Outcome; 3] = [Outcome::Won, Outcome::Lost, Outcome::Left];

fn merged(one: &Progress, other: &Progress) -> Progress {
    let mut both = one.clone();
    both.merge(other.clone());
    both
}

fn day(number: usize) -> Date {
    Date::from_number(20_000 + number as u32).unwrap()
}

fn occasion(device: usize, at: u64) -> Occasion {
    Occasion {
        device: Device(device as u32),
        at,
        result: None,
    }
}

fn equation(rng: &mut Rng) -> Equation {
    let all = ["8/(3-8/3)", "1*2*3*4", "6+6+6+6"];
    rng.pick(&all).unwrap().parse().unwrap()
}

fn any_report(rng: &mut Rng) -> Report {
    let (difficulty, score) = (*rng.pick(&Difficulty::ALL).unwrap(), rng.below(99) as u32);
    match rng.below(9) {
        0 => Report::Answer {
            mode: CLASSIC,
            equation: equation(rng),
            took: Some(Duration::from_secs(score.into())),
        },
        1 => Report::Skip { mode: LEVEL },
        2 => Report::Reached(Achievement::PassTheStack, score % 10),
        3 => Report::Level {
            difficulty,
            millis: score.into(),
            penalties: score % 9,
        },
        4 => Report::Challenge {
            difficulty,
            stage: score % 11,
            score,
        },
        5 => Report::Abandoned { mode: LEVEL },
        6 => Report::Daily {
            date: day(rng.below(12)),
            score,
        },
        _ => Report::Game {
            mode: MODES[rng.below(2)],
            outcome: *rng.pick(&ENDS).unwrap(),
            score,
            feats: Vec::from_iter(rng.chance(9).then_some(Achievement::ClassicWithNoSkip)),
            opponents: vec!["Bob".parse().unwrap()],
            multiplayer: rng.chance(50),
            game: Some(Hash(rng.bytes())),
        },
    }
}

/// Three devices that play, hear from nodes and swap exports, with every copy that they went
/// through, and one device that did it all alone.
fn three_lives(seed: u64, steps: usize) -> (Vec<Progress>, Progress) {
    let (mut rng, mut now) = (Rng::from_number(seed), 0);
    let (mut devices, mut alone) = (vec![Progress::default(); 3], Progress::default());
    let mut copies = devices.clone();
    for _ in 0..steps {
        let number = rng.below(3);
        let own = &mut devices[number];
        now += rng.below(2) as u64;
        let unsettled = |line: &&Match| {
            line.device == Some(Device(number as u32)) && line.rating_change.is_none()
        };
        let latest = own.history.iter().rev().take(9).find(unsettled).cloned();
        match (rng.below(12), latest.map(|line| (line.game, line.board))) {
            (0, _) => own.merge(rng.pick(&copies).unwrap().clone()),
            (1, Some((Some(game), _))) => {
                let sealed = *rng.pick(&ENDS).unwrap();
                own.note_seal(game, sealed, 8);
                alone.note_seal(game, sealed, 8);
            }
            (2, Some((_, Some((result, _))))) => own.note_placing(result, Placing::Placed),
            (3, _) => {
                let hand = *rng.pick(&[HandSize::Four, HandSize::Five]).unwrap();
                let difficulty = Difficulty::Hard;
                let record = (Options { difficulty, hand }, rng.below(99) as u32);
                own.classic_records.push(record);
                let (date, made) = (day(rng.below(12)), equation(&mut rng));
                own.daily_equations.entry(date).or_insert(made);
                own.tidy();
            }
            _ => {
                let (report, result) = (any_report(&mut rng), Some(Hash(rng.bytes())));
                alone.record(report.clone(), occasion(9, now));
                own.record(
                    report,
                    Occasion {
                        result,
                        ..occasion(number, now)
                    },
                );
            }
        }
        if rng.chance(10) {
            copies.push(own.clone());
        }
    }
    copies.extend(devices);
    (copies, alone)
}

/// The long lives overflow the history.
fn lives() -> impl Iterator<Item = (u64, Vec<Progress>, Progress)> {
    (0..60).map(|seed| {
        let (copies, alone) = three_lives(seed, if seed % 10 == 0 { 900 } else { 90 });
        (seed, copies, alone)
    })
}

#[test]
fn merging_is_commutative_associative_and_idempotent() {
    for (seed, copies, _) in lives() {
        let mut rng = Rng::from_number(seed);
        for _ in 0..8 {
            let [a, b, c] = [(); 3].map(|()| rng.pick(&copies).unwrap());
            let both = merged(a, b);
            assert_eq!(both, merged(b, a), "seed {seed}");
            assert_eq!(merged(&both, c), merged(a, &merged(b, c)), "seed {seed}");
            assert_eq!(merged(a, a), *a, "seed {seed}");
            assert_eq!(merged(&both, b), both, "seed {seed}");
        }
    }
}

#[test]
fn all_copies_merged_count_what_one_device_would_have() {
    for (seed, copies, alone) in lives() {
        let all = (copies.iter()).fold(Progress::default(), |all, copy| merged(&all, copy));
        let counts = |progress: &Progress, mode| {
            let stats = progress.stats(mode);
            let games = (stats.games, stats.wins, stats.completions);
            (games, stats.answers, stats.skips, stats.best_millis)
        };
        for mode in MODES.into_iter().chain([DAILY]) {
            assert_eq!(counts(&all, mode), counts(&alone, mode), "seed {seed}");
        }
        let reached = |progress: &Progress| Achievement::ALL.map(|each| progress.reached(each));
        assert_eq!(reached(&all), reached(&alone), "seed {seed}");
        assert_eq!(all.level_records, alone.level_records);
        assert_eq!(all.challenge_records, alone.challenge_records);

        let profile = Profile {
            progress: all,
            ..Profile::new(Settings::default())
        };
        let stored = write_profile(&profile);
        assert_eq!(read_profile(stored.as_bytes()), Ok(profile), "seed {seed}");
    }
}

#[test]
fn days_solved_in_turn_on_two_devices_are_one_streak() {
    let mut devices = [Progress::default(), Progress::default()];
    for number in 0..7 {
        let (date, score) = (day(number), 6);
        let occasion = occasion(number % 2, number as u64);
        devices[number % 2].record(Report::Daily { date, score }, occasion);
    }
    let mut both = merged(&devices[0], &devices[1]);
    assert_eq!(both.daily_streak(day(6)), 7);
    assert_eq!(both.stats(DAILY).best_streak, 7);
    both.record(Report::Abandoned { mode: LEVEL }, occasion(0, 99));
    assert_eq!(both.earned(Achievement::WeekStreak), Some(6));
}

/// A version-1 profile whose games ended at these times, with the even ones won.
fn released(times: impl Iterator<Item = u64>) -> Progress {
    let times = Vec::from_iter(times);
    let line = |at: &u64| {
        let outcome = ["won", "lost"][*at as usize % 2];
        serde_json::json!({ "at": at, "mode": "uno", "outcome": outcome, "opponents": ["Bob"] })
    };
    let (games, wins) = (times.len(), times.iter().filter(|at| *at % 2 == 0).count());
    let file = serde_json::json!({
        "format": "Wildsum profile", "version": 1, "name": "Ada",
        "progress": {
            "stats": { "uno": { "games": games, "wins": wins, "completions": games } },
            "history": Vec::from_iter(times[games.saturating_sub(200)..].iter().map(line)),
        },
    });
    read_profile(file.to_string().as_bytes()).unwrap().progress
}

#[test]
fn a_shared_version_1_past_counts_once_and_what_each_added_to_it_counts_too() {
    for shared in [0, 10, 198, 500] {
        let backup = released(0..shared / 2);
        let phone = released((0..shared).chain([1000, 1001, 1004]));
        let mut desk = released((0..shared).chain([1002, 1003]));
        desk.record(Report::Abandoned { mode: uno::MODE }, occasion(1, 2000));
        let all = merged(&merged(&phone, &desk), &backup);
        assert_eq!(all, merged(&merged(&backup, &desk), &phone));
        let (stats, shared) = (all.stats(uno::MODE), shared as u32);
        assert_eq!(
            (stats.games, stats.completions, stats.wins),
            (shared + 6, shared + 5, shared / 2 + 3)
        );
        assert_eq!(all.history.len(), (shared as usize + 6).min(200));
    }
}

#[test]
fn a_streak_of_utc_mornings_in_tokyo_goes_on_in_tokyos_own_days() {
    let day = |number: u32| Date::from_number(20_000 + number).unwrap();
    let in_tokyo = |at| Date::at(Duration::from_secs(at + 9 * 3600));
    let mut progress = Progress::default();
    let solve = |progress: &mut Progress, date: Date| {
        let on = Occasion {
            device: Device(1),
            at: date.end().as_secs() - 3600,
            result: None,
        };
        progress.record(Report::Daily { date, score: 5 }, on);
    };
    (0..3).for_each(|number| solve(&mut progress, day(number)));
    progress.bridge_to_own_days(in_tokyo);
    assert_eq!(
        [3, 4, 5].map(|it| progress.daily_streak(day(it))),
        [3, 3, 0]
    );
    solve(&mut progress, day(4));
    assert_eq!(progress.daily_streak(day(4)), 4);
    assert_eq!(progress.stats(crate::games::make24::DAILY).best_streak, 4);
}
