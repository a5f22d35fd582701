//! Hints that give a hand away a little at a time.

use super::{Hand, solve};

/// The hints for `hand`, gentlest first. The last one is the whole answer.
pub fn hints(hand: &Hand) -> Vec<String> {
    let Some(solved) = solve(hand) else {
        return vec!["These cards cannot make 24: skip them.".to_owned()];
    };
    let steps = solved.plainest.steps();
    let (first, last) = (steps[0], steps[steps.len() - 1]);
    vec![
        format!("Aim for {last}."),
        format!("Start with {first}, and aim for {last}."),
        format!("One way is {}.", solved.plainest),
    ]
}
