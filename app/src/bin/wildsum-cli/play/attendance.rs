//! Tells who has gone or come back, whom the table waits for, and what absence costs.

use serde_json::{Value, json};
use wildsum::client::is_hasty;
use wildsum::games::Welcome;
use wildsum_engine::rules::Seat;
use wildsum_engine::text::list;
use wildsum_p2p::clock::{self, Time};
use wildsum_p2p::protocol::{Event, GameView, Settings, Status};

use super::reporter::{id, is_news};
use crate::output::{Output, warn};

pub struct Attendance {
    out: Output,
    welcome: Welcome,
    /// The grace of the rated table whose stakes were last told.
    stakes: Option<u16>,
    paused: bool,
    trouble: Option<Value>,
}

fn seconds_until(time: Time) -> u64 {
    time.saturating_sub(clock::now()).as_secs() + 1
}

impl Attendance {
    pub fn new(out: Output) -> Self {
        Self {
            out,
            welcome: Welcome::default(),
            stakes: None,
            paused: false,
            trouble: None,
        }
    }

    /// For a player who has a seat on these terms.
    pub fn stakes(&mut self, settings: &Settings) {
        let grace = settings.witness.map(|_| settings.grace_seconds);
        let before = std::mem::replace(&mut self.stakes, grace);
        let Some(seconds) = grace.filter(|_| grace != before) else {
            return;
        };
        self.out.say(format!(
            "This game is rated. Leaving it, or being offline for over {seconds} s, counts as a loss."
        ));
        if is_hasty(settings) {
            warn(format!(
                "warning: this table gives you only {seconds} s to reconnect, so a weak connection can cost you the game"
            ));
        }
    }

    pub fn event(&mut self, event: &Event, table: &GameView) {
        let (Event::Away { seat } | Event::Back { seat, .. } | Event::Dropped { seat, .. }) =
            *event
        else {
            return;
        };
        let Some(who) = table.seats.get(seat.index()) else {
            return;
        };
        let (name, mine) = (&who.name, table.me == Some(seat));
        let mut object = json!({ "seat": seat.0, "player": id(who), "name": name });
        let (kind, text) = match *event {
            Event::Back { kept, dealt, .. } => {
                (object["kept"], object["dealt"]) = (kept.into(), dealt.into());
                let text = match mine {
                    true => self.welcome.back(table, kept, dealt),
                    false => format!("{name} is back."),
                };
                ("back", text)
            }
            Event::Dropped { cause, .. } => {
                object["cause"] = cause.name().into();
                ("dropped", format!("{name} {cause}. A bot plays the seat."))
            }
            _ => ("away", away(table, seat)),
        };
        object["event"] = kind.into();
        self.out.emit(object, || text);
    }

    pub fn troubles(&mut self, table: &GameView) {
        // Seats that are away hold the table up only when nobody else is left.
        let awaited = table.seats.iter().filter(|seat| {
            seat.awaited_until.is_some() && (!seat.away || table.status == Status::Waiting)
        });
        let until = awaited.clone().filter_map(|seat| seat.awaited_until).min();
        let alone = match table.rated {
            true => "Type alone to give up the rated game, and go on against bots.",
            false => "Type alone to go on unrated against bots.",
        };
        let pauser = table.paused.and_then(|seat| table.seats.get(seat.index()));
        if std::mem::replace(&mut self.paused, pauser.is_some()) && pauser.is_none() {
            let object = json!({ "event": "resumed" });
            self.out.emit(object, || "The game goes on.".to_owned());
        }
        let news = match (table.status, until) {
            _ if let Some(who) = pauser => Some((
                json!({ "event": "paused", "player": id(who), "name": who.name }),
                format!("{} has paused the game. Type resume to go on.", who.name),
            )),
            (Status::Reconnecting, _) => Some((
                json!({ "event": "reconnecting" }),
                format!("Reconnecting. {alone}"),
            )),
            (Status::Stranded, _) => Some((
                json!({ "event": "stranded" }),
                format!("The game may have ended while you were away. {alone}"),
            )),
            (status, Some(until)) => {
                let players = Vec::from_iter(awaited.clone().map(id));
                let names = list(awaited.map(|seat| &seat.name));
                let mut text = format!("Waiting up to {} s for {names}.", seconds_until(until));
                if status == Status::Waiting {
                    text = format!("{text} {alone}");
                }
                Some((json!({ "event": "waiting", "players": players }), text))
            }
            _ => None,
        };
        if is_news(&mut self.trouble, news.as_ref().map(|news| &news.0))
            && let Some((object, text)) = news
        {
            self.out.emit(object, || text);
        }
    }
}

fn away(table: &GameView, seat: Seat) -> String {
    let who = &table.seats[seat.index()];
    let kept = who.awaited_until.map(seconds_until);
    let kept = kept.map(|seconds| format!(" The seat is kept for {seconds} s."));
    let (name, kept) = (&who.name, kept.unwrap_or_default());
    match (table.me == Some(seat), table.stepped_away) {
        (true, true) => format!("You are away.{kept} Type back to return."),
        (true, false) => "The others played on without you. Getting your seat back.".to_owned(),
        (false, _) => format!("{name} is away.{kept}"),
    }
}
