//! Version 2 of the seal, whose header any node can check whether or not it knows the verdict.
//!
//! A later kind of result, game, mode or finish is a new name. The body of a kind never changes:
//! one that has to say more is a new kind.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::GameKind;
use wildsum_engine::catalog::make24::{Date, Difficulty, Mode};
use wildsum_engine::hash::{Hash, encode};
use wildsum_engine::identity::{PlayerKey, Signable};

use super::{Doubt, Header, Kind, Named, Outcome};
use crate::rating::Finish;

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Seal {
    pub header: Header,
    pub verdict: Verdict,
}

impl Signable for Seal {
    const DOMAIN: &'static str = "ranking/seal/2";
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Verdict {
    pub subject: Hash,
    pub kind: String,
    /// Empty unless the result is a table's.
    pub game: String,
    pub body: Vec<u8>,
}

pub fn evidence_hash(evidence: &[u8]) -> Hash {
    Hash::of("ranking/evidence/2", evidence)
}

/// A key and a name, which is the whole body of a renaming.
type Player = (PlayerKey, String);
/// Each seat, and how it finished.
type RecordBody = Vec<(Player, String)>;
/// The mode, the difficulty, the score and the points.
type RunBody = (Player, String, String, u32, u32);
/// The days since 1970, and the score.
type DailyBody = (Player, u32, u32);

impl Verdict {
    pub fn of(verdict: &super::Verdict) -> Self {
        let player = |by: &Named| (by.player, by.name.as_str().to_owned());
        let (game, body) = match &verdict.outcome {
            Outcome::Game { kind, seats } => {
                let seats = seats.iter();
                let seats = seats.map(|(by, finish)| (player(by), finish.name().to_owned()));
                (kind.name(), encode::<RecordBody>(&seats.collect()))
            }
            Outcome::Run {
                by,
                mode,
                difficulty,
                score,
                points,
            } => {
                let (mode, difficulty) = (mode.to_string(), difficulty.to_string());
                let body: RunBody = (player(by), mode, difficulty, *score, *points);
                ("", encode(&body))
            }
            Outcome::Daily { by, date, score } => {
                let body: DailyBody = (player(by), date.number(), *score);
                ("", encode(&body))
            }
            Outcome::Rename(by) => ("", encode(&player(by))),
        };
        Self {
            subject: verdict.subject,
            kind: verdict.outcome.kind().name().to_owned(),
            game: game.to_owned(),
            body,
        }
    }

    pub fn read(&self) -> Result<super::Verdict, Doubt> {
        let named = |(player, name): Player| Named::exactly(player, &name).ok_or(Doubt::Malformed);
        let outcome = match find("kind of result", &self.kind, Kind::ALL, Kind::name)? {
            Kind::Record => {
                let kind = find("game", &self.game, GameKind::ALL, GameKind::name)?;
                let seats = self.body::<RecordBody>()?.into_iter().map(|(by, finish)| {
                    let finish = find("finish", &finish, Finish::ALL, Finish::name)?;
                    Ok((named(by)?, finish))
                });
                let seats = seats.collect::<Result<_, Doubt>>()?;
                Outcome::Game { kind, seats }
            }
            kind if !self.game.is_empty() => {
                return Err(unknown(&format!("{} of", kind.name()), &self.game));
            }
            Kind::Run => {
                let (by, mode, level, score, points): RunBody = self.body()?;
                Outcome::Run {
                    by: named(by)?,
                    mode: find("solo mode", &mode, &Mode::ALL[..], |it| it.to_string())?,
                    difficulty: find("difficulty", &level, &Difficulty::ALL[..], |it| {
                        it.to_string()
                    })?,
                    score,
                    points,
                }
            }
            Kind::Daily => {
                let (by, date, score): DailyBody = self.body()?;
                let (by, date) = (named(by)?, Date::from_number(date).ok_or(Doubt::Malformed)?);
                Outcome::Daily { by, date, score }
            }
            Kind::Rename => Outcome::Rename(named(self.body()?)?),
        };
        let subject = self.subject;
        Ok(super::Verdict { subject, outcome })
    }

    fn body<T: BorshDeserialize>(&self) -> Result<T, Doubt> {
        borsh::from_slice(&self.body).map_err(|_| Doubt::Malformed)
    }
}

fn find<T: Copy, N: AsRef<str>>(
    what: &str,
    name: &str,
    known: &[T],
    name_of: impl Fn(T) -> N,
) -> Result<T, Doubt> {
    let found = known.iter().find(|it| name_of(**it).as_ref() == name);
    found.copied().ok_or_else(|| unknown(what, name))
}

/// Another node chose the name, and it goes on to logs and terminals: so it is cut and escaped.
fn unknown(what: &str, name: &str) -> Doubt {
    let name = String::from_iter(name.chars().take(32));
    Doubt::Newer(format!("the {what} {name:?} is unknown"))
}
