//! A solo run while it is being played.

use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use wildsum_engine::catalog::make24::{Action, HandSize, Mode, Options, Outcome, Run, RunError};
use wildsum_engine::identity::{Identity, Signed};
use wildsum_p2p::entropy;
use wildsum_p2p::net::sleep;
use wildsum_p2p::wire::ranking::{FinishedRun, Ticket, signed_body};

use super::saved::{self, Header, Saver, Step};
use super::stopwatch::Stopwatch;
use super::{Entry, Solo, now};
use crate::client::nodes::Venue;
use crate::client::outbox::run_result;
use crate::client::{Posting, Report, lock, progress, task};
use crate::games;

/// A run that is being played. Until it ends or is [given up](Self::give_up) it can be
/// [resumed](Solo::resume).
pub struct SoloRun(Arc<Mutex<State>>);

struct State {
    solo: Solo,
    /// Who began it. An import may change the account before it ends.
    player: Identity,
    run: Run,
    ticket: Option<(Signed<Ticket>, Venue)>,
    stopwatch: Stopwatch,
    saver: Saver,
    /// By the stopwatch.
    hand_dealt: Duration,
    /// A hint was taken, so nothing more is counted.
    practice: bool,
    record_before: Option<Outcome>,
    /// The end has been counted and handed in.
    settled: bool,
    placing: Option<Posting>,
}

impl SoloRun {
    /// A ranked run is timed by its node, so it does not stop.
    pub fn set_paused(&self, paused: bool) {
        let mut state = lock(&self.0);
        if state.ticket.is_some() || state.settled || paused == state.stopwatch.is_paused() {
            return;
        }
        if paused {
            return state.stopwatch.pause(now());
        }
        state.stopwatch.unpause(now());
        let storage = state.solo.storage.clone();
        if let Some((mut header, steps)) = saved::load(&storage, state.solo.account.key()) {
            header.started = state.stopwatch.started_millis();
            state.saver = saved::Saver::new(storage, &header, &steps);
        }
    }

    pub fn is_paused(&self) -> bool {
        lock(&self.0).stopwatch.is_paused()
    }

    /// A run for the player's own records, which needs no network.
    pub fn unranked(solo: &Solo, mode: Mode, options: Options) -> Self {
        let stopwatch = Stopwatch::start(now());
        Self::start(solo, mode, options, entropy::seed(), None, stopwatch)
    }

    pub fn ranked(solo: &Solo, entry: Entry) -> Self {
        let Ticket {
            mode,
            difficulty,
            seed,
            ..
        } = entry.ticket.value;
        let options = Options {
            difficulty,
            hand: HandSize::Four,
        };
        let ticket = Some((entry.ticket, entry.venue));
        Self::start(solo, mode, options, seed.0, ticket, entry.stopwatch)
    }

    /// Whether the boards have a place for runs with these options.
    pub fn can_be_ranked(options: Options) -> bool {
        options.hand == HandSize::Four
    }

    /// A player has one run at a time, so this gives up any that is saved.
    fn start(
        solo: &Solo,
        mode: Mode,
        options: Options,
        seed: [u8; 32],
        ticket: Option<(Signed<Ticket>, Venue)>,
        stopwatch: Stopwatch,
    ) -> Self {
        if let Some(earlier) = solo.resume() {
            earlier.give_up();
        }
        let header = Header {
            player: solo.account.key(),
            started: stopwatch.started_millis(),
            mode,
            options,
            seed,
            ticket,
        };
        Self::open(solo, header, &[], stopwatch).expect("there is no step to refuse")
    }

    /// Takes the `steps` again without counting them.
    pub(super) fn open(
        solo: &Solo,
        header: Header,
        steps: &[Step],
        stopwatch: Stopwatch,
    ) -> Result<Self, RunError> {
        let (mut run, mut hand_dealt, mut practice) = (header.deal(), Duration::ZERO, false);
        for step in steps {
            match *step {
                Step::Act { millis, action } => {
                    let elapsed = Duration::from_millis(millis.into());
                    run.act(action, elapsed)?;
                    if action != Action::Wrong {
                        hand_dealt = elapsed;
                    }
                }
                Step::Hint => practice = true,
            }
        }
        let counts_down = run.mode() == Mode::Challenge;
        let state = Arc::new(Mutex::new(State {
            solo: solo.clone(),
            player: solo.account.identity(),
            record_before: solo.record(run.mode(), run.options()),
            run,
            saver: Saver::new(solo.storage.clone(), &header, steps),
            ticket: header.ticket.filter(|_| !practice),
            stopwatch,
            hand_dealt,
            practice,
            settled: false,
            placing: None,
        }));
        if counts_down {
            task::spawn(end_on_time(Arc::downgrade(&state)));
        }
        Ok(Self(state))
    }

    /// Looks at the run as it stands now, and at the time since its start.
    pub fn read<R>(&self, look: impl FnOnce(&Run, Duration) -> R) -> R {
        let mut state = lock(&self.0);
        let elapsed = state.tick();
        look(&state.run, elapsed)
    }

    pub fn act(&self, action: Action) -> Result<(), RunError> {
        let mut state = lock(&self.0);
        let elapsed = state.tick();
        state.run.act(action, elapsed)?;
        let millis = elapsed.as_millis().try_into().unwrap_or(u32::MAX);
        state.saver.append(&Step::Act { millis, action });
        state.count(action, elapsed);
        state.tick();
        Ok(())
    }

    /// Ends the run for good. After its first hand, that counts as a game that was left.
    pub fn give_up(self) {
        let mut state = lock(&self.0);
        state.tick();
        if std::mem::replace(&mut state.settled, true) {
            return;
        }
        state.saver.forget();
        if !state.run.turns().is_empty() {
            state.report(match state.run.mode() {
                Mode::Classic => state.classic_report(progress::Outcome::Left),
                mode => Report::Abandoned { mode: mode.into() },
            });
        }
    }

    pub fn is_ranked(&self) -> bool {
        lock(&self.0).ticket.is_some()
    }

    /// Notes that a hint was shown, after which the run sets no record and earns no achievement.
    pub fn take_hint(&self) {
        let mut state = lock(&self.0);
        state.ticket = None;
        if !std::mem::replace(&mut state.practice, true) {
            state.saver.append(&Step::Hint);
        }
    }

    pub fn is_practice(&self) -> bool {
        lock(&self.0).practice
    }

    /// The record that stood when the run began.
    pub fn record_before(&self) -> Option<Outcome> {
        lock(&self.0).record_before
    }

    pub fn set_a_record(&self) -> bool {
        lock(&self.0).set_a_record()
    }

    /// The node's answer to a ranked run that has ended.
    pub fn placing(&self) -> Option<Posting> {
        lock(&self.0).placing.clone()
    }
}

/// A hidden window draws no frames, and a Challenge must still reach its node on time.
async fn end_on_time(state: Weak<Mutex<State>>) {
    let time_left = || {
        let state = state.upgrade()?;
        let mut state = lock(&state);
        let elapsed = state.tick();
        (!state.settled).then(|| state.run.clock(elapsed))
    };
    // Skips bring the end nearer, so no sleep is longer than what one of them costs.
    while let Some(left) = time_left() {
        sleep(left.min(Duration::from_secs(5))).await;
    }
}

impl State {
    /// Brings the run up to now, and gives the time since its start.
    fn tick(&mut self) -> Duration {
        let elapsed = self.stopwatch.read(now());
        self.run.tick(elapsed);
        if let Some(outcome) = self.run.outcome().filter(|_| !self.settled) {
            self.settled = true;
            self.count_end(outcome);
            self.hand_in();
            self.saver.forget();
        }
        elapsed
    }

    fn counts(&self) -> bool {
        !self.practice && self.player.key() == self.solo.account.key()
    }

    fn report(&self, report: Report) {
        let ticket = self
            .ticket
            .as_ref()
            .filter(|_| self.run.outcome().is_some());
        let result = ticket.map(|(ticket, _)| run_result(&ticket.value));
        if self.counts() {
            self.solo.account.report_result(report, result);
        }
    }

    fn count(&mut self, action: Action, elapsed: Duration) {
        let mode = self.run.mode().into();
        if let (Action::Skip, Some(turn)) = (action, self.run.turns().last())
            && self.run.mode() != Mode::Classic
        {
            self.solo.account.report(Report::Missed(turn.hand));
        }
        let took = Some(elapsed.saturating_sub(self.hand_dealt));
        self.report(match action {
            Action::Answer(equation) => Report::Answer {
                mode,
                equation,
                took,
            },
            Action::Skip => Report::Skip { mode },
            Action::Wrong | Action::Finish => return,
        });
        self.hand_dealt = elapsed;
    }

    fn set_a_record(&self) -> bool {
        let beats = |new: Outcome| {
            self.record_before
                .is_none_or(|old| new.beats(&old, self.run.mode()))
        };
        self.counts() && self.run.solved() > 0 && self.run.outcome().is_some_and(beats)
    }

    fn count_end(&self, outcome: Outcome) {
        let (run, difficulty) = (&self.run, self.run.options().difficulty);
        if run.mode() == Mode::Classic && self.set_a_record() {
            self.solo.set_classic_record(run.options(), outcome.points);
        }
        self.report(match run.mode() {
            Mode::Classic => self.classic_report(progress::Outcome::Completed),
            Mode::Level => Report::Level {
                difficulty,
                millis: outcome.score,
                penalties: run.penalties(),
            },
            Mode::Challenge => Report::Challenge {
                difficulty,
                stage: run.stage(),
                score: outcome.points,
            },
        });
    }

    fn classic_report(&self, outcome: progress::Outcome) -> Report {
        Report::Game {
            mode: games::make24::CLASSIC,
            outcome,
            score: self.run.points(),
            feats: games::make24::feats(outcome, self.run.skips()),
            opponents: Vec::new(),
            multiplayer: false,
            game: None,
        }
    }

    fn hand_in(&mut self) {
        let Some((ticket, venue)) = self.ticket.clone() else {
            return;
        };
        let (name, log) = (
            self.solo.account.profile().name.clone(),
            self.run.log().clone(),
        );
        let body = signed_body(&self.player, FinishedRun { ticket, name, log });
        self.placing = Some(self.solo.outbox.hand_in_run(venue, body));
    }
}
