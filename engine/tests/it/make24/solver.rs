use proptest::prelude::*;
use wildsum_engine::catalog::make24::{Difficulty, Hand, Idea, check, hints, solve};

use super::hand;

fn solvable(size: usize, difficulty: Difficulty) -> (usize, usize) {
    let hands: Vec<_> = Hand::all(size, difficulty).collect();
    (hands.iter().filter_map(solve).count(), hands.len())
}

fn solutions(cards: &str) -> usize {
    solve(&hand(cards)).unwrap().solutions.len()
}

/// The tables come from an independent exhaustive search.
#[test]
fn best_scores_match_the_tables() {
    let three = include_str!("../../data/best-score-3-cards.tsv");
    let four = include_str!("../../data/best-score-4-cards.tsv");
    for (table, rows) in [(three, 455), (four, 1820)] {
        assert_eq!(table.lines().count(), rows);
        for row in table.lines() {
            let (cards, score) = row.split_once('\t').unwrap();
            let best = solve(&hand(cards)).map(|solved| solved.best().score());
            assert_eq!(best, score.parse().ok(), "{cards}");
        }
    }
}

#[test]
fn the_right_number_of_hands_can_be_solved() {
    assert_eq!(solvable(4, Difficulty::Easy), (105, 126));
    assert_eq!(solvable(4, Difficulty::Normal), (566, 715));
    assert_eq!(solvable(4, Difficulty::Hard), (1362, 1820));
    assert_eq!(solvable(5, Difficulty::Hard), (6104, 6188));
}

#[test]
fn order_brackets_and_idle_parts_make_no_new_solution() {
    assert_eq!(solutions("1 2 3 4"), 3);
    assert_eq!(solutions("3 3 8 8"), 1);
    assert_eq!(solutions("1 1 4 6"), 1, "wherever the ones go");
    assert_eq!(solutions("3 8 13 13"), 1, "+13−13 and ×13÷13");
    assert_eq!(solutions("1 1 1 1 13"), 2, "(1+1)×(13−1) and (1+1)×13−1−1");
    assert_eq!(solutions("6 6 6 6"), 2, "6+6+6+6 and 6×6−6−6");
    // The `inrust` crate counts as many.
    let all = Hand::all(4, Difficulty::Hard).filter_map(|hand| solve(&hand));
    assert_eq!(
        all.map(|solved| solved.solutions.len()).sum::<usize>(),
        3017
    );
}

#[test]
fn notorious_hands_rate_above_plain_ones() {
    let rating = |cards: &&str| solve(&hand(cards)).unwrap().difficulty;
    let tiers = [
        ["1 1 4 6", "6 6 6 6", "1 1 11 11"],
        ["2 5 7 8", "4 4 10 10", "3 7 9 9"],
        ["3 3 8 8", "1 3 4 6", "1 4 5 6"],
    ];
    for pair in tiers.windows(2) {
        let (lower, upper) = (pair[0].iter().map(rating), pair[1].iter().map(rating));
        assert!(lower.max() < upper.min(), "{pair:?}");
    }
}

#[test]
fn hints_lead_to_the_answer() {
    let expected = [
        "Aim for 8 ÷ 1/3 = 24.",
        "Start with 8 ÷ 3 = 8/3, and aim for 8 ÷ 1/3 = 24.",
        "One way is 8÷(3−8÷3).",
    ];
    assert_eq!(hints(&hand("3 3 8 8")), expected);
    assert!(hints(&hand("1 1 1 1"))[0].contains("cannot make 24"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(24),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1500)
    })]

    #[test]
    fn check_accepts_all_that_the_solver_prints(cards in prop::collection::vec(1u8..=13, 3..=5)) {
        let hand = Hand::new(&cards).unwrap();
        let solved = solve(&hand);
        prop_assert_eq!(&solved, &solve(&hand.sorted()));
        if let Some(solved) = solved {
            for equation in solved.solutions.iter().chain([&solved.plainest]) {
                let score = check(&equation.to_string(), &hand).map(|read| read.score());
                prop_assert_eq!(score, Ok(equation.score()));
                prop_assert!(equation.score() <= solved.best().score());
            }
        }
    }
}

#[test]
fn the_plainest_solution_has_the_idea_that_a_teacher_would_name() {
    for (cards, plainest, idea) in [
        ("4 6 7 7", "6×4+7−7", Idea::FourSixes),
        ("1 1 3 8", "(1−1+3)×8", Idea::ThreeEights),
        ("1 1 1 12", "(1+1)×1×12", Idea::TwoTwelves),
        ("6 6 6 6", "6+6+6+6", Idea::Sum),
        ("5 5 5 5", "5×5−5÷5", Idea::Difference),
        ("4 4 10 10", "(10×10−4)÷4", Idea::Quotient),
        ("3 3 8 8", "8÷(3−8÷3)", Idea::Fraction),
    ] {
        let found = solve(&hand(cards)).unwrap().plainest;
        assert_eq!((&*found.to_string(), Idea::of(&found)), (plainest, idea));
    }
}
