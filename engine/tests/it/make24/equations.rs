use proptest::prelude::*;
use wildsum_engine::catalog::make24::{
    Draft, Equation, Hand, HandError, Move, Op, Ratio, Refusal, check,
};
use wildsum_engine::hash::encode;

use super::hand;

fn score(text: &str, cards: &str) -> Result<u32, Refusal> {
    check(text, &hand(cards)).map(|equation| equation.score())
}

#[test]
fn operators_and_bonuses_are_scored() {
    assert_eq!(score("10+10+4", "4 10 10"), Ok(2));
    assert_eq!(score("(2+4÷10)×10", "2 4 10 10"), Ok(7));
    assert_eq!(score("(1×6)+(6×2)+6", "1 2 6 6 6"), Ok(9));
    assert_eq!(score("8÷(3−8÷3)", "3 3 8 8"), Ok(9));
    assert_eq!(score("4×6×1÷1÷1", "1 1 1 4 6"), Ok(14));
    assert_eq!(score("(1-5)*(1-7)", "1 1 5 7"), Ok(5));
}

#[test]
fn input_is_taken_as_people_type_it() {
    for text in [
        "(13-1)*12/6",
        "(13−1)x12÷6",
        "[k–a]Xq:6",
        "{K-A}·Q/6 = 24",
        "（１３－１）×１２／６＝２４",
        " ( 13\t-\u{a0}1 )\u{3000}12 / 6 =",
        "\u{feff}12(13-1)/6\r\n",
        "(((13-1)))(12/6)",
    ] {
        assert_eq!(score(text, "1 6 12 13"), Ok(7), "{text}");
    }
}

#[test]
fn each_fault_has_its_own_reason() {
    let (long, deep) = ("3+".repeat(50_000), "(".repeat(50_000));
    for (text, reason) in [
        ("  ", "the answer is empty"),
        ("3*8*1", "the 3 is unused"),
        ("8", "that is not an equation: join the cards with + − × ÷"),
        ("3*8", "the 1 and 3 are unused"),
        ("3*7+3*1", "there is no 7 among the cards"),
        ("03*8", "there is no 03 among the cards"),
        ("24*1", "there is no 24 among the cards"),
        ("8+8+8", "the 8 is used too many times"),
        ("33-8-1", "cards cannot be joined into the digits of 33"),
        ("13+8+3", "cards cannot be joined into the digits of 13"),
        ("-3+3*(8+1)", "a sign cannot stand in front of a number"),
        ("3*+8", "a sign cannot stand in front of a number"),
        ("8/(3-3)+1", "this divides by zero"),
        ("(3*8", "a bracket is never closed"),
        ("3*8)", "a bracket is closed that was never opened"),
        ("3 8", "an operator is missing between two cards"),
        ("3**8", "a card is missing beside the ×"),
        ("3*8/", "a card is missing beside the ÷"),
        ("3*8+3+1=28", "only 24 may follow the equals sign"),
        ("3*8-3+1", "this makes 22"),
        ("1-3-8/3", "this makes −14/3"),
        (&long, "that is too long for an equation"),
        (&deep, "the brackets are nested too deeply"),
    ] {
        let refusal = score(text, "1 3 3 8").unwrap_err();
        assert_eq!(refusal.to_string(), reason);
    }
    assert_eq!(score("3.8", "1 3 3 8"), Err(Refusal::Character('.')));
}

#[test]
fn a_draft_shows_points_while_it_is_incomplete() {
    let draft = |text| Draft::of(text, &hand("3 3 8 8"));
    let half = draft("8/(3-");
    assert_eq!(
        (half.unused, half.points, half.value),
        (vec![3, 8], 4, None)
    );
    assert_eq!(draft("8/3").value.unwrap().to_string(), "8/3");
    assert_eq!(draft("8/(3-8/3)").value, Some(Ratio::whole(24)));
}

#[test]
fn only_a_summed_fraction_is_needed() {
    let needs = |text: &str| text.parse::<Equation>().unwrap().needs_fraction();
    assert!(needs("(5-1/5)*5"));
    assert!(!needs("8/3*9"));
}

#[test]
fn hands_are_read_with_any_separator() {
    assert_eq!(
        hand(" a,J;\tｑ \"１３\""),
        Hand::new(&[1, 11, 12, 13]).unwrap()
    );
    assert_eq!("1 2".parse::<Hand>(), Err(HandError::Size(2)));
    for bad in ["0", "14", "+3", "-3", "999", "x"] {
        let error = HandError::NotACard(bad.to_owned());
        assert_eq!(format!("1 2 {bad}").parse::<Hand>(), Err(error));
    }
}

#[test]
fn a_move_has_one_frozen_encoding() {
    let answer = Move::Answer("8/(3-8/3)".parse().unwrap());
    assert_eq!(encode(&answer), [0, 8, 3, 8, 3, 19, 17, 19, 0, 0]);
    assert_eq!(encode(&Move::Skip), [1]);
    for bad in [
        [0; 9],
        [14, 0, 0, 0, 0, 0, 0, 0, 0],
        [3, 8, 0, 0, 0, 0, 0, 0, 0],
        [3, 18, 0, 0, 0, 0, 0, 0, 0],
        [3, 8, 18, 0, 0, 0, 0, 0, 1],
        [8, 3, 3, 17, 19, 0, 0, 0, 0],
    ] {
        assert!(borsh::from_slice::<Equation>(&bad).is_err(), "{bad:?}");
    }
}

fn any_equation() -> impl Strategy<Value = Equation> {
    let leaf = (1u8..=13).prop_map(|card| card.to_string().parse::<Equation>().unwrap());
    leaf.prop_recursive(4, 9, 2, |side| {
        (side.clone(), prop::sample::select(&Op::ALL[..]), side)
            .prop_map(|(left, op, right)| left.join(op, right).unwrap_or(left))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(24),
        failure_persistence: None,
        ..ProptestConfig::with_cases(3000)
    })]

    #[test]
    fn text_and_bytes_keep_an_equations_value_and_score(equation in any_equation()) {
        let read: Equation = equation.to_string().parse().unwrap();
        prop_assert_eq!((read.value(), read.score()), (equation.value(), equation.score()));
        prop_assert_eq!(borsh::from_slice::<Equation>(&encode(&equation)).unwrap(), equation);
    }

    #[test]
    fn whatever_text_is_accepted_makes_24(
        text in prop::collection::vec(prop::sample::select(&['4', '6', '1', 'a', '*', '/', '-', '(', ')', '=', ' ', '×', '９'][..]), 0..9),
    ) {
        let (text, hand) = (String::from_iter(text), hand("1 4 6"));
        let draft = Draft::of(&text, &hand);
        let right = draft.unused.is_empty() && draft.value == Some(Ratio::whole(24));
        prop_assert_eq!(check(&text, &hand).is_ok(), right);
    }
}

#[test]
fn an_answer_may_be_written_as_on_paper() {
    for (text, points) in [
        ("24=(1+2+3)*4", 5),
        ("1*2*3*4=24.", 8),
        ("=1*2*3*4", 8),
        ("1*2*3*4==24!", 8),
        ("(1+2+3)*4=6*4=24", 5),
        ("24 = (1+2+3)*4 = 6*4", 5),
        ("4/(1/2/3) = 4/(1/6) = 48/2 = 24", 11),
        ("(1+2+3)х4", 5),
        ("（１＋２＋３）Х４＝２４。", 5),
    ] {
        assert_eq!(score(text, "1 2 3 4"), Ok(points), "{text}");
    }
    for untrue in ["6*5=24", "24=25", "1/0", "99999999999*99999999999", "x"] {
        let text = format!("(1+2+3)*4={untrue}");
        assert_eq!(score(&text, "1 2 3 4"), Err(Refusal::AfterEquals), "{text}");
    }
}

#[test]
fn only_an_attempt_at_an_equation_is_a_wrong_answer() {
    let is_typo = |text| score(text, "1 2 3 4").unwrap_err().is_typo();
    for text in [
        "24", "=24", "24=24", "1234", "4", "(9)", "a", "jk", "qwerty", "k thx", "9 9", "9+", "?",
    ] {
        assert!(is_typo(text), "{text}");
    }
    for text in ["1+2+3+4", "1+2+3+4=24", "12*2", "6*4", "1*2*3"] {
        assert!(!is_typo(text), "{text}");
    }
}
