use eframe::egui::emath::GuiRounding;
use eframe::egui::{Color32, Mesh, Rect, Ui, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use super::describe;

/// The QR code of some text. It is too slow to make in every frame.
pub struct Qr {
    text: String,
    code: QrCode,
}

impl Qr {
    /// `None` if the text is too long.
    pub fn of(text: &str) -> Option<Self> {
        let code = QrCode::encode_text(text, QrCodeEcc::Medium).ok()?;
        let text = text.to_owned();
        Some(Self { text, code })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Black on white in either theme, with whole pixels to a module, as scanners like it.
    pub fn show(&self, ui: &mut Ui, size: f32, label: &str) {
        let qr = &self.code;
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
        describe(ui, rect, id, label);
    }
}
