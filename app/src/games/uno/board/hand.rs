//! The near hand: picking a card by pointer, by dragging or by keyboard.

use eframe::egui::epaint::RectShape;
use eframe::egui::{
    CursorIcon, FocusDirection, Id, Key, Pos2, Response, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetType, vec2,
};
use wildsum_engine::catalog::uno::{Card, Phase};
use wildsum_engine::rules::Slot;

use super::layout::Layout;
use super::sprites::{NUDGE, Sprites};
use super::{Intent, Scene};
use crate::games::uno::wording;
use crate::ui::art::card::{self, Face, Pose};
use crate::ui::theme::palette;
use crate::ui::widgets::{self, shortcut};
use crate::ui::{motion, taps};
use crate::words::t;

/// A card that is let go without having been carried further than this was only tapped.
const WOBBLE: f32 = 24.0;

struct Held {
    slot: Slot,
    card: Option<Card>,
    playable: bool,
    id: Id,
}

pub fn show(
    ui: &Ui,
    scene: &Scene<'_>,
    layout: &Layout,
    sprites: &mut Sprites,
    intent: &mut Intent,
) {
    let state = scene.state();
    let gathering = !intent.gathered.is_empty();
    let runs = Vec::from_iter(scene.runs().filter(|_| gathering));
    let hold = |&slot: &Slot| Held {
        slot,
        card: scene.view.card(slot),
        playable: match gathering {
            true => runs.iter().any(|run| run.slots().contains(&slot)),
            false => scene.playing && scene.view.check_play(slot).is_ok(),
        },
        id: ui.id().with(("card", slot)),
    };
    let mut hand: Vec<Held> = state.hand(scene.near).iter().map(hold).collect();
    hand.sort_by_key(|held| (held.card.is_none(), held.card, held.slot));
    if scene.playing && intent.picking.is_none() && intent.trading.is_none() {
        move_focus(ui, hand.iter().map(|held| (held.id, held.playable)));
    }
    let choosing =
        scene.is_me(state.turn()) && matches!(state.phase(), Phase::Turn | Phase::Drawn(_));

    let mut in_front = None;
    for (index, held) in hand.iter().enumerate() {
        let (mut target, rect) = layout.fan.place(index, layout.hand);
        let live = scene.playing && held.card.is_some();
        let sense = if live {
            Sense::click_and_drag()
        } else {
            Sense::hover()
        };
        let response = ui.interact(rect, held.id, sense);
        label(&response, held, live, intent.gathered.contains(&held.slot));
        let thrown = |at: Pos2| at.y < layout.hand.top() - layout.fan.raise();
        if let Some(carried) = response.total_drag_delta() {
            let before = if response.drag_started() {
                0.0
            } else {
                intent.carried
            };
            intent.carried = carried.length().max(before);
        }
        let meant = |at| thrown(at) || (intent.carried <= WOBBLE && taps::was_aimed(ui));
        let dropped = response.drag_stopped() && response.interact_pointer_pos().is_some_and(meant);
        if response.clicked() || dropped {
            // A second tap on a wild would put it back.
            taps::renew(ui, rect);
            intent.tap(ui, scene, held.slot);
        }

        target.face_up = f32::from(held.card.is_some());
        target.dim = f32::from(choosing && !held.playable && !intent.holds(held.slot));
        let hinted = intent
            .hint
            .is_some_and(|mv| mv.slots().contains(&held.slot));
        let picked = intent.holds(held.slot) || (hinted && !gathering);
        let pointed_at = live && (response.hovered() || response.has_focus());
        let lift = match gathering || intent.trading.is_some() {
            true => f32::from(picked),
            false => f32::from(held.playable) + 0.7 * f32::from(pointed_at || picked),
        };
        target.centre += lift * layout.fan.raise() * Vec2::angled(target.angle).rot90();
        if let Some(pointer) = response
            .interact_pointer_pos()
            .filter(|_| response.dragged())
        {
            target = Pose {
                angle: (0.0004 * ui.input(|input| input.pointer.velocity().x)).clamp(-0.4, 0.4),
                ..Pose::flat(pointer, 1.08 * target.width)
            };
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if response.hovered() && held.playable {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }

        let Some((mut pose, _)) = sprites.follow(ui, held.slot, target, NUDGE) else {
            continue;
        };
        if let Some(refusal) = intent
            .refusal
            .as_ref()
            .filter(|r| r.card == Some(held.slot))
        {
            pose.centre += vec2(motion::shake(ui, refusal.since), 0.0);
        }
        let marked = response.has_focus() || picked;
        if response.dragged() {
            in_front = Some((held, pose));
        } else {
            paint(ui, held, pose, marked);
        }
    }
    if let Some((held, pose)) = in_front {
        paint(ui, held, pose, false);
    }
}

fn label(response: &Response, held: &Held, live: bool, picked: bool) {
    let Some(card) = held.card else { return };
    let kind = if live {
        WidgetType::Button
    } else {
        WidgetType::Label
    };
    let card = wording::card(card);
    let words = match picked {
        true => t!("uno-picked-card", card),
        false => t!("uno-held-card", card, playable = held.playable),
    };
    widgets::name(response, kind, &words);
}

fn paint(ui: &Ui, held: &Held, pose: Pose, marked: bool) {
    let accent = palette(ui).accent_text;
    if held.playable && pose.face_up > 0.9 {
        card::glow(ui.painter(), pose, accent.gamma_multiply(0.55));
    }
    card::paint(ui.painter(), held.card.map_or(Face::Back, Face::Uno), pose);
    if marked {
        let line = Stroke::new(3.5, palette(ui).text);
        let ring = RectShape::stroke(pose.rect(), 0.125 * pose.width, line, StrokeKind::Outside);
        ui.painter().add(ring.with_angle(pose.angle));
    }
}

/// Left and Right go round the widgets that can be played, or round all of them if none can.
pub fn move_focus(ui: &Ui, widgets: impl Iterator<Item = (Id, bool)>) {
    let forward = shortcut(ui, Key::ArrowRight);
    if !forward && !shortcut(ui, Key::ArrowLeft) {
        return;
    }
    let mut round = Vec::from_iter(widgets);
    let any_playable = round.iter().any(|(_, playable)| *playable);
    if !forward {
        round.reverse();
    }
    ui.memory_mut(|memory| {
        if let Some(current) = round.iter().position(|(id, _)| memory.has_focus(*id)) {
            round.rotate_left(current + 1);
        }
        if let Some((next, _)) = round
            .iter()
            .find(|(_, playable)| *playable || !any_playable)
        {
            memory.request_focus(*next);
            memory.move_focus(FocusDirection::None);
        }
    });
}
