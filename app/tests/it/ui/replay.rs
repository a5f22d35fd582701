//! The replay viewer.

use eframe::egui::Key;
use wildsum::client::{Client, ReplayLink};
use wildsum::ui::screens::replay::ReplayScreen;
use wildsum_engine::catalog::Options;
use wildsum_engine::identity::Identity;
use wildsum_engine::ledger::replay::Replay;
use wildsum_engine::ledger::self_play;
use wildsum_engine::rules::Version;

use super::window::PHONE;
use super::{Window, at_every_size};
use crate::process::Node;
use crate::progress::sealed_game;

fn record_of(options: Options) -> Vec<u8> {
    let players = [1, 2, 3].map(|byte| Identity::from_secret(&[byte; 32]));
    self_play(Version::LATEST, &players, options, None, 7)
}

fn open(window: &mut Window, record: &[u8]) {
    let screen = ReplayScreen::new(&window.client, record.to_vec());
    window.shell().open(screen);
}

#[test]
fn both_games_are_stepped_scrubbed_and_played() {
    for options in [
        Options::Uno(Default::default()),
        Options::Make24(Default::default()),
    ] {
        let is_classic = matches!(options, Options::Make24(_));
        let record = record_of(options);
        let steps = Replay::open(&record).unwrap().steps;
        let says = |step: usize| steps[step].played.as_ref().unwrap().to_string();
        at_every_size(|window| {
            open(window, &record);
            window.wait_for("The cards are dealt");
            assert_eq!(window.shows("Card "), is_classic);
            window.check_layout();
            window.press(Key::ArrowRight);
            assert!(window.shows(&says(1)));
            window.click("Step back");
            assert!(window.shows("The cards are dealt"));
            window.click("Move");
            let middle = steps.len() / 2;
            assert!(window.shows(&says(middle)) || window.shows(&says(middle - 1)));
            window.check_layout();

            window.click("To the end");
            window.click("Step back");
            assert!(window.shows(&says(steps.len() - 2)));
            window.click("Play");
            window.wait_for(&says(steps.len() - 1));
            assert!(window.shows(" wins · ") || window.shows(" tie · "));

            window.click("Verified");
            assert!(window.shows("every move was legal"));
            window.check_layout();
        });
    }
}

#[test]
fn a_changed_record_is_refused_with_no_mark() {
    let mut record = record_of(Options::Uno(Default::default()));
    record[5000] ^= 1;
    let mut window = Window::new(PHONE, Client::in_memory());
    open(&mut window, &record);
    window.wait_for("That cannot be replayed");
    assert!(!window.shows("Verified"));
}

#[test]
fn a_stranger_opens_a_nodes_link() {
    let node = Node::start();
    let (ada, bob) = (node.client(), node.client());
    let game = sealed_game(&ada, &bob).game;
    let text = format!("{}/?replay={game}", node.url);
    let link = ReplayLink::parse(&text).unwrap();
    assert_eq!(link.to_string(), text);

    let mut window = Window::new(PHONE, Client::in_memory());
    let screen = ReplayScreen::of_link(&window.client, link);
    window.shell().open(screen);
    window.wait_for("Verified");
    assert!(window.shows(ada.profile().name.as_str()));
    window.click("Verified");
    window.wait_for("Copy its link");
}
