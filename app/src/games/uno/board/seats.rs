//! The players around the table.

use eframe::egui::{Align2, Color32, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use wildsum_engine::rules::{Rules, Seat};

use super::Scene;
use super::layout::{Form, Layout};
use super::sprites::Sprites;
use crate::ui::art::card::{self, ASPECT, Face, Pose};
use crate::ui::theme::{Tone, palette};
use crate::ui::widgets::{self, Avatar};
use crate::ui::{motion, text};
use crate::words::t;

/// More backs than this say nothing that the count does not.
const BACKS_SHOWN: usize = 10;
/// The height of a line under an avatar.
const LINE: f32 = 13.0;

/// The near seat is left out if the colour picker has `hidden` it.
pub fn show(ui: &Ui, scene: &Scene<'_>, layout: &Layout, hidden: Rect, sprites: &mut Sprites) {
    let (card_width, plate_height) = match layout.form {
        Form::Roomy => (46.0, 48.0),
        Form::Upright => (34.0, 40.0),
        Form::Squat | Form::Sideways => (28.0, 38.0),
    };
    // A narrower seat has its name under its avatar, not beside it.
    let plate_width = plate_height + if scene.is_match() { 104.0 } else { 72.0 };
    for &(seat, cell) in &layout.seats {
        if cell.width() >= plate_width {
            let size = vec2((cell.width() - 6.0).min(176.0), plate_height);
            let rect = Align2::CENTER_BOTTOM.align_size_within_rect(size, cell);
            cards(
                ui,
                scene,
                seat,
                cell.with_max_y(rect.center().y),
                card_width,
                sprites,
            );
            plate(ui, scene, seat, rect);
        } else {
            let name = scene.player(seat).name.to_owned();
            // Among many seats there is room only for the figure.
            let score = points(scene, seat).map(|words| match cell.width() {
                ..38.0 => format!("({})", scene.state().score(seat)),
                _ => words,
            });
            let lines = Vec::from_iter(std::iter::once(name).chain(score));
            let foot = cell.bottom() - LINE * lines.len() as f32;
            let above = cell.with_max_y(foot - 16.0);
            cards(ui, scene, seat, above, 0.8 * card_width, sprites);
            token_over(ui, scene, seat, cell, &lines);
        }
        describe(ui, scene, seat, cell);
    }
    let (seat, cell) = layout.near_seat;
    if cell.width() >= plate_width {
        plate(ui, scene, seat, cell);
    } else if !hidden.intersects(cell) {
        token_over(ui, scene, seat, cell, points(scene, seat).as_slice());
    }
    describe(ui, scene, seat, cell);
}

/// A [`token`] as large as `cell` allows, with `lines` under it.
fn token_over(ui: &Ui, scene: &Scene<'_>, seat: Seat, cell: Rect, lines: &[String]) {
    let foot = cell.bottom() - LINE * lines.len() as f32;
    let room = (foot - cell.top() - 6.0).min(cell.width() - 14.0);
    let radius = (room / 2.0).min(17.0);
    let centre = pos2(
        cell.center().x,
        foot - radius - if lines.is_empty() { 7.0 } else { 3.0 },
    );
    if radius >= 8.0 {
        // In a narrow cell the face makes way for its badge.
        let aside = (1.75 * radius + 2.0 - cell.width() / 2.0).max(0.0);
        let aside = if seat == scene.near { 0.0 } else { aside };
        token(ui, scene, seat, centre - Vec2::X * aside.min(5.0), radius);
    } else {
        // With no room for a face, the count of cards is what matters.
        count_badge(
            ui,
            scene,
            seat,
            cell.center_top().lerp(pos2(centre.x, foot), 0.5),
            7.5,
        );
    }
    let lit = turn_light(ui, scene, seat);
    let ink = palette(ui).text.lerp_to_gamma(palette(ui).accent_text, lit);
    for (line, words) in (0u8..).zip(lines) {
        let galley = text::fit(ui.painter(), words, text::bold(12.0), cell.width() - 2.0);
        let middle = pos2(centre.x, foot + LINE * (f32::from(line) + 0.5));
        text::place(ui.painter(), middle, Align2::CENTER_CENTER, galley, ink);
    }
}

/// A fan that hangs from the top of `cell`. In one too low for it, cards show only on their way.
fn cards(ui: &Ui, scene: &Scene<'_>, seat: Seat, cell: Rect, width: f32, sprites: &mut Sprites) {
    let slots = scene.state().hand(seat).iter();
    let mut hand: Vec<_> = slots.map(|&slot| (scene.view.card(slot), slot)).collect();
    hand.sort_unstable();
    let fanned = cell.height() >= 0.8 * ASPECT * width;
    let open = hand.iter().any(|held| held.0.is_some());
    let shown = if open {
        hand.len()
    } else {
        hand.len().min(BACKS_SHOWN)
    };
    let widest_step = width * if open { 0.85 } else { 0.27 };
    let step = ((cell.width() - width - 12.0) / (shown.max(2) - 1) as f32).min(widest_step);
    for (index, (card, slot)) in hand.into_iter().enumerate() {
        let offset = (index.min(shown - 1) as f32 - (shown - 1) as f32 / 2.0) * step;
        let angle = if open { 0.0 } else { offset / (4.5 * width) };
        let drop = ASPECT * width / 2.0 + 2.0 + angle * offset / 2.0;
        let target = Pose {
            angle,
            face_up: f32::from(card.is_some()),
            ..Pose::flat(cell.center_top() + vec2(offset, drop), width)
        };
        if let Some((pose, flying)) = sprites.follow(ui, slot, target, 14.0)
            && (flying || (fanned && index < shown))
        {
            let back = if index + 1 < shown {
                Face::Covered
            } else {
                Face::Back
            };
            card::paint(ui.painter(), card.map_or(back, Face::Uno), pose);
        }
    }
}

/// A seat's score, in a match.
fn points(scene: &Scene<'_>, seat: Seat) -> Option<String> {
    let points = scene.state().score(seat);
    scene.is_match().then(|| t!("uno-seat-score", points))
}

/// What a seat holds, or what is the matter with it.
fn holding(scene: &Scene<'_>, seat: Seat) -> (Tone, String) {
    let (state, player) = (scene.state(), scene.player(seat));
    let count = state.hand(seat).len();
    if player.away {
        (Tone::Warning, t!("uno-seat-away", count))
    } else if player.awaited {
        (Tone::Warning, t!("uno-seat-awaited").into())
    } else if state.called().contains(seat) {
        (Tone::Danger, t!("uno-shout").into())
    } else if player.dropped {
        (Tone::Warning, t!("uno-seat-left", count))
    } else {
        (Tone::Plain, t!("game-cards", count))
    }
}

/// The line under a seat's name, and shorter forms of it. Each has the score.
fn standings(scene: &Scene<'_>, seat: Seat) -> [String; 3] {
    let count = scene.state().hand(seat).len();
    let forms = [
        holding(scene, seat).1,
        t!("game-cards", count),
        count.to_string(),
    ];
    forms.map(|holding| match points(scene, seat) {
        Some(score) => t!("uno-seat-points", holding, score),
        None => holding,
    })
}

fn describe(ui: &Ui, scene: &Scene<'_>, seat: Seat, cell: Rect) {
    let label = t!(
        "game-seat",
        name = scene.player(seat).name,
        standing = standings(scene, seat)[0]
    );
    widgets::describe(ui, cell, ui.id().with(("seat", seat)), &label);
}

fn turn_light(ui: &Ui, scene: &Scene<'_>, seat: Seat) -> f32 {
    motion::fade(
        ui,
        ui.id().with(("turn", seat)),
        scene.active() == Some(seat),
    )
}

fn avatar(ui: &Ui, scene: &Scene<'_>, seat: Seat, centre: Pos2, radius: f32) {
    let player = scene.player(seat);
    let avatar = player.avatar.unwrap_or(Avatar::person(player.name));
    avatar.paint(ui.painter(), centre, radius);
    if let Some(timer) = scene.timer.filter(|_| scene.active() == Some(seat)) {
        timer.ring(ui, centre, radius + 3.0);
    }
}

/// An avatar beside a name, lit on its turn.
fn plate(ui: &Ui, scene: &Scene<'_>, seat: Seat, rect: Rect) {
    let (colours, painter) = (palette(ui), ui.painter());
    let lit = turn_light(ui, scene, seat);
    let radius = rect.height() / 2.0;
    let halo = colours.accent.gamma_multiply(0.3 * lit);
    painter.rect_filled(rect.expand(5.0 * lit), radius + 5.0, halo);
    let fill = colours.raised.lerp_to_gamma(colours.accent, lit);
    let edge = Stroke::new(1.0, colours.outline.lerp_to_gamma(colours.accent, lit));
    painter.rect(rect, radius, fill, edge, StrokeKind::Inside);
    let face = rect.left_center() + vec2(radius, 0.0);
    painter.circle_filled(face, radius - 1.0, colours.surface);
    avatar(ui, scene, seat, face, radius - 6.0);

    let small = rect.height() < 44.0;
    let start = pos2(face.x + radius + 3.0, face.y + 1.0);
    let room = rect.right() - start.x - 7.0;
    let ink = |unlit: Color32| unlit.lerp_to_gamma(colours.on_accent, lit);
    let font = text::bold(if small { 13.0 } else { 15.0 });
    let name = text::fit(painter, scene.player(seat).name, font, room);
    text::place(painter, start, Align2::LEFT_BOTTOM, name, ink(colours.text));
    let tone = holding(scene, seat).0;
    let font = if tone == Tone::Plain {
        text::regular
    } else {
        text::bold
    };
    let font = font(if small { 12.0 } else { 13.5 });
    if let Some(words) = text::first_fitting(painter, standings(scene, seat), font, room) {
        let ink = ink(colours.ink(tone));
        text::place(painter, start - Vec2::Y, Align2::LEFT_TOP, words, ink);
    }
}

/// An avatar with its count of cards, lit on its turn.
fn token(ui: &Ui, scene: &Scene<'_>, seat: Seat, centre: Pos2, radius: f32) {
    let (colours, painter) = (palette(ui), ui.painter());
    let lit = turn_light(ui, scene, seat);
    painter.circle_filled(
        centre,
        radius * (1.0 + 0.5 * lit),
        colours.accent.gamma_multiply(0.35),
    );
    let rim = colours.surface.lerp_to_gamma(colours.accent, lit);
    painter.circle_filled(centre, radius + 2.0 + 2.5 * lit, rim);
    avatar(ui, scene, seat, centre, radius);
    let size = (0.62 * radius).max(8.5);
    let beside_the_initial = vec2(0.5 * radius + size + 1.0, radius - size);
    count_badge(ui, scene, seat, centre + beside_the_initial, size);
}

fn count_badge(ui: &Ui, scene: &Scene<'_>, seat: Seat, centre: Pos2, radius: f32) {
    let (colours, painter) = (palette(ui), ui.painter());
    let (fill, ink) = match holding(scene, seat).0 {
        Tone::Danger => (colours.danger_fill, colours.on_accent),
        Tone::Warning => (colours.warning, colours.background),
        _ => (colours.text, colours.background),
    };
    painter.circle_filled(centre, radius, fill);
    let (count, font) = (
        scene.state().hand(seat).len(),
        text::bold((radius + 3.0).floor()),
    );
    painter.text(centre, Align2::CENTER_CENTER, count, font, ink);
}
