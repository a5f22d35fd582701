//! The 24 solver, beside the textbook search.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use wildsum_engine::catalog::make24::{Difficulty, Hand, Op, TARGET, points, solve};

/// The baseline: joins any two values in every way until one is left. It finds only the best
/// score, with no distinct solutions and no difficulty.
fn textbook(values: &mut [(i32, i32)], ops: &mut Vec<Op>) -> Option<u32> {
    let last = values.len() - 1;
    if last == 0 {
        return (values[0].0 == TARGET * values[0].1).then(|| points(ops.iter().copied()));
    }
    let mut best = None;
    for j in 1..=last {
        for i in 0..j {
            let ((a, b), (c, d)) = (values[i], values[j]);
            values[j] = values[last];
            for (op, value) in [
                (Op::Add, (a * d + c * b, b * d)),
                (Op::Subtract, (a * d - c * b, b * d)),
                (Op::Subtract, (c * b - a * d, b * d)),
                (Op::Multiply, (a * c, b * d)),
                (Op::Divide, (a * d, b * c)),
                (Op::Divide, (b * c, a * d)),
            ] {
                if value.1 != 0 {
                    values[i] = value;
                    ops.push(op);
                    best = best.max(textbook(&mut values[..last], ops));
                    ops.pop();
                }
            }
            (values[i], values[j]) = ((a, b), (c, d));
        }
    }
    best
}

fn baseline(hand: &Hand) -> Option<u32> {
    let mut values: Vec<_> = hand.cards().iter().map(|&card| (card.into(), 1)).collect();
    textbook(&mut values, &mut Vec::new())
}

fn solver(hand: &Hand) -> Option<u32> {
    solve(hand).map(|solved| solved.best().score())
}

fn compare(c: &mut Criterion, name: &str, hands: &[Hand]) {
    let mut group = c.benchmark_group(name);
    for (name, best) in [("solver", solver as fn(&Hand) -> _), ("baseline", baseline)] {
        group.bench_function(name, |b| {
            b.iter(|| black_box(hands).iter().filter_map(best).sum::<u32>());
        });
    }
    assert!(hands.iter().all(|hand| solver(hand) == baseline(hand)));
}

fn solving(c: &mut Criterion) {
    let four: Vec<_> = Hand::all(4, Difficulty::Hard).collect();
    compare(c, "all 1,820 four-card hands", &four);

    // The least of a few tries, so that a busy machine does not pick the hand.
    let cost = |hand: &Hand| {
        let once = |_| {
            let start = std::time::Instant::now();
            black_box(solve(hand));
            start.elapsed()
        };
        (0..3).map(once).min()
    };
    let slowest = Hand::all(5, Difficulty::Hard).max_by_key(cost);
    compare(c, "slowest five-card hand", slowest.as_slice());
}

criterion_group!(benches, solving);
criterion_main!(benches);
