//! Reporting a name or a public table to a node's operator.

use eframe::egui::{Context, Ui};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::{Name, TextError};
use wildsum_p2p::net::NodeUrl;
use wildsum_p2p::wire::node::Reason;
use wildsum_p2p::wire::ranking::{Report, Reported};
use wildsum_p2p::wire::room::RoomCode;

use crate::client::{Client, Request};
use crate::ui::art::Icon;
use crate::ui::text;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Button, Dialog, TextField, note, submitted, tabs, waiting};
use crate::words::{Explain, t};

pub struct ReportDialog {
    node: Option<NodeUrl>,
    player: PlayerKey,
    name: Name,
    /// The public room that they host.
    room: Option<RoomCode>,
    /// That room, while the report is about it and not the name.
    chosen: Option<RoomCode>,
    reason: String,
    sent: Option<Request<()>>,
}

impl ReportDialog {
    /// With no `node`, it goes to the one whose boards the player sees.
    pub fn new(node: Option<NodeUrl>, player: PlayerKey, name: Name) -> Self {
        Self {
            node,
            player,
            name,
            room: None,
            chosen: None,
            reason: String::new(),
            sent: None,
        }
    }

    pub fn hosting(self, room: RoomCode) -> Self {
        let (room, chosen) = (Some(room), Some(room));
        Self {
            room,
            chosen,
            ..self
        }
    }

    /// Says whether the player closed it.
    pub fn show(&mut self, ctx: &Context, client: &Client) -> bool {
        let (sent, mut done) = (self.sent.clone(), false);
        let dismissed =
            Dialog::new(t!("report-title")).show(ctx, |ui| match sent.as_ref().map(Request::get) {
                None => self.ask(ui, client),
                Some(None) => waiting(ui, t!("report-sending")),
                Some(Some(Ok(()))) => {
                    note(ui, Tone::Good, t!("report-sent"));
                    done = Button::new(t!("report-done")).wide().show(ui);
                }
                Some(Some(Err(error))) => {
                    note(ui, Tone::Warning, &error.explain());
                    self.ask(ui, client);
                }
            });
        dismissed || done
    }

    fn ask(&mut self, ui: &mut Ui, client: &Client) {
        if self.room.is_some() {
            let subjects = [
                (self.room, t!("report-the-table")),
                (None, t!("report-the-name")),
            ];
            tabs(ui, &mut self.chosen, &subjects);
        }
        ui.label(match self.chosen {
            Some(_) => t!("report-table-about", host = self.name),
            None => t!("report-name-about", name = self.name),
        });
        let field = TextField::new(&mut self.reason, t!("report-reason"));
        let field = field.prose().limit(Reason::MAX_CHARS).show(ui);
        let reason = match Reason::new(&Vec::from_iter(self.reason.split_whitespace()).join(" ")) {
            Err(TextError::Empty) => Ok(None),
            reason => reason.map(Some),
        };
        match &reason {
            Ok(_) => drop(ui.label(text::caption(t!("report-who-sees")))),
            Err(cause) => note(ui, Tone::Danger, &cause.explain()),
        }
        let send = Button::new(t!("report-send")).icon(Icon::Flag).primary();
        let pressed = send.enabled(reason.is_ok()).wide().show(ui) || submitted(&field);
        if let (true, Ok(reason)) = (pressed, reason) {
            let name = Reported::Name(self.player, self.name.clone());
            let report = Report::new(self.chosen.map_or(name, Reported::Room), reason);
            self.sent = Some(client.club.report(self.node.clone(), report));
        }
    }
}
