//! The prompt, and the buttons for every move that is not a card.

use eframe::egui::{Align2, Key, Rect, Ui, Vec2, vec2};
use wildsum_engine::catalog::uno::{Move, Phase, Uno};
use wildsum_engine::rules::Conduct;
use wildsum_engine::text::capitalised;

use super::layout::{Form, Layout};
use super::{Intent, Scene, picker, prompt};
use crate::games::uno::{narrator, wording};
use crate::ui::art::Icon;
use crate::ui::text;
use crate::ui::theme::{TARGET, Tone, palette};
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
    if intent.trading.is_some() || !intent.gathered.is_empty() {
        unfinished_play(ui, scene, layout, intent);
    } else if !picker::is_open(scene, intent) {
        buttons(ui, scene, layout, intent);
    }
    if shortcut(ui, Key::S) && scene.longest_run().is_some() {
        intent.several(ui, scene);
    }
    if let Some(twin) = scene.view.twin().filter(|_| shortcut(ui, Key::J)) {
        intent.tap(ui, scene, twin);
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
        None if intent.trading.is_some() => (Tone::Accent, t!("uno-prompt-trade").into()),
        None if !intent.gathered.is_empty() => (Tone::Accent, t!("uno-prompt-several").into()),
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
        (None, None) if let Some(advice) = advice(scene, intent) => (advice, colours.accent_text),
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

/// What the cards that are picked would do, or else the hint.
fn advice(scene: &Scene<'_>, intent: &Intent) -> Option<String> {
    let view = scene.view;
    if let Ok(cards) = intent.gathered_run(scene) {
        let card = capitalised(wording::card(view.card(*cards.slots().last()?)?));
        return Some(t!("uno-several-on-top", card));
    }
    let hint = intent.hint?;
    let advice = narrator::advise(&hint, &view.faces(hint.slots()), &scene.narrator());
    Some(t!("uno-hint", advice))
}

/// The way back from a play that takes a second step, and for several cards the way on.
fn unfinished_play(ui: &Ui, scene: &Scene<'_>, layout: &Layout, intent: &mut Intent) {
    let size = vec2(layout.actions.width().min(240.0), layout.actions.height());
    let mut area = Rect::from_center_size(layout.actions.center(), size);
    let mut cancel = Button::new(t!("cancel"));
    if !intent.gathered.is_empty() {
        let words = t!("uno-button-play-count", count = intent.gathered.len());
        let place = area.with_min_x(area.left() + TARGET + 6.0);
        if Button::new(&words)
            .primary()
            .at(ui, place, ui.id().with("several"))
            .clicked()
        {
            intent.several(ui, scene);
        }
        area.max.x = area.left() + TARGET;
        cancel = Button::icon_only(Icon::Close, t!("cancel"));
    }
    if cancel.at(ui, area, ui.id().with("put back")).clicked() || picker::escaped(ui) {
        intent.put_back();
        ui.request_repaint();
    }
}

fn uno_button(ui: &Ui, scene: &Scene<'_>, layout: &Layout, intent: &mut Intent) {
    let near_uno = intent.is_near_uno(scene);
    let can_play = scene.view.playable_cards().next().is_some() || scene.view.twin().is_some();
    let about_to = near_uno && can_play;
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
        if near_uno {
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
    let (mut area, gap) = (layout.actions, 6.0);
    if scene.longest_run().is_some() {
        // Only Draw is offered beside it.
        let half = (area.width() / 2.0).min(190.0);
        let middle = area.center().x;
        let place = Rect::from_x_y_ranges(middle + gap / 2.0..=middle + half, area.y_range());
        let button = Button::new(t!("uno-button-several"));
        if button.at(ui, place, ui.id().with("several")).clicked() {
            intent.several(ui, scene);
        }
        area = Rect::from_x_y_ranges(middle - half..=middle - gap / 2.0, area.y_range());
    }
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
