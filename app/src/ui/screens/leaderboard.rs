//! Every board of the player's node, with the player's own row always in view.

use eframe::egui::{Align, Layout, ScrollArea, Ui, UiBuilder};
use wildsum_engine::catalog::GameKind;
use wildsum_engine::catalog::make24::{Date, Difficulty, Mode};
use wildsum_p2p::net::ranking::{Paging, RankBy, RankingClient};
use wildsum_p2p::wire::ranking::{DEFAULT_PAGE_ROWS, Page as Rows, RatedRow, ScoreRow, Who};

use crate::client::{Client, Error, Request, today};
use crate::ui::art::Icon;
use crate::ui::theme::{GAP, Tone, is_short};
use crate::ui::widgets::{
    Avatar, Badge, Button, Entry, Page, note, panel, split_row, tabs, waiting,
};
use crate::ui::{Screen, Shell, text, words};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Board {
    Rated(GameKind),
    Solo(Mode),
    Daily,
}

/// All that decides which rows are shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Choice {
    board: Board,
    by: RankBy,
    difficulty: Difficulty,
    date: Date,
    offset: u32,
}

/// A row of any board, in words.
struct Line {
    rank: u32,
    who: Who,
    figure: String,
    detail: String,
}

pub struct LeaderboardScreen {
    choice: Choice,
    rows: Request<Rows<Line>>,
    /// The player's own row was out of sight in the last frame, so it is repeated at the foot.
    own_hidden: bool,
}

impl LeaderboardScreen {
    pub fn new(client: &Client) -> Self {
        Self::of(client, Board::Rated(GameKind::Uno))
    }

    pub fn of(client: &Client, board: Board) -> Self {
        Self::at(client, board, Difficulty::default())
    }

    /// Only the solo boards have a difficulty.
    pub fn at(client: &Client, board: Board, difficulty: Difficulty) -> Self {
        let choice = Choice {
            board,
            by: RankBy::Rating,
            difficulty,
            date: today(),
            offset: 0,
        };
        Self {
            choice,
            rows: choice.ask(client),
            own_hidden: false,
        }
    }
}

impl Screen for LeaderboardScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (mut again, mut choice) = (false, self.choice);
        let refresh = |ui: &mut Ui, _: &mut Shell| {
            again = Button::icon_only(Icon::Again, "Refresh").quiet().show(ui)
        };
        Page::new("Leaderboards")
            .width(720.0)
            .fixed()
            .actions(refresh)
            .show(ui, shell, |ui, shell| {
                let rows = self.rows.get();
                let mut room = ui.max_rect();
                if let (Some(Ok(Rows { own: Some(own), .. })), true) = (rows, self.own_hidden) {
                    let foot;
                    (room, foot) =
                        room.split_top_bottom_at_y(room.bottom() - Entry::HEIGHT - GAP / 2.0);
                    room.max.y -= GAP / 2.0;
                    if entry(own, true)
                        .action(Some(Icon::Eye))
                        .show(&mut ui.new_child(UiBuilder::new().max_rect(foot)))
                    {
                        choice.offset = own.rank.saturating_sub(3);
                    }
                }
                let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
                // A low window has no room to keep the choices in place.
                let pinned = !is_short(ui);
                if pinned {
                    choice.edit(ui);
                }
                let scroll = ScrollArea::vertical()
                    .id_salt(self.choice.offset)
                    .auto_shrink(false);
                scroll.show(ui, |ui| {
                    if !pinned {
                        choice.edit(ui);
                    }
                    match rows {
                        None => waiting(ui, "Asking the node"),
                        Some(Err(Error::NoNode)) => note(ui, Tone::Accent, NO_NODE),
                        Some(Err(error)) => note(ui, Tone::Warning, &words::sentence(error)),
                        Some(Ok(rows)) if rows.total == 0 => {
                            note(ui, Tone::Plain, self.choice.invitation())
                        }
                        Some(Ok(rows)) => {
                            let hidden = !list(ui, rows, &mut choice.offset, &shell.client);
                            if std::mem::replace(&mut self.own_hidden, hidden) != hidden {
                                ui.request_repaint();
                            }
                        }
                    }
                });
            });
        if again || choice != self.choice {
            *self = Self {
                choice,
                rows: choice.ask(&shell.client),
                own_hidden: false,
            };
        }
    }
}

const NO_NODE: &str = "Boards are kept by nodes. Host or join a game, or add a node in the settings, and its boards show here.";

fn entry(line: &Line, own: bool) -> Entry<'_> {
    let badge = Badge::Rank(line.rank, Avatar::person(line.who.name.as_str()));
    Entry::new(badge, line.who.name.as_str(), &line.detail)
        .figure(&line.figure, None)
        .marked(own)
}

/// Says whether the player's own row is in view.
fn list(ui: &mut Ui, rows: &Rows<Line>, offset: &mut u32, client: &Client) -> bool {
    let mut seen = false;
    panel(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for line in &rows.entries {
            let (own, top) = (line.who.player == client.key(), ui.cursor().top());
            entry(line, own).show(ui);
            let middle = top + Entry::HEIGHT / 2.0;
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
        let words = format!(
            "{} to {end} of {}",
            rows.offset.saturating_add(1),
            rows.total
        );
        stepper(
            ui,
            &words,
            offset,
            [
                (earlier, "Higher ranks"),
                (Some(end).filter(|end| *end < rows.total), "Lower ranks"),
            ],
        );
    }
    seen
}

/// Words between two arrows, each of which leads to a value if there is one.
fn stepper<T>(ui: &mut Ui, words: &str, value: &mut T, [back, forward]: [(Option<T>, &str); 2]) {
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

impl Choice {
    fn edit(&mut self, ui: &mut Ui) {
        let before = *self;
        let boards = [
            (Board::Rated(GameKind::Uno), "Uno"),
            (Board::Rated(GameKind::Make24), "24 rated"),
            (Board::Daily, "Daily"),
            (Board::Solo(Mode::Classic), "Classic"),
            (Board::Solo(Mode::Level), "Level"),
            (Board::Solo(Mode::Challenge), "Challenge"),
        ];
        tabs(ui, &mut self.board, &boards);
        match self.board {
            Board::Rated(_) => {
                _ = tabs(
                    ui,
                    &mut self.by,
                    &[(RankBy::Rating, "By rating"), (RankBy::Points, "By points")],
                )
            }
            Board::Solo(_) => {
                let levels = [
                    (Difficulty::Easy, "Easy"),
                    (Difficulty::Normal, "Normal"),
                    (Difficulty::Hard, "Hard"),
                ];
                tabs(ui, &mut self.difficulty, &levels);
            }
            Board::Daily => {
                let (date, today) = (self.date, today());
                let words = if date == today {
                    "Today".to_owned()
                } else {
                    words::day(date)
                };
                let later = date.next().filter(|date| *date <= today);
                stepper(
                    ui,
                    &words,
                    &mut self.date,
                    [(date.previous(), "Day before"), (later, "Day after")],
                );
            }
        }
        if *self != before {
            self.offset = 0;
        }
    }

    fn invitation(&self) -> &'static str {
        match self.board {
            Board::Rated(_) => {
                "Nobody has a rating here yet. Win a rated game to take first place."
            }
            Board::Solo(_) => "Nobody has finished a ranked run here yet.",
            Board::Daily => "Nobody has solved this Daily here.",
        }
    }

    fn ask(self, client: &Client) -> Request<Rows<Line>> {
        let paging = Paging {
            offset: self.offset,
            limit: DEFAULT_PAGE_ROWS,
            player: Some(client.key()),
        };
        let (identity, name) = (client.identity(), client.profile().name.clone());
        client.with_node(async move |node| {
            let rows = self.fetch(&node, paging).await?;
            // Otherwise a new name would reach the boards only with the next result.
            let outdated = rows.own.as_ref().is_some_and(|own| own.who.name != name);
            if outdated && node.rename(&identity, name).await.is_ok() {
                return self.fetch(&node, paging).await;
            }
            Ok(rows)
        })
    }

    async fn fetch(self, node: &RankingClient, paging: Paging) -> Result<Rows<Line>, Error> {
        Ok(match self.board {
            Board::Rated(kind) => {
                let rows = node.rated_board(kind, self.by, paging).await?;
                reword(rows, |row| self.rated_line(row))
            }
            Board::Solo(mode) => reword(
                node.solo_board(mode, self.difficulty, paging).await?,
                |row| self.score_line(row),
            ),
            Board::Daily => reword(node.daily_board(self.date, paging).await?, |row| {
                self.score_line(row)
            }),
        })
    }

    fn rated_line(self, RatedRow { who, standing }: RatedRow) -> Line {
        let mut details = vec![format!("{} won of {}", standing.wins, standing.games)];
        details.extend(
            (standing.provisional && self.by == RankBy::Rating).then(|| "provisional".to_owned()),
        );
        let figure = match self.by {
            RankBy::Points => standing.points.to_string(),
            RankBy::Rating => standing.rating.to_string(),
        };
        Line::new(standing.rank, who, figure, details)
    }

    fn score_line(self, row: ScoreRow) -> Line {
        let figure = match self.board {
            Board::Solo(Mode::Level) => words::stopwatch(row.score.into()),
            Board::Solo(Mode::Challenge) => format!("Stage {}", row.score),
            _ => format!("{} pts", row.score),
        };
        let detail = match (row.streak, row.points) {
            (Some(streak), _) => format!("{streak}-day streak"),
            (_, Some(points)) => words::count(points as usize, "point"),
            _ => words::day(Date::at(std::time::Duration::from_millis(row.time))),
        };
        Line::new(row.rank, row.who, figure, vec![detail])
    }
}

impl Line {
    /// A namesake's tag leads the detail, where a long name cannot push it out of sight.
    fn new(rank: u32, who: Who, figure: String, details: Vec<String>) -> Self {
        let details = who.namesake.then(|| who.tag()).into_iter().chain(details);
        Self {
            rank,
            figure,
            detail: Vec::from_iter(details).join(" · "),
            who,
        }
    }
}

fn reword<Row>(rows: Rows<Row>, line: impl Fn(Row) -> Line) -> Rows<Line> {
    let Rows {
        entries,
        offset,
        total,
        own,
    } = rows;
    Rows {
        entries: entries.into_iter().map(&line).collect(),
        offset,
        total,
        own: own.map(line),
    }
}
