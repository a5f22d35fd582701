//! Choosing the options of a game against bots, or of a table to host.

use eframe::egui::Ui;
use wildsum_engine::catalog::GameKind;

use super::draft::{Company, Draft};
use super::rules;
use super::table::TableScreen;
use crate::client::Client;
use crate::games;
use crate::ui::widgets::{Button, Page, TextField, grid, section, tabs, with_footer};
use crate::ui::{Screen, Shell};
use crate::words::t;

pub struct SetupScreen {
    company: Company,
    draft: Draft,
    /// What was chosen for the other games, as the player left them.
    aside: Vec<Draft>,
    password: String,
}

impl SetupScreen {
    pub fn new(client: &Client, game: GameKind, company: Company) -> Self {
        Self {
            company,
            draft: Draft::recall(client, game, company),
            aside: Vec::new(),
            password: String::new(),
        }
    }

    fn turn_to(&mut self, game: GameKind, client: &Client) {
        let seen = self
            .aside
            .extract_if(.., |draft| draft.options.kind() == game)
            .next();
        let draft = seen.unwrap_or_else(|| Draft::recall(client, game, self.company));
        self.aside.push(std::mem::replace(&mut self.draft, draft));
    }

    fn form(&mut self, ui: &mut Ui, client: &Client) {
        let mut game = self.draft.options.kind();
        if tabs(
            ui,
            &mut game,
            &Vec::from_iter(games::ALL.iter().map(|game| (game.kind(), game.title()))),
        ) {
            self.turn_to(game, client);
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
                    if online {
                        self.draft.edit_room(ui, true);
                        let field = TextField::new(&mut self.password, t!("draft-password"));
                        field.hint(t!("draft-password-hint")).password().show(ui);
                    }
                },
            ),
            _ => section(ui, t!("draft-rules"), |ui| self.draft.edit_rules(ui)),
        });
    }
}

impl Screen for SetupScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (title, action) = match self.company {
            Company::Bots => (t!("draft-play-bots"), t!("draft-start")),
            Company::People => (t!("draft-host"), t!("draft-open")),
        };
        let mode = games::of(self.draft.options.kind()).mode();
        let (mut body, mut footer) = with_footer(ui);
        Page::new(title)
            .width(860.0)
            .actions(|ui, shell| rules::button(ui, shell, mode))
            .show(&mut body, shell, |ui, shell| self.form(ui, &shell.client));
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
            shell.replace(TableScreen::new(session));
        }
    }
}
