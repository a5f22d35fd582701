//! How long a terminal stays in its room, and what it does between games.

use serde_json::json;
use wildsum::client::{Session, SessionState};
use wildsum_engine::text::told_apart;
use wildsum_p2p::protocol::{Command, GameView, Role, RoomView, Settings, Standing};

use crate::output::Output;

pub struct Stay {
    games: u32,
    counted: u32,
    role: Role,
    waits: bool,
    /// What a host plays, in turn.
    programme: Vec<Settings>,
}

impl Stay {
    pub fn hosting(games: Option<u32>, programme: Vec<Settings>) -> Self {
        let games = games.unwrap_or(programme.len() as u32);
        Self {
            programme,
            ..Self::visiting(Some(games), Role::Play, false)
        }
    }

    pub fn visiting(games: Option<u32>, role: Role, waits: bool) -> Self {
        Self {
            games: games.unwrap_or(1),
            counted: 0,
            role,
            waits,
            programme: Vec::new(),
        }
    }

    pub fn is_hosting(&self) -> bool {
        !self.programme.is_empty()
    }

    /// Whether to wait for a seat, and not be turned away.
    pub fn waits(&self) -> bool {
        self.waits || self.games > 1
    }

    /// Whether a player is only watching this game until the next.
    pub fn waits_out(&self, table: &GameView) -> bool {
        self.waits() && self.role == Role::Play && table.me.is_none()
    }

    /// Counts a game that has ended, and tells whether it was the last.
    pub fn is_over_after(&mut self, table: Option<&GameView>) -> bool {
        self.counted += u32::from(!table.is_some_and(|table| self.waits_out(table)));
        self.counted >= self.games
    }

    pub fn go_on(&self, session: &Session, state: &SessionState, last: Option<&GameView>) {
        let hosts = state.view.room().is_some_and(|room| room.host == room.me);
        if hosts && self.programme.len() > 1 {
            let next = &self.programme[self.counted as usize % self.programme.len()];
            let witness = last.and_then(|last| last.settings.witness);
            session.send(Command::Configure(next.clone().with_witness(witness)));
        }
        session.send(Command::Rematch);
    }
}

pub fn tell_standings(out: Output, room: &RoomView) {
    let fields = |line: &Standing| json!({ "player": line.player, "name": line.name, "games": line.games, "wins": line.wins, "points": line.points });
    let players = Vec::from_iter(room.standings.iter().map(fields));
    let object = json!({ "event": "standings", "players": players });
    if out.json || room.games > 1 {
        out.emit(object, || {
            let everyone = room
                .standings
                .iter()
                .map(|line| (Some(line.player), &line.name));
            let lines = room.standings.iter().map(|line| {
                let name = told_apart(line.player, &line.name, everyone.clone());
                let Standing {
                    wins,
                    games,
                    points,
                    ..
                } = line;
                format!("\n  {name}: won {wins} of {games}, {points} Uno points")
            });
            format!("After {} games:{}", room.games, String::from_iter(lines))
        });
    }
}
