//! Choosing the options of a game against bots, or of a table to host.

use eframe::egui::Ui;
use wildsum_p2p::protocol::{Command, Wish};

use super::draft::{Company, Draft, Pick, picks};
use super::table::TableScreen;
use super::{race_options, rules};
use crate::client::Client;
use crate::ui::files::OpenDialog;
use crate::ui::widgets::{Button, Page, TextField, grid, section, tabs, toggle, with_footer};
use crate::ui::{Screen, Shell};
use crate::words::t;

pub struct SetupScreen {
    company: Company,
    draft: Draft,
    /// What was chosen for the other games, as the player left them.
    aside: Vec<Draft>,
    password: String,
    /// It was opened for a race, so the choice at the top is with whom.
    only_race: bool,
    watches: bool,
    file: Option<OpenDialog>,
}

impl SetupScreen {
    pub fn new(client: &Client, game: impl Into<Pick>, company: Company) -> Self {
        Self {
            company,
            draft: Draft::recall(client, game, company),
            aside: Vec::new(),
            password: String::new(),
            only_race: false,
            watches: false,
            file: None,
        }
    }

    pub fn race(client: &Client) -> Self {
        Self {
            only_race: true,
            ..Self::new(client, Pick::Race, Company::Bots)
        }
    }

    fn turn_to(&mut self, game: Pick, client: &Client) {
        let seen = self
            .aside
            .extract_if(.., |draft| draft.pick() == game)
            .next();
        let draft = seen.unwrap_or_else(|| Draft::recall(client, game, self.company));
        self.aside.push(std::mem::replace(&mut self.draft, draft));
    }

    fn form(&mut self, ui: &mut Ui, client: &Client) {
        let companies = [
            (Company::Bots, t!("race-with-bots")),
            (Company::People, t!("race-with-people")),
        ];
        let mut game = self.draft.pick();
        if !self.only_race && tabs(ui, &mut game, &picks()) {
            self.turn_to(game, client);
        } else if self.only_race && tabs(ui, &mut self.company, &companies) {
            self.draft = Draft {
                race: self.draft.race.take(),
                ..Draft::recall(client, Pick::Race, self.company)
            };
        }
        let online = self.company == Company::People;
        grid(ui, 360.0, 2, |ui, column| match column {
            0 => section(
                ui,
                if online {
                    t!("draft-table")
                } else {
                    t!("draft-opponents")
                },
                |ui| {
                    self.draft.edit_seats(ui, self.company, 1);
                    if online && self.draft.race.is_some() {
                        let (label, hint) = (t!("race-watch"), t!("race-watch-hint"));
                        toggle(ui, &mut self.watches, label, hint);
                    }
                    if online {
                        self.draft.edit_room(ui, true);
                        let field = TextField::new(&mut self.password, t!("draft-password"));
                        field.hint(t!("draft-password-hint")).password().show(ui);
                    }
                },
            ),
            _ => section(ui, t!("draft-rules"), |ui| {
                self.draft.edit_rules(ui, &mut self.file)
            }),
        });
    }
}

impl Screen for SetupScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (title, action) = match self.company {
            Company::Bots => (t!("draft-play-bots"), t!("draft-start")),
            Company::People => (t!("draft-host"), t!("draft-open")),
        };
        let title = if self.only_race {
            t!("race-title")
        } else {
            title
        };
        let mode = self.draft.mode();
        let (mut body, mut footer) = with_footer(ui);
        Page::new(title)
            .width(860.0)
            .actions(|ui, shell| rules::button(ui, shell, mode))
            .show(&mut body, shell, |ui, shell| self.form(ui, &shell.client));
        race_options::ask_for_list(ui, self.draft.race.as_mut(), &mut self.file);
        if Button::new(action)
            .primary()
            .large()
            .wide()
            .show(&mut footer)
        {
            self.draft.remember(&shell.client, self.company);
            let session = match self.company {
                Company::Bots => self.draft.play_bots(&shell.client),
                Company::People => self.draft.host(&shell.client, &self.password),
            };
            if self.watches && self.draft.race.is_some() && self.company == Company::People {
                session.send(Command::Wish(Wish::Watch));
            }
            shell.replace(TableScreen::new(session));
        }
    }
}
