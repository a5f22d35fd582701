//! Turns typed lines into commands.

use std::collections::BTreeMap;
use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use wildsum::client::{Session, SessionEvent, SessionState};
use wildsum::games::{self, Narrator, Tense, Terminal};
use wildsum_engine::catalog::{AnyGame, GameKind};
use wildsum_engine::text::ChatText;
use wildsum_p2p::clock::Time;
use wildsum_p2p::protocol::{Command, Event, GameView, RaceView, Status, TableView};

use super::race;
use super::reporter::{Reporter, is_my_turn};

use crate::output::Output;

/// Longer than any chat message. The rest of a longer line is dropped.
const MAX_LINE_BYTES: u64 = 2048;

const HELP: &str = "  say TEXT   chat
  hand       show your cards again
  links      show how you reach the others
  away       let the others play on without you, in a casual game
  back       take your seat again
  pause      stop a casual game for everyone, until someone types resume
  quit       leave the table (Ctrl-C keeps your seat for the grace: join again to take it)";

pub struct Keyboard {
    out: Output,
    lines: Receiver<String>,
    /// The lines come from a script, which may be ahead of the game, so moves wait for their turn.
    piped: bool,
    held: Option<String>,
    /// A move was sent, and the table has neither made nor refused it yet.
    in_flight: bool,
    /// The same in a race: the player's turns and lock, which an attempt changes.
    attempted_at: Option<(usize, Time)>,
    /// Kept from line to line, since a move may take two.
    readers: BTreeMap<GameKind, Box<dyn Terminal<AnyGame>>>,
}

fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    let length = input
        .take(MAX_LINE_BYTES)
        .read_until(b'\n', &mut line)
        .ok()?;
    if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    let line = String::from_utf8_lossy(&line);
    (length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned())
}

fn progress(race: &RaceView) -> (usize, Time) {
    let turns = race.me().map_or(0, |me| me.turns.len());
    (turns + race.position.rounds.len(), race.locked_until)
}

impl Keyboard {
    pub fn listen(out: Output) -> Self {
        let (typed, lines) = sync_channel(16);
        let main = thread::current();
        thread::spawn(move || {
            let mut input = io::stdin().lock();
            while read_line(&mut input).is_some_and(|line| typed.send(line).is_ok()) {
                main.unpark();
            }
        });
        let piped = !io::stdin().is_terminal();
        Self {
            out,
            lines,
            piped,
            held: None,
            in_flight: false,
            attempted_at: None,
            readers: BTreeMap::new(),
        }
    }

    pub fn follow(
        &mut self,
        session: &Session,
        events: &[SessionEvent],
        state: &SessionState,
        reporter: &mut Reporter,
    ) {
        let table = match &state.view {
            TableView::Game(table) => Some(&**table),
            _ => None,
        };
        let me = table.and_then(|table| table.game.view().seat);
        self.in_flight &= !events.iter().any(|event| match event {
            SessionEvent::Table(Event::Moved(played)) => Some(played.seat) == me,
            SessionEvent::Table(Event::Started { .. }) => true,
            // A move that had not gone out before anyone left or returned never will.
            SessionEvent::Table(
                Event::Away { .. } | Event::Back { .. } | Event::Dropped { .. },
            ) => true,
            other => matches!(other, SessionEvent::Refused(_)),
        });
        let race = match &state.view {
            TableView::Race(race) => Some(&**race),
            _ => None,
        };
        let is_refused = |event: &SessionEvent| matches!(event, SessionEvent::Refused(_));
        (self.attempted_at)
            .take_if(|at| race.map(progress) != Some(*at) || events.iter().any(is_refused));
        if table.is_some_and(|table| table.status == Status::BetweenDeals) && !events.is_empty() {
            session.send(Command::Continue);
        }
        // One line at a time, so that an endless script cannot starve the game of attention.
        let Some(line) = self.held.take().or_else(|| self.lines.try_recv().ok()) else {
            return;
        };
        if table.is_some_and(|table| table.away && !table.stepped_away) {
            session.send(Command::Back);
        }
        let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let lower = word.to_lowercase();
        let ready = !self.in_flight
            && table.is_some_and(|table| {
                self.reader(table).is_out_of_turn(&lower) || is_my_turn(table)
            });
        let ready = race.map_or(ready, |it| {
            self.attempted_at.is_none() && race::takes(&line, it)
        });
        match (&*lower, table) {
            ("quit" | "leave" | "exit", _) => session.send(Command::Leave),
            ("say", _) => match ChatText::new(rest) {
                Ok(text) => session.send(Command::Chat(text)),
                Err(cause) => self.out.refusal(format!("that cannot be sent: {cause}")),
            },
            ("links", _) => reporter.links(state),
            ("start", _) => session.send(Command::Start),
            ("away", _) => session.send(Command::StepAway),
            ("back", _) => session.send(Command::Back),
            ("pause", _) => session.send(Command::Pause(true)),
            ("resume", _) => session.send(Command::Pause(false)),
            ("alone", _) => session.send(Command::PlayOnAlone),
            ("help" | "?", _) if race.is_some() => self.out.say(format!("{}\n{HELP}", race::HELP)),
            ("help" | "?", _) => self.help(table),
            ("" | "hand", _) => reporter.repeat(state),
            _ if self.piped && !ready => return self.held = Some(line),
            _ if let Some(view) = race => {
                if let Some(command) = race::read(self.out, &line, view) {
                    self.attempted_at = Some(progress(view));
                    session.send(command);
                }
            }
            (_, Some(table)) => self.play(&line, table, session),
            (_, None) => self.out.refusal("the game has not started yet"),
        }
        thread::current().unpark();
    }

    fn reader(&mut self, table: &GameView) -> &mut Box<dyn Terminal<AnyGame>> {
        let kind = table.settings.options.kind();
        self.readers
            .entry(kind)
            .or_insert_with(|| games::of(kind).terminal())
    }

    fn help(&mut self, table: Option<&GameView>) {
        let moves = match table {
            Some(table) => self.reader(table).help(),
            None => "  start      as the host, start with the seats that are taken",
        };
        self.out.say(format!("{moves}\n{HELP}"));
    }

    fn play(&mut self, line: &str, table: &GameView, session: &Session) {
        let by = Narrator::at(table, Tense::Present);
        match self.reader(table).read(line, table.game.view(), &by) {
            Ok(mv) => {
                self.in_flight = is_my_turn(table);
                session.send(Command::Play(mv));
            }
            Err(reason) => self.out.refusal(reason),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_trimmed_and_bounded() {
        let text = format!("\u{feff}draw\r\n{}\nr5", "x".repeat(9000));
        let mut input = text.as_bytes();
        let lines = Vec::from_iter(std::iter::from_fn(|| read_line(&mut input)));
        assert_eq!(lines, ["draw", &"x".repeat(2048), "r5"]);
    }
}
