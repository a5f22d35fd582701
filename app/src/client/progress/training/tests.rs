use super::*;

const SEED: Hash = Hash([1; 32]);

fn day(number: u32) -> Date {
    Date::from_number(20_000 + number).unwrap()
}

/// Twenty hands a day, by someone who solves a hand rated `skill` half of the time and whose chances
/// fall off by `spread`. Gives their rating and their share of the last 200.
fn settle(skill: f32, spread: f32) -> (u16, f32) {
    let (mut training, mut rng) = (Training::default(), Rng::from_number(skill as u64));
    for number in 0..300 {
        let hand = training.next(SEED, day(number / 20), None).unwrap();
        let rating = f32::from(solve(&hand).unwrap().difficulty.0);
        let chance = 100.0 / (1.0 + 10f32.powf((rating - skill) / spread));
        training.record(hand, rng.chance(chance as u8), true, 0, day(number / 20));
    }
    let solved = training.exercises[100..].iter().filter(|it| it.solved);
    (training.rating(), solved.count() as f32 / 200.0)
}

#[test]
fn players_of_known_skill_settle_in_that_order_and_get_about_three_in_four() {
    for spread in [400.0, 800.0] {
        let players = [1100.0, 1400.0, 1700.0, 2000.0].map(|skill| settle(skill, spread));
        println!("{players:?}");
        assert!(players.is_sorted_by(|a, b| a.0 < b.0), "{players:?}");
        let is_near = |(_, share): &(u16, f32)| (0.65..=0.82).contains(share);
        assert!(players.iter().all(is_near), "{players:?}");
    }
}

#[test]
fn a_missed_hand_returns_after_a_day_and_again_after_a_week() {
    let (mut training, hand) = (Training::default(), "8 3 8 3".parse::<Hand>().unwrap());
    training.miss(hand, 0, day(0));
    let mut returns = Vec::new();
    for today in 0..30 {
        for _ in 0..2 {
            let dealt = training.next(SEED, day(today), None).unwrap();
            returns.extend((dealt.sorted() == hand.sorted()).then_some(today));
            training.record(dealt, true, false, 0, day(today));
        }
    }
    assert_eq!(returns, [1, 8]);
    assert_eq!(training.rating(), START);
}

#[test]
fn practice_deals_only_its_idea_and_never_runs_out() {
    for &idea in Idea::ALL {
        let mut training = Training::default();
        for number in 0..30 {
            let hand = training.next(SEED, day(0), Some(idea)).unwrap();
            assert_ne!(
                training.exercises.last().map(|it| it.hand),
                Some(hand.sorted())
            );
            training.record(hand, number % 3 > 0, false, 0, day(0));
        }
        assert_eq!(training.ideas()[&idea], (10, 30), "{idea:?}");
    }
}

#[test]
fn two_devices_merge_to_the_same_in_either_order() {
    let device = |at, solved| {
        let mut training = Training::default();
        let hand = training.next(SEED, day(0), None).unwrap();
        training.record(hand, solved, true, at, day(0));
        training
    };
    let merged = |mut one: Training, other: Training| {
        one.merge(other.clone());
        one.merge(other);
        one.tidy();
        one
    };
    let (early, late) = (device(5, false), device(9, true));
    let both = merged(early.clone(), late.clone());
    assert_eq!((both.exercises.len(), both.misses.len()), (2, 1));
    assert_eq!(both.rating(), late.rating());
    assert_eq!(merged(late, early), both);
}
