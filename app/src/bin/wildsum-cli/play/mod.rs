//! A session in a terminal, from the lobby to the result.

mod attendance;
mod invites;
mod keyboard;
mod race;
mod reporter;
mod stay;

use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::json;
use wildsum::client::{Error, Rating, Session, SessionEvent, SessionState};
use wildsum::games::make24::race::report;
use wildsum_p2p::clock;
use wildsum_p2p::protocol::{Closed, Command, Event, Place, TableView};

use crate::Context;
use crate::output::{Failure, Outcome, Status, warn};
use crate::table::SeatArgs;
use invites::Invites;
use keyboard::Keyboard;
use reporter::Reporter;
pub use stay::Stay;

/// How long a room may be silent before the player is told.
const KNOCKING: Duration = Duration::from_secs(5);
/// How long a host keeps its built-in node up for the others to collect the result.
const COURTESY: Duration = Duration::from_secs(5);
/// How long to wait for a seal before leaving the record to a later run.
const SEAL_PATIENCE: Duration = Duration::from_secs(600);

/// With `open`, the table is opened to the internet.
pub fn run(session: Session, args: &SeatArgs, stay: Stay, open: bool, cx: &Context) -> Outcome {
    let outcome = follow(&session, args, stay, open, cx);
    let state = session.state();
    if state.finished.is_some() || matches!(state.view, TableView::Race(_)) {
        let hosts_node = |state: &SessionState| state.invite.as_ref().is_some_and(|i| i.built_in);
        wait_until(COURTESY, || {
            let state = session.state();
            state.links.is_empty() || !hosts_node(&state)
        });
    }
    session.send(Command::Leave);
    wait_until(COURTESY, || session.has_ended());
    outcome
}

/// The client unparks this thread whenever something changes.
fn wait_until(limit: Duration, done: impl Fn() -> bool) {
    let start = Instant::now();
    while let Some(left) = limit.checked_sub(start.elapsed()).filter(|_| !done()) {
        std::thread::park_timeout(left);
    }
}

fn follow(session: &Session, args: &SeatArgs, mut stay: Stay, open: bool, cx: &Context) -> Outcome {
    let mut invites = Invites::new(cx.out, stay.is_hosting(), open);
    let mut reporter = Reporter::new(cx.out, stay.is_hosting(), args.auto);
    let mut status = Status::Yes;
    let mut keyboard = (!args.auto).then(|| Keyboard::listen(cx.out));
    let mut over_since = None;
    let mut saved = Ok(());
    let mut knocking = Some(Instant::now());
    loop {
        let (events, state) = session.take_news();
        let client = cx.client();
        reporter.follow(&events, &state);
        if let Some(invitation) = &state.invite {
            invites.follow(&client.nodes, invitation);
        }
        for event in &events {
            match event {
                SessionEvent::Table(Event::Over(finished)) => {
                    over_since = Some(Instant::now());
                    // The file is there by the time that a script reads `over`.
                    if let Some(file) = &args.save {
                        saved = write(file, &finished.record);
                    }
                    reporter.over(finished);
                }
                SessionEvent::Table(Event::RaceOver) if let TableView::Race(race) = &state.view => {
                    over_since = Some(Instant::now());
                    if let Some(file) = &args.report {
                        saved = write(file, &report::csv(race));
                    }
                    reporter.race_over(race, &state);
                }
                SessionEvent::Table(Event::Closed(Closed::Left)) => return Ok(Status::Yes),
                SessionEvent::Table(Event::Closed(cause)) => return Err(cause.clone().into()),
                _ => {}
            }
        }
        if let Some(failure) = &state.failure {
            return Err(failure.clone().into());
        }
        if let Some(verdict) = over_since.and_then(|since| conclude(&state, since, &reporter, cx)) {
            over_since = None;
            if matches!(verdict, Status::No) {
                status = verdict;
            }
            // A challenge has no room to stay in.
            if stay.is_over_after(reporter.table()) || saved.is_err() || state.invite.is_none() {
                return saved.map(|()| status);
            }
            stay.go_on(session, &state, reporter.table());
        }
        if session.has_ended() && *session.state() == *state {
            return Err(Error::Interrupted.into());
        }
        if let TableView::Lobby(lobby) = &state.view
            && let Some(me) = lobby.room.person(lobby.room.me)
            && !me.ready
            && matches!(me.place, Place::Seated | Place::Queued)
        {
            session.send(Command::Ready(true));
        }
        if knocking
            .take_if(|since| since.elapsed() > KNOCKING)
            .is_some()
            && state.view == TableView::Joining
            && state.invite.is_some()
        {
            warn("Nobody in the room answers yet. Its host has five minutes to come back.");
        }
        if let Some(keyboard) = &mut keyboard {
            keyboard.follow(session, &events, &state, &mut reporter);
        }
        let unlocks = match &state.view {
            TableView::Race(race) => race.locked_until.checked_sub(clock::now()),
            _ => None,
        };
        std::thread::park_timeout(unlocks.unwrap_or(Duration::from_secs(1)));
    }
}

fn write(file: &Path, bytes: &[u8]) -> Result<(), Failure> {
    std::fs::write(file, bytes)
        .map_err(|cause| Failure::refused(format!("cannot write {}: {cause}", file.display())))
}

/// The exit status, once nothing more will come of a game that is over.
fn conclude(
    state: &SessionState,
    since: Instant,
    reporter: &Reporter,
    cx: &Context,
) -> Option<Status> {
    let unrated = |reason: &str| {
        let object = json!({ "event": "unrated", "reason": reason });
        cx.out
            .emit(object, || format!("The game is not rated: {reason}."));
        Some(Status::No)
    };
    match &state.rating {
        Rating::Sealed(receipt) => reporter.sealed(receipt),
        Rating::Refused(reason) => return unrated(&reason.to_string()),
        Rating::Unrated if reporter.is_rated() => {
            return unrated("a seat was dropped before the deal, or with no word from the witness");
        }
        Rating::Unrated => {}
        Rating::Pending if since.elapsed() < SEAL_PATIENCE => return None,
        Rating::Pending => {
            return unrated("the witness does not answer, so the record is kept for a later run");
        }
    }
    Some(Status::Yes)
}
