//! Where a challenge link leads: who has sent it, and a start for when the player is ready.

use eframe::egui::Ui;
use wildsum_engine::catalog::make24::race::{BadChallenge, Challenge};
use wildsum_p2p::protocol::Role;

use super::rules;
use super::table::TableScreen;
use crate::games::make24::RACE;
use crate::games::make24::race::{self, link};
use crate::games::make24::screens::{enter_pressed, teach_if_new};
use crate::ui::art::Icon;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Button, Page, note, panel};
use crate::ui::{Address, Screen, Shell, text};
use crate::words::{Explain, t};

pub struct ChallengeScreen {
    link: String,
    challenge: Result<Challenge, BadChallenge>,
}

impl ChallengeScreen {
    pub fn new(link: String) -> Self {
        let challenge = link::read(&link);
        Self { link, challenge }
    }
}

impl Screen for ChallengeScreen {
    fn address(&self) -> Option<Address> {
        Address::parse(&self.link)
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = Page::new(t!("race-title")).width(520.0);
        let page = page.actions(|ui, shell| rules::button(ui, shell, RACE));
        page.show(ui, shell, |ui, shell| {
            let challenge = match &self.challenge {
                Ok(challenge) => challenge,
                Err(why) => return note(ui, Tone::Danger, &why.explain()),
            };
            teach_if_new(shell);
            panel(ui, |ui| {
                let (name, count) = (challenge.sender(), challenge.solved());
                ui.label(text::heading(t!("race-challenged", name, count)));
                ui.label(text::muted(race::terms(challenge.options()).join(" · ")));
                ui.label(t!("race-challenge-about"));
            });
            let start = Button::new(t!("solo-start")).icon(Icon::Play).primary();
            if start.large().wide().show(ui) || enter_pressed(ui) {
                let race = TableScreen::join(&shell.client, &self.link, Role::Play);
                shell.replace(race);
            }
        });
    }
}
