//! The middle of the table: the piles, the active colour, the direction and the pending penalty.

use eframe::egui::{
    Align2, Color32, CursorIcon, Mesh, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetType,
    vec2,
};
use wildsum_engine::catalog::uno::{Colour, Direction, Move};

use super::layout::{Form, Layout};
use super::{Intent, Scene};
use crate::games::uno::wording;
use crate::ui::art::card::{self, Face, Pose};
use crate::ui::art::{pen, suit};
use crate::ui::theme::palette;
use crate::ui::{motion, taps, text, widgets};
use crate::words::t;

/// Everything that lies under the moving cards. What the colour picker has `hidden` is left out.
pub fn show(ui: &Ui, scene: &Scene<'_>, layout: &Layout, hidden: Rect, intent: &mut Intent) {
    let colours = palette(ui);
    let radius = match layout.form {
        Form::Roomy => (layout.mat.height() * 0.36).min(170.0),
        _ => 28.0,
    };
    let edge = Stroke::new(1.5, colours.outline);
    ui.painter()
        .rect(layout.mat, radius, colours.mat, edge, StrokeKind::Inside);
    let tint = tint(ui, scene.state().colour());
    light(ui, layout, tint);
    arrows(ui, scene, layout, tint);
    pile(ui, scene, layout, hidden, intent);
}

/// The active colour, which blends into the next.
fn tint(ui: &Ui, colour: Option<Colour>) -> Color32 {
    let target = colour.map_or(palette(ui).muted, suit::fill);
    let [r, g, b] = [0, 1, 2].map(|channel| {
        let id = ui.id().with(("tint", channel));
        (255.0 * motion::spring(ui, id, f32::from(target[channel]) / 255.0)) as u8
    });
    Color32::from_rgb(r, g, b)
}

fn light(ui: &Ui, layout: &Layout, tint: Color32) {
    const RINGS: u32 = 6;
    const SPOKES: u32 = 32;
    let centre = layout.centre();
    let height = (centre.y - layout.mat.top()).min(layout.mat.bottom() - centre.y);
    let reach = vec2(
        (layout.mat.width() / 2.0).min(4.2 * layout.pile.width),
        height,
    );
    let mut mesh = Mesh::default();
    for ring in 0..=RINGS {
        let out = ring as f32 / RINGS as f32;
        let colour = tint.gamma_multiply(0.36 * (1.0 - out * out).powi(2));
        for spoke in 0..SPOKES {
            let way = Vec2::angled(std::f32::consts::TAU * spoke as f32 / SPOKES as f32);
            mesh.colored_vertex(centre + out * reach * way, colour);
            if ring > 0 {
                let (here, next) = (ring * SPOKES + spoke, ring * SPOKES + (spoke + 1) % SPOKES);
                mesh.add_triangle(here, next, here - SPOKES);
                mesh.add_triangle(next, next - SPOKES, here - SPOKES);
            }
        }
    }
    ui.painter().add(mesh);
}

/// An arrow on each side of the piles. On a Reverse they shrink away and grow the other way.
fn arrows(ui: &Ui, scene: &Scene<'_>, layout: &Layout, tint: Color32) {
    let clockwise = scene.state().direction() == Direction::Forward;
    let id = ui.id().with("direction");
    let sweep = 27.0 * motion::spring(ui, id, if clockwise { 1.0 } else { -1.0 });
    let (centre, width) = (layout.centre(), layout.pile.width);
    let stroke = Stroke::new((0.06 * width).max(3.5), tint);
    let mut shapes = Vec::new();
    for side in [0.0, 180.0] {
        let shaft: Vec<Pos2> = pen::arc(centre, 1.58 * width, side - sweep, side + sweep).collect();
        let tip = shaft[shaft.len() - 1];
        let back = (side + 0.8 * sweep - 90.0 * sweep.signum()).to_radians();
        let barb = |turn: f32| tip + 0.2 * width * Vec2::angled(back + turn);
        pen::round_line(&mut shapes, &shaft, stroke);
        pen::round_line(&mut shapes, &[barb(-0.7), tip, barb(0.7)], stroke);
    }
    ui.painter().extend(shapes);
    let rect = Rect::from_center_size(centre, vec2(3.0 * width, 1.0));
    widgets::describe(ui, rect, id, &t!("uno-direction", clockwise));
}

fn pile(ui: &Ui, scene: &Scene<'_>, layout: &Layout, hidden: Rect, intent: &mut Intent) {
    let (colours, size) = (palette(ui), scene.state().pile_size());
    let rect = layout.pile.rect();
    let rect = rect.union(Rect::from_center_size(rect.center(), Vec2::splat(44.0)));
    let live = scene.playing && !hidden.intersects(rect);
    let sense = if live { Sense::click() } else { Sense::hover() };
    let response = ui.interact(rect, ui.id().with("pile"), sense);
    let kind = if live {
        WidgetType::Button
    } else {
        WidgetType::Label
    };
    widgets::name(&response, kind, &t!("uno-pile", count = size));
    taps::once(&response);
    if response.clicked() {
        intent.attempt(ui, scene, Move::Draw);
    }

    let outline = Stroke::new(2.0, colours.muted.gamma_multiply(0.3));
    for place in [layout.pile, layout.discard] {
        let rect = place.rect().shrink(0.06 * place.width);
        ui.painter()
            .rect_stroke(rect, 0.1 * place.width, outline, StrokeKind::Inside);
    }
    let can_draw = scene.can(Move::Draw);
    if can_draw && scene.view.playable_cards().next().is_none() {
        card::glow(ui.painter(), layout.pile, colours.accent_text);
    }
    let offered = can_draw && response.hovered();
    if offered {
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    let lift = motion::spring(ui, response.id.with("lift"), f32::from(offered));
    let not_yet_shuffled = scene.state().top().is_none();
    let layers = if not_yet_shuffled {
        4
    } else {
        size.div_ceil(20).min(4)
    };
    for depth in (0..layers).rev() {
        let rise = if depth == 0 {
            3.0 * lift
        } else {
            -(depth as f32)
        };
        let centre = layout.pile.centre - rise * layout.pile.width * vec2(0.0, 0.022);
        card::paint(
            ui.painter(),
            Face::Back,
            Pose {
                centre,
                ..layout.pile
            },
        );
    }
    if response.has_focus() {
        widgets::mark_pressable(ui, &response, 0.125 * layout.pile.width);
    }
}

/// The labels that lie over the piles.
pub fn show_badges(ui: &Ui, scene: &Scene<'_>, layout: &Layout, hidden: Rect) {
    let state = scene.state();
    if let Some(top) = state.top() {
        let id = ui.id().with("top card");
        widgets::describe(
            ui,
            layout.discard.rect(),
            id,
            &t!("uno-top-card", card = wording::card(top)),
        );
    }
    if let Some(colour) = state.colour() {
        colour_label(ui, layout, colour);
    }
    if state.pending() > 0 && scene.active().is_some() && !hidden.intersects(layout.pile.rect()) {
        let id = ui.id().with(("pending", state.pending()));
        let radius = (0.33 * layout.pile.width).max(18.0);
        let swell = motion::spring_from(ui, id, 1.7, 1.0);
        let (centre, painter) = (layout.pile.centre, ui.painter());
        let rim = Stroke::new(2.5, Color32::WHITE);
        painter.circle(centre, radius * swell, palette(ui).danger_fill, rim);
        let (total, font) = (
            format!("+{}", state.pending()),
            text::bold((0.9 * radius).round()),
        );
        painter.text(centre, Align2::CENTER_CENTER, total, font, Color32::WHITE);
        let label = t!("uno-pending", count = state.pending());
        widgets::describe(
            ui,
            Rect::from_center_size(centre, Vec2::splat(radius)),
            id,
            &label,
        );
    }
}

fn colour_label(ui: &Ui, layout: &Layout, colour: Colour) {
    let painter = ui.painter();
    let (height, size) = match layout.form {
        Form::Roomy => (30.0, 16.0),
        Form::Upright => (26.0, 14.0),
        Form::Squat | Form::Sideways => (22.0, 13.0),
    };
    let name = text::fit(
        painter,
        &wording::colour_label(colour),
        text::bold(size),
        200.0,
    );
    let rect = Rect::from_center_size(layout.colour, vec2(name.size().x + height + 14.0, height));
    let id = ui.id().with(("colour", colour));
    let swell = motion::spring_from(ui, id, 8.0, 0.0);
    painter.rect_filled(rect.expand(swell), height, suit::deep(colour));
    let pip = rect.left_center() + vec2(height / 2.0 + 2.0, 0.0);
    painter.add(suit::shape(colour, pip, 0.23 * height, Color32::WHITE));
    let start = rect.left_center() + vec2(height + 2.0, 0.0);
    text::place(painter, start, Align2::LEFT_CENTER, name, Color32::WHITE);
    widgets::describe(
        ui,
        rect,
        id,
        &t!("uno-colour-in-play", colour = colour.name()),
    );
}
