//! From evidence to a verdict. A witness, its league and an audit all judge here, and none of them
//! looks at a clock: the time is the one that goes in the seal.

use std::time::Duration;

use wildsum_engine::catalog::make24::{daily_board_is_open, daily_hand, replay};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{PlayerKey, Signed};
use wildsum_engine::ledger::{self, Genesis, Verified};
use wildsum_engine::rules::Seat;
use wildsum_p2p::wire::ranking::{
    ApiError, DailyAnswer, ErrorCode, FinishedRun, Rename, UnixMillis, open_body,
};

use crate::rating::Finish;
use crate::seal::{Entry, Evidence, EvidenceKind, Named, Outcome, Verdict};

/// Longer than the longest Challenge.
pub const TICKET_LIFE: Duration = Duration::from_secs(24 * 3600);

type Judged = Result<Verdict, ApiError>;

pub fn evidence(evidence: &Evidence, witness: PlayerKey, time: UnixMillis) -> Judged {
    let bytes = &evidence.bytes;
    match evidence.kind {
        EvidenceKind::Record => game(&ledger::verify(bytes).map_err(invalid_record)?, witness),
        EvidenceKind::Run => run(&open_body(bytes)?, witness, time),
        EvidenceKind::Daily => daily(&open_body(bytes)?, time),
        EvidenceKind::Rename => Ok(rename(&open_body(bytes)?)),
    }
}

/// Why a seal is not to be believed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadSeal {
    #[error("its witness did not sign it")]
    Signature,
    #[error("it does not follow the seal before it")]
    Link,
    #[error("it is for other evidence")]
    OtherEvidence,
    #[error("its evidence is refused: {0}")]
    Evidence(#[from] ApiError),
    #[error("its evidence shows a different result")]
    Verdict,
}

/// Checks everything about an entry but its place in its chain, cheapest first.
pub fn entry(entry: &Entry) -> Result<(), BadSeal> {
    let seal = entry.seal.verify().map_err(|_| BadSeal::Signature)?;
    if entry.evidence.hash() != seal.evidence {
        return Err(BadSeal::OtherEvidence);
    }
    match evidence(&entry.evidence, entry.seal.signer, seal.time)? == seal.verdict {
        true => Ok(()),
        false => Err(BadSeal::Verdict),
    }
}

pub fn invalid_record(cause: ledger::RecordError) -> ApiError {
    ApiError::new(
        ErrorCode::InvalidRecord,
        format!("the record is not valid: {cause}"),
    )
}

fn not_ratable(cause: &str) -> ApiError {
    ApiError::new(ErrorCode::NotRatable, cause)
}

/// The players of a game that `witness` may seal, which takes no proof to tell.
pub fn players(genesis: &Genesis, witness: PlayerKey) -> Result<Vec<Named>, ApiError> {
    match genesis.witness {
        Some(named) if named == witness => {}
        Some(_) => return Err(not_ratable("the game names another node as its witness")),
        None => return Err(not_ratable("the game was not a rated one")),
    }
    let named = genesis.seats.iter().map(|seat| {
        Some(Named {
            player: seat.key()?,
            name: seat.name().clone(),
        })
    });
    named
        .collect::<Option<_>>()
        .ok_or_else(|| not_ratable("a game with a bot is not rated"))
}

pub fn game(verified: &Verified, witness: PlayerKey) -> Judged {
    let players = players(&verified.genesis, witness)?;
    if !verified.ratable {
        return Err(not_ratable(
            "the game is void: a player left before the deal, or was dropped without the witness",
        ));
    }
    let finishes = (0..).map(Seat).map(|seat| {
        match (
            verified.left.contains(seat),
            verified.winners.contains(seat),
        ) {
            (true, _) => Finish::Left,
            (false, true) => Finish::Won,
            (false, false) => Finish::Lost,
        }
    });
    let (kind, seats) = (
        verified.genesis.options.kind(),
        players.into_iter().zip(finishes).collect(),
    );
    Ok(Verdict {
        subject: verified.game,
        outcome: Outcome::Game { kind, seats },
    })
}

pub fn bad_ticket(cause: &str) -> ApiError {
    ApiError::new(ErrorCode::BadTicket, cause)
}

pub fn run_subject(run: &FinishedRun) -> Hash {
    Hash::of("subject/run", &run.ticket.value)
}

pub fn run(signed: &Signed<FinishedRun>, witness: PlayerKey, time: UnixMillis) -> Judged {
    let FinishedRun { ticket, name, log } = &signed.value;
    let ticket = ticket.verify().ok().filter(|_| ticket.signer == witness);
    let ticket = ticket.ok_or_else(|| bad_ticket("this node did not issue the ticket"))?;
    if ticket.player != signed.signer {
        return Err(bad_ticket("the ticket is another player's"));
    }
    let elapsed = time.checked_sub(ticket.issued).map(Duration::from_millis);
    let elapsed = elapsed
        .filter(|elapsed| *elapsed <= TICKET_LIFE)
        .ok_or_else(|| bad_ticket("the ticket has expired"))?;
    let (mode, difficulty) = (ticket.mode, ticket.difficulty);
    let result = replay(mode, difficulty, ticket.seed.0, log, elapsed)
        .map_err(|cause| ApiError::new(ErrorCode::InvalidRun, cause))?;
    let (by, score) = (
        Named {
            player: signed.signer,
            name: name.clone(),
        },
        result.score.try_into().unwrap_or(u32::MAX),
    );
    let outcome = Outcome::Run {
        by,
        mode,
        difficulty,
        score,
        points: result.points,
    };
    Ok(Verdict {
        subject: run_subject(&signed.value),
        outcome,
    })
}

pub fn daily_subject(signed: &Signed<DailyAnswer>) -> Hash {
    Hash::of("subject/daily", &(signed.signer, signed.value.date))
}

pub fn daily(signed: &Signed<DailyAnswer>, time: UnixMillis) -> Judged {
    let DailyAnswer {
        date,
        ref name,
        equation,
        ..
    } = signed.value;
    let now = Duration::from_millis(time);
    if !daily_board_is_open(date, now) {
        let state = if now < date.start() {
            "has not opened yet"
        } else {
            "has closed"
        };
        return Err(ApiError::new(
            ErrorCode::WrongDate,
            format!("the board of {date} {state}"),
        ));
    }
    equation
        .check(&daily_hand(date))
        .map_err(|cause| ApiError::new(ErrorCode::WrongAnswer, cause))?;
    let by = Named {
        player: signed.signer,
        name: name.clone(),
    };
    Ok(Verdict {
        subject: daily_subject(signed),
        outcome: Outcome::Daily {
            by,
            date,
            score: equation.score(),
        },
    })
}

pub fn rename(signed: &Signed<Rename>) -> Verdict {
    Verdict {
        subject: Hash::of("subject/rename", &(signed.signer, &signed.value)),
        outcome: Outcome::Rename(Named {
            player: signed.signer,
            name: signed.value.name.clone(),
        }),
    }
}

#[cfg(test)]
mod tests;
