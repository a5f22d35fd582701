//! A table of any game, from knocking on the door to the result.

mod bar;
mod chat;
mod direct;
mod evening;
mod game;
mod gate;
mod hosting;
mod invite;
mod lobby;
mod namesakes;
mod notice;
mod onlookers;
mod people;
mod presenter;
mod race;
mod rating;
mod reactions;
mod reading;
mod result;
mod speech;

use eframe::egui::Ui;
use wildsum_p2p::protocol::{Closed, Command, Role, Stage, Status, TableView};

use crate::client::{Client, Premove, Session, SessionState};
use crate::ui::widgets::confirm;
use crate::ui::{Screen, Shell};
use crate::words::t;
use gate::Gate;
use presenter::Sitting;
pub use presenter::TablePresenter;

pub struct TableScreen {
    session: Session,
    gate: Gate,
    presenter: TablePresenter,
    outage: direct::Outage,
    asking_to_leave: bool,
    /// What the session was last told to play ahead.
    premove: Option<Premove>,
}

impl TableScreen {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            gate: Gate::default(),
            presenter: TablePresenter::default(),
            outage: direct::Outage::default(),
            asking_to_leave: false,
            premove: None,
        }
    }

    pub fn join(client: &Client, invite: &str, role: Role) -> Self {
        Self {
            gate: Gate::to(invite, role),
            ..Self::new(client.tables.join(invite, role, None))
        }
    }
}

/// What leaving would cost, if anything.
fn price_of_leaving(state: &SessionState) -> Option<&'static str> {
    let table = match &state.view {
        TableView::Game(table) => table,
        TableView::Race(race) if race.stage != Stage::Over => {
            return Some(match race.code {
                Some(_) => t!("race-leave"),
                None => t!("leave-offline"),
            });
        }
        TableView::Lobby(lobby) if lobby.me.is_some() => {
            let people = lobby
                .seats
                .iter()
                .filter(|seat| seat.player.is_some())
                .count();
            return (people > 1).then_some(t!("leave-lobby"));
        }
        _ => return None,
    };
    let seated = table.game.view().seat.is_some();
    let running = !matches!(table.status, Status::Over { .. }) && state.failure.is_none();
    (seated && running).then_some(match table.code {
        None => t!("leave-offline"),
        _ if table.rated => t!("leave-rated"),
        _ if table.can_step_away => t!("leave-or-step-away"),
        _ => t!("leave-casual"),
    })
}

impl Screen for TableScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (events, state) = self.session.take_news();
        for event in events {
            self.presenter.hear(shell, event);
        }
        if state.view == TableView::Closed(Closed::Left) {
            return shell.close();
        }
        if Gate::applies(&state) {
            if let Some(session) = self.gate.show(ui, shell, &state) {
                self.session = session;
            }
            return;
        }
        for command in self.presenter.show(ui, shell, &state) {
            self.session.send(command);
        }
        self.outage.follow(ui, shell, &state);
        if self.presenter.game.take_hinted() {
            self.session.take_hint();
        }
        let premove = self.presenter.game.premove();
        if self.premove != premove {
            self.premove.clone_from(&premove);
            self.session.premove(premove);
        }

        let price = price_of_leaving(&state).filter(|_| self.asking_to_leave);
        let answer =
            price.and_then(|price| confirm(ui, t!("leave-question"), price, t!("leave-confirm")));
        self.asking_to_leave = price.is_some() && answer.is_none();
        if answer == Some(true) {
            self.session.send(Command::Leave);
            shell.close();
        }
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn is_busy(&self) -> bool {
        match &self.session.state().view {
            TableView::Game(table) => !matches!(table.status, Status::Over { .. }),
            TableView::Race(race) => race.stage != Stage::Over,
            _ => false,
        }
    }

    fn may_close(&mut self, _shell: &mut Shell) -> bool {
        self.asking_to_leave = price_of_leaving(&self.session.state()).is_some();
        if !self.asking_to_leave {
            self.session.send(Command::Leave);
        }
        !self.asking_to_leave
    }
}
