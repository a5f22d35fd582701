//! A table's options while they are being chosen.

use eframe::egui::Ui;
use serde::{Deserialize, Serialize};
use wildsum_engine::catalog::make24::{self, Difficulty, HandSize};
use wildsum_engine::catalog::uno::{self, Length};
use wildsum_engine::catalog::{AnyGame, GameKind, Options};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rules::{BotLevel, Conduct, Rules, Version};
use wildsum_p2p::protocol::Settings;

use super::rules::Topic;
use crate::client::{Client, HostRequest, Session};
use crate::ui::widgets::{choice, stepper, tabs, toggle};
use crate::ui::{text, words};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Company {
    Bots,
    People,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub options: Options,
    pub seats: u8,
    pub level: BotLevel,
    turn_seconds: Option<u16>,
    grace_seconds: u16,
    rated: bool,
    public: bool,
}

pub fn game_title(game: GameKind) -> &'static str {
    match game {
        GameKind::Uno => "Uno",
        GameKind::Make24 => "24 Classic",
    }
}

pub fn rules_of(game: GameKind) -> Topic {
    match game {
        GameKind::Uno => Topic::Uno,
        GameKind::Make24 => Topic::Classic,
    }
}

pub const LEVELS: [(BotLevel, &str); 3] = [
    (BotLevel::Easy, "Easy"),
    (BotLevel::Normal, "Normal"),
    (BotLevel::Hard, "Hard"),
];

pub fn level_name(level: BotLevel) -> &'static str {
    LEVELS[level as usize].1
}

fn memory_name(game: GameKind, company: Company) -> String {
    let company = if company == Company::Bots {
        "bots"
    } else {
        "people"
    };
    format!("table.{}.{company}", game.name())
}

impl Draft {
    pub fn usual(game: GameKind, company: Company) -> Self {
        let (options, seats) = match game {
            GameKind::Uno => (Options::Uno(uno::Options::default()), 4),
            GameKind::Make24 => (Options::Make24(make24::Options::default()), 2),
        };
        let online = company == Company::People;
        Self {
            options,
            seats,
            level: BotLevel::Normal,
            turn_seconds: online.then(|| Settings::usual_turn_seconds(game)),
            grace_seconds: Settings::USUAL_GRACE_SECONDS,
            rated: online,
            public: false,
        }
    }

    /// What the player chose last time, if that still makes a game.
    pub fn recall(client: &Client, game: GameKind, company: Company) -> Self {
        let sound = |draft: &Self| {
            draft.options.kind() == game
                && draft.seats > 1
                && AnyGame::new(&draft.options, draft.seats, Version::LATEST).is_ok()
        };
        let last = client.recall(&memory_name(game, company)).filter(sound);
        last.unwrap_or_else(|| Self::usual(game, company))
    }

    pub fn remember(&self, client: &Client, company: Company) {
        client.remember(&memory_name(self.options.kind(), company), self);
    }

    pub fn of(settings: &Settings) -> Self {
        Self {
            options: settings.options.clone(),
            seats: settings.seats,
            level: BotLevel::Normal,
            turn_seconds: settings.turn_seconds,
            grace_seconds: settings.grace_seconds,
            rated: settings.witness.is_some(),
            public: settings.public,
        }
    }

    fn is_rated(&self) -> bool {
        self.rated && AnyGame::can_be_rated(&self.options)
    }

    /// `witness` is the node that would rate the game.
    pub fn settings(&self, witness: Option<PlayerKey>) -> Settings {
        Settings::new(self.options.clone(), self.seats)
            .with_witness(witness.filter(|_| self.is_rated()))
            .with_turn_seconds(self.turn_seconds)
            .with_grace_seconds(self.grace_seconds)
            .with_public(self.public)
    }

    pub fn play_bots(&self, client: &Client) -> Session {
        client.play_offline(
            self.settings(None),
            &vec![self.level; usize::from(self.seats - 1)],
        )
    }

    pub fn host(&self, client: &Client, password: &str) -> Session {
        client.host(HostRequest {
            settings: self.settings(None),
            rated: self.is_rated(),
            password: (!password.is_empty()).then(|| password.to_owned()),
            bots: Vec::new(),
        })
    }

    /// "3 normal bots · stacking".
    pub fn against_bots(&self) -> String {
        let bot = format!("{} bot", level_name(self.level).to_lowercase());
        format!(
            "{} · {}",
            words::count(usize::from(self.seats - 1), &bot),
            self.options
        )
    }

    pub fn edit_seats(&mut self, ui: &mut Ui, company: Company, taken: u8) {
        let most = *AnyGame::seat_range(&self.options).end();
        match company {
            Company::People => drop(stepper(ui, "Seats", &mut self.seats, taken.max(2)..=most)),
            Company::Bots => {
                let mut bots = self.seats - 1;
                stepper(ui, "Bots", &mut bots, 1..=most - 1);
                self.seats = bots + 1;
                tabs(ui, &mut self.level, &LEVELS);
            }
        }
    }

    pub fn edit_rules(&mut self, ui: &mut Ui) {
        match &mut self.options {
            Options::Uno(options) => uno_rules(ui, options),
            Options::Make24(options) => {
                let ranges = [
                    (Difficulty::Easy, "1 to 6"),
                    (Difficulty::Normal, "1 to 10"),
                    (Difficulty::Hard, "1 to 13"),
                ];
                choice(ui, "Card values", &mut options.difficulty, &ranges);
                let sizes = [(HandSize::Four, "4 cards"), (HandSize::Five, "5 cards")];
                choice(ui, "Hand", &mut options.hand, &sizes);
            }
        }
        let allowed = AnyGame::turn_seconds(&self.options);
        let mut timers = vec![
            (None, "None"),
            (Some(15), "15 s"),
            (Some(30), "30 s"),
            (Some(60), "1 min"),
            (Some(120), "2 min"),
            (Some(300), "5 min"),
        ];
        let rated = self.is_rated();
        timers.retain(|timer| timer.0.map_or(!rated, |seconds| allowed.contains(&seconds)));
        if rated {
            self.turn_seconds.get_or_insert(60);
        }
        choice(ui, "Time for a turn", &mut self.turn_seconds, &timers);
    }

    /// `can_rate` is false where the node is known to rate no games.
    pub fn edit_room(&mut self, ui: &mut Ui, can_rate: bool) {
        if can_rate && AnyGame::can_be_rated(&self.options) {
            toggle(
                ui,
                &mut self.rated,
                "Rated",
                "Counts on the leaderboard. No bots.",
            );
        }
        toggle(
            ui,
            &mut self.public,
            "Public",
            "Anyone can find it among the open tables",
        );
        let graces = [(10, "10 s"), (30, "30 s"), (60, "1 min"), (300, "5 min")];
        let label = "How long to wait for a player who loses the connection";
        choice(ui, label, &mut self.grace_seconds, &graces);
    }
}

fn uno_rules(ui: &mut Ui, options: &mut uno::Options) {
    let mut penalties = (options.stacking, options.challenge);
    let presets = [
        ((true, false), "Stacking"),
        ((false, true), "Official"),
        ((false, false), "Plain"),
    ];
    tabs(ui, &mut penalties, &presets);
    (options.stacking, options.challenge) = penalties;
    ui.label(text::caption(match penalties {
        (true, _) => "Answer a +2 or +4 with your own, and pass the total on.",
        (_, true) => "No stacking. A +4 can be challenged as a bluff.",
        _ => "No stacking, and no challenge.",
    }));
    let hint = "No passing while there are cards to draw";
    toggle(
        ui,
        &mut options.draw_until_playable,
        "Draw until playable",
        hint,
    );
    let lengths = [
        (Length::OneDeal, "One deal"),
        (Length::Match, "Match to 500"),
    ];
    choice(ui, "Length", &mut options.length, &lengths);
}
