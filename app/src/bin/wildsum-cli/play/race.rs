//! A race in a terminal: what is told of it, and what a typed line means.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use wildsum::client::SessionState;
use wildsum::games::make24::race::link;
use wildsum_engine::catalog::make24::race::{Attempt, Format, Racer, Turn};
use wildsum_engine::catalog::make24::{check, solve};
use wildsum_engine::hash::Hash;
use wildsum_engine::text::{count, told_apart};
use wildsum_p2p::clock;
use wildsum_p2p::protocol::{Command, RaceView, Stage};

use super::stay::tell_standings;
use crate::output::{Output, player_or_name};

pub const HELP: &str = "  8/(3-8/3)  an equation that makes 24 from all the cards
  skip       in a Sprint, go on to the next hand";

/// Tells of one race.
pub struct Commentator {
    out: Output,
    pub race: Hash,
    /// How many hands have been shown, and how many of a Duel's have been settled.
    shown: u16,
    settled: usize,
    /// How many turns of each racer have been told.
    told: BTreeMap<String, usize>,
}

fn id(racer: &Racer) -> String {
    player_or_name(racer.player, &racer.name)
}

fn name(view: &RaceView, racer: &Racer) -> String {
    let everyone = view.position.racers.iter().map(|it| (it.player, &it.name));
    let tagged = racer
        .player
        .map(|key| told_apart(key, &racer.name, everyone));
    tagged.as_ref().unwrap_or(&racer.name).to_string()
}

fn seconds(millis: u32) -> String {
    format!("{:.1} s", f64::from(millis) / 1000.0)
}

impl Commentator {
    pub fn start(out: Output, view: &RaceView) -> Self {
        let mut racers = Vec::from_iter(&view.position.racers);
        racers.sort_by_key(|racer| racer.lane);
        let is_sprint = view.options.format == Format::Sprint;
        let object = json!({
            "event": "started",
            "game": view.id,
            "players": Vec::from_iter(racers.into_iter().map(id)),
            "seat": view.me().map(|me| me.lane),
            "rated": false,
            "format": view.options.format.to_string(),
            "seconds": is_sprint.then_some(view.options.seconds),
            "hands": view.hands.len(),
        });
        let text = format!(
            "\nA race ({}). Type help to see what you can do.",
            view.options
        );
        out.emit(object, || text);
        // Whoever comes late, or comes back, is not shown the hands that have gone.
        let is_late = view.stage != Stage::Countdown;
        let own = view.me().filter(|_| is_late && is_sprint);
        let settled = view.position.rounds.len().saturating_sub(1);
        Self {
            out,
            race: view.id,
            shown: own.map_or(settled, |me| me.turns.len()) as u16,
            settled,
            told: BTreeMap::new(),
        }
    }

    pub fn follow(&mut self, view: &RaceView) {
        if matches!(view.stage, Stage::Countdown | Stage::Rejoining) {
            return;
        }
        for round in view.position.rounds.iter().skip(self.settled) {
            self.show(view, round.task.hand);
            let taken = round.taken;
            match taken.and_then(|(lane, turn)| Some((view.position.in_lane(lane)?, turn))) {
                _ if round.closed.is_none() => break,
                Some((racer, turn)) => self.turn(view, racer, &turn),
                None => self.unsolved(view, round.task.hand),
            }
            self.settled += 1;
        }
        let is_sprint = view.options.format == Format::Sprint;
        for racer in view.position.racers.iter().filter(|_| is_sprint) {
            let is_me = racer.player == Some(view.player);
            let told = self.told.insert(id(racer), racer.turns.len());
            for turn in racer.turns.iter().skip(told.unwrap_or(0)) {
                if is_me {
                    self.show(view, turn.hand);
                }
                self.turn(view, racer, turn);
            }
        }
        if let Some(task) = view.me().and_then(|me| me.task) {
            self.show(view, task.hand);
        }
    }

    /// Shows the open hand again.
    pub fn repeat(&mut self, view: &RaceView) {
        if let Some(task) = view.me().and_then(|me| me.task) {
            self.shown = task.hand;
            self.follow(view);
        }
    }

    fn show(&mut self, view: &RaceView, hand: u16) {
        if hand >= self.shown {
            self.shown = hand + 1;
            let (cards, number) = (view.hands[usize::from(hand)], hand + 1);
            let object = json!({ "event": "hand", "hand": number, "cards": cards });
            self.out
                .emit(object, || format!("\nHand {number}: {cards}"));
        }
    }

    fn turn(&self, view: &RaceView, racer: &Racer, turn: &Turn) {
        // In a Sprint, someone is still to come to that hand.
        let is_open = racer.player == Some(view.player) || view.options.format == Format::Duel;
        let (equation, number) = (turn.answer.filter(|_| is_open), turn.hand + 1);
        let event = turn.answer.map_or("skipped", |_| "solved");
        let object = json!({
            "event": event,
            "player": id(racer),
            "name": racer.name,
            "hand": number,
            "ms": turn.millis,
            "equation": equation,
        });
        self.out.emit(object, || {
            let how = equation.map(|it| format!(": {it}")).unwrap_or_default();
            let (name, time) = (name(view, racer), seconds(turn.millis));
            format!("{name} {event} hand {number} after {time}{how}")
        });
    }

    fn unsolved(&self, view: &RaceView, hand: u16) {
        let plainest = solve(&view.hands[usize::from(hand)]).map(|it| it.plainest);
        let object = json!({ "event": "unsolved", "hand": hand + 1, "equation": plainest });
        let way = plainest
            .map(|it| format!(" One way is {it}."))
            .unwrap_or_default();
        self.out.emit(object, || format!("Nobody got it.{way}"));
    }

    pub fn over(&self, view: &RaceView, state: &SessionState) {
        let racers = &view.position.racers;
        let line = |it: &Racer| json!({ "player": id(it), "name": it.name, "solved": it.solved, "rank": it.rank, "ms": it.millis });
        let invite = state.invite.as_ref().filter(|invite| !invite.in_app);
        let challenge = link::of(view, invite.and_then(|invite| invite.link.node.as_ref()));
        let object = json!({
            "event": "over",
            "game": view.id,
            "winners": Vec::from_iter(racers.iter().filter(|it| it.has_won()).map(id)),
            "standings": Value::from_iter(racers.iter().map(line)),
            "challenge": challenge,
        });
        self.out.emit(object, || {
            let lines = racers.iter().map(|racer| {
                let (name, hands) = (name(view, racer), count(racer.solved.into(), "hand"));
                format!(
                    "\n  {:>2}. {name}: {hands}, {}",
                    racer.rank,
                    seconds(racer.millis)
                )
            });
            let link = challenge.map(|link| format!("\nChallenge a friend: {link}"));
            format!(
                "\nThe race is over.{}",
                String::from_iter(lines.chain(link))
            )
        });
        view.room.iter().for_each(|it| tell_standings(self.out, it));
    }
}

/// Whether a script's next line can be judged now, and need not wait.
pub fn takes(line: &str, view: &RaceView) -> bool {
    let has_hand = view.me().is_some_and(|me| me.task.is_some());
    let is_open = view.stage == Stage::Running && has_hand && clock::now() >= view.locked_until;
    is_open || is_too_late(line, view)
}

/// Whether the line answers a Duel's hand that someone else has just taken.
fn is_too_late(line: &str, view: &RaceView) -> bool {
    let mut rounds = view.position.rounds.iter().rev();
    let (answers, open) = (
        |cards| check(line, &cards).is_ok(),
        view.me().and_then(|me| me.task),
    );
    let last = rounds.find(|round| round.closed.is_some());
    last.is_some_and(|last| answers(last.task.cards)) && !open.is_some_and(|it| answers(it.cards))
}

/// What to send for a typed line, if anything. A line that changes nothing is refused with the reason.
pub fn read(out: Output, line: &str, view: &RaceView) -> Option<Command> {
    let task = view.me().and_then(|me| me.task);
    let task = task.filter(|_| view.stage == Stage::Running && !is_too_late(line, view));
    let Some(task) = task else {
        out.refusal("that hand is not open");
        return None;
    };
    let attempt = match check(line, &task.cards) {
        _ if ["skip", "s", "pass"].contains(&&*line.to_lowercase()) => Attempt::Skip,
        Ok(equation) => Attempt::Answer(equation),
        Err(why) => {
            out.refusal(&why);
            let costs = !why.is_typo() && clock::now() >= view.locked_until;
            costs.then_some(Attempt::Wrong)?
        }
    };
    Some(Command::Attempt(task.hand, attempt))
}
