//! The prompt, and the buttons for every move that is not a card.

use eframe::egui::{Align2, Key, Rect, Ui, Vec2, vec2};
use wildsum_engine::catalog::uno::{Move, Phase, Uno};
use wildsum_engine::rules::Conduct;

use super::layout::{Form, Layout};
use super::{Intent, Scene, picker, prompt};
use crate::games::uno::narrator;
use crate::ui::art::Icon;
use crate::ui::text;
use crate::ui::theme::{Tone, palette};
use crate::ui::widgets::{self, Button, shortcut};
use crate::words::{Explain, t};

/// How many seconds the reason for a refusal stays.
const REFUSAL_SECONDS: f64 = 4.0;

pub fn show(ui: &Ui, scene: &Scene<'_>, layout: &Layout, intent: &mut Intent) {
    prompt(ui, scene, layout, intent);
    if !scene.playing || scene.state().deal_winners().is_some() {
        return;
    }
    uno_button(ui, scene, layout, intent);
    if !picker::is_open(scene, intent) {
        buttons(ui, scene, layout, intent);
    }
    let accuse = match scene.state().phase() {
        Phase::Window { .. } => Move::Catch,
        _ => Move::Challenge,
    };
    for (key, mv) in [(Key::D, Move::Draw), (Key::P, Move::Pass), (Key::C, accuse)] {
        if shortcut(ui, key) && is_due(ui, scene, mv) {
            intent.attempt(ui, scene, mv);
        }
    }
}

/// A catch is held back for a moment, so that a slow link loses nobody the chance to call.
fn is_due(ui: &Ui, scene: &Scene<'_>, mv: Move) -> bool {
    let wait = Uno::window_delay(&mv).saturating_sub(scene.elapsed);
    if !wait.is_zero() {
        ui.request_repaint_after(wait);
    }
    wait.is_zero()
}

fn prompt(ui: &Ui, scene: &Scene<'_>, layout: &Layout, intent: &mut Intent) {
    let colours = palette(ui);
    intent
        .refusal
        .take_if(|refusal| ui.time() > refusal.since + REFUSAL_SECONDS);
    let (tone, mut headline) = match intent.picking {
        Some(_) => (Tone::Accent, t!("uno-prompt-colour").into()),
        None => prompt::headline(scene),
    };
    let in_window = matches!(scene.state().phase(), Phase::Window { .. });
    let spoken = headline.clone();
    if let Some(timer) = scene
        .timer
        .filter(|timer| timer.seconds() <= 15 && !in_window)
    {
        headline = t!(
            "uno-prompt-timed",
            prompt = headline,
            seconds = timer.seconds()
        );
        widgets::repaint_on_the_second(ui, timer.left);
    }
    let (detail, detail_ink) = match (&intent.refusal, picker::warning(scene, intent)) {
        (Some(refusal), _) => {
            ui.request_repaint_after_secs((refusal.since + REFUSAL_SECONDS - ui.time()) as f32);
            (refusal.why.explain(), colours.danger)
        }
        (None, Some(warning)) => (warning.into(), colours.warning),
        (None, None) => {
            let events = scene.state().history().events();
            (narrator::latest(events, &scene.narrator()), colours.muted)
        }
    };

    let (rect, painter) = (layout.prompt, ui.painter());
    let (large, small) = match layout.form {
        Form::Roomy => (23.0, 15.0),
        Form::Upright => (18.0, 13.0),
        Form::Squat | Form::Sideways => (16.0, 13.0),
    };
    let beside = layout.form == Form::Sideways;
    let width = rect.width() * if beside { 0.45 } else { 1.0 };
    let headline = text::fit(painter, &headline, text::bold(large), width);
    let along = if beside { Vec2::X } else { Vec2::Y };
    let taken = along * (headline.size() + vec2(14.0, 0.0));
    let lines = text::block(painter, &detail, text::regular(small), rect.size() - taken);
    let start = rect.center() - (taken + along * lines.size()) / 2.0;
    let anchor = if beside {
        Align2::LEFT_CENTER
    } else {
        Align2::CENTER_TOP
    };
    let ink = if tone == Tone::Plain {
        colours.text
    } else {
        colours.ink(tone)
    };
    let first = text::place(painter, start, anchor, headline, ink);
    let second = text::place(painter, start + taken, anchor, lines, detail_ink);
    widgets::announce(ui, second, ui.id().with("latest"), &detail);
    widgets::announce(ui, first, ui.id().with("prompt"), &spoken);
}

fn uno_button(ui: &Ui, scene: &Scene<'_>, layout: &Layout, intent: &mut Intent) {
    let two_left = scene.state().hand(scene.near).len() == 2;
    let about_to = two_left && scene.view.playable_cards().next().is_some();
    let size = if layout.form == Form::Roomy {
        21.0
    } else {
        16.0
    };
    let button = Button::new(t!("uno-button-call")).text_size(size);
    let button = if intent.calling {
        button
            .primary()
            .icon(Icon::Check)
            .label(t!("uno-button-called"))
    } else if about_to || scene.can(Move::Call) {
        button.danger()
    } else {
        button
    };
    if button.at(ui, layout.uno, ui.id().with("uno")).clicked() || shortcut(ui, Key::U) {
        if two_left {
            intent.calling = true;
            ui.request_repaint();
        } else {
            intent.attempt(ui, scene, Move::Call);
        }
    }
}

fn buttons(ui: &Ui, scene: &Scene<'_>, layout: &Layout, intent: &mut Intent) {
    let mut offered = vec![Move::Challenge, Move::Draw, Move::Pass, Move::Catch];
    offered.retain(|mv| scene.can(*mv));
    let (area, gap) = (layout.actions, 6.0);
    // "Challenge" is the longest word, and it never comes alone.
    let share = |mv: &Move| if *mv == Move::Challenge { 1.35 } else { 1.0 };
    let shares: f32 = offered.iter().map(share).sum();
    let unit = ((area.width() + gap) / shares).min(190.0);
    let mut x = area.center().x - (unit * shares - gap) / 2.0;
    let stuck = offered.len() == 1 && scene.view.playable_cards().next().is_none();
    for &mv in &offered {
        let words = match (mv, scene.state().pending()) {
            (Move::Challenge, _) => t!("uno-button-challenge").into(),
            (Move::Pass, _) => t!("uno-button-pass").into(),
            (Move::Catch, _) => t!("uno-button-catch").into(),
            (_, 0) => t!("uno-button-draw").into(),
            (_, count) => t!("uno-button-draw-count", count),
        };
        let button = match mv {
            Move::Catch => Button::new(&words).danger().enabled(is_due(ui, scene, mv)),
            _ if stuck => Button::new(&words).primary(),
            _ => Button::new(&words),
        };
        let pitch = unit * share(&mv);
        let rect = Rect::from_x_y_ranges(x..=x + pitch - gap, area.y_range());
        x += pitch;
        if button
            .at(ui, rect, ui.id().with(("action", &words)))
            .clicked()
        {
            intent.attempt(ui, scene, mv);
        }
    }
}
