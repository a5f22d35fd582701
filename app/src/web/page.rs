//! What the page does for the app. app/web/assets/wildsum.d.ts says more of each.

use std::cell::OnceCell;

use eframe::egui::Context;
use wasm_bindgen::prelude::*;

use crate::ui::device::title;
use crate::ui::{Device, Sight};
use crate::words::{Locale, t};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method, getter)]
    pub fn folder(this: &Page) -> String;
    #[wasm_bindgen(method, getter, js_name = isOnNode)]
    pub fn is_on_node(this: &Page) -> bool;
    #[wasm_bindgen(method, getter, js_name = defaultNodes)]
    pub fn default_nodes(this: &Page) -> String;

    #[wasm_bindgen(method)]
    pub fn copy(this: &Page, text: &str);
    #[wasm_bindgen(method)]
    pub fn crashed(this: &Page, message: &str);
    #[wasm_bindgen(method)]
    pub fn painted(this: &Page, background: &str);
    #[wasm_bindgen(method)]
    pub fn woken(this: &Page);
    #[wasm_bindgen(method)]
    pub fn drawn(this: &Page);
    #[wasm_bindgen(method, js_name = chooseLanguage)]
    fn choose_language(this: &Page, tag: Option<&str>);
    #[wasm_bindgen(method, js_name = showPlace)]
    pub fn show_place(this: &Page, depth: usize, address: &str);
    #[wasm_bindgen(method, js_name = stayAwake)]
    pub fn stay_awake(this: &Page, awake: bool);
    #[wasm_bindgen(method, js_name = keepStorage)]
    pub fn keep_storage(this: &Page);
    #[wasm_bindgen(method, js_name = isTouched)]
    pub fn is_touched(this: &Page) -> bool;
    #[wasm_bindgen(method, js_name = isOnHomeScreen)]
    pub fn is_on_home_screen(this: &Page) -> bool;

    #[wasm_bindgen(method, js_name = showField)]
    pub fn show_field(this: &Page, json: Option<String>);
    #[wasm_bindgen(method)]
    pub fn typed(this: &Page) -> String;

    #[wasm_bindgen(method, js_name = showHeadline)]
    fn show_headline(this: &Page, title: &str);
    #[wasm_bindgen(method)]
    fn notify(this: &Page, title: &str, news: &str);
    #[wasm_bindgen(method)]
    fn buzz(this: &Page);
    #[wasm_bindgen(method, js_name = hasNotifications)]
    fn has_notifications(this: &Page) -> bool;
    #[wasm_bindgen(method, js_name = askForNotifications)]
    fn ask_for_notifications(this: &Page);
    #[wasm_bindgen(method, js_name = hasShareSheet)]
    fn has_share_sheet(this: &Page) -> bool;
    #[wasm_bindgen(method, js_name = openShareSheet)]
    fn open_share_sheet(this: &Page, text: &str, copied: &str);
}

thread_local! {
    static PAGE: OnceCell<Page> = const { OnceCell::new() };
}

impl Page {
    pub fn make_current(&self) {
        PAGE.with(|page| page.set(self.clone()).ok());
    }

    /// For what cannot hold the page: a hook that must be `Send`, or a widget.
    pub fn with_current<T>(action: impl FnOnce(&Self) -> T) -> Option<T> {
        PAGE.with(|page| page.get().map(action))
    }
}

impl Device for Page {
    /// From the document, since a hidden tab's last frame may be a minute old.
    fn sight(&self, _: &Context) -> Sight {
        match web_sys::window().and_then(|window| window.document()) {
            Some(document) if document.hidden() => Sight::Hidden,
            Some(document) if document.has_focus() == Ok(false) => Sight::Unfocused,
            _ => Sight::Focused,
        }
    }

    fn headline(&self, _: &Context, news: Option<&str>) {
        self.show_headline(&title(news));
    }

    fn call(&self, _: &Context, news: &str, notify: bool) {
        if notify {
            self.notify(t!("device-title"), news);
        }
    }

    fn speak(&self, locale: Option<&'static Locale>) {
        self.choose_language(locale.map(|it| it.tag));
    }

    fn vibrate(&self) {
        self.buzz();
    }

    fn can_notify(&self) -> bool {
        self.has_notifications()
    }

    fn ask_to_notify(&self) {
        self.ask_for_notifications();
    }

    fn can_share(&self) -> bool {
        self.has_share_sheet()
    }

    fn share(&self, text: &str, copied: &str) {
        self.open_share_sheet(text, copied);
    }

    fn static_page(&self) -> Option<String> {
        (!self.is_on_node()).then(|| self.folder())
    }
}
