//! What a game shows when the network or a player lets it down.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{Key, Ui};
use wildsum::client::{Rating, SessionEvent, SessionState};
use wildsum::ui::screens::table::TablePresenter;
use wildsum::ui::{Screen, Shell};
use wildsum_engine::catalog::{AnyGame, Options};
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::{BotLevel, Rules, Seat, SeededGame, Version};
use wildsum_p2p::clock;
use wildsum_p2p::net::{Link, LinkKind};
use wildsum_p2p::protocol::{Command, Event, GameView, Player, Settings, Status, Table, TableView};

use super::{Window, at_every_size};

pub type Sent = Rc<RefCell<Vec<Command>>>;

struct Frozen(SessionState, TablePresenter, Sent);

impl Screen for Frozen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.2.borrow_mut().extend(self.1.show(ui, shell, &self.0));
    }
}

/// Shows a game among Me, Ada and Bo, after `change`.
pub fn show(window: &mut Window, change: impl FnOnce(&mut GameView)) -> Sent {
    show_hearing(window, Vec::new(), change)
}

/// Like [`show`], just after `events`.
pub fn show_hearing(
    window: &mut Window,
    events: Vec<Event>,
    change: impl FnOnce(&mut GameView),
) -> Sent {
    let options = Options::Uno(Default::default());
    let game = SeededGame::new(
        AnyGame::new(&options, 3, Version::LATEST).unwrap(),
        Rng::from_number(1),
    );
    // Only a table makes views, so one of another table is filled in.
    let me = Player::new(Identity::from_secret(&[0; 32]), "Me".parse().unwrap());
    let settings = Settings::new(options, 3).with_turn_seconds(None);
    let offline = Table::offline(me, settings, &[BotLevel::Easy; 2], [0; 32], clock::now());
    let TableView::Game(mut table) = offline.unwrap().view() else {
        panic!()
    };
    for ((key, name), seat) in (0..).zip(["Me", "Ada", "Bo"]).zip(&mut table.seats) {
        (seat.name, seat.player, seat.bot) =
            (name.parse().unwrap(), Some(PlayerKey([key; 32])), None);
    }
    table.code = Some("K7M2QX".parse().unwrap());
    table.game = game.view(Some(Seat(0))).snapshot();
    change(&mut table);
    let state = SessionState {
        view: TableView::Game(table),
        failure: None,
        invite: None,
        witness: None,
        links: vec![Link {
            peer: PlayerKey([1; 32]),
            kind: LinkKind::Relayed,
            ping: Some(Duration::from_millis(48)),
        }],
        shows_address: None,
        finished: None,
        rating: Rating::Unrated,
    };
    freeze(window, state, events)
}

/// Shows `state`, just after `events`.
pub fn freeze(window: &mut Window, state: SessionState, events: Vec<Event>) -> Sent {
    let sent = Sent::default();
    let mut presenter = TablePresenter::default();
    for event in events {
        presenter.hear(window.shell(), SessionEvent::Table(event));
    }
    window.shell().open(Frozen(state, presenter, sent.clone()));
    window.settle();
    window.check_layout();
    sent
}

#[test]
fn the_table_says_who_is_awaited_and_who_has_gone() {
    at_every_size(|window| {
        show(window, |table| {
            table.seats[1].awaited_until = Some(clock::now() + Duration::from_secs(299));
            table.seats[2].dropped = true;
        });
        assert!(window.shows("Waiting for Ada: 2") && window.shows("Bo: left"));
        window.use_tool("Players");
        window.get("Relayed · 48 ms");
        window.get("Left, and a bot plays on");
    });
}

#[test]
fn a_player_who_is_cut_off_or_away_is_offered_the_way_back() {
    at_every_size(|window| {
        let sent = show(window, |table| table.status = Status::Reconnecting);
        window.get("Reconnecting…");
        window.click("Play on with bots");
        window.click("Cancel");
        assert_eq!(*sent.borrow(), []);
        window.click("Play on with bots");
        window.click("Play on");
        assert_eq!(*sent.borrow(), [Command::PlayOnAlone]);

        let sent = show(window, |table| table.away = true);
        window.click("I am back");
        assert_eq!(sent.take().last(), Some(&Command::Back));
        window.press(Key::ArrowRight);
        assert_eq!(*sent.borrow(), [Command::Back]);
    });
}

#[test]
fn the_table_says_why_it_has_stopped() {
    at_every_size(|window| {
        show(window, |table| table.status = Status::Recovering);
        window.get("Someone is going or coming back…");
        for (awaited, words) in [
            (2, "Waiting for Me and Ada: "),
            (3, "Waiting for 3 players: "),
        ] {
            show(window, |table| {
                for seat in &mut table.seats[..awaited] {
                    seat.awaited_until = Some(clock::now() + Duration::from_secs(299));
                }
            });
            assert!(window.shows(words), "{words}");
        }
        show(window, |table| table.seats[0].dropped = true);
        window.get("A bot has taken over your seat, and you are watching");
    });
}

#[test]
fn a_win_by_forfeit_says_so() {
    at_every_size(|window| {
        let winners = Seat(0).into();
        let sent = show(window, |table| {
            table.status = Status::Over {
                winners,
                forfeit: true,
            }
        });
        window.wait_for("You won!");
        window.get("Everyone else left the game.");
        window.click("Rematch");
        assert_eq!(*sent.borrow(), [Command::Rematch]);
    });
}

#[test]
fn typing_in_the_chat_makes_no_move() {
    at_every_size(|window| {
        let sent = show(window, |_| ());
        window.at_this_size(|window| {
            window.press(Key::T);
            window.get("Message").type_text("d");
            window.press(Key::D);
            window.check_layout();
            window.click("Send");
        });
        assert_eq!(*sent.borrow(), [Command::Chat("d".parse().unwrap())]);
    });
}
