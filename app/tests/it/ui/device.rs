//! What the app asks of its window or page: Back, addresses, sharing, and calling the player.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use eframe::egui::{Context, UserAttentionType, ViewportCommand};
use egui_kittest::kittest::NodeT;
use wildsum::client::Client;
use wildsum::ui::{Address, App, Device, Sight};

use super::Window;
use super::pseudo::readable;
use super::table::{host, join, player};
use super::window::{DESKTOP, PHONE};

fn app(window: &mut Window) -> &mut App {
    window.harness.state_mut().as_mut().unwrap()
}

/// Presses the browser's Back, and gives the depth that it leads to.
fn back(window: &mut Window) -> usize {
    app(window).back();
    let ctx = window.harness.ctx.clone();
    assert_eq!(app(window).place(&ctx), None);
    window.settle();
    app(window).place(&ctx).unwrap().depth
}

fn address(window: &mut Window) -> Option<Address> {
    let ctx = window.harness.ctx.clone();
    app(window).place(&ctx).unwrap().address
}

pub fn can_start(window: &Window) -> bool {
    window.shows("Start game") && !window.get("Start game").accesskit_node().is_disabled()
}

struct Seen {
    sight: Cell<Sight>,
    headline: RefCell<Option<String>>,
    calls: RefCell<Vec<(String, bool)>>,
    buzzes: Cell<usize>,
}

struct Phone(Rc<Seen>);

impl Device for Phone {
    fn sight(&self, _: &Context) -> Sight {
        self.0.sight.get()
    }

    fn headline(&self, _: &Context, news: Option<&str>) {
        self.0.headline.replace(news.map(readable));
    }

    fn call(&self, _: &Context, news: &str, notify: bool) {
        self.0.calls.borrow_mut().push((readable(news), notify));
    }

    fn vibrate(&self) {
        self.0.buzzes.update(|buzzes| buzzes + 1);
    }
}

fn put_on_a_phone(window: &mut Window) -> Rc<Seen> {
    let seen = Rc::new(Seen {
        sight: Cell::new(Sight::Focused),
        headline: RefCell::default(),
        calls: RefCell::default(),
        buzzes: Cell::new(0),
    });
    let state = window.harness.state_mut();
    *state = state.take().map(|app| app.with_device(Phone(seen.clone())));
    seen
}

/// Draws no frame of `hidden`, as eframe does not.
fn attend_until(hidden: &mut Window, other: &mut Window, done: impl Fn() -> bool) {
    let (ctx, hidden) = (hidden.harness.ctx.clone(), RefCell::new(hidden));
    other.wait_until("news for the hidden player", |_| {
        app(&mut hidden.borrow_mut()).attend(&ctx);
        done()
    });
}

#[test]
fn back_closes_a_dialog_then_a_screen_and_is_not_spent_on_a_field() {
    let mut window = Window::new(PHONE, Client::in_memory());
    window.click("Host a table");
    window.click("Password");
    assert_eq!(back(&mut window), 0);

    window.click("Leaderboards");
    window
        .shell()
        .show_rules(wildsum::games::first().mode(), None);
    window.settle();
    assert_eq!([(); 3].map(|()| back(&mut window)), [1, 0, 0]);
    assert!(window.shows("Play now"));
}

#[test]
fn back_asks_before_leaving_a_game_and_a_second_back_stays() {
    let mut window = Window::new(PHONE, Client::in_memory());
    window.click("Play now");
    window.wait_for("Top card");
    assert!(app(&mut window).is_playing());
    assert_eq!(back(&mut window), 2);
    assert!(window.shows("Leave the game?"));
    assert_eq!(back(&mut window), 1);
    assert!(window.shows("Top card") && !window.shows("Leave the game?"));
}

#[test]
fn a_link_opens_its_screen_which_has_that_address() {
    let page = "http://127.0.0.1:9".parse().unwrap();
    let boards = ["uno", "24", "daily", "classic", "level", "challenge"];
    let queries = boards.map(|name| format!("boards={name}"));
    let replay = format!("replay={}", "ab".repeat(32));
    for query in queries.into_iter().chain(["daily".to_owned(), replay]) {
        let mut window = Window::new(PHONE, Client::in_memory());
        assert_eq!(address(&mut window), None);
        let link = format!("{page}/?{query}");
        app(&mut window).join(&link);
        window.settle();
        assert_eq!(address(&mut window).unwrap().link(&page), link);
        if query.starts_with("boards") {
            app(&mut window).join(&link);
            window.settle();
            assert_eq!(back(&mut window), 0);
        }
    }
}

#[test]
fn a_board_that_does_not_exist_opens_the_first() {
    let mut window = Window::new(PHONE, Client::in_memory());
    app(&mut window).join("http://127.0.0.1:9/?boards=chess");
    window.settle();
    assert_eq!(address(&mut window), Some(Address::Boards("uno".into())));
}

#[test]
fn a_hidden_player_hears_of_a_friend_the_start_and_their_turn_once_each() {
    let (mut ada, mut bo) = (player(DESKTOP, "Ada"), player(PHONE, "Bo"));
    let (ada_sees, bo_sees) = (put_on_a_phone(&mut ada), put_on_a_phone(&mut bo));
    let link = host(&mut ada, &["Fewer seats", "Fewer seats"], "");
    assert_eq!(address(&mut ada), Address::parse(&link));
    let ctx = ada.harness.ctx.clone();
    app(&mut ada).attend(&ctx);
    ada_sees.sight.set(Sight::Hidden);
    join(&mut bo, &link);
    attend_until(&mut ada, &mut bo, || ada_sees.headline.borrow().is_some());
    let sat_down = ada_sees.headline.borrow().clone().unwrap();
    assert!(sat_down.contains("Bo") && sat_down.ends_with(" sat down"));
    ada_sees.sight.set(Sight::Focused);
    app(&mut ada).attend(&ctx);
    assert_eq!(*ada_sees.headline.borrow(), None);
    assert_eq!(*ada_sees.calls.borrow(), [(sat_down, false)]);

    bo.wait_for("I am ready");
    bo.click("I am ready");
    bo.client.update(|profile| profile.settings.notify = true);
    bo_sees.sight.set(Sight::Hidden);
    attend_until(&mut bo, &mut ada, || true);
    ada.wait_until("everyone ready", can_start);
    ada.client
        .tables
        .set_autopilot(true, Some(std::time::Duration::ZERO));
    ada.click("Start game");
    let is_called = || bo_sees.headline.borrow().as_deref() == Some("Your turn");
    attend_until(&mut bo, &mut ada, is_called);
    attend_until(&mut bo, &mut ada, || true);
    let calls = bo_sees.calls.borrow();
    // On a busy machine the deal can be over before the first look.
    let expected = ["The game is starting", "Your turn"].map(|news| (news.to_owned(), true));
    assert!(expected.ends_with(&calls), "{calls:?}");
    assert_eq!(bo_sees.buzzes.get(), calls.len());
}

#[test]
fn a_desktop_flashes_in_the_task_bar_and_puts_the_news_in_its_title() {
    let (mut ada, mut bo) = (player(DESKTOP, "Ada"), player(PHONE, "Bo"));
    let link = host(&mut ada, &[], "");
    let ctx = ada.harness.ctx.clone();
    app(&mut ada).attend(&ctx);
    join(&mut bo, &link);
    ada.wait_for("Players: 2 of");
    ctx.input_mut(|input| input.focused = false);
    app(&mut ada).attend(&ctx);
    let commands = ctx.viewport(|viewport| viewport.commands.clone());
    let flash = ViewportCommand::RequestUserAttention(UserAttentionType::Informational);
    assert!(commands.contains(&flash), "{commands:?}");
    let titled = |command: &_| matches!(command, ViewportCommand::Title(title) if readable(title).contains("sat down"));
    assert!(commands.iter().any(titled), "{commands:?}");
}
