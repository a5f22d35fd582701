//! From evidence to a verdict. A witness, its league and an audit all judge here, and none of them
//! looks at a clock: the time is the one that goes in the seal.

use std::time::Duration;

use wildsum_engine::catalog::make24::{daily_board_is_open, daily_hand, replay};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{PlayerKey, Signed};
use wildsum_engine::ledger::{self, Genesis, Verified};
use wildsum_engine::rules::Seat;
use wildsum_p2p::wire::ranking::{
    ApiError, BODY_VERSION, DailyAnswer, ErrorCode, FinishedRun, Rename, UnixMillis, open_body,
};

use crate::rating::Finish;
use crate::seal::{Doubt, Entry, Kind, Named, Outcome, Seal, Verdict};

/// Longer than the longest Challenge.
pub const TICKET_LIFE: Duration = Duration::from_secs(24 * 3600);

type Judged = Result<Verdict, ApiError>;

pub fn evidence(
    kind: Kind,
    bytes: &[u8],
    witness: PlayerKey,
    time: UnixMillis,
) -> Result<Verdict, Doubt> {
    let judged = match (kind, bytes.first()) {
        (Kind::Record, _) => match ledger::verify(bytes) {
            Ok(verified) => game(&verified, witness),
            Err(cause) if cause.is_newer() => {
                return Err(Doubt::Newer(cause.to_string()));
            }
            Err(cause) => Err(refused_record(cause)),
        },
        (_, Some(&version)) if version > BODY_VERSION => {
            let unknown = format!("version {version} of a {} is unknown", kind.name());
            return Err(Doubt::Newer(unknown));
        }
        (Kind::Run, _) => run(&open_body(bytes)?, witness, time),
        (Kind::Daily, _) => daily(&open_body(bytes)?, time),
        (Kind::Rename, _) => Ok(rename(&open_body(bytes)?)),
    };
    Ok(judged?)
}

/// Checks everything about an entry but its place in its chain, cheapest first. By the time that
/// it is [`Doubt::Newer`], its signature and its evidence's hash have been found right.
pub fn entry(entry: &Entry) -> Result<Verdict, Doubt> {
    let (seal, bytes) = (&entry.seal, &entry.evidence);
    if !seal.is_signed() {
        return Err(Doubt::Signature);
    }
    if !seal.covers(bytes) {
        return Err(Doubt::OtherEvidence);
    }
    // The first release would refuse it, and the nodes of a league must agree.
    if matches!(seal, Seal::V1(old) if !old.value.verdict.admits(bytes)) {
        return Err(Doubt::Malformed);
    }
    let said = seal.verdict()?;
    let shown = evidence(
        said.outcome.kind(),
        bytes,
        seal.witness(),
        seal.header().time,
    )?;
    (said == shown).then_some(said).ok_or(Doubt::Verdict)
}

pub fn refused_record(cause: ledger::RecordError) -> ApiError {
    let message = match cause.is_newer() {
        true => format!("this node needs an update to check the record: {cause}"),
        false => format!("the record is not valid: {cause}"),
    };
    ApiError::new(ErrorCode::InvalidRecord, message)
}

fn not_ratable(cause: &str) -> ApiError {
    ApiError::new(ErrorCode::NotRatable, cause)
}

/// The players of a game that `witness` may seal, which takes no proof to tell.
pub fn players(genesis: &Genesis, witness: PlayerKey) -> Result<Vec<Named>, ApiError> {
    match genesis.terms.witness {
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
        verified.genesis.terms.options.kind(),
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
