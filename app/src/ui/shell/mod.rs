//! What surrounds every screen: the way from one to another, messages and sounds.

mod app;

use eframe::egui::{Context, Ui};

pub use app::{App, Place};

use wildsum_engine::catalog::Options;

use super::Address;
use super::device::Device;
use super::screens::overlay::Overlay;
use super::screens::report::ReportDialog;
use super::theme::Tone;
use super::toasts::Toasts;
use crate::client::{Client, Mode, Session};
use crate::sound::{Sound, Speaker};
use crate::words::t;

/// Something that fills the window. Only the topmost screen is shown.
pub trait Screen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);

    /// Whether [`Shell::back`] or Escape may close it now. A screen with something to lose says
    /// no, asks the player, and then calls [`Shell::close`].
    fn may_close(&mut self, _shell: &mut Shell) -> bool {
        true
    }

    /// Whether the player is against a clock here, so that news of achievements should wait.
    fn is_busy(&self) -> bool {
        false
    }

    /// What a browser's bar shows while this is the topmost screen that has one.
    fn address(&self) -> Option<Address> {
        let link = self.session()?.state().invite.as_ref()?.link.clone();
        Some(Address::Room(link))
    }

    /// The table that it shows, whose news reaches the player wherever they are looking.
    fn session(&self) -> Option<&Session> {
        None
    }
}

enum Step {
    Open(Box<dyn Screen>),
    Invited(Address),
    Back,
    Close,
}

/// What a screen can reach. Moves between screens take effect after the frame.
pub struct Shell {
    pub client: Client,
    steps: Vec<Step>,
    toasts: Toasts,
    speaker: Speaker,
    overlay: Option<Overlay>,
    pub(super) device: Box<dyn Device>,
    /// The screen is catching up with what happened while it was hidden, which is not sounded.
    catching_up: bool,
}

impl Shell {
    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.steps.push(Step::Open(Box::new(screen)));
    }

    /// Closes the current screen if it [agrees](Screen::may_close).
    pub fn back(&mut self) {
        self.steps.push(Step::Back);
    }

    pub fn close(&mut self) {
        self.steps.push(Step::Close);
    }

    pub fn replace(&mut self, screen: impl Screen + 'static) {
        self.close();
        self.open(screen);
    }

    /// Shows whole sentences for a few seconds.
    pub fn toast(&mut self, tone: Tone, words: impl Into<String>) {
        self.toasts.push(tone, words.into());
    }

    /// Shows what someone said, exactly as they wrote it.
    pub fn quote(&mut self, who: &str, words: &str) {
        self.toasts
            .push(Tone::Plain, t!("chat-quote", name = who, words));
    }

    /// Plays sounds in quick succession, at the player's volume.
    pub fn play(&self, sounds: impl IntoIterator<Item = Sound>) {
        if !self.catching_up {
            self.speaker.play(sounds, volume(&self.client));
        }
    }

    /// Copies `text`, and says so with the sentence `copied`.
    pub fn copy(&mut self, ctx: &Context, copied: &str, text: String) {
        ctx.copy_text(text);
        self.toast(Tone::Good, copied);
    }

    /// Whether [`Self::share`] opens a share sheet.
    pub fn can_share(&self) -> bool {
        self.device.can_share()
    }

    /// Offers `text` to the system's share sheet, or with none [copies](Self::copy) it.
    pub fn share(&mut self, ctx: &Context, copied: &str, text: String) {
        match self.can_share() {
            true => self.device.share(&text, copied),
            false => self.copy(ctx, copied, text),
        }
    }

    /// A link as others should get it. Storage belongs to a page's address, so the players of a
    /// static host are kept there, and not sent to the node's own client.
    pub(crate) fn link(&self, link: &impl ToString) -> String {
        match self.device.static_page() {
            Some(page) => super::address::moved_to(&page, &link.to_string()),
            None => link.to_string(),
        }
    }

    /// Whether [`Self::link`] leads to this page, and so needs no client on the node.
    #[doc(hidden)]
    pub fn is_on_static_host(&self) -> bool {
        self.device.static_page().is_some()
    }

    /// Shows the rules over the current screen, which keeps running.
    pub fn show_rules(&mut self, mode: Mode, table: Option<&Options>) {
        self.overlay = Some(Overlay::Rules(mode, table.cloned()));
    }

    pub fn report(&mut self, dialog: ReportDialog) {
        self.overlay = Some(Overlay::Report(Box::new(dialog)));
    }

    /// Shows the settings that matter in a game over the current screen, which keeps running.
    pub fn show_settings(&mut self) {
        self.overlay = Some(Overlay::Settings);
    }
}

fn volume(client: &Client) -> f32 {
    let settings = &client.profile().settings;
    if settings.muted { 0.0 } else { settings.volume }
}
