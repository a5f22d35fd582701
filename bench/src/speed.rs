//! The same work done by Wildsum and by a peer. Every run checks its own result.

use std::error::Error;
use std::hint::black_box;
use std::process::Command;

use ed25519_dalek::{Signer, SigningKey};
use inrust::calc24::{self, Calc24Algo, Rational};
use wildsum_engine::catalog::Options;
use wildsum_engine::catalog::make24::{self, Difficulty, Hand};
use wildsum_engine::catalog::uno::arena::{Arena, Entrant};
use wildsum_engine::catalog::uno::{DECK_SIZE, Preset};
use wildsum_engine::deck::ShuffleTrial;
use wildsum_engine::identity::Identity;
use wildsum_engine::ledger;
use wildsum_engine::rules::Version;
use ziffle::{AggregatePublicKey, Shuffle};

use crate::Outcome;
use crate::timing::{Race, Seconds};

/// Of all 1,820 four-card hands together.
const DISTINCT_SOLUTIONS: usize = 3017;

pub fn print_table() -> Outcome {
    println!("| Work | Wildsum | Beside | Its time | Ratio |\n|---|---|---|---|---|");
    let (prove, check) = shuffles();
    print_speed_up("Shuffle and prove 108 cards", "`ziffle`", prove);
    print_speed_up("Check that shuffle", "`ziffle`", check);
    let game = whole_games();
    let signatures = format!("{:.0} of them", game.speed_up().recip());
    print_row(
        "Check a whole four-seat game",
        "one ed25519 `verify_strict`",
        game,
        &signatures,
    );
    print_speed_up("A random two-seat Uno game", "`rlcard`", random_games()?);
    print_speed_up(
        "All distinct solutions of all 1,820 hands",
        "`inrust`",
        solutions(),
    );
    Ok(())
}

fn print_speed_up(work: &str, peer: &str, race: Race) {
    let ratio = race.speed_up();
    print_row(
        work,
        peer,
        race,
        &format!("{ratio:.*} times as fast", usize::from(ratio < 10.0)),
    );
}

fn print_row(work: &str, peer: &str, race: Race, ratio: &str) {
    println!(
        "| {work} | {} | {peer} | {} | {ratio} |",
        race.ours, race.theirs
    );
}

/// Both sides shuffle a deck that has been shuffled once already.
fn shuffles() -> (Race, Race) {
    const CONTEXT: &[u8] = b"bench";
    let trial = ShuffleTrial::new(DECK_SIZE);
    let shuffled = trial.prove();

    let mut rng = ark_std::test_rng();
    let peer = Shuffle::<{ DECK_SIZE as usize }>::default();
    let (_, public, ownership) = peer.keygen(&mut rng, CONTEXT);
    let key = AggregatePublicKey::new(&[ownership.verify(public, CONTEXT).expect("an honest key")]);
    let (deck, proof) = peer.shuffle_initial_deck(&mut rng, key, CONTEXT);
    let first = peer
        .verify_initial_shuffle(key, deck, proof, CONTEXT)
        .expect("an honest shuffle");
    let (deck, proof) = peer.shuffle_deck(&mut rng, key, &first, CONTEXT);

    let prove = Race::run(
        || Seconds::of(10, || trial.prove()),
        || Seconds::of(1, || peer.shuffle_deck(&mut rng, key, &first, CONTEXT)),
    );
    let check = Race::run(
        || Seconds::of(20, || assert!(trial.verify(black_box(&shuffled)))),
        || {
            Seconds::of(1, || {
                assert!(
                    peer.verify_shuffle(key, &first, deck, proof, CONTEXT)
                        .is_some()
                )
            })
        },
    );
    (prove, check)
}

fn whole_games() -> Race {
    const GAMES: u32 = 16;
    let players = [1, 2, 3, 4].map(|number| Identity::from_secret(&[number; 32]));
    let play = |seed| {
        ledger::self_play(
            Version::LATEST,
            &players,
            Options::Uno(Default::default()),
            None,
            seed,
        )
    };
    let records: Vec<_> = (0..GAMES.into()).map(play).collect();
    let mut records = records.iter().cycle();

    let key = SigningKey::from_bytes(&[1; 32]);
    let (public, signature) = (key.verifying_key(), key.sign(&[2; 32]));
    Race::run(
        || {
            Seconds::of(GAMES, || {
                assert!(
                    records
                        .next()
                        .is_some_and(|bytes| ledger::verify(bytes).is_ok())
                )
            })
        },
        || {
            Seconds::of(3000, || {
                assert!(
                    public
                        .verify_strict(black_box(&[2; 32]), &signature)
                        .is_ok()
                )
            })
        },
    )
}

fn random_games() -> Result<Race, Box<dyn Error>> {
    let mut arena = Arena::new(Preset::Official.into(), &[Entrant::Random; 2], 1)?;
    Race::try_run(|| Seconds::of(40_000, || arena.play(1)), rlcard_game)
}

fn rlcard_game() -> Result<Seconds, Box<dyn Error>> {
    let python = std::env::var_os("PYTHON").ok_or("set PYTHON, or use `cargo xtask bench`")?;
    let script = include_str!("../rlcard_games.py");
    let output = Command::new(python).args(["-c", script, "800"]).output()?;
    if !output.status.success() {
        return Err(format!("rlcard failed: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(Seconds(String::from_utf8(output.stdout)?.trim().parse()?))
}

/// Against the fastest of inrust's four algorithms. Neither side turns solutions into text.
fn solutions() -> Race {
    let hands: Vec<_> = Hand::all(4, Difficulty::Hard).collect();
    let as_rationals = |hand: &Hand| {
        hand.cards()
            .iter()
            .map(|card| i32::from(*card).into())
            .collect()
    };
    let peer_hands: Vec<Vec<Rational>> = hands.iter().map(as_rationals).collect();

    let ours = || {
        let solved = hands.iter().filter_map(make24::solve);
        assert_eq!(
            solved.map(|solved| solved.solutions.len()).sum::<usize>(),
            DISTINCT_SOLUTIONS
        );
    };
    let theirs = |algorithm| {
        let mut found = 0;
        for hand in &peer_hands {
            calc24::calc24_algo(&make24::TARGET.into(), hand, algorithm, |_| {
                found += 1;
                Some(())
            });
        }
        assert_eq!(found, DISTINCT_SOLUTIONS);
    };
    let algorithms = [
        Calc24Algo::DynProg,
        Calc24Algo::SplitSet,
        Calc24Algo::Inplace,
        Calc24Algo::Construct,
    ];
    let fastest = || {
        let times = algorithms.map(|algorithm| Seconds::of(1, || theirs(algorithm)).0);
        Seconds(times.into_iter().fold(f64::INFINITY, f64::min))
    };
    Race::run(|| Seconds::of(5, ours), fastest)
}
