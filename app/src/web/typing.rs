//! Lays the page's real input over the text field that has the focus, and keeps their texts alike.
//!
//! eframe's own hidden input resets a phone's keyboard at every letter, and takes no paste on iOS.

use std::cell::RefCell;

use eframe::egui::{Event, Id, RawInput, Rect, Response, Ui};
use serde_json::json;

use super::page::Page;
use crate::ui::theme::palette;

/// Leaves the field's own outline showing.
const RIM: f32 = 3.0;

pub struct Field {
    pub text: String,
    pub label: String,
    pub hint: String,
    pub password: bool,
    pub prose: bool,
    pub limit: usize,
    pub text_size: f32,
    pub indent: f32,
}

struct Offer {
    id: Id,
    field: Field,
    rect: Rect,
    clip: Rect,
}

#[derive(Default)]
struct Typing {
    /// This frame's fields. Any of them may be given the focus after it is shown.
    offers: Vec<Offer>,
    /// The field under the input, and the text that both last had.
    covered: Option<(Id, String)>,
}

thread_local! {
    static TYPING: RefCell<Typing> = RefCell::default();
}

/// Brings `text` up to date with the input, unless the app has changed it. Says whether it did.
pub fn read(ui: &mut Ui, id: Id, text: &mut String, limit: usize) -> bool {
    // The input has a caret of its own, which blinks with no frames of ours.
    ui.visuals_mut().text_cursor.blink = false;
    TYPING.with_borrow_mut(|typing| {
        if let Some((covered, agreed)) = &mut typing.covered
            && (*covered, &*agreed) == (id, text)
            && let Some(typed) = Page::with_current(Page::typed).filter(|typed| typed != text)
        {
            *text = typed.chars().take(limit).collect();
            *agreed = typed;
            return true;
        }
        false
    })
}

pub fn offer(ui: &Ui, response: &Response, field: Field) {
    if ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id())) {
        let offer = Offer {
            id: response.id,
            field,
            rect: response.rect.shrink(RIM),
            clip: ui.clip_rect(),
        };
        TYPING.with_borrow_mut(|typing| typing.offers.push(offer));
    }
}

/// eframe takes the focus in our input for the focus having left the app.
pub fn keep_focus(input: &mut RawInput) {
    if TYPING.with_borrow(|typing| typing.covered.is_some()) {
        input.focused = true;
        (input.events).retain(|event| *event != Event::WindowFocused(false));
    }
}

/// Ends a frame by moving the input, or by putting it away.
pub fn place(ui: &Ui, page: &Page) {
    ui.output_mut(|output| output.ime = None);
    let Typing { offers, covered } = TYPING.take();
    let focused = ui.memory(|memory| memory.focused());
    let Some(offer) = offers.into_iter().find(|offer| Some(offer.id) == focused) else {
        if covered.is_some() {
            page.show_field(None);
            ui.request_repaint();
        }
        return;
    };
    let (field, zoom, colours) = (offer.field, ui.zoom_factor(), palette(ui));
    let edges = |rect: Rect| [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(|at| at * zoom);
    let now = Some((offer.id, field.text.clone()));
    let description = json!({
        "text": (now != covered).then_some(field.text),
        "label": field.label,
        "hint": field.hint,
        "password": field.password,
        "prose": field.prose,
        "limit": field.limit,
        "edges": edges(offer.rect),
        "clip": edges(offer.clip),
        "textSize": field.text_size * zoom,
        "indent": (field.indent - RIM) * zoom,
        "ink": colours.text.to_hex(),
        "paper": colours.sunken.to_hex(),
    });
    TYPING.with_borrow_mut(|typing| typing.covered = now);
    page.show_field(Some(description.to_string()));
}
