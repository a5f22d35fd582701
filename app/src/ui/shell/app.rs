//! The stack of screens, frame by frame, under the player's settings.

use eframe::egui::{Context, Id, Key, Modifiers, ThemePreference, Ui, UiBuilder, gui_zoom};

use super::{Screen, Shell, Step, volume};
use crate::client::{Client, Notice, Theme};
use crate::games;
use crate::sound::{Sound, Speaker};
use crate::ui::attention::Attention;
use crate::ui::device::{Desktop, Device, Sight, keystroke};
use crate::ui::screens::home::{self, Home};
use crate::ui::screens::table::TableScreen;
use crate::ui::theme::{self, Tone, palette};
use crate::ui::toasts::Toasts;
use crate::ui::{Address, fonts, motion, taps};
use crate::words::{Explain, Locale, t};

/// Frames until what was closed has gone, and what it asks first has appeared.
const FRAMES_TO_GO_BACK: u8 = 3;
/// More presses of Back than this, before any has been acted on, are dropped.
const MAX_BACKS: u8 = 8;

/// How far from home the player is, for a browser's history.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    /// The screens over home, and one more for a dialog.
    pub depth: usize,
    pub address: Option<Address>,
}

/// A screen over home.
struct Layer {
    /// What its widgets' state is kept under.
    id: Id,
    screen: Box<dyn Screen>,
    /// The invite that opened it, which is its address until the room is found.
    invite: Option<Address>,
}

pub struct App {
    shell: Shell,
    home: Home,
    stack: Vec<Layer>,
    opened: u64,
    /// Achievements that the player has not been told of yet.
    earned: Vec<&'static str>,
    /// Until the first frame, which goes back to a table or a run that was left running.
    starting: bool,
    /// Whether Escape had something nearer to close in the last frame.
    escape_taken: bool,
    /// The volume in the last frame, so that a change can be heard at once.
    volume: f32,
    /// The choice of language that was last passed to the device.
    language: Option<Option<&'static Locale>>,
    attention: Attention,
    /// Whether the window has been hidden since the last frame.
    was_hidden: bool,
    /// Frames until every press of the browser's Back has had its effect.
    going_back: u8,
}

impl App {
    /// Fonts and styles apply from the context's next frame.
    pub fn new(ctx: &Context, client: Client) -> Self {
        keep_frame_memory();
        fonts::install(ctx);
        theme::install(ctx);
        taps::install(ctx);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        ctx.set_theme(theme_preference(client.profile().settings.theme));
        Self {
            volume: volume(&client),
            shell: Shell {
                client,
                steps: Vec::new(),
                toasts: Toasts::default(),
                speaker: Speaker::default(),
                overlay: None,
                device: Box::new(Desktop),
                catching_up: false,
            },
            home: Home::default(),
            stack: Vec::new(),
            opened: 0,
            earned: Vec::new(),
            starting: true,
            escape_taken: false,
            language: None,
            attention: Attention::default(),
            was_hidden: false,
            going_back: 0,
        }
    }

    /// Connects the system's sound device, which tests and screenshots leave alone.
    pub fn with_sound(mut self) -> Self {
        self.shell.speaker = Speaker::system();
        self
    }

    /// Stands in for the desktop's window.
    pub fn with_device(mut self, device: impl Device + 'static) -> Self {
        self.shell.device = Box::new(device);
        self
    }

    /// Goes where a link or a room code leads. It never gives up a seat at another table: the
    /// invite then waits on the home screen.
    pub fn join(&mut self, link: &str) {
        let tables = &self.shell.client.tables;
        match (tables.seated_room(), Address::parse(link)) {
            (Some(seated), Some(Address::Room(invite))) if invite.code != seated => {
                self.home.hold(link);
                self.shell.toast(Tone::Warning, t!("seated-elsewhere"));
            }
            (Some(_), Some(Address::Room(_))) if !self.is_at_home() => {}
            // It is open already, as a spectator's room may be.
            (_, Some(address)) if self.address().as_ref() == Some(&address) => {}
            (_, Some(room @ Address::Room(_))) => {
                room.clone().open(&mut self.shell);
                self.shell.steps.push(Step::Invited(room));
            }
            (_, Some(address)) => address.open(&mut self.shell),
            (_, None) => home::follow(&mut self.shell, link),
        }
    }

    /// The browser's Back, which closes what Escape would.
    pub fn back(&mut self) {
        if self.going_back < MAX_BACKS * FRAMES_TO_GO_BACK {
            self.going_back += FRAMES_TO_GO_BACK;
        }
    }

    /// `None` while [`Self::back`] is taking effect.
    pub fn place(&self, ctx: &Context) -> Option<Place> {
        let dialog = ctx.memory(|memory| memory.top_modal_layer().is_some());
        (self.going_back == 0).then(|| Place {
            depth: self.stack.len() + usize::from(dialog),
            address: self.address(),
        })
    }

    fn address(&self) -> Option<Address> {
        let address = |layer: &Layer| layer.screen.address().or_else(|| layer.invite.clone());
        self.stack.iter().rev().find_map(address)
    }

    /// Whether the player is at a table or against a clock, so that the display should stay on.
    pub fn is_playing(&self) -> bool {
        let mut screens = self.stack.iter().map(|layer| &layer.screen);
        screens.any(|screen| screen.is_busy() || screen.session().is_some())
    }

    pub fn shell(&mut self) -> &mut Shell {
        &mut self.shell
    }

    /// Whether no other screen is open, so that restarting would interrupt nothing.
    pub fn is_at_home(&self) -> bool {
        self.stack.is_empty()
    }

    /// What goes on while no screen is drawn too.
    pub fn attend(&mut self, ctx: &Context) {
        self.start(ctx);
        self.was_hidden |= self.shell.device.sight(ctx) == Sight::Hidden;
        let mut screens = self.stack.iter().rev().enumerate();
        let table = screens.find_map(|(over, layer)| Some((over, layer.screen.session()?.state())));
        let view = table.as_ref().map(|(_, state)| &state.view);
        let covered = table.as_ref().is_some_and(|(over, _)| *over > 0);
        self.attention.follow(ctx, &mut self.shell, view, covered);
    }

    fn start(&mut self, ctx: &Context) {
        self.take_steps(ctx);
        if std::mem::take(&mut self.starting) && self.is_at_home() {
            match self.shell.client.tables.resume() {
                Some(session) => self.shell.open(TableScreen::new(session)),
                None => games::ALL
                    .iter()
                    .for_each(|game| game.resume(&mut self.shell)),
            }
            self.take_steps(ctx);
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.follow_settings(ui);
        self.start(ui);
        self.follow_back(ui);
        for notice in self.shell.client.take_notices() {
            match notice {
                Notice::Earned(achievement) => self.earned.push(achievement.title()),
                _ if self.is_at_home() => self.home.warn(notice),
                _ => self.shell.toast(Tone::Warning, notice.explain()),
            }
        }
        if !self.earned.is_empty() && !self.stack.last().is_some_and(|top| top.screen.is_busy()) {
            let count = self.earned.len();
            let titles = std::mem::take(&mut self.earned).join(" · ");
            self.shell
                .toast(Tone::Good, t!("achievements-earned", count, titles));
        }

        ui.painter()
            .rect_filled(ui.viewport_rect(), 0.0, palette(ui).background);
        let (id, screen): (_, &mut dyn Screen) = match self.stack.last_mut() {
            Some(top) => (top.id, top.screen.as_mut()),
            None => (Id::new("home"), &mut self.home),
        };
        let place = UiBuilder::new().id(id).max_rect(self.shell.toasts.room(ui));
        self.shell.catching_up = std::mem::take(&mut self.was_hidden);
        screen.show(&mut ui.new_child(place), &mut self.shell);
        self.shell.catching_up = false;
        (self.shell.overlay).take_if(|overlay| overlay.show(ui, &self.shell.client));
        self.shell.toasts.show(ui);

        if !self.escape_taken && ui.input(|input| input.key_pressed(Key::Escape)) {
            self.shell.back();
        }
        self.escape_taken = ui.text_edit_focused();
        self.take_steps(ui);
    }

    fn follow_back(&mut self, ctx: &Context) {
        if self.going_back == 0 {
            return;
        }
        if self.going_back.is_multiple_of(FRAMES_TO_GO_BACK) {
            // A phone has put its keyboard away already, so Back is not for the field.
            ctx.memory_mut(|memory| memory.stop_text_input());
            self.escape_taken = false;
            ctx.input_mut(|input| input.events.extend(keystroke(Key::Escape, Modifiers::NONE)));
        }
        self.going_back -= 1;
        ctx.request_repaint();
    }

    fn take_steps(&mut self, ctx: &Context) {
        for step in std::mem::take(&mut self.shell.steps) {
            ctx.request_repaint();
            match step {
                Step::Open(screen) => {
                    self.opened += 1;
                    self.stack.push(Layer {
                        id: Id::new(("screen", self.opened)),
                        screen,
                        invite: None,
                    });
                }
                Step::Invited(address) => {
                    if let Some(top) = self.stack.last_mut() {
                        top.invite = Some(address);
                    }
                }
                Step::Back => {
                    self.stack
                        .pop_if(|top| top.screen.may_close(&mut self.shell));
                }
                Step::Close => drop(self.stack.pop()),
            }
        }
    }

    fn follow_settings(&mut self, ctx: &Context) {
        use gui_zoom::kb_shortcuts::{ZOOM_IN, ZOOM_IN_SECONDARY, ZOOM_OUT, ZOOM_RESET};
        let client = &self.shell.client;
        let scale = client.profile().settings.text_scale;
        for (keys, wanted) in [
            (ZOOM_IN, scale + 0.1),
            (ZOOM_IN_SECONDARY, scale + 0.1),
            (ZOOM_OUT, scale - 0.1),
            (ZOOM_RESET, 1.0),
        ] {
            // A browser zooms the page by itself on these keys.
            if !cfg!(target_arch = "wasm32") && ctx.input_mut(|input| input.consume_shortcut(&keys))
            {
                client.update(|profile| profile.settings.text_scale = wanted);
            }
        }

        if std::mem::replace(&mut self.volume, volume(client)) != self.volume {
            self.shell.play([Sound::YourTurn]);
        }

        let settings = &client.profile().settings;
        let language = Locale::first_of(&settings.language);
        if self.language.replace(language) != Some(language) {
            self.shell.device.speak(language);
        }
        fonts::follow_language(ctx);
        ctx.set_theme(theme_preference(settings.theme));
        motion::set_reduced(ctx, settings.reduced_motion);
        ctx.options_mut(|options| options.screen_reader = settings.read_aloud);
        let zoom = theme::text_zoom(ctx, settings.text_scale);
        // The window's size is rounded to the zoom, so a close match must count as one.
        if (zoom - ctx.zoom_factor()).abs() > 0.02 {
            ctx.set_zoom_factor(zoom);
        }
    }
}

/// glibc gives a frame's megabytes of triangles back to the kernel and faults them in again for the
/// next, which takes longer than making them. Once it has freed a larger block, it keeps them.
fn keep_frame_memory() {
    if cfg!(target_env = "gnu") {
        drop(std::hint::black_box(Vec::<u8>::with_capacity(8 << 20)));
    }
}

fn theme_preference(theme: Theme) -> ThemePreference {
    match theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        self.attend(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        #[cfg(not(target_arch = "wasm32"))]
        self.shell.client.shut_down();
        #[cfg(target_arch = "wasm32")]
        self.shell.client.account.flush();
    }
}
