//! The app in a browser. app/web/assets/page.js starts it, and wildsum.d.ts there has its types.

mod checks;
mod install;
mod page;
mod running;
mod textures;
pub mod typing;
mod widgets;

use eframe::egui::{Key, Modifiers};
use eframe::{WebOptions, WebRunner};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use self::page::Page;
use self::running::Running;
use self::widgets::Widgets;
use crate::client::end_dead_lease;
use crate::ui::device::keystroke;
use crate::ui::theme::Tone;
use crate::words::{self, Locale, t};

/// The list that the page was built with.
pub(crate) fn default_nodes() -> String {
    Page::with_current(Page::default_nodes).unwrap_or_default()
}

/// The running app.
#[wasm_bindgen]
pub struct Game(WebRunner);

#[wasm_bindgen]
impl Game {
    /// `link` is the page's address.
    pub async fn start(
        canvas: HtmlCanvasElement,
        link: String,
        page: Page,
    ) -> Result<Game, JsValue> {
        page.make_current();
        // eframe's own hook logs the panic, and then calls this one.
        std::panic::set_hook(Box::new(|panic| {
            Page::with_current(|page| page.crashed(&panic.to_string()));
        }));
        end_dead_lease().await;
        let create = move |creation: &eframe::CreationContext<'_>| {
            let mut running = Running::new(&creation.egui_ctx, page);
            running.follow(&link);
            Ok(Box::new(running) as Box<dyn eframe::App>)
        };
        let runner = WebRunner::new();
        let options = WebOptions::default();
        runner.start(canvas, options, Box::new(create)).await?;
        Ok(Self(runner))
    }

    /// Follows the page's own address.
    pub fn join(&self, link: &str) {
        self.change(|running| running.follow(link));
    }

    pub fn back(&self) {
        self.change(|running| running.app.back());
    }

    /// Looks for news of the table, with no frame.
    pub fn attend(&self) {
        self.with(|running| running.app.attend(&running.ctx));
    }

    #[wasm_bindgen(js_name = setHidden)]
    pub fn set_hidden(&self, hidden: bool) {
        self.change(|running| running.app.shell().client.tables.set_hidden(hidden));
    }

    /// The input's text has changed, or a `key` that it has no use for was pressed in it.
    pub fn typing(&self, key: &str, shift: bool) {
        let modifiers = Modifiers {
            shift,
            ..Modifiers::NONE
        };
        let stroke = Key::from_name(key).map(|key| keystroke(key, modifiers));
        self.change(|running| running.events.extend(stroke.into_iter().flatten()));
    }

    #[wasm_bindgen(js_name = stopTyping)]
    pub fn stop_typing(&self) {
        self.change(|running| running.ctx.memory_mut(|memory| memory.stop_text_input()));
    }

    pub fn toast(&self, words: &str) {
        self.change(|running| running.app.shell().toast(Tone::Good, words));
    }

    #[wasm_bindgen(js_name = notificationsRefused)]
    pub fn notifications_refused(&self) {
        self.change(|running| {
            let shell = running.app.shell();
            shell
                .client
                .update(|profile| profile.settings.notify = false);
            shell.toast(Tone::Warning, t!("attention-notify-refused"));
        });
    }

    /// How many frames have been drawn.
    pub fn frames(&self) -> u32 {
        self.with(|running| running.frames).unwrap_or_default()
    }

    #[wasm_bindgen(js_name = isAtHome)]
    pub fn is_at_home(&self) -> bool {
        self.with(|running| running.app.is_at_home()) == Some(true)
    }

    /// The player's key.
    pub fn player(&self) -> String {
        let key = self.with(|running| running.app.shell().client.key().to_string());
        key.unwrap_or_default()
    }

    /// The last frame's widgets, in JSON.
    pub fn widgets(&self) -> String {
        let widgets = self.with(|running| Widgets::of(&running.ctx));
        widgets.unwrap_or("[]".into())
    }

    /// Does to a widget what a screen reader has done to its mirror.
    pub fn act(&self, id: &str, action: &str) {
        self.change(|running| running.events.extend(Widgets::request(id, action)));
    }

    /// The language that was asked for has come, or has not.
    #[wasm_bindgen(js_name = languageSettled)]
    pub fn language_settled(&self, came: bool) {
        self.change(|running| {
            if !came {
                let words = t!("page-no-language");
                running.app.shell().toast(Tone::Warning, words);
            }
        });
    }
}

/// Speaks a language from the next frame on, given its Fluent text.
#[wasm_bindgen]
pub fn speak(tag: &str, source: &str) {
    if let Some(locale) = Locale::first_of([tag]) {
        words::speak(words::translation(locale, source));
    }
}

impl Game {
    /// None after a panic.
    fn with<T>(&self, action: impl FnOnce(&mut Running) -> T) -> Option<T> {
        self.0.app_mut().map(|mut running| action(&mut running))
    }

    fn change(&self, action: impl FnOnce(&mut Running)) {
        self.with(|running| {
            action(running);
            running.ctx.request_repaint();
        });
    }
}
