//! Each frame of the app in a page, and what the page is told after it.

use eframe::Frame;
use eframe::egui::{
    Color32, Context, Event, OutputCommand, Pos2, RawInput, TouchDeviceId, TouchId, TouchPhase, Ui,
};
use wildsum_p2p::net::NodeUrl;

use super::page::Page;
use super::textures::HeldTextures;
use super::widgets::Widgets;
use super::{install, typing};
use crate::client::{Client, Config, Progress};
use crate::ui::{Address, App, theme};

/// egui takes a finger for a mouse until it has seen a touch, so a first swipe would not scroll.
const NO_TOUCH: Event = Event::Touch {
    device_id: TouchDeviceId(0),
    id: TouchId(0),
    phase: TouchPhase::Cancel,
    pos: Pos2::ZERO,
    force: None,
};

pub struct Running {
    pub app: App,
    pub ctx: Context,
    /// What the next frame gets beside the canvas's own events.
    pub events: Vec<Event>,
    pub frames: u32,
    page: Page,
    /// The node that served the page. A static host is none.
    node: Option<NodeUrl>,
    background: Option<Color32>,
    storage_kept: bool,
    explaining_install: bool,
}

impl Running {
    pub fn new(ctx: &Context, page: Page) -> Self {
        let node = page.is_on_node().then(|| page.folder());
        let config = Config {
            node: node.clone(),
            ..Config::default()
        };
        let waker = ctx.clone();
        let client = Client::open(config, move || {
            waker.request_repaint();
            Page::with_current(Page::woken);
        });
        ctx.add_plugin(HeldTextures::default());
        Widgets::install(ctx);
        Self {
            explaining_install: page.is_on_home_screen(),
            app: App::new(ctx, client).with_sound().with_device(page.clone()),
            ctx: ctx.clone(),
            events: Vec::from_iter(page.is_touched().then_some(NO_TOUCH)),
            frames: 0,
            page,
            node: node.and_then(|node| node.parse().ok()),
            background: None,
            storage_kept: false,
        }
    }

    /// A fragment is always meant for the app. A query may be only what a messenger has added.
    pub fn follow(&mut self, link: &str) {
        let (rest, fragment) = link.split_once('#').unwrap_or((link, ""));
        let (_, query) = rest.split_once('?').unwrap_or_default();
        let names_node = query.split('&').any(|pair| pair.starts_with("node="));
        // A static host is not to be taken for the link's node.
        let link = match (self.node.is_some() || names_node, fragment) {
            (true, _) => link.to_owned(),
            (false, "") => format!("/?{query}"),
            (false, _) => format!("#{fragment}"),
        };
        if !fragment.is_empty() || Address::parse(&link).is_some() {
            self.app.join(&link);
        }
    }

    fn has_progress(&mut self) -> bool {
        self.app.shell().client.profile().progress != Progress::default()
    }

    fn tell_page(&mut self, ui: &Ui) {
        // eframe cannot copy on plain http://, and the page can.
        ui.output_mut(|output| {
            output.commands.retain(|command| {
                let OutputCommand::CopyText(text) = command else {
                    return true;
                };
                self.page.copy(text);
                false
            });
        });
        let background = theme::palette(ui).background;
        if self.background.replace(background) != Some(background) {
            self.page.painted(&background.to_hex());
        }
        if let Some(place) = self.app.place(ui) {
            let rest = place.address.map(|at| at.after_page(self.node.as_ref()));
            let address = self.page.folder() + &rest.unwrap_or_default();
            self.page.show_place(place.depth, &address);
        }
        let playing = self.app.is_playing();
        self.page.stay_awake(playing);
        // Firefox asks the player, so this waits for something to keep and for a quiet moment.
        if !self.storage_kept && !playing && self.has_progress() {
            self.storage_kept = true;
            self.page.keep_storage();
        }
        typing::place(ui, &self.page);
        self.page.drawn();
    }
}

impl eframe::App for Running {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.append(&mut self.events);
        typing::keep_focus(input);
    }

    fn logic(&mut self, ctx: &Context, _: &mut Frame) {
        self.app.attend(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut Frame) {
        self.frames = self.frames.wrapping_add(1);
        let was_at_home = self.app.is_at_home();
        self.app.show(ui);
        if self.explaining_install && was_at_home {
            self.explaining_install =
                !self.has_progress() && install::explain(ui, self.app.shell());
        }
        self.tell_page(ui);
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}
