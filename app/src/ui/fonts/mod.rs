//! The typeface.

use std::sync::Arc;

use eframe::egui::{Context, FontData, FontDefinitions, FontFamily};

use super::text::BOLD;

const REGULAR_FONT: &[u8] = include_bytes!("../../../assets/fonts/Nunito-SemiBold.ttf");
const BOLD_FONT: &[u8] = include_bytes!("../../../assets/fonts/Nunito-ExtraBold.ttf");

pub(super) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in [("regular", REGULAR_FONT), ("bold", BOLD_FONT)] {
        let font = Arc::new(FontData::from_static(bytes));
        fonts.font_data.insert(name.into(), font);
    }
    fonts.families = [
        (FontFamily::Proportional, vec!["regular".into()]),
        (FontFamily::Monospace, vec!["regular".into()]),
        (BOLD.clone(), vec!["bold".into()]),
    ]
    .into();
    ctx.set_fonts(fonts);
}
