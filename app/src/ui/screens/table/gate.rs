//! Outside a table: waiting to be let in, asked for a password, or told why not.

use eframe::egui::Ui;
use wildsum_p2p::net::NetError;
use wildsum_p2p::protocol::{Closed, Role, TableView};

use crate::client::{Error, Session, SessionState};
use crate::ui::art::Icon;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Button, Page, TextField, note, panel, submitted, waiting};
use crate::ui::{Shell, text};
use crate::words::{Explain, t};

/// By now the room has been found, or the search has failed.
const OVERDUE_SECONDS: f64 = 9.5;

#[derive(Default)]
pub struct Gate {
    /// The invite, and what the player came to do. `None` at a table of their own.
    knock: Option<(String, Role)>,
    password: String,
    prompted: bool,
    /// When the player began to wait.
    since: Option<f64>,
}

impl Gate {
    pub fn to(invite: &str, role: Role) -> Self {
        Self {
            knock: Some((invite.to_owned(), role)),
            ..Self::default()
        }
    }

    pub fn applies(state: &SessionState) -> bool {
        state.failure.is_some() || matches!(state.view, TableView::Joining | TableView::Closed(_))
    }

    /// Returns a new session if the player tried again.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        state: &SessionState,
    ) -> Option<Session> {
        let mut again = false;
        Page::new(t!("gate-title"))
            .width(440.0)
            .show(ui, shell, |ui, shell| {
                ui.add_space((ui.content_rect().height() - 400.0).max(0.0) / 3.0);
                again = panel(ui, |ui| self.tell(ui, shell, state));
            });
        let (invite, role) = self.knock.as_ref().filter(|_| again)?;
        let password = (!self.password.is_empty()).then(|| self.password.clone());
        (self.prompted, self.since) = (false, None);
        Some(shell.client.tables.join(invite, *role, password))
    }

    /// Says whether to knock again.
    fn tell(&mut self, ui: &mut Ui, shell: &mut Shell, state: &SessionState) -> bool {
        let (why, closed) = match (&state.failure, &state.view) {
            (Some(failure), _) => (failure.explain(), None),
            (None, TableView::Closed(closed)) => (closed.explain(), Some(closed)),
            (None, _) => {
                let joining = self.knock.is_some();
                waiting(
                    ui,
                    if joining {
                        t!("gate-finding")
                    } else {
                        t!("gate-setting")
                    },
                );
                let until_overdue =
                    *self.since.get_or_insert(ui.time()) + OVERDUE_SECONDS - ui.time();
                if until_overdue > 0.0 {
                    ui.request_repaint_after_secs(until_overdue as f32);
                } else if joining {
                    note(ui, Tone::Plain, t!("gate-overdue"));
                }
                return false;
            }
        };
        let offer = |words, icon| Button::new(words).icon(icon).primary().wide();
        let again = match (&mut self.knock, closed) {
            (Some(_), Some(Closed::NeedsPassword | Closed::WrongPassword)) => {
                ui.label(text::heading(t!("gate-locked")));
                if closed == Some(&Closed::WrongPassword) {
                    note(ui, Tone::Danger, &why);
                }
                let field = TextField::new(&mut self.password, t!("gate-password"))
                    .password()
                    .show(ui);
                if !std::mem::replace(&mut self.prompted, true) {
                    field.request_focus();
                }
                offer(t!("gate-enter"), Icon::Lock).show(ui) || submitted(&field)
            }
            (Some((_, role @ Role::Play)), Some(Closed::Full | Closed::Started)) => {
                note(ui, Tone::Plain, &why);
                let watch = offer(t!("gate-watch"), Icon::Eye).show(ui);
                if watch {
                    *role = Role::Watch;
                }
                watch
            }
            (knock, _) => {
                note(ui, Tone::Warning, &why);
                let hopeless = matches!(
                    state.failure,
                    Some(
                        Error::BadInvite(_)
                            | Error::BadChallenge(_)
                            | Error::Net(NetError::Dismissed(_))
                    )
                );
                let may_pass =
                    matches!(closed, None | Some(Closed::NoAnswer | Closed::Kicked)) && !hopeless;
                knock.is_some() && may_pass && offer(t!("try-again"), Icon::Again).show(ui)
            }
        };
        if Button::new(t!("gate-go-back")).wide().show(ui) {
            shell.back();
        }
        again
    }
}
