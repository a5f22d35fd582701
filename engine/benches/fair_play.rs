//! The cost of fair play, beside one ed25519 `verify_strict` as the unit.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use ed25519_dalek::{Signer, SigningKey};
use wildsum_engine::catalog::Options;
use wildsum_engine::catalog::uno;
use wildsum_engine::deck::ShuffleTrial;
use wildsum_engine::identity::Identity;
use wildsum_engine::ledger;

const GAMES: u64 = 32;

fn fair_play(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("fair_play");

    let key = SigningKey::from_bytes(&[1; 32]);
    let (public, signature) = (key.verifying_key(), key.sign(&[2; 32]));
    group.bench_function("verify_strict", |bench| {
        bench.iter(|| {
            public
                .verify_strict(black_box(&[2; 32]), &signature)
                .unwrap()
        });
    });

    let trial = ShuffleTrial::new(uno::DECK_SIZE);
    let shuffled = trial.prove();
    group.bench_function("shuffle_and_prove", |bench| bench.iter(|| trial.prove()));
    group.bench_function("check_shuffle", |bench| {
        bench.iter(|| assert!(trial.verify(black_box(&shuffled))));
    });

    let players = [1, 2, 3, 4].map(|number| Identity::from_secret(&[number; 32]));
    let play = |seed| {
        ledger::self_play(
            wildsum_engine::rules::Version::LATEST,
            &players,
            Options::Uno(Default::default()),
            None,
            seed,
        )
    };
    let records: Vec<_> = (0..GAMES).map(play).collect();
    let bytes = records.iter().map(Vec::len).sum::<usize>() / records.len();
    println!(
        "a shuffle takes {} bytes, and a four-seat game {bytes} on average",
        shuffled.len()
    );
    let mut records = records.iter().cycle();
    group.bench_function("check_four_seat_game", |bench| {
        bench.iter(|| ledger::verify(records.next().unwrap()).unwrap());
    });
    group.finish();
}

criterion_group!(benches, fair_play);
criterion_main!(benches);
