//! A race, for those who run it and those who watch.

mod podium;
mod result;
mod track;

use eframe::egui::{Align2, Rect, ScrollArea, Ui, UiBuilder, vec2};
use wildsum_engine::catalog::make24::race::Racer;
use wildsum_p2p::protocol::{Command, RaceView, RoomView, Stage, Wish};

use super::invite::InviteCard;
use super::{Sitting, direct, people};
use crate::games::make24::RACE;
use crate::games::make24::race::format_name;
use crate::games::make24::screens::RaceBoard;
use crate::ui::art::Icon;
use crate::ui::screens::{rules, settings};
use crate::ui::text;
use crate::ui::theme::{GAP, Tone, is_short, palette};
use crate::ui::widgets::{Avatar, Button, Dialog, Page, describe, panel, split_row, toggle};
use crate::words::t;
use result::RaceResult;

/// From this width the standings stand beside the pad, and the invite beside the standings.
const WIDE: f32 = 900.0;
const PAD_WIDTH: f32 = 600.0;

#[derive(Default)]
pub struct RaceFrame {
    board: RaceBoard,
    result: Option<RaceResult>,
    poster: InviteCard,
    invite: InviteCard,
    in_room: bool,
    /// The host has asked for the lobby in order to change the game.
    pub changing: bool,
}

/// The host's switches for a class.
pub fn manners(ui: &mut Ui, room: &RoomView) -> Option<Command> {
    let mut manners = Some(room.manners).filter(|_| room.host == room.me)?;
    let switches = [
        toggle(ui, &mut manners.hushed, t!("race-hush"), ""),
        toggle(ui, &mut manners.hides_last, t!("race-hide-last"), ""),
    ];
    switches
        .contains(&true)
        .then_some(Command::SetManners(manners))
}

impl RaceFrame {
    pub fn show(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, view: &RaceView) {
        let (mut in_room, unread) = (self.in_room, sitting.chat.unread);
        let page = Page::new(format_name(view.options.format)).actions(|ui, shell| {
            rules::button(ui, shell, RACE);
            settings::button(ui, shell);
            let label = t!("race-room", unread);
            let icon = if unread > 0 { Icon::Chat } else { Icon::People };
            in_room |= view.room.is_some() && Button::icon_only(icon, &label).quiet().show(ui);
        });
        let page = page.width(if view.me().is_some() { 1240.0 } else { 1860.0 });
        if view.stage == Stage::Over {
            let shell = &*sitting.shell;
            let result = (self.result).get_or_insert_with(|| RaceResult::new(ui, shell, view));
            sitting.in_page(ui, page, |ui, sitting| {
                self.changing = result.show(ui, sitting, view)
            });
            result.show_over(ui, sitting.shell);
        } else {
            sitting.in_page(ui, page.fixed(), |ui, sitting| match view.me() {
                Some(me) => self.race(ui, sitting, view, me),
                None => self.project(ui, sitting, view),
            });
        }
        if let Some(room) = &view.room {
            self.in_room = in_room && !self.room(ui, sitting, view, room);
            sitting
                .commands
                .extend(sitting.hosting.show(ui, room, Some(&[])));
        }
    }

    fn race(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, view: &RaceView, me: &Racer) {
        let mut area = ui.max_rect();
        let has_rivals = view.position.racers.len() > 1;
        let beside = has_rivals && area.width() >= WIDE && !is_short(ui);
        if beside {
            let left = area.left() + PAD_WIDTH.min(0.55 * area.width());
            track::board(ui, area.with_min_x(left + 2.0 * GAP), view, false);
            area.max.x = left;
        }
        let strip = if has_rivals && !beside {
            track::STRIP
        } else {
            0.0
        };
        let (command, place) = self.board.show(ui, sitting.shell, (view, me), area, strip);
        place.into_iter().for_each(|it| track::strip(ui, it, view));
        sitting.commands.extend(command);
    }

    /// For a projector: the way in, the clock, and who is stuck where.
    fn project(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, view: &RaceView) {
        let mut area = ui.max_rect();
        let side = area.with_max_x(area.left() + (0.24 * area.width()).max(300.0));
        let is_wide = area.width() >= WIDE && !is_short(ui);
        let tall = if is_wide { 0.15 * area.height() } else { 40.0 };
        let clock = if is_wide { side } else { area }.with_max_y(area.top() + tall);
        paint_clock(ui, clock, view);
        if is_wide {
            area.min.x = side.right() + 2.0 * GAP;
            let side = side.with_min_y(clock.bottom() + GAP);
            let mut side = ui.new_child(UiBuilder::new().id_salt("invite").max_rect(side));
            ScrollArea::vertical().show(&mut side, |ui| self.show_poster(ui, sitting, view));
        } else {
            area.min.y = clock.bottom() + GAP;
        }
        if RaceBoard::has_stage(view) {
            let (stage, rest) = match is_short(ui) && area.width() > 480.0 {
                true => area.split_left_right_at_fraction(0.5),
                false => area.split_top_bottom_at_fraction(if is_wide { 0.42 } else { 0.6 }),
            };
            self.board
                .show_stage(ui, sitting.shell, view, stage.shrink(2.0));
            area = rest.shrink(2.0);
        }
        track::board(ui, area, view, true);
    }

    fn show_poster(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, view: &RaceView) {
        if let Some(invitation) = &sitting.state.invite {
            self.poster.poster = Some(ui.available_width().min(0.6 * ui.available_height()));
            panel(ui, |ui| self.poster.show(ui, sitting.shell, invitation));
        }
        if let Some(room) = &view.room {
            direct::node_note(ui, sitting.state, room);
            sitting.commands.extend(manners(ui, room));
        }
    }

    /// Says whether the player closed it.
    fn room(
        &mut self,
        ui: &Ui,
        sitting: &mut Sitting<'_>,
        view: &RaceView,
        room: &RoomView,
    ) -> bool {
        Dialog::new(t!("race-room-title"))
            .width(440.0)
            .show(ui, |ui| {
                direct::node_note(ui, sitting.state, room);
                let join = Button::new(t!("race-join")).icon(Icon::Play).wide();
                if view.me().is_none() && view.stage != Stage::Over && join.show(ui) {
                    sitting.send(Command::Wish(Wish::Play));
                }
                sitting.show_chat(ui, Some(room), 110.0);
                sitting.commands.extend(manners(ui, room));
                if let Some(invitation) = &sitting.state.invite {
                    self.invite.show(ui, sitting.shell, invitation);
                }
                for person in &room.people {
                    let (name, player) = (person.name.as_str(), person.player);
                    let avatar = Avatar::person(name).chosen(person.avatar.0);
                    let remarks = [
                        if player == room.host {
                            t!("lobby-host")
                        } else {
                            ""
                        },
                        if person.away { t!("presence-away") } else { "" },
                    ];
                    let manage =
                        |ui: &mut Ui| sitting.hosting.button(ui, room, player, &person.name);
                    let plate = |ui: &mut Ui| people::plate(ui, avatar, None, name, &remarks);
                    ui.push_id(player, |ui| split_row(ui, manage, plate));
                }
            })
    }
}

fn paint_clock(ui: &Ui, place: Rect, view: &RaceView) {
    let (time, tone) = RaceBoard::clock(ui, view);
    let ink = match tone {
        Tone::Plain => palette(ui).text,
        tone => palette(ui).ink(tone),
    };
    let room = place.size() * vec2(1.0, 0.72);
    let galley = text::fit(ui.painter(), &time, text::bold(room.y), room.x);
    text::place(
        ui.painter(),
        place.center(),
        Align2::CENTER_CENTER,
        galley,
        ink,
    );
    let label = t!("labelled-value", label = t!("run-time-left"), value = time);
    describe(ui, place, ui.id().with("clock"), &label);
}
