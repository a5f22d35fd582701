//! `solve` and `check`: the 24 solver and judge.

use std::path::{Path, PathBuf};

use serde_json::json;
use wildsum::games::make24::race::list;
use wildsum_engine::catalog::make24::{self, Hand, Solved};

use crate::Context;
use crate::output::{Failure, Outcome, Output, read_text, warn};

/// Over a million hands.
const MAX_FILE_MIB: usize = 32;

#[derive(clap::Args)]
pub struct SolveArgs {
    /// 3 to 5 cards, from 1 to 13 or A, J, Q and K
    #[arg(value_name = "CARD", required_unless_present = "file")]
    cards: Vec<String>,
    /// Solve the hand on each line of a file
    #[arg(long, conflicts_with = "cards")]
    file: Option<PathBuf>,
    /// List every distinct solution
    #[arg(long)]
    all: bool,
}

#[derive(clap::Args)]
pub struct CheckArgs {
    /// Such as "8/(3-8/3)"
    #[arg(allow_hyphen_values = true)]
    equation: String,
    /// The hand, such as "3 3 8 8"
    #[arg(long)]
    cards: Hand,
}

pub fn solve(args: SolveArgs, cx: &Context) -> Outcome {
    match args.file {
        Some(file) => solve_file(&file, args.all, cx.out),
        None => {
            let hand = args.cards.join(" ").parse().map_err(Failure::usage)?;
            Ok(solve_hand(&hand, args.all, cx.out).into())
        }
    }
}

pub fn check(args: CheckArgs, cx: &Context) -> Outcome {
    let verdict = make24::check(&args.equation, &args.cards);
    match &verdict {
        Ok(equation) => {
            let score = equation.score();
            let object = json!({ "ok": true, "score": score, "equation": equation });
            cx.out.emit(object, || {
                format!("Right: {equation} = 24, for {score} points")
            });
        }
        Err(reason) => {
            let object = json!({ "ok": false, "reason": reason.to_string() });
            cx.out.emit(object, || format!("Wrong: {reason}"));
        }
    }
    Ok(verdict.is_ok().into())
}

/// Prints the hand's line, and says whether it can be solved.
fn solve_hand(hand: &Hand, all: bool, out: Output) -> bool {
    let solved = make24::solve(hand);
    let best = solved.as_ref().map(Solved::best);
    let solutions = solved.as_ref().map_or(&[][..], |solved| &solved.solutions);
    let mut object = json!({
        "cards": hand,
        "solvable": solved.is_some(),
        "best_score": best.map(|best| best.score()),
        "best": best,
        "solutions": solutions.len(),
        "difficulty": solved.as_ref().map(|solved| f64::from(solved.difficulty.0) / 100.0),
    });
    if all {
        object["all"] = json!(solutions);
    }
    out.emit(object, || match &solved {
        None => format!("{hand}: no solution"),
        Some(solved) => {
            let (best, count) = (solved.best(), solutions.len());
            let summary = format!(
                "{hand}: {best} for {} points; {count} solution{}; difficulty {}",
                best.score(),
                if count == 1 { "" } else { "s" },
                solved.difficulty
            );
            summary + &if all { listing(solved) } else { String::new() }
        }
    });
    solved.is_some()
}

/// Each distinct solution after its points, on a new line.
pub fn listing(solved: &Solved) -> String {
    let solutions = solved.solutions.iter();
    solutions
        .map(|each| format!("\n  {:>2}  {each}", each.score()))
        .collect()
}

/// A bad line is named, and does not keep the others from being solved.
fn solve_file(file: &Path, all: bool, out: Output) -> Outcome {
    let text = read_text(file, MAX_FILE_MIB)?;
    let name = file.display();
    let (mut hands, mut first_fault) = (0, None);
    for (number, hand) in list::lines(&text) {
        match hand {
            Ok(hand) => {
                hands += 1;
                solve_hand(&hand, all, out);
            }
            Err(cause) => {
                let fault = format!("{name}, line {number}: {cause}");
                match first_fault {
                    None => first_fault = Some(fault),
                    Some(_) => warn(format_args!("error: {fault}")),
                }
            }
        }
    }
    match first_fault {
        Some(fault) => Err(Failure::usage(fault)),
        None if hands == 0 => Err(Failure::refused(format!("{name} holds no hand"))),
        None => Ok(true.into()),
    }
}
