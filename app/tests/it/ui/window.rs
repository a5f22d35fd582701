//! The real app in a window that exists only in memory.

use std::time::{Duration, Instant};

use eframe::egui::accesskit::Role;
use eframe::egui::{Key, Rect, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use wildsum::client::Client;
use wildsum::ui::theme::TARGET;
use wildsum::ui::{App, Shell};

use super::layout::Faults;
use super::pseudo::{Proofreader, readable, speak_if_asked};

pub const DESKTOP: Vec2 = vec2(1280.0, 800.0);
pub const PHONE: Vec2 = vec2(360.0, 740.0);
pub const PHONE_SIDEWAYS: Vec2 = vec2(740.0, 360.0);

/// Runs `test` on a new player's home screen, on a desktop and on a phone held both ways.
pub fn at_every_size(test: impl Fn(&mut Window)) {
    for size in [DESKTOP, PHONE, PHONE_SIDEWAYS] {
        println!("at {size:?}");
        test(&mut Window::new(size, Client::in_memory()));
    }
}

pub struct Window {
    pub harness: Harness<'static, Option<App>>,
    pub client: Client,
    _proofreader: Option<Proofreader>,
    pub(super) faults: Faults,
    pub(super) keeps_size: bool,
}

impl Window {
    /// Motion is reduced, so that every widget is in its place at once.
    pub fn new(size: Vec2, client: Client) -> Self {
        client.update(|profile| profile.settings.reduced_motion = true);
        // The page's sources stand in for a built client, so that the lobby offers its link.
        client.nodes.serve_client_from("web");
        speak_if_asked();
        let player = client.clone();
        // The first frame only installs the fonts.
        let frame = move |ui: &mut eframe::egui::Ui, app: &mut Option<App>| match app {
            Some(app) => app.show(ui),
            None => *app = Some(App::new(ui, player.clone())),
        };
        let harness = Harness::builder()
            .with_size(size)
            .build_ui_state(frame, None);
        let mut window = Self {
            _proofreader: Proofreader::if_asked(&harness.ctx),
            faults: Faults::default(),
            keeps_size: false,
            harness,
            client,
        };
        window.settle();
        window
    }

    /// For opening a screen directly. Call [`Self::settle`] afterwards.
    pub fn shell(&mut self) -> &mut Shell {
        self.harness.state_mut().as_mut().unwrap().shell()
    }

    /// Runs enough frames for input to take effect and for dialogs to find their size.
    pub fn settle(&mut self) {
        self.harness.run_steps(3);
        self.check_if_new();
    }

    /// Runs one frame, `seconds` after the last in place of the usual quarter.
    pub fn step_by(&mut self, seconds: f64) {
        self.harness.input_mut().time = Some(self.harness.ctx.time() + seconds);
        self.harness.step();
        self.harness.input_mut().time = None;
    }

    /// The topmost widget with exactly this label.
    #[track_caller]
    pub fn get(&self, label: &str) -> Node<'_> {
        // A query borrows its label for as long as the node lives.
        let found = self
            .harness
            .query_all_by_label(readable(label).leak())
            .last();
        found.unwrap_or_else(|| panic!("no {label:?} among {:#?}", self.labels()))
    }

    /// Every label and text on the screen, scrolled into view or not.
    pub fn labels(&self) -> Vec<String> {
        let nodes = self
            .harness
            .query_all_by(|node| node.role() != Role::TextRun);
        let words = |node: Node<'_>| node.accesskit_node().label().or_else(|| node.value());
        nodes.filter_map(words).collect()
    }

    /// Whether a switch is on, or a choice or a card is chosen.
    #[track_caller]
    pub fn is_on(&self, label: &str) -> bool {
        self.get(label).accesskit_node().toggled() == Some(true.into())
    }

    /// Whether some label contains `words`.
    pub fn shows(&self, words: &str) -> bool {
        let words = readable(words);
        self.labels().iter().any(|label| label.contains(&words))
    }

    /// Scrolls to a widget and clicks it with the mouse, so one that is covered is not pressed.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.get(label).scroll_to_me();
        self.settle();
        self.get(label).click();
        self.settle();
    }

    /// Clicks a button, and gives what that put on the clipboard.
    #[track_caller]
    pub fn copy_by(&mut self, label: &str) -> String {
        self.get(label).scroll_to_me();
        self.settle();
        self.get(label).click();
        self.harness.step();
        let copied = match &self.harness.output().platform_output.commands[..] {
            [eframe::egui::OutputCommand::CopyText(text)] => text.clone(),
            other => panic!("{other:?}"),
        };
        self.settle();
        copied
    }

    /// Presses a button of a table's bar, or of its menu if the bar has no room for it.
    #[track_caller]
    pub fn use_tool(&mut self, label: &str) {
        if !self.labels().iter().any(|shown| shown == label) {
            self.click("More");
        }
        self.click(label);
    }

    /// Replaces the text of a field.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) {
        self.click(label);
        self.harness
            .key_press_modifiers(eframe::egui::Modifiers::COMMAND, Key::A);
        self.harness.key_press(Key::Backspace);
        self.get(label).type_text(text);
        self.settle();
    }

    pub fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    /// Runs frames until some label contains `words`, for what other threads bring about.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        self.wait_until(words, |window| window.shows(words));
    }

    #[track_caller]
    pub fn wait_until(&mut self, words: &str, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            let patient = start.elapsed() < Duration::from_secs(60);
            assert!(patient, "no {words:?} among {:#?}", self.labels());
            std::thread::sleep(Duration::from_millis(30));
            self.harness.step();
        }
        self.settle();
    }

    /// Whether the last frame asked for no other, now or later.
    pub fn is_idle(&self) -> bool {
        let mut viewports = self.harness.output().viewport_output.values();
        viewports.all(|viewport| viewport.repaint_delay == Duration::MAX)
    }

    /// Checks that every control has a label and is big enough for a finger, and that nothing
    /// sticks out at the sides.
    #[track_caller]
    pub fn check_layout(&self) {
        use Role::{Button, CheckBox, Label, PasswordInput, RadioButton, Slider, TextInput};
        let window: Rect = self.harness.ctx.content_rect().expand(0.5);
        for node in self
            .harness
            .query_all_by(|node| node.bounding_box().is_some())
        {
            let role = node.accesskit_node().role();
            let rect = node.rect() / self.harness.ctx.pixels_per_point();
            let label = node.accesskit_node().label().or_else(|| node.value());
            let control = matches!(
                role,
                Button | CheckBox | RadioButton | Slider | TextInput | PasswordInput
            );
            if control {
                assert!(
                    label.as_ref().is_some_and(|label| !label.is_empty()),
                    "{role:?} at {rect}"
                );
                assert!(
                    rect.size().min_elem() >= TARGET - 0.5,
                    "{label:?} is only {rect}"
                );
            }
            if control || role == Label {
                let inside = window.left() <= rect.left() && rect.right() <= window.right();
                assert!(inside, "{label:?} at {rect} sticks out of {window}");
            }
        }
    }
}
