//! What is cut off or overlaps in one frame, read from what was really painted.

use eframe::egui::accesskit::{Node, Role};
use eframe::egui::epaint::{ClippedShape, TextShape};
use eframe::egui::{Color32, LayerId, Mesh, Order, Pos2, Rect, Sense, Shape, Ui, WidgetRect, vec2};
use wildsum::ui::theme::TARGET;

use crate::ui::pseudo::is_only_names;

/// Edges are soft and rounded to pixels, so things may share this much.
const SLACK: f32 = 1.5;

fn overlap(a: Rect, b: Rect) -> bool {
    a.intersect(b).size().min_elem() > SLACK
}

fn within(inner: Rect, outer: Rect) -> bool {
    outer.expand(SLACK).contains_rect(inner)
}

/// A line of text.
struct Line {
    words: String,
    ink: Rect,
    clip: Rect,
    /// Its place in the order of painting.
    depth: usize,
}

impl Line {
    fn seen(&self) -> Rect {
        self.ink.intersect(self.clip)
    }
}

struct Control {
    name: String,
    widget: WidgetRect,
    is_field: bool,
}

/// The topmost dialog, or else the screen.
struct Scene {
    shapes: Vec<ClippedShape>,
    /// The outline of each shape that hides what is under it.
    solids: Vec<(usize, Rect)>,
    lines: Vec<Line>,
    controls: Vec<Control>,
    scroll_bars: Vec<Rect>,
    window: Rect,
}

pub fn of(ui: &Ui) -> Vec<String> {
    let scene = Scene::of(ui);
    let toast = ui.memory(|memory| {
        let mut shown = memory.areas().visible_layer_ids().into_iter();
        memory.area_rect(
            shown
                .find(|layer| *layer == LayerId::new(Order::Tooltip, "toasts".into()))?
                .id,
        )
    });
    let mut faults = scene.cut_text();
    faults.extend(scene.covered_text());
    faults.extend(scene.bad_controls());
    faults.extend(toast.into_iter().flat_map(|toast| scene.under(toast)));
    faults.sort();
    faults.dedup();
    faults
}

fn flatten(shape: &Shape, clip_rect: Rect, into: &mut Vec<ClippedShape>) {
    match shape.clone() {
        Shape::Vec(shapes) => shapes.iter().for_each(|it| flatten(it, clip_rect, into)),
        shape => into.push(ClippedShape { clip_rect, shape }),
    }
}

fn solid_bounds(shape: &Shape) -> Option<Rect> {
    let opaque = |colour: Color32| colour.a() == 255;
    let solid = match shape {
        Shape::Rect(rect) => opaque(rect.fill) && rect.blur_width == 0.0,
        Shape::Circle(circle) => opaque(circle.fill),
        Shape::Mesh(mesh) => mesh.vertices.iter().any(|vertex| opaque(vertex.color)),
        _ => false,
    };
    solid.then(|| shape.visual_bounding_rect())
}

fn mesh_contains(mesh: &Mesh, point: Pos2) -> bool {
    mesh.triangles().any(|corners| {
        let corners = corners.map(|index| mesh.vertices[index as usize].pos);
        super::picture::weights(corners, point).is_some()
    })
}

/// Whether `shape` reaches into `ink`, given that its bounds do.
fn reaches(shape: &Shape, bounds: Rect, ink: Rect) -> bool {
    let shared = bounds.intersect(ink).shrink(SLACK / 2.0);
    let samples = (0..9u8).map(|at| vec2(f32::from(at % 3), f32::from(at / 3)) / 2.0);
    let mut samples = samples.map(|place| shared.lerp_inside(place));
    match shape {
        Shape::Mesh(mesh) => samples.any(|point| mesh_contains(mesh, point)),
        Shape::Circle(it) => samples.any(|point| point.distance(it.center) < it.radius - SLACK),
        _ => true,
    }
}

fn lines_of(text: &TextShape, clip: Rect, depth: usize) -> impl Iterator<Item = Line> {
    text.galley.rows.iter().filter_map(move |row| {
        // Chinese is only a blank here. Its characters are square, and stand a little below the line.
        let squares = row
            .glyphs
            .iter()
            .filter(|it| it.chr.is_alphabetic() && it.chr > '\u{3000}');
        let ink = squares.fold(row.visuals.mesh_bounds, |ink, it| {
            let corner = it.pos + it.advance_width * vec2(0.05, -0.78);
            ink.union(Rect::from_min_size(
                corner,
                it.advance_width * vec2(0.9, 0.87),
            ))
        });
        ink.is_positive().then(|| Line {
            words: text.galley.text().to_owned(),
            ink: ink.translate(text.pos.to_vec2() + row.pos.to_vec2()),
            clip,
            depth,
        })
    })
}

impl Scene {
    fn of(ui: &Ui) -> Self {
        let modal = ui.memory(|memory| memory.top_modal_layer());
        let (layer, window) = (modal.unwrap_or(LayerId::background()), ui.content_rect());
        let mut shapes = Vec::new();
        ui.graphics(|graphics| {
            for each in graphics
                .get(layer)
                .iter()
                .flat_map(|list| list.all_entries())
            {
                flatten(&each.shape, each.clip_rect.intersect(window), &mut shapes);
            }
        });
        let (mut solids, mut lines) = (Vec::new(), Vec::new());
        for (depth, each) in shapes.iter().enumerate() {
            let bounds = solid_bounds(&each.shape);
            solids.extend(bounds.map(|bounds| (depth, bounds.intersect(each.clip_rect))));
            if let Shape::Text(text) = &each.shape {
                lines.extend(lines_of(text, each.clip_rect, depth));
            }
        }
        let (mut controls, mut scroll_bars) = (Vec::new(), Vec::new());
        let widgets =
            ui.viewport(|it| Vec::from_iter(it.this_pass.widgets.get_layer(layer).copied()));
        for widget in widgets {
            if widget.sense.contains(Sense::click()) && widget.rect.width() >= TARGET / 4.0 {
                let read =
                    |node: &mut Node| (node.label().unwrap_or_default().to_owned(), node.role());
                let (name, role) = ui.accesskit_node_builder(widget.id, read).unwrap();
                let is_field = matches!(role, Role::TextInput | Role::PasswordInput);
                controls.push(Control {
                    name,
                    widget,
                    is_field,
                });
            } else if widget.sense.senses_drag() && widget.rect.width() < TARGET / 2.0 {
                scroll_bars.push(widget.rect);
            }
        }
        Self {
            shapes,
            solids,
            lines,
            controls,
            scroll_bars,
            window,
        }
    }

    /// Whether some of `rect` is out of `seen`, and scrolling would not bring it in.
    fn is_cut(&self, rect: Rect, seen: Rect) -> bool {
        let beside = |bar: &Rect| {
            seen.height() <= 0.0 || bar.expand(6.0).y_range().contains(seen.center().y)
        };
        let seen = match self.scroll_bars.iter().any(beside) {
            true => Rect::from_x_y_ranges(seen.x_range(), rect.y_range()),
            false => seen,
        };
        !within(rect, seen)
    }

    fn in_field(&self, line: &Line) -> bool {
        let mut fields = self.controls.iter().filter(|control| control.is_field);
        fields.any(|field| field.widget.rect.intersects(line.ink))
    }

    fn cut_text(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for each in &self.shapes {
            // A name can be of any width, and then any sentence that has it.
            if let Shape::Text(text) = &each.shape
                && let words = text.galley.text()
                && text.galley.elided
                && !(is_only_names(words) || words.contains("WWWW"))
            {
                faults.push(format!("{words:?} is cut short"));
            }
        }
        // What is typed scrolls within its field.
        let cut = |line: &&Line| self.is_cut(line.ink, line.seen()) && !self.in_field(line);
        let cut = self.lines.iter().filter(cut);
        faults.extend(cut.map(|line| format!("{:?} is cut off", line.words)));
        faults
    }

    fn covered_text(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            let (words, ink) = (&line.words, line.seen());
            for other in &self.lines[index + 1..] {
                if other.depth != line.depth && overlap(ink, other.seen()) {
                    faults.push(format!("{words:?} overlaps {:?}", other.words));
                }
            }
            let shape = |depth: usize| &self.shapes[depth].shape;
            let meets =
                |&&(depth, bounds): &&_| overlap(bounds, ink) && reaches(shape(depth), bounds, ink);
            match self.solids.iter().rfind(meets) {
                Some(&(depth, _)) if depth > line.depth => {
                    faults.push(format!("{words:?} is covered"))
                }
                Some(&(depth, _)) if matches!(shape(depth), Shape::Mesh(_)) => {
                    faults.push(format!("{words:?} lies on a card"));
                }
                _ => {}
            }
            for Control { name, widget, .. } in &self.controls {
                if overlap(ink, widget.interact_rect) && !within(ink, widget.rect) {
                    faults.push(format!("{words:?} crosses the edge of {name:?}"));
                }
            }
        }
        faults
    }

    fn bad_controls(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (
            index,
            Control {
                name,
                widget,
                is_field,
            },
        ) in self.controls.iter().enumerate()
        {
            let mut whole = widget.rect;
            // The foot of a card in the hand hangs out of a low window.
            if widget.sense.senses_drag() && !is_field {
                whole.set_height(whole.height().min(TARGET));
            }
            if self.is_cut(whole, widget.interact_rect.intersect(self.window)) {
                faults.push(format!("the control {name:?} is cut off"));
            }
            for other in &self.controls[index + 1..] {
                if overlap(widget.interact_rect, other.widget.interact_rect) {
                    faults.push(format!("the control {name:?} overlaps {:?}", other.name));
                }
            }
        }
        faults
    }

    fn under(&self, toast: Rect) -> Vec<String> {
        let lines = self.lines.iter().filter(|line| overlap(line.seen(), toast));
        let controls = (self.controls.iter()).filter(|it| overlap(it.widget.interact_rect, toast));
        let lines = lines.map(|line| format!("a toast covers {:?}", line.words));
        let controls = controls.map(|it| format!("a toast covers the control {:?}", it.name));
        lines.chain(controls).collect()
    }
}
