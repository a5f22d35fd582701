//! The bar over a game: the way out, a title or the news, and as many tools as fit.

use eframe::egui::{Align2, Key, Rect, Ui, UiBuilder, vec2};
use wildsum_engine::text::capitalised;
use wildsum_p2p::protocol::GameView;

use super::notice::{Notice, Remedy};
use super::presenter::can_react;
use super::{Sitting, reactions};
use crate::games;
use crate::ui::art::Icon;
use crate::ui::theme::{TARGET, palette};
use crate::ui::widgets::{Button, Dialog, describe, shortcut, two_lines};
use crate::ui::{text, toasts};
use crate::words::t;

const HEIGHT: f32 = 48.0;
/// What the tools leave for a title or a toast, and for a notice with its button.
const TITLE_WIDTH: f32 = 160.0;
const NOTICE_WIDTH: f32 = 320.0;
const WIDEST_NOTICE: f32 = 460.0;
/// From this height the reactions have a row under the bar, and from this width a place in it.
const TALL: f32 = 620.0;
const WIDE: f32 = 840.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tool {
    Chat,
    Hint,
    React,
    Pause,
    StepAway,
    Rules,
    Mute,
    Players,
    Settings,
}

struct Offer {
    tool: Tool,
    icon: Icon,
    label: String,
    enabled: bool,
}

/// The last of them are the first to go into the menu. `react` is for where no reactions are out.
fn offers(
    sitting: &Sitting<'_>,
    table: &GameView,
    react: bool,
    can_hint: Option<bool>,
) -> Vec<Offer> {
    let offer = |tool, icon, label: &str| Offer {
        tool,
        icon,
        label: label.to_owned(),
        enabled: true,
    };
    let chat = t!("game-chat-button", unread = sitting.chat.unread);
    let step_away = Offer {
        enabled: table.can_step_away,
        ..offer(Tool::StepAway, Icon::Clock, t!("game-step-away"))
    };
    let offers = [
        table.code.map(|_| offer(Tool::Chat, Icon::Chat, &chat)),
        can_hint.map(|enabled| Offer {
            enabled,
            ..offer(Tool::Hint, Icon::Bulb, t!("coach-hint"))
        }),
        react.then(|| offer(Tool::React, Icon::Smile, t!("game-react"))),
        table.can_pause.then(|| match table.paused {
            Some(_) => offer(Tool::Pause, Icon::Play, t!("game-resume")),
            None => offer(Tool::Pause, Icon::Pause, t!("game-pause")),
        }),
        // It keeps its place once pressed, so that the others do not move.
        (table.can_step_away || table.stepped_away).then_some(step_away),
        Some(offer(Tool::Rules, Icon::Help, t!("rules-button"))),
        Some(match sitting.shell.client.profile().settings.muted {
            true => offer(Tool::Mute, Icon::Muted, t!("game-unmute")),
            false => offer(Tool::Mute, Icon::Sound, t!("game-mute")),
        }),
        Some(offer(Tool::Players, Icon::People, t!("game-players"))),
        Some(offer(Tool::Settings, Icon::Settings, t!("settings-title"))),
    ];
    offers.into_iter().flatten().collect()
}

#[derive(Default)]
pub struct Pressed {
    pub tool: Option<Tool>,
    pub remedy: Option<Remedy>,
}

#[derive(Default)]
pub struct Bar {
    menu_open: bool,
    /// The reactions have the whole bar, until the next tap.
    pub reacting: bool,
    /// `None` at a table that has no hints.
    pub can_hint: Option<bool>,
}

impl Bar {
    /// Takes its room from the top of `area`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: &mut Rect,
        sitting: &mut Sitting<'_>,
        table: &GameView,
        notice: Option<Notice>,
    ) -> Pressed {
        // Only an upright phone has height to spare and no width.
        let own_row = area.width() < 600.0 && area.height() >= 500.0;
        let social = can_react(table.room.as_ref());
        let spare_row = social && own_row && area.height() >= TALL;
        let mut middle = take_row(area);
        let second = (spare_row || (own_row && notice.is_some())).then(|| take_row(area));
        self.reacting &= social;
        if self.reacting {
            let tapped = ui.input(|input| input.pointer.any_click());
            let chosen = reactions::strip(ui, middle);
            self.reacting = chosen.is_none() && !tapped && !shortcut(ui, Key::Escape);
            sitting.commands.extend(chosen);
            let remedy = (notice.zip(second)).and_then(|(it, row)| it.show(ui, row, |_| false));
            return Pressed { tool: None, remedy };
        }
        let leave = middle.with_max_x(middle.left() + TARGET);
        middle.min.x = leave.right();
        let button = Button::icon_only(Icon::Back, t!("game-leave")).quiet();
        if button.at(ui, leave, ui.id().with("leave")).clicked() {
            sitting.shell.back();
        }
        let beside = social && middle.width() >= WIDE;
        let below = second.filter(|_| spare_row && notice.is_none());
        let kept = match own_row {
            true => TITLE_WIDTH,
            false => NOTICE_WIDTH + if beside { reactions::WIDTH } else { 0.0 },
        };
        let slots = (((middle.width() - kept) / TARGET) as usize).max(2);
        let offers = offers(
            sitting,
            table,
            social && !beside && below.is_none(),
            self.can_hint,
        );
        let tool = self.tools(ui, &mut middle, slots, &offers, sitting, table);
        let beside = beside.then(|| {
            middle.max.x -= reactions::WIDTH + 12.0;
            Rect::from_min_size(middle.right_top(), vec2(reactions::WIDTH, TARGET))
        });
        let reaction = below
            .or(beside)
            .and_then(|place| reactions::strip(ui, place));
        sitting.commands.extend(reaction);

        let mut remedy = None;
        if let Some(notice) = notice {
            if let Some(row) = second {
                remedy = notice.show(ui, row, |_| false);
            } else if middle.width() >= WIDEST_NOTICE + TITLE_WIDTH {
                let left = area.center().x - WIDEST_NOTICE / 2.0;
                let left = left.clamp(middle.left() + TITLE_WIDTH, middle.right() - WIDEST_NOTICE);
                let place = Rect::from_x_y_ranges(left..=left + WIDEST_NOTICE, middle.y_range());
                remedy = notice.show(ui, place, |_| false);
                middle.max.x = place.left() - 4.0;
            } else {
                let remedy = notice.show(ui, middle, |words| toasts::offer(ui, words));
                return Pressed { tool, remedy };
            }
        }
        title(ui, middle, table);
        Pressed { tool, remedy }
    }

    /// Takes up to `slots` buttons' room from the right of `row`.
    fn tools(
        &mut self,
        ui: &Ui,
        row: &mut Rect,
        slots: usize,
        offers: &[Offer],
        sitting: &mut Sitting<'_>,
        table: &GameView,
    ) -> Option<Tool> {
        let fitting = if offers.len() > slots {
            slots - 1
        } else {
            offers.len()
        };
        let (shown, folded) = offers.split_at(fitting);
        row.max.x -= TARGET * offers.len().min(slots) as f32;
        let first = Rect::from_min_size(row.right_top(), vec2(TARGET, TARGET));
        let slot = |index: usize| first.translate(vec2(TARGET * index as f32, 0.0));

        let mut pressed = None;
        for (index, offer) in shown.iter().enumerate() {
            let button = Button::icon_only(offer.icon, &offer.label)
                .quiet()
                .enabled(offer.enabled);
            if button
                .at(ui, slot(index), ui.id().with(offer.tool))
                .clicked()
            {
                pressed = Some(offer.tool);
            }
            if offer.tool == Tool::Chat {
                unread_badge(ui, slot(index), sitting.chat.unread);
            }
        }
        if !folded.is_empty() {
            let more = Button::icon_only(Icon::More, t!("game-more")).quiet();
            self.menu_open |= more.at(ui, slot(fitting), ui.id().with("more")).clicked();
        }
        if self.menu_open {
            // Turning the phone may make room for everything while the menu is open.
            let listed = if folded.is_empty() { offers } else { folded };
            let dismissed = Dialog::new(t!("game-more")).width(300.0).show(ui, |ui| {
                for offer in listed {
                    let button = Button::new(&offer.label)
                        .icon(offer.icon)
                        .enabled(offer.enabled);
                    if button.wide().show(ui) {
                        pressed = Some(offer.tool);
                    }
                }
            });
            self.menu_open = !dismissed && pressed.is_none();
        }
        if table.code.is_some() && shortcut(ui, Key::T) {
            // The key's own letter would otherwise land in the field.
            ui.input_mut(|input| input.events.clear());
            (pressed, sitting.chat.wants_focus) = (Some(Tool::Chat), true);
        }
        pressed
    }
}

fn take_row(area: &mut Rect) -> Rect {
    let row = area.with_max_y(area.top() + HEIGHT);
    area.min.y = row.bottom();
    row.shrink2(vec2(4.0, 2.0))
}

fn unread_badge(ui: &Ui, button: Rect, unread: usize) {
    if unread > 0 {
        let (colours, centre) = (palette(ui), button.center() + vec2(11.0, -10.0));
        ui.painter().circle_filled(centre, 9.0, colours.danger_fill);
        let (font, ink) = (text::bold(12.0), colours.on_accent);
        ui.painter()
            .text(centre, Align2::CENTER_CENTER, unread.min(9), font, ink);
    }
}

/// The game over as many of its terms as fit: "Watching · rated · deal 2 · stacking".
fn title(ui: &mut Ui, place: Rect, table: &GameView) {
    let (view, options) = (table.game.view(), &table.settings.options);
    let game = games::of(options.kind());
    let standing = [
        table.me.is_none().then(|| t!("game-watching").to_owned()),
        table.settings.witness.map(|_| match table.rated {
            true => t!("game-rated").to_owned(),
            false => t!("game-unrated").to_owned(),
        }),
        game.stage(view.state),
    ];
    let summary = games::summary(options);
    let terms = Vec::from_iter(standing.into_iter().flatten().chain([summary]));
    let first = |count: usize| capitalised(terms[..count].join(" · "));
    let (wordings, font) = (
        (1..=terms.len()).rev().map(first),
        text::regular(text::SMALL),
    );
    let fitting = text::first_fitting(ui.painter(), wordings, font, place.width());
    let (subtitle, whole) = (
        fitting.as_ref().map_or("", |line| line.text()),
        first(terms.len()),
    );
    let lent = toasts::offer(ui, place);
    if lent || subtitle != whole {
        describe(ui, place, ui.id().with("terms"), &whole);
    }
    if lent {
        return;
    }
    let room = UiBuilder::new().id(ui.id().with("title")).max_rect(place);
    two_lines(&mut ui.new_child(room), game.title(), subtitle);
}
