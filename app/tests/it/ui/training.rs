//! Training, and the Daily's archive.

use eframe::egui::Key;
use wildsum::client::{Client, Report, today};
use wildsum::games::make24::screens;
use wildsum_engine::catalog::make24::{Idea, daily_hand, solve};

use super::Window;
use super::make24::{By, each_way};
use super::window::PHONE;

fn rating(window: &Window) -> u16 {
    window.client.profile().progress.training.rating()
}

#[test]
fn the_rating_rises_with_a_solved_hand_and_falls_with_a_hint_or_giving_up() {
    each_way(|window, by| {
        window.open_24(|shell| screens::open_training(shell, None));
        let start = rating(window);
        window.play_hand(by);
        let raised = rating(window);
        assert!(raised > start && window.shows("Right! Plainest: "));

        window.click("Hint");
        let hinted = rating(window);
        window.play_hand(by);
        assert!(hinted < raised && rating(window) == hinted);

        let plainest = solve(&window.hand()).unwrap().plainest;
        match by {
            By::Mouse => window.click("Give up"),
            By::Keyboard => window.enter("s"),
        }
        assert!(rating(window) < hinted && window.shows(&plainest.to_string()));
        window.check_layout();
        match by {
            By::Mouse => window.click("Next hand"),
            By::Keyboard => window.press(Key::Enter),
        }
        assert_eq!(window.client.profile().progress.training.misses.len(), 2);

        window.click("Your progress");
        assert!(window.shows("over 3 hands") && window.shows("Missed "));
        window.click("Practise a fraction");
        let (hand, before) = (window.hand(), rating(window));
        assert_eq!(Idea::of(&solve(&hand).unwrap().plainest), Idea::Fraction);
        window.play_hand(By::Keyboard);
        assert_eq!(rating(window), before);
    });
}

#[test]
fn a_hand_that_was_missed_yesterday_is_announced_at_home_and_comes_first() {
    let (client, hand) = (Client::in_memory(), "3 3 8 8".parse().unwrap());
    client.account.report(Report::Missed(hand));
    client.update(|profile| {
        let misses = profile.progress.training.misses.values_mut();
        misses.for_each(|miss| miss.due = miss.due.and_then(|due| due.previous()));
    });
    let mut window = Window::new(PHONE, client);
    window.open_24(|shell| screens::open_training(shell, None));
    assert_eq!(window.hand().sorted(), hand);
    assert!(window.shows("You missed this one before"));
}

#[test]
fn a_past_daily_is_played_from_the_calendar_and_todays_can_be_given_up() {
    let mut window = Window::new(PHONE, Client::in_memory());
    let date = today();
    window.open_24(|shell| screens::open_daily_of(shell, date));
    window.click("Past puzzles");
    window.click("Earlier month");
    window.check_layout();
    let is_open = |label: &String| label.ends_with(": not played");
    let first = window.labels().into_iter().find(is_open).unwrap();
    window.click(&first);
    assert!(window.shows("counts for no streak"));
    window.play_hand(By::Mouse);
    let progress = &window.client.profile().progress;
    assert!(progress.dailies.is_empty() && progress.other_dailies.len() == 1);
    assert!(window.shows("Plainest: ") && !window.shows("Day streak"));

    (0..2).for_each(|_| window.press(Key::Escape));
    window.click("Give up");
    window.click("Show the solutions");
    let plainest = solve(&daily_hand(date)).unwrap().plainest;
    assert!(window.shows(&plainest.to_string()) && !window.shows("Share"));
}
