//! Every mode of 24, played to its end by mouse and by keyboard.

use eframe::egui::accesskit::Toggled;
use eframe::egui::{Event, Key};
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT, Queryable};
use wildsum::client::{Client, today};
use wildsum::games::make24::screens as make24;
use wildsum_engine::catalog::make24::{
    Difficulty, Equation, Hand, Mode, Op, Options, Ratio, daily_hand, solve,
};

use super::at_every_size;
use super::pseudo::readable;
use super::window::{DESKTOP, PHONE, PHONE_SIDEWAYS, Window};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum By {
    Mouse,
    Keyboard,
}

/// The mouse on a phone held both ways, and the keyboard on a desktop.
pub fn each_way(test: impl Fn(&mut Window, By)) {
    for (size, by) in [
        (PHONE, By::Mouse),
        (PHONE_SIDEWAYS, By::Mouse),
        (DESKTOP, By::Keyboard),
    ] {
        println!("by {by:?} at {size:?}");
        test(&mut Window::new(size, Client::in_memory()), by);
    }
}

impl Window {
    /// Passes over the example that a new player is shown.
    pub fn open_24(&mut self, open: impl FnOnce(&mut wildsum::ui::Shell)) {
        open(self.shell());
        self.settle();
        if self.shows("How to make 24") {
            self.press(Key::Escape);
        }
        self.check_layout();
    }

    pub fn start_run(&mut self, mode: Mode, by: By) {
        self.open_24(|shell| make24::open(shell, mode));
        match by {
            By::Mouse => self.click("Start"),
            By::Keyboard => self.press(Key::Enter),
        }
        self.wait_for("Make 24 with every card");
        self.check_layout();
    }

    fn cards(&self) -> impl Iterator<Item = Node<'_>> {
        self.harness
            .query_all_by(|node| node.label().is_some_and(|label| label.starts_with("Card ")))
    }

    pub fn hand(&self) -> Hand {
        let labels: String = self
            .cards()
            .filter_map(|card| card.accesskit_node().label())
            .collect();
        labels.replace("Card", " ").parse().unwrap()
    }

    /// Types with no field focused first, and presses Enter.
    pub fn enter(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.settle();
        self.press(Key::Enter);
    }

    pub fn tap(&mut self, left: Ratio, op: Op, right: Ratio) {
        let find = |window: &Self, value: Ratio, selected: bool| {
            let label = format!("Card {value}");
            let mut cards = window.harness.query_all_by_label(&label);
            let found = cards
                .find(|card| (card.accesskit_node().toggled() == Some(Toggled::True)) == selected);
            found
                .inspect(|card| {
                    if !selected {
                        card.click()
                    }
                })
                .is_some()
        };
        assert!(find(self, left, true) || find(self, left, false));
        self.get(["Plus", "Minus", "Times", "Divide"][op as usize])
            .click();
        self.harness.step();
        assert!(find(self, right, false));
        self.settle();
    }

    pub fn build(&mut self, equation: Equation) {
        for step in equation.steps() {
            self.tap(step.left, step.op, step.right);
        }
    }

    pub fn skip(&mut self, by: By) {
        match by {
            By::Mouse => self.click("Skip"),
            By::Keyboard => self.enter("s"),
        }
    }

    /// Gives the best answer, or skips if there is none. Returns the points.
    pub fn play_hand(&mut self, by: By) -> u32 {
        let Some(best) = solve(&self.hand()).map(|solved| solved.best()) else {
            self.skip(by);
            return 0;
        };
        match by {
            By::Keyboard => self.enter(&best.to_string().replace('×', "*").replace('÷', "/")),
            By::Mouse => {
                self.build(best);
                // Where points count, the last merge leaves time to think again.
                if self.cards().count() == 1 {
                    self.click("Submit");
                }
            }
        }
        best.score()
    }

    pub fn answer_wrongly(&mut self, by: By) {
        let cards: Vec<_> = self.hand().cards().iter().map(u8::to_string).collect();
        // No hand makes 24 by subtraction alone.
        let wrong = cards.join("-");
        match by {
            By::Keyboard => self.enter(&wrong),
            By::Mouse => self.build(wrong.parse().unwrap()),
        }
        // Repeating it is not another answer.
        self.press(Key::Enter);
        assert!(self.shows("This makes"));
        match by {
            By::Keyboard => wrong.chars().for_each(|_| self.press(Key::Backspace)),
            By::Mouse => self.click("Clear"),
        }
    }

    pub fn finish_early(&mut self, by: By) {
        if by == By::Mouse {
            return self.click("Finish");
        }
        for _ in 0..20 {
            self.press(Key::Tab);
            if self.get("Finish").is_focused() {
                return self.press(Key::Enter);
            }
        }
        panic!("Tab never reaches Finish");
    }
}

#[test]
fn a_new_player_is_led_through_one_example() {
    at_every_size(|window| {
        make24::open_daily(window.shell());
        window.settle();
        for (words, label) in [
            ("tapping the 7", "Card 7"),
            ("Now tap −", "Minus"),
            ("Tap the 5", "Card 3"),
            ("press Undo", "Undo"),
            ("Now tap −", "Minus"),
            ("Tap the 5", "Card 5"),
            ("became a 2", "Times"),
            ("Tap the 4", "Card 4"),
            ("That makes 8", "Times"),
            ("Tap the 3", "Card 3"),
        ] {
            assert!(window.shows(words), "{words} in {:#?}", window.labels());
            window.check_layout();
            window.click(label);
        }
        assert!(window.shows("(7−5)×4×3 = 24") && window.shows("scored 7 points"));
        window.click("Play");
        assert_eq!(window.hand(), daily_hand(today()));

        window.press(Key::Escape);
        make24::open(window.shell(), Mode::Level);
        window.settle();
        assert!(!window.shows("How to make 24"), "it is shown once");
    });
}

#[test]
fn solo_classic_is_played_through_its_deck() {
    each_way(|window, by| {
        window.start_run(Mode::Classic, by);
        let skipped = window.hand();
        window.skip(by);
        let best =
            solve(&skipped).map_or("No solution".to_owned(), |solved| solved.best().to_string());
        assert!(window.shows(&format!("You skipped {skipped}")) && window.shows(&best));
        window.answer_wrongly(by);

        let points: u32 = (1..10).map(|_| window.play_hand(by)).sum();
        assert!(
            window.shows("The deck is played out") && window.shows(&format!("{points} points"))
        );
        window.check_layout();
        let record = window.client.solo.record(Mode::Classic, Options::default());
        assert_eq!(record.unwrap().points, points);
    });
}

#[test]
fn level_charges_for_wrong_answers_and_skips_but_not_for_typos() {
    each_way(|window, by| {
        window.start_run(Mode::Level, by);
        window.enter("(");
        window.press(Key::Backspace);
        assert!(window.shows("Penalties: 0"));
        window.answer_wrongly(by);
        window.skip(by);
        assert!(window.shows("Penalties: 2") && window.shows("Puzzle: 1/10"));

        (0..10).for_each(|_| _ = window.play_hand(by));
        assert!(window.shows("All ten solved") && window.shows("Your first record"));
        window.check_layout();
        assert!(window.client.profile().progress.level_records[&Difficulty::Normal] >= 20_000);

        window.click("Play again");
        assert!(window.shows("Puzzle: 1/10") && window.shows("Penalties: 0"));
    });
}

#[test]
fn challenge_can_be_finished_early_past_stage_three() {
    each_way(|window, by| {
        window.start_run(Mode::Challenge, by);
        let mut points = 0;
        for _ in 0..3 {
            assert!(!window.shows("Finish"));
            points += window.play_hand(by);
        }
        window.check_layout();
        window.finish_early(by);
        assert!(window.shows("Finished early") && window.shows("Stage 4"));
        assert_eq!(
            window.client.profile().progress.challenge_records[&Difficulty::Normal],
            (4, points)
        );
    });
}

#[test]
fn skips_run_a_challenge_out_of_time() {
    let mut window = Window::new(DESKTOP, Client::in_memory());
    window.start_run(Mode::Challenge, By::Keyboard);
    for _ in 0..20 {
        if window.shows("Time left") {
            window.skip(By::Keyboard);
        }
    }
    assert!(window.shows("Time is up") && window.shows("Stage 1"));
}

#[test]
fn hints_give_the_hand_away_and_cost_the_record() {
    let mut window = Window::new(PHONE, Client::in_memory());
    window.start_run(Mode::Level, By::Mouse);
    window.click("Hint");
    assert!(window.shows("this game becomes practice") && !window.shows("Aim for"));
    window.click("Cancel");
    assert!(!window.shows("Aim for"));
    window.enter("h");
    window.click("Show the hint");
    assert!(window.shows("Aim for"));
    window.enter("hint");
    window.click("Hint");
    assert!(window.shows(&solve(&window.hand()).unwrap().plainest.to_string()));
    (0..10).for_each(|_| _ = window.play_hand(By::Keyboard));
    assert!(window.shows("sets no record"));
    assert_eq!(
        window.client.solo.record(Mode::Level, Options::default()),
        None
    );
}

#[test]
fn leaving_a_run_asks_first_and_is_counted() {
    let mut window = Window::new(PHONE, Client::in_memory());
    window.start_run(Mode::Level, By::Mouse);
    window.play_hand(By::Mouse);
    window.click("Back");
    window.click("Cancel");
    assert!(window.shows("Puzzle: 2/10"));
    window.click("Back");
    assert!(window.shows("counts as a game that you left, ends your streak"));
    window.click("Give up");
    assert!(window.client.solo.resume().is_none());
    let stats = window
        .client
        .profile()
        .progress
        .stats(wildsum::games::make24::LEVEL);
    assert_eq!((stats.games, stats.completions, stats.answers), (1, 0, 1));
}

#[test]
fn a_run_left_before_its_first_hand_or_after_a_hint_is_neither_counted_nor_resumed() {
    let mut window = Window::new(PHONE, Client::in_memory());
    window.start_run(Mode::Level, By::Mouse);
    window.click("Back");
    assert!(window.client.solo.resume().is_none());

    window.start_run(Mode::Level, By::Mouse);
    window.click("Hint");
    window.click("Show the hint");
    window.play_hand(By::Keyboard);
    window.click("Back");
    assert!(window.shows("It is practice, so it will not count"));
    window.click("Give up");
    assert!(window.client.solo.resume().is_none());
    assert_eq!(window.client.profile().progress, Default::default());
}

#[test]
fn the_daily_ends_with_its_solutions_streak_and_share_text() {
    each_way(|window, by| {
        let date = today();
        window.open_24(|shell| make24::open_daily_of(shell, date));
        assert!(!window.shows("Hint") && !window.shows("Skip"));
        window.answer_wrongly(by);
        let points = window.play_hand(by);
        assert!(window.shows(&format!("Best possible: {points}")) && window.shows("Day streak: 1"));
        let solutions = solve(&daily_hand(date)).unwrap().solutions;
        assert!(solutions.iter().all(|each| window.shows(&each.to_string())));
        window.check_layout();
        window.click("Share");
        assert!(window.shows("Result copied"));
        let shared =
            format!("Wildsum Daily 24 · {date}\n🟩🟩🟩🟩🟩 Best possible!\n🔥 1-day streak");
        assert_eq!(
            readable(&window.client.daily.result(date).unwrap().share_text(None)),
            shared
        );
    });
}

#[test]
fn a_daily_finished_after_midnight_does_not_use_up_the_new_day() {
    let mut window = Window::new(DESKTOP, Client::in_memory());
    let yesterday = today().previous().unwrap();
    window.open_24(|shell| make24::open_daily_of(shell, yesterday));
    window.play_hand(By::Keyboard);
    assert!(window.shows("Next puzzle: Now"));
    assert_eq!(
        readable(&make24::daily_status(&window.client)),
        "Keep up your 1-day streak"
    );
    window.click("Play today's puzzle");
    window.play_hand(By::Keyboard);
    assert!(window.shows("Day streak: 2"));
}
