//! What a game shows when the network or a player lets it down.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{Key, Ui};
use wildsum::client::{Rating, SessionState};
use wildsum::ui::screens::table::TablePresenter;
use wildsum::ui::{Screen, Shell};
use wildsum_engine::catalog::{AnyGame, Options};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::{Game, Seat, SeededGame};
use wildsum_p2p::clock;
use wildsum_p2p::net::{Link, LinkKind};
use wildsum_p2p::protocol::{Command, GameView, SeatView, Settings, Status, TableView};

use super::{Window, at_every_size};

type Sent = Rc<RefCell<Vec<Command>>>;

struct Frozen(SessionState, TablePresenter, Sent);

impl Screen for Frozen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.2.borrow_mut().extend(self.1.show(ui, shell, &self.0));
    }
}

/// Shows a game among Me, Ada and Bo, after `change`.
fn show(window: &mut Window, change: impl FnOnce(&mut GameView)) -> Sent {
    let options = Options::Uno(Default::default());
    let game = SeededGame::new(AnyGame::new(&options, 3).unwrap(), Rng::from_number(1));
    let seat = |(key, name): (u8, &str)| SeatView {
        name: name.parse().unwrap(),
        player: Some(PlayerKey([key; 32])),
        bot: None,
        ready: true,
        dropped: false,
        awaited_until: None,
    };
    let mut table = GameView {
        code: Some("K7M2QX".parse().unwrap()),
        settings: Settings {
            options,
            seats: 3,
            witness: None,
            turn_seconds: None,
            grace_seconds: 30,
            public: false,
            start_when_full: false,
        },
        seats: (0..).zip(["Me", "Ada", "Bo"]).map(seat).collect(),
        game: game.view(Some(Seat(0))).snapshot(),
        status: Status::Playing,
        since: clock::now(),
        deadline: None,
        away: false,
    };
    change(&mut table);
    let state = SessionState {
        view: TableView::Game(Box::new(table)),
        failure: None,
        invite: None,
        witness: None,
        links: vec![Link {
            peer: PlayerKey([1; 32]),
            kind: LinkKind::Relayed,
            ping: Some(Duration::from_millis(48)),
        }],
        finished: None,
        rating: Rating::Unrated,
    };
    let sent = Sent::default();
    window
        .shell()
        .open(Frozen(state, TablePresenter::default(), sent.clone()));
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
        window.click("Players");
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
        window.get("A player has left. Securing the deck…");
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
        let me = window.client.key();
        show(window, |table| {
            (table.seats[0].player, table.seats[0].dropped) = (Some(me), true)
        });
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
        window.press(Key::T);
        window.get("Message").type_text("d");
        window.press(Key::D);
        window.check_layout();
        window.click("Send");
        assert_eq!(*sent.borrow(), [Command::Chat("d".parse().unwrap())]);
    });
}
