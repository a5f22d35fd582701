//! Every board of the player's node, with the player's own row always in view.

mod boards;
mod periods;
mod rated;

use eframe::egui::{Align, Layout, Rect, ScrollArea, Ui, UiBuilder};
use wildsum_engine::catalog::GameKind;
use wildsum_p2p::net::ranking::RankBy;
use wildsum_p2p::wire::ranking::{self, DEFAULT_PAGE_ROWS, Period};

pub use boards::{Boards, Row, Rows, Start, ask};

use super::report::ReportDialog;
use crate::client::{Client, Error};
use crate::games;
use crate::ui::art::Icon;
use crate::ui::theme::{GAP, Tone, is_short};
use crate::ui::widgets::{
    Avatar, Badge, Button, Entry, Page, note, panel, split_row, tabs, waiting,
};
use crate::ui::{Address, Screen, Shell, text};
use crate::words::{Explain, t};
use periods::Season;
use rated::RatedBoards;

pub struct LeaderboardScreen {
    /// The rated boards, and then each game's own.
    families: Vec<Box<dyn Boards>>,
    /// The family that is shown, and its tab.
    chosen: (usize, usize),
    period: Period,
    /// `None` for all time, and on a tab that has no other period.
    season: Option<Season>,
    start: Start,
    rows: Rows,
    /// The list is to scroll to the player's own row once it has it.
    seeking: bool,
    /// The player's own row was out of sight in the last frame, so it is repeated at the foot.
    own_hidden: bool,
    /// The next row to be pressed is reported.
    reporting: bool,
}

impl LeaderboardScreen {
    pub fn new(client: &Client) -> Self {
        Self::showing(client, families(games::ALL).collect(), (0, 0))
    }

    /// Opens at a tab of `boards`, which stand for the solo boards of `game`.
    pub fn at(client: &Client, game: GameKind, boards: Box<dyn Boards>, tab: usize) -> Self {
        let place = games::ALL.iter().take_while(|each| each.kind() != game);
        let family = families(&games::ALL[..place.count()]).count();
        let mut families = Vec::from_iter(families(games::ALL));
        families[family] = boards;
        Self::showing(client, families, (family, tab))
    }

    /// Opens at the board that an address names, or else at the first.
    pub fn named(client: &Client, name: &str) -> Self {
        let families = Vec::from_iter(families(games::ALL));
        let chosen = families.iter().enumerate().find_map(|(family, boards)| {
            let tab = (0..boards.tabs().len()).find(|&tab| boards.name(tab) == name)?;
            Some((family, tab))
        });
        Self::showing(client, families, chosen.unwrap_or_default())
    }

    fn showing(client: &Client, families: Vec<Box<dyn Boards>>, chosen: (usize, usize)) -> Self {
        Self {
            rows: families[chosen.0].ask(client, chosen.1, Period::All, Start::At(0)),
            period: Period::All,
            season: None,
            families,
            chosen,
            start: Start::At(0),
            seeking: false,
            own_hidden: false,
            reporting: false,
        }
    }

    /// Says whether the player chose other rows.
    fn choose(&mut self, ui: &mut Ui) -> bool {
        let mut boards = Vec::new();
        for (family, each) in self.families.iter().enumerate() {
            boards.extend((0..).map(|tab| (family, tab)).zip(each.tabs()));
        }
        let switched = tabs(ui, &mut self.chosen, &boards);
        let (family, tab) = self.chosen;
        let boards = &mut self.families[family];
        let timed = boards.contest(tab).is_some() && periods::choose(ui, &mut self.period);
        boards.edit(ui, tab, self.period) || switched || timed
    }
}

fn families(games: &[games::AnyModule]) -> impl Iterator<Item = Box<dyn Boards>> {
    let rated: Box<dyn Boards> = Box::new(RatedBoards(RankBy::Rating));
    let solo = games.iter().filter_map(|game| game.solo_boards());
    [rated].into_iter().chain(solo)
}

impl Screen for LeaderboardScreen {
    fn address(&self) -> Option<Address> {
        let (family, tab) = self.chosen;
        Some(Address::Boards(self.families[family].name(tab)))
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (mut again, mut changed, mut start) = (false, false, self.start);
        // The player asked for their own row, and it is on another page.
        let mut elsewhere = false;
        let (request, (family, tab)) = (self.rows.clone(), self.chosen);
        let me = shell.client.key();
        let entries = request
            .get()
            .into_iter()
            .flatten()
            .flat_map(|it| &it.entries);
        let (has_others, mut flagged) =
            (entries.into_iter().any(|row| row.who.player != me), false);
        let refresh = |ui: &mut Ui, _: &mut Shell| {
            again = Button::icon_only(Icon::Again, t!("boards-refresh"))
                .quiet()
                .show(ui);
            let flag = Button::icon_only(Icon::Flag, t!("report-a-name"));
            flagged = has_others && flag.quiet().show(ui);
        };
        Page::new(t!("boards-title"))
            .width(720.0)
            .fixed()
            .actions(refresh)
            .show(ui, shell, |ui, shell| {
                let rows = request.get();
                let mut room = ui.max_rect();
                if let (Some(Ok(page)), true) = (rows, self.own_hidden)
                    && let Some(own) = &page.own
                {
                    let foot;
                    (room, foot) =
                        room.split_top_bottom_at_y(room.bottom() - Entry::HEIGHT - GAP / 2.0);
                    room.max.y -= GAP / 2.0;
                    let foot = &mut ui.new_child(UiBuilder::new().max_rect(foot));
                    if entry(foot, own, true, Some(Icon::Eye)) {
                        self.seeking = true;
                        if !page.entries.iter().any(|row| row.who == own.who) {
                            (start, elsewhere) = (Start::Own(own.rank), true);
                        }
                    }
                }
                let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
                // A low window has no room to keep the choices in place.
                let pinned = !is_short(ui);
                if pinned {
                    changed = self.choose(ui);
                }
                let scroll = ScrollArea::vertical()
                    .id_salt(self.start)
                    .auto_shrink(false);
                scroll.show(ui, |ui| {
                    if !pinned {
                        changed = self.choose(ui);
                    }
                    let season = self.season.as_ref().filter(|_| matches!(rows, Some(Ok(_))));
                    season.inspect(|season| season.caption(ui));
                    match rows {
                        None => waiting(ui, t!("boards-asking")),
                        Some(Err(Error::NoNode)) => note(ui, Tone::Accent, t!("boards-no-node")),
                        Some(Err(error)) => note(ui, Tone::Warning, &error.explain()),
                        Some(Ok(rows)) if rows.total == 0 => match season {
                            Some(season) => note(ui, Tone::Plain, &season.when_empty()),
                            None => note(ui, Tone::Plain, self.families[family].when_empty(tab)),
                        },
                        Some(Ok(rows)) => {
                            let seek = !elsewhere && std::mem::take(&mut self.seeking);
                            if self.reporting {
                                note(ui, Tone::Accent, t!("report-choose"));
                            }
                            let hidden =
                                !list(ui, rows, &mut start, seek, &mut self.reporting, shell);
                            if std::mem::replace(&mut self.own_hidden, hidden) != hidden {
                                ui.request_repaint();
                            }
                        }
                    }
                    if let Some(season) = season {
                        season.past_winners(ui, |score| self.families[family].figure(tab, score));
                    }
                });
            });
        self.reporting = has_others && self.reporting != flagged;
        if again || changed || elsewhere || start != self.start {
            let (family, tab) = self.chosen;
            self.start = if changed { Start::At(0) } else { start };
            self.seeking = matches!(self.start, Start::Own(_));
            let (boards, client) = (&self.families[family], &shell.client);
            self.rows = boards.ask(client, tab, self.period, self.start);
            self.season = (boards.contest(tab)).and_then(|it| Season::ask(client, self.period, it));
            self.own_hidden = false;
        }
    }
}

fn entry(ui: &mut Ui, row: &Row, own: bool, action: Option<Icon>) -> bool {
    let (name, (figure, mut detail)) = (row.who.name.as_str(), (row.words)());
    if row.who.namesake {
        // The tag leads the detail, where a long name cannot push it out of sight.
        detail = format!("{} · {detail}", row.who.tag());
    }
    Entry::new(Badge::Rank(row.rank, Avatar::person(name)), name, &detail)
        .figure(&figure, None)
        .marked(own)
        .action(action)
        .show(ui)
}

/// Says whether the player's own row is in view, to which it scrolls if it is to `seek`.
fn list(
    ui: &mut Ui,
    rows: &ranking::Page<Row>,
    start: &mut Start,
    seek: bool,
    reporting: &mut bool,
    shell: &mut Shell,
) -> bool {
    let mut seen = false;
    panel(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for row in &rows.entries {
            let (own, top) = (row.who.player == shell.client.key(), ui.cursor().top());
            if entry(ui, row, own, (*reporting && !own).then_some(Icon::Flag)) {
                shell.report(ReportDialog::new(
                    None,
                    row.who.player,
                    row.who.name.clone(),
                ));
                *reporting = false;
            }
            let middle = top + Entry::HEIGHT / 2.0;
            if own && seek {
                let place = Rect::from_x_y_ranges(ui.max_rect().x_range(), middle..=middle);
                ui.scroll_to_rect(place, Some(Align::Center));
            }
            seen |= own
                && ui
                    .clip_rect()
                    .y_range()
                    .shrink(Entry::HEIGHT / 2.0)
                    .contains(middle);
        }
    });
    let end = rows.offset.saturating_add(rows.entries.len() as u32);
    if rows.offset > 0 || end < rows.total {
        let earlier = (rows.offset > 0).then(|| rows.offset.saturating_sub(DEFAULT_PAGE_ROWS));
        let words = t!(
            "boards-page",
            first = rows.offset.saturating_add(1),
            last = end,
            total = rows.total
        );
        stepper(
            ui,
            &words,
            start,
            [
                (earlier.map(Start::At), t!("boards-higher")),
                (
                    (end < rows.total).then_some(Start::At(end)),
                    t!("boards-lower"),
                ),
            ],
        );
    }
    seen
}

/// Words between two arrows, each of which leads to a value if there is one.
pub fn stepper<T>(
    ui: &mut Ui,
    words: &str,
    value: &mut T,
    [back, forward]: [(Option<T>, &str); 2],
) {
    let arrow = |ui: &mut Ui, icon, (to, label): (Option<T>, &str)| {
        let button = Button::icon_only(icon, label).enabled(to.is_some());
        to.filter(|_| button.show(ui))
    };
    let (forward, back) = split_row(
        ui,
        |ui| arrow(ui, Icon::Forward, forward),
        |ui| {
            let back = arrow(ui, Icon::Back, back);
            let centred = Layout::left_to_right(Align::Center).with_main_justify(true);
            ui.with_layout(centred, |ui| ui.label(text::strong(words)));
            back
        },
    );
    if let Some(to) = forward.or(back) {
        *value = to;
    }
}
