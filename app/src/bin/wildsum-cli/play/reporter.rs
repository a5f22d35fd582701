//! Tells what happens at a table: in sentences for a person, or as events for a script.

use std::time::Duration;

use serde_json::{Value, json};
use wildsum::client::{Invitation, SessionEvent, SessionState};
use wildsum::games::{self, AnyModule, Mark, Narrator, Prompt, Tense};
use wildsum_engine::catalog::{AnyGame, Played};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rules::{Conduct, Need, Rules, Seat, Seats};
use wildsum_engine::text::{Name, list, told_apart};
use wildsum_p2p::clock;
use wildsum_p2p::net::{Link, LinkKind, Reach};
use wildsum_p2p::protocol::{
    Event, Finished, GameView, LobbyView, Place, RaceView, SeatView, Stage, Status, TableView,
};
use wildsum_p2p::wire::ranking::Receipt;

use super::attendance::Attendance;
use super::race::Commentator;
use super::stay::tell_standings;
use crate::game_flags::title;
use crate::output::{Output, player_or_name};

pub struct Reporter {
    out: Output,
    /// The invite is still to be shown.
    invites: bool,
    auto: bool,
    /// The latest game, whose names outlast its table.
    table: Option<GameView>,
    /// The same for a race. There is never both.
    race: Option<Commentator>,
    /// How far the story has been told.
    told: Option<Mark>,
    attendance: Attendance,
    /// What was last said on each subject that is mentioned only when it changes.
    company: Option<Value>,
    routes: Option<Value>,
    prompt: Option<Value>,
}

pub fn id(seat: &SeatView) -> String {
    player_or_name(seat.player, &seat.name)
}

/// Nobody passes for a player in the chat, by a like name or from outside the table.
fn speaker(state: &SessionState, from: PlayerKey, name: &Name) -> String {
    let people = state.view.room().map_or(&[][..], |room| &room.people);
    let everyone = people
        .iter()
        .map(|person| (Some(person.player), &person.name));
    let name = told_apart(from, name, everyone);
    match people
        .iter()
        .any(|person| person.player == from && person.place == Place::Seated)
    {
        true => name.to_string(),
        false => format!("{name}, watching"),
    }
}

fn game(table: &GameView) -> AnyModule {
    games::of(table.settings.options.kind())
}

/// Whether the player at this device has a turn to take.
pub fn is_my_turn(table: &GameView) -> bool {
    let view = table.game.view();
    let mine = |me: Seat| view.state.need() == Need::Move(me) && !table.seats[me.index()].dropped;
    table.status == Status::Playing
        && table.paused.is_none()
        && view.seat.is_some_and(mine)
        && AnyGame::forced_move(view).is_none()
}

/// Remembers `new`, and says whether it is news.
pub fn is_news(last: &mut Option<Value>, new: Option<&Value>) -> bool {
    std::mem::replace(last, new.cloned()).as_ref() != new
}

impl Reporter {
    pub fn new(out: Output, hosting: bool, auto: bool) -> Self {
        Self {
            out,
            invites: hosting,
            auto,
            table: None,
            race: None,
            told: None,
            company: None,
            routes: None,
            attendance: Attendance::new(out),
            prompt: None,
        }
    }

    pub fn table(&self) -> Option<&GameView> {
        self.table.as_ref()
    }

    pub fn is_rated(&self) -> bool {
        self.table
            .as_ref()
            .is_some_and(|table| table.settings.witness.is_some())
    }

    /// Shows the player's cards and choices again.
    pub fn repeat(&mut self, state: &SessionState) {
        if let (Some(race), TableView::Race(view)) = (&mut self.race, &state.view) {
            return race.repeat(view);
        }
        self.prompt = None;
        match &self.table {
            Some(table) if !is_my_turn(table) => self.out.say(self.position(table).text),
            _ => self.ask(),
        }
    }

    pub fn follow(&mut self, events: &[SessionEvent], state: &SessionState) {
        if let Some(invite) = state.invite.as_ref().filter(|_| self.invites) {
            self.invites = false;
            self.invite(invite);
        }
        match &state.view {
            TableView::Lobby(lobby) if !self.invites => self.lobby(lobby),
            TableView::Game(table) => (self.table, self.race) = (Some(*table.clone()), None),
            TableView::Race(view) => self.follow_race(view),
            _ => {}
        }
        match &state.view {
            TableView::Lobby(lobby) if lobby.me.is_some() => {
                self.attendance.stakes(&lobby.settings)
            }
            TableView::Game(table) if table.me.is_some() => self.attendance.stakes(&table.settings),
            _ => {}
        }
        events.iter().for_each(|event| self.event(event, state));
        let routes = state
            .links
            .iter()
            .map(|link| json!([link.peer, link.kind == LinkKind::Direct]));
        if self.out.json
            && !state.links.is_empty()
            && is_news(&mut self.routes, Some(&routes.collect()))
        {
            self.links(state);
        }
        self.story();
        if let Some(table) = &self.table {
            self.attendance.troubles(table);
        }
        self.ask();
    }

    fn follow_race(&mut self, view: &RaceView) {
        self.race.take_if(|race| race.race != view.id);
        if self.race.is_some() || view.stage != Stage::Over {
            let race = (self.race).get_or_insert_with(|| Commentator::start(self.out, view));
            race.follow(view);
        }
        self.table = None;
    }

    pub fn race_over(&mut self, view: &RaceView, state: &SessionState) {
        let race = (self.race).get_or_insert_with(|| Commentator::start(self.out, view));
        race.over(view, state);
    }

    fn invite(&self, Invitation { link, .. }: &Invitation) {
        let object =
            json!({ "event": "invite", "invite": link.to_string(), "code": link.code.to_string() });
        self.out.emit(object, || {
            let reach = match link.reach() {
                Reach::ThisDevice => "\nIt works only on this computer.",
                Reach::ThisNetwork => {
                    "\nIt works only on this network. For friends elsewhere, host with --open, or with --node and a public node."
                }
                Reach::Anywhere => "",
            };
            format!("Invite: {link}{reach}")
        });
    }

    pub fn links(&self, state: &SessionState) {
        let millis = |link: &Link| link.ping.map(|ping| ping.as_millis());
        let direct = |link: &Link| link.kind == LinkKind::Direct;
        let fields =
            |link| json!({ "direct": direct(link), "ping_ms": millis(link), "player": link.peer });
        let object =
            json!({ "event": "links", "links": Vec::from_iter(state.links.iter().map(fields)) });
        self.out.emit(object, || {
            let seats = match &state.view {
                TableView::Lobby(lobby) => &lobby.seats[..],
                TableView::Game(table) => &table.seats,
                _ => &[],
            };
            let words = |link: &Link| {
                let seat = seats.iter().find(|seat| seat.player == Some(link.peer));
                let name = seat.map_or("a spectator", |seat| seat.name.as_str());
                let ping = millis(link)
                    .map(|ms| format!(", {ms} ms"))
                    .unwrap_or_default();
                format!(
                    "{name} ({}{ping})",
                    if direct(link) { "direct" } else { "relayed" }
                )
            };
            format!("Linked to {}.", list(state.links.iter().map(words)))
        });
    }

    fn lobby(&mut self, lobby: &LobbyView) {
        let (players, seats) = (
            Vec::from_iter(lobby.seats.iter().map(id)),
            lobby.settings.seats,
        );
        let object = json!({ "event": "lobby", "players": players, "seats": seats });
        if is_news(&mut self.company, Some(&object)) {
            let names = list(lobby.seats.iter().map(|seat| &seat.name));
            self.out.emit(object, || {
                format!("Seated: {names} ({} of {seats})", players.len())
            });
        }
    }

    fn event(&mut self, event: &SessionEvent, state: &SessionState) {
        match event {
            SessionEvent::Table(Event::Started { game }) if let Some(table) = &self.table => {
                let (options, me) = (&table.settings.options, table.me);
                (self.told, self.prompt) = (None, None);
                let object = json!({
                    "event": "started",
                    "game": game,
                    "players": Vec::from_iter(table.seats.iter().map(id)),
                    "seat": me.map(|me| me.0),
                    "rated": self.is_rated(),
                });
                self.out.emit(object, || {
                    let rated = if self.is_rated() { "Rated" } else { "Casual" };
                    let help = match (self.auto, me) {
                        (_, None) => " You are watching.",
                        (false, _) => " Type help to see what you can do.",
                        (true, _) => "",
                    };
                    let game = title(options.kind());
                    format!("\n{rated} game of {game} ({options}).{help}")
                });
            }
            SessionEvent::Table(Event::Moved(played)) if let Some(table) = &self.table => {
                self.moved(table, played)
            }
            SessionEvent::Table(Event::Chat { from, name, text }) => {
                let object = json!({ "event": "chat", "player": from, "name": name, "text": text });
                self.out.emit(object, || {
                    format!("<{}> {text}", speaker(state, *from, name))
                });
            }
            SessionEvent::Table(Event::Recalled { from, name, text }) if !self.out.json => self
                .out
                .say(format!("Earlier: <{}> {text}", speaker(state, *from, name))),
            SessionEvent::Table(Event::Outrun) => {
                (self.out).refusal("too late to jump in: the card stays in your hand")
            }
            SessionEvent::Table(Event::Missed) if !self.out.json => {
                self.out.say("That game ended while you were away.")
            }
            SessionEvent::Table(event) if let Some(table) = &self.table => {
                self.attendance.event(event, table)
            }
            SessionEvent::Refused(reason) => self.out.refusal(reason),
            _ => {}
        }
    }

    fn narrator<'a>(&self, table: &'a GameView) -> Narrator<'a> {
        Narrator::at(table, Tense::Present).styled(self.out.is_styled())
    }

    fn moved(&self, table: &GameView, played: &Played) {
        let (game, state) = (game(table), table.game.view().state);
        let Played {
            seat, mv, faces, ..
        } = played;
        if self.out.json {
            let seated = table.seats.get(seat.index());
            let mut object = game.terminal().move_fields(state, mv, faces);
            object["event"] = "move".into();
            object["seat"] = seat.0.into();
            object["player"] = seated.map(id).into();
            object["name"] = seated.map(|seat| seat.name.as_str()).into();
            object["text"] = played.to_string().into();
            self.out.emit(object, String::new);
        } else if game.mark(state).is_none() {
            self.out
                .say(game.tell_move(*seat, mv, faces, &self.narrator(table)));
        }
    }

    /// The moves and what followed from them, which the rules' own history tells best.
    fn story(&mut self) {
        let Some(table) = self.table.as_ref().filter(|_| !self.out.json) else {
            return;
        };
        let (game, state) = (game(table), table.game.view().state);
        let Some(mark) = game.mark(state) else { return };
        let from = match self.told.replace(mark) {
            Some(told) => mark.seen_at(told),
            None => mark.events.saturating_sub(6),
        };
        for line in game.story(state, from, &self.narrator(table)) {
            self.out.say(line);
        }
    }

    fn position(&self, table: &GameView) -> Prompt {
        game(table)
            .terminal()
            .position(table.game.view(), &self.narrator(table))
    }

    /// Puts the position to the player whenever there is a new choice to make.
    fn ask(&mut self) {
        let Some(table) = self.table.as_ref().filter(|_| !self.auto) else {
            return;
        };
        let question = if is_my_turn(table) {
            let Prompt { mut fields, text } = self.position(table);
            fields["event"] = "turn".into();
            let left = table.deadline.map(|end| end.saturating_sub(clock::now()));
            let whole = table.settings.turn_seconds.map(u64::from);
            let left = left.or(whole.map(Duration::from_secs));
            let left = left.map(|left| format!(" ({:.0} s)", left.as_secs_f32()));
            Some((
                fields,
                format!("\nYour turn{}\n{text}", left.unwrap_or_default()),
            ))
        } else {
            let terminal = game(table).terminal();
            let window = terminal.window(table.game.view(), &self.narrator(table));
            window.map(|Prompt { mut fields, text }| {
                fields["event"] = "window".into();
                (fields, text)
            })
        };
        if is_news(
            &mut self.prompt,
            question.as_ref().map(|question| &question.0),
        ) && let Some((object, text)) = question
        {
            self.out.emit(object, || text);
        }
    }

    pub fn over(
        &self,
        Finished {
            game,
            head,
            winners,
            ..
        }: &Finished,
    ) {
        let seats = self.table.as_ref().map_or(&[][..], |table| &table.seats);
        let seated = |which: Seats| which.iter().filter_map(|seat| seats.get(seat.index()));
        let ids = Vec::from_iter(seated(*winners).map(id));
        let object = json!({ "event": "over", "game": game, "head": head, "winners": ids });
        self.out.emit(object, || {
            let verb = if winners.len() > 1 {
                "share the win"
            } else {
                "wins"
            };
            let mut text = format!(
                "\n{} {verb}.",
                list(seated(*winners).map(|seat| &seat.name))
            );
            if let Some(table) = &self.table {
                let scores = Seats::all(seats.len() as u8).iter().map(|seat| {
                    format!(
                        "{} {}",
                        seats[seat.index()].name,
                        table.game.view().state.score(seat)
                    )
                });
                text += &format!(" Points: {}.", Vec::from_iter(scores).join(", "));
            }
            text
        });
        let room = self.table.as_ref().and_then(|table| table.room.as_ref());
        if let Some(room) = room.filter(|room| room.lasting) {
            tell_standings(self.out, room);
        }
    }

    pub fn sealed(&self, receipt: &Receipt) {
        let object = json!({ "event": "sealed", "game": receipt.game, "players": receipt.players });
        self.out.emit(object, || {
            let lines = receipt.players.iter().map(|seat| {
                let (who, rating, points) = (&seat.who, seat.rating_after, seat.points_after);
                let change = i64::from(rating) - i64::from(seat.rating_before);
                format!("\n  {who}: rating {rating} ({change:+}), {points} points")
            });
            format!("Sealed by the node.{}", String::from_iter(lines))
        });
    }
}
