//! Files as downloads, and from the browser's own chooser.

use std::cell::RefCell;
use std::rc::Rc;

use eframe::egui::{Context, Ui};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlAnchorElement, HtmlInputElement, Url};

use crate::ui::art::Icon;
use crate::ui::widgets::Button;
use crate::words::{Explain, t};

fn element<T: JsCast>(tag: &str) -> Result<T, Refused> {
    let document = web_sys::window().and_then(|window| window.document());
    Ok(document
        .ok_or(JsValue::NULL)?
        .create_element(tag)?
        .unchecked_into())
}

/// The browser did not allow a download, or a file to be read.
pub struct Refused;

impl From<JsValue> for Refused {
    fn from(_: JsValue) -> Self {
        Self
    }
}

impl Explain for Refused {
    fn explain(&self) -> String {
        t!("file-refused").into()
    }
}

pub struct Saver {
    name: String,
}

impl Saver {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
        }
    }

    /// Once the player has saved: what the file is called, or why there is none.
    pub fn show(&mut self, ui: &mut Ui, bytes: &[u8]) -> Option<Result<String, Refused>> {
        let button = Button::new(t!("file-download"))
            .icon(Icon::Download)
            .primary()
            .wide();
        button.show(ui).then(|| self.download(bytes))
    }

    fn download(&self, bytes: &[u8]) -> Result<String, Refused> {
        let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
        let link: HtmlAnchorElement = element("a")?;
        link.set_href(&Url::create_object_url_with_blob(&blob)?);
        link.set_download(&self.name);
        link.click();
        Ok(self.name.clone())
    }
}

/// A file's bytes, or why they could not be read.
type Picked = Result<Vec<u8>, Refused>;

pub struct Picker {
    limit: usize,
    picked: Rc<RefCell<Option<Picked>>>,
    /// Kept while its chooser is open, or Safari forgets it.
    input: Option<HtmlInputElement>,
}

impl Picker {
    pub fn new(limit: usize) -> Self {
        Self {
            limit,
            picked: Rc::default(),
            input: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Picked> {
        let button = Button::new(t!("file-choose"))
            .icon(Icon::Upload)
            .primary()
            .wide();
        if button.show(ui)
            && let Err(error) = self.choose(ui.ctx().clone())
        {
            return Some(Err(error));
        }
        let dropped =
            ui.input(|input| Some(input.raw.dropped_files.first()?.bytes.as_ref()?.to_vec()));
        dropped.map(Ok).or_else(|| self.picked.take())
    }

    fn choose(&mut self, ctx: Context) -> Result<(), Refused> {
        let input: HtmlInputElement = element("input")?;
        let (chooser, picked, limit) = (input.clone(), self.picked.clone(), self.limit);
        let on_change = Closure::once_into_js(move || {
            spawn_local(async move {
                if let Some(file) = chooser.files().and_then(|files| files.get(0)) {
                    picked.replace(Some(read(file, limit).await));
                    ctx.request_repaint();
                }
            });
        });
        input.set_type("file");
        input.set_onchange(Some(on_change.unchecked_ref()));
        self.input.insert(input).click();
        Ok(())
    }
}

async fn read(file: File, limit: usize) -> Result<Vec<u8>, Refused> {
    let start = file.slice_with_f64_and_f64(0.0, limit as f64 + 1.0)?;
    Ok(Uint8Array::new(&JsFuture::from(start.array_buffer()).await?).to_vec())
}
