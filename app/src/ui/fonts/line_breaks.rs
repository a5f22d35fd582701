//! Chinese never starts a line with a comma or ends one with an opening bracket. egui knows only
//! some of those marks, so a text that it has broken badly is laid out again a little narrower.

use std::sync::Arc;

use eframe::egui::layers::ShapeIdx;
use eframe::egui::{Context, Galley, LayerId, Plugin, Shape, Ui};

const NEVER_FIRST: &str = "，。、！？：；）」』》”’…·%";
const NEVER_LAST: &str = "（「『《“‘";
/// The changes of width to try, in characters. A mark may hang into the margin as a last resort.
const NUDGES: [f32; 5] = [-1.0, -2.0, -3.0, -4.0, 1.0];

pub struct LineBreaks;

fn breaks_badly(galley: &Galley) -> bool {
    galley.rows.windows(2).any(|rows| {
        let (last, first) = (rows[0].glyphs.last(), rows[1].glyphs.first());
        let is_among = |marks: &str, glyph: Option<&_>| {
            glyph.is_some_and(|glyph: &eframe::epaint::text::Glyph| marks.contains(glyph.chr))
        };
        !rows[0].ends_with_newline && (is_among(NEVER_LAST, last) || is_among(NEVER_FIRST, first))
    })
}

/// In no more lines, since its room has been settled.
fn mended(ctx: &Context, galley: &Galley) -> Option<Arc<Galley>> {
    let size = galley.job.sections.first()?.format.font_id.size;
    let mut layouts = NUDGES.into_iter().map(|nudge| {
        let mut job = (*galley.job).clone();
        job.wrap.max_width += 1.06 * size * nudge;
        ctx.fonts_mut(|fonts| fonts.layout_job(job))
    });
    layouts.find(|it| it.rows.len() <= galley.rows.len() && !it.elided && !breaks_badly(it))
}

impl Plugin for LineBreaks {
    fn debug_name(&self) -> &'static str {
        "line breaks"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let layers: Vec<LayerId> = ui.memory(|memory| memory.layer_ids().collect());
        let mut broken = Vec::new();
        ui.graphics(|graphics| {
            for layer in layers {
                let shapes = graphics
                    .get(layer)
                    .into_iter()
                    .flat_map(|it| it.all_entries());
                for (index, clipped) in shapes.enumerate() {
                    if let Shape::Text(text) = &clipped.shape
                        && breaks_badly(&text.galley)
                    {
                        broken.push((layer, ShapeIdx(index), text.galley.clone()));
                    }
                }
            }
        });
        for (layer, index, galley) in broken {
            let Some(better) = mended(ui, &galley) else {
                continue;
            };
            ui.graphics_mut(|graphics| {
                graphics.entry(layer).mutate_shape(index, |clipped| {
                    if let Shape::Text(text) = &mut clipped.shape {
                        text.galley = better;
                    }
                });
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::RawInput;

    use super::*;
    use crate::ui::fonts;

    #[test]
    fn bad_breaks_are_mended_at_nearly_every_width() {
        let words = "輪到你時，打出顏色相同的牌！或者抽一張（不能再多），再按「過」結束這一回合。";
        let bad_widths = |mends: bool| {
            let ctx = Context::default();
            ctx.set_fonts(fonts::typeface());
            fonts::add_spacer(&ctx);
            if mends {
                ctx.add_plugin(LineBreaks);
            }
            let is_bad = |width: &u16| {
                let output = ctx.run_ui(RawInput::default(), |ui| {
                    ui.set_max_width(f32::from(*width));
                    ui.label(words);
                });
                let mut shapes = output.shapes.iter();
                shapes
                    .any(|it| matches!(&it.shape, Shape::Text(text) if breaks_badly(&text.galley)))
            };
            (140..400).step_by(4).filter(is_bad).count()
        };
        assert!(bad_widths(false) > 10);
        assert!(bad_widths(true) <= 1);
    }
}
