//! The standings of a room, over all its games.

use eframe::egui::{Align2, Rect, Ui, vec2};
use wildsum_p2p::protocol::{RoomView, Standing};

use crate::ui::text;
use crate::ui::theme::{Tone, palette};
use crate::ui::widgets::{Avatar, describe};
use crate::words::t;

const ROW: f32 = 32.0;
const COLUMN: f32 = 42.0;

/// Nothing, until a game has ended.
pub fn show(ui: &mut Ui, room: &RoomView) {
    if room.standings.is_empty() {
        return;
    }
    let scored = room.standings.iter().any(|line| line.points > 0);
    let columns = if scored { 3 } else { 2 };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(text::strong(t!("evening-title", games = room.games)));
        let (_, head) = ui.allocate_space(vec2(ui.available_width(), 20.0));
        let titles = [
            t!("evening-games"),
            t!("evening-wins"),
            t!("evening-points"),
        ];
        for (title, place) in titles.iter().zip(cells(head, columns)) {
            let galley = text::fit(ui.painter(), title, text::regular(12.0), COLUMN);
            let (centre, ink) = (place.center(), palette(ui).muted);
            text::place(ui.painter(), centre, Align2::CENTER_CENTER, galley, ink);
        }
        for line in &room.standings {
            let is_ahead =
                |other: &&Standing| (other.wins, other.points) > (line.wins, line.points);
            let rank = 1 + room.standings.iter().filter(is_ahead).count();
            row(ui, room, line, rank, columns);
        }
    });
}

fn cells(row: Rect, columns: usize) -> impl Iterator<Item = Rect> {
    let left = move |column: usize| row.right() - COLUMN * (columns - column) as f32;
    (0..columns).map(move |at| Rect::from_x_y_ranges(left(at)..=left(at) + COLUMN, row.y_range()))
}

fn row(ui: &mut Ui, room: &RoomView, line: &Standing, rank: usize, columns: usize) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
    let (colours, painter, name) = (palette(ui), ui.painter(), line.name.as_str());
    if line.player == room.me {
        painter.rect_filled(rect, 10.0, colours.wash(Tone::Accent));
    }
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    let font = text::bold(text::SMALL);
    painter.text(at(11.0), Align2::CENTER_CENTER, rank, font, colours.muted);
    let chosen = room.person(line.player).map_or(0, |person| person.avatar.0);
    Avatar::person(name)
        .chosen(chosen)
        .paint(painter, at(34.0), 12.0);
    let width = rect.width() - 51.0 - COLUMN * columns as f32;
    let galley = text::fit(painter, name, text::bold(15.0), width);
    text::place(painter, at(51.0), Align2::LEFT_CENTER, galley, colours.text);

    let (games, wins, points) = (line.games, line.wins, line.points);
    let figures = [
        (games, text::regular(15.0)),
        (wins, text::bold(15.0)),
        (points, text::regular(15.0)),
    ];
    for ((figure, font), place) in figures.into_iter().zip(cells(rect, columns)) {
        let galley = text::fit(painter, &figure.to_string(), font, COLUMN);
        let centre = place.center();
        text::place(painter, centre, Align2::CENTER_CENTER, galley, colours.text);
    }
    let label = t!("evening-line", rank, name, games, wins, points);
    describe(ui, rect, id, &label);
}
