//! What is painted on the mat: the cards, a message above them and the working below.

use eframe::egui::{Align2, Id, Pos2, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use wildsum_engine::catalog::make24::{Equation, Hand, Ratio, TARGET};

use super::board::Board;
use super::layout::Layout;
use crate::ui::art::card::{self, Face, Pose};
use crate::ui::theme::{self, PANEL_RADIUS, Tone, palette};
use crate::ui::widgets::{announce, describe, mark_pressable};
use crate::ui::{motion, taps, text};
use crate::words::t;

/// The pause between one card turning up and the next.
const DEAL_SECONDS: f64 = 0.05;
const CHEER_SECONDS: f32 = 0.7;

/// Paints the empty mat with its message.
pub fn lay(ui: &Ui, layout: &Layout, tone: Tone, message: &str) {
    let (colours, rect) = (palette(ui), layout.message());
    ui.painter()
        .rect_filled(layout.mat, PANEL_RADIUS, colours.mat);
    let ink = match tone {
        Tone::Plain => colours.text.lerp_to_gamma(colours.muted, 0.6),
        _ => colours.ink(tone),
    };
    let size = if rect.width() > 520.0 { 16.5 } else { 15.0 };
    let galley = text::block(ui.painter(), message, text::regular(size), rect.size());
    text::place(
        ui.painter(),
        rect.center(),
        Align2::CENTER_CENTER,
        galley,
        ink,
    );
    announce(ui, rect, ui.id().with("message"), message);
}

/// The equation so far at the left, and its points at the right.
pub fn readout(ui: &Ui, layout: &Layout, working: &str, points: u32, tone: Tone) {
    let (colours, rect, painter) = (palette(ui), layout.readout(), ui.painter());
    let mut room = rect.width();
    if points > 0 {
        let words = t!("points", count = points);
        let galley = text::fit(painter, &words, text::bold(15.0), room);
        let ink = colours.ink(if tone == Tone::Good {
            tone
        } else {
            Tone::Accent
        });
        let shown = text::place(
            painter,
            rect.right_center(),
            Align2::RIGHT_CENTER,
            galley,
            ink,
        );
        describe(ui, shown, ui.id().with("points"), &words);
        room -= shown.width() + 10.0;
    }
    if !working.is_empty() {
        let ink = if tone == Tone::Plain {
            colours.text
        } else {
            colours.ink(tone)
        };
        let size = if rect.height() < 28.0 { 15.0 } else { 19.0 };
        let galley = text::fit(painter, working, text::bold(size), room);
        let shown = text::place(
            painter,
            rect.left_center(),
            Align2::LEFT_CENTER,
            galley,
            ink,
        );
        announce(ui, shown, ui.id().with("working"), working);
    }
}

/// How a hand lies at this moment.
#[derive(Debug, Clone, Copy, Default)]
pub struct Scene {
    /// When it was dealt, in [`Context::time`](eframe::egui::Context::time).
    pub dealt: f64,
    /// When its answer was last refused.
    pub refused: Option<f64>,
    /// The place that the player is shown to tap next.
    pub pointed: Option<usize>,
    pub face_down: bool,
}

fn face(equation: Equation) -> Face {
    match (equation.cards().next(), equation.ops().next()) {
        (Some(card), None) => Face::Number(card),
        _ => Face::Made(equation.value()),
    }
}

/// Turns from back to face, a little after the card before it.
fn turned_up(ui: &Ui, id: Id, scene: Scene, place: usize) -> f32 {
    let due = motion::reduced(ui) || ui.time() >= scene.dealt + DEAL_SECONDS * place as f64;
    if !due {
        ui.request_repaint();
    }
    motion::spring_from(
        ui,
        id.with("turned"),
        0.0,
        f32::from(due && !scene.face_down),
    )
}

/// Paints the board's cards, and gives the place of one that was pressed.
pub fn cards(ui: &Ui, layout: &Layout, board: &Board, scene: Scene) -> Option<usize> {
    let (colours, painter) = (palette(ui), ui.painter());
    let hand = board.hand();
    let (centres, width) = layout.cards(hand.cards().len());
    let shake = Vec2::X * scene.refused.map_or(0.0, |since| motion::shake(ui, since));
    let typed = board.typed_cards();
    // Counted in card widths from the middle, so that resizing the window moves nothing slowly.
    let middle = layout.mat.center();
    let mut poses = Vec::new();
    for (place, &centre) in centres.iter().enumerate() {
        let id = ui.id().with(("card", scene.dealt.to_bits(), place));
        let socket = Pose::flat(centre, width * 0.96).rect();
        painter.rect_filled(socket, width * 0.125, colours.text.gamma_multiply(0.05));
        let goal = (centres[board.holder(place)] - middle) / width;
        let at = vec2(
            motion::spring(ui, id.with("x"), goal.x),
            motion::spring(ui, id.with("y"), goal.y),
        );
        let pose = Pose {
            face_up: turned_up(ui, id, scene, place),
            dim: motion::fade(ui, id.with("dim"), typed[place]),
            ..Pose::flat(middle + at * width + shake, width)
        };
        if board.holder(place) != place && (at - goal).length() > 0.1 {
            card::paint(painter, Face::Number(hand.cards()[place]), pose);
        }
        poses.push((id, pose));
    }

    let mut pressed = None;
    for (place, (id, mut pose)) in poses.into_iter().enumerate() {
        let Some(equation) = board.equation_at(place) else {
            continue;
        };
        // The same widget in every hand, so that keyboard focus stays where it was.
        let rect = Pose::flat(centres[place], width).rect();
        let response = ui.interact(rect, ui.id().with(("place", place)), Sense::click());
        let selected = board.selected() == Some(place);
        let label = t!("number-card", value = equation.value().to_string());
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, selected, &label));

        let raised = if selected {
            1.0
        } else {
            0.35 * f32::from(response.hovered())
        };
        let raised = motion::spring(ui, id.with("raised"), raised);
        let merges = equation.ops().count();
        let swell = if merges > 0 { 1.18 } else { 1.0 };
        pose.width *= motion::spring_from(ui, id.with(merges), swell, 1.0) + 0.03 * raised;
        pose.centre.y -= (0.06 * width).min(width - theme::TARGET) * raised;
        let lights = [
            (board.winning_place() == Some(place), colours.good),
            (selected, colours.accent_text),
            (scene.pointed == Some(place), super::POINTER),
        ];
        if let Some((_, light)) = lights.into_iter().find(|light| light.0) {
            card::glow(painter, pose, light);
        }
        card::paint(painter, face(equation), pose);
        mark_pressable(ui, &response, width * 0.12);
        taps::once(&response);
        if response.clicked() {
            pressed = Some(place);
        }
    }
    pressed
}

/// Paints `count` cards that cannot be played: those of `hand`, or their backs.
pub fn idle_cards(ui: &Ui, layout: &Layout, hand: Option<Hand>, count: usize, id: Id) {
    let (centres, width) = layout.cards(count);
    for (place, centre) in centres.into_iter().enumerate() {
        let card = hand.and_then(|hand| hand.cards().get(place).copied());
        let pose = Pose {
            face_up: motion::spring_from(ui, id.with(place), 0.0, f32::from(card.is_some())),
            ..Pose::flat(centre, 0.85 * width)
        };
        card::paint(ui.painter(), card.map_or(Face::Back, Face::Number), pose);
    }
}

/// A 24 that rises from the mat and shrinks away, while the next hand is already playable.
pub fn cheer(ui: &Ui, mat: Rect, since: f64) {
    let age = (ui.time() - since) as f32 / CHEER_SECONDS;
    if age >= 1.0 || motion::reduced(ui) {
        return;
    }
    ui.request_repaint();
    let flight = ((age - 0.3) / 0.7).max(0.0).powi(2);
    let swell = 1.0 - 0.4 * (-14.0 * age).exp();
    let centre: Pos2 = mat.center().lerp(mat.center_top() - Vec2::Y * 24.0, flight);
    let width = (0.4 * mat.height()).min(120.0) * swell * (1.0 - 0.9 * flight);
    let pose = Pose {
        angle: 0.5 * flight,
        ..Pose::flat(centre, width)
    };
    card::glow(ui.painter(), pose, palette(ui).good);
    card::paint(ui.painter(), Face::Made(Ratio::whole(TARGET)), pose);
}
