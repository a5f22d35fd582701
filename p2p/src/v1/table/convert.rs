//! Between the types of version 1 and the live ones.

use wildsum_engine::alike;
use wildsum_engine::catalog::Unknown;
use wildsum_engine::games::{AnyGame, Move, Options};
use wildsum_engine::rules::{Seat, Version};

use super::{
    Closed, Command, Event, Finished, GameView, LobbyView, Output, Pace, Player, SeatView,
    Settings, Status, TableError, TableView,
};
use crate::protocol as live;
use crate::protocol::settings::Layout;

const NEWER: Closed = Closed::WrongVersion(Version::LATEST.number());

impl From<Pace> for live::Pace {
    fn from(
        Pace {
            think,
            auto,
            hidden,
        }: Pace,
    ) -> Self {
        Self {
            think,
            auto,
            hidden,
        }
    }
}

impl From<Player> for live::Player {
    fn from(player: Player) -> Self {
        Self {
            pace: player.pace.into(),
            ..Self::new(player.identity, player.name)
        }
    }
}

impl From<Settings> for live::Settings {
    fn from(settings: Settings) -> Self {
        Self {
            options: settings.options.into(),
            seats: settings.seats,
            witness: settings.witness,
            turn_seconds: settings.turn_seconds,
            grace_seconds: settings.grace_seconds,
            public: settings.public,
            start_when_full: settings.start_when_full,
            race: None,
            version: Version::V1,
        }
    }
}

impl Layout for Settings {
    fn write(settings: live::Settings) -> Option<Self> {
        Some(Self {
            options: Options::from_live(&settings.options)?,
            seats: settings.seats,
            witness: settings.witness,
            turn_seconds: settings.turn_seconds,
            grace_seconds: settings.grace_seconds,
            public: settings.public,
            start_when_full: settings.start_when_full,
        })
    }

    fn read(self) -> Result<live::Settings, Unknown> {
        Ok(self.into())
    }
}

impl From<Command> for live::Command {
    fn from(command: Command) -> Self {
        alike!(command, Command => live::Command {
            Ready(ready), Start, AddBot(level), Remove(seat), Configure(settings), Play(mv), Continue,
            Back, Chat(text), Rematch, PlayOnAlone, SetPace(pace), Leave,
        })
    }
}

impl From<live::Closed> for Closed {
    fn from(why: live::Closed) -> Self {
        alike!(why, live::Closed => Closed {
            Left, Full, Started, NeedsPassword, WrongPassword, WrongVersion(number), Kicked, NoAnswer,
            Idle, Deserted,
        }, live::Closed::Missed => Self::Deserted, _ => NEWER)
    }
}

impl From<live::TableError> for TableError {
    fn from(why: live::TableError) -> Self {
        alike!(why, live::TableError => TableError {
            Rules(why), Terms(why), NotHost, Full, TooFewSeats(taken), Alone, NotReady(name), Watching,
            Paused, TooEarly, TooLate, TooFast, Damaged, Version(number), OtherIdentity,
        }, _ => Self::NotNow)
    }
}

impl Output {
    /// `None` for news that version 1 has no word for.
    pub(super) fn from_live(output: live::Output) -> Option<Self> {
        Some(alike!(output, live::Output => Output {
            Save(bytes), Append(bytes), Forget, Broadcast(packet), Send { to, packet }, List(listing),
        }, live::Output::Event(event) => Self::Event(Event::from_live(event)?), _ => return None))
    }
}

impl Event {
    fn from_live(event: live::Event) -> Option<Self> {
        Some(alike!(event, live::Event => Event {
                Started { game }, Dropped { seat, cause }, Chat { from, name, text }, Closed(why),
            },
            live::Event::Moved(played) => Self::Moved {
                seat: played.seat,
                mv: Move::from_live(&played.mv)?,
                text: played.to_string(),
            },
            live::Event::Over(end) => Self::Over(Box::new(Finished {
                game: end.game,
                head: end.head,
                winners: end.winners,
                witness: end.witness,
                record: end.record,
            })),
            _ => return None))
    }
}

impl From<live::TableView> for TableView {
    fn from(view: live::TableView) -> Self {
        let newer = Self::Closed(NEWER);
        alike!(view, live::TableView => TableView { Joining, Closed(why) },
            live::TableView::Lobby(view) => lobby(*view).map_or(newer, Self::Lobby),
            live::TableView::Game(view) => game(*view).map(Box::new).map_or(newer, Self::Game),
            _ => newer)
    }
}

fn lobby(view: live::LobbyView) -> Option<LobbyView> {
    let is_host = |seat: &live::SeatView| seat.player == Some(view.room.host);
    let host = Seat(view.seats.iter().position(is_host)? as u8);
    Some(LobbyView {
        code: view.code,
        settings: Settings::write(view.settings)?,
        locked: view.locked,
        seats: view.seats.into_iter().map(seat).collect(),
        host,
        me: view.me,
        cannot_start: view.cannot_start.map(|why| why.to_string()),
        starting: view.starting,
    })
}

fn game(view: live::GameView) -> Option<GameView> {
    Some(GameView {
        code: view.code,
        settings: Settings::write(view.settings)?,
        seats: view.seats.into_iter().map(seat).collect(),
        game: AnyGame::snapshot_from_live(&view.game)?,
        status: alike!(view.status, live::Status => Status {
            Dealing, Playing, BetweenDeals, Reconnecting, Over { winners, forfeit },
        }, live::Status::Stranded => Status::Reconnecting, _ => Status::Recovering),
        since: view.since,
        deadline: view.deadline,
        away: view.away,
    })
}

fn seat(view: live::SeatView) -> SeatView {
    SeatView {
        name: view.name,
        player: view.player,
        bot: view.bot,
        ready: view.ready,
        dropped: view.dropped,
        awaited_until: view.awaited_until,
    }
}
