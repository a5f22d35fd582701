//! Solo runs: Classic, Level and Challenge, dealt from a seed.
//!
//! A run reads no clock. Each call is told how long ago the run began.

use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};

use super::ladder::Ladder;
use super::{Action, Classic, Difficulty, Hand, HandSize, Move, Options, Refusal, RunLog, Turn};
use crate::rng::Rng;
use crate::rules::{Rules, Seat, SeededGame, Version};

const PLAYER: Seat = Seat(0);
/// The stage from which Challenge deals only its hardest hands.
const CHALLENGE_SUMMIT: usize = 25;

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    BorshSerialize,
    BorshDeserialize,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Classic,
    Level,
    Challenge,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Level, Self::Challenge];
}

impl std::fmt::Display for Mode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Classic => "classic",
            Self::Level => "level",
            Self::Challenge => "challenge",
        })
    }
}

impl std::str::FromStr for Mode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|mode| mode.to_string().eq_ignore_ascii_case(text))
            .ok_or("the modes are classic, level and challenge")
    }
}

/// Why an action was not taken.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    #[error("the run is over")]
    Over,
    #[error("time runs backwards")]
    Backwards,
    #[error("finishing early takes a Challenge past stage 3 with over 30 s left")]
    CannotFinish,
    #[error(transparent)]
    Wrong(#[from] Refusal),
}

/// How a run came to its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// Classic's deck is played out, or Level's ten are solved.
    Completed,
    TimeUp,
    FinishedEarly,
    /// Challenge has no hand left to deal.
    Cleared,
}

/// What a finished run achieved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Outcome {
    /// What the mode is ranked by: points, for Level milliseconds, for Challenge the stage.
    pub score: u64,
    /// The points of its equations, which settle a tie in Challenge.
    pub points: u32,
}

impl Outcome {
    pub fn beats(&self, other: &Self, mode: Mode) -> bool {
        match mode {
            Mode::Level => self.score < other.score,
            Mode::Classic | Mode::Challenge => {
                (self.score, self.points) > (other.score, other.points)
            }
        }
    }
}

#[derive(Debug, Clone)]
enum Dealer {
    Deck(SeededGame<Classic>),
    Ladder(Ladder),
}

#[derive(Debug, Clone)]
pub struct Run {
    mode: Mode,
    options: Options,
    dealer: Dealer,
    /// The hand on the table, or the last one once the run is over.
    hand: Hand,
    turns: Vec<Turn>,
    solved: u32,
    wrong_answers: u32,
    /// The time of the latest action, or of the end.
    latest: Duration,
    ending: Option<Ending>,
    log: RunLog,
}

impl Run {
    pub const LEVEL_PUZZLES: u32 = 10;
    /// What a wrong answer or a skip adds in Level.
    pub const LEVEL_PENALTY: Duration = Duration::from_secs(10);
    pub const CHALLENGE_START: Duration = Duration::from_secs(300);
    pub const CHALLENGE_REWARD: Duration = Duration::from_secs(60);
    pub const CHALLENGE_SKIP: Duration = Duration::from_secs(15);

    /// A run with hands of four cards, as the boards rank them.
    pub fn new(mode: Mode, difficulty: Difficulty, seed: [u8; 32]) -> Self {
        let options = Options {
            difficulty,
            hand: HandSize::Four,
        };
        let climb = match mode {
            Mode::Classic => return Self::classic(options, seed),
            Mode::Level => Self::LEVEL_PUZZLES as usize - 1,
            Mode::Challenge => CHALLENGE_SUMMIT - 1,
        };
        let ladder = Ladder::new(difficulty, climb, Rng::from_seed(seed));
        Self::start(mode, options, Dealer::Ladder(ladder))
    }

    pub fn classic(options: Options, seed: [u8; 32]) -> Self {
        let rules = Classic::new(&options, 1, Version::V1).expect("Classic can be played alone");
        let game = SeededGame::new(rules, Rng::from_seed(seed));
        Self::start(Mode::Classic, options, Dealer::Deck(game))
    }

    fn start(mode: Mode, options: Options, mut dealer: Dealer) -> Self {
        Self {
            mode,
            options,
            hand: dealer.deal(0).expect("a new dealer has hands"),
            dealer,
            turns: Vec::new(),
            solved: 0,
            wrong_answers: 0,
            latest: Duration::ZERO,
            ending: None,
            log: RunLog::default(),
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn options(&self) -> Options {
        self.options
    }

    /// The hand to solve, or once the run is over the last one dealt.
    pub fn hand(&self) -> Hand {
        self.hand
    }

    /// The hands solved and skipped, oldest first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The milliseconds that each of the [turns](Self::turns) took, without penalties.
    pub fn times(&self) -> impl Iterator<Item = u32> {
        let ends_turn =
            |(_, action): &&(u32, Action)| matches!(action, Action::Answer(_) | Action::Skip);
        let ends = self.log.actions().iter().filter(ends_turn);
        ends.scan(0, |dealt, (at, _)| Some(at - std::mem::replace(dealt, *at)))
    }

    pub fn solved(&self) -> u32 {
        self.solved
    }

    pub fn skips(&self) -> u32 {
        self.turns.len() as u32 - self.solved
    }

    pub fn points(&self) -> u32 {
        self.turns.iter().map(Turn::points).sum()
    }

    /// Challenge starts at stage 1.
    pub fn stage(&self) -> u32 {
        self.solved + 1
    }

    /// Level's wrong answers and skips.
    pub fn penalties(&self) -> u32 {
        match self.mode {
            Mode::Level => self.wrong_answers + self.skips(),
            Mode::Classic | Mode::Challenge => 0,
        }
    }

    /// Challenge's time left; otherwise the time taken, with Level's penalties.
    pub fn clock(&self, elapsed: Duration) -> Duration {
        let elapsed = self.ending.map_or(elapsed, |_| self.latest);
        match self.deadline() {
            Some(deadline) => deadline.saturating_sub(elapsed),
            None => elapsed.saturating_add(Self::LEVEL_PENALTY * self.penalties()),
        }
    }

    /// Whether the clock is shown in red.
    pub fn clock_alarms(&self, elapsed: Duration) -> bool {
        match self.mode {
            Mode::Classic => false,
            Mode::Level => self.penalties() >= 2,
            Mode::Challenge => !self.has_time_in_hand(elapsed),
        }
    }

    /// Whether Challenge offers Early Finish.
    pub fn can_finish(&self, elapsed: Duration) -> bool {
        self.mode == Mode::Challenge
            && self.ending.is_none()
            && self.solved >= 3
            && self.has_time_in_hand(elapsed)
    }

    fn has_time_in_hand(&self, elapsed: Duration) -> bool {
        self.clock(elapsed) > Duration::from_secs(30)
    }

    /// How long after its start a Challenge runs out, with the time that it has earned.
    pub(super) fn deadline(&self) -> Option<Duration> {
        let earned = Self::CHALLENGE_START + Self::CHALLENGE_REWARD * self.solved;
        (self.mode == Mode::Challenge)
            .then(|| earned.saturating_sub(Self::CHALLENGE_SKIP * self.skips()))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub(super) fn latest(&self) -> Duration {
        self.latest
    }

    /// `None` until the run is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|_| self.outcome_after(self.latest))
    }

    pub(super) fn outcome_after(&self, elapsed: Duration) -> Outcome {
        let time = elapsed.saturating_add(Self::LEVEL_PENALTY * self.penalties());
        Outcome {
            score: match self.mode {
                Mode::Classic => self.points().into(),
                Mode::Level => time.as_millis().try_into().unwrap_or(u64::MAX),
                Mode::Challenge => self.stage().into(),
            },
            points: self.points(),
        }
    }

    /// What [`replay`](super::replay) takes.
    pub fn log(&self) -> &RunLog {
        &self.log
    }

    /// Ends a Challenge whose time has run out.
    pub fn tick(&mut self, elapsed: Duration) {
        if let Some(deadline) = self.deadline().filter(|&deadline| deadline <= elapsed)
            && self.ending.is_none()
        {
            self.latest = self.latest.max(deadline);
            self.ending = Some(Ending::TimeUp);
        }
    }

    /// Takes an action, timed to the millisecond. A refused one costs nothing: it is
    /// [`Action::Wrong`] that charges for a wrong answer.
    pub fn act(&mut self, action: Action, elapsed: Duration) -> Result<(), RunError> {
        let millis = u32::try_from(elapsed.as_millis()).unwrap_or(u32::MAX);
        let elapsed = Duration::from_millis(millis.into());
        self.tick(elapsed);
        if self.ending.is_some() {
            return Err(RunError::Over);
        }
        if elapsed < self.latest {
            return Err(RunError::Backwards);
        }
        match action {
            Action::Answer(equation) => {
                equation.check(&self.hand)?;
                self.end_turn(Move::Answer(equation));
            }
            Action::Skip => self.end_turn(Move::Skip),
            Action::Wrong if self.mode == Mode::Level => self.wrong_answers += 1,
            Action::Wrong => return Ok(()),
            Action::Finish if self.can_finish(elapsed) => self.ending = Some(Ending::FinishedEarly),
            Action::Finish => return Err(RunError::CannotFinish),
        }
        self.latest = elapsed;
        self.log.push(millis, action);
        self.tick(elapsed);
        Ok(())
    }

    fn end_turn(&mut self, mv: Move) {
        self.turns.push(Turn {
            seat: PLAYER,
            hand: self.hand,
            answer: mv.equation(),
        });
        self.solved += u32::from(mv != Move::Skip);
        match &mut self.dealer {
            Dealer::Deck(game) => game.play(PLAYER, &mv).expect("the move was checked"),
            Dealer::Ladder(ladder) if self.mode == Mode::Level && mv == Move::Skip => {
                ladder.keep_spare(self.hand);
            }
            Dealer::Ladder(_) => {}
        }
        if self.mode == Mode::Level && self.solved == Self::LEVEL_PUZZLES {
            self.ending = Some(Ending::Completed);
            return;
        }
        match (self.dealer.deal(self.solved), self.mode) {
            (Some(hand), _) => self.hand = hand,
            (None, Mode::Challenge) => self.ending = Some(Ending::Cleared),
            (None, _) => self.ending = Some(Ending::Completed),
        }
    }
}

impl Dealer {
    fn deal(&mut self, solved: u32) -> Option<Hand> {
        match self {
            Self::Deck(game) => Classic::hand(game.view(Some(PLAYER)), PLAYER),
            Self::Ladder(ladder) => ladder.deal(solved as usize),
        }
    }
}
