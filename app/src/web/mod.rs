//! The app in a browser. app/web/assets/page.js starts it, and wildsum.d.ts there has its types.

mod checks;
mod widgets;

use eframe::egui::{Color32, Context, OutputCommand, Ui};
use eframe::{Frame, WebOptions, WebRunner};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use self::widgets::Widgets;
use crate::client::{Client, Config, end_dead_lease};
use crate::ui::{App, theme};

#[wasm_bindgen]
extern "C" {
    /// What the page does for the app.
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method)]
    fn copy(this: &Page, text: &str);

    #[wasm_bindgen(method)]
    fn crashed(this: &Page, message: &str);

    /// After the first frame, and whenever the background changes.
    #[wasm_bindgen(method)]
    fn painted(this: &Page, background: &str);
}

thread_local! {
    static PAGE: std::cell::OnceCell<Page> = const { std::cell::OnceCell::new() };
}

struct InPage {
    app: App,
    ctx: Context,
    page: Page,
    background: Option<Color32>,
}

impl eframe::App for InPage {
    fn ui(&mut self, ui: &mut Ui, _: &mut Frame) {
        self.app.show(ui);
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
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}

/// The running app.
#[wasm_bindgen]
pub struct Game(WebRunner);

#[wasm_bindgen]
impl Game {
    /// `node` is the one that served the page, and `invite` may be empty.
    pub async fn start(
        canvas: HtmlCanvasElement,
        node: String,
        invite: String,
        page: Page,
    ) -> Result<Game, JsValue> {
        PAGE.with(|shared| shared.set(page.clone()).ok());
        // eframe's own hook logs the panic, and then calls this one.
        std::panic::set_hook(Box::new(|panic| {
            PAGE.with(|page| page.get().map(|page| page.crashed(&panic.to_string())));
        }));
        end_dead_lease().await;
        let create = move |creation: &eframe::CreationContext<'_>| {
            let (ctx, waker) = (creation.egui_ctx.clone(), creation.egui_ctx.clone());
            let config = Config {
                node: Some(node),
                ..Config::default()
            };
            let client = Client::open(config, move || waker.request_repaint());
            let mut app = App::new(&ctx, client).with_sound();
            if !invite.is_empty() {
                app.join(&invite);
            }
            let background = None;
            Ok(Box::new(InPage {
                app,
                ctx,
                page,
                background,
            }) as Box<dyn eframe::App>)
        };
        let runner = WebRunner::new();
        let options = WebOptions::default();
        runner.start(canvas, options, Box::new(create)).await?;
        Ok(Self(runner))
    }

    /// Does nothing for an empty `invite`.
    pub fn join(&self, invite: &str) {
        if !invite.is_empty() {
            self.with(|running| {
                running.app.join(invite);
                running.ctx.request_repaint();
            });
        }
    }

    #[wasm_bindgen(js_name = setHidden)]
    pub fn set_hidden(&self, hidden: bool) {
        self.with(|running| running.app.shell().client.tables.set_hidden(hidden));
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

    /// The labels and rectangles of the last frame's widgets, in JSON. The first call turns them on.
    pub fn widgets(&self) -> String {
        let widgets = self.with(|running| Widgets::of(&running.ctx));
        serde_json::Value::from(widgets.unwrap_or_default()).to_string()
    }
}

impl Game {
    /// None after a panic.
    fn with<T>(&self, action: impl FnOnce(&mut InPage) -> T) -> Option<T> {
        self.0.app_mut().map(|mut running| action(&mut running))
    }
}
