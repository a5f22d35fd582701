use std::collections::BTreeSet;
use std::time::Duration;

use wildsum_engine::catalog::make24::{
    Action, Difficulty, Ending, Hand, Mode, Outcome, ReplayError, Run, RunError, RunLog, replay,
    solve,
};
use wildsum_engine::hash::{Hash, encode};

const SEED: [u8; 32] = [24; 32];
const MILLI: Duration = Duration::from_millis(1);

fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn start(mode: Mode) -> Run {
    Run::new(mode, Difficulty::Normal, SEED)
}

fn right(run: &Run) -> Action {
    solve(&run.hand()).map_or(Action::Skip, |solved| Action::Answer(solved.best()))
}

fn answer(run: &mut Run, times: usize, at: Duration) {
    for _ in 0..times {
        run.act(right(run), at).unwrap();
    }
}

fn judge(run: &Run, elapsed: Duration) -> Result<u64, ReplayError> {
    let log = borsh::from_slice(&encode(run.log())).unwrap();
    replay(run.mode(), run.options().difficulty, SEED, &log, elapsed).map(|outcome| outcome.score)
}

fn distinct_hands(run: &Run) -> usize {
    let hands = run.turns().iter().map(|turn| turn.hand.sorted());
    hands.collect::<BTreeSet<_>>().len()
}

#[test]
fn level_adds_ten_seconds_for_a_wrong_answer_or_a_skip() {
    let mut run = start(Mode::Level);
    let first = run.hand();
    run.act(Action::Wrong, secs(5)).unwrap();
    assert_eq!((run.hand(), run.clock(secs(5))), (first, secs(15)));
    assert!(!run.clock_alarms(secs(5)));
    run.act(Action::Skip, secs(6)).unwrap();
    assert_ne!(run.hand(), first);
    assert!(run.clock_alarms(secs(6)), "red from the second penalty");

    answer(&mut run, 9, secs(40));
    assert_eq!(run.outcome(), None, "ten must still be solved");
    answer(&mut run, 1, secs(50) + MILLI);
    assert_eq!(run.outcome().unwrap().score, 70_001);
    assert_eq!(
        run.clock(secs(999)),
        secs(70) + MILLI,
        "the watch has stopped"
    );
    assert_eq!(run.act(Action::Skip, secs(60)), Err(RunError::Over));
}

#[test]
fn level_reuses_skipped_hands_only_when_the_rest_run_out() {
    let mut run = Run::new(Mode::Level, Difficulty::Easy, SEED);
    let first = run.hand();
    for _ in 0..105 {
        run.act(Action::Skip, secs(1)).unwrap();
    }
    assert_eq!((distinct_hands(&run), run.hand()), (105, first));
    answer(&mut run, 10, secs(2));
    assert_eq!(run.ending(), Some(Ending::Completed));
}

#[test]
fn challenge_ends_exactly_at_zero() {
    let mut run = start(Mode::Challenge);
    run.tick(secs(300) - MILLI);
    assert_eq!((run.ending(), run.clock(secs(300) - MILLI)), (None, MILLI));
    assert_eq!(run.clone().act(right(&run), secs(300)), Err(RunError::Over));

    answer(&mut run, 1, secs(300) - MILLI);
    run.act(Action::Wrong, secs(300)).unwrap();
    assert_eq!((run.stage(), run.clock(secs(300))), (2, secs(60)));
    // A window that was hidden for an hour learns of the end late, to the same effect.
    run.tick(secs(3600));
    assert_eq!(run.ending(), Some(Ending::TimeUp));
    assert_eq!(
        (run.outcome().unwrap().score, run.clock(secs(3600))),
        (2, secs(0))
    );
}

#[test]
fn a_challenge_skip_costs_fifteen_seconds_and_can_end_the_run() {
    let (mut survives, mut ends) = (start(Mode::Challenge), start(Mode::Challenge));
    survives.act(Action::Skip, secs(285) - MILLI).unwrap();
    assert_eq!((survives.ending(), survives.stage()), (None, 1));
    assert_eq!(survives.clock(secs(285) - MILLI), MILLI);
    ends.act(Action::Skip, secs(285)).unwrap();
    assert_eq!(ends.ending(), Some(Ending::TimeUp));
}

#[test]
fn early_finish_needs_stage_three_passed_and_over_thirty_seconds() {
    let mut run = start(Mode::Challenge);
    answer(&mut run, 2, secs(1));
    assert_eq!(
        run.act(Action::Finish, secs(1)),
        Err(RunError::CannotFinish)
    );
    answer(&mut run, 1, secs(2));
    assert_eq!(
        run.act(Action::Finish, secs(450)),
        Err(RunError::CannotFinish)
    );
    run.act(Action::Finish, secs(450) - MILLI).unwrap();
    assert_eq!(run.ending(), Some(Ending::FinishedEarly));
    assert_eq!(judge(&run, secs(450)), Ok(4));
}

#[test]
fn challenge_is_cleared_when_the_hands_run_out() {
    let mut run = Run::new(Mode::Challenge, Difficulty::Hard, SEED);
    answer(&mut run, 1362, secs(1));
    assert_eq!(
        (run.ending(), distinct_hands(&run)),
        (Some(Ending::Cleared), 1362)
    );
    assert_eq!(judge(&run, secs(2)), Ok(1363));
}

#[test]
fn hands_get_harder_as_a_run_goes_on() {
    let rating = |hand: Hand| solve(&hand).unwrap().difficulty;
    for (difficulty, seed) in Difficulty::ALL.into_iter().zip(0..) {
        let mut level = Run::new(Mode::Level, difficulty, [seed; 32]);
        answer(&mut level, 10, secs(1));
        assert!(level.turns().is_sorted_by_key(|turn| rating(turn.hand)));

        let mut challenge = Run::new(Mode::Challenge, difficulty, [seed; 32]);
        answer(&mut challenge, 25, secs(1));
        assert!(
            challenge
                .turns()
                .iter()
                .step_by(4)
                .is_sorted_by_key(|turn| rating(turn.hand))
        );
    }
}

#[test]
fn records_are_the_lowest_time_or_the_stage_and_then_the_points() {
    let outcome = |score, points| Outcome { score, points };
    assert!(outcome(59_999, 0).beats(&outcome(60_000, 90), Mode::Level));
    assert!(outcome(6, 10).beats(&outcome(5, 90), Mode::Challenge));
    assert!(outcome(5, 31).beats(&outcome(5, 30), Mode::Challenge));
    assert!(!outcome(5, 5).beats(&outcome(5, 5), Mode::Classic));
}

#[test]
fn a_level_is_ranked_by_the_judges_clock() {
    let mut run = start(Mode::Level);
    run.act(Action::Wrong, secs(1)).unwrap();
    answer(&mut run, 9, secs(90));
    assert_eq!(judge(&run, secs(100)), Err(ReplayError::Unfinished));
    answer(&mut run, 1, secs(100));
    assert_eq!(judge(&run, secs(101)), Ok(111_000));
    assert_eq!(judge(&run, secs(98)), Ok(108_000));
    assert_eq!(
        judge(&run, secs(98) - MILLI),
        Err(ReplayError::AheadOfClock)
    );
    assert_eq!(judge(&run, secs(160)), Ok(170_000));
    assert_eq!(judge(&run, secs(160) + MILLI), Err(ReplayError::Late));
}

#[test]
fn a_challenge_must_arrive_within_the_time_that_it_earned() {
    let mut run = start(Mode::Challenge);
    answer(&mut run, 1, secs(10));
    assert_eq!(judge(&run, secs(358) - MILLI), Err(ReplayError::Unfinished));
    assert_eq!(judge(&run, secs(358)), Ok(2));
    assert_eq!(judge(&run, secs(370)), Ok(2));
    assert_eq!(judge(&run, secs(370) + MILLI), Err(ReplayError::Late));
}

#[test]
fn a_classic_run_replays_only_on_its_own_seed() {
    let mut run = start(Mode::Classic);
    answer(&mut run, 10, secs(30));
    assert_eq!(judge(&run, secs(9000)), Ok(run.points().into()));
    let other = replay(
        Mode::Classic,
        Difficulty::Normal,
        [1; 32],
        run.log(),
        secs(31),
    );
    assert!(matches!(
        other,
        Err(ReplayError::Refused {
            cause: RunError::Wrong(_),
            ..
        })
    ));
}

#[test]
fn a_log_is_bounded_and_in_order() {
    let log = |actions: Vec<(u32, Action)>| borsh::from_slice::<RunLog>(&encode(&actions));
    assert!(log(vec![(0, Action::Skip); 2048]).is_ok());
    assert!(log(vec![(0, Action::Skip); 2049]).is_err());
    let backwards = log(vec![(9, Action::Skip), (8, Action::Skip)]).unwrap();
    let (number, cause) = (2, RunError::Backwards);
    assert_eq!(
        replay(Mode::Level, Difficulty::Easy, SEED, &backwards, secs(1)),
        Err(ReplayError::Refused { number, cause })
    );
}

/// A node replays what a client of another version played, so a seed's hands are part of the rules.
#[test]
fn the_hands_of_a_seed_are_frozen() {
    let mut dealt: Vec<Vec<u8>> = Vec::new();
    for mode in Mode::ALL {
        for difficulty in Difficulty::ALL {
            let mut run = Run::new(mode, difficulty, SEED);
            while run.act(right(&run), secs(1)).is_ok() {}
            dealt.extend(run.turns().iter().map(|turn| Vec::from(turn.hand)));
        }
    }
    assert_eq!(
        Hash::of("test", &dealt).to_string(),
        "1b42d1ec393d1a196e2ac8895735ff27a1535d9aa935d618100a80bef82856bc"
    );
}
