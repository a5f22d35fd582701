//! Publishes what is on the canvas, for the page's mirror of it that screen readers use, and for tests.

use std::collections::{HashMap, HashSet};

use eframe::egui::accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId};
use eframe::egui::{Context, Event, FullOutput, Plugin, Ui, pos2};
use serde::Serialize;

use crate::ui::taps;

/// app/web/assets/wildsum.d.ts says what each field is.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Widget<'a> {
    id: String,
    label: &'a str,
    value: Option<&'a str>,
    role: &'static str,
    enabled: bool,
    checked: Option<bool>,
    range: Option<[f64; 3]>,
    live: bool,
    focused: bool,
    covered: bool,
    steady_at: f64,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

/// The last frame's accessibility tree.
#[derive(Default)]
pub struct Widgets {
    nodes: HashMap<NodeId, Node>,
    root: Option<NodeId>,
    focus: Option<NodeId>,
    /// By `Date.now()`.
    drawn_at: f64,
    /// What lies under a dialog.
    covered: HashSet<NodeId>,
}

impl Widgets {
    pub fn install(ctx: &Context) {
        ctx.add_plugin(Self::default());
        ctx.enable_accesskit();
    }

    /// As a list in JSON, in the order of reading.
    pub fn of(ctx: &Context) -> String {
        let list = |widgets: &mut Self| {
            let (mut found, mut pending) = (Vec::new(), Vec::from_iter(widgets.root));
            while let Some((id, node)) = pending
                .pop()
                .and_then(|id| widgets.nodes.get_key_value(&id))
            {
                found.extend(widgets.describe(ctx, *id, node));
                pending.extend(node.children().iter().rev());
            }
            serde_json::to_string(&found).ok()
        };
        ctx.with_plugin(list).flatten().unwrap_or("[]".into())
    }

    fn describe<'a>(&self, ctx: &Context, id: NodeId, node: &'a Node) -> Option<Widget<'a>> {
        let (label, at) = (node.label().or(node.value())?, node.bounds()?);
        let centre = pos2((at.x0 + at.x1) as f32 / 2.0, (at.y0 + at.y1) as f32 / 2.0);
        let zoom = f64::from(ctx.zoom_factor());
        let range = || {
            Some([
                node.min_numeric_value()?,
                node.numeric_value()?,
                node.max_numeric_value()?,
            ])
        };
        Some(Widget {
            id: id.0.to_string(),
            label,
            value: node.value(),
            role: role_name(node)?,
            enabled: !node.is_disabled(),
            checked: node.toggled().map(|it| it == Toggled::True),
            range: range(),
            live: node.live().is_some(),
            focused: self.focus == Some(id),
            covered: self.covered.contains(&id),
            steady_at: self.drawn_at + 1000.0 * taps::wait_at(ctx, centre),
            x: at.x0 * zoom,
            y: at.y0 * zoom,
            width: at.width() * zoom,
            height: at.height() * zoom,
        })
    }

    /// What a screen reader has asked of the widget with this id.
    pub fn request(id: &str, action: &str) -> Option<Event> {
        let action = match action {
            "click" => Action::Click,
            "focus" => Action::Focus,
            "show" => Action::ScrollIntoView,
            "more" => Action::Increment,
            "less" => Action::Decrement,
            _ => return None,
        };
        Some(Event::AccessKitActionRequest(ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node: NodeId(id.parse().ok()?),
            data: None,
        }))
    }
}

/// Its role in ARIA, or `text`. `None` for one line of a text that is read whole.
fn role_name(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::TextRun => return None,
        Role::CheckBox => "checkbox",
        Role::RadioButton => "radio",
        Role::Slider => "slider",
        Role::TextInput | Role::PasswordInput | Role::MultilineTextInput => "textbox",
        Role::Image => "img",
        Role::Button | Role::Link => "button",
        _ => "text",
    })
}

impl Plugin for Widgets {
    fn debug_name(&self) -> &'static str {
        "widgets"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let mut layers = ui.memory(|memory| Vec::from_iter(memory.layer_ids()));
        layers.retain(|layer| !ui.memory(|memory| memory.is_above_modal_layer(*layer)));
        self.covered = ui.viewport(|viewport| {
            let widgets = layers
                .iter()
                .flat_map(|it| viewport.this_pass.widgets.get_layer(*it));
            widgets.map(|widget| widget.id.accesskit_id()).collect()
        });
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        if let Some(update) = output.platform_output.accesskit_update.take() {
            self.root = update.tree.map(|tree| tree.root);
            self.drawn_at = js_sys::Date::now();
            self.focus = Some(update.focus);
            self.nodes = update.nodes.into_iter().collect();
        }
    }
}
