//! Publishes what is on the canvas, so that tests can find a widget and use the real mouse on it.

use eframe::egui::{Context, FullOutput, Plugin, pos2};
use serde_json::{Value, json};

use crate::ui::taps;

/// The last frame's accessibility tree, as a flat list in the page's pixels. A control that has
/// only just come takes no tap until `steadyAt`, by `Date.now()`.
#[derive(Default)]
pub struct Widgets(Vec<Value>);

impl Widgets {
    pub fn of(ctx: &Context) -> Vec<Value> {
        let known = ctx.with_plugin(|widgets: &mut Self| widgets.0.clone());
        known.unwrap_or_else(|| {
            ctx.add_plugin(Self::default());
            ctx.enable_accesskit();
            ctx.request_repaint();
            Vec::new()
        })
    }
}

impl Plugin for Widgets {
    fn debug_name(&self) -> &'static str {
        "widgets"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let Some(tree) = &output.platform_output.accesskit_update else {
            return;
        };
        let zoom = f64::from(ctx.zoom_factor());
        let now = js_sys::Date::now();
        let widgets = tree.nodes.iter().filter_map(|(_, node)| {
            let (label, at) = (node.label().or(node.value())?, node.bounds()?);
            let centre = pos2((at.x0 + at.x1) as f32 / 2.0, (at.y0 + at.y1) as f32 / 2.0);
            Some(json!({
                "label": label,
                "value": node.value(),
                "role": format!("{:?}", node.role()),
                "enabled": !node.is_disabled(),
                "steadyAt": now + 1000.0 * taps::wait_at(ctx, centre),
                "x": at.x0 * zoom,
                "y": at.y0 * zoom,
                "width": at.width() * zoom,
                "height": at.height() * zoom,
            }))
        });
        self.0 = widgets.collect();
    }
}
