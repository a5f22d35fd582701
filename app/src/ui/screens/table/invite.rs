//! An invite as a code, a link and a QR code.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Color32, Label, Mesh, Rect, Ui, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};
use wildsum_p2p::net::Reach;

use crate::client::Invitation;
use crate::ui::art::Icon;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Button, Dialog, describe, note, split_row};
use crate::ui::{Shell, text};
use crate::words::t;

#[derive(Default)]
pub struct InviteCard {
    /// The code of a link, which is too slow to make in every frame.
    qr: Option<(String, QrCode)>,
    enlarged: bool,
}

impl InviteCard {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, invitation: &Invitation) {
        let link = invitation.link.to_string();
        if self.qr.as_ref().is_none_or(|qr| qr.0 != link) {
            let code = QrCode::encode_text(&link, QrCodeEcc::Medium).ok();
            self.qr = code.map(|code| (link.clone(), code));
        }
        let qr = self.qr.as_ref().map(|qr| &qr.1);
        let beside = qr.filter(|_| ui.available_width() >= 400.0);
        ui.horizontal_top(|ui| {
            if let Some(qr) = beside {
                paint_qr(ui, qr, 150.0);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(text::caption(t!("invite-code")));
                let code = invitation.link.code.to_string();
                ui.label(text::strong(code).size(32.0).extra_letter_spacing(3.0));
                ui.add(Label::new(text::caption(&link)).selectable(true).truncate());
                ui.add_space(6.0);
                let enlarge =
                    |ui: &mut Ui| beside.is_none() && Button::new(t!("invite-qr")).show(ui);
                let copy = |ui: &mut Ui| {
                    Button::new(t!("invite-copy"))
                        .icon(Icon::Link)
                        .wide()
                        .show(ui)
                };
                let (enlarge, copy) = split_row(ui, enlarge, copy);
                self.enlarged |= enlarge;
                if copy {
                    shell.copy(ui, t!("link-copied"), link.clone());
                }
            });
        });
        if let Some(limit) = limit(invitation.link.reach()) {
            note(ui, Tone::Plain, limit);
        }
        if let Some(qr) = qr.filter(|_| self.enlarged) {
            let size = (ui.content_rect().size().min_elem() - 110.0).min(280.0);
            self.enlarged = !Dialog::new(t!("invite-scan")).width(290.0).show(ui, |ui| {
                ui.vertical_centered(|ui| paint_qr(ui, qr, size));
            });
        }
    }
}

fn limit(reach: Reach) -> Option<&'static str> {
    match reach {
        Reach::ThisDevice => Some(t!("invite-this-device")),
        Reach::ThisNetwork => Some(t!("invite-this-network")),
        Reach::Anywhere => None,
    }
}

/// Black on white in either theme, with whole pixels to a module, as scanners like it.
fn paint_qr(ui: &mut Ui, qr: &QrCode, size: f32) {
    const QUIET_MODULES: i32 = 2;
    let (id, rect) = ui.allocate_space(Vec2::splat(size));
    let density = ui.pixels_per_point();
    let module = (size * density / (qr.size() + 2 * QUIET_MODULES) as f32).floor() / density;
    let corner =
        (rect.center() - Vec2::splat(module * qr.size() as f32 / 2.0)).round_to_pixels(density);
    let mut mesh = Mesh::default();
    for (x, y) in (0..qr.size()).flat_map(|y| (0..qr.size()).map(move |x| (x, y))) {
        if qr.get_module(x, y) {
            let place = corner + module * vec2(x as f32, y as f32);
            mesh.add_colored_rect(
                Rect::from_min_size(place, Vec2::splat(module)),
                Color32::BLACK,
            );
        }
    }
    ui.painter().rect_filled(rect, 12.0, Color32::WHITE);
    ui.painter().add(mesh);
    describe(ui, rect, id, t!("invite-qr-label"));
}
