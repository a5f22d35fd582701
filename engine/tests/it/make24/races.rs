use wildsum_engine::catalog::make24::race::*;
use wildsum_engine::catalog::make24::{Difficulty, Equation, solve};
use wildsum_engine::hash::{Hash, encode};
use wildsum_engine::identity::Identity;
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::BotLevel;

use super::hand;

const ID: Hash = Hash([7; 32]);

fn person(number: u8) -> Identity {
    Identity::from_secret(&[number; 32])
}

fn starter(number: u8) -> Starter {
    Starter::Person(format!("P{number}").parse().unwrap(), person(number).key())
}

fn options(format: Format) -> Options {
    let mut options = Options::default();
    options.format = format;
    options
}

/// One device's copy of a race of three, which `who` has entered at `clock`.
fn device(format: Format, who: u8, clock: u32) -> Race {
    let mut race = Race::new(ID, options(format), (0..3).map(starter).collect());
    assert!(race.enter(&person(who), format!("P{who}").parse().unwrap(), 0, clock));
    race
}

fn answer(race: &Race, hand: u16) -> Option<Equation> {
    Some(solve(&race.hands()[usize::from(hand)])?.plainest)
}

fn solve_at(race: &mut Race, who: u8, hand: u16, clock: u32) {
    let answer = answer(race, hand);
    race.play(&person(who), hand, answer, 0, clock).unwrap();
}

fn pull(to: &mut Race, from: &Race) {
    for claim in from.news_for(&to.marks()) {
        assert!(to.take(claim));
    }
}

fn table(race: &Race, clock: u32) -> Vec<(String, u8, u16, u32)> {
    let line = |it: &Racer| (it.name.to_string(), it.rank, it.solved, it.millis);
    race.position(clock).racers.iter().map(line).collect()
}

#[test]
fn a_sprint_goes_to_most_hands_and_then_to_the_earlier_last_answer() {
    let [mut a, mut b] = [0, 1].map(|who| device(Format::Sprint, who, 0));
    let mut late = device(Format::Sprint, 9, 100_000);
    solve_at(&mut a, 0, 0, 2000);
    solve_at(&mut a, 0, 1, 150_000);
    solve_at(&mut b, 1, 0, 1000);
    b.play(&person(1), 1, None, 2, 9000).unwrap();
    solve_at(&mut late, 9, 0, 110_000);
    solve_at(&mut late, 9, 1, 120_000);
    let too_late = late.play(&person(9), 2, answer(&a, 2), 0, 180_000);
    assert_eq!(too_late, Err(RaceError::Closed));
    pull(&mut a, &b);
    pull(&mut a, &late);
    let expected = [
        ("P9".into(), 1, 2, 120_000),
        ("P0".into(), 2, 2, 150_000),
        ("P1".into(), 3, 1, 1000),
        ("P2".into(), 4, 0, 0),
    ];
    assert_eq!(table(&a, 180_000), expected);
    assert_eq!(a.position(179_999).ended, None);
    assert_eq!(a.position(180_000).ended, Some(180_000));
}

#[test]
fn a_duels_hand_goes_to_the_quickest_by_their_own_clock_or_to_nobody() {
    let [mut a, mut b] = [0, 1].map(|who| device(Format::Duel, who, 0));
    solve_at(&mut a, 0, 0, 5000);
    solve_at(&mut b, 1, 0, 4900);
    assert_eq!(
        a.play(&person(0), 1, None, 0, 9500),
        Err(RaceError::NoSkips)
    );
    // The slower answer arrives first.
    let mut c = device(Format::Duel, 2, 0);
    pull(&mut c, &a);
    pull(&mut c, &b);
    assert_eq!(c.position(4899).rounds[0].taken, None);
    let second = 4900 + REVEAL_MILLIS;
    let rounds = c.position(second + DUEL_MILLIS).rounds;
    assert_eq!(rounds[0].taken.map(|(lane, _)| lane), Some(1));
    assert_eq!((rounds[1].task.since, rounds[1].taken), (second, None));
    assert_eq!(rounds[1].closed, Some(second + DUEL_MILLIS));
    assert_eq!(table(&c, u32::MAX)[0], ("P1".into(), 1, 1, 4900));
    let taken = c.play(&person(2), 0, answer(&c, 0), 0, 4901);
    assert_eq!(taken, Err(RaceError::Closed));
}

#[test]
fn a_repeated_altered_or_foreign_claim_counts_for_nothing() {
    let [mut a, mut b] = [0, 1].map(|who| device(Format::Sprint, who, 0));
    solve_at(&mut a, 0, 0, 2000);
    let claim = a.claim(person(0).key(), 0).unwrap();
    let bytes = encode(&claim);
    for place in 0..bytes.len() {
        let mut altered = bytes.clone();
        altered[place] ^= 1;
        let taken = borsh::from_slice(&altered).is_ok_and(|claim| b.take(claim));
        assert!(!taken, "byte {place}");
    }
    let mut other = Race::new(Hash([8; 32]), options(Format::Sprint), vec![starter(0)]);
    assert!(!other.take(claim.clone()));
    assert!(b.take(claim.clone()) && !b.take(claim));
    assert_eq!(table(&b, 9000)[0], ("P0".into(), 1, 1, 2000));
}

#[test]
fn a_signed_claim_with_a_wrong_answer_counts_for_nothing() {
    // The liar's own program has other cards under the race's name.
    let mut easy = options(Format::Sprint);
    easy.set_list(vec![hand("12 12 12 12")]).unwrap();
    let mut liar = Race::new(ID, easy, vec![starter(0)]);
    liar.enter(&person(0), "P0".parse().unwrap(), 0, 0);
    solve_at(&mut liar, 0, 0, 10);
    let claim = liar.claim(person(0).key(), 0).unwrap();
    assert!(!device(Format::Sprint, 1, 0).take(claim));
}

#[test]
fn claims_in_any_order_give_one_result_with_two_faced_racers_and_too_many_latecomers() {
    let mut claims = Vec::new();
    for (who, pace) in (0..50).chain(0..5).zip(1000..) {
        let mut race = device(Format::Sprint, who, u32::from(who) * 10);
        for hand in 0..u16::from(who % 4) {
            solve_at(&mut race, who, hand, pace * u32::from(hand + 1));
            claims.extend(race.claim(person(who).key(), hand));
        }
        claims.extend(race.claim(person(who).key(), 0));
    }
    let fold = |seed| {
        let mut race = Race::new(ID, options(Format::Sprint), (0..3).map(starter).collect());
        let mut claims = claims.clone();
        Rng::from_number(seed).shuffle(&mut claims);
        claims.into_iter().for_each(|claim| _ = race.take(claim));
        (race.digest(), table(&race, u32::MAX))
    };
    assert_eq!(fold(0).1.len(), usize::from(MAX_RACERS));
    (1..4).for_each(|seed| assert_eq!(fold(seed), fold(0)));
}

#[test]
fn hands_are_solvable_never_repeat_and_get_harder() {
    for difficulty in Difficulty::ALL {
        let mut options = Options::default();
        options.difficulty = difficulty;
        let race = Race::new(ID, options, Vec::new());
        let mut hands = Vec::from_iter(race.hands().iter().map(|hand| hand.sorted()));
        let ratings = Vec::from_iter(hands.iter().map(|it| solve(it).unwrap().difficulty));
        assert!(ratings[..5].iter().max() < ratings[15..20].iter().min());
        hands.sort_unstable();
        assert!(hands.len() >= 100 && hands.windows(2).all(|pair| pair[0] != pair[1]));
    }
    let unsolvable = Options::default().set_list(vec![hand("1 1 1 1")]);
    assert_eq!(unsolvable, Err(OptionsError::Unsolvable(hand("1 1 1 1"))));
}

#[test]
fn bots_take_a_persons_time_in_the_order_of_their_levels() {
    let levels = [BotLevel::Easy, BotLevel::Normal, BotLevel::Hard];
    let mut solved = [0; 3];
    for seed in 0..20 {
        let bots = levels.map(|level| Starter::Bot("Bot".parse().unwrap(), level));
        let race = Race::new(Hash([seed; 32]), Options::default(), bots.into());
        assert!(
            race.position(2000)
                .racers
                .iter()
                .all(|it| it.turns.is_empty())
        );
        for racer in race.position(u32::MAX).racers {
            solved[usize::from(racer.lane)] += racer.solved;
        }
    }
    let [easy, normal, hard] = solved.map(|all| all / 20);
    assert!(
        5 <= easy && easy < normal && normal < hard && hard <= 30,
        "{solved:?}"
    );
}

#[test]
fn a_challenge_has_the_same_hands_and_the_senders_pace() {
    let mut race = device(Format::Sprint, 0, 0);
    solve_at(&mut race, 0, 0, 4321);
    race.play(&person(0), 1, None, 0, 9000).unwrap();
    let position = race.position(u32::MAX);
    let bytes = Challenge::new(ID, race.options(), &position.racers[0]);
    let bytes = bytes.unwrap().to_bytes();
    let later = Challenge::from_bytes(&bytes).unwrap().race(starter(5));
    assert_eq!(later.hands(), race.hands());
    assert_eq!(table(&later, 4299)[0].2, 0);
    assert_eq!(table(&later, 60_000)[0], ("P0".into(), 1, 1, 4300));
    for length in 0..bytes.len() {
        let cut = Challenge::from_bytes(&bytes[..length]);
        assert_eq!(cut, Err(BadChallenge::Damaged));
    }
    assert_eq!(Challenge::from_bytes(&[2]), Err(BadChallenge::Newer));
}
