//! What a desktop's window and a browser's page each do in their own way.

use eframe::egui::{Context, Event, Key, Modifiers, UserAttentionType, ViewportCommand};

use crate::words::{Locale, t};

/// How much of the app the player can see.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    Focused,
    /// It is drawn, while another window has the keyboard.
    Unfocused,
    /// No screen is drawn, so none makes a sound.
    Hidden,
}

/// Each method is a nicety, and does nothing where it cannot be had. The bodies are a desktop's.
pub trait Device {
    fn sight(&self, ctx: &Context) -> Sight {
        ctx.input(|input| match input.viewport().visible() {
            Some(false) => Sight::Hidden,
            _ if input.focused => Sight::Focused,
            _ => Sight::Unfocused,
        })
    }

    /// Puts news in the title of the window or the tab, or takes it away.
    fn headline(&self, ctx: &Context, news: Option<&str>) {
        ctx.send_viewport_cmd(ViewportCommand::Title(title(news)));
    }

    /// Calls a player who is in another window.
    fn call(&self, ctx: &Context, _news: &str, _notify: bool) {
        let flash = UserAttentionType::Informational;
        ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(flash));
    }

    /// Changes to a language, or with `None` to the system's. In a page that takes a download.
    fn speak(&self, _locale: Option<&'static Locale>) {
        #[cfg(not(target_arch = "wasm32"))]
        crate::words::choose(_locale);
    }

    fn vibrate(&self) {}

    /// Whether notifications exist here, allowed or not.
    fn can_notify(&self) -> bool {
        false
    }

    fn ask_to_notify(&self) {}

    fn can_share(&self) -> bool {
        false
    }

    /// Opens the share sheet. If that fails it copies `text`, and says `copied`.
    fn share(&self, _text: &str, _copied: &str) {}

    /// The page's address, up to its last slash, if a host that is no node serves it.
    fn static_page(&self) -> Option<String> {
        None
    }
}

pub struct Desktop;

impl Device for Desktop {}

pub fn title(news: Option<&str>) -> String {
    match news {
        Some(news) => t!("device-title-with-news", news),
        None => t!("device-title").to_owned(),
    }
}

/// A key going down and up, for what a page hears of in place of the canvas.
pub fn keystroke(key: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    })
}
