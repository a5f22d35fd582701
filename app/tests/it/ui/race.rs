//! Races, from the home screen to the podium.

use eframe::egui::{Key, vec2};
use wildsum::client::{Client, Config, HostRequest, Session};
use wildsum::ui::screens::table::TableScreen;
use wildsum_engine::catalog::make24::race::{Format, Options};
use wildsum_engine::catalog::make24::solve;
use wildsum_engine::rules::BotLevel;
use wildsum_p2p::protocol::{Command, Role, Settings, TableView, Wish};

use super::Window;
use super::make24::By;
use super::window::{DESKTOP, PHONE};
use crate::process::{Node, eventually};

pub fn options(format: Format, hands: &[&str]) -> Options {
    let mut options = Options::default();
    options.format = format;
    let list = hands.iter().map(|hand| hand.parse().unwrap()).collect();
    options.set_list(list).unwrap();
    // The walks of the layout take their time, which must not end the race.
    (options.seconds, options.bot_millis) = (Options::MAX_SECONDS, Some(59_000));
    options
}

/// As the host has heard it, since a start leaves the others out.
pub fn guests_are_ready(hosting: &Session, count: usize) -> bool {
    let TableView::Lobby(lobby) = &hosting.state().view else {
        return false;
    };
    let guests = (lobby.room.people.iter()).filter(|it| it.player != lobby.room.me);
    guests.filter(|it| it.ready).count() == count
}

impl Window {
    fn race_bots(&mut self, options: Options) {
        let settings = Settings::for_race(options, 4);
        let session = (self.client.tables).play_offline(settings, &[BotLevel::Normal; 3]);
        self.shell().open(TableScreen::new(session));
    }

    /// In a race the last merge hands the answer in.
    fn race_hand(&mut self, by: By) {
        match by {
            By::Keyboard => drop(self.play_hand(by)),
            By::Mouse => self.build(solve(&self.hand()).unwrap().best()),
        }
    }

    pub fn await_hand(&mut self, cards: &str) {
        let label = |card| format!("Card {card}");
        let labels = Vec::from_iter(cards.split(' ').map(label));
        let is_dealt = |window: &Self| labels.iter().all(|it| window.shows(it));
        self.wait_until(cards, |window| is_dealt(window) && !window.shows("Locked"));
        self.settle();
    }
}

#[test]
fn a_newcomer_is_two_taps_from_a_race() {
    let mut window = Window::new(PHONE, Client::in_memory());
    window
        .client
        .update(|profile| profile.habits.lesson_seen = true);
    window.click("Race");
    for tab in ["Friends or a class", "Duel", "Bots", "Sprint"] {
        window.click(tab);
        window.check_layout();
    }
    window.click("Start game");
    window.wait_for("Make 24 with every card");
    window.check_layout();
    assert!(window.shows("/4"));
    window.press(Key::Escape);
    assert!(window.shows("Leave"));
}

#[test]
fn a_sprint_is_played_to_its_podium_and_its_challenge_is_taken_up() {
    for (size, by) in [(PHONE, By::Mouse), (DESKTOP, By::Keyboard)] {
        let mut window = Window::new(size, Client::in_memory());
        window.race_bots(options(Format::Sprint, &["1 2 3 4", "3 3 8 8", "4 6 7 7"]));
        window.await_hand("1 2 3 4");
        window.enter("24");
        assert!(!window.shows("Locked"));
        window.click("Clear");
        window.race_hand(by);
        window.await_hand("3 3 8 8");
        window.skip(by);
        window.await_hand("4 6 7 7");
        assert!(window.shows("8÷(3−8÷3) · Idea: a fraction"));
        window.check_layout();
        window.race_hand(by);
        window.wait_for("Race again");
        window.check_layout();
        assert!(window.shows("Skipped") && window.shows("comes back in Training"));
        assert_eq!(window.client.profile().progress.training.misses.len(), 1);

        let message = window.copy_by("Challenge a friend");
        let mut friend = Window::new(size, Client::in_memory());
        friend
            .client
            .update(|profile| profile.habits.lesson_seen = true);
        friend.fill("Invite link or code", &message);
        friend.click("Join");
        assert!(friend.shows("solved 2 hands"));
        friend.click("Start");
        friend.await_hand("1 2 3 4");
    }
}

#[test]
fn a_duel_shows_who_took_the_hand_and_how() {
    let mut window = Window::new(PHONE, Client::in_memory());
    window.race_bots(options(Format::Duel, &["4 6 7 7"]));
    window.await_hand("4 6 7 7");
    window.race_hand(By::Mouse);
    window.wait_until("the taker", |it| {
        it.shows("You took it") || it.shows("Race again")
    });
    window.wait_for("You won");
    assert!(window.shows("Plainest: 6×4+7−7 · Idea: 4 × 6") && !window.shows("Challenge a friend"));
}

#[test]
fn a_teacher_sees_who_is_stuck_hides_the_last_names_and_gets_the_hard_hands() {
    let node = Node::start();
    let mut teacher = Window::new(vec2(1920.0, 1080.0), node.client());
    let session = teacher.client.tables.host(HostRequest {
        settings: Settings::for_race(options(Format::Sprint, &["1 2 3 4", "3 3 8 8"]), 40),
        rated: false,
        password: None,
        bots: Vec::new(),
    });
    session.send(Command::Wish(Wish::Watch));
    let invite = eventually(|| session.state().invite.clone())
        .link
        .to_string();
    teacher.shell().open(TableScreen::new(session.clone()));
    teacher.wait_for("Waiting for a racer");
    let pupil = |name: &str, auto| -> (Client, Session) {
        let name = name.parse().ok();
        let client = Client::in_memory_with(Config {
            name,
            ..Config::default()
        });
        client
            .tables
            .set_autopilot(auto, Some(std::time::Duration::ZERO));
        let session = client.tables.join(&invite, Role::Play, None);
        (client, session)
    };
    let (_ada, (bo, stuck)) = (pupil("Ada", true), pupil("Bo", false));
    let mut phone = Window::new(PHONE, bo);
    phone.shell().open(TableScreen::new(stuck));
    phone.wait_for("Waiting for the start");
    teacher.wait_until("both", |it| it.shows("Ada") && it.shows("Bo"));
    teacher.wait_until("ready", |_| guests_are_ready(&session, 2));
    teacher.click("Turn chat off");
    teacher.click("Start game");
    teacher.wait_for("1. Ada: 2");
    assert!(teacher.shows("2. Bo: 0: Hand 1 · "));
    teacher.click("Hide the names at the bottom");
    teacher.wait_for("2. A racer: 0");

    phone.await_hand("1 2 3 4");
    phone.click("People and chat");
    assert!(phone.shows("The host has turned chat off"));
    phone.press(Key::Escape);
    phone.race_hand(By::Mouse);
    phone.await_hand("3 3 8 8");
    phone.skip(By::Mouse);
    phone.wait_for("2. Bo: 1");
    teacher.wait_for("The hands that troubled most");
    assert!(teacher.shows("Hand 2: 1 of 2") && !teacher.shows("Bo:"));
    teacher.click("Save results");
    assert!(teacher.shows("each racer’s answer and time"));
}
