//! A table's options while they are being chosen.

use eframe::egui::Ui;
use wildsum_engine::catalog::make24::race::{self, MAX_RACERS};
use wildsum_engine::catalog::{AnyGame, GameKind, Options};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rules::{BotLevel, Rules, Version};
use wildsum_p2p::protocol::Settings;

use super::race_options;
use crate::client::{Client, HostRequest, Session};
pub use crate::client::{Company, Draft, Pick};
use crate::games;
use crate::ui::files::OpenDialog;
use crate::ui::widgets::{choice, stepper, tabs, toggle};
use crate::words::t;

/// How long a casual table keeps a seat. The others play on meanwhile, so it can be long.
const KEEP_SECONDS: u16 = 180;
const KEEPS: [u16; 3] = [60, KEEP_SECONDS, 300];
/// How long a rated table stands still for a seat.
const GRACES: [u16; 3] = [Settings::USUAL_GRACE_SECONDS, 60, 300];

/// More would not fit beside the player on a phone's track.
const MOST_RACERS_OFFLINE: u8 = 10;

/// Everything that a room can play, with its title.
pub fn picks() -> Vec<(Pick, &'static str)> {
    let tables = games::ALL
        .iter()
        .map(|game| (game.kind().into(), game.title()));
    tables.chain([(Pick::Race, t!("race-title"))]).collect()
}

pub fn levels() -> [(BotLevel, &'static str); 3] {
    [
        (BotLevel::Easy, t!("draft-level-easy")),
        (BotLevel::Normal, t!("draft-level-normal")),
        (BotLevel::Hard, t!("draft-level-hard")),
    ]
}

pub fn level_name(level: BotLevel) -> &'static str {
    levels()[level as usize].1
}

/// "45 s" or "3 min".
pub fn length_of_time(seconds: u16) -> String {
    match seconds % 60 {
        0 => t!("draft-minutes", minutes = seconds / 60),
        _ => t!("draft-seconds", seconds),
    }
}

/// A choice among lengths of time, where `None` is no limit.
fn choose_time<T>(ui: &mut Ui, label: &str, value: &mut T, offered: &[T])
where
    T: PartialEq + Copy + Into<Option<u16>>,
{
    let name = |time: &T| match (*time).into() {
        None => t!("draft-no-timer").to_owned(),
        Some(seconds) => length_of_time(seconds),
    };
    let names = Vec::from_iter(offered.iter().map(name));
    let options = offered
        .iter()
        .copied()
        .zip(names.iter().map(String::as_str));
    choice(ui, label, value, &Vec::from_iter(options));
}

impl Draft {
    pub fn usual(pick: impl Into<Pick>, company: Company) -> Self {
        let online = company == Company::People;
        let Pick::Table(game) = pick.into() else {
            return Self {
                race: Some(race::Options::default()),
                seats: if online { MAX_RACERS } else { 4 },
                ..Self::usual(GameKind::Make24, company)
            };
        };
        Self {
            options: Options::usual(game),
            race: None,
            seats: games::of(game).usual_seats(),
            level: BotLevel::Normal,
            turn_seconds: online.then(|| Settings::usual_turn_seconds(game)),
            grace_seconds: KEEP_SECONDS,
            rated: false,
            public: false,
        }
    }

    /// What the player chose last time, if that still makes a game. Rated is chosen anew for each
    /// table, and a grace too short for a locked phone is not carried over.
    pub fn recall(client: &Client, pick: impl Into<Pick>, company: Company) -> Self {
        let sound = |draft: &Self| match &draft.race {
            Some(race) => race.check().is_ok() && (1..=MAX_RACERS).contains(&draft.seats),
            None => {
                draft.seats > 1
                    && AnyGame::new(&draft.options, draft.seats, Version::LATEST).is_ok()
            }
        };
        let game = pick.into();
        let last = client.profile().habits.draft(game, company).cloned();
        let mut draft = (last.filter(sound)).unwrap_or_else(|| Self::usual(game, company));
        if std::mem::take(&mut draft.rated) || !KEEPS.contains(&draft.grace_seconds) {
            draft.grace_seconds = KEEP_SECONDS;
        }
        draft
    }

    pub fn remember(&self, client: &Client, company: Company) {
        client.update(|profile| profile.habits.keep_draft(company, self.clone()));
    }

    pub fn of(settings: &Settings) -> Self {
        Self {
            options: settings.options.clone(),
            race: settings.race.clone(),
            seats: settings.seats,
            level: BotLevel::Normal,
            turn_seconds: settings.turn_seconds,
            grace_seconds: settings.grace_seconds,
            rated: settings.witness.is_some(),
            public: settings.public,
        }
    }

    fn can_be_rated(&self) -> bool {
        self.race.is_none() && AnyGame::can_be_rated(&self.options)
    }

    fn is_rated(&self) -> bool {
        self.rated && self.can_be_rated()
    }

    /// What its page of rules goes by.
    pub fn mode(&self) -> crate::client::Mode {
        match self.pick() {
            Pick::Table(game) => games::of(game).mode(),
            Pick::Race => games::make24::RACE,
        }
    }

    /// `witness` is the node that would rate the game.
    pub fn settings(&self, witness: Option<PlayerKey>) -> Settings {
        Settings::new(self.options.clone(), self.seats)
            .with_race(self.race.clone())
            .with_witness(witness.filter(|_| self.is_rated()))
            .with_turn_seconds(self.turn_seconds)
            .with_grace_seconds(self.grace_seconds)
            .with_public(self.public)
    }

    pub fn play_bots(&self, client: &Client) -> Session {
        client.tables.play_offline(
            self.settings(None),
            &vec![self.level; usize::from(self.seats - 1)],
        )
    }

    pub fn host(&self, client: &Client, password: &str) -> Session {
        client.tables.host(HostRequest {
            settings: self.settings(None),
            rated: self.is_rated(),
            password: (!password.is_empty()).then(|| password.to_owned()),
            bots: Vec::new(),
        })
    }

    /// "3 normal bots · stacking".
    pub fn against_bots(&self) -> String {
        t!(
            "draft-against-bots",
            count = self.seats - 1,
            level = level_name(self.level),
            rules = games::summary(&self.options)
        )
    }

    pub fn edit_seats(&mut self, ui: &mut Ui, company: Company, taken: u8) {
        let (fewest_bots, most) = match self.race {
            Some(_) => (0, MOST_RACERS_OFFLINE),
            None => (1, *AnyGame::seat_range(&self.options).end()),
        };
        match company {
            Company::People if self.race.is_some() => {}
            Company::People => drop(stepper(
                ui,
                t!("draft-seats"),
                &mut self.seats,
                taken.max(2)..=most,
            )),
            Company::Bots => {
                let mut bots = self.seats - 1;
                stepper(ui, t!("draft-bots"), &mut bots, fewest_bots..=most - 1);
                self.seats = bots + 1;
                tabs(ui, &mut self.level, &levels());
            }
        }
    }

    /// `file` is the dialog for a race's list of hands, which [`race_options::ask_for_list`] shows.
    pub fn edit_rules(&mut self, ui: &mut Ui, file: &mut Option<OpenDialog>) {
        if let Some(race) = &mut self.race {
            return race_options::edit(ui, race, file);
        }
        games::of(self.options.kind()).edit_options(ui, &mut self.options);
        let allowed = AnyGame::turn_seconds(&self.options);
        let mut timers = vec![None, Some(15), Some(30), Some(60), Some(120), Some(300)];
        let rated = self.is_rated();
        timers.retain(|timer| timer.map_or(!rated, |seconds| allowed.contains(&seconds)));
        if rated {
            self.turn_seconds.get_or_insert(60);
        }
        choose_time(ui, t!("draft-turn"), &mut self.turn_seconds, &timers);
    }

    /// `can_rate` is false where the node is known to rate no games.
    pub fn edit_room(&mut self, ui: &mut Ui, can_rate: bool) {
        let (label, hint) = (t!("draft-rated"), t!("draft-rated-hint"));
        if can_rate && self.can_be_rated() && toggle(ui, &mut self.rated, label, hint) {
            self.grace_seconds = if self.rated { GRACES[0] } else { KEEP_SECONDS };
        }
        toggle(
            ui,
            &mut self.public,
            t!("draft-public"),
            t!("draft-public-hint"),
        );
        let (label, offered) = match self.is_rated() {
            true => (t!("draft-grace"), GRACES),
            false => (t!("draft-keep"), KEEPS),
        };
        if self.race.is_none() {
            choose_time(ui, label, &mut self.grace_seconds, &offered);
        }
    }
}
