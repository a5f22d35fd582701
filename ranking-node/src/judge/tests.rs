use wildsum_engine::catalog::Options;
use wildsum_engine::catalog::make24::{Action, Date, Difficulty, Mode, Run, solve};
use wildsum_p2p::wire::ranking::Ticket;

use super::*;
use crate::seal::Claim;
use crate::testing::{DAY, identity, name, renaming, sealer};

const NODE: u8 = 9;
const ISSUED: UnixMillis = 5 * DAY;

fn node() -> PlayerKey {
    identity(NODE).key()
}

fn refusal(judged: Judged) -> ErrorCode {
    judged.unwrap_err().code
}

fn score(judged: Judged) -> u32 {
    match judged.unwrap().outcome {
        Outcome::Run { score, .. } | Outcome::Daily { score, .. } => score,
        other => panic!("{other:?} has no score"),
    }
}

fn record_for(witness: Option<PlayerKey>) -> Vec<u8> {
    ledger::self_play(
        wildsum_engine::rules::Version::LATEST,
        &[identity(1), identity(2)],
        Options::Uno(Default::default()),
        witness,
        1,
    )
}

fn judged(record: &[u8], witness: PlayerKey) -> Judged {
    evidence(Kind::Record, record, witness, 0).map_err(|doubt| match doubt {
        Doubt::Evidence(refusal) => refusal,
        other => panic!("{other}"),
    })
}

#[test]
fn a_record_is_rated_only_whole_and_by_its_own_witness() {
    let mut record = record_for(Some(node()));
    assert!(judged(&record, node()).is_ok());
    assert_eq!(
        refusal(judged(&record, identity(8).key())),
        ErrorCode::NotRatable
    );
    assert_eq!(
        refusal(judged(&record_for(None), node())),
        ErrorCode::NotRatable
    );
    record.pop();
    assert_eq!(refusal(judged(&record, node())), ErrorCode::InvalidRecord);
}

#[test]
fn a_genesis_cannot_list_someone_who_never_signed() {
    let mut record = record_for(Some(node()));
    let (seated, victim) = (identity(2).key().0, identity(3).key().0);
    let at = record
        .windows(32)
        .position(|bytes| bytes == seated)
        .unwrap();
    record[at..at + 32].copy_from_slice(&victim);
    assert_eq!(
        ledger::peek(&record).unwrap().key(Seat(1)),
        Some(PlayerKey(victim))
    );
    assert_eq!(refusal(judged(&record, node())), ErrorCode::InvalidRecord);
}

#[test]
fn a_seal_must_say_what_its_evidence_shows() {
    let sealed = |claim: Claim| sealer(NODE, 0).seal(claim);
    let (ada, bo) = (renaming(1, "Ada", 1), renaming(1, "Bo", 1));
    let sound = sealed(ada.clone());
    assert_eq!(entry(&sound), Ok(ada.verdict.clone()));
    assert_eq!(
        entry(&sealed(Claim {
            verdict: bo.verdict,
            ..ada
        })),
        Err(Doubt::Verdict)
    );
    assert_eq!(
        entry(&Entry {
            evidence: bo.evidence,
            ..sound.clone()
        }),
        Err(Doubt::OtherEvidence)
    );
    let mut backdated = sound;
    let Seal::V1(seal) = &mut backdated.seal else {
        panic!("version 1 can hold a renaming")
    };
    seal.value.header.time = 0;
    assert_eq!(entry(&backdated), Err(Doubt::Signature));
}

/// A Level of player 1's that takes 30 s by their own clock.
fn level(issuer: u8) -> FinishedRun {
    let (mode, difficulty, seed) = (Mode::Level, Difficulty::Easy, Hash([7; 32]));
    let mut run = Run::new(mode, difficulty, seed.0);
    for puzzle in 1..=10 {
        let answer = Action::Answer(solve(&run.hand()).unwrap().best());
        run.act(answer, Duration::from_secs(3 * puzzle)).unwrap();
    }
    let ticket = Ticket {
        player: identity(1).key(),
        mode,
        difficulty,
        seed,
        issued: ISSUED,
    };
    FinishedRun {
        ticket: identity(issuer).sign(ticket),
        name: name("Ada"),
        log: run.log().clone(),
    }
}

#[test]
fn a_run_is_timed_by_the_node() {
    let signed = identity(1).sign(level(NODE));
    assert_eq!(score(run(&signed, node(), ISSUED + 30_400)), 30_400);
    assert_eq!(
        refusal(run(&signed, node(), ISSUED + 20_000)),
        ErrorCode::InvalidRun
    );
    assert_eq!(
        refusal(run(&signed, node(), ISSUED + DAY + 1)),
        ErrorCode::BadTicket
    );
}

#[test]
fn a_ticket_binds_its_issuer_key_and_mode() {
    let judge = |player, finished| {
        refusal(run(
            &identity(player).sign(finished),
            node(),
            ISSUED + 30_000,
        ))
    };
    assert_eq!(judge(1, level(8)), ErrorCode::BadTicket);
    assert_eq!(judge(2, level(NODE)), ErrorCode::BadTicket);
    let mut harder = level(NODE);
    harder.ticket.value.difficulty = Difficulty::Hard;
    assert_eq!(judge(1, harder), ErrorCode::BadTicket);
}

#[test]
fn a_daily_is_taken_while_its_date_is_anywhere_and_for_an_hour_more() {
    let [date, other] = [5, 6].map(|number| Date::from_number(number).unwrap());
    let best = |date| solve(&daily_hand(date)).unwrap().best();
    let answer = |equation| {
        identity(1).sign(DailyAnswer {
            date,
            name: name("Ada"),
            equation,
            nonce: [0; 32],
        })
    };
    let right = answer(best(date));
    let (first, last) = (5 * DAY - 14 * DAY / 24, 6 * DAY + 13 * DAY / 24);
    assert_eq!(refusal(daily(&right, first - 1)), ErrorCode::WrongDate);
    assert_eq!(score(daily(&right, first)), best(date).score());
    assert_eq!(score(daily(&right, last)), best(date).score());
    assert_eq!(refusal(daily(&right, last + 1)), ErrorCode::WrongDate);
    assert_eq!(
        refusal(daily(&answer(best(other)), 5 * DAY)),
        ErrorCode::WrongAnswer
    );
}

#[test]
fn a_record_of_an_unknown_game_is_newer_and_not_false() {
    let mut record = record_for(Some(node()));
    let at = record.windows(3).position(|name| name == b"uno").unwrap();
    record[at..at + 3].copy_from_slice(b"dos");
    let judged = evidence(Kind::Record, &record, node(), 0);
    assert!(
        matches!(&judged, Err(Doubt::Newer(cause)) if cause.contains("dos")),
        "{judged:?}"
    );
    let refused = refused_record(ledger::peek(&record).unwrap_err()).message;
    assert!(
        refused.contains("update") && refused.contains("dos"),
        "{refused}"
    );
}
